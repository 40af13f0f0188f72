"""How to film, for the window and for the wall."""

from dataclasses import dataclass

from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.core.translation import tr


@dataclass(frozen=True)
class Advice:
    svg: str
    title: str
    text: str


def filming_advice() -> list[Advice]:
    """The first four are needed every time."""
    points = {
        "clothes": (
            tr("Navel and feet bare"),
            tr("Underwear, or tight thin clothes with the navel bare. No shoes or socks. Hair flat or tied low."),
        ),
        "stance": (
            tr("Still, with arms out"),
            tr(
                "Feet about hip-width apart on the floor itself, not on scales or a mat. Arms out at about 45°. "
                "Breathe easily and look ahead."
            ),
        ),
        "phone": (
            tr("Head to feet in the picture"),
            tr("Phone upright at chest height, about 2 m away, in good light. Do not zoom."),
        ),
        "circle": (
            tr("One slow, full circle"),
            tr("Walk round in 20 to 40 seconds, and a step past where you began."),
        ),
        "small-room": (
            tr("In a small room"),
            tr("Choose the ultra-wide lens before you start, and keep about 1.2 m away."),
        ),
        "bare-room": (
            tr("In a bare room"),
            tr("Put a few patterned things, or the printed marker sheet, on the floor near the patient."),
        ),
        "cable": (
            tr("By cable, then delete"),
            tr(
                "Copy the video by cable, never by a messenger or a cloud album, which keep it and may shrink it. "
                "Then delete it from the phone and its recently deleted album."
            ),
        ),
        "tape": (
            tr("On the first day"),
            tr(
                "Scan a willing colleague twice, and tape the navel and hip in the same stance. If the scans differ "
                "from the tape or each other by more than about 3 cm, check the filming before you scan patients."
            ),
        ),
    }
    return [Advice((RESOURCES / "guide" / f"{name}.svg").read_text("utf-8"), *words) for name, words in points.items()]


def render_guide(paper: str) -> bytes:
    """A PDF of one page."""
    from body2vec_desktop.report.pdf import typeset  # The window shows the advice before it has loaded any of that.

    return typeset("guide.typ", {"paper": paper, "title": tr("How to film"), "advice": filming_advice()})
