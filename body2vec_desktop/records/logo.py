"""The clinic's logo, as a small PNG that is sure to print."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr

_LARGEST_PX = (900, 300)
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
"""Not EPS, which is a program that Pillow would hand to Ghostscript."""


def read_logo(path: Path) -> bytes:
    try:
        with Image.open(path, formats=_FORMATS) as opened:
            logo = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InvalidValue(tr("This file cannot be read as a picture. Choose a PNG or JPEG logo.")) from error
    logo.thumbnail(_LARGEST_PX)
    png = io.BytesIO()
    logo.save(png, "PNG")
    return png.getvalue()
