import pytest

from tests.mannequin import mannequin_scan


@pytest.fixture
def scan():
    return mannequin_scan()
