"""Regions drawn in VGG Image Annotator 1 or 2: a saved project, or an export as JSON, CSV or COCO."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec
import numpy as np

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.video.frames import Size

_HOLE_LABELS = {"hole", "background"}
_TURN = np.linspace(0, 2 * np.pi, 720, endpoint=False)


@dataclass(frozen=True, eq=False)
class Region:
    corners: np.ndarray
    """(n, 2) of x and y, with (0, 0) at the picture's top left corner."""
    is_hole: bool

    def mask(self, size: Size) -> np.ndarray:
        """The pixels whose centres lie inside. OpenCV's and Pillow's fills add half a pixel all round."""
        width, height = size
        windings = np.zeros((height, width + 1), np.int16)
        for (x0, y0), (x1, y1) in zip(self.corners, np.roll(self.corners, 1, axis=0), strict=True):
            rows = np.arange(*np.clip(np.ceil(np.sort([y0, y1]) - 0.5), 0, height).astype(int))
            if len(rows):
                crossings = x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0)
                windings[rows, np.clip(np.ceil(crossings - 0.5), 0, width).astype(int)] += 1 if y1 > y0 else -1
        return windings.cumsum(axis=1, dtype=np.int16)[:, :-1] != 0


@dataclass(frozen=True)
class Drawing:
    name: str
    """The picture's file name."""
    regions: tuple[Region, ...]
    size: Size | None = None
    """Only the COCO export records it."""

    def mask(self, size: Size) -> np.ndarray:
        mask = np.zeros(size[::-1], bool)
        for region in sorted(self.regions, key=lambda each: each.is_hole):
            mask[region.mask(size)] = not region.is_hole
        return mask


def read_via(file: Path) -> list[Drawing]:
    """Every picture that it lists, drawn on or not."""
    try:
        text = file.read_text(encoding="utf-8-sig")
        return _from_csv(text) if file.suffix.lower() == ".csv" else _from_json(msgspec.json.decode(text))
    except KeyError as error:
        raise _broken(file, tr("{key} is missing", key=error)) from error
    except (ValueError, TypeError, AttributeError, csv.Error) as error:
        raise _broken(file, str(error)) from error


def _broken(file: Path, reason: str) -> InvalidValue:
    problem = tr("{name} is not a project or export of VGG Image Annotator 1 or 2, or it is damaged", name=file.name)
    return InvalidValue(f"{problem} ({reason}).")


def _from_json(content: Any) -> list[Drawing]:
    if "annotations" in content:
        return _from_coco(content)
    drawings = []
    for picture in content.get("_via_img_metadata", content).values():
        listed = picture["regions"]
        regions = listed.values() if isinstance(listed, dict) else listed  # Version 1 numbers them.
        shapes = [(region["shape_attributes"], region.get("region_attributes", {})) for region in regions]
        drawings.append(_drawing(picture["filename"], shapes))
    return drawings


def _from_csv(text: str) -> list[Drawing]:
    pictures: dict[tuple[str, str], list[tuple[Any, Any]]] = {}
    for row in csv.DictReader(io.StringIO(text.removeprefix("#"))):  # Version 1 starts its heading so.
        shape, labels = (msgspec.json.decode(row[key]) for key in ("region_shape_attributes", "region_attributes"))
        pictures.setdefault((row["filename"], row["file_size"]), []).append((shape, labels))
    return [_drawing(name, shapes) for (name, _), shapes in pictures.items()]


def _from_coco(content: Any) -> list[Drawing]:
    categories = {each["id"]: each["name"] for each in content.get("categories", [])}
    shapes: dict[int, list[tuple[Any, Any]]] = {picture["id"]: [] for picture in content["images"]}
    for annotation in content["annotations"]:
        labels = {"category": categories.get(annotation.get("category_id"))}
        for points in annotation["segmentation"]:
            polygon = {"name": "polygon", "all_points_x": points[::2], "all_points_y": points[1::2]}
            shapes[annotation["image_id"]].append((polygon, labels))
    return [
        _drawing(picture["file_name"], shapes[picture["id"]], (int(picture["width"]), int(picture["height"])))
        for picture in content["images"]
    ]


def _drawing(path: str, shapes: list[tuple[Any, Any]], size: Size | None = None) -> Drawing:
    regions = [Region(_corners(shape), _is_hole(labels)) for shape, labels in shapes if shape]
    if not all(np.isfinite(region.corners).all() for region in regions):
        raise ValueError(tr("{key} is missing", key="x, y"))
    return Drawing(PureWindowsPath(path).name, tuple(each for each in regions if len(each.corners) > 2), size)


def _is_hole(labels: dict[str, Any]) -> bool:
    """A checkbox is saved as a table of the options ticked, and any other attribute as its text."""
    ticked = [key for value in labels.values() if isinstance(value, dict) for key in value if value[key]]
    return any(str(label).strip().casefold() in _HOLE_LABELS for label in (*labels.values(), *ticked))


def _corners(shape: dict[str, Any]) -> np.ndarray:
    match shape["name"]:
        case "polygon" | "polyline":
            return np.array(list(zip(shape["all_points_x"], shape["all_points_y"], strict=True)), float)
        case "rect":
            x, y, width, height = (float(shape[key]) for key in ("x", "y", "width", "height"))
            return np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
        case "circle" | "ellipse":
            rx, ry = (float(shape[key]) for key in (("r", "r") if shape["name"] == "circle" else ("rx", "ry")))
            rim = (rx * np.cos(_TURN) + 1j * ry * np.sin(_TURN)) * np.exp(1j * float(shape.get("theta", 0)))
            return np.c_[rim.real + float(shape["cx"]), rim.imag + float(shape["cy"])]
        case "point":
            return np.empty((0, 2))
    raise ValueError(repr(shape["name"]))
