"""The real download client, against a hub of this test's own whose models are a few kilobytes."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

from body2vec_desktop.bremnet import weights
from body2vec_desktop.bremnet.weights import Model
from body2vec_desktop.core.refusal import Cause, Refusal

WEIGHTS, CONFIG = "model.safetensors", "config.json"
FILES = {CONFIG: b'{"layers": 2}', WEIGHTS: bytes(range(256)) * 64}


class Hub(BaseHTTPRequestHandler):
    """The server's `fault` is a way to go wrong, and the file of the second model that it happens to."""

    def do_HEAD(self):
        *repository, _, revision, name = self.path.strip("/").split("/")
        content, fault = FILES[name], None
        if "/".join(repository) == Model.SEGMENTER.repository and name == self.server.fault[1]:
            fault = self.server.fault[0]
        if fault == "hangs up":
            return
        if fault == "asks to sign in":
            content = b"<html>Sign in to the clinic's Wi-Fi</html>"
        self.send_response(403 if fault == "forbids" else 200)
        self.send_header("Content-Length", str(len(content)))
        if fault != "asks to sign in":
            self.send_header("X-Repo-Commit", revision)
            self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
        self.end_headers()
        if self.command == "GET":
            self.server.sent.append(("/".join(repository), name))
            self.wfile.write({"cuts": content[: len(content) // 2], "damages": content[::-1]}.get(fault, content))

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "_choice_file", lambda: tmp_path / "choice.txt")
    weights.choose_models_folder(tmp_path / "modèles")
    return tmp_path / "modèles"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    for model in Model:
        monkeypatch.setattr(model, "size", len(FILES[WEIGHTS]))
        monkeypatch.setattr(model, "sha256_by_file", {name: hashlib.sha256(FILES[name]).hexdigest() for name in FILES})
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.fault, server.sent = (None, None), []
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr("time.sleep", lambda _: None)  # The client waits between its tries.
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_the_chosen_folder_comes_first_and_then_an_installers_own(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "BUNDLED_MODELS", tmp_path / "bundled")
    monkeypatch.setattr(weights.platformdirs, "user_cache_path", lambda _: tmp_path / "cache")
    weights.BUNDLED_MODELS.mkdir()
    assert weights.model_folder(Model.LIGHT).parent == folder
    assert len(weights.missing_models()) == 3
    weights.choose_models_folder(None)
    assert weights.model_folder(Model.LIGHT).parent == weights.BUNDLED_MODELS
    weights.BUNDLED_MODELS.rmdir()
    assert weights.model_folder(Model.LIGHT).parent == tmp_path / "cache" / "models"


def test_the_models_download_once(hub):
    shares = []
    weights.download_models(shares.append)
    weights.download_models()
    assert all(map(weights.is_intact, Model))
    assert len(hub.sent) == len(Model) * len(FILES)
    assert shares and all(0 <= share <= 1 for share in shares)


def test_an_endless_timeout_in_the_environment_does_not_stop_the_download(hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 10**9)
    weights.download_models()
    assert all(map(weights.is_intact, Model))


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("fault", ["cuts", "damages", "hangs up", "forbids", "asks to sign in"])
def test_a_failed_download_is_refused_plainly_and_loses_nothing(hub, fault, name):
    hub.fault = fault, name
    with pytest.raises(Refusal, match="Connect to the internet") as refused:
        weights.download_models()
    assert refused.value.cause == Cause.NO_MODELS
    assert weights.missing_models() == [Model.SEGMENTER.repository, Model.LIGHT.repository]
    assert not (weights.model_folder(Model.SEGMENTER) / name).exists()

    hub.fault, hub.sent = (None, None), []
    weights.download_models()
    assert all(map(weights.is_intact, Model))
    assert Model.DETECTOR.repository not in dict(hub.sent)


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_goes_bad_on_the_disk_is_fetched_again_alone(hub, name):
    weights.download_models()
    hub.sent.clear()
    (weights.model_folder(Model.LIGHT) / name).write_bytes(FILES[name][::-1])
    assert not weights.is_intact(Model.LIGHT)
    weights.download_models()
    assert weights.is_intact(Model.LIGHT)
    assert hub.sent == [(Model.LIGHT.repository, name)]
