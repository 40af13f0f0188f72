"""The report's follow-up: changes, trends, and this scan drawn over the last."""

import numpy as np

from body2vec_desktop.anthropometry.change import Change
from body2vec_desktop.anthropometry.slices import trunk_slice
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import TRUNK_SITES, Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.records.follow_up import Comparison, Point, Trend
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report import figures, sentences
from body2vec_desktop.report.blocks import Picture, Pictures, Section, Table, small
from body2vec_desktop.report.body_pictures import body_overlay, slice_overlays
from body2vec_desktop.report.trend_chart import trend_chart
from body2vec_desktop.report.wording import METHODS, SITE_NAMES


def followed_trends(record: VisitRecord) -> list[Trend]:
    """The headline waist and the hip by each method, where this visit can be compared with an earlier day."""
    comparable = {(each.method, each.site): each for each in record.trends if each.changes_at(record.visit)}
    followed = []
    for method in record.visit.methods:
        waists = [site for site in record.waist_sites(method) if (method, site) in comparable]
        followed += [comparable[method, site] for site in (*waists[:1], Site.HIP) if (method, site) in comparable]
    return followed


def changes(record: VisitRecord) -> Section | None:
    units, rows, notes = record.settings.units, [], []
    followed = followed_trends(record)
    for trend in followed:
        for index, comparison in enumerate(trend.changes_at(record.visit)):
            change = comparison.change
            rows.append(
                [
                    *(("", "") if index else (SITE_NAMES[trend.site], METHODS[trend.method])),
                    comparison.earlier.visit.day.isoformat(),
                    figures.length(comparison.earlier.girth_cm.value, units),
                    figures.length(comparison.later.girth_cm.value, units),
                    sentences.amount(change, units),
                    _yes_or_no(change, units),
                ]
            )
            notes += [sentences.error_source(trend, change, units), *sentences.cautions(comparison, units)]
    if not rows:
        return None
    if any(trend.method.is_scan for trend in followed):
        notes.insert(0, sentences.same_levels())
    header = [tr("Site"), tr("Method"), tr("Since"), tr("Then"), tr("Now"), tr("Change"), tr("Beyond the error?")]
    return Section(tr("Change"), [Table(header, rows, "Lllrrrl"), small(*notes)])


def trend_charts(record: VisitRecord) -> Section | None:
    charts = [
        Picture(trend_chart(trend, record.settings.units), f"{SITE_NAMES[trend.site]} · {METHODS[trend.method]}")
        for trend in followed_trends(record)
    ]
    return Section(tr("Trend"), [Pictures(charts, 2), small(trend_legend())]) if charts else None


def trend_legend() -> str:
    return tr("Bars are 95% intervals. A hollow mark is a visit that has not been reviewed.")


def overlay(record: VisitRecord) -> Section | None:
    if record.scan is None or record.earlier_scan is None:
        return None
    earlier_visit, earlier = record.earlier_scan
    compared = {
        trend.site: comparison
        for trend in followed_trends(record)
        if trend.method.is_scan and (comparison := trend.compare(earlier_visit, record.visit))
    }
    if not compared:
        return None
    pictures, legend = overlaid(earlier, record.scan, compared, record.settings.units)
    return Section(tr("This scan over the last"), [Pictures(pictures, len(pictures)), small(legend)])


def overlaid(earlier: Scan, later: Scan, compared: dict[Site, Comparison], units: Units) -> tuple[list[Picture], str]:
    """Two scans' outlines, then their slices at each of the trunk's sites, and what the lines mean."""
    first = next(iter(compared.values()))
    scales = _scale(earlier, first.earlier), _scale(later, first.later)
    pictures = [Picture(body_overlay(earlier, later, scales), tr("Outline"))]
    if sliced := {site: each for site, each in compared.items() if site in TRUNK_SITES}:
        tapes = [(_tape(earlier, each.earlier), _tape(later, each.later)) for each in sliced.values()]
        for (site, comparison), svg in zip(sliced.items(), slice_overlays(tapes), strict=True):
            pictures.append(Picture(svg, SITE_NAMES[site], sentences.amount(comparison.change, units)))
    legend = tr(
        "Solid line: {later}. Dashed line: {earlier}. The outlines also differ with stance and the set of the arms.",
        later=first.later.visit.day,
        earlier=first.earlier.visit.day,
    )
    return pictures, legend


def _yes_or_no(change: Change, units: Units) -> str:
    error = figures.length(change.error_cm, units)
    return tr("Yes (error {error})", error=error) if change.exceeds_error else tr("No (error {error})", error=error)


def _scale(scan: Scan, point: Point) -> float:
    return (point.scaled_by_cm or scan.subject.height_cm) / scan.subject.height_cm


def _tape(scan: Scan, point: Point) -> np.ndarray:
    assert point.level_cm is not None, "only trunk sites are followed"
    return _scale(scan, point) * trunk_slice(scan.body, point.level_cm / 100).tape
