"""Any of the outputs as a file."""

from enum import StrEnum
from pathlib import Path

from pathvalidate import sanitize_filename

from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.translation import tr
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report.csv_table import render_csv
from body2vec_desktop.report.fhir import render_fhir
from body2vec_desktop.report.meshes import render_scan_ply, render_stl
from body2vec_desktop.report.note import render_note
from body2vec_desktop.report.pdf import render_pdf


class Format(StrEnum):
    PDF = "pdf"
    CSV = "csv"
    FHIR = "fhir"
    NOTE = "note"
    PLY = "ply"
    STL = "stl"

    @property
    def suffix(self) -> str:
        return {Format.FHIR: ".fhir.json", Format.NOTE: ".txt"}.get(self, f".{self}")


def export(source: Scan | VisitRecord, as_format: Format, file: Path) -> None:
    """An `OSError` leaves any earlier file of that name whole."""
    write_atomically(file, _render(VisitRecord.of(source), as_format))


def suggested_file_name(source: Scan | VisitRecord, as_format: Format) -> str:
    """By ID where there is one, so that a list of files shows no names."""
    record = VisitRecord.of(source)
    who = sanitize_filename(record.patient.id or record.patient.name, "_", max_len=80).strip(". ")
    return "-".join(filter(None, ("body2vec", who, record.visit.day.isoformat()))) + as_format.suffix


def _render(record: VisitRecord, as_format: Format) -> bytes:
    if record.scan and record.scan.cloud and as_format not in (Format.PDF, Format.PLY):
        # The other formats are for a patient's chart, or need a surface.
        raise InvalidValue(tr("A result of the paper's recipe is for research, and is saved only as PDF or PLY."))
    match as_format:
        case Format.PDF:
            return render_pdf(record)
        case Format.CSV:
            return render_csv(record)
        case Format.FHIR:
            return render_fhir(record)
        case Format.NOTE:
            return render_note(record).encode(errors="replace")
    if record.scan is None:
        raise InvalidValue(tr("This visit has no scan, so there is no body to save."))
    return render_scan_ply(record.scan) if as_format is Format.PLY else render_stl(record.scan.body)
