"""A finished scan under the clinician's eye: the chosen site, their edits, and whether those are saved."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from body2vec_desktop.core.translation import tr

if TYPE_CHECKING:
    from body2vec_desktop.anthropometry.measurements import Girth, Measurements
    from body2vec_desktop.core.scan import Scan
    from body2vec_desktop.core.sites import Site
    from body2vec_desktop.core.subject import Subject

NUDGE_M = 0.005


class Review(QObject):
    loaded = Signal()
    """Another scan has come; `changed` follows."""
    changed = Signal()
    """The scan or the chosen site has changed."""

    measurements: Measurements
    site: Site

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self._scan: Scan | None = None
        self._committed: Scan | None = None
        self._saved: Scan | None = None

    @property
    def has_scan(self) -> bool:
        return self._scan is not None

    @property
    def scan(self) -> Scan:
        assert self._scan is not None
        return self._scan

    @property
    def unsaved(self) -> bool:
        return self.has_scan and self._scan is not self._saved

    @property
    def girth(self) -> Girth | None:
        """At the chosen site, unless that was not measured."""
        return self.measurements.girths.get(self.site)

    @property
    def movable(self) -> bool:
        return self.site in self.scan.levels

    def load(self, scan: Scan) -> None:
        self.clear()
        self._committed = scan
        self._set(scan)
        self.site = next(iter(self.measurements.girths))
        self.loaded.emit()
        self.changed.emit()

    def clear(self) -> None:
        self.history.clear()
        self._scan = self._committed = self._saved = None

    def mark_saved(self, scan: Scan) -> None:
        self._saved = scan

    def choose(self, site: Site) -> None:
        if site is not self.site:
            self.site = site
            self.changed.emit()

    def drag_level(self, height_m: float) -> None:
        """Show the chosen level at this height, to the millimetre; `drop_level` makes one edit of the whole drag."""
        low, high = self.scan.body.trunk_range_m
        height_m = min(max(round(height_m, 3), low), high)
        if height_m != self.scan.levels[self.site].height_m:
            self._set(self.scan.with_level(self.site, height_m))
            self.changed.emit()

    def drop_level(self) -> None:
        self.edit(self.scan, tr("moving a level"))

    def move_level(self, height_m: float) -> None:
        self.drag_level(height_m)
        self.drop_level()

    def nudge_level(self, by_m: float) -> None:
        if self.movable:
            self.move_level(self.scan.levels[self.site].height_m + by_m)

    def reset_level(self) -> None:
        if self.site in self.scan.moved_levels_m:
            self.edit(self.scan.with_level(self.site, None), tr("resetting a level"))

    def amend_subject(self, subject: Subject) -> None:
        if subject != self.scan.subject:
            self.edit(replace(self.scan, subject=subject), tr("changing the patient's details"))

    def edit(self, scan: Scan, description: str) -> None:
        """Put another version of the scan in force, in a way that can be undone."""
        assert self._committed is not None
        if scan is not self._committed:
            self.history.push(_Edit(self, self._committed, scan, description))

    def _commit(self, scan: Scan) -> None:
        self._committed = scan
        self._set(scan)
        self.changed.emit()

    def _set(self, scan: Scan) -> None:
        from body2vec_desktop.anthropometry.measurements import measure

        self._scan, self.measurements = scan, measure(scan)


class _Edit(QUndoCommand):
    def __init__(self, review: Review, before: Scan, after: Scan, description: str) -> None:
        super().__init__(description)
        self._review, self._before, self._after = review, before, after

    def redo(self) -> None:
        self._review._commit(self._after)

    def undo(self) -> None:
        self._review._commit(self._before)
