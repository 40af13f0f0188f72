"""Points that can be recognised from one frame to another, and which frames share them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from scipy.spatial.distance import pdist

from body2vec_desktop.video.frames import Frame

_SIDE_PX = 960
_MOST_DETECTED = 2000
_MOST_FEATURES = 1400
_GRID = 6
_NEIGHBOURS = 3
_NEIGHBOURS_IN_A_BARE_ROOM = 5
_BARE_BELOW_MATCHES = 250
_LOOP_PAIRS = 14
_RATIO = 0.85
LEAST_MATCHES = 15
_ZOOM_FRAMES, _LEAST_ZOOM = 12, 0.18
"""Over so many keyframes, a walk's own wandering makes the picture up to 14% larger or smaller."""


@dataclass(frozen=True, eq=False)
class Features:
    pixels: np.ndarray
    """At the frame's working size; the best of each part of the picture come first."""
    descriptors: np.ndarray


def find_features(frame: Frame) -> Features:
    grey = frame.grey(_SIDE_PX)
    # Clinic rooms are pale and plain, so the threshold is very low and the grid does the choosing.
    sift = cv2.SIFT.create(_MOST_DETECTED, 3, 0.004, 12, 1.6, cv2.CV_32F, True)
    keypoints, descriptors = sift.detectAndCompute(grey, None)
    if descriptors is None:
        return Features(np.empty((0, 2)), np.empty((0, 128), np.float32))
    pixels = np.array([keypoint.pt for keypoint in keypoints])
    chosen = _spread(pixels / grey.shape[::-1], np.array([keypoint.response for keypoint in keypoints]))
    descriptors = descriptors[chosen]
    root_sift = np.sqrt(descriptors / np.maximum(descriptors.sum(axis=1, keepdims=True), 1))
    return Features(frame.working_pixels(pixels[chosen], grey), root_sift)


def _spread(places: np.ndarray, strength: np.ndarray) -> np.ndarray:
    """The strongest points, with a handicap for those in crowded parts of the picture."""
    cell = (places * _GRID).astype(int) @ (1, _GRID)
    order = np.lexsort((-strength, cell))
    rank = np.arange(len(order)) - np.searchsorted(cell[order], cell[order])
    return order[np.argsort((rank + 10) / strength[order])[:_MOST_FEATURES]]


def match_frames(features: list[Features]) -> Iterator[tuple[int, int, np.ndarray]]:
    """(first, second, matches) for neighbours along the walk and for the frames where it meets itself."""
    count = len(features)
    some_steps = [len(_match(a.descriptors, b.descriptors, _RATIO)) for a, b in list(pairwise(features))[::8]]
    reach = _NEIGHBOURS if np.median(some_steps) > _BARE_BELOW_MATCHES else _NEIGHBOURS_IN_A_BARE_ROOM
    near = [(a, b) for a in range(count) for b in range(a + 1, min(count, a + 1 + reach))]
    far = [(a, b) for a in range(count) for b in range(a + max(reach + 1, count // 4), count)]
    ends = [(a, b) for a, b in far if a + (count - 1 - b) <= 2]
    others = [(a, b) for a, b in far if (a + b) % 2 and (a, b) not in ends]
    best = [each.descriptors[:200] for each in features]
    others.sort(key=lambda pair: -len(_match(best[pair[0]], best[pair[1]], 0.75)))
    for a, b in near + ends + others[:_LOOP_PAIRS]:
        matches = _match(features[a].descriptors, features[b].descriptors, _RATIO)
        if len(matches) >= LEAST_MATCHES:
            yield a, b, matches


def stands_still(features: list[Features], size: tuple[int, int]) -> bool:
    """Whether the room is in the same place in the picture all through, whatever the patient does."""
    marks = [features[len(features) * eighth // 8] for eighth in (1, 3, 5, 7)]
    for first, second in pairwise(marks):
        matches = _match(first.descriptors, second.descriptors, 0.7)
        moves = np.linalg.norm(first.pixels[matches[:, 0]] - second.pixels[matches[:, 1]], axis=1)
        if np.count_nonzero(moves < 0.15 * max(size)) < max(2 * LEAST_MATCHES, 0.6 * len(moves)):
            return False
    return True


def magnification_jumps(features: list[Features]) -> bool:
    """Whether the whole picture grows or shrinks quickly in mid-walk. Only a clue: stepping nearer does it too."""
    growth = []
    for first, second in pairwise(features):
        matches = _match(first.descriptors[:500], second.descriptors[:500], 0.75)
        before, after = (pdist(each.pixels[rows, 1:]) for each, rows in zip((first, second), matches.T, strict=True))
        apart = (before > 100) & (after > 0)
        growth.append(
            np.median(np.log(after[apart] / before[apart])) if len(matches) >= LEAST_MATCHES and apart.any() else 0
        )
    ends = len(growth) // 6
    return bool(np.abs(np.convolve(growth[ends : len(growth) - ends], np.ones(_ZOOM_FRAMES))).max() > _LEAST_ZOOM)


def _match(first: np.ndarray, second: np.ndarray, ratio: float) -> np.ndarray:
    """Mutual nearest neighbours that are clearly nearer than the next."""
    if min(len(first), len(second)) < 2:
        return np.empty((0, 2), np.uint32)
    similarity = first @ second.T
    rows, nearest = np.arange(len(first)), similarity.argmax(axis=1)
    best = similarity[rows, nearest]
    is_mutual = best >= similarity.max(axis=0)[nearest]
    similarity[rows, nearest] = -1
    kept = is_mutual & (1 - best < ratio**2 * (1 - similarity.max(axis=1)))
    return np.c_[rows[kept], nearest[kept]].astype(np.uint32)
