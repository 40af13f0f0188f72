"""After a change of wording, see "Translations" in docs/window-code.md."""

import ast
import subprocess
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import PySide6
import pytest

import body2vec_desktop
from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.core.refusal import Cause
from body2vec_desktop.core.sites import Site
from body2vec_desktop.gui.models.session import Step
from tests.gui.driver import pdf_text
from tests.records.clinic import add_patient, add_scan

SOURCE = RESOURCES / "translations" / "body2vec_es.ts"
MESSAGES = {each.findtext("source"): each.find("translation") for each in ElementTree.parse(SOURCE).iter("message")}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_the_translation_has_exactly_the_texts_in_the_code():
    trees = (ast.parse(path.read_bytes()) for path in Path(body2vec_desktop.__file__).parent.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    texts = (call.args[0] for call in calls if getattr(call.func, "id", "") in ("tr", "QT_TR_NOOP"))
    assert {text.value for text in texts if isinstance(text, ast.Constant)} ^ set(MESSAGES) == set()


def test_every_cause_is_marked_for_translation():
    assert [cause for cause in Cause if not MESSAGES.keys() >= set(cause.value)] == []


def test_every_text_is_translated_and_keeps_its_placeholders():
    assert [text for text, spanish in MESSAGES.items() if spanish.get("type") or not spanish.text] == []
    assert [text for text, spanish in MESSAGES.items() if placeholders(text) != placeholders(spanish.text)] == []


def test_the_compiled_file_is_made_from_its_source(tmp_path):
    subprocess.run(
        [Path(PySide6.__file__).with_name("lrelease"), "-silent", SOURCE, "-qm", tmp_path / "es.qm"], check=True
    )
    assert (tmp_path / "es.qm").read_bytes() == SOURCE.with_suffix(".qm").read_bytes()


@pytest.mark.usefixtures("without_3d")
def test_an_open_scan_and_its_report_turn_spanish(user, library, tmp_path):
    visit = add_scan(library, add_patient(library))
    hip = f"{visit.scan.summary.girths_cm[Site.HIP].value:.1f} cm".replace(".", ",")
    user.window.commands.open_visit(visit)
    user.reach(Step.INSPECT)
    user.choose("Español (traducido por un modelo de IA)")
    user.wait_for(lambda: user.reads("Perímetros"))
    assert user.page.girths.rows[Site.HIP].girth == hip
    with user.answering(tmp_path / "informe.pdf"):
        user.press("Ctrl+S")
    for expected in ("Borrador: sin revisar", hip, "Traducido por un modelo de IA"):
        assert expected in pdf_text(tmp_path / "informe.pdf")
