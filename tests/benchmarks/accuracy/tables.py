"""The benchmark's Markdown tables, each figure beside its target."""

from bisect import bisect
from statistics import mean

from .errors import TRUNK_SITES, regression_error, summarise

_SUMMARY = ("n", "Mean absolute", "Worst", "Bias")
_BMI_BOUNDS = (18.5, 25, 30, 35, 40)
_BMI_CLASSES = ("under 18.5", "18.5 to 25", "25 to 30", "30 to 35", "35 to 40", "40 and over")
_LIMBS = [f"{limb}_{side}" for limb in ("thigh", "calf", "upper_arm") for side in ("left", "right")]
_WORST_SHOWN_CM = 3


def report(cohort, repeats, cases):
    sections = {}
    if cohort:
        # Takes made elsewhere may record girths only.
        described = [run for run in cohort if "weight_kg" in run.truth]
        sections = {
            "The three waists and the hip": _targets(cohort, repeats),
            "Takes measured, and intervals": _shares(cohort),
            "Each trunk site": _trunk_sites(cohort),
            "Other measures": _other_measures(cohort),
            "By group": _groups(described),
            "Floor, vertical and scale": _frames(cohort),
            "Beside a regression on height and weight (ANSUR II)": _regression(described),
            "Protocol takes with no result": _outcomes([run for run in cohort + repeats if not run.measured]),
        }
    sections["Hard and faulty takes"] = _outcomes(cases)
    parts = [f"## {title}\n\n{table}" for title, table in sections.items() if table]
    return "\n\n".join(["All figures come from rendered bodies, not from patients. Lengths are in cm.", *parts])


def _table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines) if rows else ""


def _cells(summary):
    if not summary:
        return [0, "", "", ""]
    return [summary.count, f"{summary.mean_absolute:.2f}", f"{summary.worst:.2f}", f"{summary.bias:+.2f}"]


def _brief(errors):
    summary = summarise(errors)
    return f"{summary.mean_absolute:.2f} ({summary.worst:.2f})" if summary else ""


def _verdict(holds):
    return "yes" if holds else "**no**"


def _errors(runs, sites=TRUNK_SITES):
    return [error for run in runs for error in run.errors if error.site in sites]


def repeat_differences(cohort, repeats):
    firsts = {run.name: run.result["sites"] for run in cohort if run.measured}
    pairs = [(firsts.get(run.truth["repeat_of"], {}), run.result["sites"]) for run in repeats if run.measured]
    return [b[s]["girth_cm"] - a[s]["girth_cm"] for a, b in pairs for s in TRUNK_SITES if s in a and s in b]


def _targets(cohort, repeats):
    trunk, navels = _errors(cohort), _errors(cohort, ["waist_navel"])
    rows = []
    for label, errors, limits in (
        ("Girth at the reported level (shape)", [e.shape for e in trunk], (0.5, 1.5, 0.3)),
        ("Girth of the named site, where the images fix its level (blind)", [e.blind for e in trunk], (0.8, 2.5)),
        ("Navel's height, where it shows", [e.level for e in navels if e.level_is_fixed], (1.0, 2.5)),
        ("Two takes of one subject", repeat_differences(cohort, repeats), (0.5,)),
    ):
        summary, verdict = summarise(errors), "not run"
        if summary:
            figures = (summary.mean_absolute, summary.worst, abs(summary.bias))
            verdict = _verdict(all(figure <= limit for figure, limit in zip(figures, limits, strict=False)))
        rows.append([label, *_cells(summary), " / ".join(map(str, limits)), verdict])
    return _table(["", *_SUMMARY, "Target (mean / worst / bias)", "Met"], rows)


def _share(flags):
    return f"{sum(flags)} of {len(flags)} ({mean(flags):.0%})" if flags else ""


def _shares(cohort):
    trunk, others = _errors(cohort), _errors(cohort, ["chest", "neck", *_LIMBS])
    rows = [
        [label, _share(flags), f"{target:.0%}", _verdict(mean(flags) >= target)]
        for label, flags, target in (
            ("Takes measured", [run.measured for run in cohort], 0.95),
            ("Trunk intervals that cover the truth, level fixed", [e.covered for e in trunk if e.level_is_fixed], 0.9),
            ("The same, level not fixed by the images", [e.covered for e in trunk if not e.level_is_fixed], 0.9),
            ("The same, other sites", [e.covered for e in others], 0.9),
        )
        if flags
    ]
    if widths := [e.uncertainty for e in trunk if e.level_source in ("seen", "shape")]:
        rows.append(
            ["Mean half width, trunk, level seen", f"{mean(widths):.2f}", "under 2", _verdict(mean(widths) < 2)]
        )
    rows.append(["Mean seconds for a take", f"{mean(run.seconds for run in cohort):.0f}", "", ""])
    return _table(["", "Result", "Target", "Met"], rows)


def _trunk_sites(cohort):
    rows = []
    for site in TRUNK_SITES:
        errors = _errors(cohort, [site])
        levels = [e.level for e in errors if e.level_is_fixed]
        figures = [_brief(values) for values in ([e.shape for e in errors], [e.blind for e in errors], levels)]
        width = f"{mean(e.uncertainty for e in errors):.2f}" if errors else ""
        rows.append([f"`{site}`", len(errors), *figures, _share([e.covered for e in errors]), width])
    return _table(["Site", "Reported", "Shape: mean (worst)", "Blind", "Level", "Covered", "Mean half width"], rows)


def _other_error(run, key):
    if not run.measured:
        return None
    if key in run.truth["sites"]:
        return next((error.named for error in run.errors if error.site == key), None)
    abdomen = {f"abdomen_{name}": value for name, value in (run.result.get("abdomen") or {}).items()}
    reported = (run.result | abdomen).get(key)
    return None if reported is None else reported - run.truth[key]


def _other_measures(cohort):
    rows = []
    for key in ("chest", "neck", *_LIMBS, "abdomen_depth_cm", "abdomen_width_cm", "volume_l"):
        errors = [_other_error(run, key) for run in cohort if key in run.truth or key in run.truth["sites"]]
        if errors:
            summary, reported = summarise(errors), [error is not None for error in errors]
            limit = None if key == "volume_l" else 0.7 if key.startswith("calf") else 1.5
            holds = mean(reported) >= 0.9 and (limit is None or summary.mean_absolute <= limit)
            target = f"90% / {limit}" if limit else "90%"
            rows.append([f"`{key}`", _share(reported), *_cells(summary)[1:], target, _verdict(holds)])
    return _table(["Measure", "Reported", *_SUMMARY[1:], "Target (reported / mean)", "Met"], rows)


def _groups(cohort):
    rows = []
    for title, group_of, names in (
        ("BMI", lambda truth: _BMI_CLASSES[bisect(_BMI_BOUNDS, truth["bmi"])], _BMI_CLASSES),
        ("Skin tone", lambda truth: truth["skin_tone"], range(1, 7)),
        ("Sex", lambda truth: truth["sex"], ("female", "male")),
        ("Room", lambda truth: truth["conditions"]["setting"]["room"], ("furnished", "sparse", "bare")),
    ):
        for name in names:
            if runs := [run for run in cohort if group_of(run.truth) == name]:
                trunk, measured = _errors(runs), _share([run.measured for run in runs])
                shape = _cells(summarise(e.shape for e in trunk))[1:]
                rows.append([f"{title}: {name}", measured, *shape, _brief(e.blind for e in trunk)])
    return _table(["Group", "Measured", "Shape: mean absolute", "Worst", "Bias", "Blind: mean (worst)"], rows)


def _frames(cohort):
    frames = [run.frame for run in cohort if run.frame]
    labels = frames[0] if frames else []
    return _table(["", *_SUMMARY], [[label, *_cells(summarise(frame[label] for frame in frames))] for label in labels])


def _regression(cohort):
    rows = []
    for site in ("waist_navel", "hip"):
        if pairs := [(e.named, regression_error(run.truth, site)) for run in cohort for e in _errors([run], [site])]:
            rows.append([f"`{site}`", len(pairs), *map(_brief, zip(*pairs, strict=True))])
    return _table(["Site, hidden levels included", "n", "body2vec: mean (worst)", "Regression"], rows)


def _outcomes(runs):
    rows = []
    for run in runs:
        worst = max((abs(e.named if e.shape is None else e.shape) for e in run.errors), default=0)
        allowed = run.measured or (run.truth["may_refuse"] and run.outcome == "refused")
        trunk = _errors([run])
        omitted = "left out: " + ", ".join(run.result["omitted"]) if run.measured and run.result["omitted"] else ""
        rows.append(
            [
                f"`{run.name}`" + " (faulty)" * run.truth["may_refuse"],
                run.outcome,
                _brief(e.shape for e in trunk),
                _brief(e.blind for e in trunk),
                f"{worst:.2f}" if run.errors else "",
                _verdict(allowed and worst <= _WORST_SHOWN_CM),
                run.message.replace("|", "\\|") or omitted,
            ]
        )
    safe = f"Right outcome, no girth {_WORST_SHOWN_CM} cm off"
    return _table(["Take", "Outcome", "Shape: mean (worst)", "Blind", "Worst of any site", safe, "Note"], rows)
