"""BRemNet with fine-tuned weights in its pixel classifier."""

from pathlib import Path

import torch

from body2vec_desktop.bremnet.outliner import Outliner
from body2vec_desktop.bremnet.trained_weights import chosen_file, read_for_measuring


class TrainedOutliner(Outliner):
    def __init__(self, file: Path) -> None:
        tensors, _ = read_for_measuring(file)
        super().__init__()
        self._segmenter._decoder.load_state_dict({name: torch.tensor(each) for name, each in tensors.items()})


def outliner_in_use() -> Outliner:
    """With the weights that the user chose, or else the stock ones."""
    return TrainedOutliner(file) if (file := chosen_file()) else Outliner()
