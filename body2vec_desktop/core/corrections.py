"""What the clinician has told the scan, beyond its levels. Each is listed in the report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Click:
    """A pixel of a frame at its working size."""

    frame: int
    x: float
    y: float
    on_patient: bool = True


@dataclass(frozen=True)
class Corrections:
    trim_frames: tuple[int, int] | None = None
    """The first and last frame to use."""
    patient_click: Click | None = None
    """Which of several people is the patient."""
    outline_clicks: tuple[Click, ...] = ()
    """On measuring frames: add to the outline, or cut from it."""
    left_out_frames: tuple[int, ...] = ()
    crown_click: Click | None = None
    """The top of the head under big hair, on a measuring frame."""
    first_height_cm: float | None = None
    """The height as first typed, where it has been changed since."""

    @property
    def clicked_frames(self) -> set[int]:
        return {click.frame for click in (self.patient_click, self.crown_click, *self.outline_clicks) if click}

    def clicks_on(self, frame: int) -> list[Click]:
        """Those that steer the frame's outline."""
        return [click for click in (self.patient_click, *self.outline_clicks) if click and click.frame == frame]


UNCORRECTED = Corrections()
