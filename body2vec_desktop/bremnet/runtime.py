"""The device and number type that the networks run on, and how pictures are handed to them."""

import copy
from functools import cache
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from body2vec_desktop.bremnet.weights import Model, is_intact, model_folder
from body2vec_desktop.core.refusal import Cause, Refusal

_IMAGENET_MEAN = np.array([0.485, 0.456, 0.406], np.float32) * 255
_IMAGENET_SD = np.array([0.229, 0.224, 0.225], np.float32) * 255
_USUAL_ROWS = 1024


@cache
def device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


@cache
def fast_dtype() -> torch.dtype:
    """bfloat16 where the processor has instructions for it; elsewhere it is slower than float32."""
    has_bfloat16 = _vector_unit() == "AVX512" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if has_bfloat16 else torch.float32


def _vector_unit() -> str | None:
    return torch.backends.cpu.get_cpu_capability() if device().type == "cpu" else None


class Dense:
    """A linear layer in `fast_dtype`. On x86 it runs in oneDNN, with its weights laid out once and not on each call."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor, gelu: bool = False) -> None:
        self._weight, self.bias, self._gelu = weight.to(fast_dtype()), bias.to(fast_dtype(), copy=True), gelu
        if _vector_unit() in ("AVX2", "AVX512"):
            self._weight = torch.ops.mkldnn._reorder_linear_weight(self._weight, _USUAL_ROWS)

    def __call__(self, rows: torch.Tensor) -> torch.Tensor:
        if self._weight.is_mkldnn:
            then, variant = ("gelu", "none") if self._gelu else ("none", "")
            return torch.ops.mkldnn._linear_pointwise(rows, self._weight, self.bias, then, [], variant)
        answer = functional.linear(rows, self._weight, self.bias)
        return functional.gelu(answer) if self._gelu else answer


def own_copy(layer: torch.nn.Module, dtype: torch.dtype | None = None) -> Any:
    """In `fast_dtype` unless told. The file that a model was loaded from stays in memory while any original is kept."""
    return copy.deepcopy(layer).to(dtype or fast_dtype()).to(memory_format=torch.channels_last)


def share_the_processor() -> None:
    """With the cameras' solver. In bfloat16 the two have about equal work; in float32 the networks have far more."""
    if fast_dtype() == torch.bfloat16:
        torch.set_num_threads(max(1, torch.get_num_threads() // 2))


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
