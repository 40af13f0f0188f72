"""Whether the views show one body standing still."""

from dataclasses import replace

import numpy as np

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.carving import Carving, outside_by
from body2vec_desktop.reconstruction.tangents import clear_of, tangents_of

_CUT_M = 0.015
_MOST_CUT_SHARE = 0.08
_MOST_DROPPED_SHARE = 0.25
_MOST_MOVED_SHARE = 0.1
# Quiet standing moves the head by 1 to 4 cm. At the feet, "sway" is only the cameras' error.
_MOST_SWAY_M = {0.0: 0.03, 0.85: 0.065}


def agreeing_views(views: list[View], carving: Carving, stature_m: float) -> list[View]:
    """Leaves out the views whose outline cuts into the body that the rest agree on, and refuses if there are many."""
    cuts = _cut_shares(views, carving, stature_m, (0.45, 1))
    kept = [view for view, cut in zip(views, cuts, strict=True) if cut < _MOST_CUT_SHARE]
    if len(kept) < (1 - _MOST_DROPPED_SHARE) * len(views):
        unclear = np.mean([view.silhouette.doubtful for view in views]) > _MOST_DROPPED_SHARE
        raise Refusal(Cause.UNCLEAR_OUTLINE if unclear else Cause.MOVED)
    for share, most_m in _MOST_SWAY_M.items():
        sway_m = [np.linalg.norm(view.sway_at(np.array(share * stature_m))) for view in kept]
        if np.percentile(sway_m, 95) > most_m:
            raise Refusal(Cause.MOVED)
    return kept


def with_hidden_legs_marked(views: list[View], generous: Carving, stature_m: float) -> list[View]:
    """Legs that are missing from a view are behind something, unless the view shows them in another place."""
    is_cut = _cut_shares(views, generous, stature_m, (0, 0.4), cut_m=0.04) > _MOST_CUT_SHARE
    if not is_cut.any():
        return views
    tangents = tangents_of(views)
    on_legs = tangents[tangents.nearest_to(np.array([0, 0, 0.2 * stature_m]))[:, 2] < 0.3 * stature_m]
    astray = clear_of(on_legs, views, generous.surface()[0], margin_m=0.03)
    counts, stray_counts = (np.bincount(each.view, minlength=len(views)) for each in (on_legs, astray))
    is_elsewhere = stray_counts > 0.15 * counts
    if np.mean(is_cut & is_elsewhere) > _MOST_MOVED_SHARE:
        raise Refusal(Cause.MOVED)
    return [replace(view, legs_hidden=bool(hidden)) for view, hidden in zip(views, is_cut & ~is_elsewhere, strict=True)]


def _cut_shares(
    views: list[View], carving: Carving, stature_m: float, band: tuple[float, float], cut_m: float = _CUT_M
) -> np.ndarray:
    """How much of this band of the body's column each view shows as background."""
    x, y, z = (vertices := carving.surface()[0][::3]).T / stature_m
    column = vertices[(np.hypot(x, y) < 0.17) & (z > band[0]) & (z < band[1])]
    return np.array([np.count_nonzero(outside_by(view, column) > cut_m) / max(1, len(column)) for view in views])
