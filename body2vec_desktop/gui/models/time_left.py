"""How long a job still needs, from its pace so far."""

_TRUSTED_FROM_FRACTION = 0.08


class TimeLeft:
    def __init__(self, started_s: float) -> None:
        self._started_s = self._noted_s = started_s
        self._fraction = 0.0

    def note(self, fraction: float, now_s: float) -> None:
        self._fraction, self._noted_s = fraction, now_s

    def seconds(self, now_s: float) -> float | None:
        """None until the pace is known. It counts down between reports, but not to nothing when they stall."""
        if self._fraction < _TRUSTED_FROM_FRACTION:
            return None
        left_per_spent = (1 - self._fraction) / self._fraction
        counting_down = (self._noted_s - self._started_s) * left_per_spent - (now_s - self._noted_s)
        return max(counting_down, (now_s - self._started_s) * left_per_spent / 2)
