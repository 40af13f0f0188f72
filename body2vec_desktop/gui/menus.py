"""The menu bar, which also holds the keyboard shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs, theme
from body2vec_desktop.gui.models.review import NUDGE_M
from body2vec_desktop.gui.models.session import Step

if TYPE_CHECKING:
    from body2vec_desktop.gui.main_window import MainWindow

Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._conditions: dict[QAction, Callable[[], bool]] = {}
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")), window)
        self._fill_edit(bar.addMenu(tr("&Edit")), window)
        self._fill_view(bar.addMenu(tr("&View")), window)
        self._fill_help(bar.addMenu(tr("&Help")), window)

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(condition())

    def _add(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[], object],
        keys: str | Key = "",
        when: Callable[[], bool] | None = None,
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: run())
        if when:
            self._conditions[action] = when
        return action

    def _fill_file(self, menu: QMenu, window: "MainWindow") -> None:
        commands, session = window.commands, window.session
        self._add(menu, tr("&New scan"), commands.start_afresh, Key.New)
        self._add(menu, tr("&Open a video or saved scan…"), commands.choose_file, Key.Open)
        self._add(menu, tr("&Try the sample"), commands.open_sample)
        menu.addSeparator()
        self._add(menu, tr("&Save the PDF report…"), commands.save_pdf, Key.Save, lambda: session.review.has_scan)
        self._add(
            menu, tr("Save the &whole scan…"), commands.save_folder, "Ctrl+Shift+S", lambda: session.review.has_scan
        )
        menu.addSeparator()
        self._add(menu, tr("Choose the &models' folder…"), commands.choose_models_folder)
        menu.addSeparator()
        self._add(menu, tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu, window: "MainWindow") -> None:
        session, review = window.session, window.session.review
        for action, keys in (
            (review.history.createUndoAction(menu, tr("&Undo")), Key.Undo),
            (review.history.createRedoAction(menu, tr("&Redo")), Key.Redo),
        ):
            action.setShortcuts(keys)
            menu.addAction(action)
        menu.addSeparator()

        def inspecting() -> bool:
            return session.step is Step.INSPECT

        self._add(menu, tr("R&aise the level"), lambda: review.nudge_level(NUDGE_M), "Ctrl+Up", inspecting)
        self._add(menu, tr("&Lower the level"), lambda: review.nudge_level(-NUDGE_M), "Ctrl+Down", inspecting)
        self._add(menu, tr("Re&set the level"), review.reset_level, "Ctrl+R", inspecting)
        menu.addSeparator()
        self._add(menu, tr("&Cancel the measuring"), session.cancel, "Ctrl+.", lambda: session.running)

    def _fill_view(self, menu: QMenu, window: "MainWindow") -> None:
        session = window.session
        self._add(menu, tr("&Next step"), window.footer.go_forward, "Ctrl+Return")
        self._add(menu, tr("&Back"), window.footer.go_back, Key.Back)
        menu.addSeparator()
        for step, button in window.header.steps.items():
            self._add(
                menu, button.text(), partial(session.go_to, step), f"Ctrl+{step + 1}", partial(session.can_visit, step)
            )
        menu.addSeparator()
        appearances, group = menu.addMenu(tr("&Appearance")), QActionGroup(menu)
        for choice, name in {"system": tr("As the &system"), "light": tr("&Light"), "dark": tr("&Dark")}.items():
            action = self._add(appearances, name, partial(theme.choose_appearance, choice))
            action.setCheckable(True)
            action.setChecked(choice == theme.appearance())
            group.addAction(action)

    def _fill_help(self, menu: QMenu, window: "MainWindow") -> None:
        self._add(menu, tr("How to &film"), lambda: dialogs.show_filming_guide(window), "F1")
        self._add(menu, tr("&System check"), window.commands.show_system)
        about = self._add(menu, tr("&About body2vec"), lambda: dialogs.show_about(window))
        about.setMenuRole(QAction.MenuRole.AboutRole)
