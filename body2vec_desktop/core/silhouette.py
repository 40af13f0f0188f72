"""The person's outline in one frame."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from body2vec_desktop.core.body import Part

_SUBPIXEL_BITS = 4


@dataclass(frozen=True, eq=False)
class Silhouette:
    frame: int
    width: int
    height: int
    rings: tuple[np.ndarray, ...]
    """Closed (n, 3) rings of x, y and trust (0 to 1). The person lies to the right of travel, seen with y down."""
    doubtful: bool = False
    trained_weights: str = ""
    """The code of the user's own weights, where those drew it."""
    rims: dict[Part, np.ndarray] = field(default_factory=dict)
    """Each part's own edge, even in front of another: (n, 5) of x, y, trust and the outward normal."""

    def mask(self, width: int | None = None, height: int | None = None) -> np.ndarray:
        """True on the person, at the frame's own size unless another is given."""
        size = np.array([width or self.width, height or self.height])
        scale = size / (self.width, self.height)
        canvas = np.zeros(tuple(size[::-1]), np.uint8)
        polygons = []
        for ring in self.rings:
            points = (ring[:, :2] + 0.5) * scale - 0.5
            # fillPoly also paints the pixels that the boundary passes through, about 0.45 px too many.
            polygons.append(np.round((points - 0.45 * outward_normals(points)) * 2**_SUBPIXEL_BITS).astype(np.int32))
        if polygons:
            cv2.fillPoly(canvas, polygons, 1, shift=_SUBPIXEL_BITS)
        return canvas.view(bool)

    @property
    def box(self) -> np.ndarray:
        """Left, top, right, bottom."""
        points = np.concatenate(self.rings)[:, :2]
        return np.concatenate([points.min(0), points.max(0)])


def outward_normals(ring: np.ndarray, reach: int = 2) -> np.ndarray:
    """Unit normals of a closed ring, from the chord between the points `reach` before and after."""
    chord = np.roll(ring[:, :2], -reach, axis=0) - np.roll(ring[:, :2], reach, axis=0)
    normals = np.stack([chord[:, 1], -chord[:, 0]], axis=1)
    return normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-9)
