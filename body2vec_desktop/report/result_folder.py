"""The folder that `body2vec measure` writes."""

import json
import tempfile
from pathlib import Path
from typing import Any

from body2vec_desktop import __version__
from body2vec_desktop.anthropometry.measurements import Girth, Measurements, measure
from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import WAIST_SITES, Site
from body2vec_desktop.records.scan_file import SCAN_FILE_NAME, save_scan
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report.meshes import render_scan_ply
from body2vec_desktop.report.pdf import render_pdf
from body2vec_desktop.report.sentences import for_research


def write_result(scan: Scan, folder: Path, record: VisitRecord | None = None) -> dict[str, Any]:
    """Returns what measurements.json holds. No file is replaced until every new one is whole on the disk.

    The report is of `record`, where the scan belongs to one.
    """
    measurements = measurements_of(scan)
    contents = {
        "report.pdf": render_pdf(record or scan),
        "body.ply": render_scan_ply(scan),
        "cameras.json": json.dumps(_cameras(scan)).encode(),
        "measurements.json": json.dumps(measurements, indent=2).encode(),
    }
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as staging:
        save_scan(scan, Path(staging, SCAN_FILE_NAME))
        for name, content in contents.items():
            write_atomically(Path(staging, name), content)
        for name in (SCAN_FILE_NAME, *contents):
            Path(staging, name).replace(folder / name)
    return measurements


def measurements_of(scan: Scan) -> dict[str, Any]:
    measured, subject = measure(scan), scan.subject
    return {
        "version": __version__,
        "method": scan.method.value,
        **({"notice": for_research(scan.method)} if scan.cloud else {}),
        "subject": {
            "name": subject.name,
            "sex": subject.sex and subject.sex.value,
            "height_cm": subject.height_cm,
            "weight_kg": subject.weight_kg,
        },
        "filmed_at": scan.filmed_at and scan.filmed_at.isoformat(),
        "measured_at": scan.measured_at.isoformat(),
        "sites": {site.value: _site(girth) for site, girth in measured.girths.items()},
        "omitted": {site.value: why.value for site, why in measured.omitted.items()},
        **({} if scan.cloud else _derived(measured)),
        "quality": _quality(scan),
        "slices": [
            {
                "height_cm": round(100 * section.height_m, 1),
                "girth_cm": round(100 * section.girth_m, 1),
                "ellipse_cm": round(100 * section.ellipse.perimeter_m, 1),
            }
            for section in measured.trunk
        ],
    }


def _derived(measured: Measurements) -> dict[str, object]:
    width, depth = measured.abdomen_width_and_depth_cm
    return {
        "ratios": {
            site.value: {
                "waist_to_hip": round(measured.waist_to_hip(site), 3) if Site.HIP in measured.girths else None,
                "waist_to_height": round(measured.waist_to_height(site), 3),
            }
            for site in WAIST_SITES
            if site in measured.girths
        },
        "abdomen": {"depth_cm": round(depth, 1), "width_cm": round(width, 1)},
        "volume_l": round(measured.volume_l, 1),
    }


def _quality(scan: Scan) -> dict[str, object]:
    if cloud := scan.cloud:
        frames = {"frames": cloud.frames_used, "frames_placed": cloud.frames_placed}
        return {"points": len(cloud.points), **({} if scan.scanner else frames)}
    if scanner := scan.scanner:
        return {
            "file_unit": scanner.unit,
            "point_scatter_mm": round(1000 * scanner.scatter_m, 1),
            "closed_percent": round(100 * scanner.closed_share, 1),
        }
    return {
        "circle_degrees": round(float(scan.quality.circle_degrees)),
        "views": len(scan.views),
        "sway_mm": round(1000 * float(scan.quality.sway_m), 1),
        "outline_scatter_mm": round(1000 * float(scan.quality.outline_scatter_m), 1),
        "trained_weights": scan.trained_weights,
    }


def _site(girth: Girth) -> dict[str, object]:
    values = {
        "girth_cm": round(girth.girth_cm, 1),
        "height_cm": round(girth.height_cm, 1),
        "uncertainty_cm": round(girth.uncertainty_cm, 1),
        "ellipse_cm": round(girth.ellipse_cm, 1),
        "level_source": girth.level_source.value,
    }
    return values | ({"caveat": girth.caveat.value} if girth.caveat else {})


def _cameras(scan: Scan) -> dict[str, list]:
    cameras = scan.cloud.cameras if scan.cloud else {view.frame: view.camera for view in scan.views}
    return {
        "frames": [int(frame) for frame in cameras],
        "centre_m": [camera.centre.tolist() for camera in cameras.values()],
        "camera_from_world": [camera.camera_from_world.tolist() for camera in cameras.values()],
    }
