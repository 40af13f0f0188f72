"""A clinic room as textured rectangles, with its light and shadows painted in."""

from dataclasses import dataclass

import cv2
import numpy as np

from . import surfaces
from .surfaces import PX_PER_M, painted, px
from .tape import UP

_HEIGHT_M = 2.7
_WALL_COLOURS = ((222, 220, 210), (204, 216, 220), (210, 218, 204), (224, 208, 188), (226, 226, 226))


@dataclass(frozen=True)
class Panel:
    corner: np.ndarray  # of the picture's top left
    across: np.ndarray
    down: np.ndarray
    picture: np.ndarray


@dataclass(frozen=True)
class Room:
    floor: Panel
    panels: list[Panel]
    poster: Panel | None
    poster_wall: Panel


def box(rng, foot, across, out, height, colour, front=None):
    """A box with its back left foot at `foot`. Its front is at the far end of `out`."""
    top, down = foot + height * UP, -height * UP
    width, depth = np.linalg.norm(across), np.linalg.norm(out)
    side = painted(rng, depth, height, colour, 0.01)
    return [
        Panel(top + out, across, down, 0.92 * (painted(rng, width, height, colour, 0.01) if front is None else front)),
        Panel(top, across, down, painted(rng, width, height, colour) * 0.85),
        Panel(top, out, down, side * 0.76),
        Panel(top + across, out, down, side * 0.82),
        Panel(top, across, out, painted(rng, width, depth, colour, 0.01) * 1.04),
    ]


def chair(rng, foot, across, out, back_height=0.85):
    """A chair whose back starts at `foot`; `across` and `out` are unit vectors."""
    colour = rng.uniform(50, 130, 3)
    panels = box(rng, foot + 0.42 * UP, 0.42 * across, 0.42 * out, 0.05, colour)
    panels += box(rng, foot + (back_height - 0.22) * UP, 0.42 * across, 0.035 * out, 0.22, colour)
    for x in (0, 0.395):
        for y, height in ((0.005, back_height - 0.22), (0.39, 0.42)):
            panels += box(rng, foot + x * across + y * out, 0.025 * across, 0.025 * out, height, (110, 112, 116))
    return panels


def held_object(take, hand):
    """The cane or the chair under a hand."""
    rng = np.random.default_rng([take.seed, 6])
    x, y, _ = np.eye(3)
    foot = hand * [1, 1, 0]
    if take.setting.extra == "chair":
        return chair(rng, foot - 0.21 * y, y, x, hand[2])
    shaft = box(rng, foot, 0.022 * x, 0.022 * y, hand[2], (74, 50, 36))
    return shaft + box(rng, hand - 0.06 * y, 0.026 * x, 0.13 * y, 0.026, (40, 36, 34))


def build_room(take, soles, poster=None):
    """A room round the walk. `soles` are the points that shade the floor; `poster` is a picture to hang."""
    rng = np.random.default_rng([take.seed, 7])
    setting = take.setting
    half = 1.08 * take.walk.distance_m + rng.uniform(0.75, 1.3, 2)
    yaw = rng.uniform(0, 2 * np.pi)
    x, y = np.array([[np.cos(yaw), np.sin(yaw), 0], [-np.sin(yaw), np.cos(yaw), 0]])
    corners = [i * half[0] * x + j * half[1] * y for i, j in ((-1, 1), (1, 1), (1, -1), (-1, -1))]
    across, down = corners[1] - corners[0], corners[3] - corners[0]
    floor = Panel(corners[0], across, down, surfaces.flooring(rng, setting.floor, *(2 * half)))
    panels = [Panel(corners[0] + _HEIGHT_M * UP, across, down, _ceiling(rng, 2 * half))]
    colour = np.array(_WALL_COLOURS[-1 if setting.room == "bare" else rng.integers(len(_WALL_COLOURS))])
    standing, hung = [], []
    for i, corner in enumerate(corners):
        span = corners[(i + 1) % 4] - corner
        wall = Panel(corner + _HEIGHT_M * UP, span, -_HEIGHT_M * UP, painted(rng, np.linalg.norm(span), 2.7, colour))
        wall.picture[-px(0.09) :] *= 0.55
        fixtures = {0: [(surfaces.door(rng), 0.0)], 1: [] if poster is None else [(poster, 0.15)]}.get(i, [])
        if i == 2 and setting.room != "bare":
            fixtures = [(surfaces.window(rng), 0.95)]
        fullness = {"furnished": 0.95, "sparse": 0.4, "bare": 0.06}[setting.room]
        furniture, fixed = _furnish(rng, wall, fixtures, fullness)
        standing += furniture
        hung.append(fixed)
        _light(rng, wall.picture, rng.uniform(0.88, 1.0))
        panels.append(wall)
    _light(rng, floor.picture, 1.0)
    bases = [np.array([p.corner, p.corner + p.across + p.down]) for p in standing if p.down[2] == 0]
    _shade_floor(floor, bases, soles)
    return Room(floor, standing + panels, hung[1], panels[2])


def _ceiling(rng, size):
    picture = painted(rng, *(size / 3), (222, 222, 220))
    picture[::60] = picture[:, ::60] = 190
    for y in range(121, picture.shape[0] - 60, 240):
        for x in range(121, picture.shape[1] - 60, 240):
            picture[y : y + 59, x : x + 59] = 255
    return picture


def _hang(wall, picture, left_m, bottom_m):
    top, left = wall.picture.shape[0] - round(bottom_m * PX_PER_M) - picture.shape[0], px(left_m)
    wall.picture[top : top + picture.shape[0], left : left + picture.shape[1]] = picture
    right, down = wall.across / wall.picture.shape[1], wall.down / wall.picture.shape[0]
    return Panel(wall.corner + left * right + top * down, picture.shape[1] * right, picture.shape[0] * down, picture)


def _furnish(rng, wall, fixtures, fullness):
    """Hangs things along a wall. Returns the furniture that stands against it, and its fixture as hung."""
    length = np.linalg.norm(wall.across)
    along = wall.across / length
    out, panels, fixed, left = np.cross(along, UP), [], None, rng.uniform(0.65, 1.0)
    while left < length - 1.35:
        if fixtures and left > length / 2 - 1.4:
            picture, bottom = fixtures.pop()
            fixed = _hang(wall, picture, left, bottom)
            left += picture.shape[1] / PX_PER_M + 0.15
            continue
        width, foot = rng.uniform(0.6, 1.1), wall.corner * [1, 1, 0] + left * along + 0.02 * out
        _hang(wall, surfaces.socket(), left + width, rng.choice([0.3, 1.1]))
        kind = rng.choice(["drawers", "shelf", "chair"], p=[0.5, 0.25, 0.25]) if rng.random() < fullness else None
        if kind == "drawers":
            height, colour = rng.uniform(0.7, 1.1), rng.uniform(150, 220) + rng.uniform(-14, 14, 3)
            front = surfaces.drawers(rng, width, height, colour)
            panels += box(rng, foot, width * along, 0.45 * out, height, colour, front)
            for offset in (0.1, 0.55):
                place = foot + offset * width * along + 0.1 * out + height * UP
                panels += box(rng, place, 0.16 * along, 0.14 * out, rng.uniform(0.06, 0.22), rng.uniform(90, 230, 3))
        elif kind == "shelf":
            height = 0.05 + 0.347 * rng.integers(3, 6)
            front = surfaces.bookshelf(rng, width, height)
            panels += box(rng, foot, width * along, 0.3 * out, height, (170, 136, 100), front)
        elif kind == "chair":
            panels += chair(rng, foot, along, out)
        if kind != "shelf" and rng.random() < fullness:
            picture = surfaces.notice(rng, rng.uniform(0.35, 0.58), rng.uniform(0.4, 0.7))
            _hang(wall, picture, left + 0.05, rng.uniform(1.2, 1.5))
        left += width + rng.uniform(0.15, 0.35)
    return panels, fixed


def _light(rng, picture, level):
    """Uneven light that falls off into the corners."""
    rows, columns = (1 - 0.13 * np.exp(-np.minimum(np.arange(n), np.arange(n)[::-1]) / 70) for n in picture.shape[:2])
    uneven = 1 + 0.025 * surfaces.mottle(rng, picture.shape, 450)
    picture *= (level * np.outer(rows, columns)).astype(np.float32)[..., None] * uneven


def _shade_floor(floor, furniture_diagonals, soles):
    shrink = 3
    shape = np.array(floor.picture.shape[:2]) // shrink
    to_pixels = np.array([axis / (axis @ axis) for axis in (floor.across, floor.down)]).T * shape[::-1]
    soft, contact = np.zeros((2, *shape), np.float32)
    for diagonal in furniture_diagonals:
        cv2.rectangle(soft, *((diagonal - floor.corner) @ to_pixels).astype(int).tolist(), 1, -1)
    for point in soles:
        centre = ((point - floor.corner) @ to_pixels).astype(int).tolist()
        cv2.circle(soft, centre, 9, 0.9, -1)
        cv2.circle(contact, centre, 1, 1, -1)
    shadow = (1 - 0.3 * cv2.GaussianBlur(soft, (0, 0), 11)) * (1 - 0.4 * cv2.GaussianBlur(contact, (0, 0), 1.4))
    floor.picture[:] *= cv2.resize(shadow, floor.picture.shape[1::-1])[..., None]
