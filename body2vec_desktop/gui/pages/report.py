"""Step 5: the report, and whether the scan is in the library."""

from dataclasses import replace

from PySide6.QtGui import QShowEvent

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.move import FileForm
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.pages.page import Page
from body2vec_desktop.gui.widgets.basics import button, column, label
from body2vec_desktop.gui.widgets.footer import NextStep
from body2vec_desktop.gui.widgets.report_view import ReportView
from body2vec_desktop.records.visit_record import VisitRecord


class ReportPage(Page):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        self._filing, self._review = session.filing, session.review
        self.view, self._standing = ReportView(commands), label(role="muted", wrap=True)
        self._file = button(tr("File in the library…"), self._file_scan)
        self.view.standing.addWidget(self._standing)
        self.view.standing.addWidget(self._file)
        self.setLayout(column(self.view, margin=12))
        self._shown: object = None
        self.view.saved.connect(self._on_saved)
        self.view.failed.connect(commands.failed)
        session.changed.connect(self._refresh)
        session.clinic.changed.connect(self._refresh)

    def next_step(self) -> NextStep:
        if self.view.last_saved and not self._review.unsaved:
            return NextStep("", tr("Finish"), lambda: self.commands.finish(self.session))
        hint = tr("Not saved yet.") if self._review.unsaved and not self._filing.saving else ""
        return NextStep(hint, tr("Save the PDF…"), self.view.save_pdf)

    def release(self) -> None:
        self.view.release()

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        filing = self._filing
        if not self.isVisible():
            return
        in_library = filing.saving or (filing.filed and not self._review.unsaved)
        self._file.setVisible(filing.allowed and not in_library)
        if in_library:
            self._standing.setText(tr("The scan and every correction are kept in the library."))
        elif filing.allowed:
            self._standing.setText(tr("The scan is not in the library as it now is."))
        else:
            self._standing.setText(tr("The sample is never put in the library."))
        sources = filing.saving, self._review.in_force, filing.visit, filing.visits, filing.patient
        if (shown := (*sources, self.session.clinic.settings)) != self._shown:
            self._shown = shown
            if filing.saving:
                self.view.wait()
            else:
                self.view.load(filing.record_maker())
            self.next_step_changed.emit()

    def _on_saved(self, record: VisitRecord) -> None:
        """A PDF does for a scan that has no patient in the library, but not for one that failed to get there."""
        if self._filing.patient is None and record.scan:
            self._review.mark_saved(record.scan)
        self.session.changed.emit()

    def _file_scan(self) -> None:
        if self._filing.patient is None:
            if (patient := FileForm(self, self.session.clinic, self.session.name).ask()) is None:
                return
            self._filing.choose(patient)
            self._review.mark_saved(None)
            self._review.amend_subject(replace(self._review.scan.subject, name=self.session.name))
        self._filing.save()
