import cv2
import numpy as np

from body2vec_desktop.bremnet.chroma import on_green
from body2vec_desktop.reconstruction.features import Features
from body2vec_desktop.reconstruction.paper_features import features_on_green, match_in_sequence


def test_a_faint_mole_is_found_where_it_lies_in_the_whole_frame():
    rows, columns = np.mgrid[:400, :300]
    skin = 150 - 12 * np.exp(-((columns - 171) ** 2 + (rows - 243) ** 2) / 32)
    mask = np.zeros(skin.shape, np.uint8)
    mask[100:350, 90:250] = 1
    picture = on_green(np.dstack([skin.round().astype(np.uint8)] * 3), mask)
    found = features_on_green(picture, cv2.boundingRect(mask))
    assert np.linalg.norm(found.pixels - (171, 243), axis=1).min() < 0.2


def test_dense_frames_are_also_matched_in_strides_and_no_pair_twice():
    marks = np.sqrt(np.random.default_rng(0).dirichlet(np.full(128, 0.2), 400)).astype(np.float32)
    # Each frame sees 24 marks, and the next loses one of them.
    features = [Features(np.zeros((24, 2)), marks[start : start + 24]) for start in range(280)]
    pairs = {}
    for first, second, matches in match_in_sequence(features):
        assert (first, second) not in pairs
        pairs[first, second] = matches
    assert {second - 100 for first, second in pairs if first == 100} == {1, 2, 3, 4, 5, 6, 8}
    assert [[row + 8, row] for row in range(16)] == [pair for pair in pairs[100, 108].tolist() if pair[0] >= 8]
