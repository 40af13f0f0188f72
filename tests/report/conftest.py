from tests.records.conftest import library, patient  # noqa: F401
