import cv2
import numpy as np
import pytest

from body2vec_desktop.bremnet.snap import snap_ring
from body2vec_desktop.core.silhouette import Silhouette

CENTRE, RADIUS = np.array([150.3, 149.6]), 90.4


def disc(inside, outside):
    distance = np.linalg.norm(np.moveaxis(np.indices((300, 300))[::-1], 0, -1) - CENTRE, axis=-1)
    cover = cv2.GaussianBlur(np.clip(RADIUS - distance + 0.5, 0, 1), (0, 0), 1.2)[..., None]
    noise = np.random.default_rng(0).normal(0, 1.5, (300, 300, 3))
    return np.round(cover * inside + (1 - cover) * outside + noise).astype(np.uint8)


def circle(radius):
    turn = np.linspace(0, 2 * np.pi, 90, endpoint=False)
    return CENTRE + radius * np.c_[np.cos(turn), np.sin(turn)]


@pytest.mark.parametrize("start", [-4, 4])
@pytest.mark.parametrize("colours", [((80, 50, 35), (220, 220, 210)), ((225, 190, 170), (205, 190, 185))])
def test_an_outline_lands_on_the_edge_without_bias(start, colours):
    ring = snap_ring(disc(*colours), circle(RADIUS + start), doubt_px=3.5)
    misses = np.linalg.norm(ring[:, :2] - CENTRE, axis=1) - RADIUS
    assert abs(misses.mean()) < 0.08
    assert misses.std() < 0.3
    assert ring[:, 2].min() > 0.6


def test_an_outline_with_no_edge_under_it_is_not_trusted():
    assert np.median(snap_ring(disc((200,) * 3, (200,) * 3), circle(RADIUS), 3.5)[:, 2]) < 0.1


def test_a_mask_has_its_outlines_area():
    ring = np.c_[circle(RADIUS), np.ones(90)]
    assert np.sqrt(Silhouette(0, 300, 300, (ring,)).mask().sum() / np.pi) == pytest.approx(RADIUS, abs=0.15)
