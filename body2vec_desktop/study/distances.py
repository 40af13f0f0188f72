"""What a comparison finds. It is apart from the fitting, which is slow to import."""

from dataclasses import dataclass, field

import numpy as np

from body2vec_desktop.reconstruction.scanner.files import Shape


@dataclass(frozen=True, eq=False)
class Comparison:
    reference: Shape
    """In metres, standing."""
    points: np.ndarray
    """Every point of the cloud, or vertex if it is a mesh, laid over the reference. Strays count."""
    distances_m: np.ndarray
    """From each point to the nearest triangle, positive outside: the values of a colour map."""
    faces: np.ndarray = field(default_factory=lambda: np.empty((0, 3), int))
    """Between the points, if they are a mesh's."""

    def figures(self) -> dict[str, float]:
        signed = 100 * self.distances_m
        unsigned = np.abs(signed)
        values = {
            "rmse_cm": np.sqrt(np.mean(signed**2)),
            "mean_cm": unsigned.mean(),
            "sd_cm": unsigned.std(),
            "median_cm": np.median(unsigned),
            "signed_mean_cm": signed.mean(),
            "signed_sd_cm": signed.std(),
        }
        return {name: round(float(value), 3) + 0.0 for name, value in values.items()} | {"points": len(signed)}
