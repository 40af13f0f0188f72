"""A quick outliner for one video: a small classifier on MobileNet features, fitted to that video's measuring masks."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import cv2
import numpy as np
import timm
import torch
from torch.nn import functional

from body2vec_desktop.bremnet.outliner import rings_of
from body2vec_desktop.bremnet.runtime import as_batch, device
from body2vec_desktop.bremnet.snap import snap_ring
from body2vec_desktop.bremnet.weights import Model, is_intact, model_folder
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.silhouette import Silhouette

LESSONS = 16
"""More masks than this, spread round the walk, add time and little else."""

_SIDE_PX = 512
_CELLS = _SIDE_PX // 2
"""The classifier answers on the grid of MobileNet's first layer."""
_LAYERS = [0, 1, 2, 3]
_REGION_MARGIN = 0.2
"""Of the person's height, round everywhere that they were seen."""
_SAMPLES_PER_LESSON = 8000
_HIDDEN_UNITS = 24
_STEPS, _BATCH = 700, 1024


def choose_lessons(silhouettes: Iterable[Silhouette]) -> list[Silhouette]:
    """Spread through the video, and doubtful ones only where there are no others."""
    in_order = sorted(silhouettes, key=lambda each: each.frame)
    trusted = [each for each in in_order if not each.doubtful] or in_order
    return [trusted[place] for place in np.linspace(0, len(trusted) - 1, min(LESSONS, len(trusted)), dtype=int)]


@contextmanager
def _on_one_thread() -> Iterator[None]:
    """The steps here are small: beside a running scan, several threads would mostly wait for each other."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


class LightOutliner:
    def __init__(self) -> None:
        if not is_intact(Model.LIGHT):
            raise Refusal(Cause.NO_MODELS, {"reason": Model.LIGHT.repository})
        network: Any = timm.create_model(f"local-dir:{model_folder(Model.LIGHT)}", pretrained=True)
        self._network = network.eval().requires_grad_(False).to(device(), memory_format=torch.channels_last)

    @_on_one_thread()
    def fit(self, lessons: Sequence[tuple[np.ndarray, Silhouette]]) -> None:
        """Each lesson is a picture and its outline. Call this before `outline`."""
        silhouettes = [silhouette for _, silhouette in lessons]
        self._region = _region_round(silhouettes)
        masks = [self._square(each.mask().view(np.uint8) * 255, _CELLS) for each in silhouettes]
        self._least_cells = 0.4 * min(np.count_nonzero(mask) for mask in masks)
        random = np.random.default_rng(0)
        features, labels = [], []
        for (rgb, _), mask in zip(lessons, masks, strict=True):
            cells = _telling_cells(mask, random)
            features.append(_features_at(self._layers(rgb), cells))
            labels.append(torch.from_numpy(mask.ravel()[cells] / np.float32(255)))
        self._hidden, self._output = _train(torch.cat(features).cpu(), torch.cat(labels))

    @_on_one_thread()
    def outline(self, rgb: np.ndarray, frame_index: int) -> Silhouette | None:
        """None when there is nobody."""
        logits = self._logits(self._layers(rgb))
        count, pieces, statistics, _ = cv2.connectedComponentsWithStats((logits > 0).view(np.uint8))
        areas = statistics[1:, cv2.CC_STAT_AREA]
        if count == 1 or areas.max() < self._least_cells:
            return None
        logits[(pieces > 0) & (pieces != 1 + areas.argmax())] = logits.min()
        cell_px = np.sqrt(np.prod(self._region[2:] - self._region[:2])) / _CELLS
        rings = tuple(snap_ring(rgb, ring, max(1.5, 0.4 * cell_px)) for ring in rings_of(logits, self._region))
        return Silhouette(frame_index, rgb.shape[1], rgb.shape[0], rings)

    def _square(self, picture: np.ndarray, side: int) -> np.ndarray:
        left, top, right, bottom = self._region
        return cv2.resize(picture[top:bottom, left:right], (side, side), interpolation=cv2.INTER_AREA)

    def _layers(self, rgb: np.ndarray) -> list[torch.Tensor]:
        """Feature maps from fine to coarse; the finest has the colours too."""
        batch = as_batch(self._square(rgb, _SIDE_PX))
        finest, *coarser = self._network.forward_intermediates(batch, _LAYERS, stop_early=True, intermediates_only=True)
        return [torch.cat([functional.avg_pool2d(batch, 2), finest], dim=1), *coarser]

    def _logits(self, layers: list[torch.Tensor]) -> np.ndarray:
        # The hidden layer is linear, so each map passes through it at its own size and only the result is enlarged.
        shares = self._hidden.weight.split([layer.shape[1] for layer in layers], dim=1)
        hidden = self._hidden.bias[:, None, None]
        for layer, share in zip(layers, shares, strict=True):
            answer = functional.conv2d(layer, share[..., None, None])
            hidden = hidden + functional.interpolate(answer, _CELLS, mode="bilinear")
        return self._output(hidden[0].relu_().permute(1, 2, 0))[..., 0].cpu().numpy()


def _region_round(silhouettes: list[Silhouette]) -> np.ndarray:
    boxes = np.array([each.box for each in silhouettes])
    margin = _REGION_MARGIN * np.median(boxes[:, 3] - boxes[:, 1])
    region = np.r_[boxes[:, :2].min(axis=0) - margin, boxes[:, 2:].max(axis=0) + margin]
    return np.clip(region, 0, [silhouettes[0].width, silhouettes[0].height] * 2).astype(int)


def _telling_cells(mask: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Half from near the outline, where a mistake is likely, and half from anywhere."""
    near = np.flatnonzero(cv2.morphologyEx(mask, cv2.MORPH_GRADIENT, np.ones((9, 9), np.uint8)))
    half = _SAMPLES_PER_LESSON // 2
    return np.r_[random.choice(near, half), random.integers(mask.size, size=half)]


def _features_at(layers: list[torch.Tensor], cells: np.ndarray) -> torch.Tensor:
    centres = (np.stack([cells % _CELLS, cells // _CELLS], axis=1) + 0.5) / _CELLS
    grid = torch.tensor(2 * centres - 1, dtype=torch.float32, device=device())[None, None]
    sampled = [functional.grid_sample(layer, grid, padding_mode="border", align_corners=False) for layer in layers]
    return torch.cat(sampled, dim=1)[0, :, 0].T.contiguous()


def _train(features: torch.Tensor, labels: torch.Tensor) -> tuple[torch.nn.Linear, torch.nn.Linear]:
    torch.manual_seed(0)
    spread, centre = torch.std_mean(features[::8], dim=0)
    spread += 0.05 * spread.mean()
    features = features.sub_(centre).div_(spread)
    hidden, output = torch.nn.Linear(features.shape[1], _HIDDEN_UNITS), torch.nn.Linear(_HIDDEN_UNITS, 1)
    classifier = torch.nn.Sequential(hidden, torch.nn.ReLU(), output)
    optimiser = torch.optim.AdamW(classifier.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, total_steps=_STEPS, pct_start=0.1)
    with torch.enable_grad():
        for batch in torch.randint(len(labels), (_STEPS, _BATCH)):
            optimiser.zero_grad()
            functional.binary_cross_entropy_with_logits(classifier(features[batch])[:, 0], labels[batch]).backward()
            optimiser.step()
            schedule.step()
    classifier.requires_grad_(False)
    hidden.weight.div_(spread)  # Folded in, so that features need no scaling from here on.
    hidden.bias.sub_(hidden.weight @ centre)
    return hidden.to(device()), output.to(device())
