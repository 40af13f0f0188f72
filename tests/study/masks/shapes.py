"""Masks made of rectangles, so that their overlaps can be counted on paper."""

import numpy as np
from PIL import Image

from tests.video.clips import HEIGHT, WIDTH, numbered, write_clip


def block(left, top, right, bottom):
    mask = np.zeros((HEIGHT, WIDTH), bool)
    mask[top:bottom, left:right] = True
    return mask


PERSON = block(40, 10, 60, 60) | block(20, 20, 80, 30)
"""A cross of 1,400 pixels in a rectangle of 60 x 50."""


def write_masks(folder, masks):
    """Named by frame, or as given."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, mask in masks.items():
        Image.fromarray(mask * np.uint8(255)).save(folder / (f"{name:05d}.png" if isinstance(name, int) else name))
    return folder


def write_video(folder, name="take.mp4", frames=10):
    return write_clip(folder / name, numbered(frames))
