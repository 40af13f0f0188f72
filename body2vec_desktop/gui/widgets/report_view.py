"""A visit's report as it will be filed, its review, and every way of taking it out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QStackedLayout, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs, printing, wording
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.review import ReviewForm
from body2vec_desktop.gui.models import files, folders
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, Segments, button, checkbox, column, label, panel, row
from body2vec_desktop.gui.widgets.pdf_preview import PdfPreview
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report import sentences
from body2vec_desktop.report.export import Format, export, suggested_file_name
from body2vec_desktop.report.note import render_note
from body2vec_desktop.report.pdf import render_pdf
from body2vec_desktop.report.wording import PAPERS


class ReportView(QWidget):
    saved = Signal(object)
    """The `VisitRecord` whose PDF or folder has been written."""
    failed = Signal(str, str)

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._commands, self._lane = commands, Lane(self)
        self._record: VisitRecord | None = None
        self._wanted: Callable[[VisitRecord], object] | None = None
        """What was asked for while the record was on its way."""
        self.last_saved: Path | None = None
        self.preview, self._waiting = PdfPreview(), label(role="muted", wrap=True, centred=True)
        self._pages = QStackedLayout()
        self._pages.addWidget(self._waiting)
        self._pages.addWidget(self.preview)
        self._status, self.standing = label(role="heading", wrap=True), column(spacing=6)
        self._review = button(tr("Mark as reviewed…"), partial(self._with_record, self._mark_reviewed))
        self._withdraw = button(tr("Make it a draft again"), partial(self._with_record, self._mark_draft))
        self._paper = Segments(tr("Paper"), PAPERS)
        self._paper.set_value(commands.clinic.settings.paper)
        self._pictures = checkbox(tr("Pictures of the body"), commands.clinic.settings.body_pictures)
        self._paper.chosen.connect(self._render)
        self._pictures.toggled.connect(self._render)
        self.setLayout(row(self._side(), (self._pages, 1), spacing=12))
        self.wait()

    @property
    def record(self) -> VisitRecord | None:
        """With this page's choice of paper and pictures."""
        if self._record is None:
            return None
        settings = replace(self._record.settings, paper=self._paper.value, body_pictures=self._pictures.isChecked())
        return replace(self._record, settings=settings)

    def wait(self) -> None:
        """What is shown is out of date, and must be neither read nor saved."""
        self._record, self.last_saved = None, None
        self._lane.forget()
        self._done.hide()
        self._say(tr("Preparing the preview…"))

    def load(self, make_record: Callable[[], VisitRecord]) -> None:
        self.wait()
        self._lane.submit(make_record, self._take, self._cannot_show)

    def release(self) -> None:
        self._lane.close()
        self.preview.display(None)

    def save_pdf(self) -> None:
        self._with_record(partial(self._export, Format.PDF))

    def print_pdf(self) -> None:
        self._with_record(lambda record: printing.print_pdf(self, render_pdf(record), record.settings.paper))

    def copy_note(self) -> None:
        self._with_record(self._copy_note)

    def save_folder(self) -> None:
        self._with_record(self._save_folder)

    def _side(self) -> QWidget:
        save, print_it = button(tr("Save the PDF…"), self.save_pdf), button(tr("Print…"), self.print_pdf)
        note, more = button(tr("Copy as note"), self.copy_note), button(tr("Export"), lambda: None)
        menu = QMenu(more)
        formats = {
            Format.CSV: tr("Table (CSV)…"),
            Format.FHIR: tr("FHIR bundle…"),
            Format.PLY: tr("3D body (PLY)…"),
            Format.STL: tr("3D body (STL)…"),
        }
        actions = {
            kind: menu.addAction(name, partial(self._with_record, partial(self._export, kind)))
            for kind, name in formats.items()
        }
        whole = menu.addAction(tr("The whole scan, as a folder…"), self.save_folder)
        self._need_scan = actions[Format.PLY], actions[Format.STL], whole, self._pictures
        more.setMenu(menu)
        self._outcome, self._where = label(role="strong", wrap=True), label(role="small", wrap=True)
        self._show_folder = button(
            tr("Show the folder"), lambda: _open(self.last_saved and self.last_saved.parent), "quiet"
        )
        self._open = button(tr("Open"), lambda: _open(self.last_saved), "quiet")
        done = row(Icon("check", 18), (self._outcome, 1), spacing=4)
        self._done = panel(
            column(done, self._where, row(self._open, self._show_folder, STRETCH), spacing=2, margin=10), "advice"
        )
        side = panel(
            column(
                self._status,
                self.standing,
                self._review,
                self._withdraw,
                4,
                panel(role="rule"),
                4,
                row(self._pictures, STRETCH, self._paper, spacing=0),
                row((save, 1), (print_it, 1)),
                row((note, 1), (more, 1)),
                label(tr("The report holds no photograph and no face."), "small", wrap=True),
                STRETCH,
                self._done,
                margin=18,
            )
        )
        side.setFixedWidth(350)
        return side

    def _with_record(self, action: Callable[[VisitRecord], object]) -> None:
        if record := self.record:
            action(record)
        else:
            self._wanted = action

    def _take(self, record: VisitRecord) -> None:
        self._record, visit = record, record.visit
        self._status.setText(sentences.status(visit))
        self._review.setVisible(visit.review is None and _is_filed(record))
        self._withdraw.setVisible(visit.review is not None)
        for control in self._need_scan:
            control.setEnabled(record.scan is not None)
        self._render()
        wanted, self._wanted = self._wanted, None
        if wanted and self.isVisible():
            self._with_record(wanted)

    def _render(self) -> None:
        if record := self.record:
            self._lane.forget()
            self._lane.submit(partial(render_pdf, record), self._show_preview, self._cannot_show)

    def _show_preview(self, pdf: bytes) -> None:
        self.preview.display(pdf)
        self._pages.setCurrentWidget(self.preview)

    def _cannot_show(self, error: Exception) -> None:
        self._wanted = None
        self._say(tr("The preview could not be made.") + " " + wording.reason(error))

    def _say(self, message: str) -> None:
        self._waiting.setText(message)
        self._pages.setCurrentWidget(self._waiting)

    def _mark_reviewed(self, record: VisitRecord) -> None:
        ReviewForm(self, self._commands.clinic, record.patient, record.visit).ask()

    def _mark_draft(self, record: VisitRecord) -> None:
        self._commands.clinic.change(lambda library: library.mark_draft(record.visit))

    def _copy_note(self, record: VisitRecord) -> None:
        QGuiApplication.clipboard().setText(render_note(record))
        self._tell(tr("The note is ready to paste"), None)

    def _export(self, kind: Format, record: VisitRecord) -> None:
        name = suggested_file_name(record, kind)
        if file := dialogs.ask_where_to_save(self, tr("Save"), "reports", name, Path(name).suffix):

            def write() -> Path:
                export(record, kind, file)
                return file

            self._write(write, record if kind is Format.PDF else None)

    def _save_folder(self, record: VisitRecord) -> None:
        title = tr("Choose where to make the scan's folder")
        if name := QFileDialog.getExistingDirectory(self, title, str(folders.last("reports"))):
            self._write(partial(files.write_folder, record, Path(name)), record)

    def _write(self, write: Callable[[], Path], reported: VisitRecord | None) -> None:
        def written(path: Path) -> None:
            self._tell(tr("Saved"), path)
            if reported:
                self.saved.emit(reported)

        def not_written(error: Exception) -> None:
            advice = tr("The measurements are still here. Save again, to another folder or drive.")
            self.failed.emit(tr("Nothing was saved.") + " " + wording.reason(error), advice)

        self._done.hide()
        self._commands.writing.submit(write, written, not_written, while_alive=self)

    def _tell(self, outcome: str, path: Path | None) -> None:
        self.last_saved = path or self.last_saved
        self._outcome.setText(outcome)
        self._where.setText(path.name if path else "")
        for each in (self._where, self._open, self._show_folder):
            each.setVisible(path is not None)
        self._done.show()


def _is_filed(record: VisitRecord) -> bool:
    return record.visit.revision > 0


def _open(path: Path | None) -> None:
    if path:
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
