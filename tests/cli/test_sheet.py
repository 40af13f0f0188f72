import pytest
from pypdf import PdfReader

from body2vec_desktop.cli.main import main


@pytest.mark.parametrize(("options", "height_pt"), [([], 841.89), (["--paper", "letter"], 792)])
def test_the_sheet_is_saved_on_the_chosen_paper(tmp_path, options, height_pt):
    out = tmp_path / "new folder" / "sheet.pdf"
    assert main(["sheet", "--out", str(out), *options]) == 0
    assert PdfReader(out).pages[0].mediabox.height == pytest.approx(height_pt, abs=0.01)


@pytest.mark.parametrize("out", ["take.mp4", "take.mp4/sheet.pdf", "folder.pdf"])
def test_a_wrong_place_is_named_and_nothing_is_lost(tmp_path, capsys, out):
    (tmp_path / "take.mp4").write_text("video")
    (tmp_path / "folder.pdf").mkdir()
    assert main(["sheet", "--out", str(tmp_path / out)]) == 2
    assert "--out" in capsys.readouterr().err
    assert (tmp_path / "take.mp4").read_text() == "video"
