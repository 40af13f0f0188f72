import io

import cv2
import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtPdf import QPdfDocument

from body2vec_desktop.core.translation import use_translator
from body2vec_desktop.records.model import Paper
from body2vec_desktop.report.marker_sheet import render_sheet
from tests.simulator.sheet import PX_PER_MM, sheet_picture

PAPER_MM = {Paper.A4: (210, 297), Paper.LETTER: (215.9, 279.4)}


def ink(paper, folder, px_per_mm):
    """The page as a PDF viewer draws it, from 0 for bare paper to 1."""
    path = folder / "sheet.pdf"
    path.write_bytes(render_sheet(paper))
    document = QPdfDocument()
    document.load(str(path))
    assert document.pageCount() == 1
    size_mm = np.array(document.pagePointSize(0).toTuple()) * 25.4 / 72
    assert size_mm == pytest.approx(PAPER_MM[paper], abs=0.01)
    width, height = np.rint(size_mm * px_per_mm).astype(int).tolist()
    image = document.render(0, QSize(width, height)).convertToFormat(QImage.Format.Format_Alpha8)
    return np.array(image.constBits()).reshape(height, -1)[:, :width] / np.float32(255)


@pytest.mark.parametrize("paper", Paper)
def test_markers_and_check_line_print_at_true_size(paper, tmp_path):
    page = ink(paper, tmp_path, 10)
    middle = (np.array(page.shape[::-1]) - 1) / 2
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50))
    quads, markers, _ = detector.detectMarkers(np.uint8(255 * (page[::2, ::2] < 0.5)))
    corners_mm = (2 * np.concatenate(quads)[markers.ravel().argsort()] + 0.5 - middle) / 10
    assert corners_mm.mean(axis=1) == pytest.approx(np.array([(-49, -84), (49, -84), (49, 84), (-49, 84)]), abs=0.15)
    assert np.ptp(corners_mm, axis=1) == pytest.approx(84, abs=0.35)
    between = page[int(middle[1]) - 410 : int(middle[1]) + 410] > 0.5
    assert np.ptp(np.flatnonzero(between[between.sum(axis=1).argmax()])) / 10 == pytest.approx(100, abs=0.3)
    rows, columns = np.nonzero(page > 0.5)
    assert min(rows.min(), columns.min(), len(page) - rows.max(), page.shape[1] - columns.max()) / 10 > 13


def test_the_simulator_films_the_sheet_that_is_printed(tmp_path):
    printed, filmed = ink(Paper.A4, tmp_path, PX_PER_MM) > 0.5, sheet_picture() < 128
    words = slice(120 * PX_PER_MM, 177 * PX_PER_MM)
    printed[words] = filmed[words] = False
    assert np.array_equal(printed, filmed)


def test_the_wording_is_translated_and_stays_text():
    use_translator(lambda text: text if text == "en" else f"#panic() *{text}*")
    try:
        text = PdfReader(io.BytesIO(render_sheet(Paper.A4))).pages[0].extract_text()
    finally:
        use_translator(str)
    assert text.count("#panic() *") == 4
    assert "actual size" in text
