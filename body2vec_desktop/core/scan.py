"""All that is known of one take. It holds outlines and geometry, and no picture."""

from dataclasses import dataclass, field, replace
from datetime import datetime

import numpy as np

from body2vec_desktop.core.body import Body
from body2vec_desktop.core.camera import Camera
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.method import Method
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import TRUNK_SITES, Landmarks, Level, LevelSource, Site
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.view import View

HAND_LEVEL_SD_M = 0.005
SLICE_M = 0.01
"""How thick the paper's slices are."""


@dataclass(frozen=True)
class Quality:
    circle_degrees: float
    """How much of the circle the measuring views cover."""
    sway_m: float
    """Root mean square sway at the waist, which the fit took out."""
    outline_scatter_m: float
    """How far the trunk's outlines typically lie from the fitted body."""


@dataclass(frozen=True)
class ScannerFile:
    """Of a scan that came from a mesh or a point cloud. It has no views, and its `Quality` is all zeros."""

    unit: str | None
    """The file's own unit, where that agreed with the height and was kept."""
    scatter_m: float
    """How far the file's points on the trunk typically lie from the fitted body."""
    closed_share: float
    """How much of the trunk's surface was missing from the file."""


@dataclass(frozen=True, eq=False)
class SparseCloud:
    """Of a scan by the paper's recipe or its raw control.

    Such a scan has no views, and at most the navel's waist and the hip. Its `Body` is only the fitted ellipses, as a
    stack of 1 cm discs. It is for research, and is not to be filed as a patient's visit.
    """

    points: np.ndarray
    """Standing, and scaled to the stature."""
    slices: tuple[np.ndarray, ...]
    """The (x, y) of the points that each ellipse was fitted to, for each of the body's `trunk_heights_m`."""
    frames_used: int = 0
    """None, for a scanner's file."""
    cameras: dict[int, Camera] = field(default_factory=dict)
    """By frame."""

    @property
    def frames_placed(self) -> int:
        return len(self.cameras)

    def scaled(self, scale: float) -> SparseCloud:
        cameras = {frame: camera.in_frame(np.eye(3), np.zeros(3), scale) for frame, camera in self.cameras.items()}
        slices = tuple(scale * each for each in self.slices)
        return replace(self, points=scale * self.points, slices=slices, cameras=cameras)


@dataclass(frozen=True, eq=False)
class Scan:
    subject: Subject
    video: str
    """Where the video was."""
    filmed_at: datetime | None
    measured_at: datetime
    views: tuple[View, ...]
    camera_path: np.ndarray
    """The phone's positions, in the order filmed."""
    body: Body
    landmarks: Landmarks
    quality: Quality
    moved_levels_m: dict[Site, float] = field(default_factory=dict)
    corrections: Corrections = field(default_factory=Corrections)
    spare_views: tuple[View, ...] = ()
    """Outlined but not used: left out by hand, or at odds with the rest."""
    room_points: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))
    sheet_points: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))
    """The centres of the marker sheet's markers, where one lay on the floor and shares in the scale."""
    scanner: ScannerFile | None = None
    method: Method = Method.SILHOUETTE
    cloud: SparseCloud | None = None
    """There when the method is for research."""
    views_between: tuple[View, ...] = ()
    """With rims and no outline, for the fits alone. Each counts while both its neighbours are among `views`."""

    @property
    def levels(self) -> dict[Site, Level]:
        """The trunk's levels in force: those found, and over them those set by hand."""
        levels = dict(self.landmarks.levels)
        for site, height_m in self.moved_levels_m.items():
            levels[site] = Level(
                height_m, HAND_LEVEL_SD_M, LevelSource.HAND, levels[site].caveat if site in levels else None
            )
        return levels

    @property
    def every_view(self) -> list[View]:
        return sorted((*self.views, *self.spare_views), key=lambda view: view.frame)

    @property
    def trained_weights(self) -> list[str]:
        """The codes of any that drew the measuring outlines."""
        return sorted({view.silhouette.trained_weights for view in self.views} - {""})

    def with_levels_that_fit(self, heights_m: dict[Site, float]) -> Scan:
        """Set these levels by hand, but for any that lie off this body's trunk."""
        low, high = self.body.trunk_range_m
        return replace(self, moved_levels_m={site: z for site, z in heights_m.items() if low <= z <= high})

    def with_level(self, site: Site, height_m: float | None) -> Scan:
        """Move a trunk site's level by hand; None puts it back."""
        moved = {other: z for other, z in self.moved_levels_m.items() if other != site}
        if height_m is not None:
            if site not in TRUNK_SITES:
                raise InvalidValue(tr("Only these levels can be moved: {sites}.", sites=", ".join(TRUNK_SITES)))
            low, high = self.body.trunk_range_m
            if not low <= height_m <= high:
                off = tr("A level of {level:g} cm is off the trunk.", level=100 * height_m)
                ends = {"low": 100 * low, "high": 100 * high}
                advice = tr("Give a height from {low:.1f} to {high:.1f} cm above the floor.", **ends)
                raise InvalidValue(f"{off} {advice}")
            moved[site] = self._slice_holding(height_m) if self.cloud else height_m
        return replace(self, moved_levels_m=moved)

    def _slice_holding(self, height_m: float) -> float:
        heights_m = self.body.trunk_heights_m
        nearest_m = float(heights_m[np.abs(heights_m - height_m).argmin()])
        if abs(nearest_m - height_m) > 0.6 * SLICE_M:
            raise InvalidValue(
                tr("The slice at {level:g} cm has no ellipse. Give another height.", level=100 * height_m)
            )
        return nearest_m
