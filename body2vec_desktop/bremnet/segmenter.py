"""BRemNet's second step: which pixels of a crop belong to the thing that is pointed at."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch

from body2vec_desktop.bremnet.runtime import as_batch, device, fast_dtype, load_pretrained
from body2vec_desktop.bremnet.weights import Model

# Half the size that SAM was trained at; the snap restores the detail. At 448 it starts to lose forearms.
_INPUT_PX = 512


@dataclass(frozen=True)
class EncodedCrop:
    box: np.ndarray
    """Left, top, right, bottom in the frame, on pixel borders."""
    features: list[torch.Tensor]


class Segmenter:
    def __init__(self) -> None:
        changes = {
            "prompt_encoder_config.image_size": _INPUT_PX,
            "vision_config.backbone_feature_sizes": [[_INPUT_PX // stride] * 2 for stride in (4, 8, 16)],
        }
        self._network = load_pretrained("Sam2Model", Model.SEGMENTER, **changes)
        self._network.vision_encoder.backbone.to(fast_dtype())
        self._network.set_attn_implementation("eager")  # The fused kernel is slower on windows this small.

    @torch.inference_mode()
    def encode(self, rgb: np.ndarray, crop: np.ndarray) -> EncodedCrop:
        left, top, right, bottom = crop
        square = cv2.resize(rgb[top:bottom, left:right], (_INPUT_PX, _INPUT_PX), interpolation=cv2.INTER_AREA)
        return EncodedCrop(crop, self._network.get_image_embeddings(as_batch(square)))

    @torch.inference_mode()
    def logits(
        self, crop: EncodedCrop, clicks: np.ndarray, box: np.ndarray | None = None, earlier: np.ndarray | None = None
    ) -> np.ndarray:
        """A small square over the crop, positive on the thing. Clicks are (n, 3): x, y and 1 to add or 0 to cut."""
        corner, size = crop.box[:2], crop.box[2:] - crop.box[:2]

        def in_crop(pixels: np.ndarray) -> torch.Tensor:
            return torch.tensor((pixels - corner) / size * _INPUT_PX, dtype=torch.float32, device=device())

        prompts = {}
        if len(clicks):
            prompts["input_points"] = in_crop(clicks[:, :2])[None, None]
            prompts["input_labels"] = torch.tensor(clicks[:, 2], dtype=torch.int, device=device())[None, None]
        if box is not None:
            prompts["input_boxes"] = in_crop(box.reshape(2, 2)).reshape(1, 1, 4)
        if earlier is not None:
            prompts["input_masks"] = torch.tensor(earlier, device=device())[None, None]
        found = self._network(image_embeddings=crop.features, multimask_output=False, **prompts)
        return found.pred_masks[0, 0, 0].cpu().numpy()
