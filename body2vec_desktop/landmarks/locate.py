"""All the sites of one body."""

from body2vec_desktop.core.sites import Landmarks, Level, LimbCut, Omission
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.landmarks.limb_cuts import find_limb_cuts
from body2vec_desktop.landmarks.trunk_levels import find_trunk_levels
from body2vec_desktop.reconstruction.figure import Figure


def locate_sites(figure: Figure, subject: Subject, navel_m: float | None) -> Landmarks:
    found = find_trunk_levels(figure.body, subject, navel_m) | find_limb_cuts(figure, subject.stature_m)
    return Landmarks(
        levels={site: place for site, place in found.items() if isinstance(place, Level)},
        limb_cuts={site: place for site, place in found.items() if isinstance(place, LimbCut)},
        omitted={site: place for site, place in found.items() if isinstance(place, Omission)},
    )
