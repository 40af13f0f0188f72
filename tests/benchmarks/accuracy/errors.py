"""The arithmetic of the benchmark. Every error is reported minus true."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

TRUNK_SITES = ("waist_navel", "waist_midpoint", "waist_narrowest", "hip")

# Girth in cm = a + b * stature in cm + c * weight in kg. Least squares on the 1,986 women and 4,082 men of ANSUR II,
# the US Army's public anthropometric survey: its waist (at the navel) and buttock circumferences.
_REGRESSION = {
    ("waist_navel", "female"): (101.4124, -0.4717, 0.9076),
    ("waist_navel", "male"): (102.4906, -0.4358, 0.7962),
    ("hip", "female"): (84.6892, -0.1784, 0.6861),
    ("hip", "male"): (80.8411, -0.1401, 0.5346),
}


@dataclass(frozen=True)
class SiteError:
    site: str
    true_cm: float
    named: float  # against the named site's girth; "blind" where the images fix the level
    shape: float | None  # against the trunk's girth at the reported height; infinite off the trunk
    level: float
    level_is_fixed: bool
    level_source: str
    uncertainty: float

    @property
    def blind(self):
        return self.named if self.level_is_fixed else None

    @property
    def covered(self):
        return abs(self.named) <= self.uncertainty


@dataclass(frozen=True)
class Summary:
    count: int
    mean_absolute: float
    worst: float
    bias: float


def summarise(errors):
    """None where there is nothing to summarise; entries that are None are left out."""
    values = np.array([error for error in errors if error is not None])
    return Summary(len(values), np.abs(values).mean(), np.abs(values).max(), values.mean()) if len(values) else None


def limits_of_agreement(errors):
    return np.mean(errors) + np.array([-1.96, 1.96]) * np.std(errors, ddof=1)


def site_errors(truth, reported):
    heights, girths = np.array(sorted((float(z), g) for z, g in truth["trunk_girth_cm_by_height_cm"].items())).T
    errors = []
    for name, true in truth["sites"].items():
        if site := reported.get(name):
            there = np.interp(site["height_cm"], heights, girths, left=-np.inf, right=-np.inf)
            errors.append(
                SiteError(
                    site=name,
                    true_cm=true["girth_cm"],
                    named=site["girth_cm"] - true["girth_cm"],
                    shape=site["girth_cm"] - there if name in TRUNK_SITES else None,
                    level=site["height_cm"] - true["height_cm"],
                    level_is_fixed=not true["shape_only"],
                    level_source=site["level_source"],
                    uncertainty=site["uncertainty_cm"],
                )
            )
    return errors


def regression_error(truth, site):
    guess = np.dot(_REGRESSION[site, truth["sex"]], [1, truth["stature_cm"], truth["weight_kg"]])
    return guess - truth["sites"][site]["girth_cm"]


def frame_errors(true_cameras, cameras):
    """Floor, vertical and scale of the product's frame, from the similarity that best lays the true walk on its own."""
    true, found = true_cameras["centre_m"][cameras["frames"]].astype(float), np.array(cameras["centre_m"])
    true_offsets, found_offsets = true - true.mean(axis=0), found - found.mean(axis=0)
    found_from_true = Rotation.align_vectors(found_offsets, true_offsets)[0]
    turned = found_from_true.apply(true_offsets)
    scale = (turned * found_offsets).sum() / (turned**2).sum()
    true_origin = found.mean(axis=0) - scale * found_from_true.apply(true.mean(axis=0))
    true_rotations = Rotation.from_matrix(true_cameras["world_to_camera"][cameras["frames"]])
    twists = Rotation.from_matrix(cameras["camera_from_world"]) * found_from_true * true_rotations.inv()
    return {
        "Scale, %": (scale - 1) * 100,
        "Floor's height under the subject, cm": -true_origin[2] * 100,
        "Vertical, degrees": np.degrees(np.arccos(min(found_from_true.as_matrix()[2, 2], 1))),
        "Camera centres, RMS mm": np.sqrt(((found_offsets / scale - turned) ** 2).sum(axis=1).mean()) * 1000,
        "Camera directions, RMS degrees": np.degrees(np.sqrt((twists.magnitude() ** 2).mean())),
    }
