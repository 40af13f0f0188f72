"""The statistics of agreement between two ways of measuring. Every interval is of 95%."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from body2vec_desktop.anthropometry.indices import SD_TO_95


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Differences:
    """Bland and Altman's analysis, with the absolute errors of the paper's Table 4."""

    count: int
    bias: Interval
    sd: float
    lower_limit: Interval
    upper_limit: Interval
    mean_absolute: float
    sd_absolute: float


@dataclass(frozen=True)
class Regression:
    slope: float
    intercept: float
    r_squared: float


@dataclass(frozen=True)
class Repeats:
    people: int
    sd: float
    """Within a person; for observers, the technical error of measurement."""

    @property
    def coefficient(self) -> float:
        """Two readings of one person differ by less than this 19 times in 20."""
        return SD_TO_95 * 2**0.5 * self.sd


def differences(errors: ArrayLike) -> Differences | None:
    """None for fewer than two."""
    errors = np.asarray(errors, float)
    if (count := len(errors)) < 2:
        return None
    mean, sd = float(errors.mean()), float(errors.std(ddof=1))
    margin = float(stats.t.ppf(0.975, count - 1)) * sd / count**0.5
    limit_margin = margin * (1 + count * SD_TO_95**2 / (2 * (count - 1))) ** 0.5
    lower, upper = (
        Interval(at, at - limit_margin, at + limit_margin) for at in (mean - SD_TO_95 * sd, mean + SD_TO_95 * sd)
    )
    absolute = np.abs(errors)
    bias = Interval(mean, mean - margin, mean + margin)
    return Differences(count, bias, sd, lower, upper, float(absolute.mean()), float(absolute.std(ddof=1)))


def regression(x: Sequence[float], y: Sequence[float]) -> Regression | None:
    """Least squares of y on x. None for fewer than three, or where either does not vary."""
    if len(x) < 3 or not (np.ptp(x) and np.ptp(y)):
        return None
    line = stats.linregress(x, y)
    return Regression(float(line.slope), float(line.intercept), float(line.rvalue**2))


def intraclass_correlation(ratings: ArrayLike) -> Interval | None:
    """ICC(2,1) of a row for each person: two-way, absolute agreement, one reading. None for fewer than three."""
    table = np.asarray(ratings, float)
    if len(table) < 3 or not np.ptp(table.mean(axis=1)):
        return None
    n, k = table.shape
    people, raters = k * table.mean(axis=1).var(ddof=1), n * table.mean(axis=0).var(ddof=1)
    residuals = table - table.mean(axis=1, keepdims=True) - table.mean(axis=0) + table.mean()
    error = np.square(residuals).sum() / ((n - 1) * (k - 1))
    icc = float((people - error) / (people + (k - 1) * error + k * (raters - error) / n))
    if icc > 1 - 1e-12:
        return Interval(1, 1, 1)
    # Satterthwaite's degrees of freedom for the mixture of the raters' and the error's mean squares.
    of_raters, of_error = k * icc * raters, (n * (1 + (k - 1) * icc) - k * icc) * error
    freedom = (of_raters + of_error) ** 2 / (of_raters**2 / (k - 1) + of_error**2 / ((n - 1) * (k - 1)))
    factors = 1 / stats.f.ppf(0.975, n - 1, freedom), stats.f.ppf(0.975, freedom, n - 1)
    low, high = (n * (f * people - error) / (k * raters + (k * n - k - n) * error + n * f * people) for f in factors)
    return Interval(icc, float(low), float(high))


def repeats(readings_by_person: Iterable[Sequence[float]]) -> Repeats | None:
    """None where nobody has two readings."""
    groups = [readings for readings in readings_by_person if len(readings) > 1]
    if not groups:
        return None
    variances, freedoms = [np.var(each, ddof=1) for each in groups], [len(each) - 1 for each in groups]
    return Repeats(len(groups), float(np.sqrt(np.average(variances, weights=freedoms))))


def proportion(count: int, total: int) -> Interval:
    """With Wilson's interval."""
    low, high = stats.binomtest(count, total).proportion_ci(method="wilson")
    return Interval(count / total, float(low), float(high))
