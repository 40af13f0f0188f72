"""The menu bar, which also holds the keyboard shortcuts."""

import pkgutil
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMenu

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs, language, theme
from body2vec_desktop.gui.models.desk import Place
from body2vec_desktop.gui.models.review import NUDGE_M
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.pages.steps import Steps
from body2vec_desktop.gui.research import catalogue
from body2vec_desktop.gui.widgets.filming_guide import show_filming_guide
from body2vec_desktop.gui.widgets.header import STEP_NAMES

if TYPE_CHECKING:
    from body2vec_desktop.gui.main_window import MainWindow

Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: MainWindow) -> None:
        self._window, self._desk, self._commands = window, window.desk, window.commands
        self._histories = QUndoGroup(window)
        self._menus: list[QMenu] = []
        self.fill()

    def fill(self) -> None:
        self._conditions: dict[QAction, Callable[[Session], bool]] = {}
        bar = self._window.menuBar()
        bar.clear()
        while self._menus:
            self._menus.pop().deleteLater()
        for title, fill in (
            (tr("&File"), self._fill_file),
            (tr("&Edit"), self._fill_edit),
            (tr("&Clinic"), self._fill_clinic),
            (tr("&View"), self._fill_view),
            (tr("&Research"), self._fill_research),
            (tr("&Help"), self._fill_help),
        ):
            self._menus.append(menu := bar.addMenu(title))
            fill(menu)

    def refresh(self) -> None:
        session = self._desk.current
        for action, condition in self._conditions.items():
            action.setEnabled(isinstance(session, Session) and condition(session))
        history = None
        if isinstance(session, Session) and not session.running:
            marking = session.step is Step.OUTLINE and session.pending.history.count()
            history = session.pending.history if marking else session.review.history
            self._histories.addStack(history)
        self._histories.setActiveStack(history)  # type: ignore[arg-type]  # Qt takes None for "no stack".

    def _add(self, menu: QMenu, text: str, run: Callable[[], object], keys: str | Key = "") -> QAction:
        action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: run())
        return action

    def _add_for_scan(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[Steps], object],
        keys: str | Key,
        when: Callable[[Session], bool] = lambda _: True,
    ) -> None:
        action = self._add(menu, text, lambda: isinstance(front := self._window.front, Steps) and run(front), keys)
        self._conditions[action] = when

    def _add_choice(self, menu: QMenu, choices: Mapping[str, str], now: str, choose: Callable[[str], object]) -> None:
        group = QActionGroup(menu)
        for choice, name in choices.items():
            # Later, since choosing a language replaces this very menu.
            action = self._add(menu, name, partial(QTimer.singleShot, 0, partial(choose, choice)))
            action.setCheckable(True)
            action.setChecked(choice == now)
            group.addAction(action)

    def _add_form(self, menu: QMenu, text: str, form: str, keys: str = "") -> QAction:
        """The forms need the library's heavy imports, which must not slow the start."""
        name = f"body2vec_desktop.gui.forms.{form}"
        return self._add(menu, text, lambda: pkgutil.resolve_name(name)(self._window, self._commands), keys)

    def _fill_file(self, menu: QMenu) -> None:
        commands = self._commands
        self._add(menu, tr("&New scan"), partial(self._desk.show, Place.WELCOME), Key.New)
        self._add(menu, tr("&Open videos or a saved scan…"), commands.choose_files, Key.Open)
        self._add(menu, tr("&Try the sample"), commands.open_sample)
        self._add_for_scan(menu, tr("C&lose this tab"), lambda steps: commands.close_session(steps.session), "Ctrl+W")
        menu.addSeparator()
        outputs: tuple[tuple[str, str, Callable[[Steps], object]], ...] = (
            (tr("&Save the PDF report…"), "Ctrl+S", lambda steps: steps.report().save_pdf()),
            (tr("&Print the report…"), "Ctrl+P", lambda steps: steps.report().print_pdf()),
            (tr("&Copy as note"), "Ctrl+Shift+C", lambda steps: steps.report().copy_note()),
            (tr("Save the &whole scan…"), "Ctrl+Shift+S", lambda steps: steps.report().save_folder()),
        )
        for text, keys, run in outputs:
            self._add_for_scan(menu, text, run, keys, lambda session: session.ready)
        menu.addSeparator()
        self._add(menu, tr("Choose the &models' folder…"), commands.choose_models_folder)
        menu.addSeparator()
        self._add(menu, tr("&Quit"), self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu) -> None:
        for action, keys in (
            (self._histories.createUndoAction(menu, tr("&Undo")), Key.Undo),
            (self._histories.createRedoAction(menu, tr("&Redo")), Key.Redo),
        ):
            action.setShortcuts(keys)
            menu.addAction(action)
        menu.addSeparator()
        levels: tuple[tuple[str, str, Callable[[Steps], object]], ...] = (
            (tr("R&aise the level"), "Ctrl+Up", lambda steps: steps.session.review.nudge_level(NUDGE_M)),
            (tr("&Lower the level"), "Ctrl+Down", lambda steps: steps.session.review.nudge_level(-NUDGE_M)),
            (tr("Re&set the level"), "Ctrl+R", lambda steps: steps.session.review.reset_level()),
        )
        for text, shortcut, run in levels:
            self._add_for_scan(menu, text, run, shortcut, lambda session: session.step is Step.INSPECT)
        menu.addSeparator()
        self._add_for_scan(
            menu, tr("&Cancel the measuring"), lambda steps: steps.session.cancel(), "Ctrl+.", lambda each: each.running
        )

    def _fill_clinic(self, menu: QMenu) -> None:
        self._add(menu, tr("&Find a patient"), self._find_patient, Key.Find)
        self._add_form(menu, tr("&New patient…"), "patient:add_patient", "Ctrl+Shift+N")
        menu.addSeparator()
        settings = self._add_form(menu, tr("&Settings…"), "settings:edit_settings", "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self._add_form(menu, tr("Where the &library is…"), "library_folder:choose_library")
        menu.addSeparator()
        self._add_form(menu, tr("&Back up…"), "backup:back_up_library")
        self._add_form(menu, tr("&Restore a backup…"), "backup:restore_library")

    def _fill_view(self, menu: QMenu) -> None:
        self._add_for_scan(menu, tr("&Next step"), lambda steps: steps.footer.go_forward(), "Ctrl+Return")
        self._add_for_scan(menu, tr("&Back"), lambda steps: steps.footer.go_back(), Key.Back)
        menu.addSeparator()
        for step, name in STEP_NAMES.items():
            self._add_for_scan(
                menu, name, partial(_go_to, step), f"Ctrl+{step + 1}", partial(Session.can_visit, step=step)
            )
        menu.addSeparator()
        self._add(menu, tr("Next &tab"), partial(self._desk.show_next, 1), "Ctrl+PgDown")
        self._add(menu, tr("&Previous tab"), partial(self._desk.show_next, -1), "Ctrl+PgUp")
        menu.addSeparator()
        looks = {"system": tr("As the &system"), "light": tr("&Light"), "dark": tr("&Dark")}
        self._add_choice(menu.addMenu(tr("&Appearance")), looks, theme.appearance(), theme.choose_appearance)
        languages = menu.addMenu(tr("&Language"))
        self._add_choice(languages, language.LANGUAGES, language.language(), self._window.choose_language)

    def _fill_research(self, menu: QMenu) -> None:
        for group in catalogue.GROUPS:
            for entry in group:
                self._add(menu, tr(entry.menu), partial(self._bring_up, entry))
            menu.addSeparator()

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, tr("How to &film"), lambda: show_filming_guide(self._window, self._commands.clinic), "F1")
        self._add(menu, tr("&System check"), self._commands.show_system)
        about = self._add(menu, tr("&About body2vec"), lambda: dialogs.show_about(self._window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _bring_up(self, entry: catalogue.Entry) -> None:
        self._window.open_research().bring_up(entry)

    def _find_patient(self) -> None:
        self._desk.show(Place.PATIENTS)
        self._window.front.take_focus()


def _go_to(step: Step, steps: Steps) -> None:
    steps.session.go_to(step)
