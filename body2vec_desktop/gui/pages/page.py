"""What the window asks of whatever it shows."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.widgets.footer import NextStep


class Screen(QWidget):
    def take_focus(self) -> None:
        """Put the keyboard where the work begins. A focus proxy would trap Tab inside."""
        self.setFocus()

    def come_back(self) -> None:
        """The window is active again, and another copy may have changed the library meanwhile."""

    def release(self) -> None:
        """This is closing: end threads and free what Qt does not."""


class Page(Screen):
    """One of a scan's steps."""

    next_step_changed = Signal()
    """For a reason of the page's own; the session's changes are already followed."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__()
        self.session, self.commands = session, commands

    def next_step(self) -> NextStep:
        raise NotImplementedError
