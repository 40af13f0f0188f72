"""A video measured by the paper's recipe, or by its raw control. The result stays here: no session ever holds it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLayout

from body2vec_desktop.anthropometry.measurements import Measurements, measure
from body2vec_desktop.core.corrections import UNCORRECTED, Corrections
from body2vec_desktop.core.method import Method
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.files import VIDEO_SUFFIXES
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.research.job import Job
from body2vec_desktop.gui.research.sparse_views import EllipsePlot, SparseView
from body2vec_desktop.gui.research.tool import Tool, Work, result_heading
from body2vec_desktop.gui.widgets.basics import STRETCH, Choice, Icon, button, checkbox, column, label, panel, row
from body2vec_desktop.gui.widgets.field import captioned, height_field
from body2vec_desktop.gui.widgets.path_field import PathField
from body2vec_desktop.pipeline import run
from body2vec_desktop.pipeline.events import Event, Progress
from body2vec_desktop.reconstruction.scanner.files import SUFFIXES
from body2vec_desktop.report.result_folder import write_result
from body2vec_desktop.report.wording import SCAN_METHODS, SITE_NAMES

_SITES = (Site.WAIST_NAVEL, Site.HIP)


@dataclass(frozen=True)
class Measured:
    scan: Scan
    measurements: Measurements


class Recipe(Tool[Measured]):
    def build(self) -> None:
        hint = tr("Or a folder of photos, or a scanner's file.")
        self._video = PathField(tr("The video"), hint, suffixes=(*VIDEO_SUFFIXES, *SUFFIXES), folder=True)
        self._height = height_field(lambda: True, tr("The cloud is scaled to it."))
        self._method = Choice({each: SCAN_METHODS[each] for each in Method if each.for_research})
        self._offered: tuple[Path | None, Corrections] = None, UNCORRECTED
        self.lay_out(
            tr("The paper's recipe"),
            tr("Ellipses on 1 cm slices of a sparse cloud, as published in 2020. It takes minutes."),
            [self._video, self._height, captioned(tr("Method"), self._method)],
            tr("Measure"),
            tr("The sparse cloud and its ellipses will be shown here. Nothing is filed in the library."),
        )

    def offer(self, session: Session | None) -> None:
        """A form that the user has filled in, or that says what its result is of, is left alone."""
        untouched = self._video.box.text() == str(self._offered[0] or "") and self.result is None
        if session and session.footage.info and untouched:
            subject = session.subject
            self._offered = session.footage.path, Corrections(session.pending.corrections.trim_frames)
            self._video.fill(session.footage.path)
            self._height.fill(subject.height_cm if subject else None)

    def take(self, scan: Scan) -> None:
        """One that was saved."""
        self.cancel()
        self.unsaved = False
        self.show_result(Measured(scan, measure(scan)))

    def prepare(self) -> Work[Measured]:
        assert self._height.value
        video, subject = self._video.path, Subject(self._height.value)
        trimmed = self._offered[1] if video == self._offered[0] else UNCORRECTED
        return partial(_measure, video, subject, trimmed, self._method.value)

    def present(self, result: Measured) -> QLayout:
        scan, girths = result.scan, result.measurements.girths
        assert scan.cloud
        self.view = SparseView(scan, result.measurements)
        every = checkbox(tr("Every slice's ellipse"))
        every.toggled.connect(self.view.show_every_slice)
        counts = tr("Points: {count}", count=len(scan.cloud.points))
        if used := scan.cloud.frames_used:
            counts += " · " + tr("Frames placed: {placed} of {used}", placed=scan.cloud.frames_placed, used=used)
        cloud = column(
            label(counts, "small"), (self.view, 1), row(*self.view.side_buttons(), STRETCH, every, spacing=0)
        )
        slices = column(spacing=10)
        for site in _SITES:
            name = label(SITE_NAMES[site], "strong")
            if girth := girths.get(site):
                level = label(tr("{height} above the floor", height=wording.length(girth.height_cm)), "small")
                top = row(column(name, level, spacing=0), STRETCH, label(wording.length(girth.ellipse_cm), "heading"))
                content = column(top, (EllipsePlot(girth.slice, scan), 1), spacing=2, margin=12)
            else:
                why = label(tr("Too few points for an ellipse."), "muted", wrap=True, centred=True)
                content = column(name, (why, 1), margin=12)
            slices.addWidget(panel(content), 1)
        warning = tr("A research result, not a clinical measurement: these girths can be far off. It is not filed.")
        caution = panel(row(Icon("warning", 20, "warning"), (label(warning, wrap=True), 1), margin=8), "warning")
        save = partial(self.save_folder, f"research-{scan.method}", partial(write_result, scan))
        title = f"{SCAN_METHODS[scan.method]} · {Path(scan.video).name}"
        heading = result_heading(title, button(tr("Save the result…"), save))
        return column(heading, caution, (row((cloud, 4), (slices, 3), spacing=16), 1), margin=14)


def _measure(video: Path, subject: Subject, corrections: Corrections, method: Method, job: Job) -> Measured:
    def on_event(event: Event) -> None:
        if isinstance(event, Progress):
            job.report(event.fraction, event.stage)

    scan = run.run_scan(video, subject, on_event, job.cancel, corrections, method=method)
    return Measured(scan, measure(scan))
