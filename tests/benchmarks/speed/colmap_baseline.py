"""`python -m tests.benchmarks.speed.colmap_baseline VIDEO`: stock COLMAP at fast settings, for the cameras alone."""

import sys
import tempfile
import zlib  # noqa: F401  pycolmap brings a zlib of its own, which must not be the first to load.
from itertools import combinations, islice
from pathlib import Path

import av
import cv2
import numpy as np
import pycolmap

VIEWS = 72
NEIGHBOURS = 4
LOOP_REACH = 7
"""A pair this few steps apart across the end of the walk is matched too."""
FOCAL_SHARE = 0.85
SIFT_COUNT, SIFT_PEAK = 2048, 0.002


def save_views(video, folder):
    """Evenly spaced, upright, grey and at half size. Returns their width and height."""
    with av.open(video) as container:
        track = container.streams.video[0]
        track.cctx.thread_type = "AUTO"
        every = max(1, round(track.frames / VIEWS))
        for number, frame in enumerate(islice(container.decode(track), 0, None, every)):
            half = frame.reformat(width=frame.width // 2, height=frame.height // 2, format="gray", interpolation="AREA")
            upright = np.rot90(half.to_ndarray(), frame.rotation // 90)
            cv2.imwrite(str(folder / f"{number:04}.jpg"), upright, [cv2.IMWRITE_JPEG_QUALITY, 97])
    return upright.shape[::-1]


def pairs_of(names):
    for (first, one), (second, other) in combinations(enumerate(names), 2):
        if second - first <= NEIGHBOURS or len(names) - (second - first) <= LOOP_REACH:
            yield f"{one} {other}\n"


def solve(video, scratch):
    views, database, pair_list = scratch / "views", scratch / "colmap.db", scratch / "pairs.txt"
    views.mkdir()
    width, height = save_views(video, views)
    names = sorted(each.name for each in views.iterdir())
    pair_list.write_text("".join(pairs_of(names)))

    lens = ",".join(map(str, (FOCAL_SHARE * max(width, height), width / 2, height / 2, 0)))
    pycolmap.extract_features(
        database,
        views,
        camera_mode=pycolmap.CameraMode.SINGLE,
        reader_options={"camera_model": "SIMPLE_RADIAL", "camera_params": lens},
        extraction_options={"sift": {"max_num_features": SIFT_COUNT, "peak_threshold": SIFT_PEAK}},
    )
    pycolmap.match_image_pairs(database, pairing_options={"match_list_path": pair_list})
    models = pycolmap.global_mapping(database, views, scratch / "sparse").values()
    return max((model.num_reg_images() for model in models), default=0), len(names)


if __name__ == "__main__":
    pycolmap.logging.minloglevel = 2
    with tempfile.TemporaryDirectory() as scratch:
        placed, offered = solve(sys.argv[1], Path(scratch))
    print(f"placed {placed} of {offered} cameras", file=sys.stderr)
