import huggingface_hub
import pytest

from body2vec_desktop.bremnet import weights
from body2vec_desktop.core.refusal import Cause, Refusal


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "_choice_file", lambda: tmp_path / "choice.txt")
    weights.choose_models_folder(tmp_path / "modèles")


def test_the_chosen_folder_is_remembered(tmp_path):
    assert weights.model_folder(weights.Model.LIGHT).parent == tmp_path / "modèles"
    assert len(weights.missing_models()) == 3
    weights.choose_models_folder(None)
    assert weights.models_folder() is None


def damaged(repository, name, *, local_dir, **_):
    local_dir.mkdir(parents=True, exist_ok=True)
    with (local_dir / name).open("wb") as file:
        file.truncate(weights.Model.DETECTOR.size)


def offline(*_, **__):
    raise ConnectionError


@pytest.mark.parametrize("hub", [damaged, offline])
def test_a_failed_download_is_refused_and_is_tried_again_next_time(monkeypatch, hub):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", hub)
    with pytest.raises(Refusal) as refused:
        weights.download_models()
    assert refused.value.cause == Cause.NO_MODELS
    assert weights.Model.DETECTOR.repository in weights.missing_models()
