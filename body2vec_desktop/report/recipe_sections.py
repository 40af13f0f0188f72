"""The report of a scan by the paper's recipe. It draws no ratio, index or category from girths this rough."""

import numpy as np

from body2vec_desktop.anthropometry.measurements import Measurements, measure
from body2vec_desktop.core.method import Method
from body2vec_desktop.core.scan import Scan, SparseCloud
from body2vec_desktop.core.sites import LevelSource, Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report import figures, result_sections, scan_sections, sentences, wording
from body2vec_desktop.report.blocks import Facts, Paragraph, Picture, Pictures, Section, Table, small
from body2vec_desktop.report.cloud_pictures import cloud_slice, cloud_views
from body2vec_desktop.report.result_sections import NONE


def sections(record: VisitRecord, scan: Scan, cloud: SparseCloud) -> list[Section | None]:
    measured, units = measure(scan), record.settings.units
    facts = [*result_sections.facts(record), (tr("Method"), wording.SCAN_METHODS[scan.method])]
    return [
        Section("", [Facts(facts), Paragraph(sentences.for_research(scan.method), "notice")], whole=False),
        _girths(measured, units),
        _pictures(scan, cloud, measured, units) if record.settings.body_pictures else None,
        _quality(scan, cloud),
        scan_sections.corrections(scan, units),
        _method(scan, units),
    ]


def _girths(measured: Measurements, units: Units) -> Section:
    rows = []
    for site, girth in measured.girths.items():
        lengths = [figures.length(value, units) for value in (girth.girth_cm, girth.uncertainty_cm, girth.height_cm)]
        is_largest = site is Site.HIP and girth.level_source is LevelSource.SHAPE
        level = tr("The largest slice below mid-height") if is_largest else wording.LEVEL_SOURCES[girth.level_source]
        rows.append([wording.SITE_NAMES[site], lengths[0], f"± {lengths[1]}", lengths[2], level])
    for site, why in measured.omitted.items():
        rows.append([wording.SITE_NAMES[site], NONE, NONE, NONE, wording.OMISSIONS[why]])
    header = [tr("Site"), tr("Ellipse"), tr("95% interval"), tr("Height in the cloud"), tr("Level")]
    explanation = tr(
        "The interval starts from the paper's own errors against tape, on 60 people, and adds the scatter of this "
        "slice's points and doubt about its level and the scale."
    )
    return Section(tr("Girths by the paper's recipe"), [Table(header, rows, "LrrrL"), small(explanation)])


def _pictures(scan: Scan, cloud: SparseCloud, measured: Measurements, units: Units) -> Section:
    pictures = [Picture(cloud_views(cloud.points, [each.slice for each in measured.girths.values()]), tr("Cloud"))]
    for site, girth in measured.girths.items():
        points = cloud.slices[np.abs(scan.body.trunk_heights_m - girth.slice.height_m).argmin()]
        caption = tr("{count} points\nEllipse {girth}", count=len(points), girth=figures.length(girth.girth_cm, units))
        pictures.append(Picture(cloud_slice(points, girth.slice.ellipse), wording.SITE_NAMES[site], caption))
    return Section(tr("Where the girths were taken"), [Pictures(pictures, 3)])


def _quality(scan: Scan, cloud: SparseCloud) -> Section:
    frames = tr("{placed} of {used}", placed=cloud.frames_placed, used=cloud.frames_used)
    facts = [
        (tr("Source"), tr("Scanner file")) if scan.scanner else (tr("Frames placed"), frames),
        (tr("Points"), str(len(cloud.points))),
        (tr("Slices with an ellipse"), str(len(cloud.slices))),
    ]
    return Section(tr("Scan quality"), [Facts(facts)])


def _method(scan: Scan, units: Units) -> Section:
    if scan.scanner:
        cloud = tr("The cloud was taken from a 3D scanner's file.")
    elif scan.method is Method.RAW:
        cloud = tr("Structure from motion made a sparse cloud from the whole frames.")
    else:
        cloud = tr("Each frame's background was turned green, and structure from motion made a sparse cloud.")
    girths = tr(
        "It was scaled to a height of {height} and cut into slices 1 cm thick. Each girth is the perimeter, by "
        "Ramanujan's formula, of the ellipse that fits a slice's points, after Trujillo-Jiménez et al., "
        "J. Imaging 6(9):94, 2020. No tape value was used.",
        height=figures.height(scan.subject.height_cm, units),
    )
    return Section(tr("Method"), [small(cloud, girths, scan_sections.when_made(scan))])
