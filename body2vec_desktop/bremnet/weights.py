"""Where the pretrained models are kept. They download once; after that nothing here touches the network."""

import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path

import platformdirs

from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import Cause, Refusal

_WEIGHTS, _CONFIG = "model.safetensors", "config.json"
_LONGEST_WAIT_S = 86_400
"""The hub takes its patience from the environment, and its HTTP library overflows on a wait of over 24 days."""
BUNDLED_MODELS = Path(sys.prefix, "share", "body2vec", "models")
"""Exists only where an installer brought them."""


class Model(Enum):
    DETECTOR = (
        "facebook/detr-resnet-50",
        "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
        166_587_896,
        "830f5e2eeaada8c8c8281779dcc8ab12833972eb8514ed0a35be6c1d4420ad81",
        "e7bcf3992363f27717a863f14b193140ad2e41d4338ee012730e58a92cae17e6",
    )
    SEGMENTER = (
        "facebook/sam2.1-hiera-tiny",
        "de431c4043854a71d8101e17995dfe596bf101a5",
        155_908_064,
        "48c14467e5cf9e51870511feb72c89688e82dd74523142c0538b663e193ac2a7",
        "860aff9751b139d83a4ad7df1e5535416fded533e0ead02625edbefcb9953cce",
    )
    LIGHT = (
        "timm/mobilenetv4_conv_small.e2400_r224_in1k",
        "331fb803779522b685cf942e15f914fb6741c1eb",
        15_223_016,
        "7a7102ec18f62bbfb555b6fe829bbb5af749516b84174926c29ffdfdfc03aec4",
        "ecd20bcf1287aaa88129a736d188904d0b134c96e152b55b241be895657fe41a",
    )

    def __init__(self, repository: str, revision: str, size: int, sha256: str, config_sha256: str) -> None:
        self.repository, self.revision, self.size, self.sha256 = repository, revision, size, sha256
        self.sha256_by_file = {_CONFIG: config_sha256, _WEIGHTS: sha256}


def models_folder() -> Path | None:
    """The folder that the user chose, if any."""
    choice = _choice_file()
    return Path(choice.read_text(encoding="utf-8")) if choice.exists() else None


def choose_models_folder(folder: Path | None) -> None:
    """Remember a folder with a subfolder for each model; None returns to the default."""
    choice = _choice_file()
    if folder is None:
        choice.unlink(missing_ok=True)
    else:
        choice.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(choice, str(folder.resolve()).encode())


def model_folder(model: Model) -> Path:
    default = BUNDLED_MODELS if BUNDLED_MODELS.exists() else platformdirs.user_cache_path("body2vec") / "models"
    return (models_folder() or default) / model.repository.split("/")[1]


def missing_models() -> list[str]:
    return [model.repository for model in Model if not _is_present(model)]


def is_intact(model: Model) -> bool:
    return not _unsound_files(model)


def download_models(on_progress: Callable[[float], None] = lambda _: None) -> None:
    """Fetch whatever is missing or damaged; `on_progress` gets the share of the bytes that have come."""
    wanted = [model for model in Model if not is_intact(model)]
    if not wanted:
        return
    from huggingface_hub import constants, hf_hub_download
    from tqdm import tqdm

    constants.HF_HUB_DISABLE_TELEMETRY = True
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_WAIT_S)
    total, finished = sum(model.size for model in wanted), 0

    class Bar(tqdm):
        def display(self, *_: object, **__: object) -> None:
            on_progress(min(1, (finished + self.n) / total))

    for model in wanted:
        folder = model_folder(model)
        try:
            for name in _unsound_files(model):
                hf_hub_download(
                    model.repository,
                    name,
                    revision=model.revision,
                    local_dir=folder,
                    force_download=True,
                    tqdm_class=Bar,
                )
                if not _is_sound(model, name):
                    (folder / name).unlink()
                    raise OSError(f"{name} came damaged")
        except Exception as error:  # The hub raises its HTTP library's errors as well as its own.
            raise Refusal(Cause.NO_MODELS, {"reason": model.repository}) from error
        finished += model.size


def _unsound_files(model: Model) -> list[str]:
    return [name for name in model.sha256_by_file if not _is_sound(model, name)]


def _is_sound(model: Model, name: str) -> bool:
    with suppress(OSError), (model_folder(model) / name).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == model.sha256_by_file[name]
    return False


def _is_present(model: Model) -> bool:
    folder = model_folder(model)
    with suppress(OSError):
        return (folder / _WEIGHTS).stat().st_size == model.size and (folder / _CONFIG).exists()
    return False


def _choice_file() -> Path:
    return platformdirs.user_config_path("body2vec") / "models-folder.txt"
