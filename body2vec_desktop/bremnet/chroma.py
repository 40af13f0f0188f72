"""BRemNet's last step: everything but the person turns green."""

import cv2
import numpy as np

GREEN = (0, 255, 0)


def on_green(rgb: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """A new picture; `mask` is true on the person."""
    green = np.tile(np.array(GREEN, np.uint8), (*mask.shape, 1))
    return cv2.copyTo(rgb, mask.astype(np.uint8), green)
