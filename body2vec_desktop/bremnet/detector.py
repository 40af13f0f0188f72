"""BRemNet's first step: boxes round the people in a picture."""

import cv2
import numpy as np
import torch

from body2vec_desktop.bremnet.runtime import as_batch, fast_dtype, load_pretrained, own_copy
from body2vec_desktop.bremnet.weights import Model

_LONGEST_SIDE_PX = 640
_COCO_PERSON = 1
_LEAST_CONFIDENCE = 0.6


class PersonDetector:
    def __init__(self) -> None:
        self._network = own_copy(load_pretrained("DetrForObjectDetection", Model.DETECTOR))

    @torch.inference_mode()
    def boxes(self, rgb: np.ndarray) -> np.ndarray:
        """(n, 4) of left, top, right, bottom."""
        height, width = rgb.shape[:2]
        shrink = _LONGEST_SIDE_PX / max(height, width)
        small = cv2.resize(rgb, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        found = self._network(as_batch(small).to(fast_dtype()))
        is_person = found.logits[0].float().softmax(-1)[:, _COCO_PERSON] > _LEAST_CONFIDENCE
        centre, size = np.split(found.pred_boxes[0, is_person].float().cpu().numpy(), 2, axis=1)
        return np.clip(np.hstack([centre - size / 2, centre + size / 2]), 0, 1) * [width, height, width, height]
