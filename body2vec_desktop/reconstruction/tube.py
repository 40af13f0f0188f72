"""A stretch of the body as a stack of convex slices, each a Fourier series of its support function."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage

from body2vec_desktop.core.body import Part

STATION_SPACING_M = 0.01
ANGLES = np.linspace(0, 2 * np.pi, 180, endpoint=False)
DIRECTIONS = np.stack([np.cos(ANGLES), np.sin(ANGLES)], axis=1)


@dataclass(frozen=True)
class Contact:
    """A side that another limb hides. It stays near where the fit starts from, though no outline shows it."""

    angle: float
    sd_m: float
    above_m: float = -np.inf


@dataclass(frozen=True, eq=False)
class Tube:
    origin: np.ndarray
    tube_from_world: np.ndarray
    """Its last row is the axis."""
    stations_m: np.ndarray
    harmonics: int
    unroundness: float
    """How far from a circle a slice may be: 1 for the trunk, less for a limb."""
    contacts: tuple[Contact, ...] = ()
    lopsidedness: float = 1
    """How far left may differ from right, which lets a side that shows speak for one that is hidden."""
    evenness: float = 1
    """How many times as far as usual a slice's shape carries along the axis."""
    waviness: float = 0.2
    """How far its radius may stray from its taper, as a share of that radius."""
    usual_taper: np.ndarray | None = None
    """By station, as a share of the radius. It replaces the start's taper, and a fit may have more or less of it."""
    view_sd_m: tuple[float, float, float] = (0.002, 0.001, 0.0005)
    """What is left in each view: a shift, a lean over the stretch, and a swelling (breath, or distance)."""
    suspect_within_m: float = 0.025
    """Another part this near may have made the outline. That can only widen it, so it is doubted on that side alone."""
    ray_weight: float = 1
    """Less where the rays of many views err together."""
    overhangs_below_m: float = -np.inf
    """Up to this station a slice may jut out sharply over the one below, as a bust or a belly does."""
    buried: np.ndarray | bool = False
    """By station and angle, where it runs into the trunk and has no edge of its own."""

    def local(self, points: np.ndarray) -> np.ndarray:
        return (points - self.origin) @ self.tube_from_world.T

    def spans(self, points: np.ndarray, margin_m: float = 0.03) -> np.ndarray:
        """Whether each point lies between its ends, or this near to one."""
        along = (points - self.origin) @ self.tube_from_world[2]
        return (along > self.stations_m[0] - margin_m) & (along < self.stations_m[-1] + margin_m)


@dataclass(frozen=True, eq=False)
class TubeFit:
    tube: Tube
    series: np.ndarray
    """(stations, terms): the mean, then cosine and sine of each harmonic."""
    girth_sd_m: np.ndarray
    scatter_m: float
    by_view_m: np.ndarray
    """(views, 4): how each found the stretch shifted to its left, leaning that way, wider each side, and higher."""

    @property
    def girths_m(self) -> np.ndarray:
        return 2 * np.pi * self.series[:, 0]

    @property
    def narrowest_m(self) -> float:
        """The station of least girth, short of either end."""
        return float(self.tube.stations_m[1 + self.girths_m[1:-1].argmin()])

    @property
    def centres(self) -> np.ndarray:
        return self.tube.origin + np.c_[self.series[:, 1:3], self.tube.stations_m] @ self.tube.tube_from_world

    @property
    def support(self) -> np.ndarray:
        """By station, at `ANGLES`."""
        return self.series @ fourier_basis(ANGLES, self.tube.harmonics).T

    @cached_property
    def radii(self) -> np.ndarray:
        """From each station's centre to its outline, at `ANGLES`."""
        return radii_from_support(self.support, self.series[:, 1:3])

    @property
    def _rings(self) -> np.ndarray:
        """Its outline in the world, by station, at `ANGLES`."""
        return self.centres[:, None] + self.radii[..., None] * (DIRECTIONS @ self.tube.tube_from_world[:2])

    @property
    def skin(self) -> np.ndarray:
        """Points all over it, about a centimetre apart."""
        step = max(1, int(STATION_SPACING_M / (ANGLES[1] * self.series[:, 0].max())))
        return self._rings[:, ::step].reshape(-1, 3)

    def section(self, centre: np.ndarray, axis: np.ndarray) -> np.ndarray:
        """Where a plane cuts it, as offsets from `centre`. The plane may slant."""
        meridians = self._rings.swapaxes(0, 1) - centre
        return np.array([[np.interp(0, each @ axis, column) for column in each.T] for each in meridians])

    def beyond(self, points: np.ndarray) -> np.ndarray:
        """How far outside it each point lies, along its radius. Past either end, the last slice is carried on."""
        radius, wanted = self.polar(points, self.radii)
        return np.linalg.norm(radius, axis=1) - wanted

    def polar(self, points: np.ndarray, radii: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each point's world vector from the centre line, and a table like `radii` looked up in that direction."""
        local, stations = self.tube.local(points), self.tube.stations_m
        radius = local[:, :2] - np.stack([np.interp(local[:, 2], stations, x) for x in self.series[:, 1:3].T], axis=1)
        where = (local[:, 2] - stations[0]) / STATION_SPACING_M, np.arctan2(*radius.T[::-1]) % (2 * np.pi) / ANGLES[1]
        looked_up = ndimage.map_coordinates(np.c_[radii, radii[:, 0]], where, order=1, mode="nearest")
        return radius @ self.tube.tube_from_world[:2], looked_up


type Fits = dict[Part, TubeFit]


def stations(low_m: float, high_m: float) -> np.ndarray:
    return np.arange(np.ceil(low_m / STATION_SPACING_M), np.floor(high_m / STATION_SPACING_M) + 1) * STATION_SPACING_M


def series_of(support: np.ndarray, harmonics: int) -> np.ndarray:
    return np.linalg.lstsq(fourier_basis(ANGLES, harmonics), support.T)[0].T


def fourier_basis(angles: np.ndarray, harmonics: int, derivative: bool = False) -> np.ndarray:
    orders = np.arange(1, harmonics + 1)
    waves = np.repeat(np.exp(1j * angles)[:, None], harmonics, axis=1).cumprod(axis=1) * (
        1j * orders if derivative else 1
    )
    return np.c_[np.full(len(angles), float(not derivative)), waves.view(float)]


def radii_from_support(support: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """From each centre to the convex outline, at `ANGLES`."""
    cosines = DIRECTIONS @ DIRECTIONS.T
    about_centre = np.maximum(support - centres @ DIRECTIONS.T, 1e-3)
    radii = 1 / (cosines / about_centre[:, None, :]).max(axis=2)
    outline = radii * np.exp(1j * ANGLES)
    # A series that is not quite convex loses some perimeter here; the girth is the series' own.
    perimeters = np.abs(outline - np.roll(outline, 1, axis=1)).sum(axis=1)
    return radii + (support.mean(axis=1) - perimeters / (2 * np.pi))[:, None]
