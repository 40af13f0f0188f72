"""The few numbers of a scan that follow-up needs, so that a trend opens no scan file."""

import math
from dataclasses import dataclass

import numpy as np

from body2vec_desktop.anthropometry.indices import SD_TO_95, Estimate
from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import TRUNK_SITES, Site


@dataclass(frozen=True)
class ScanSummary:
    height_cm: float
    """The stature that the scan was scaled by."""
    girths_cm: dict[Site, Estimate]
    levels_cm: dict[Site, float]
    """Of the trunk's sites."""
    trunk_cm: tuple[tuple[float, float, float], ...]
    """Level, girth and its uncertainty at that very level: every centimetre and every site, upward."""

    def girth_at(self, level_cm: float) -> Estimate | None:
        levels, girths, uncertainties = np.array(self.trunk_cm).T
        if not levels[0] - 0.01 <= level_cm <= levels[-1] + 0.01:
            return None
        return Estimate(float(np.interp(level_cm, levels, girths)), float(np.interp(level_cm, levels, uncertainties)))


def summarise(scan: Scan) -> ScanSummary:
    measured, body = measure(scan), scan.body
    on_trunk = {site: girth for site, girth in measured.girths.items() if site in TRUNK_SITES}
    trunk = []
    for section in (*measured.trunk, *(girth.slice for girth in on_trunk.values())):
        shape_sd = np.interp(section.height_m, body.trunk_heights_m, body.trunk_girth_sd_m)
        uncertainty = SD_TO_95 * math.hypot(shape_sd, body.scale_sd * section.girth_m)
        trunk.append((round(100 * section.height_m, 3), round(100 * section.girth_m, 3), round(100 * uncertainty, 3)))
    return ScanSummary(
        height_cm=float(scan.subject.height_cm),
        girths_cm={site: Estimate(girth.girth_cm, girth.uncertainty_cm) for site, girth in measured.girths.items()},
        levels_cm={site: girth.height_cm for site, girth in on_trunk.items()},
        trunk_cm=tuple(sorted(trunk)),
    )
