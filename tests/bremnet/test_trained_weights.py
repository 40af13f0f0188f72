from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from body2vec_desktop.bremnet import trained_weights
from body2vec_desktop.bremnet.trained_outliner import outliner_in_use
from body2vec_desktop.bremnet.trained_weights import (
    TrainedWeights,
    choose_weights,
    chosen_file,
    digest,
    save_trained_weights,
    weights_in_use,
)
from body2vec_desktop.core.refusal import InvalidValue, Refusal

TENSORS = {"b": np.arange(6, dtype=np.float32).reshape(2, 3), "a": np.ones(4, np.float32)}
ABOUT = TrainedWeights(date(2026, 5, 4), 30, 10, 0.97, 0.99, digest(TENSORS))


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(trained_weights.platformdirs, "user_config_path", lambda _: tmp_path / "config")
    save_trained_weights(tmp_path / "clinic.safetensors", TENSORS, ABOUT)
    return tmp_path / "clinic.safetensors"


@pytest.mark.parametrize("spoil", [lambda content: content[:-1] + b"\x01", lambda content: content[:-4], lambda _: b""])
def test_a_damaged_file_leaves_the_choice_as_it_was(file, spoil):
    choose_weights(file)
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(InvalidValue, match=r"clinic\.safetensors is not a file of weights"):
        choose_weights(file)
    assert weights_in_use() == ABOUT


def test_weights_for_another_network_are_turned_away(file):
    save_trained_weights(file, TENSORS, replace(ABOUT, base_sha256="0" * 64))
    with pytest.raises(InvalidValue, match="another version"):
        choose_weights(file)


def test_chosen_weights_that_get_damaged_stop_the_outliner_until_they_are_dropped(file):
    choose_weights(file)
    chosen_file().write_bytes(b"")
    with pytest.raises(Refusal, match="masks weights --stock"):
        outliner_in_use()
    assert choose_weights(None) is weights_in_use() is None
