"""The device and number type that the networks run on, and how pictures are handed to them."""

from functools import cache
from typing import Any

import numpy as np
import torch

from body2vec_desktop.bremnet.weights import Model, is_intact, model_folder
from body2vec_desktop.core.refusal import Cause, Refusal

_IMAGENET_MEAN = np.array([0.485, 0.456, 0.406], np.float32) * 255
_IMAGENET_SD = np.array([0.229, 0.224, 0.225], np.float32) * 255


@cache
def device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


@cache
def fast_dtype() -> torch.dtype:
    """bfloat16 where the processor has instructions for it; elsewhere it is slower than float32."""
    has_bfloat16 = device().type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if has_bfloat16 else torch.float32


def use_threads(count: int) -> None:
    torch.set_num_threads(count)


def as_batch(rgb: np.ndarray) -> torch.Tensor:
    return torch.from_numpy((rgb - _IMAGENET_MEAN) / _IMAGENET_SD).permute(2, 0, 1)[None].to(device())


def load_pretrained(class_name: str, model: Model, **config_changes: object) -> Any:
    """A transformers network, from disk alone."""
    if not is_intact(model):
        raise Refusal(Cause.NO_MODELS, {"reason": model.repository})
    import transformers
    from huggingface_hub import constants

    constants.HF_HUB_OFFLINE = True
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    network_class = getattr(transformers, class_name)
    folder = model_folder(model)
    config = network_class.config_class.from_pretrained(folder)
    for dotted_name, value in config_changes.items():
        section, name = dotted_name.split(".")
        setattr(getattr(config, section), name, value)
    return network_class.from_pretrained(folder, config=config).to(device()).requires_grad_(False)
