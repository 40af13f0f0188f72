"""BRemNet at measuring quality: find the patient, follow them from frame to frame, and outline them."""

import cv2
import numpy as np
from scipy import ndimage
from skimage.measure import find_contours

from body2vec_desktop.bremnet.detector import PersonDetector
from body2vec_desktop.bremnet.segmenter import EncodedCrop, Segmenter
from body2vec_desktop.bremnet.snap import snap_ring, without_foot_shadows
from body2vec_desktop.core.silhouette import Silhouette

NO_CLICKS = np.empty((0, 3))
_CROP_MARGIN = np.array([0.13, 0.06])
"""Of the person's height: sideways, where the arms swing round, and up and down."""
PERSON_LOGIT = -1.0
"""At this small input SAM's own zero lies inside the body; here its errors fall evenly on both sides."""
_LEAST_HEIGHT_SHARE = 0.25
_LEAST_PIECE_SHARE = 0.004
_LEAST_HOLE_SHARE = 0.002


class Outliner:
    def __init__(self) -> None:
        self.segmenter = Segmenter()
        self._detector: PersonDetector | None = None
        self._previous: Silhouette | None = None

    def load_detector(self) -> PersonDetector:
        """Else it loads when there is first nobody to follow."""
        self._detector = self._detector or PersonDetector()
        return self._detector

    def forget(self) -> None:
        """The next picture has nothing to do with the last."""
        self._previous = None

    def follow(self, silhouette: Silhouette) -> None:
        """The next picture shows this person in about this place."""
        self._previous = silhouette

    def outline(self, rgb: np.ndarray, frame_index: int, clicks: np.ndarray = NO_CLICKS) -> Silhouette | None:
        """None when there is nobody. Clicks are (n, 3): x, y and 1 on the patient or 0 off them."""
        found = None
        if self._previous:
            width, height = self._previous.width, self._previous.height
            on_trunk = _clicks_on(self._previous.mask(width // 8, height // 8), np.array([0, 0, width, height]), 1)
            found = self._outline_in(rgb, frame_index, self._previous.box, np.r_[on_trunk, clicks])
        if not (found and self._previous and (len(clicks) or _is_alike(found, self._previous))):
            box = _patient_among(self.load_detector().boxes(rgb), rgb.shape[:2], clicks)
            found = None if box is None else self._outline_in(rgb, frame_index, box, clicks)
        self._previous = found
        return found

    def _outline_in(self, rgb: np.ndarray, frame_index: int, box: np.ndarray, clicks: np.ndarray) -> Silhouette | None:
        height, width = rgb.shape[:2]
        frame = np.array([0, 0, width, height])
        for _ in range(3):
            margin = _CROP_MARGIN * (box[3] - box[1])
            crop = np.clip(np.r_[box[:2] - margin, box[2:] + margin], 0, np.tile(frame[2:], 2)).astype(int)
            logits = self._whole_person(self.segmenter.encode(rgb, crop), box, clicks)
            if not (rings := rings_of(logits, crop)):
                return None
            box = _box_round(rings)
            runs_off_crop = (np.abs(box - crop) < 0.1 * np.tile(margin, 2)) & (crop != frame)
            if not runs_off_crop.any():
                break
        cell_px = np.sqrt(np.prod(crop[2:] - crop[:2])) / len(logits)
        snapped = without_foot_shadows(rgb, tuple(snap_ring(rgb, ring, max(1.5, 0.4 * cell_px)) for ring in rings))
        return Silhouette(frame_index, width, height, snapped, _is_doubtful(snapped, logits))

    def _whole_person(self, crop: EncodedCrop, box: np.ndarray, clicks: np.ndarray) -> np.ndarray:
        """SAM keeps to a box, and so loses a hand or the hair when the box is off; clicks alone let it find them."""
        logits = self.segmenter.logits(crop, clicks, box)
        if np.mean(logits[:, [0, -1]] > 0) > 0.5:  # It took the room for the thing in the box.
            logits = -logits
        logits = self.segmenter.logits(crop, _with_clicks_on(logits, crop, clicks))
        if not (rings := rings_of(logits, crop.box)):
            return logits
        return self.segmenter.logits(crop, _with_clicks_on(logits, crop, clicks), _box_round(rings), logits)


def _patient_among(boxes: np.ndarray, shape: tuple[int, ...], clicks: np.ndarray) -> np.ndarray | None:
    """The one who was clicked, or else the tallest near the middle: that is where the phone is pointed."""
    height, width = shape
    tallness = (boxes[:, 3] - boxes[:, 1]) / height
    off_centre = np.abs((boxes[:, 0] + boxes[:, 2]) / 2 - width / 2) / height
    on_patient = clicks[clicks[:, 2] == 1, None, :2]
    clicked = ((on_patient >= boxes[:, :2]) & (on_patient <= boxes[:, 2:])).all(axis=2).sum(axis=0)
    score = np.where(tallness > _LEAST_HEIGHT_SHARE, tallness - 2 * off_centre + 10 * clicked, -np.inf)
    return boxes[score.argmax()] if np.isfinite(score).any() else None


def _with_clicks_on(logits: np.ndarray, crop: EncodedCrop, clicks: np.ndarray) -> np.ndarray:
    """The given clicks, and more on the mask so far wherever they do not gainsay a click that cuts."""
    spread = _clicks_on(logits > 0, crop.box)
    to_cuts = np.linalg.norm(spread[:, None, :2] - clicks[clicks[:, 2] == 0, :2], axis=2).min(axis=1, initial=np.inf)
    return np.r_[spread[to_cuts > 0.12 * (crop.box[3] - crop.box[1])], clicks]


def _clicks_on(mask: np.ndarray, crop: np.ndarray, count: int = 6) -> np.ndarray:
    """Clicks spread over a mask that covers `crop`, well inside it and the deepest first."""
    cell = (crop[2:] - crop[:2]) / mask.shape[::-1]
    depth = ndimage.distance_transform_edt(np.pad(mask, 1), sampling=cell[::-1])[1:-1, 1:-1].ravel()
    points = (np.indices(mask.shape).reshape(2, -1).T[:, ::-1] + 0.5) * cell + crop[:2]
    safety = np.minimum(depth, 0.4 * depth.max()) * (depth > 0.15 * depth.max())
    chosen = [depth.argmax()]
    for _ in range(count - 1):
        chosen.append((np.linalg.norm(points[:, None] - points[chosen], axis=2).min(axis=1) * safety).argmax())
    return np.c_[points[chosen], np.ones(count)]


def _box_round(rings: list[np.ndarray]) -> np.ndarray:
    points = np.concatenate(rings)
    return np.r_[points.min(axis=0), points.max(axis=0)]


def rings_of(logits: np.ndarray, crop: np.ndarray) -> list[np.ndarray]:
    """The outlines of the person and of real gaps in them, in the frame's pixels."""
    fine = cv2.resize(logits - PERSON_LOGIT, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    area = np.count_nonzero(fine > 0)
    for sign, least_share in ((1, _LEAST_PIECE_SHARE), (-1, _LEAST_HOLE_SHARE)):
        pieces, _ = ndimage.label(sign * fine > 0)
        is_speck = np.bincount(pieces.ravel()) < least_share * area
        is_speck[0] = False
        fine[is_speck[pieces]] *= -1
    cell = (crop[2:] - crop[:2]) / len(fine)
    contours = find_contours(np.pad(fine, 1, constant_values=-1), 0, positive_orientation="low")
    return [(contour[:-1, ::-1] - 0.5) * cell + crop[:2] - 0.5 for contour in contours if len(contour) > 12]


def _is_alike(found: Silhouette, previous: Silhouette) -> bool:
    """Whether the two can be one person a step apart."""
    heights = [each.box[3] - each.box[1] for each in (found, previous)]
    areas = [np.count_nonzero(each.mask(each.width // 8, each.height // 8)) for each in (found, previous)]
    return bool(min(heights) > 0.9 * max(heights) and min(areas) > 0.75 * max(areas))


def _is_doubtful(rings: tuple[np.ndarray, ...], logits: np.ndarray) -> bool:
    stability = (logits > 1).sum() / ((logits > -1).sum() + 1)
    return bool(stability < 0.85 or np.concatenate(rings)[:, 2].mean() < 0.5)
