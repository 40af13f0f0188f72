import numpy as np
import pytest

from body2vec_desktop.reconstruction.features import Features, magnification_jumps

FRAMES = np.arange(64)


def room_seen_at(magnifications):
    random = np.random.default_rng(0)
    places, descriptors = random.uniform(-400, 400, (200, 2)), random.normal(size=(200, 128))
    descriptors /= np.linalg.norm(descriptors, axis=1, keepdims=True)
    return [Features((540, 960) + each * places, descriptors) for each in magnifications]


@pytest.mark.parametrize("zoom", [1.3, 1 / 1.3])
@pytest.mark.parametrize("frames_taken", [1, 14])
def test_a_zoom_in_mid_walk_is_noticed_whether_sudden_or_slow(zoom, frames_taken):
    assert magnification_jumps(room_seen_at(np.interp(FRAMES, (25, 25 + frames_taken), (1, zoom))))


def test_a_path_that_wanders_nearer_and_further_is_no_zoom():
    assert not magnification_jumps(room_seen_at(1 + 0.07 * np.sin(FRAMES / 4)))
