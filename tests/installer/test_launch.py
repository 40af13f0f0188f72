import importlib
import sys
from pathlib import Path

import pytest


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """The launcher in an empty project, with the commands that it runs recorded and not run."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "installer")
    module = importlib.import_module("launch")
    python = tmp_path / module.PYTHON.relative_to(module.ROOT)
    (tmp_path / "pyproject.toml").write_text("first")
    for name, value in {"ROOT": tmp_path, "ENVIRONMENT": tmp_path / ".venv", "PYTHON": python}.items():
        monkeypatch.setattr(module, name, value)
    module.commands, module.exit_code = [], 0

    def call(command, **_):
        module.commands.append(" ".join(map(str, command)))
        python.parent.mkdir(parents=True, exist_ok=True)
        for file in (python, python.with_name(f"pip{module.PYTHON_VERSION}{python.suffix}")):
            file.touch(0o755)
        return module.exit_code

    monkeypatch.setattr(module.subprocess, "call", call)
    return module


def test_pip_runs_only_when_something_has_changed(launch):
    def installs(for_tests):
        launch.commands.clear()
        launch.ensure_packages(for_tests)
        return [command.split()[-1] for command in launch.commands if "pip install" in command]

    assert [installs(for_tests) for for_tests in (False, False, True, True, False)] == [["."], [], [".[dev]"], [], []]
    (launch.ROOT / "pyproject.toml").write_text("second")
    assert [installs(True), installs(False)] == [[".[dev]"], []]


def test_an_environment_of_another_python_is_replaced(launch, monkeypatch):
    launch.ensure_packages(False)
    launch.commands.clear()
    monkeypatch.setattr(launch, "PYTHON_VERSION", "3.99")
    launch.ensure_packages(False)
    made, installed = launch.commands
    assert "venv --clear" in made
    assert "pip install" in installed


@pytest.mark.skipif(sys.platform == "win32", reason="there the py program finds it")
def test_another_python_hands_over_or_names_the_one_that_is_needed(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(launch, "PYTHON_VERSION", "3.99")
    monkeypatch.setattr(launch.signal, "signal", lambda *_: None)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"need Python 3\.99"):
        launch.main(["doctor"])
    (tmp_path / "python3.99").symlink_to(sys.executable)
    launch.main(["doctor"])
    assert launch.commands == [f"{tmp_path / 'python3.99'} {launch.__file__} doctor"]


def test_a_failed_install_is_tried_again(launch):
    launch.exit_code = 1
    for _ in range(2):
        with pytest.raises(SystemExit, match="failed"):
            launch.ensure_packages(False)
    launch.exit_code = 0
    launch.commands.clear()
    launch.ensure_packages(False)
    assert "pip install" in launch.commands[-1]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")
@pytest.mark.parametrize("is_root", [True, False])
def test_a_missing_library_is_installed_or_its_line_is_printed(launch, monkeypatch, is_root):
    libraries = launch.system_libraries
    monkeypatch.setattr(libraries, "DEBIAN_PACKAGE_BY_LIBRARY", {"libc.so.6": "libc6", "libabsent.so.1": "libabsent1"})
    monkeypatch.setattr(libraries.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(libraries.os, "geteuid", lambda: 0 if is_root else 1000)
    if is_root:
        libraries.ensure(virtual_screen=False)
        assert launch.commands[-1].endswith("apt-get install -y --no-install-recommends libabsent1")
    else:
        with pytest.raises(SystemExit, match=r"sudo apt-get install -y --no-install-recommends libabsent1$"):
            libraries.ensure(virtual_screen=False)
        assert not launch.commands
