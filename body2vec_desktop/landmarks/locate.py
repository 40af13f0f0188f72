"""All the sites of one body."""

from dataclasses import replace
from typing import cast

from body2vec_desktop.core.sites import Caveat, Landmarks, Level, LimbCut, Omission, Site
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.landmarks.limb_cuts import find_limb_cuts
from body2vec_desktop.landmarks.trunk_levels import find_trunk_levels
from body2vec_desktop.reconstruction.figure import Figure


def locate_sites(figure: Figure, subject: Subject, navel_m: float | None) -> Landmarks:
    levels = find_trunk_levels(figure.body, figure.clear_top_m, subject, navel_m)
    found: dict[Site, Level | LimbCut | Omission] = {
        **find_limb_cuts(figure, subject.stature_m, cast(Level, levels[Site.HIP]))
    }
    for site, level in levels.items():
        found[site] = (
            replace(level, caveat=level.caveat or Caveat.BIG_HAIR)
            if figure.big_hair and isinstance(level, Level)
            else level
        )
    return Landmarks(
        levels={site: place for site, place in found.items() if isinstance(place, Level)},
        limb_cuts={site: place for site, place in found.items() if isinstance(place, LimbCut)},
        omitted={site: place for site, place in found.items() if isinstance(place, Omission)},
    )
