"""The marker sheet for the floor, as a PDF."""

import json

import numpy as np
import typst

from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.core.sheet_layout import CELL_MM, CENTRES_MM, CHECK_LINE_MM, MARKER_MM, white_cells
from body2vec_desktop.core.translation import tr
from body2vec_desktop.records.model import Paper


def render_sheet(paper: Paper) -> bytes:
    markers = [
        {"centre": centre.tolist(), "black": np.argwhere(~white_cells(marker)).tolist()}
        for marker, centre in enumerate(CENTRES_MM)
    ]
    sheet = {
        "language": tr("en"),
        "paper": paper,
        "title": tr("body2vec marker sheet"),
        "sentences": [
            tr("Print at actual size (100%), not “fit to page”, and check the line below with a ruler."),
            tr("Tape the sheet flat to the floor, face up, about 50 cm (20 in) in front of the patient's feet."),
        ],
        "line_label": tr("Exactly 10 cm"),
        "line_mm": CHECK_LINE_MM,
        "cell_mm": CELL_MM,
        "marker_mm": MARKER_MM,
        "markers": markers,
    }
    content = json.dumps(sheet, ensure_ascii=False)
    return typst.compile(
        RESOURCES / "report" / "sheet.typ", font_paths=[RESOURCES / "fonts"], sys_inputs={"sheet": content}
    )
