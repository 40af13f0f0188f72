"""Corrections as the clinician makes them on the frames. Measuring again is slow, so they are applied together."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from body2vec_desktop.core.corrections import UNCORRECTED, Click, Corrections
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models.edit import Edit


class Pending(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.corrections = self._applied = UNCORRECTED

    @property
    def unapplied(self) -> bool:
        return self.corrections != self._applied

    def start_from(self, applied: Corrections) -> None:
        applied = replace(applied, first_height_cm=None)  # The height is mended elsewhere.
        if applied != self._applied:
            self._applied = applied
            self.history.clear()
            self._put(applied)

    def discard(self) -> None:
        self._edit(self._applied)

    def clear(self) -> None:
        self._edit(UNCORRECTED)

    def click_outline(self, click: Click) -> None:
        self._edit(replace(self.corrections, outline_clicks=(*self.corrections.outline_clicks, click)))

    def click_crown(self, click: Click) -> None:
        self._edit(replace(self.corrections, crown_click=click))

    def click_patient(self, click: Click) -> None:
        """What was said of the old outlines may have been said of someone else."""
        self._edit(Corrections(self.corrections.trim_frames, click))

    def leave_out(self, frame: int, left_out: bool) -> None:
        now, crown = self.corrections, self.corrections.crown_click
        frames = {*now.left_out_frames, frame} if left_out else set(now.left_out_frames) - {frame}
        crown = None if crown and crown.frame in frames else crown
        self._edit(replace(now, left_out_frames=tuple(sorted(frames)), crown_click=crown))

    def trim(self, first: int, last: int, frame_count: int) -> None:
        """Drops what was said of the frames that go."""

        def kept(click: Click | None) -> Click | None:
            return click if click and first <= click.frame <= last else None

        now = self.corrections
        self._edit(
            Corrections(
                None if (first, last) == (0, frame_count - 1) else (first, last),
                kept(now.patient_click),
                tuple(filter(kept, now.outline_clicks)),
                tuple(frame for frame in now.left_out_frames if first <= frame <= last),
                kept(now.crown_click),
            )
        )

    def _edit(self, corrections: Corrections) -> None:
        if corrections != self.corrections:
            self.history.push(Edit(self._put, self.corrections, corrections, tr("marking a frame")))

    def _put(self, corrections: Corrections) -> None:
        self.corrections = corrections
        self.changed.emit()
