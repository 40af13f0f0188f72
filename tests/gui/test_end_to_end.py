"""The main job on the real models and the real camera solver."""

import json
import re
from pathlib import Path

import pytest

from body2vec_desktop.core.sites import MAIN_SITES
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.report.wording import SITE_NAMES
from tests.gui.driver import pdf_text

TRUTH = json.loads((Path(__file__).parents[1] / "simulator" / "sample_truth.json").read_bytes())


def test_from_the_sample_to_a_saved_pdf(user, tmp_path):
    user.click("Try the sample")
    user.reach(Step.MEASURE)
    user.reach(Step.INSPECT, seconds=600)
    user.wait_for(lambda: user.page.body.view.scene and user.page.video.frame.image)
    shown = {site: user.page.girths.rows[site].girth for site in MAIN_SITES}

    user.press("Ctrl+2")
    user.wait_for(lambda: user.page.view.silhouette)
    between = user.page.timeline.value() + 1
    user.press("Right")
    user.wait_for(lambda: user.page.view.silhouette and user.page.view.silhouette.frame == between, seconds=120)
    assert user.page.view.silhouette.rings

    user.go_on("Inspect")
    user.go_on("Continue to the report")
    user.save_pdf(tmp_path / "report.pdf")

    text = pdf_text(tmp_path / "report.pdf")
    for site in MAIN_SITES:
        printed = re.search(rf"{SITE_NAMES[site]} (\d+\.\d) ± ", text)[1]
        assert shown[site] == f"{printed} cm"
        assert float(printed) == pytest.approx(TRUTH["sites"][site]["girth_cm"], abs=2), site
