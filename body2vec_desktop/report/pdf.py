"""The report as a PDF, of a bare scan or of a filed visit."""

import json
import re

import msgspec
import typst

from body2vec_desktop import __version__
from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.translation import tr
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report import follow_up_sections, recipe_sections, result_sections, scan_sections, sentences
from body2vec_desktop.report.blocks import Section
from body2vec_desktop.report.drawing import Drawing

_BEYOND_BUNDLED_FONT = re.compile("[^\x00-\u017f\u2013\u2014\u2018\u2019\u201c\u201d\u2026\u2212]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_HEADER_CHARACTERS = 60


def render_pdf(source: Scan | VisitRecord) -> bytes:
    """Paper, units, logo and whether the body is pictured come from the record's settings."""
    record = VisitRecord.of(source)
    return typeset("report.typ", _document(record))


def typeset(template: str, document: dict[str, object]) -> bytes:
    #: The report's language, as a two-letter ISO 639 code.
    document = document | {"language": tr("en")}
    content = json.dumps(_printable(msgspec.to_builtins(document)), ensure_ascii=False)
    # Reading the system's fonts takes longer than the rest of the report.
    fonts = typst.Fonts(bool(_BEYOND_BUNDLED_FONT.search(content)), False, [RESOURCES / "fonts"])
    return typst.compile(RESOURCES / "report" / template, font_paths=fonts, sys_inputs={"report": content})


def _document(record: VisitRecord) -> dict[str, object]:
    patient, visit, settings = record.patient, record.visit, record.settings
    for_research = bool(record.scan and record.scan.cloud)
    status = tr("Not for a patient's care") if for_research else sentences.status(visit)
    return {
        "paper": settings.paper,
        "title": tr("Research report") if for_research else tr("Body girth report"),
        "clinic": _one_line(settings.clinic_name, 2 * _HEADER_CHARACTERS),
        "logo": settings.logo_png and _logo(settings.logo_png),
        "identity": [_one_line(part, _HEADER_CHARACTERS) for part in sentences.identity(patient)],
        "day": visit.day,
        "status": _one_line(status, 2 * _HEADER_CHARACTERS),
        "draft": visit.review is None,
        "footer": tr("body2vec {version} · Not a certified medical device", version=__version__),
        "sections": [section for section in _sections(record) if section],
    }


def _sections(record: VisitRecord) -> list[Section | None]:
    scan, units, pictures = record.scan, record.settings.units, record.settings.body_pictures
    if scan and scan.cloud:
        return recipe_sections.sections(record, scan, scan.cloud)
    sections = [
        result_sections.overview(record),
        result_sections.scan_girths(record),
        result_sections.tape_girths(record),
        result_sections.indices(record),
        result_sections.categories(record),
        result_sections.notes(record),
        follow_up_sections.changes(record),
        follow_up_sections.trend_charts(record),
    ]
    if scan and pictures:
        sections += [
            follow_up_sections.overlay(record),
            scan_sections.views(scan, units),
            scan_sections.slices(scan, units),
        ]
    if scan:
        sections += [
            scan_sections.quality(scan),
            scan_sections.corrections(scan, units),
            scan_sections.method(scan, units),
        ]
    return sections


def _logo(png: bytes) -> str:
    page = Drawing(48, 15)
    page.png(png, 0, 0, page.width, page.height)
    return page.svg()


def _one_line(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def _printable(value: object) -> object:
    if isinstance(value, str):
        return _UNPRINTABLE.sub("", value)
    if isinstance(value, dict):
        return {key: _printable(item) for key, item in value.items()}
    return [_printable(item) for item in value] if isinstance(value, list | tuple) else value
