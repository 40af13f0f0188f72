"""A scan's girths as a table for the terminal."""

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import Site
from body2vec_desktop.report.sentences import for_research
from body2vec_desktop.report.wording import CAVEATS, LEVEL_SOURCES, OMISSIONS, SITE_NAMES

_ROW = "{:<24}{:>9}{:>9}{:>11}  {}"


def summarise(scan: Scan) -> str:
    measurements = measure(scan)
    lines = [_ROW.format("Site", "Girth cm", "95% +/-", "Height cm", "Level")]
    for site in Site:
        if girth := measurements.girths.get(site):
            note = LEVEL_SOURCES[girth.level_source] + (f". {CAVEATS[girth.caveat]}" if girth.caveat else "")
            numbers = (f"{value:.1f}" for value in (girth.girth_cm, girth.uncertainty_cm, girth.height_cm))
            lines.append(_ROW.format(SITE_NAMES[site], *numbers, note))
        elif site in measurements.omitted:
            lines.append(_ROW.format(SITE_NAMES[site], "-", "-", "-", OMISSIONS[measurements.omitted[site]]))
    if scan.method.for_research:
        lines += ["", for_research(scan.method)]
    return "\n".join(lines)
