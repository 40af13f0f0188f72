"""BRemNet's second step: which pixels of a crop belong to the thing that is pointed at."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch

from body2vec_desktop.bremnet.encoder import Encoder
from body2vec_desktop.bremnet.runtime import as_batch, device, fast_dtype, load_pretrained, own_copy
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
        sam = load_pretrained("Sam2Model", Model.SEGMENTER, **{"prompt_encoder_config.image_size": _INPUT_PX})
        sam.set_attn_implementation("eager")  # The fused kernel is slower on so few prompts.
        self._encoder = Encoder(sam, _INPUT_PX)
        self._prompter = own_copy(sam.prompt_encoder, torch.float32)  # bfloat16 is too coarse for a place.
        self.decoder = own_copy(sam.mask_decoder)
        self._places = sam.get_image_wide_positional_embeddings().to(fast_dtype())

    @torch.inference_mode()
    def encode(self, rgb: np.ndarray, crop: np.ndarray) -> EncodedCrop:
        left, top, right, bottom = crop
        square = cv2.resize(rgb[top:bottom, left:right], (_INPUT_PX, _INPUT_PX), interpolation=cv2.INTER_AREA)
        return EncodedCrop(crop, self._encoder(as_batch(square)))

    @torch.inference_mode()
    def logits(
        self, crop: EncodedCrop, clicks: np.ndarray, box: np.ndarray | None = None, earlier: np.ndarray | None = None
    ) -> np.ndarray:
        """A small square over the crop, positive on the thing. Clicks are (n, 3): x, y and 1 to add or 0 to cut."""
        corner, size = crop.box[:2], crop.box[2:] - crop.box[:2]

        def in_crop(pixels: np.ndarray) -> torch.Tensor:
            return torch.tensor((pixels - corner) / size * _INPUT_PX, dtype=torch.float32, device=device())

        sparse, dense = self._prompter(
            input_points=in_crop(clicks[:, :2])[None, None] if len(clicks) else None,
            input_labels=torch.tensor(clicks[:, 2], dtype=torch.int, device=device())[None, None],
            input_boxes=None if box is None else in_crop(box.reshape(2, 2)).reshape(1, 1, 4),
            input_masks=None if earlier is None else torch.tensor(earlier, device=device())[None, None],
        )
        masks, *_ = self.decoder(
            image_embeddings=crop.features[-1],
            image_positional_embeddings=self._places,
            sparse_prompt_embeddings=sparse,
            dense_prompt_embeddings=dense.to(fast_dtype()),
            multimask_output=False,
            high_resolution_features=crop.features[:-1],
        )
        return masks[0, 0, 0].float().cpu().numpy()
