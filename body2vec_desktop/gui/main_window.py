"""The frame round the tabs: menus, dropped files and closing."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import language, opengl
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.menus import Menus
from body2vec_desktop.gui.models.desk import Desk, Place
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.pages.page import Screen
from body2vec_desktop.gui.pages.steps import Steps
from body2vec_desktop.gui.pages.welcome import Welcome
from body2vec_desktop.gui.widgets.basics import column, panel
from body2vec_desktop.gui.widgets.notice import Notice
from body2vec_desktop.gui.widgets.tabs import Tabs

if TYPE_CHECKING:
    from body2vec_desktop.gui.research.window import ResearchWindow


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self._screens: dict[Session | Place, Screen] = {}
        self.research: ResearchWindow | None = None
        opengl.prepare_for_3d(self)
        self.setWindowTitle("body2vec")
        self.setAcceptDrops(True)
        self.desk = desk = Desk(self)
        self.commands = Commands(desk, self)
        self.tabs, self.notice, self._stack = Tabs(self.commands), Notice(), QStackedWidget()
        self.setCentralWidget(panel(column(self.tabs, self.notice, (self._stack, 1), spacing=0), ""))
        self._menus = Menus(self)
        self._shown: Session | Place | None = None
        desk.changed.connect(self._refresh)
        desk.closing.connect(self._drop_screen)
        desk.added.connect(lambda session: session.not_corrected.connect(self._tell_not_corrected))
        desk.clinic.units_changed.connect(self._rebuild)
        desk.clinic.failed.connect(self.notice.tell)
        self.commands.failed.connect(self.notice.tell)
        self.commands.research_opened.connect(lambda scan: self.open_research().show_saved(scan))
        desk.show(Place.WELCOME)

    @property
    def front(self) -> Screen:
        """Each is built when it is first shown, which keeps the start quick."""
        tab = self.desk.current
        if tab not in self._screens:
            self._screens[tab] = screen = self._build(tab)
            self._stack.addWidget(screen)
        return self._screens[tab]

    def open_research(self) -> ResearchWindow:
        from body2vec_desktop.gui.research.window import ResearchWindow

        if self.research is None:
            self.research = ResearchWindow(self, self.commands)
            self.research.closed.connect(self._drop_research)
        return self.research

    def choose_language(self, code: str) -> None:
        language.choose_language(code)
        self._menus.fill()
        self.tabs.refresh()
        self._rebuild()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_dropped_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.commands.open_files(_dropped_files(event.mimeData()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow() and self._screens:
            self.front.come_back()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.commands.saving:
            event.ignore()
            self.commands.when_saved(self.close)
        elif (self.research is None or self.research.may_close()) and self.commands.may_close_all():
            self.release()
        else:
            event.ignore()

    def release(self) -> None:
        """Ends every thread and process, unasked."""
        self._drop_research()
        self.desk.blockSignals(True)
        for tab in list(self._screens):
            self._drop_screen(tab)
        self.desk.close_all()
        self.commands.close()
        self.desk.clinic.close()

    def _build(self, tab: Session | Place) -> Screen:
        if isinstance(tab, Session):
            return Steps(tab, self.commands)
        if tab is Place.WELCOME:
            return Welcome(self.commands)
        from body2vec_desktop.gui.patients.screen import Patients

        return Patients(self.commands)

    def _refresh(self) -> None:
        screen = self.front
        self._menus.refresh()
        if self._shown is not self.desk.current:
            if self._shown is not None:
                self.notice.hide()
            self._shown = self.desk.current
            self._stack.setCurrentWidget(screen)
            if not self.tabs.walking:
                screen.take_focus()

    def _drop_screen(self, tab: Session | Place) -> None:
        if screen := self._screens.pop(tab, None):
            screen.hide()
            screen.release()
            self._stack.removeWidget(screen)
            screen.deleteLater()

    def _drop_research(self) -> None:
        if self.research:
            self.research.release()
            self.research.deleteLater()
        self.research = None

    def _rebuild(self) -> None:
        if self.research:
            self.research.reword()
        for tab in list(self._screens):
            self._drop_screen(tab)
        self._shown = None
        self._refresh()

    def _tell_not_corrected(self, failure: Exception) -> None:
        reason = failure.problem if isinstance(failure, Refusal) else tr("The work stopped unexpectedly.")
        self.notice.tell(tr("The correction could not be applied, so the scan is as it was."), reason)


def _dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
