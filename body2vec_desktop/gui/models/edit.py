"""A step that can be undone."""

from collections.abc import Callable

from PySide6.QtGui import QUndoCommand


class Edit(QUndoCommand):
    def __init__[Value](self, put: Callable[[Value], None], before: Value, after: Value, description: str) -> None:
        super().__init__(description)
        self._undo, self._redo = lambda: put(before), lambda: put(after)

    def redo(self) -> None:
        self._redo()

    def undo(self) -> None:
        self._undo()
