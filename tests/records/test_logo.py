import io

import pytest
from PIL import EpsImagePlugin, Image

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.records.logo import read_logo


def test_a_large_logo_becomes_a_small_png(tmp_path):
    Image.new("RGB", (1800, 300)).save(tmp_path / "logo.jpg")
    logo = Image.open(io.BytesIO(read_logo(tmp_path / "logo.jpg")))
    assert (logo.format, logo.size) == ("PNG", (900, 150))


def test_postscript_named_as_a_picture_is_never_run(tmp_path, monkeypatch):
    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", lambda *_, **__: pytest.fail("It was run."))
    Image.new("RGB", (8, 8)).save(tmp_path / "logo.png", "EPS")
    with pytest.raises(InvalidValue, match="PNG or JPEG"):
        read_logo(tmp_path / "logo.png")
