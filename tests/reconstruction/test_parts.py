import numpy as np

from body2vec_desktop.core.body import Part
from body2vec_desktop.reconstruction.carving import carve
from body2vec_desktop.reconstruction.parts import label_parts
from body2vec_desktop.reconstruction.stance import find_stance
from tests.mannequin import STATURE_M
from tests.takes import mannequin_take


def test_a_leg_that_is_cut_nearly_through_is_still_a_leg():
    take = mannequin_take()
    carving = carve(find_stance(take.walk, take.silhouettes, STATURE_M).views, STATURE_M, 0.01)
    cut = np.ix_(carving.axis(0) < 0, np.isfinite(carving.axis(1)), np.abs(carving.axis(2) - 0.66) < 0.03)
    carving.field[cut] = np.maximum(carving.field[cut], -0.005)
    vertices = carving.surface()[0]
    x, _, z = vertices.T
    labels = label_parts(carving, vertices, STATURE_M).labels
    assert set(labels[(z < 0.6) & (x < 0)]) == {Part.RIGHT_LEG}
    assert set(labels[(z < 0.6) & (x > 0)]) == {Part.LEFT_LEG}
