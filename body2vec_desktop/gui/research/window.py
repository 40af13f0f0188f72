"""The research tools' own window, so that nothing in it is ever beside a patient's results."""

import pkgutil
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QTabBar, QWidget

from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.research.catalogue import ENTRIES, RECIPE, Entry
from body2vec_desktop.gui.research.tool import Tool
from body2vec_desktop.gui.widgets.basics import Icon, as_caption, column, label, panel, row

if TYPE_CHECKING:
    from body2vec_desktop.gui.research.recipe import Recipe


class ResearchWindow(QMainWindow):
    closed = Signal()

    def __init__(self, clinics_window: QWidget, commands: Commands) -> None:
        super().__init__()  # With a parent it would stay on top of the clinic's window.
        self._commands, self._lane = commands, Lane(self)
        self._tools: dict[Entry, Tool[Any]] = {}
        self._stack, self._purpose = QStackedWidget(), label(role="caution")
        self._tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=True)
        self._tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for _ in ENTRIES:
            self._tabs.addTab("")
        self._name_things()
        self._tabs.currentChanged.connect(self._show)
        strip = row(Icon("body2vec", 22), (self._tabs, 1), self._purpose, spacing=12)
        strip.setContentsMargins(16, 6, 16, 1)
        self.setCentralWidget(panel(column(panel(strip, "tabs"), (self._stack, 1), spacing=0), ""))
        self.resize(clinics_window.size() * 0.94)
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.close)

    @property
    def tool(self) -> Tool[Any]:
        """The one in front."""
        entry = ENTRIES[self._tabs.currentIndex()]
        if entry not in self._tools:
            self._tools[entry] = pkgutil.resolve_name(f"{__package__}.{entry.tool}")(self._commands, self._lane)
            self._stack.addWidget(self._tools[entry])
        return self._tools[entry]

    def bring_up(self, entry: Entry) -> None:
        self._tabs.setCurrentIndex(ENTRIES.index(entry))
        self._show()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self.tool.take_focus()

    def show_saved(self, scan: Scan) -> None:
        """One by the paper's recipe, which must not be opened among the patients' scans."""
        self.bring_up(RECIPE)
        if self._may_clear(RECIPE):
            cast("Recipe", self.tool).take(scan)

    def reword(self) -> None:
        """For a new language or unit. A tool with work or a result in it stays as it is."""
        self._name_things()
        for entry, tool in list(self._tools.items()):
            if not tool.running and tool.result is None:
                self._stack.removeWidget(self._tools.pop(entry))
                tool.deleteLater()
        self._show()

    def may_close(self) -> bool:
        return all(map(self._may_clear, list(self._tools)))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._commands.writing.busy:  # Or a failure to save could not be told.
            event.ignore()
            self._commands.when_saved(self.close, self)
        elif self.may_close():
            self.closed.emit()
        else:
            event.ignore()

    def release(self) -> None:
        self.hide()
        for tool in self._tools.values():
            tool.cancel()
        self._lane.close()

    def _may_clear(self, entry: Entry) -> bool:
        """Asks only if something would be lost."""
        if self._tools[entry].running:
            words = tr("Stop the research work?"), tr("It is not finished."), tr("Stop"), tr("Keep working")
        elif self._tools[entry].unsaved:
            words = tr("Discard this result?"), tr("It has not been saved."), tr("Discard"), tr("Keep it")
        else:
            return True
        self.bring_up(entry)
        return dialogs.confirm(self, *words)

    def _name_things(self) -> None:
        self.setWindowTitle(tr("Research") + " · body2vec")
        self._purpose.setText(tr("For research only"))
        for index, entry in enumerate(ENTRIES):
            self._tabs.setTabText(index, as_caption(tr(entry.tab)))

    def _show(self) -> None:
        tool, front = self.tool, self._commands.desk.current
        self._stack.setCurrentWidget(tool)
        if not tool.running:
            tool.offer(front if isinstance(front, Session) else None)
