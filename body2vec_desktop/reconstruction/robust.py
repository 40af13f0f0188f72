"""Least squares that a share of wild observations does not disturb."""

import numpy as np


def cauchy_weights(residuals: np.ndarray, scale: float | np.ndarray) -> np.ndarray:
    """Squared, so that they fall to nothing: a wild value here is some other edge, not a noisy one."""
    return 1 / (1 + (residuals / scale) ** 2) ** 2


def robust_fit(design: np.ndarray, observed: np.ndarray, scales: list[float], prior_sd: np.ndarray) -> np.ndarray:
    """Starts from zero and reweights once for each of `scales`; each unknown is drawn to zero by its `prior_sd`."""
    solution = np.zeros(design.shape[1])
    for scale in scales:
        weighted = design.T * cauchy_weights(observed - design @ solution, scale) / scale**2
        solution = np.linalg.solve(weighted @ design + np.diag(prior_sd**-2.0), weighted @ observed)
    return solution


def robust_sd(residuals: np.ndarray) -> float:
    return 1.4826 * float(np.median(np.abs(residuals)))
