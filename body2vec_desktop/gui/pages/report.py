"""Step 5: the report as it will be filed, and saving it."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QStackedLayout

from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models import files
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.pages.page import Page
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, button, column, label, panel, row
from body2vec_desktop.gui.widgets.footer import NextStep
from body2vec_desktop.gui.widgets.pdf_preview import PdfPreview


class ReportPage(Page):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        self.preview, self._waiting = PdfPreview(), label(role="muted", wrap=True, centred=True)
        self._pages = QStackedLayout()
        self._pages.addWidget(self._waiting)
        self._pages.addWidget(self.preview)
        self._lane = Lane(self)
        self._previewed: Scan | None = None

        self._file_name, self._where = label(role="strong", wrap=True), label(role="small", wrap=True)
        self._open = button(tr("Open"), lambda: _open(commands.last_saved))
        show = button(tr("Show the folder"), lambda: _open(commands.last_saved and commands.last_saved.parent))
        done = row(Icon("check", 20), label(tr("Saved"), "heading"), STRETCH, spacing=4)
        self.saved = panel(
            column(done, self._file_name, self._where, 6, row(self._open, show, STRETCH), spacing=4, margin=14),
            "advice",
        )
        self.save_pdf = button(tr("Save the PDF…"), commands.save_pdf)
        self.save_folder = button(tr("Save the whole scan…"), commands.save_folder)
        whole = tr("A folder with the report, the numbers, the 3D body and a file that reopens this scan here.")
        side = panel(
            column(
                label(tr("The report"), "heading"),
                label(tr("A PDF for the patient's record. It holds no photograph and no face."), "muted", wrap=True),
                self.save_pdf,
                6,
                panel(role="rule"),
                6,
                label(tr("The whole scan"), "heading"),
                label(whole, "muted", wrap=True),
                self.save_folder,
                STRETCH,
                self.saved,
                margin=18,
            )
        )
        side.setFixedWidth(310)
        self.setLayout(row(side, (self._pages, 1), spacing=12, margin=12))
        session.changed.connect(self._refresh)
        session.review.changed.connect(self._refresh)

    def next_step(self) -> NextStep:
        if self.commands.saving:
            return NextStep(tr("Saving…"), tr("Save the PDF…"))
        if self._is_saved:
            return NextStep("", tr("Start a new scan"), self.commands.start_afresh)
        hint = tr("Not saved yet.") if self.session.review.unsaved else ""
        return NextStep(hint, tr("Save the PDF…"), self.commands.save_pdf)

    def release(self) -> None:
        self._lane.forget()
        self._lane.close()
        self.preview.display(None)

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    @property
    def _is_saved(self) -> bool:
        return self.commands.last_saved is not None and not self.session.review.unsaved

    def _refresh(self) -> None:
        review = self.session.review
        if not (self.isVisible() and review.has_scan):
            return
        self.saved.setVisible(self._is_saved)
        self.save_pdf.setVisible(self._is_saved)
        if where := self.commands.last_saved:
            self._file_name.setText(where.name)
            self._where.setText(tr("in {folder}", folder=where.parent.name or where.parent))
        if review.scan is not self._previewed:
            scan = self._previewed = review.scan
            self._say(tr("Preparing the preview…"))
            self._lane.forget()
            self._lane.submit(
                lambda: files.report_of(scan),
                self._show_preview,
                lambda error: self._say(tr("The preview could not be made ({reason}).", reason=repr(error))),
            )
            self.next_step_changed.emit()

    def _say(self, message: str) -> None:
        self._waiting.setText(message)
        self._pages.setCurrentWidget(self._waiting)

    def _show_preview(self, pdf: bytes) -> None:
        self.preview.display(pdf)
        self._pages.setCurrentWidget(self.preview)


def _open(path: Path | None) -> None:
    if path:
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
