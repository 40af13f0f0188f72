"""How long a job still needs, from its pace so far."""

_TRUSTED_FROM_FRACTION = 0.08


class TimeLeft:
    def __init__(self, started_s: float) -> None:
        self._started_s = started_s
        self._ends_s: float | None = None

    def note(self, fraction: float, now_s: float) -> None:
        if fraction >= _TRUSTED_FROM_FRACTION:
            self._ends_s = self._started_s + (now_s - self._started_s) / fraction

    def seconds(self, now_s: float) -> float | None:
        """None until the pace is known."""
        return None if self._ends_s is None else max(0.0, self._ends_s - now_s)
