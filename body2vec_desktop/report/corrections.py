"""Everything that was changed by hand in a scan, a sentence each."""

from collections.abc import Iterable, Iterator

from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.report import figures
from body2vec_desktop.report.wording import SITE_NAMES


def corrections_in_words(scan: Scan, units: Units) -> list[str]:
    said = [*_levels(scan, units), *frame_corrections(scan.corrections)]
    first, now = scan.corrections.first_height_cm, scan.subject.height_cm
    if first is not None and first != now:
        heights = {"first": figures.height(first, units), "now": figures.height(now, units)}
        said.append(tr("The height was changed from {first} to {now}.", **heights))
    return said


def _levels(scan: Scan, units: Units) -> Iterator[str]:
    for site, height_m in scan.moved_levels_m.items():
        values = {"site": SITE_NAMES[site], "level": figures.length(100 * height_m, units)}
        if found := scan.landmarks.levels.get(site):
            was = figures.length(100 * found.height_m, units)
            yield tr("{site}: level moved by hand from {was} to {level} above the floor.", was=was, **values)
        else:
            yield tr("{site}: level set by hand at {level} above the floor.", **values)


def frame_corrections(made: Corrections) -> Iterator[str]:
    if made.trim_frames:
        first, last = (_number(frame) for frame in made.trim_frames)
        yield tr("The video was trimmed to frames {first} to {last}.", first=first, last=last)
    if click := made.patient_click:
        yield tr("The patient was picked out by hand on frame {frame}.", frame=_number(click.frame))
    if added := _listed(click.frame for click in made.outline_clicks if click.on_patient):
        yield tr("Frames whose outline was added to by hand: {frames}.", frames=added)
    if cut := _listed(click.frame for click in made.outline_clicks if not click.on_patient):
        yield tr("Frames whose outline was cut from by hand: {frames}.", frames=cut)
    if made.left_out_frames:
        yield tr("Frames left out by hand: {frames}.", frames=_listed(made.left_out_frames))
    if click := made.crown_click:
        yield tr("The top of the head was marked by hand on frame {frame}.", frame=_number(click.frame))


def _number(frame: int) -> int:
    """From 1, as the window counts them."""
    return frame + 1


def _listed(frames: Iterable[int]) -> str:
    """Marked, so that one frame's number is not read as a count."""
    return ", ".join(f"#{_number(frame)}" for frame in sorted(set(frames)))
