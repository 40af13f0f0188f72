"""From cameras and outlines to a finished scan."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import numpy as np

from body2vec_desktop.core.body import Body, Part
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.scan import Quality, Scan
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.view import PictureOf, View
from body2vec_desktop.landmarks.locate import locate_sites
from body2vec_desktop.pipeline.events import Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.reconstruction.between import views_between
from body2vec_desktop.reconstruction.figure import build_figure
from body2vec_desktop.reconstruction.stance import Stance, find_stance
from body2vec_desktop.reconstruction.walk import PATH, SHEET, Walk, circle_degrees


@dataclass(frozen=True, eq=False)
class Take:
    subject: Subject
    corrections: Corrections
    video: str
    filmed_at: datetime | None
    walk: Walk
    silhouettes: list[Silhouette]
    between: tuple[Silhouette, ...] = ()
    """The rims of other frames, where those have been traced already."""


def assemble(
    take: Take,
    picture_of: PictureOf | None,
    navel_height: Callable[[Body, Stance], float | None],
    meter: Meter,
) -> Scan:
    stature_m, corrections = take.subject.stature_m, take.corrections
    wanted = [each for each in take.silhouettes if each.frame not in corrections.left_out_frames]
    stance = find_stance(take.walk, wanted, stature_m, corrections.crown_click)
    meter.advance(Stage.BUILDING, 0.25)
    between = list(views_between(stance, [each.frame for each in take.silhouettes], take.between))
    figure, traced = build_figure(
        stance, between, stature_m, picture_of, lambda done: meter.advance(Stage.BUILDING, (1 + 3 * done) / 4)
    )
    views, between = traced[: len(stance.views)], traced[len(stance.views) :]
    meter.advance(Stage.BUILDING, 1)
    landmarks = locate_sites(figure, take.subject, navel_height(figure.body, replace(stance, views=traced)))
    meter.advance(Stage.MEASURING, 1)

    used, cameras = {view.frame for view in stance.views}, stance.walk.cameras
    spare = [each for each in take.silhouettes if each.frame in cameras.keys() - used]
    # Those beside a frame that is left out are kept, since it may be taken in again.
    kept = {each.frame: each for each in (*take.between, *(view.silhouette for view in between))}
    waist_sway = np.array([view.sway_at(np.array(0.6 * stature_m)) for view in stance.views])
    return Scan(
        subject=take.subject,
        video=take.video,
        filmed_at=take.filmed_at,
        measured_at=datetime.now(UTC).astimezone(),
        views=tuple(views),
        camera_path=stance.walk.marks[PATH],
        body=figure.body,
        landmarks=landmarks,
        quality=Quality(
            circle_degrees=circle_degrees(np.array([view.camera.centre for view in stance.views])),
            sway_m=float(np.sqrt(np.square(waist_sway).sum(axis=1).mean())),
            outline_scatter_m=figure.fits[Part.TRUNK].scatter_m,
        ),
        corrections=corrections,
        spare_views=tuple(
            View(cameras[each.frame], replace(each, doubtful=True) if each in wanted else each) for each in spare
        ),
        views_between=tuple(View(cameras[each.frame], each) for each in kept.values()),
        sheet_points=stance.walk.marks.get(SHEET, np.empty((0, 3))),
        room_points=stance.walk.room_points.astype(np.float32),
    )
