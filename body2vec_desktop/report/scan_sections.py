"""The report's account of the scan: its pictures, quality, corrections and method."""

from body2vec_desktop import __version__
from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.rescale import ScaleSource
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import MAIN_SITES
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.report import figures
from body2vec_desktop.report.blocks import Facts, Paragraph, Picture, Pictures, Section, small
from body2vec_desktop.report.body_pictures import body_views, slice_pictures
from body2vec_desktop.report.corrections import corrections_in_words
from body2vec_desktop.report.wording import SITE_NAMES


def views(scan: Scan, units: Units) -> Section:
    picture = Picture(body_views(scan, measure(scan), units), "")
    return Section(tr("Where the girths were taken"), [Pictures([picture], 1)])


def slices(scan: Scan, units: Units) -> Section:
    girths = {site: girth for site, girth in measure(scan).girths.items() if site in MAIN_SITES}
    pictures = []
    for (site, girth), svg in zip(girths.items(), slice_pictures([g.slice for g in girths.values()]), strict=True):
        ellipse = girth.slice.ellipse
        caption = tr(
            "Tape line {girth}\nEllipse {ellipse}\nAxes {major} by {minor}",
            girth=figures.length(girth.girth_cm, units),
            ellipse=figures.length(girth.ellipse_cm, units),
            major=figures.number(figures.in_units(200 * ellipse.semi_major_m, units)),
            minor=figures.length(200 * ellipse.semi_minor_m, units),
        )
        pictures.append(Picture(svg, SITE_NAMES[site], caption))
    legend = tr(
        "Dots: the body's surface. Solid line: the tape line. Dashed line: the fitted ellipse, with its axes. "
        "The patient's left is on the right."
    )
    return Section(tr("Slices"), [Pictures(pictures, len(MAIN_SITES)), small(legend)])


def quality(scan: Scan) -> Section:
    if scanner := scan.scanner:
        facts = [
            (tr("Source"), tr("Scanner file")),
            (tr("Scale"), tr("The file's own ({unit})", unit=scanner.unit) if scanner.unit else tr("From the height")),
            (tr("Holes closed in the trunk"), f"{figures.number(100 * scanner.closed_share)}%"),
            (tr("Scatter of the points"), f"{figures.number(1000 * scanner.scatter_m)} mm"),
        ]
        return Section(tr("Scan quality"), [Facts(facts)])
    facts = [
        (tr("Circle covered"), tr("{degrees}° of 360°", degrees=min(360, round(scan.quality.circle_degrees)))),
        (tr("Frames measured"), str(len(scan.views))),
        (tr("Sway, corrected for"), f"{figures.number(1000 * scan.quality.sway_m)} mm"),
        (tr("Scatter of the outlines"), f"{figures.number(1000 * scan.quality.outline_scatter_m)} mm"),
    ]
    return Section(tr("Scan quality"), [Facts(facts)])


def corrections(scan: Scan, units: Units) -> Section:
    made = corrections_in_words(scan, units) or [tr("None. No level was moved by hand.")]
    return Section(tr("Corrections"), [Paragraph("\n".join(made))], whole=False)


def method(scan: Scan, units: Units) -> Section:
    if scan.scanner:
        body = tr("The body was read from a 3D scanner's file, smoothed, and its holes closed.")
        stance = tr("A scanner takes the patient with the feet apart, at no set point of a breath.")
    else:
        body = tr("The patient was filmed from all round while standing, and the body was rebuilt from its outlines.")
        if codes := ", ".join(scan.trained_weights):
            body += " " + tr("Those were drawn with locally trained weights ({codes}).", codes=codes)
        stance = tr("A video scan is taken with the feet apart and averages over breathing.")
    girths = tr(
        "Each girth is the perimeter of a slice's convex hull, and the ellipse's is by Ramanujan's formula, after "
        "Trujillo-Jiménez et al., J. Imaging 6(9):94, 2020."
    )
    unlike_tape = tr(
        "The WHO's tape method has the feet together at the end of a breath out. Compare a girth only with others "
        "by the same method, at the same site."
    )
    return Section(
        tr("Method"), [small(body, _scale_in_words(scan, units), girths, stance, unlike_tape, when_made(scan))]
    )


def when_made(scan: Scan) -> str:
    return tr(
        "Measured on {day}; report made by body2vec {version}.",
        day=scan.measured_at.astimezone().date(),
        version=__version__,
    )


def _scale_in_words(scan: Scan, units: Units) -> str:
    height = figures.height(scan.subject.height_cm, units)
    match ScaleSource.of(scan):
        case ScaleSource.FILE_UNIT:
            return tr("Its scale is the file's own unit, which agrees with a height of {height}.", height=height)
        case ScaleSource.HEIGHT_AND_SHEET:
            return tr(
                "Its scale comes from both the marker sheet on the floor and a height of {height}, which agree; the "
                "surer of the two counts for more.",
                height=height,
            )
        case ScaleSource.HEIGHT:
            return tr(
                "It was scaled to a height of {height}; an error of 1% in that height is an error of 1% in every "
                "girth.",
                height=height,
            )
