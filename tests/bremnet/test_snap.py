import cv2
import numpy as np
import pytest

from body2vec_desktop.bremnet.snap import evenly_spaced, snap_rim, snap_ring, without_foot_shadows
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


def foot_in_its_shadow(colour, floor):
    """A person 1,000 px tall whose sole is at y = 1020, and a ring that takes in the 8 px of shadow below it."""
    picture = np.full((1100, 200, 3), floor, np.float32)
    picture[1000:1028, 20:180] *= 0.55
    picture[20:1020, 20:180] = colour
    ring = evenly_spaced(np.array([(19.5, 19.5), (179.5, 19.5), (179.5, 1027.5), (19.5, 1027.5)]))
    return cv2.GaussianBlur(picture, (0, 0), 2).astype(np.uint8), np.c_[ring, np.ones(len(ring))]


@pytest.mark.parametrize("skin", [(225, 180, 155), (95, 62, 45)])
@pytest.mark.parametrize("floor", [(175, 175, 185), (140, 170, 190)])
def test_a_foots_shadow_is_left_out_of_its_outline(skin, floor):
    picture, ring = foot_in_its_shadow(skin, floor)
    (moved,) = without_foot_shadows(picture, (ring,))
    sole = (ring[:, 1] > 1027) & (np.abs(ring[:, 0] - 100) < 50)
    assert moved[sole, 1] == pytest.approx(1019.5, abs=2)
    assert moved[ring[:, 1] < 880] == pytest.approx(ring[ring[:, 1] < 880])


def test_a_grey_sock_on_a_grey_floor_keeps_its_outline():
    picture, ring = foot_in_its_shadow((60, 60, 60), (180, 180, 180))
    assert without_foot_shadows(picture, (ring,))[0] == pytest.approx(ring, abs=0.05)


def test_a_rim_that_is_doubted_inward_finds_a_far_edge_there_and_not_the_bolder_one_outside():
    vest_arm_and_room = np.repeat(np.array([[120, 120, 125], [170, 135, 110], [250, 250, 250]], np.uint8), 40, axis=0)
    picture = cv2.GaussianBlur(np.tile(vest_arm_and_room, (100, 1, 1)), None, 1)
    points = np.c_[np.full(20, 60.0), np.arange(20, 80, 3)]

    def found_at(doubt_px):
        return snap_rim(picture, points, np.tile((1, 0), (20, 1)), np.tile(doubt_px, (20, 1)))[:, 0]

    assert found_at((12, 5)) == pytest.approx(39.5, abs=0.3)
    assert found_at((12, 12)) == pytest.approx(79.5, abs=0.3)
    assert found_at((5, 5)) == pytest.approx(60, abs=3.5)
