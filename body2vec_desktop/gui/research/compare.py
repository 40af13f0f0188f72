"""An open scan, or a file, against a scanner's mesh of the same person."""

import json
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QLayout, QWidget

from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs
from body2vec_desktop.gui.models.files import SCAN_SUFFIX
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.research.distance_map import RANGES_CM, DistanceMap, Legend, Mapped
from body2vec_desktop.gui.research.job import Job
from body2vec_desktop.gui.research.tool import Tool, Work, result_heading
from body2vec_desktop.gui.widgets.basics import STRETCH, Choice, Segments, button, column, label, panel, row
from body2vec_desktop.gui.widgets.blocks import laid_out
from body2vec_desktop.gui.widgets.field import captioned, height_field
from body2vec_desktop.gui.widgets.path_field import PathField
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.reconstruction.scanner.files import SUFFIXES, Shape
from body2vec_desktop.records.scan_file import load_scan
from body2vec_desktop.report.blocks import Tiles
from body2vec_desktop.report.figures import number, shortest
from body2vec_desktop.study.distances import Comparison


class Compare(Tool[Mapped]):
    def build(self) -> None:
        self._title, self._source = "", Choice({})
        self._source.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._source.currentIndexChanged.connect(self._follow_source)
        self._file = PathField(
            tr("The body's file"), tr("A saved scan, a mesh or a point cloud."), suffixes=(*SUFFIXES, SCAN_SUFFIX)
        )
        self._height = height_field(lambda: True, tr("A file with no real unit is scaled to it."))
        self._mesh = PathField(
            tr("The scanner's mesh"),
            tr("PLY, OBJ, STL or GLB, of the same person in the same pose."),
            suffixes=SUFFIXES,
        )
        self.lay_out(
            tr("Compare with a scanner"),
            tr("Lays a body over a 3D scanner's mesh, and measures from each of its points to the nearest triangle."),
            [captioned(tr("The body"), self._source), self._file, self._height, self._mesh],
            tr("Compare"),
            tr("Choose a body and a mesh. The distance between them will be shown here, in colour."),
        )
        self.commands.desk.changed.connect(self._list_scans)

    def offer(self, session: Session | None) -> None:
        self._list_scans(session if session and session.ready else None)

    def prepare(self) -> Work[Mapped]:
        session: Session | None = self._source.value
        body = session.review.scan if session else self._file.path
        height_cm = session.review.scan.subject.height_cm if session else self._height.value
        assert height_cm
        name = session.name if session else self._file.path.name
        self._title = tr("{body} against {mesh}", body=name, mesh=self._mesh.path.name)
        return partial(_compare, body, self._mesh.path, height_cm / 100)

    def present(self, result: Mapped) -> QLayout:
        figures = result.comparison.figures()
        self.map, legend = DistanceMap(result), Legend(result.comparison)
        reach = Segments(tr("Range of the colours"), {each: f"± {shortest(each)}" for each in RANGES_CM})
        reach.set_value(result.usual_range_cm)
        for coloured in (self.map, legend):
            coloured.colour_within(reach.value)
            reach.chosen.connect(lambda each=coloured: each.colour_within(reach.value))
        picture = panel(column(laid_out(_tiles(figures)), (row((self.map, 1), legend), 1)), "plain")
        heading = result_heading(
            self._title,
            button(tr("Save the figures…"), partial(self._save_as, ".json", json.dumps(figures, indent=2).encode())),
            button(tr("Save the picture…"), lambda: self._save_as(".png", _png(picture))),
        )
        controls = row(*self.map.side_buttons(), STRETCH, label(tr("Colours, cm"), "small"), 8, reach, spacing=0)
        return column(heading, (picture, 1), controls, margin=14)

    def _list_scans(self, wanted: Session | None = None) -> None:
        choices: dict[Session | None, str] = {None: tr("From a file")}
        for each in self.commands.desk.sessions:
            if each.ready:
                choices[each] = tr("Open scan: {name}", name=each.name or each.footage.path.name)
        self._source.offer(choices, wanted or self._source.value)
        self._follow_source()

    def _follow_source(self) -> None:
        for field in (self._file, self._height):
            field.setVisible(self._source.value is None)

    def _save_as(self, suffix: str, content: bytes) -> None:
        if file := dialogs.ask_where_to_save(self, tr("Save"), "research", f"comparison{suffix}", suffix):

            def write() -> Path:
                write_atomically(file, content)
                return file

            self.save(write)


def _compare(body: Scan | Path, mesh: Path, stature_m: float, job: Job) -> Mapped:
    if isinstance(body, Path) and body.suffix.lower() == SCAN_SUFFIX:
        body = load_scan(body)
    cloud = body if isinstance(body, Path) else _shape_of(body)
    with Worker("body2vec_desktop.study.comparison:serve", cloud, mesh, stature_m) as worker:
        while not isinstance(message := worker.receive(job.cancel), Comparison):
            if isinstance(message, InvalidValue):
                raise message
            job.report(*message)
    return Mapped.of(message)


def _shape_of(scan: Scan) -> Shape:
    if scan.cloud:
        return Shape(scan.cloud.points.astype(float), np.empty((0, 3), int))
    return Shape(scan.body.vertices.astype(float), scan.body.faces)


def _tiles(figures: dict[str, float]) -> Tiles:
    def cm(key: str, signed: bool = False) -> str:
        return f"{number(figures[key], 2, signed)} cm"

    return Tiles(
        [
            (tr("RMSE"), cm("rmse_cm"), tr("Points: {count}", count=figures["points"])),
            (tr("Mean distance"), cm("mean_cm"), tr("With its sign, {length}", length=cm("signed_mean_cm", True))),
            (tr("Standard deviation"), cm("sd_cm"), tr("With its sign, {length}", length=cm("signed_sd_cm"))),
            (tr("Median distance"), cm("median_cm"), tr("Half the points are nearer")),
        ]
    )


def _png(widget: QWidget) -> bytes:
    buffer = QBuffer()
    widget.grab().save(buffer, "PNG")
    return bytes(buffer.data().data())
