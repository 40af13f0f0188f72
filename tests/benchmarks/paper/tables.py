"""The studies as Markdown, each table with the paper's own figures."""

from dataclasses import astuple
from statistics import fmean

from body2vec_desktop.core.method import PAPERS_ERRORS, Cloud

from .studies import SITES

NONE = "\u2013"
BLIND, NOT_BLIND = "automatic", "nearest_to_tape_not_blind"
OURS = {"raw": "`raw`", "paper": "`paper`", "silhouette": "Default"}
PAPERS = {Cloud.UNMASKED: "The paper, no masks", Cloud.MASKED: "The paper, masks", Cloud.SCANNED: "The paper, LiDAR"}
PAPERS_CLOUDS = {Cloud.UNMASKED: ("229,659", "12.11", "6.28", "10.4"), Cloud.MASKED: ("37,265", "2.02", "0.04", "1.9")}


def report(studies):
    tables = {
        "Absolute error against tape, cm": _errors,
        "Each take, scan minus true girth, cm": _takes,
        "Cloud against mesh, cm": _distances,
        "Regression of scan on tape": _regressions,
        "Processor time a take, s": _times,
    }
    return "\n\n".join(f"### {title}\n\n{_markdown(list(rows(studies)))}" for title, rows in tables.items())


def _errors(studies):
    yield ["Method", "Input", "Hip", "Waist, blind", "Waist, not blind", "Tape within ±"]
    for cloud, method in ((Cloud.UNMASKED, "raw"), (Cloud.MASKED, "paper"), (None, "silhouette")):
        if cloud:
            yield _papers_errors(cloud)
        yield _our_errors(studies[method], method, "video", "renders")
    yield _papers_errors(Cloud.SCANNED)
    for method in ("paper", "silhouette"):
        yield _our_errors(studies[method], method, "scanner", "simulated meshes")


def _papers_errors(cloud):
    hip, hip_sd, waist, waist_sd = astuple(PAPERS_ERRORS[cloud])
    return [PAPERS[cloud], "60 people", f"{hip:.1f} ({hip_sd:.1f})", NONE, f"{waist:.1f} ({waist_sd:.1f})", NONE]


def _our_errors(study, method, source, kind):
    def cell(row):
        if not row.get("mean_absolute_cm"):
            return NONE
        some = f", of {row['people']}" if int(row["people"]) < len(study.takes) else ""
        return f"{float(row['mean_absolute_cm']):.1f} ({float(row['sd_absolute_cm']):.1f}){some}"

    blind = [_agreement(study, site, source, BLIND) for site in SITES]
    covered, given = (sum(int(row.get(key, 0)) for row in blind) for key in ("within_uncertainty", "people"))
    cells = map(cell, [*blind, _agreement(study, "waist_navel", source, NOT_BLIND)])
    return [OURS[method], f"{len(study.takes)} {kind}", *cells, f"{covered} of {given}"]


def _takes(studies):
    yield ["Take", "BMI", *(f"{name}, hip / waist" for name in OURS.values())]
    for person, take in enumerate(studies["paper"].takes, 1):
        cells = []
        for method in OURS:
            rows = [r for r in studies[method].girths if (r["person"], r["source"]) == (str(person), "video")]
            errors = {r["site"]: f"{float(r['difference_cm'] or 0):+.1f}" for r in rows if r["result"] == BLIND}
            given = " / ".join(errors.get(site, "left out") for site in SITES)
            cells.append(given if errors else f"Refused: {rows[0]['note']}")
        yield [f"`{take}`", f"{float(rows[0]['bmi']):.0f}", *cells]


def _distances(studies):
    yield ["Method", "Input", "Points", "RMSE", "Mean", "SD"]
    for cloud, method in ((Cloud.UNMASKED, "raw"), (Cloud.MASKED, "paper"), (None, "silhouette")):
        if cloud:
            yield [PAPERS[cloud], "60 people", *PAPERS_CLOUDS[cloud]]
        takes = studies[method].takes.values()
        found = [take["distances"] for take in takes if "distances" in take]
        forms = {"points": ",.0f", "rmse_cm": ".2f", "signed_mean_cm": ".2f", "signed_sd_cm": ".2f"}
        means = [format(fmean(each[key] for each in found), form) if found else NONE for key, form in forms.items()]
        yield [OURS[method], f"{len(found)} of {len(takes)} renders", *means]


def _regressions(studies):
    yield ["Method", "Girth", "Renders", "Slope", "Intercept, cm", "R²"]
    girths = {
        "Hip": ("hip", BLIND),
        "Waist, blind": ("waist_navel", BLIND),
        "Waist, not blind": ("waist_navel", NOT_BLIND),
    }
    for method, name in OURS.items():
        for girth, (site, result) in girths.items():
            if (row := _agreement(studies[method], site, "video", result)).get("slope"):
                slope, intercept, fit = (float(row[key]) for key in ("slope", "intercept_cm", "r_squared"))
                yield [name, girth, row["people"], f"{slope:.2f}", f"{intercept:+.1f}", f"{fit:.3f}"]


def _times(studies):
    yield ["Method", "Mean", "Least", "Most"]
    for method, name in OURS.items():
        seconds = [take["seconds"] for take in studies[method].takes.values()]
        yield [name, *(f"{of(seconds):.0f}" for of in (fmean, min, max))]


def _agreement(study, site, source, result):
    wanted = {"site": site, "source": source, "result": result, "group": "All"}
    return next((row for row in study.agreement if wanted.items() <= row.items()), {})


def _markdown(rows):
    header, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([header, "|" + "---|" * len(rows[0]), *body])
