"""Bland-Altman plots of the waist at the navel and the hip."""

import numpy as np
from matplotlib.figure import Figure

from .errors import limits_of_agreement


def bland_altman(cohort, path):
    figure = Figure(figsize=(10, 4), layout="constrained")
    figure.suptitle("body2vec against the true girth of rendered bodies, not patients")
    panels = figure.subplots(1, 2, sharey=True)
    for axes, site, title in zip(panels, ("waist_navel", "hip"), ("Waist at the navel", "Hip"), strict=True):
        errors = [error for run in cohort for error in run.errors if error.site == site]
        for fixed, fill, label in ((True, "#1f6f8b", "level fixed by the images"), (False, "none", "level hidden")):
            if points := [(e.true_cm + e.named / 2, e.named) for e in errors if e.level_is_fixed == fixed]:
                axes.scatter(*zip(*points, strict=True), s=22, facecolors=fill, edgecolors="#1f6f8b", label=label)
        if len(blind := [e.blind for e in errors if e.level_is_fixed]) > 1:
            low, high = limits_of_agreement(blind)
            axes.axhline(np.mean(blind), color="0.3", linewidth=1)
            axes.axhspan(low, high, color="#1f6f8b", alpha=0.1, linewidth=0)
            title += f"\nlevel fixed: bias {np.mean(blind):+.2f}, 95% limits {low:+.2f} to {high:+.2f} cm"
            axes.legend(fontsize=8)
        axes.set_title(title, fontsize=10)
        axes.set_xlabel("Mean of reported and true girth (cm)")
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Reported minus true (cm)")
    figure.savefig(path, dpi=130)
