"""Visits as CSV: a row for each number, in metric units, under English headings."""

import csv
import io
import re

from body2vec_desktop import __version__
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report.quantities import Quantity, quantities

COLUMNS = (
    "patient_id", "name", "birth_date", "sex", "date", "measure", "site", "method", "value", "unit", "uncertainty",
    "ellipse_cm", "level_cm", "level_source", "caveat", "status", "reviewer", "operator", "clothing",
    "reason_not_to_interpret", "notes", "version",
)  # fmt: skip

# A spreadsheet set for a decimal comma starts a cell after a semicolon, tab or line break, even within quotes.
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def render_csv(*sources: Scan | VisitRecord) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles names."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    for record in map(VisitRecord.of, sources):
        for quantity in quantities(record):
            row = _about(record) | _number(quantity)
            writer.writerow({column: _as_text(cell) if isinstance(cell, str) else cell for column, cell in row.items()})
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(typed: str) -> str:
    return _FORMULA_START.sub("'", typed)


def _about(record: VisitRecord) -> dict[str, object]:
    patient, visit = record.patient, record.visit
    return {
        "patient_id": patient.id,
        "name": patient.name,
        "birth_date": patient.birth_date,
        "sex": patient.sex,
        "date": visit.day,
        "status": "reviewed" if visit.review else "draft",
        "reviewer": visit.review and visit.review.reviewer,
        "operator": visit.operator,
        "clothing": visit.clothing,
        "reason_not_to_interpret": visit.condition,
        "notes": visit.notes,
        "version": __version__,
    }


def _number(quantity: Quantity) -> dict[str, object]:
    row = {
        column: getattr(quantity, column) for column in ("measure", "site", "method", "value", "unit", "uncertainty")
    }
    if girth := quantity.scanned:
        row |= {
            "ellipse_cm": round(girth.ellipse_cm, 1),
            "level_cm": round(girth.height_cm, 1),
            "level_source": girth.level_source,
            "caveat": girth.caveat,
        }
    return row
