"""Fits a stretch of the body to the rays that graze it.

A tape follows a slice's convex hull, whose perimeter is 2 pi times the mean of its support function. That function is
fitted as a Fourier series at every station along the stretch. The prior says that it is smooth, round the slice and
along the axis, and tapers about as usual, or as its start does. The posterior says how much a hidden edge costs.
"""

from dataclasses import replace

import numpy as np
from scipy import linalg, ndimage, sparse

from body2vec_desktop.reconstruction.robust import cauchy_weights, robust_sd
from body2vec_desktop.reconstruction.tangents import Tangents
from body2vec_desktop.reconstruction.tube import ANGLES, STATION_SPACING_M, Tube, TubeFit, fourier_basis, series_of

_STEEPEST = 0.75
"""The sine of the steepest slope whose tangents are used."""
_GATE_M = 0.035
_REWEIGHTING_M = (0.016, 0.008, 0.004, 0.003)
_TANGENT_SD_M = 0.0018
"""Larger than one tangent's error, because neighbours along an outline err together."""
_OUTLINE_BIAS_M = 0.0003
_SUSPECT_TOLERANCE = 0.4
_BY_VIEW, _RISE_SD_M = 4, 0.003
"""The unknowns of each view. The last is how much too high it sees the stretch, which would smear a crease."""
_CREASE_SLOPE = 0.3
"""Under a side that juts out this steeply, blur and slanting rays can only widen the edge."""
_TAPER_SD = 0.7
_LEAST_OVERHANG_M, _OVERHANG_SD = 0.003, 5
"""Where the start juts out by more than this from one station to the next, a fit may step by many times the excess."""


def fit_tube(tube: Tube, support: np.ndarray, tangents: Tangents) -> TubeFit | None:
    """Starts from `support`, by station and angle. None where the rays miss the stretch."""
    series, view_count = series_of(support, tube.harmonics), tangents.view.max(initial=0) + 1
    precision, mean = _prior(tube, series, view_count)
    information = precision @ mean
    for contact in tube.contacts:
        hidden = sparse.diags_array((tube.stations_m > contact.above_m) / contact.sd_m)
        reach = sparse.kron(hidden, fourier_basis(np.array([contact.angle]), tube.harmonics))
        precision[: series.size, : series.size] += (reach.T @ reach).toarray()
        information[: series.size] += reach.T @ support[:, round(contact.angle / ANGLES[1])] / contact.sd_m
    unknowns = np.r_[series.ravel(), np.zeros(_BY_VIEW * view_count)]
    rays = _in_tube(tube, tangents)
    for scale_m in _REWEIGHTING_M:
        rays, design, observed, is_suspect = _observations(tube, rays, series, view_count)
        if len(observed) < 5 * len(tube.stations_m):
            return None
        misses_m = observed - design @ unknowns
        tolerance = np.where((misses_m > 0) & is_suspect, _SUSPECT_TOLERANCE, 1)
        weights = tube.ray_weight * rays.trust * cauchy_weights(misses_m / tolerance, scale_m) / _TANGENT_SD_M**2
        weighted = design.T.multiply(weights).tocsr()
        factor = linalg.cho_factor((weighted @ design).toarray() + precision, check_finite=False)
        unknowns = linalg.cho_solve(factor, weighted @ observed + information, check_finite=False)
        series = unknowns[: series.size].reshape(series.shape)
    means = np.eye(len(unknowns))[:, : series.size : series.shape[1]]
    variance = (means * linalg.cho_solve(factor, means, check_finite=False)).sum(axis=0)
    scatter_m = robust_sd(observed - design @ unknowns)
    # A scan whose outlines scatter more than was assumed is that much less sure.
    sd = np.sqrt(variance * max(1, scatter_m / (_TANGENT_SD_M / 2)) ** 2 + _OUTLINE_BIAS_M**2)
    return TubeFit(tube, series, 2 * np.pi * sd, scatter_m, unknowns[series.size :].reshape(-1, _BY_VIEW))


def _prior(tube: Tube, series: np.ndarray, view_count: int) -> tuple[np.ndarray, np.ndarray]:
    """Precision and mean. Size and place are all but free; harmonics shrink as a bounded curvature makes them."""
    stations, terms = series.shape
    radius_m = series[:, 0].mean()
    apart_m = np.abs(tube.stations_m[:, None] - tube.stations_m)
    precision = np.diag(np.r_[np.zeros(series.size), np.tile((*tube.view_sd_m, _RISE_SD_M), view_count) ** -2])
    mean = np.zeros_like(series)
    mean[:, :3] = ndimage.gaussian_filter1d(series[:, :3], 4, axis=0, mode="nearest")
    steps = _overhang_covariance(tube, series) / (radius_m * tube.waviness) ** 2
    for term in range(terms):
        order = (term + 1) // 2
        sd_m = radius_m * _relative_sd(tube, order)
        if order >= 2 and order % 2 == term % 2:  # Odd cosines and even sines change sign in a mirror.
            sd_m *= tube.lopsidedness
        apart = np.sqrt(3) * apart_m / (1.5 * tube.evenness * radius_m / max(order, 2) ** 0.5)
        matern = (1 + apart) * np.exp(-apart) + 1e-6 * np.eye(stations)
        covariance = sd_m**2 * (matern + steps) + radius_m**2 * (order < 2)
        if order == 0 and tube.usual_taper is not None:
            mean[:, 0] = radius_m * (1 + tube.usual_taper)
            covariance += (_TAPER_SD * radius_m) ** 2 * np.outer(tube.usual_taper, tube.usual_taper)
        precision[term : series.size : terms, term : series.size : terms] = np.linalg.inv(covariance)
    return precision, np.r_[mean.ravel(), np.zeros(_BY_VIEW * view_count)]


def _overhang_covariance(tube: Tube, series: np.ndarray) -> np.ndarray:
    """Of the slices' sizes. A fit that had to be smooth would bridge the crease under a bust."""
    juts_m = np.diff(series @ fourier_basis(ANGLES, tube.harmonics).T, axis=0).max(axis=1)
    excess_m = (juts_m - _LEAST_OVERHANG_M).clip(0) * (tube.stations_m[1:] < tube.overhangs_below_m)
    steps_m = np.tri(len(series), len(juts_m), -1) * _OVERHANG_SD * ndimage.maximum_filter1d(excess_m, 3)
    return steps_m @ steps_m.T


def _relative_sd(tube: Tube, order: int) -> float:
    """Order 0 is a slice's size, 1 its place, and the rest its shape."""
    if order < 2:
        return (tube.waviness, 0.2)[order]
    return tube.unroundness * (0.2 if order == 2 else 0.45 / order**2.2)


def _in_tube(tube: Tube, tangents: Tangents) -> Tangents:
    rotation = tube.tube_from_world.T
    origin, direction = (tangents.origin - tube.origin) @ rotation, tangents.direction @ rotation
    rays = replace(tangents, origin=origin, direction=direction, normal=tangents.normal @ rotation)
    return rays[(np.abs(rays.normal[:, 2]) < _STEEPEST) & (np.abs(rays.direction[:, 2]) < _STEEPEST)]


def _observations(
    tube: Tube, rays: Tangents, series: np.ndarray, view_count: int
) -> tuple[Tangents, sparse.csr_array, np.ndarray, np.ndarray]:
    """The rays near the present fit, their support as sums of the unknowns and as seen, and which may be too wide."""
    stations, terms = series.shape
    contact, station = np.zeros((len(rays.view), 2)), np.zeros(len(rays.view))
    for step in range(3):
        # A ray that comes in at a slant touches at the height where it passes the slice's tangent point.
        flat = rays.direction[:, :2]
        along = np.einsum("ij,ij->i", contact - rays.origin[:, :2], flat) / np.einsum("ij,ij->i", flat, flat)
        point = rays.origin + along[:, None] * rays.direction
        station = (point[:, 2] - tube.stations_m[0]) / STATION_SPACING_M
        slack = 0 if step == 2 else 8
        kept = (station >= -slack) & (station <= stations - 1 + slack)
        rays, point, station = rays[kept], point[kept], station[kept]
        angle = np.arctan2(rays.normal[:, 1], rays.normal[:, 0])
        outward, basis = np.c_[np.cos(angle), np.sin(angle)], fourier_basis(angle, tube.harmonics)
        nearest = series[np.round(station).clip(0, stations - 1).astype(int)]
        support = np.einsum("ij,ij->i", nearest, basis)
        turning = np.einsum("ij,ij->i", nearest, fourier_basis(angle, tube.harmonics, derivative=True))
        contact = support[:, None] * outward + turning[:, None] * outward[:, ::-1] * (-1, 1)
    observed = np.einsum("ij,ij->i", point[:, :2], outward)
    kept = np.abs(observed - support) < _GATE_M
    rays, station, basis, outward = rays[kept], station[kept], basis[kept], outward[kept]
    below = np.minimum(station.astype(int), stations - 2)
    share = (station - below)[:, None]
    side = np.sign(rays.direction[:, 0] * outward[:, 1] - rays.direction[:, 1] * outward[:, 0])
    narrowing = rays.normal[:, 2] / np.linalg.norm(rays.normal[:, :2], axis=1)
    by_view = np.c_[side, side * (2 * station / stations - 1), np.ones(len(side)), narrowing]
    view_columns = series.size + _BY_VIEW * rays.view[:, None] + np.arange(_BY_VIEW)
    values = np.c_[basis * (1 - share), basis * share, by_view]
    columns = np.c_[below[:, None] * terms + np.arange(2 * terms), view_columns]
    starts = np.arange(len(values) + 1) * values.shape[1]
    shape = len(values), series.size + _BY_VIEW * view_count
    design = sparse.csr_array((values.ravel(), columns.ravel(), starts), shape)
    jut_m = np.einsum("ij,ij->i", series[np.minimum(below + 2, stations - 1)] - series[below], basis)
    in_crease = (jut_m > 2 * _CREASE_SLOPE * STATION_SPACING_M) & (tube.stations_m[below] < tube.overhangs_below_m)
    return rays, design, observed[kept], in_crease | (rays.clearance_m < tube.suspect_within_m)
