"""Structure from motion: features in, cameras and points out."""

import zlib  # noqa: F401  pycolmap corrupts the heap on Linux if it loads first.
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import pycolmap

from body2vec_desktop.core.camera import Camera, Lens
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.features import LEAST_MATCHES, Features, match_frames
from body2vec_desktop.reconstruction.straight_edges import Facings
from body2vec_desktop.reconstruction.walk import Walk, levelled

_CAMERA_ID = 1
_MANY_MATCHES = 25_000
_LEAST_CAMERAS = 8
_EPIPOLAR_PX = 2.5
_USUAL_FOCAL_SHARE = 0.78
_SAME_LENS = 0.08
_ROUGH_TRACKS_A_VIEW, _TRACKS_A_VIEW = 100, 400
_CLOUD_TRACKS_A_VIEW = 200
_CLOUD_MOST_ERROR_PX, _CLOUD_LEAST_ANGLE_DEGREES = 2.0, 3.0
_WIDEST_PAIR_DEGREES = 50
"""Frames that face further apart match only by mistake, as on a ceiling's grid."""
_HALF = 0.5
"""COLMAP's pixel centres lie on halves."""


@dataclass(frozen=True, eq=False)
class _Pair:
    image_ids: tuple[int, int]
    matches: np.ndarray
    fundamental: np.ndarray
    second_from_first: np.ndarray | None = None


def solve_cameras(
    features: dict[int, Features],
    size: tuple[int, int],
    better_facings: Callable[[Walk], Facings | None],
    scratch: Path,
    on_progress: Callable[[float], None],
) -> Walk:
    """A levelled walk, from whole frames, since the room stands still even where the patient does not.

    `features` is keyed by frame, in order. No picture is written to `scratch`.
    """
    in_order = list(features.values())
    pairs = list(_verified_pairs(in_order, match_frames(in_order)))
    on_progress(0.25)
    database = _database_with_lens(features, pairs, size, scratch)
    on_progress(0.45)
    # Triangulating again is slow where matches are many, and needed only where they are few.
    walk = levelled(_as_walk(_map(database, _TRACKS_A_VIEW, sum(len(pair.matches) for pair in pairs) < _MANY_MATCHES)))
    on_progress(0.75)
    facings = better_facings(walk)
    return walk if facings is None else _placed(facings, features, pairs, scratch)


def solve_cloud(
    features: dict[int, Features], matched: Iterable[tuple[int, int, np.ndarray]], size: tuple[int, int], scratch: Path
) -> Walk:
    """Cameras from the longest tracks, and then a point for every match that they explain."""
    database = _database_with_lens(features, list(_verified_pairs(list(features.values()), matched)), size, scratch)
    options = pycolmap.IncrementalPipelineOptions(random_seed=0, num_threads=1, extract_colors=False)
    options.ba_global_max_refinements, options.ba_global_max_num_iterations = 1, 10
    options.triangulation.ignore_two_view_tracks = False
    posed = _map(database, _CLOUD_TRACKS_A_VIEW)
    model = pycolmap.triangulate_points(posed, database, scratch, scratch, options=options)
    pycolmap.ObservationManager(model).filter_all_points3D(_CLOUD_MOST_ERROR_PX, _CLOUD_LEAST_ANGLE_DEGREES)
    return replace(_as_walk(model), room_points=np.array([point.xyz for point in model.points3D.values()]))


def _placed(facings: Facings, features: dict[int, Features], pairs: list[_Pair], scratch: Path) -> Walk:
    """The walk whose cameras keep these facings."""
    by_image = {image_id: facings.camera_from_room.get(frame) for image_id, frame in enumerate(features, 1)}
    turned = []
    for pair in pairs:
        first, second = (by_image[image_id] for image_id in pair.image_ids)
        if first is not None and second is not None and first[2] @ second[2] > np.cos(np.radians(_WIDEST_PAIR_DEGREES)):
            turned.append(replace(pair, second_from_first=second @ first.T))
    database = _new_database(scratch / "facings.db", features, turned, facings.lens)
    walk = _as_walk(_map(database, _TRACKS_A_VIEW, places_only=True))
    frame, camera = next(iter(walk.cameras.items()))
    return levelled(walk, up=facings.camera_from_room[frame][:, 2] @ camera.camera_from_world)


def _database_with_lens(
    features: dict[int, Features], pairs: list[_Pair], size: tuple[int, int], scratch: Path
) -> Path:
    pycolmap.logging.minloglevel = 3
    pycolmap.logging.logtostderr = True
    pycolmap.set_random_seed(0)
    focal_px = _USUAL_FOCAL_SHARE * max(size)
    database = _calibrated_database(scratch / "usual.db", features, pairs, Lens(*size, focal_px))
    # A circular walk says little of the lens pair by pair, and a start with the wrong one can end in a folded path.
    rough = _map(database, _ROUGH_TRACKS_A_VIEW)
    if abs((rough_px := rough.cameras[_CAMERA_ID].params[0]) / focal_px - 1) > _SAME_LENS:
        return _calibrated_database(scratch / "lens.db", features, pairs, Lens(*size, rough_px))
    return database


def _verified_pairs(features: list[Features], matched: Iterable[tuple[int, int, np.ndarray]]) -> Iterator[_Pair]:
    for a, b, matches in matched:
        first, second = features[a].pixels[matches[:, 0]] + _HALF, features[b].pixels[matches[:, 1]] + _HALF
        fundamental, fits = cv2.findFundamentalMat(first, second, cv2.USAC_DEFAULT, _EPIPOLAR_PX, 0.999, 2000)
        if fundamental is not None and fits.sum() >= max(LEAST_MATCHES, 0.25 * len(matches)):
            yield _Pair((a + 1, b + 1), matches[fits.ravel() > 0], fundamental)


def _calibrated_database(path: Path, features: dict[int, Features], pairs: list[_Pair], lens: Lens) -> Path:
    """`lens` is a first guess."""
    options = pycolmap.ViewGraphCalibrationOptions(random_seed=0, relpose_max_error=_EPIPOLAR_PX)
    options.relpose_min_num_inliers = LEAST_MATCHES
    options.max_calibration_error = 1e9
    pycolmap.calibrate_view_graph(_new_database(path, features, pairs, lens), options)
    return path


def _new_database(path: Path, features: dict[int, Features], pairs: list[_Pair], lens: Lens) -> Path:
    with pycolmap.Database.open(path) as database, pycolmap.DatabaseTransaction(database):
        camera = pycolmap.Camera(camera_id=_CAMERA_ID, model="SIMPLE_RADIAL", width=lens.width, height=lens.height)
        camera.params = [lens.focal_px, lens.width / 2, lens.height / 2, lens.k1]
        camera.has_prior_focal_length = True
        database.write_camera(camera, use_camera_id=True)
        rig = pycolmap.Rig()
        rig.add_ref_sensor(camera.sensor_id)
        rig_id = database.write_rig(rig)
        for image_id, (index, found) in enumerate(features.items(), 1):
            image = pycolmap.Image(name=str(index), camera_id=_CAMERA_ID, image_id=image_id)
            database.write_image(image, use_image_id=True)
            frame = pycolmap.Frame(rig_id=rig_id)
            frame.add_data_id(image.data_id)
            database.write_frame(frame)
            database.write_keypoints(image_id, (found.pixels + _HALF).astype(np.float32))
        kinds = pycolmap.TwoViewGeometryConfiguration
        for pair in pairs:
            geometry = pycolmap.TwoViewGeometry(config=kinds.UNCALIBRATED, F=pair.fundamental)
            geometry.inlier_matches = pair.matches
            if pair.second_from_first is not None:
                # The mapper places the cameras by their points alone, so any direction will do for the step.
                geometry.cam2_from_cam1 = pycolmap.Rigid3d(np.c_[pair.second_from_first, [1, 0, 0]])
                geometry.config = kinds.CALIBRATED
            database.write_matches(*pair.image_ids, pair.matches)
            database.write_two_view_geometry(*pair.image_ids, geometry)
    return path


def _map(
    database: Path, tracks_a_view: int, retriangulate: bool = False, places_only: bool = False
) -> pycolmap.Reconstruction:
    options = pycolmap.GlobalPipelineOptions(random_seed=0, num_threads=1, multiple_models=False)
    mapper, adjustment = options.mapper, options.mapper.bundle_adjustment
    mapper.skip_retriangulation = not retriangulate
    mapper.track_required_tracks_per_view = tracks_a_view
    mapper.ba_skip_joint_optimization_stage = places_only
    adjustment.refine_focal_length = adjustment.refine_extra_params = not places_only
    adjustment.ceres.solver_options.max_num_iterations = 50
    if tracks_a_view > _ROUGH_TRACKS_A_VIEW:
        # Points on a swaying patient are wild, and the default loss lets them bend the lens.
        adjustment.ceres.loss_function_type = pycolmap.LossFunctionType.CAUCHY
    models = pycolmap.global_mapping(database, database.parent, database.parent / "models", options)
    if not models:
        raise Refusal(Cause.PATH_LOST)
    return max(models.values(), key=lambda model: model.num_reg_images())


def _as_walk(model: pycolmap.Reconstruction) -> Walk:
    solved = model.cameras[_CAMERA_ID]
    lens = Lens(solved.width, solved.height, float(solved.params[0]), float(solved.params[3]))
    images = [model.images[image_id] for image_id in sorted(model.reg_image_ids())]
    cameras = {
        int(image.name): Camera(lens, image.cam_from_world().rotation.matrix(), image.projection_center())
        for image in images
        if image.num_points3D >= LEAST_MATCHES
    }
    if len(cameras) < _LEAST_CAMERAS:
        raise Refusal(Cause.PATH_LOST)
    points = np.array([point.xyz for point in model.points3D.values() if point.track.length() >= 3]).reshape(-1, 3)
    return Walk(cameras, points)
