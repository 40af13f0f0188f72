"""Files of fine-tuned weights for the pixel classifier, and which of them is in use. No torch is needed here."""

import hashlib
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import msgspec
import numpy as np
import platformdirs
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from body2vec_desktop.bremnet.weights import Model
from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import Cause, InvalidValue, Refusal
from body2vec_desktop.core.translation import tr

SUFFIX = ".safetensors"
_KEY = "body2vec"
Tensors = dict[str, np.ndarray]


@dataclass(frozen=True)
class TrainedWeights:
    """What a file says of itself. It names no patient and no video."""

    trained_on: date
    training_frames: int
    held_out_frames: int
    stock_jaccard: float
    """The mean on the held-out frames."""
    trained_jaccard: float
    sha256: str
    """Of the tensors, since the format has no checksum of its own."""
    base_sha256: str = Model.SEGMENTER.sha256
    """Of the stock weights that training started from."""

    @property
    def code(self) -> str:
        """A short name for them."""
        return self.sha256[:8]

    @property
    def is_better(self) -> bool:
        return self.trained_jaccard > self.stock_jaccard


def digest(tensors: Tensors) -> str:
    return hashlib.sha256(save(tensors)).hexdigest()


def save_trained_weights(file: Path, tensors: Tensors, about: TrainedWeights) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, save(tensors, {_KEY: msgspec.json.encode(about).decode()}))


def read_trained_weights(file: Path) -> tuple[Tensors, TrainedWeights]:
    """Raises `InvalidValue` for any other file."""
    if not file.is_file():
        raise InvalidValue(tr("There are no weights at {path}: no file has that name.", path=file))
    try:
        with safe_open(file, "numpy") as stored:
            about = msgspec.json.decode((stored.metadata() or {})[_KEY], type=TrainedWeights)
            tensors = {name: stored.get_tensor(name) for name in stored.offset_keys()}
        if digest(tensors) != about.sha256:
            raise ValueError("checksum")
    except (SafetensorError, OSError, KeyError, ValueError, TypeError) as error:
        problem = tr("{name} is not a file of weights that body2vec trained, or it is damaged.", name=file.name)
        raise InvalidValue(problem) from error
    if about.base_sha256 != Model.SEGMENTER.sha256:
        raise InvalidValue(tr("{name} was trained for another version of body2vec. Train again.", name=file.name))
    return tensors, about


def chosen_file() -> Path | None:
    """None while the stock weights are in use."""
    return _chosen_copy() if _chosen_copy().exists() else None


def weights_in_use() -> TrainedWeights | None:
    """None for the stock weights. Raises `InvalidValue` if the chosen ones have since been damaged."""
    return read_trained_weights(file)[1] if (file := chosen_file()) else None


def read_for_measuring(file: Path) -> tuple[Tensors, TrainedWeights]:
    """Refuses a damaged file: with the stock weights in its place, girths would change unannounced."""
    try:
        return read_trained_weights(file)
    except InvalidValue as error:
        raise Refusal(Cause.NO_MODELS, {"reason": f"{file.name}: body2vec masks weights --stock"}) from error


def choose_weights(file: Path | None) -> TrainedWeights | None:
    """For every scan from now on; None goes back to the stock weights. A copy is kept, so the file may be moved."""
    if file is None:
        _chosen_copy().unlink(missing_ok=True)
        return None
    tensors, about = read_trained_weights(file)
    save_trained_weights(_chosen_copy(), tensors, about)
    return about


def _chosen_copy() -> Path:
    return platformdirs.user_config_path("body2vec") / f"trained-weights{SUFFIX}"
