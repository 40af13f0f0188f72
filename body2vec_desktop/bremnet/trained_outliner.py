"""BRemNet with fine-tuned weights in its pixel classifier."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from body2vec_desktop.bremnet.outliner import NO_CLICKS, Outliner
from body2vec_desktop.bremnet.trained_weights import chosen_file, read_for_measuring
from body2vec_desktop.core.silhouette import Silhouette


class TrainedOutliner(Outliner):
    def __init__(self, file: Path) -> None:
        tensors, self._about = read_for_measuring(file)
        super().__init__()
        self.segmenter.decoder.load_state_dict({name: torch.tensor(each) for name, each in tensors.items()})

    def outline(self, rgb: np.ndarray, frame_index: int, clicks: np.ndarray = NO_CLICKS) -> Silhouette | None:
        found = super().outline(rgb, frame_index, clicks)
        return found and replace(found, trained_weights=self._about.code)


def outliner_in_use() -> Outliner:
    """With the weights that the user chose, or else the stock ones."""
    return TrainedOutliner(file) if (file := chosen_file()) else Outliner()
