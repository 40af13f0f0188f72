"""Opening and closing videos and scans. Menus, pages and drops all come through here."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs, wording
from body2vec_desktop.gui.models import files, folders
from body2vec_desktop.gui.models.desk import Desk, Place
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.models.session import Session, Step

if TYPE_CHECKING:
    from body2vec_desktop.records.model import Patient, Visit
    from body2vec_desktop.video.reader import VideoInfo


class Commands(QObject):
    failed = Signal(str, str)
    """What happened, and what to do."""
    patient_wanted = Signal(str)
    """The key of a patient to show."""
    research_opened = Signal(object)
    """A saved `Scan` that is no clinical measurement, and so gets no tab."""

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(window)
        self.desk, self.clinic, self._window = desk, desk.clinic, window
        self._reading, self._checking = Lane(self), Lane(self)
        self.writing = Lane(self)
        """For exports, which closing waits for."""

    @property
    def saving(self) -> bool:
        return self.writing.busy or self.clinic.busy

    def when_saved(self, action: Callable[[], object], while_alive: QObject | None = None) -> None:
        if self.saving:
            QTimer.singleShot(30, while_alive or self, lambda: self.when_saved(action, while_alive))
        else:
            action()

    def choose_files(self, patient: Patient | None = None, visit: Visit | None = None) -> None:
        self.open_files(self._ask_for_files(several=visit is None), patient, visit)

    def open_files(self, paths: Sequence[Path], patient: Patient | None = None, visit: Visit | None = None) -> None:
        """Each in a tab of its own, with the first in front."""
        for index, path in enumerate(paths):
            self._open(path, partial(self._take, patient=patient, visit=visit, in_front=index == 0))

    def choose_other_video(self, session: Session) -> None:
        """In place of one that gave no scan, for the same patient and visit."""

        def take(opened: files.Opened) -> None:
            if opened.scan or session.review.has_scan or session not in self.desk.sessions:
                self._take(opened)
                return
            carried = replace(opened, patient=session.filing.patient, visit=session.filing.visit)
            self.desk.show(self.desk.add(carried, session.subject if session.filing.allowed else None))
            self.desk.close(session)

        for path in self._ask_for_files(several=False):
            self._open(path, take)

    def open_sample(self) -> None:
        def take(opened: files.Opened) -> None:
            self.desk.add(opened, files.sample_subject()).start()
            self.desk.show(self.desk.sessions[-1])

        self._open(files.SAMPLE_VIDEO, take)

    def open_visit(self, visit: Visit) -> None:
        def take(opened: files.Opened) -> None:
            known = (each for each in self.desk.sessions if each.filing.visit.key == visit.key)
            self.desk.show(next(known, None) or self.desk.add(opened))

        self._reading.submit(
            lambda: files.open_visit(self.clinic.library(), visit.key),
            take,
            lambda error: self.failed.emit(tr("The scan could not be opened."), wording.reason(error)),
        )

    def find_video(self, session: Session) -> None:
        scan, filing = session.review.scan, session.filing

        def take(path: Path, info: VideoInfo) -> None:
            if session in self.desk.sessions and session.footage.info is None:
                session.footage.point_at(path, info)
                if filing.filed:
                    self.clinic.change(lambda library: library.relink_video(library.visit(filing.visit.key), path))

        for path in self._ask_for_files(several=False):
            check = partial(files.video_of, scan, path, filing.fingerprint)
            self._reading.submit(check, partial(take, path), partial(self._tell_unopened, path))

    def show_patient(self, patient: Patient) -> None:
        self.desk.show(Place.PATIENTS)
        self.patient_wanted.emit(patient.key)

    def close_session(self, session: Session) -> None:
        def close() -> None:
            if session in self.desk.sessions and self.may_close(session):
                self.desk.close(session)

        self.when_saved(close)

    def finish(self, session: Session) -> None:
        """On to the next open video, or to a new one."""
        if self.desk.sessions == [session]:
            self.desk.show(Place.WELCOME)
        self.close_session(session)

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

    def may_close(self, session: Session) -> bool:
        """Asks only if something would be lost."""
        if session.running:
            question = tr("Stop measuring {name}?", name=session.name)
            consequence, answers = tr("The work on this scan is not finished."), (tr("Stop"), tr("Keep measuring"))
            step = Step.MEASURE
        elif session.review.unsaved:
            question = tr("Discard the measurements of {name}?", name=session.name)
            consequence, answers = (
                tr("They have not been saved as they are now."),
                (tr("Discard"), tr("Go to the report")),
            )
            step = Step.REPORT
        elif session.review.has_scan and session.pending.unapplied:
            question = tr("Discard the corrections to the scan of {name}?", name=session.name)
            consequence, answers = tr("They have not been applied."), (tr("Discard"), tr("Go to the corrections"))
            step = Step.OUTLINE
        else:
            return True
        if dialogs.confirm(self._window, question, consequence, *answers):
            return True
        self.desk.show(session)
        session.go_to(step)
        return False

    def may_close_all(self) -> bool:
        return all(map(self.may_close, list(self.desk.sessions)))

    def close(self) -> None:
        for lane in (self._reading, self.writing, self._checking):
            lane.close()

    def _ask_for_files(self, *, several: bool) -> list[Path]:
        from body2vec_desktop.reconstruction.scanner.files import SUFFIXES

        patterns = " ".join(f"*{suffix}" for suffix in (*files.VIDEO_SUFFIXES, *SUFFIXES, files.SCAN_SUFFIX))
        kinds = tr("Videos, scanner files and saved scans") + f" ({patterns});;" + tr("All files") + " (*)"
        asking = self._window, tr("Open a video"), str(folders.last("videos")), kinds
        names = QFileDialog.getOpenFileNames(*asking)[0] if several else [QFileDialog.getOpenFileName(*asking)[0]]
        if paths := [Path(name) for name in names if name]:
            folders.remember("videos", paths[0].parent)
        return paths

    def _open(self, path: Path, take: Callable[[files.Opened], None]) -> None:
        self._reading.submit(lambda: files.open_file(path), take, partial(self._tell_unopened, path))

    def _take(
        self, opened: files.Opened, patient: Patient | None = None, visit: Visit | None = None, in_front: bool = True
    ) -> None:
        if opened.scan and opened.scan.method.for_research:
            self.research_opened.emit(opened.scan)
            return
        for each in self.desk.sessions:
            # Once it is filed, the library gives the warning.
            if (
                opened.fingerprint
                and not (opened.scan or each.review.has_scan)
                and each.filing.fingerprint == opened.fingerprint
            ):
                self.desk.show(each)
                self.failed.emit(tr("{file} is already open, in this tab.", file=opened.video.name), "")
                return
        session = self.desk.add(opened if opened.scan else replace(opened, patient=patient, visit=visit))
        if in_front:
            self.desk.show(session)

    def _tell_unopened(self, path: Path, error: Exception) -> None:
        refusal = error if isinstance(error, Refusal) else Refusal(Cause.UNREADABLE, {"reason": repr(error)})
        self.failed.emit(f"{path.name}: {refusal.problem}", refusal.advice)
