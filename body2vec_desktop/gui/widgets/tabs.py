"""The strip along the top: the patients, a new scan, and every open video with how far it has come."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QTabBar

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.desk import Place
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.widgets.basics import Icon, IconButton, as_caption, row

_LONGEST_NAME = 24


class Tabs(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setProperty("role", "tabs")
        self._commands, self._desk = commands, commands.desk
        self._listed: list[Session | Place] = []
        self.walking = False
        """While the arrow keys are choosing a tab, so that the keyboard stays here."""
        self.bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=True)
        self.bar.setElideMode(Qt.TextElideMode.ElideNone)
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(Icon("body2vec", 22), (self.bar, 1), spacing=12)
        layout.setContentsMargins(16, 0, 16, 1)
        self.setLayout(layout)
        self.bar.currentChanged.connect(self._show)
        self._desk.changed.connect(self.refresh)
        self._desk.progressed.connect(self.refresh)

    def refresh(self) -> None:
        bar, tabs = self.bar, self._desk.tabs
        bar.blockSignals(True)
        for gone in [tab for tab in self._listed if tab not in tabs]:
            bar.removeTab(self._listed.index(gone))
            self._listed.remove(gone)
        for tab in tabs[len(self._listed) :]:
            self._listed.append(tab)
            index = bar.addTab("")
            if isinstance(tab, Session):
                close = IconButton("close", tr("Close this tab"), partial(self._commands.close_session, tab), 20)
                close.setProperty("role", "bare")
                close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                bar.setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        for index, tab in enumerate(tabs):
            if (caption := as_caption(_caption(tab))) != bar.tabText(index):
                bar.setTabText(index, caption)
        bar.setCurrentIndex(tabs.index(self._desk.current))
        bar.blockSignals(False)

    def _show(self, index: int) -> None:
        self.walking = self.bar.hasFocus() and not QGuiApplication.mouseButtons()
        self._desk.show(self._listed[index])
        self.walking = False


def _caption(tab: Session | Place) -> str:
    if isinstance(tab, Place):
        return tr("Patients") if tab is Place.PATIENTS else tr("New scan")
    name = tab.name or tab.footage.path.name
    return f"{name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + '…'} · {_state(tab)}"


def _state(session: Session) -> str:
    if session.waiting:
        return tr("Waiting")
    if session.running:
        return tr("{number}%", number=round(100 * session.progress.fraction) if session.progress else 0)
    if session.failure:
        return tr("Not measured")
    if not session.review.has_scan:
        return tr("Not started")
    if session.review.unsaved and not session.filing.saving:
        return tr("Not saved")
    return tr("Reviewed") if session.filing.visit.review else tr("Draft")
