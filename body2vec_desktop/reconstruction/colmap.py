"""Structure from motion on the whole frame: the room stands still even where the patient does not."""

import zlib  # noqa: F401  pycolmap corrupts the heap on Linux if it loads first.
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import pycolmap

from body2vec_desktop.core.camera import Camera, Lens
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.features import LEAST_MATCHES, Features, match_frames
from body2vec_desktop.reconstruction.walk import Walk

_CAMERA_ID = 1
_MANY_MATCHES = 25_000
_LEAST_CAMERAS = 8
_EPIPOLAR_PX = 2.5
_USUAL_FOCAL_SHARE = 0.8


def solve_cameras(
    features: dict[int, Features], size: tuple[int, int], scratch: Path, on_progress: Callable[[float], None]
) -> Walk:
    """`features` is keyed by frame, in order. No picture is written to `scratch`."""
    pycolmap.logging.minloglevel = 3
    pycolmap.logging.logtostderr = True
    pycolmap.set_random_seed(0)
    path = scratch / "matches.db"
    with pycolmap.Database.open(path) as database, pycolmap.DatabaseTransaction(database):
        _write_frames(database, features, size)
        _write_matches(database, list(features.values()))
        match_count = database.num_inlier_matches()
    on_progress(0.35)
    calibration = pycolmap.ViewGraphCalibrationOptions(random_seed=0, relpose_max_error=_EPIPOLAR_PX)
    calibration.relpose_min_num_inliers = LEAST_MATCHES
    pycolmap.calibrate_view_graph(path, calibration)
    on_progress(0.55)
    models = pycolmap.global_mapping(path, scratch, scratch / "models", _mapping_options(match_count))
    if not models:
        raise Refusal(Cause.PATH_LOST)
    return _as_walk(max(models.values(), key=lambda model: model.num_reg_images()))


def _write_frames(database: pycolmap.Database, features: dict[int, Features], size: tuple[int, int]) -> None:
    camera = pycolmap.Camera.create_from_model_name(_CAMERA_ID, "SIMPLE_RADIAL", _USUAL_FOCAL_SHARE * max(size), *size)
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
        # COLMAP's pixel centres lie on halves.
        database.write_keypoints(image_id, (found.pixels + 0.5).astype(np.float32))


def _write_matches(database: pycolmap.Database, features: list[Features]) -> None:
    for a, b, matches in match_frames(features):
        first, second = features[a].pixels[matches[:, 0]] + 0.5, features[b].pixels[matches[:, 1]] + 0.5
        fundamental, fits = cv2.findFundamentalMat(first, second, cv2.USAC_DEFAULT, _EPIPOLAR_PX, 0.999, 2000)
        if fundamental is None or fits.sum() < max(LEAST_MATCHES, 0.25 * len(matches)):
            continue
        inliers = matches[fits.ravel() > 0]
        config = pycolmap.TwoViewGeometryConfiguration.UNCALIBRATED
        database.write_matches(a + 1, b + 1, inliers)
        database.write_two_view_geometry(
            a + 1, b + 1, pycolmap.TwoViewGeometry(config=config, F=fundamental, inlier_matches=inliers)
        )


def _mapping_options(match_count: int) -> pycolmap.GlobalPipelineOptions:
    options = pycolmap.GlobalPipelineOptions(random_seed=0, num_threads=1, multiple_models=False)
    mapper = options.mapper
    # Slow where matches are many, and needed only where they are few.
    mapper.skip_retriangulation = match_count > _MANY_MATCHES
    # Points on a swaying patient are wild, and Huber's loss lets them bend the lens.
    mapper.bundle_adjustment.ceres.loss_function_type = pycolmap.LossFunctionType.CAUCHY
    mapper.track_required_tracks_per_view = 450
    mapper.bundle_adjustment.ceres.solver_options.max_num_iterations = 50
    return options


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
