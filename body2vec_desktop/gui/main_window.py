"""The frame round the pages: header, footer, menus, dropped files and closing."""

import pkgutil
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from body2vec_desktop.gui import opengl
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.menus import Menus
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.pages.page import Page
from body2vec_desktop.gui.widgets.basics import column, panel
from body2vec_desktop.gui.widgets.footer import Footer
from body2vec_desktop.gui.widgets.header import Header
from body2vec_desktop.gui.widgets.notice import Notice

_PAGES = {
    Step.LOAD: "load:LoadPage",
    Step.OUTLINE: "outline:OutlinePage",
    Step.MEASURE: "measure:MeasurePage",
    Step.INSPECT: "inspect:InspectPage",
    Step.REPORT: "report:ReportPage",
}
"""Each is imported and built when it is first shown, which keeps the start quick."""


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        opengl.prepare_for_3d(self)
        self.setWindowTitle("body2vec")
        self.setAcceptDrops(True)
        self.session = Session(self)
        self.commands = Commands(self.session, self)
        self.header, self.notice, self.footer = Header(self.session), Notice(), Footer(self.session)
        self._stack = QStackedWidget()
        self._pages: dict[Step, Page] = {}
        self._close_when_saved = False
        self.setCentralWidget(panel(column(self.header, self.notice, (self._stack, 1), self.footer, spacing=0), ""))
        self._menus = Menus(self)
        self.session.changed.connect(self._refresh)
        self.session.opened.connect(self.notice.hide)
        self.commands.failed.connect(self.notice.tell)
        self.commands.saving_changed.connect(self._on_saving_changed)
        self.session.go_to(Step.LOAD)
        self.page.take_focus()

    @property
    def page(self) -> Page:
        step = self.session.step
        if step not in self._pages:
            build = pkgutil.resolve_name(f"body2vec_desktop.gui.pages.{_PAGES[step]}")
            page = self._pages[step] = build(self.session, self.commands)
            page.next_step_changed.connect(self._refresh)
            self._stack.addWidget(page)
            self._put_footer_last()
        return self._pages[step]

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            self.commands.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._close_when_saved = self.commands.saving
        if self._close_when_saved or not self.commands.may_discard():
            event.ignore()
            return
        self.session.close()
        self.commands.close()
        for page in self._pages.values():
            page.release()

    def _refresh(self) -> None:
        page = self.page
        self.footer.offer(page.next_step())
        self._menus.refresh()
        if page is not self._stack.currentWidget():
            self._stack.setCurrentWidget(page)
            self.notice.hide()
            page.take_focus()

    def _put_footer_last(self) -> None:
        """Tab reaches widgets in the order they were made, and a page is made after the footer."""
        last = self.previousInFocusChain()
        while last and (last.focusPolicy() is Qt.FocusPolicy.NoFocus or last.focusProxy()):
            last = last.previousInFocusChain()
        if last:
            self.setTabOrder(last, self.footer.forward)
            self.setTabOrder(self.footer.forward, self.footer.back)

    def _on_saving_changed(self) -> None:
        if self.commands.saving:
            self.notice.hide()
        self.session.changed.emit()
        if self._close_when_saved:
            self.close()


def _dropped_file(data: QMimeData) -> Path | None:
    urls = data.urls()
    return Path(urls[0].toLocalFile()) if len(urls) == 1 and urls[0].isLocalFile() else None
