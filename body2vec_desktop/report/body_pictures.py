"""The body with its levels, and its slices, as SVG."""

from collections.abc import Sequence

import numpy as np

from body2vec_desktop.anthropometry.measurements import Measurements, trunk_profile
from body2vec_desktop.anthropometry.slices import Slice
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import TRUNK_SITES
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.report import figures
from body2vec_desktop.report.drawing import DASHED, Drawing, spread
from body2vec_desktop.report.inks import ACCENT, FILL, INK, MUTED, RULE, SECOND
from body2vec_desktop.report.shading import FRONT, SIDE, shade
from body2vec_desktop.report.wording import SITE_NAMES

_VIEWS_MM = (176, 84)
_LABELS_MM = 56
_OVERLAY_MM = (84, 66)
_SLICE_MM = (42, 42)


def body_views(scan: Scan, measured: Measurements, units: Units) -> str:
    """Front and side, with the trunk's levels named."""
    page = Drawing(*_VIEWS_MM)
    views = {tr("Front"): (FRONT, shade(scan.body, FRONT)), tr("Left side"): (SIDE, shade(scan.body, SIDE))}
    sizes = np.array([shaded.high_m - shaded.low_m for _, shaded in views.values()])
    floor, gap = page.height - 5, 8
    scale = min((floor - 1) / sizes[:, 1].max(), (page.width - _LABELS_MM - 3 * gap) / sizes[:, 0].sum())
    girths = {site: girth for site, girth in measured.girths.items() if site in TRUNK_SITES}
    levels = [floor - scale * girth.slice.height_m for girth in girths.values()]
    left = (page.width - _LABELS_MM - scale * sizes[:, 0].sum() - 2 * gap) / 2
    for (name, (view_from_world, shaded)), (width, height) in zip(views.items(), scale * sizes, strict=True):
        page.line([(left - 2, floor), (left + width + 2, floor)], RULE, 0.3)
        page.png(shaded.png, left, floor - scale * shaded.high_m[1], width, height)
        page.text(left + width / 2, floor + 3, name, "middle")
        ends = []
        for girth, y in zip(girths.values(), levels, strict=True):
            across = left + scale * (girth.slice.points @ view_from_world[0, :2] - shaded.low_m[0])
            page.line([(across.min(), y), (across.max(), y)], ACCENT, 0.4)
            ends.append(across.max())
        left += width + gap
    for (site, girth), end, y, label_y in zip(girths.items(), ends, levels, spread(levels, 4.2), strict=True):
        page.line([(end + 0.8, y), (left - 5, y), (left + 1, label_y), (left + 3, label_y)], MUTED, 0.15)
        page.text(left + 4, label_y, f"{SITE_NAMES[site]}, {figures.length(girth.girth_cm, units)}", colour=INK)
    return page.svg()


def slice_pictures(slices: Sequence[Slice]) -> list[str]:
    """Each with its points, tape line and ellipse, all to one scale."""
    scale = _slice_scale([np.concatenate([each.points, each.ellipse.outline()]) for each in slices])
    pictures = []
    for section in slices:
        page, middle = _slice_page(scale), _middle(section.tape)
        page.line(_on_page(section.tape - middle, scale), ACCENT, 0.45, closed=True, fill=FILL)
        page.dots(_on_page(section.points[:: len(section.points) // 200 + 1] - middle, scale), 0.16, INK)
        axis_ends = _on_page(section.ellipse.outline(4) - middle, scale)
        for axis in (axis_ends[::2], axis_ends[1::2]):
            page.line(axis, SECOND, 0.12)
        page.line(_on_page(section.ellipse.outline() - middle, scale), SECOND, 0.3, DASHED, closed=True)
        pictures.append(page.svg())
    return pictures


def slice_overlays(pairs: Sequence[tuple[np.ndarray, np.ndarray]]) -> list[str]:
    """Pairs of earlier and later tape lines, centred on each other, all to one scale."""
    scale = _slice_scale([tape for pair in pairs for tape in pair])
    pictures = []
    for earlier, later in pairs:
        page = _slice_page(scale)
        page.line(_on_page(later - _middle(later), scale), ACCENT, 0.45, closed=True, fill=FILL)
        page.line(_on_page(earlier - _middle(earlier), scale), SECOND, 0.35, DASHED, closed=True)
        pictures.append(page.svg())
    return pictures


def body_overlay(earlier: Scan, later: Scan, scales: tuple[float, float]) -> str:
    """Front and side outlines of two scans, each enlarged by its scale, with their hips lined up."""
    pairs = list(zip((earlier, later), scales, strict=True))
    views = {
        name: [_outline(scan, view_from_world, scale) for scan, scale in pairs]
        for name, view_from_world in ((tr("Front"), FRONT), (tr("Left side"), SIDE))
    }
    extents = [np.concatenate([*before, *after]) for before, after in views.values()]
    sizes = np.array([np.ptp(points, axis=0) for points in extents])
    (widest, height), left, gap = _OVERLAY_MM, 2.0, 5
    floor = height - 5
    mm_per_m = min((floor - 1) / sizes[:, 1].max(), (widest - 3 * gap) / sizes[:, 0].sum())
    page = Drawing(round(mm_per_m * sizes[:, 0].sum() + 2 * gap + left), height)
    for (name, (before, after)), points, width in zip(views.items(), extents, mm_per_m * sizes[:, 0], strict=True):
        origin = (left - mm_per_m * points[:, 0].min(), floor)
        for rings, colour, dash in ((after, ACCENT, "none"), (before, SECOND, DASHED)):
            for ring in rings:
                page.line(ring * (mm_per_m, -mm_per_m) + origin, colour, 0.25, dash, closed=True)
        page.text(left + width / 2, floor + 3, name, "middle")
        left += width + gap
    return page.svg()


def _outline(scan: Scan, view_from_world: np.ndarray, scale: float) -> list[np.ndarray]:
    hips = _middle(trunk_profile(scan.body)[0].points) @ view_from_world[0, :2]
    return [(ring - (hips, 0)) * scale for ring in shade(scan.body, view_from_world).outline_m]


def _middle(points: np.ndarray) -> np.ndarray:
    return (points.min(0) + points.max(0)) / 2


def _slice_scale(outlines: Sequence[np.ndarray]) -> float:
    widest = np.max([np.ptp(points, axis=0) for points in outlines], axis=0)
    return float((np.subtract(_SLICE_MM, (3, 11)) / widest).min())


def _on_page(points: np.ndarray, scale: float) -> np.ndarray:
    """Seen from below, as in a CT scan: the front is up and the patient's left is on the right."""
    return points * scale + np.divide(_SLICE_MM, 2)


def _slice_page(scale: float) -> Drawing:
    page = Drawing(*_SLICE_MM)
    page.text(page.width / 2, 2, tr("Front"), "middle")
    page.scale_bar(scale)
    return page
