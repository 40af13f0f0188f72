"""The licence texts of everything in a bundle: a file for each component, and a list."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

_LICENCE_FILE = re.compile(r"(^|/)(licen[cs]e|copying|notice|copyright)[^/]*(?<!\.py)(?<!\.pyc)$|-info/licenses/", re.I)


@dataclass(frozen=True)
class Component:
    version: str
    licence: str
    home: str
    texts: bytes
    carries: tuple[str, ...] = ()
    """Other projects' libraries inside a wheel."""


def of_conda_packages(prefix: Path, only_with: Collection[str] | None = None) -> dict[str, Component]:
    """`only_with` names the files that were taken, where the whole environment was not."""
    components = {}
    for file in (prefix / "conda-meta").glob("*.json"):
        record = json.loads(file.read_bytes())
        if only_with is None or any(Path(name).name in only_with for name in record["files"]):
            info = Path(record["extracted_package_dir"]) / "info"
            home = json.loads((info / "about.json").read_bytes()).get("home", "")
            texts = _joined((info / "licenses").rglob("*"))
            components[f"{record['name']} (conda-forge)"] = Component(record["version"], record["license"], home, texts)
    return components


def of_wheels(packages: Path) -> dict[str, Component]:
    components = {}
    for wheel in metadata.distributions(path=[str(packages)]):
        if (wheel.read_text("INSTALLER") or "").strip() != "pip":
            continue
        about, files = wheel.metadata, wheel.files or []
        classified = [each.split(" :: ")[-1] for each in about.get_all("Classifier", []) if each.startswith("License")]
        # The last may hold a whole text.
        licence = about["License-Expression"] or ", ".join(classified) or (about["License"] or "").split("\n")[0]
        home = about["Home-page"] or about.get_all("Project-URL", [""])[0].split(", ")[-1]
        texts = _joined(Path(file.locate()) for file in files if _LICENCE_FILE.search(file.as_posix()))
        grafted = {re.split(r"[-.]", file.name)[0] for file in files if file.parent.name.endswith((".libs", ".dylibs"))}
        components[wheel.name] = Component(wheel.version, licence, home, texts, tuple(sorted(grafted - {""})))
    return components


def write(components: Mapping[str, Component], folder: Path) -> None:
    (folder / "components").mkdir(parents=True)
    entries = []
    for name, component in sorted(components.items(), key=lambda item: item[0].lower()):
        lines = [f"{name} {component.version}", component.licence, component.home]
        if component.carries:
            lines.append(f"Carries {', '.join(component.carries)}")
        entries.append("\n    ".join(filter(None, lines)) + "\n")
        (folder / "components" / f"{name}.txt").write_bytes(entries[-1].encode() + component.texts)
    (folder / "components.txt").write_text("\n".join(entries), "utf-8")


def _joined(paths: Iterable[Path]) -> bytes:
    files = sorted(path for path in paths if path.is_file())
    return b"".join(f"\n\n======== {file.parent.name}/{file.name}\n\n".encode() + file.read_bytes() for file in files)
