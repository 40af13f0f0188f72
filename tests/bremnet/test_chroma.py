import numpy as np

from body2vec_desktop.bremnet.chroma import on_green


def test_the_person_is_kept_and_the_rest_is_green():
    rgb = np.full((1, 2, 3), (200, 150, 120), np.uint8)
    assert on_green(rgb, np.array([[True, False]])).tolist() == [[[200, 150, 120], [0, 255, 0]]]
    assert rgb[0, 1].tolist() == [200, 150, 120]
