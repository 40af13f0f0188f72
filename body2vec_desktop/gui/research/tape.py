"""Agreement with tape, of the library's patients or of a table's."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLayout, QPlainTextEdit, QWidget

from body2vec_desktop.core.method import Method
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import QT_TR_NOOP, tr
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.research.job import Job, in_english
from body2vec_desktop.gui.research.tool import Tool, Work, folder_button, result_heading
from body2vec_desktop.gui.widgets.basics import Choice, Item, button, checkbox, column, label, panel
from body2vec_desktop.gui.widgets.field import captioned
from body2vec_desktop.gui.widgets.path_field import PathField
from body2vec_desktop.gui.widgets.pdf_preview import PdfPreview
from body2vec_desktop.records.model import Paper
from body2vec_desktop.report.wording import SCAN_METHODS
from body2vec_desktop.study.cohort import Cohort, Outcome

_WRITING = QT_TR_NOOP("Working out the statistics")
_EXAMPLE = "subject,file,height_cm,sex,waist_navel,hip\nP-001,P-001.mp4,165.5,female,72.4,95.4"


@dataclass(frozen=True)
class Studied:
    cohort: Cohort
    pdf: bytes
    faults: tuple[tuple[int, str], ...] = ()
    """Lines of the table, each with why it gave no result. They quote its cells, so they go into no file."""
    unused_headings: tuple[str, ...] = ()


class LibraryStudy(Tool[Studied]):
    def build(self) -> None:
        notes = {
            tr("Who counts"): tr(
                "Each patient once, by their first day with both a scan and a tape reading. "
                "Enter the readings in the visit, under Patients."
            ),
            tr("Automatic and corrected"): tr(
                "They are reported apart, since whoever corrected a scan could have known the tape's value."
            ),
            tr("No names"): tr("People are numbered. The report holds no name, ID, date of birth or picture."),
        }
        self.lay_out(
            tr("Agreement with tape"),
            tr("How well the scans in this library agree with the tape readings that were taken beside them."),
            [column(label(name, "strong"), label(text, wrap=True), spacing=2) for name, text in notes.items()],
            tr("Make the report"),
            tr("The report will be shown here. It is in English, and nothing in the library is changed."),
        )

    def prepare(self) -> Work[Studied]:
        return partial(_study_library, self.commands.clinic, self.commands.clinic.settings.paper)

    def present(self, result: Studied) -> QLayout:
        write = partial(_write, result.cohort, self.commands.clinic.settings.paper)
        return _report(result, button(tr("Save the PDF and tables…"), partial(self.save_folder, "study", write)))


class TableStudy(Tool[Studied]):
    saves_itself = True

    def build(self) -> None:
        self._table = PathField(
            tr("The table"),
            tr("A row for each take, saved as CSV UTF-8. The simplest:"),
            suffixes=(".csv", ".tsv", ".txt"),
        )
        hint = tr("To resume a study, give the same folder again. Its report is then replaced.")
        self._out = PathField(tr("Folder for the results"), hint, folder=True, exists=False)
        self._method, self._bodies = Choice(SCAN_METHODS), checkbox(tr("Keep each body, as a PLY file"))
        self._suggested = ""
        self._table.box.textChanged.connect(self._suggest_folder)
        self._method.currentIndexChanged.connect(self._suggest_folder)
        example = panel(column(label(_EXAMPLE, "small"), margin=10), "segments")
        self.lay_out(
            tr("A study from a table"),
            tr("Measures every file that a table names, and reports the agreement with its tape readings."),
            [column(self._table, example, spacing=4), captioned(tr("Method"), self._method), self._out, self._bodies],
            tr("Run the study"),
            tr("The report will be shown here. It is in English, and nothing is filed in the library."),
        )

    def prepare(self) -> Work[Studied]:
        self._folder = self._out.path
        paper, method, keep_bodies = self.commands.clinic.settings.paper, self._method.value, self._bodies.isChecked()
        return partial(_study_table, self._table.path, self._folder, paper, method, keep_bodies)

    def present(self, result: Studied) -> QLayout:
        if not any(take.automatic for person in result.cohort.people for take in person.takes):
            self.notice.tell(tr("No file could be measured."), tr("Mend the causes below, and run the study again."))
        self.status.setText(tr("Saved: {path}", path=self._folder))
        return _report(result, folder_button(self._folder))

    def _suggest_folder(self) -> None:
        """One for each method, so that none replaces another's report."""
        table, method = Path(self._table.box.text()), self._method.value
        if self._out.box.text() == self._suggested:
            ending = method if method.for_research else "results"
            self._suggested = f"{table.parent / table.stem}-{ending}" if table.name else ""
            self._out.box.setText(self._suggested)


def _report(studied: Studied, control: QWidget) -> QLayout:
    takes = [take for person in studied.cohort.people for take in person.takes]
    title = tr(
        "People: {people} · Takes measured: {measured} of {takes}",
        people=len(studied.cohort.people),
        measured=sum(take.outcome is Outcome.MEASURED for take in takes),
        takes=len(takes),
    )
    items: list[Item] = [result_heading(title, control)]
    remarks = [tr("Line {line}: {problem}", line=line, problem=tr(problem)) for line, problem in studied.faults]
    if studied.unused_headings:
        remarks.append(tr("Columns not used: {names}", names=", ".join(studied.unused_headings)))
    if remarks:
        items.append(box := QPlainTextEdit(readOnly=True, plainText="\n".join(remarks)))
        box.setAccessibleName(tr("What gave no result"))
        box.setFixedHeight(16 + min(len(remarks) + 1, 5) * box.fontMetrics().lineSpacing())
    preview = PdfPreview()
    preview.display(studied.pdf)
    return column(*items, (preview, 1), margin=14)


# The study's modules bring SciPy, so the functions below import them on the lane.


def _study_library(clinic: Clinic, paper: Paper, job: Job) -> Studied:
    from body2vec_desktop.study.document import render_study
    from body2vec_desktop.study.library_cohort import cohort_in

    cohort = cohort_in(clinic.library(), lambda share: job.report(0.9 * share, QT_TR_NOOP("Reading the library")))
    if not cohort.people:
        raise InvalidValue(QT_TR_NOOP("No patient in the library has a scan and a tape reading from the same day."))
    job.report(0.9, _WRITING)
    with in_english():
        return Studied(cohort, render_study(cohort, paper))


def _write(cohort: Cohort, paper: Paper, folder: Path) -> None:
    from body2vec_desktop.study.result_files import write_study

    write_study(cohort, folder, paper)


def _study_table(file: Path, folder: Path, paper: Paper, method: Method, keep_bodies: bool, job: Job) -> Studied:
    from body2vec_desktop.study.measuring import StudyProgress, measure_table
    from body2vec_desktop.study.result_files import FILE_NAMES, write_study
    from body2vec_desktop.study.table import read_table

    def show(progress: StudyProgress) -> None:
        share = (progress.done + min(1, progress.fraction)) / progress.total
        number = min(progress.done + 1, progress.total)
        job.report(share, QT_TR_NOOP("Measuring file {number} of {total}"), number=number, total=progress.total)
        if progress.take:
            job.give_way()

    table = read_table(file)
    if any((folder / name).exists() and (folder / name).samefile(file) for name in FILE_NAMES):
        raise InvalidValue(QT_TR_NOOP("The results would replace the table. Choose another folder for them."))
    with in_english():
        cohort = measure_table(table, folder, show, job.cancel, method, keep_bodies)
        job.report(1, _WRITING)
        write_study(cohort, folder, paper)
    takes = (take for person in cohort.people for take in person.takes)
    faults = sorted([*table.problems.items(), *((take.line or 0, take.reason) for take in takes if take.reason)])
    return Studied(cohort, (folder / FILE_NAMES[0]).read_bytes(), tuple(faults), tuple(table.unused_headings))
