import pytest

from body2vec_desktop.records.library import Library
from tests.records.clinic import add_patient


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library #1 ñ")


@pytest.fixture
def patient(library):
    return add_patient(library)
