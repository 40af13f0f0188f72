"""The printed marker sheet on the floor. Its sizes are restated here, so that a slip in the product's shows."""

import cv2
import numpy as np

from .body import turn
from .room import Panel

PRINT_SCALES = {"sheet": 1.0, "sheet-small": 0.94}
PX_PER_MM = 2
_PAPER_MM = np.array([210, 297])
_MARKER_MM = 84
_CENTRES_MM = ((-49, -84), (49, -84), (49, 84), (-49, 84))  # from the page's middle, y down
_INK, _PAPER = 35, 238


def sheet_picture():
    """An A4 page in grey, with bars for its text."""
    page = np.full(PX_PER_MM * _PAPER_MM[::-1], _PAPER, np.uint8)
    dictionary, side = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50), PX_PER_MM * _MARKER_MM
    for marker, centre in enumerate(_CENTRES_MM):
        left, top = (PX_PER_MM * (centre + (_PAPER_MM - _MARKER_MM) / 2)).astype(int)
        page[top : top + side, left : left + side] = np.where(
            dictionary.generateImageMarker(marker, side), _PAPER, _INK
        )
    for top_mm in (128, 137, 143, 149, 167):
        page[PX_PER_MM * top_mm : PX_PER_MM * (top_mm + 3), 60:-60] = 190
    return page


def sheet_on_floor(take):
    """In front of the toes, a little askew. A reduced print keeps the paper's size."""
    rng = np.random.default_rng([take.seed, 9])
    page = sheet_picture()
    middle = (np.array(page.shape[::-1]) - 1) / 2
    reduce = cv2.getRotationMatrix2D(middle.tolist(), 0, PRINT_SCALES[take.setting.extra])
    page = cv2.warpAffine(page, reduce, page.shape[::-1], borderValue=_PAPER)
    across, down = turn("z", rng.uniform(-40, 40)).apply(np.array([[1, 0, 0], [0, -1, 0]]) * _PAPER_MM[:, None] / 1000)
    centre = np.array([rng.uniform(-0.15, 0.15), -0.65, 0])
    return Panel(centre - (across + down) / 2, across, down, cv2.cvtColor(page, cv2.COLOR_GRAY2RGB))
