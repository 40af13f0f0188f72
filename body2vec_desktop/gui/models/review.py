"""A finished scan under the clinician's eye: the chosen site, their edits, and whether those are saved."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models.edit import Edit

if TYPE_CHECKING:
    from body2vec_desktop.anthropometry.measurements import Girth, Measurements
    from body2vec_desktop.core.scan import Scan
    from body2vec_desktop.core.sites import Site
    from body2vec_desktop.core.subject import Subject

NUDGE_M = 0.005


class Review(QObject):
    loaded = Signal()
    """The scan has another body; `changed` follows."""
    committed = Signal()
    """A scan has come, or an edit has been made or undone. A drag under way is not yet one."""
    changed = Signal()
    """The scan or the chosen site has changed."""

    measurements: Measurements
    site: Site

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self._scan: Scan | None = None
        self.in_force: Scan | None = None
        """`scan` without a drag that is under way."""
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
        return self.has_scan and self.in_force is not self._saved

    @property
    def girth(self) -> Girth | None:
        """At the chosen site, unless that was not measured."""
        return self.measurements.girths.get(self.site)

    @property
    def movable(self) -> bool:
        return self.site in self.scan.levels

    def load(self, scan: Scan, site: Site, *, saved: bool) -> None:
        self.history.clear()
        self.site, self._saved = site, scan if saved else None
        self._commit(scan)

    def mark_saved(self, scan: Scan | None) -> None:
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
        from body2vec_desktop.core.rescale import with_subject

        if subject != self.scan.subject:
            self.edit(with_subject(self.scan, subject), tr("changing the patient's details"))

    def edit(self, scan: Scan, description: str) -> None:
        """Put another version of the scan in force, in a way that can be undone."""
        assert self.in_force is not None
        if scan is not self.in_force:
            self.history.push(Edit(self._commit, self.in_force, scan, description))

    def _commit(self, scan: Scan) -> None:
        before, self.in_force = self.in_force, scan
        self._set(scan)
        if before is None or scan.body is not before.body:
            if self.girth is None:
                self.site = next(iter(self.measurements.girths))
            self.loaded.emit()
        self.changed.emit()
        self.committed.emit()

    def _set(self, scan: Scan) -> None:
        from body2vec_desktop.anthropometry.measurements import measure

        self._scan, self.measurements = scan, measure(scan)
