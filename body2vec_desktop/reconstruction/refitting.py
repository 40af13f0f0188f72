"""Fits each part again to its own rims, which are traced where the fit so far foresees them."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import numpy as np

from body2vec_desktop.core.body import Part
from body2vec_desktop.core.view import PictureOf, View
from body2vec_desktop.reconstruction.parts import HIDDEN_BY
from body2vec_desktop.reconstruction.rims import Tracer
from body2vec_desktop.reconstruction.tangents import clear_of, tangents_of, tangents_of_rims
from body2vec_desktop.reconstruction.tube import Fits, TubeFit
from body2vec_desktop.reconstruction.tube_fitting import fit_tube

_DOUBTS_M = (0.009, 0.004)
"""How far off a rim may be foreseen, in each round."""
_MOST_THREADS = 3


def refitted(
    first: Fits,
    rest: Mapping[Part, np.ndarray],
    views: list[View],
    picture_of: PictureOf | None,
    report: Callable[[float], None],
) -> tuple[Fits, list[View]]:
    """The fits, and the views with their rims. Without pictures, the rims that the views have are used.

    `rest` is points on whatever of each part no fit covers.
    """
    first_skins = _skins(first, rest)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        if picture_of is None:
            return _fitted_to_rims(first, first_skins, views, pool), views
        fits, pictures = first, list(pool.map(picture_of, (view.frame for view in views)))
        for rounds, doubt_m in enumerate(_DOUBTS_M, 1):
            views = list(pool.map(Tracer(fits, _skins(fits, rest), doubt_m).traced, views, count(), pictures))
            fits = _fitted_to_rims(first, first_skins, views, pool)
            report(rounds / len(_DOUBTS_M))
    return fits, views


def _fitted_to_rims(first: Fits, skins: Mapping[Part, np.ndarray], views: list[View], pool: Executor) -> Fits:
    """A view without rims, such as one that was corrected by hand, gives its outline instead."""
    untraced = tangents_of(
        [replace(v, silhouette=replace(v.silhouette, rings=())) if v.silhouette.rims else v for v in views]
    )
    # Views this close share most of their errors, so more of them steady a fit but must not outweigh its prior.
    weight = float(np.mean([bool(view.silhouette.rings) for view in views]))

    def fitted(part: Part, fit: TubeFit) -> TubeFit:
        if not len((rims := tangents_of_rims(views, part)).view):
            return fit
        obstacles = np.concatenate([skins[other] for other in HIDDEN_BY[part]])
        tangents = rims + clear_of(untraced.near(fit.skin), views, obstacles)
        return fit_tube(fit.tube, fit.support, tangents.weighted(weight)) or fit

    return dict(zip(first, pool.map(fitted, first, first.values()), strict=True))


def _skins(fits: Fits, rest: Mapping[Part, np.ndarray]) -> dict[Part, np.ndarray]:
    """A neck hides nothing that is measured."""
    return {
        part: np.r_[each, fits[part].skin] if part in fits and part != Part.HEAD else each
        for part, each in rest.items()
    }
