"""What the main window asks of a step's page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.widgets.footer import NextStep


class Page(QWidget):
    next_step_changed = Signal()
    """For a reason of the page's own; the session's changes are already followed."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__()
        self.session, self.commands = session, commands

    def next_step(self) -> NextStep:
        raise NotImplementedError

    def take_focus(self) -> None:
        """Put the keyboard where the work on this page begins. A focus proxy would trap Tab inside the page."""
        self.setFocus()

    def release(self) -> None:
        """The window is closing: end threads and free what Qt does not."""
