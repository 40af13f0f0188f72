import io

import pytest
from pypdf import PdfReader

from body2vec_desktop.records.model import Paper
from body2vec_desktop.report.filming_guide import filming_advice, render_guide


@pytest.mark.parametrize("paper", Paper)
def test_the_whole_guide_is_on_one_page(paper):
    [page] = PdfReader(io.BytesIO(render_guide(paper))).pages
    printed = "".join(page.extract_text().split())
    assert [each.title for each in filming_advice() if "".join(each.text.split()) not in printed] == []
