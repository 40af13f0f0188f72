"""The marker sheet for the floor, in millimetres from the middle of the page, y down.

Four markers, not more, so that each is large enough to read at a slant and their centres lie far apart. With a white
cell all round they fill what A4 and Letter have in common. Sheets already printed depend on every figure here.
"""

import cv2
import numpy as np

CELL_MM = 14
MARKER_CELLS = 6
MARKER_MM = CELL_MM * MARKER_CELLS
CENTRES_MM = np.array([(-49, -84), (49, -84), (49, 84), (-49, 84)], float)
"""By marker ID."""
CHECK_LINE_MM = 100
DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)


def white_cells(marker: int) -> np.ndarray:
    """Rows of booleans, with the black border."""
    return DICTIONARY.generateImageMarker(marker, MARKER_CELLS) > 0
