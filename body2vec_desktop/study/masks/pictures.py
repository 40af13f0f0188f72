"""Where masks go wrong, in flat colours. No camera picture is in them, so they can be published."""

import io
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.report.inks import INK, MUTED

SHARED, EXTRA, MISSED = (213, 220, 227), (230, 97, 1), (0, 90, 200)
"""Orange and blue, which colour-blind readers tell apart."""
_PAPER = (255, 255, 255)
_HEIGHT_PX, _LEAST_WIDTH_PX = 900, 380
_GAP_PX, _LINE_PX, _TYPE_PX = 20, 28, 18


def error_picture(
    reference: np.ndarray, masks: Sequence[tuple[str, np.ndarray]], legend: tuple[str, str, str]
) -> bytes:
    """A PNG with a panel for each captioned mask. `legend` names the shared, extra and missed pixels."""
    left, top, width, height = cv2.boundingRect(np.any([reference, *(mask for _, mask in masks)], 0).view(np.uint8))
    shown = np.s_[top : top + height, left : left + width]
    scale = _HEIGHT_PX / max(width, height)
    size = max(1, round(scale * width)), max(1, round(scale * height))
    column, heading = max(size[0], _LEAST_WIDTH_PX) + _GAP_PX, _GAP_PX + 2 * _LINE_PX + _GAP_PX // 2
    page_size = _GAP_PX + column * len(masks), heading + size[1] + 2 * _GAP_PX + len(legend) * _LINE_PX
    page = Image.new("RGB", page_size, _PAPER)
    pen = ImageDraw.Draw(page)
    font = ImageFont.truetype(RESOURCES / "fonts" / "Inter-Regular.otf", _TYPE_PX)
    rectangle = scale * np.array(cv2.boundingRect(reference[shown].astype(np.uint8)))
    for place, (caption, mask) in enumerate(masks):
        corner = _GAP_PX + place * column, heading
        kinds = 2 * mask[shown] + reference[shown]
        colours = np.array([_PAPER, MISSED, EXTRA, SHARED], np.uint8)[kinds]
        page.paste(Image.fromarray(colours).resize(size, Image.Resampling.BOX), corner)
        start = rectangle[:2] + corner
        pen.rectangle((*(start - 1), *(start + rectangle[2:])), outline=MUTED)
        pen.multiline_text((corner[0], _GAP_PX), caption, INK, font, spacing=_LINE_PX - _TYPE_PX)
    for line, (colour, words) in enumerate(zip((SHARED, EXTRA, MISSED), legend, strict=True)):
        y = heading + size[1] + _GAP_PX + line * _LINE_PX
        pen.rectangle((_GAP_PX, y + 2, _GAP_PX + _TYPE_PX, y + 2 + _TYPE_PX), colour)
        pen.text((_GAP_PX + _LINE_PX, y), words, INK, font)
    return as_png(page)


def as_png(picture: Image.Image) -> bytes:
    content = io.BytesIO()
    picture.save(content, "PNG", compress_level=3)
    return content.getvalue()
