"""What the user can ask for that needs a dialog or a file. Menus, pages and drops all come through here."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSettings, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs, wording
from body2vec_desktop.gui.models import files
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.models.session import Session, Step

if TYPE_CHECKING:
    from body2vec_desktop.core.scan import Scan


class Commands(QObject):
    failed = Signal(str, str)
    """What happened, and what to do."""
    saving_changed = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._reading, self._writing, self._checking = Lane(self), Lane(self), Lane(self)
        self.last_saved: Path | None = None
        session.review.loaded.connect(self._forget_saved)

    @property
    def saving(self) -> bool:
        return self._writing.busy

    def choose_file(self, subject: Subject | None = None) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (*files.VIDEO_SUFFIXES, files.SCAN_SUFFIX))
        kinds = f"{tr('Videos and saved scans')} ({patterns});;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open a video"), str(_folder("videos")), kinds)
        if name:
            _remember_folder("videos", Path(name).parent)
            self.open_file(Path(name), subject)

    def open_file(self, path: Path, subject: Subject | None = None, *, start: bool = False) -> None:
        """The file is checked first, so that a bad one costs nothing that is here."""

        def take(opened: files.Opened) -> None:
            if self.may_discard():
                self._session.open(opened, subject)
                if start and subject:
                    self._session.start(subject)

        self._reading.forget()
        self._reading.submit(lambda: files.open_file(path), take, lambda error: self._tell_unopened(path, error))

    def open_sample(self) -> None:
        self.open_file(files.SAMPLE_VIDEO, files.sample_subject(), start=True)

    def start_afresh(self) -> None:
        if self.may_discard():
            self._session.open(None)

    def measure(self, subject: Subject) -> None:
        session = self._session
        if session.footage and session.footage.info and (session.running or self.may_discard()):
            session.start(subject)

    def save_pdf(self) -> None:
        suggested = _folder("reports") / files.pdf_name(self._session.review.scan)
        dialog = QFileDialog(self._window, tr("Save the report"), str(suggested), f"{tr('PDF files')} (*.pdf)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")  # Added before the dialog asks about replacing a file.
        if dialog.exec():
            self._save(files.write_pdf, Path(dialog.selectedFiles()[0]))
        dialog.deleteLater()

    def save_folder(self) -> None:
        title = tr("Choose where to make the scan's folder")
        if name := QFileDialog.getExistingDirectory(self._window, title, str(_folder("reports"))):
            self._save(files.write_folder, Path(name))

    def choose_models_folder(self) -> None:
        from body2vec_desktop.bremnet import weights

        before = weights.models_folder()
        title = tr("Choose the folder that holds the models")
        if name := QFileDialog.getExistingDirectory(self._window, title, str(before or Path.home())):
            weights.choose_models_folder(Path(name))
            if missing := weights.missing_models():
                weights.choose_models_folder(before)
                self.failed.emit(
                    tr("That folder lacks {models}.", models=", ".join(missing)),
                    tr("Nothing has been changed. Choose the folder that has a subfolder for each model."),
                )

    def show_system(self) -> None:
        def describe() -> str:
            from body2vec_desktop.pipeline.doctor import describe_system

            return describe_system()

        self._checking.forget()
        self._checking.submit(describe, lambda text: dialogs.show_text(self._window, tr("System check"), text))

    def may_discard(self) -> bool:
        """Asks only if something would be lost."""
        session = self._session
        if session.running:
            question, consequence = tr("Stop measuring?"), tr("This video has not been measured yet.")
            return dialogs.confirm(self._window, question, consequence, tr("Stop"), tr("Keep measuring"))
        if not session.review.unsaved:
            return True
        question = tr("Discard the measurements of {name}?", name=session.review.scan.subject.name)
        consequence = tr("They have not been saved as they are now.")
        if dialogs.confirm(self._window, question, consequence, tr("Discard"), tr("Go to the report")):
            return True
        session.go_to(Step.REPORT)
        return False

    def close(self) -> None:
        self._reading.forget()
        for lane in (self._reading, self._writing, self._checking):
            lane.close()

    def _save(self, write: Callable[["Scan", Path], Path], path: Path) -> None:
        review = self._session.review
        scan = review.scan

        def saved(where: Path) -> None:
            _remember_folder("reports", where.parent)
            if review.has_scan and review.scan.body is scan.body:
                review.mark_saved(scan)
                self.last_saved = where
            self.saving_changed.emit()

        def not_saved(error: Exception) -> None:
            reason = error.strerror if isinstance(error, OSError) else repr(error)
            self.failed.emit(
                tr("Nothing was saved ({reason}).", reason=reason),
                tr("The measurements are still here. Save again, to another folder or drive."),
            )
            self.saving_changed.emit()

        self._writing.submit(lambda: write(scan, path), saved, not_saved)
        self._session.go_to(Step.REPORT)
        self.saving_changed.emit()

    def _forget_saved(self) -> None:
        self.last_saved = None

    def _tell_unopened(self, path: Path, error: Exception) -> None:
        refusal = error if isinstance(error, Refusal) else Refusal(Cause.UNREADABLE, {"reason": repr(error)})
        problem, advice = wording.problem_and_advice(refusal)
        self.failed.emit(f"{path.name}: {problem}", advice)


def _folder(kind: str) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(str(QSettings().value(f"folders/{kind}", documents)))
    return folder if folder.is_dir() else Path.home()


def _remember_folder(kind: str, folder: Path) -> None:
    QSettings().setValue(f"folders/{kind}", str(folder))
