"""SAM's picture encoder, Hiera and its feature pyramid, run for one input size with nothing worked out twice.

The layers and their weights are transformers' own. Maps are (rows, columns, channels) throughout.
"""

from typing import Any

import torch
from torch import Tensor

from body2vec_desktop.bremnet.runtime import Dense, fast_dtype, own_copy


class Encoder:
    def __init__(self, sam: Any, input_px: int) -> None:
        """`sam` is a `Sam2Model` in float32."""
        hiera, decoder = sam.vision_encoder.backbone, sam.mask_decoder
        self._patches = own_copy(hiera.patch_embed)
        self._places = hiera._get_pos_embed((input_px // 4, input_px // 4))[0].to(fast_dtype()).contiguous()
        self._blocks = [_Block(block) for block in hiera.blocks]
        self._stage_ends = hiera.stage_ends
        coarsest, coarse, fine, finest = sam.vision_encoder.neck.convs
        # The decoder narrows the two fine maps at once, so each pair of linear steps is merged into one.
        self._finest, self._fine = _merged(finest, decoder.conv_s0), _merged(fine, decoder.conv_s1)
        self._coarse = Dense(coarse.weight.flatten(1), coarse.bias + sam.no_memory_embedding.flatten())
        self._coarsest = Dense(coarsest.weight.flatten(1), coarsest.bias)

    def __call__(self, batch: Tensor) -> list[Tensor]:
        """The decoder's three maps, from fine to coarse, each (1, channels, rows, columns)."""
        tokens, stages = self._patches(batch)[0] + self._places, []
        for number, block in enumerate(self._blocks):
            tokens = block(tokens)
            if number in self._stage_ends:
                stages.append(tokens)
        from_above = self._coarsest(stages[3]).repeat_interleave(2, 0).repeat_interleave(2, 1)
        maps = self._finest(stages[0]), self._fine(stages[1]), self._coarse(stages[2]) + from_above
        return [each[None].permute(0, 3, 1, 2) for each in maps]


class _Block:
    def __init__(self, block: Any) -> None:
        attention = block.attn
        self._heads, self._window = attention.num_attention_heads, block.window_size
        self._norms = own_copy(block.layer_norm1), own_copy(block.layer_norm2)
        # The first block of a stage halves the map and doubles its channels.
        self._widen = Dense(block.proj.weight, block.proj.bias) if block.query_stride else None
        gain = torch.ones_like(attention.qkv.bias)
        gain[: block.dim_out] = attention.scale
        self._qkv = Dense(gain[:, None] * attention.qkv.weight, gain * attention.qkv.bias)
        self._mix = Dense(attention.proj.weight, attention.proj.bias)
        self._expand = Dense(block.mlp.proj_in.weight, block.mlp.proj_in.bias, gelu=True)
        self._contract = Dense(block.mlp.proj_out.weight, block.mlp.proj_out.bias)

    def __call__(self, tokens: Tensor) -> Tensor:
        normed = self._norms[0](tokens)
        kept = _halved(self._widen(normed)) if self._widen else tokens
        tokens = self._mix(self._attend(self._qkv(normed))[: len(kept), : len(kept)]).add_(kept)
        return self._contract(self._expand(self._norms[1](tokens))).add_(tokens)

    def _attend(self, qkv: Tensor) -> Tensor:
        side = len(qkv)
        count = -(-side // (self._window or side))
        if (whole := count * (self._window or side)) > side:
            # Hiera pads with zeros before the projection, which turns them into its bias.
            padded = self._qkv.bias.repeat(whole, whole, 1)
            padded[:side, :side] = qkv
            qkv = padded
        queries, keys, values = qkv.chunk(3, dim=2)
        queries = _halved(queries) if self._widen else queries

        def by_window(grid: Tensor) -> Tensor:
            cells = len(grid) // count
            tiles = grid.reshape(count, cells, count, cells, self._heads, -1).permute(0, 2, 4, 1, 3, 5)
            return tiles.reshape(count**2 * self._heads, cells**2, -1)

        # Torch's fused attention takes twice as long on a processor.
        answers = (by_window(queries) @ by_window(keys).mT).softmax(-1) @ by_window(values)
        cells = len(queries) // count
        return answers.view(count, count, self._heads, cells, cells, -1).permute(0, 3, 1, 4, 2, 5).reshape_as(queries)


def _halved(grid: Tensor) -> Tensor:
    rows = torch.maximum(grid[::2], grid[1::2])
    return torch.maximum(rows[:, ::2], rows[:, 1::2])


def _merged(first: Any, second: Any) -> Dense:
    """Two 1 x 1 convolutions in a row."""
    after = second.weight.flatten(1)
    return Dense(after @ first.weight.flatten(1), after @ first.bias + second.bias)
