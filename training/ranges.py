"""Measures, on text, the range within which each of the encoder's products rounds its input to bytes.

A few of XLM-RoBERTa's channels are several times larger than the rest, and one byte cannot hold both. So a product
rounds its input within a range that suits the rest, and takes what a large channel has beyond that range as further
inputs, a byte for each span of the range's width.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from encoder import Encoder, Product

LARGE_CHANNELS = {"project": 16, "merge": 0, "widen": 16, "narrow": 16}
# A channel that reaches less of a further span than this is clipped.
CLIPPED_SPAN = 0.03


class InputRange(NamedTuple):
    step: float
    zero_point: int
    repeated: list[int]
    spans: list[int]
    """For each repeat of a channel, which span it holds: 1 for the one above the range, -1 for the one below."""
    mean: Tensor


def best_range(values: Tensor, large_channels: int) -> InputRange:
    """Clipping the rarest values buys finer steps for all the others."""
    largest = values.abs().amax(0).topk(large_channels).indices.sort().values
    rest = values.index_fill(1, largest, 0)
    lowest, highest = float(rest.min()), float(rest.max())

    def error(low: float, high: float) -> float:
        step, sample = (high - low) / 255, rest[::3]
        return float(((sample.clamp(low, high) / step).round() * step - sample).square().mean())

    # GELU's output has no negative tail to clip.
    ranges = [(min(lowest * share, max(lowest, -0.2)), highest * share) for share in (1, 0.8, 0.65, 0.5, 0.4)]
    low, high = min(ranges, key=lambda each: error(*each))
    step = (high - low) / 255

    def spans(channel: Tensor) -> range:
        below, above = (low - float(channel.min())) / (high - low), (float(channel.max()) - high) / (high - low)
        return range(-max(0, math.ceil(below - CLIPPED_SPAN)), max(0, math.ceil(above - CLIPPED_SPAN)) + 1)

    beyond = [(channel, span) for channel in largest.tolist() for span in spans(values[:, channel]) if span]
    repeated = [channel for channel, _ in beyond]
    return InputRange(step, round(-low / step), repeated, [span for _, span in beyond], values.mean(0))


@torch.no_grad()
def input_ranges(encoder: Encoder, pieces: Tensor) -> dict[str, InputRange]:
    ranges: dict[str, InputRange] = {}
    is_piece = pieces[..., 3] >= 0
    hooks = []
    for name, module in encoder.named_modules():

        def measure(_: nn.Module, inputs: tuple[Tensor], name: str = name) -> None:
            ranges[name] = best_range(inputs[0][is_piece], LARGE_CHANNELS[name.split(".")[-1]])

        if isinstance(module, Product):
            hooks.append(module.register_forward_pre_hook(measure))
    encoder(*pieces.unbind(2))
    for hook in hooks:
        hook.remove()
    return ranges
