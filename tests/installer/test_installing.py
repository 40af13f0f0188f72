import importlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the other systems have installers of their own")


@pytest.fixture
def installing(tmp_path, monkeypatch):
    """With a tiny bundle in place of the real one, and an empty home."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "installer")
    module = importlib.import_module("bundled.installing")
    bundle = tmp_path / "download"
    for folder in ("runtime", "spare-libraries", "licences"):
        (bundle / folder).mkdir(parents=True)
    for file in ("runtime/version", "body2vec", "Remove body2vec"):
        (bundle / file).write_text("first")
    monkeypatch.setattr(module, "BUNDLE", bundle)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    module.install()
    return module


def test_removal_takes_the_program_and_its_menu_entry_and_nothing_else(installing):
    entry = Path.home() / ".local/share/applications/body2vec.desktop"
    assert f'Exec="{installing.program_folder()}/body2vec" %f' in entry.read_text()
    (own := installing.program_folder() / "report.pdf").touch()
    installing.remove()
    assert [path for path in Path.home().rglob("*") if path.is_file()] == [own]


def test_an_update_that_breaks_off_leaves_the_old_version(installing):
    def disk_fills(share):
        if share > 0.5:
            raise OSError("No space left on device")

    (installing.BUNDLE / "runtime/version").write_text("second")
    version = installing.program_folder() / "runtime/version"
    with pytest.raises(OSError, match="No space"):
        installing.install(disk_fills)
    assert version.read_text() == "first"
    installing.install()
    assert version.read_text() == "second"
    assert not list(installing.program_folder().glob(".*"))


def test_nothing_changes_while_the_program_is_open(installing):
    program = shutil.copy(shutil.which("cat"), installing.program_folder() / "runtime")
    with subprocess.Popen([program], stdin=subprocess.PIPE):
        for change in (installing.install, installing.remove):
            with pytest.raises(installing.StillOpen):
                change()
    assert Path(program).exists()
