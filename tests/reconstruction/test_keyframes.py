from types import SimpleNamespace

import cv2
import numpy as np

from body2vec_desktop.reconstruction.keyframes import KEYFRAME_COUNT, pick_keyframes
from body2vec_desktop.video.frames import Frame

WALL = cv2.GaussianBlur(np.random.default_rng(0).integers(0, 255, (160, 3000), dtype=np.uint8), (0, 0), 2)


def frame_at(index, offset, blur=0):
    grey = WALL[:, offset : offset + 120].copy()
    grey = cv2.GaussianBlur(grey, (0, 0), blur) if blur else grey
    picture = SimpleNamespace(size=(120, 160), grey=lambda _: grey, held_at=lambda _: picture)
    return Frame(index, index / 10, picture)


def test_a_long_pause_takes_few_of_the_frames():
    frames = [frame_at(index, 6 * max(0, index - 200)) for index in range(330)]
    picked = [frame.index for frame in pick_keyframes(frames, len(frames), 33)]
    assert len(picked) == KEYFRAME_COUNT
    assert sum(index < 200 for index in picked) < 6


def test_sharp_frames_are_preferred():
    frames = [frame_at(index, 6 * index, blur=3 * (index % 2)) for index in range(201)]
    assert not any(frame.index % 2 for frame in pick_keyframes(frames, len(frames), 20))


def test_a_long_wait_is_skimmed_and_the_walk_after_it_is_not():
    frames, looked_at = [frame_at(index, 3 * max(0, index - 1500)) for index in range(1800)], []
    for frame in frames:
        frame.picture.held_at = lambda _, frame=frame: looked_at.append(frame.index) or frame.picture
    picked = np.array([frame.index for frame in pick_keyframes(frames, len(frames), 180)])
    assert picked[0] == 0
    assert sum(index < 1500 for index in looked_at) < 300
    assert np.diff([index for index in looked_at if index > 1512]).max() == 2
    assert sum(picked > 1500) > 55
