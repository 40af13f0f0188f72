"""A patient's visits, what the chosen one means, and what can be done with it."""

from collections.abc import Callable

from PySide6.QtWidgets import QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from body2vec_desktop.core.sites import WAIST_SITES, Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs, wording
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.move import MoveForm
from body2vec_desktop.gui.forms.visit import VisitForm
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.patients.report_dialog import ReportDialog
from body2vec_desktop.gui.patients.sections import Sections
from body2vec_desktop.gui.viewer.names import SHORT_NAMES
from body2vec_desktop.gui.widgets.basics import STRETCH, button, column, label, panel, row
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.report import follow_up_sections, result_sections
from body2vec_desktop.report.blocks import Paragraph, Section
from body2vec_desktop.report.result_sections import NONE
from body2vec_desktop.report.wording import METHODS

_SECTIONS = (
    result_sections.overview,
    follow_up_sections.changes,
    result_sections.categories,
    result_sections.indices,
    result_sections.tape_girths,
    result_sections.notes,
)


class Visits(QWidget):
    _patient: Patient

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._commands, self._clinic, self._lane = commands, commands.clinic, Lane(self)
        self._visits: list[Visit] = []
        self.wanted_key: str | None = None
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAccessibleName(tr("Visits"))
        self.table.setHeaderLabels([tr("Date"), tr("Method"), tr("Waist"), tr("Hip"), tr("Weight"), tr("Status")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._title = label(role="heading")
        self._open = button(tr("Open the scan"), lambda: commands.open_visit(self._visit))
        self._add_scan = button(tr("Add its scan…"), lambda: commands.choose_files(self._patient, self._visit))
        report, edit = button(tr("Report…"), self._report), button(tr("Edit…"), self._edit)
        more = button(tr("More"), lambda: None)
        menu = QMenu(more)
        menu.addAction(tr("Move to another patient…"), lambda: MoveForm(self, self._clinic, self._visit).ask())
        menu.addSeparator()
        self._delete_video = menu.addAction(tr("Delete the copy of the video…"), self._forget_video)
        self._delete_scan = menu.addAction(tr("Delete the scan…"), self._remove_scan)
        menu.addAction(tr("Delete the visit…"), self._remove_visit)
        more.setMenu(menu)
        self.meaning = Sections()
        actions = row(self._title, STRETCH, self._open, self._add_scan, report, edit, more)
        self._chosen = panel(column(actions, (self.meaning, 1), margin=14))
        self._listed, self._none = panel(column(self.table, margin=6)), label(role="muted", centred=True)
        self._none.setText(tr("No visits yet."))
        self.setLayout(column(self._listed, (self._chosen, 1), (self._none, 1), spacing=10))
        self.table.currentItemChanged.connect(self._show_chosen)
        self.table.itemActivated.connect(lambda: self._open.click() if self._visit.scan else self._edit())

    def display(self, patient: Patient, visits: list[Visit]) -> None:
        self._patient, self._visits = patient, visits[::-1]
        self.table.blockSignals(True)
        self.table.clear()
        self.table.addTopLevelItems([QTreeWidgetItem(self._cells(visit)) for visit in self._visits])
        keys = [visit.key for visit in self._visits]
        if item := self.table.topLevelItem(keys.index(self.wanted_key) if self.wanted_key in keys else 0):
            self.table.setCurrentItem(item)
            rows_px = min(len(visits), 4) * self.table.sizeHintForRow(0)
            self.table.setFixedHeight(self.table.header().sizeHint().height() + rows_px + 4)
        self.table.blockSignals(False)
        for each in (self._listed, self._chosen):
            each.setVisible(bool(visits))
        self._none.setVisible(not visits)
        self._show_chosen()

    def release(self) -> None:
        self._lane.close()

    @property
    def _visit(self) -> Visit:
        return self._visits[self.table.currentIndex().row()]

    def _cells(self, visit: Visit) -> list[str]:
        """The girths are by the first method named."""
        girths = visit.girths_cm(visit.methods[0]) if visit.methods else {}
        waist = next((site for site in (self._clinic.settings.headline_site, *WAIST_SITES) if site in girths), None)
        return [
            visit.day.isoformat(),
            " + ".join(METHODS[method] for method in visit.methods) or NONE,
            f"{wording.length(girths[waist].value)} ({SHORT_NAMES[waist].lower()})" if waist else NONE,
            wording.length(girths[Site.HIP].value) if Site.HIP in girths else NONE,
            wording.weight(visit.weight_kg) if visit.weight_kg else NONE,
            tr("Reviewed") if visit.review else tr("Draft"),
        ]

    def _show_chosen(self) -> None:
        self._lane.forget()
        self.meaning.display([])
        if not self._visits:
            return
        visit = self._visit
        self.wanted_key = visit.key
        self._title.setText(tr("The visit of {day}", day=visit.day))
        self._open.setVisible(visit.scan is not None)
        self._add_scan.setVisible(visit.scan is None)
        self._delete_scan.setEnabled(visit.scan is not None)
        self._delete_video.setVisible(bool(visit.scan and visit.scan.video_kept))

        def meaning() -> list[Section]:
            record = self._clinic.library().record(visit)
            return [section for make in _SECTIONS if (section := make(record))]

        def explain(error: Exception) -> None:
            self.meaning.display([Section("", [Paragraph(wording.reason(error), "notice")])])

        self._lane.submit(meaning, self.meaning.display, explain)

    def _report(self) -> None:
        ReportDialog(self, self._commands, self._patient, self._visit).exec()

    def _edit(self) -> None:
        VisitForm(self, self._clinic, self._patient, self._visit).ask()

    def _forget_video(self) -> None:
        question = tr("Delete the library's copy of the video of {day}?", day=self._visit.day)
        self._remove(question, tr("The scan stays."), Library.forget_kept_video)

    def _remove_scan(self) -> None:
        question = tr("Delete the scan of {day}?", day=self._visit.day)
        self._remove(question, tr("The rest of the visit stays."), Library.delete_scan)

    def _remove_visit(self) -> None:
        question = tr("Delete the visit of {day}?", day=self._visit.day)
        self._remove(question, tr("Its scan and tape readings go too."), Library.delete_visit)

    def _remove(self, question: str, consequence: str, remove: Callable[[Library, Visit], object]) -> None:
        visit = self._visit
        if dialogs.confirm(self, question, consequence + " " + tr("This cannot be undone."), tr("Delete"), tr("Keep")):
            self._clinic.change(lambda library: remove(library, visit))
