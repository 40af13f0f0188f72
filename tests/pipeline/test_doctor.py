import subprocess
import sys

from body2vec_desktop import __version__
from body2vec_desktop.bremnet.weights import Model
from body2vec_desktop.pipeline import doctor
from body2vec_desktop.pipeline.worker import Worker


def test_it_tries_the_native_libraries_without_loading_them_here():
    script = (
        "import sys; from body2vec_desktop.pipeline.doctor import describe_system; print(describe_system());"
        "sys.exit('torch' in sys.modules or 'pycolmap' in sys.modules)"
    )
    text = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert text.startswith(f"body2vec {__version__}")
    assert "runs on" in text
    assert text.count("intact") == len(Model)
    assert "FAILS" not in text
    assert "NOT INSTALLED" not in text


def test_a_broken_library_and_a_damaged_model_are_findings(monkeypatch):
    monkeypatch.setattr(doctor, "Worker", lambda _: Worker("no_such_library:load"))
    monkeypatch.setattr(doctor, "is_intact", lambda _: False)
    monkeypatch.setattr(doctor, "missing_models", lambda: [Model.LIGHT.repository])
    text = doctor.describe_system()
    assert text.count("FAILS: ModuleNotFoundError") == 2
    assert (text.count("DAMAGED"), text.count("not downloaded")) == (len(Model) - 1, 1)
