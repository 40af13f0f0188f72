"""Features and sequential matches for the paper's recipe, which has only skin and cloth to work from."""

from collections.abc import Iterator

import cv2
import numpy as np

from body2vec_desktop.reconstruction.features import Features, match_frames

_MOST_FEATURES = 4000
_FAINTEST_CONTRAST = 0.001
"""A fortieth of OpenCV's default, at which skin gives next to nothing."""
_MARGIN_PX = 16
_FRAMES_A_LAP = 180
"""Neighbours among this many are about 2 degrees apart. Nearer ones match well but say little of depth."""


def features_on_green(rgb: np.ndarray, box: tuple[int, int, int, int]) -> Features:
    """SIFT at full size. `box` is the person's left, top, width and height: the plain green beyond has no features."""
    left, top = max(0, box[0] - _MARGIN_PX), max(0, box[1] - _MARGIN_PX)
    crop = rgb[top : box[1] + box[3] + _MARGIN_PX, left : box[0] + box[2] + _MARGIN_PX]
    sift = cv2.SIFT.create(_MOST_FEATURES, 3, _FAINTEST_CONTRAST, 12, 1.6, cv2.CV_32F, True)
    keypoints, descriptors = sift.detectAndCompute(cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY), None)
    if not keypoints:
        return Features(np.empty((0, 2)), np.empty((0, 128), np.float32))
    strongest_first = np.argsort([-keypoint.response for keypoint in keypoints])
    root_sift = np.sqrt(descriptors / descriptors.sum(axis=1, keepdims=True).clip(1))
    pixels = np.add([keypoint.pt for keypoint in keypoints], (left, top))
    return Features(pixels[strongest_first], root_sift[strongest_first])


def match_in_sequence(features: list[Features]) -> Iterator[tuple[int, int, np.ndarray]]:
    """Each frame with its neighbours and, where frames are dense, with those a few strides on. Each pair once."""
    seen = set()
    for stride in {1, max(1, round(len(features) / _FRAMES_A_LAP))}:
        for start in range(stride):
            for a, b, matches in match_frames(features[start::stride]):
                if (pair := (start + stride * a, start + stride * b)) not in seen:
                    seen.add(pair)
                    yield *pair, matches
