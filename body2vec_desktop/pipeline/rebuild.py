"""Builds a scan again from the cameras and outlines that it holds."""

from bisect import bisect
from contextlib import closing
from pathlib import Path

import numpy as np

from body2vec_desktop.core.body import Body
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.sites import LevelSource, Site
from body2vec_desktop.core.view import View
from body2vec_desktop.pipeline.assemble import Take, assemble
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.reconstruction.stance import Stance
from body2vec_desktop.reconstruction.walk import PATH, SHEET, Walk
from body2vec_desktop.video.seeker import FrameSeeker

_NAVEL = "navel"


def outlined_again(old: Scan, corrections: Corrections, frames: list[int], outliner: Worker) -> list[Silhouette]:
    found = []
    with closing(FrameSeeker(Path(old.video))) as seeker:
        for before in (view.silhouette for view in old.every_view if view.frame in frames):
            rgb = seeker.frame(before.frame).rgb()
            if rgb.shape[:2] != (before.height, before.width):
                raise Refusal(Cause.OTHER_VIDEO)
            outliner.send((before.frame, rgb, corrections.clicks_on(before.frame), before))
            found.append(outliner.receive() or before)
    return found


def rebuild(old: Scan, corrections: Corrections, new_silhouettes: list[Silhouette], meter: Meter) -> Scan:
    silhouettes = {view.frame: view.silhouette for view in old.every_view} | {s.frame: s for s in new_silhouettes}
    # Levels that were seen or set by hand belong to places on the body, which a new scale moves.
    marks = {str(site): np.array([0, 0, height_m]) for site, height_m in old.moved_levels_m.items()}
    navel = old.landmarks.levels[Site.WAIST_NAVEL]
    if navel.source == LevelSource.SEEN:
        marks[_NAVEL] = np.array([0, 0, navel.height_m])
    room_marks = {PATH: old.camera_path} | ({SHEET: old.sheet_points} if len(old.sheet_points) else {})
    between = _not_beside(old.views_between, sorted(silhouettes), {each.frame for each in new_silhouettes})
    cameras = {view.frame: view.camera for view in old.every_view + between}
    walk = Walk(cameras, old.room_points, marks | room_marks)
    heights_m = {}

    def navel_height(_: Body, stance: Stance) -> float | None:
        heights_m.update({name: float(stance.walk.marks[name][2]) for name in marks})
        return heights_m.get(_NAVEL)

    traced = tuple(view.silhouette for view in between)
    take = Take(old.subject, corrections, old.video, old.filmed_at, walk, list(silhouettes.values()), traced)
    scan = assemble(take, None, navel_height, meter)
    return scan.with_levels_that_fit({site: heights_m[site] for site in old.moved_levels_m})


def _not_beside(between: tuple[View, ...], outlined: list[int], corrected: set[int]) -> list[View]:
    """Rims beside a wrong outline may have been traced round the same wrong thing."""
    places = [bisect(outlined, view.frame) for view in between]
    return [view for view, at in zip(between, places, strict=True) if corrected.isdisjoint(outlined[at - 1 : at + 1])]
