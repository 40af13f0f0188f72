"""Pictures for a room's surfaces, drawn from a random generator. RGB, 0 to 255."""

import cv2
import numpy as np

PX_PER_M = 300
_WORDS = ("clinic", "health", "daily", "walk", "fruit", "water", "sleep", "heart")
_WORDS += ("check", "visit", "hands", "wash", "blood", "pressure", "care")


def px(metres):
    return max(2, round(metres * PX_PER_M))


def mottle(rng, shape, grain_px):
    """Smooth noise with about unit spread; `grain_px` is one size, or one for rows and one for columns."""
    coarse = rng.standard_normal((np.array(shape[:2]) / grain_px + 2).astype(int), dtype=np.float32)
    return cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC)[..., None]


def painted(rng, width_m, height_m, colour, roughness=0.004):
    shape = (px(height_m), px(width_m))
    return (1 + roughness * (mottle(rng, shape, 3) + mottle(rng, shape, 60))) * np.array(colour, np.float32)


def wood(rng, width_m, height_m, colour):
    shape = (px(height_m), px(width_m))
    grain = 0.03 * mottle(rng, shape, np.array([60, 2])) + 0.03 * mottle(rng, shape, np.array([130, 11]))
    return (1 + grain) * np.array(colour, np.float32)


def flooring(rng, kind, width_m, depth_m):
    grey = rng.uniform(150, 200) + rng.uniform(-7, 7, 3)
    if kind == "plain":
        picture = painted(rng, width_m, depth_m, grey + 10, 0.004)
        for x, y in rng.uniform(0, 1, (60, 2)) * picture.shape[1::-1]:  # scuffs
            end = np.array([x, y]) + rng.normal(0, 8, 2)
            cv2.line(picture, (int(x), int(y)), end.astype(int).tolist(), (grey * rng.uniform(0.85, 1)).tolist(), 2)
        return picture
    if kind == "speckled":
        return painted(rng, width_m, depth_m, grey, 0.02) * (1 + 0.04 * mottle(rng, (px(depth_m), px(width_m)), 5))
    if kind == "planks":
        picture, across, along = wood(rng, width_m, depth_m, np.array([186, 160, 128]) * rng.uniform(0.8, 1.1)), 48, 380
    else:
        picture = painted(rng, width_m, depth_m, grey, 0.02)
        across = along = px(rng.uniform(0.3, 0.6))
    for x in range(0, picture.shape[1], across):
        for y in range(-int(rng.integers(along)) if kind == "planks" else 0, picture.shape[0], along):
            piece = picture[max(y, 0) : y + along, x : x + across]
            piece *= rng.uniform(0.93, 1.05)
            piece[:1] *= 0.72
            piece[:, :1] *= 0.72
    return picture


def notice(rng, width_m, height_m):
    """A framed leaflet, chart or abstract print."""
    width, height = px(width_m), px(height_m)
    picture = np.full((height, width, 3), 240, np.uint8)
    inks = rng.integers(40, 210, (4, 3)).tolist()
    kind = rng.integers(3)
    if kind == 0:
        for _ in range(22):
            centre = (rng.random(2) * [width, height]).astype(int).tolist()
            cv2.circle(picture, centre, int(rng.integers(6, width // 4)), inks[rng.integers(4)], -1, cv2.LINE_AA)
    else:
        picture[:34] = inks[0]
        cv2.putText(picture, str(rng.choice(_WORDS)).upper(), (12, 27), 0, 0.6, (250, 250, 250), 1, cv2.LINE_AA)
        for y in range(52, height if kind == 1 else height // 2, 15):
            cv2.putText(picture, " ".join(rng.choice(_WORDS, 7)), (10, y), 0, 0.38, (60, 60, 66), 1, cv2.LINE_AA)
        for x in range(14, width - 24 if kind == 2 else 0, 20):
            picture[int(height * rng.uniform(0.55, 0.88)) : -12, x : x + 13] = inks[rng.integers(4)]
    cv2.rectangle(picture, (0, 0), (width - 1, height - 1), (70, 64, 60), 7)
    return picture.astype(np.float32)


def drawers(rng, width_m, height_m, colour):
    picture = painted(rng, width_m, height_m, colour, 0.008)
    rows, columns = int(rng.integers(2, 5)), 1 + (width_m > 0.7)
    height, width = (picture.shape[0] - 20) // rows, picture.shape[1] // columns
    for y in range(0, rows * height, height):
        for x in range(0, columns * width, width):
            cv2.rectangle(picture, (x + 3, y + 3), (x + width - 3, y + height - 2), (0.55 * np.array(colour)).tolist())
            picture[y + 16 : y + 21, x + width // 2 - 20 : x + width // 2 + 20] = 80
            left = x + int(rng.integers(10, width // 2))
            picture[y + 32 : y + 44, left : left + int(rng.integers(15, 35))] = rng.uniform(140, 250, 3)
    picture[-18:] *= 0.35
    return picture


def bookshelf(rng, width_m, height_m):
    picture = wood(rng, width_m, height_m, (170, 136, 100))
    for y in range(8, picture.shape[0] - 100, 104):
        picture[y : y + 96, 7:-7] *= 0.35
        x = 9
        while (right := x + int(rng.integers(7, 20))) < picture.shape[1] - 9:
            if rng.random() < 0.85:
                top = y + int(rng.integers(8, 36))
                picture[top : y + 96, x : right - 1] = rng.uniform(60, 170) + rng.uniform(-45, 45, 3)
                picture[top + 10 : top + 22, x + 2 : right - 3] = 220
            x = right
    return picture


def door(rng):
    picture = cv2.convertScaleAbs(wood(rng, 0.95, 2.08, np.array([176, 136, 96]) * rng.uniform(0.75, 1.15)))
    cv2.rectangle(picture, (0, 0), (picture.shape[1], picture.shape[0] + 20), (222, 222, 218), 26)
    picture[312:320, 30:72] = picture[298:345, 28:38] = 90
    picture[130:160, 105:180] = 235
    cv2.putText(picture, str(rng.integers(100, 400)), (118, 153), 0, 0.7, (40, 40, 40), 2)
    return picture


def window(rng):
    picture = painted(rng, 1.2, 1.15, (222, 234, 246), 0.025)
    for y in range(0, int(picture.shape[0] * rng.uniform(0.3, 0.8)), 12):
        picture[y : y + 8] = (208, 206, 198)
    picture[:, 175:185] = 180
    return cv2.rectangle(picture, (0, 0), picture.shape[1::-1], (180, 180, 180), 18)


def socket():
    picture = np.full((26, 44, 3), 240, np.float32)
    picture[10:15, [9, 10, 15, 16, 28, 29, 34, 35]] = 50
    return cv2.rectangle(picture, (0, 0), (43, 25), (150, 150, 150))
