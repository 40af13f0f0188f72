import cv2
import numpy as np
import pytest

from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.view import View
from body2vec_desktop.landmarks.clicked import level_under
from body2vec_desktop.landmarks.navel import find_navel
from tests.mannequin import LENS, NAVEL_M, STATURE_M, camera_at, mannequin_body

BODY = mannequin_body(voxel_m=0.015)
VIEWS = [View(camera_at(degrees), Silhouette(i, LENS.width, LENS.height, ())) for i, degrees in enumerate((-20, 0, 20))]
NAVEL, MOLE = np.array([0, -0.111, NAVEL_M]), np.array([0.01, -0.108, NAVEL_M + 0.05])


def found_with(skin, spots, shirt=None):
    def picture_of(frame):
        picture = np.full((LENS.height, LENS.width, 3), skin, np.uint8)
        if shirt:
            picture[round(VIEWS[frame].project(np.array([0, -0.1, 1.3]))[1]) :] = shirt
        for place, radius_px in spots:
            x, y = VIEWS[frame].project(place).round().astype(int)
            cv2.circle(picture, (x, y), radius_px, (0.6 * picture[y, x]).tolist(), -1)
        return cv2.GaussianBlur(picture, (0, 0), 1.5)

    return find_navel(BODY, VIEWS, picture_of, STATURE_M)


@pytest.mark.parametrize("skin", [(235, 195, 175), (80, 50, 35)])
def test_the_navel_is_told_from_a_mole_on_any_skin(skin):
    assert found_with(skin, [(NAVEL, 5), (MOLE, 2)]) == pytest.approx(NAVEL_M, abs=0.004)


def test_nothing_is_found_on_plain_skin_or_on_a_button():
    assert found_with((235, 195, 175), []) is None
    assert found_with((235, 195, 175), [(NAVEL, 5)], shirt=(70, 110, 200)) is None


def test_a_click_gives_the_level_under_it():
    assert level_under(BODY, VIEWS[2], *VIEWS[2].project(NAVEL)) == pytest.approx(NAVEL_M, abs=0.002)
    assert level_under(BODY, VIEWS[2], 20, 900) is None
