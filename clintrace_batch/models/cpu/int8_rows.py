"""All that happens between two int8 products, in one pass over each token's row."""

from typing import Any

import numpy as np
from numba import prange

from kernels.attention_tap.lanes import load, rotated, store
from kernels.attention_tap.simd import LANES, gated, kernel, narrowed, step, widened

LEAST_BITS = np.float32(1e-12).view(np.int32)


@step
def dequantise(sums: Any, scale: Any, scales: Any, bias: Any, row: Any) -> None:
    """`scale` is the token's, and `scales` are the output channels'."""
    for at in range(len(row)):
        row[at] = np.float32(sums[at]) * scale * scales[at] + bias[at]


@step
def _quantise(numbers: Any, target: Any, bits: int = 8) -> Any:
    """Each whole block of LANES is rotated first, so that one large value does not set a coarse step for the rest.

    Weights are rotated alike, which leaves every product as it was.
    """
    row, largest = np.empty(len(numbers), np.float32), np.int32(0)
    for at in range(len(row)):
        row[at] = widened(numbers[at])
    for at in range(0, len(row) - LANES + 1, LANES):
        store(row, at, rotated(load(row, at)))
    for at in range(len(row)):  # without their signs, floats are in the order of their bits
        largest = max(largest, np.int32(np.float32(row[at]).view(np.int32) & np.int32(0x7FFFFFFF)))
    scale = np.int32(max(largest, LEAST_BITS)).view(np.float32) / np.float32((1 << bits - 1) - 1)
    factor = np.float32(1) / scale
    for at in range(len(row)):
        target[at] = np.int8(np.int32(np.rint(row[at] * factor)))
    return scale


@kernel
def quantise(_: int, rows: Any, bits: int, output: Any, token_scales: Any) -> None:
    for token in prange(len(rows)):
        token_scales[token] = _quantise(rows[token], output[token], bits)


@kernel
def to_bfloat16(_: int, sums: Any, token_scales: Any, scales: Any, bias: Any, output: Any) -> None:
    for token in prange(len(sums)):
        _to_bfloat16(sums[token], token_scales[token], scales, bias, output[token])


@step
def _to_bfloat16(sums: Any, scale: Any, scales: Any, bias: Any, output: Any) -> None:
    for at in range(len(output)):
        output[at] = narrowed(np.float32(sums[at]) * scale * scales[at] + bias[at])


@kernel
def activate(threads: int, sums: Any, token_scales: Any, scales: Any, bias: Any, output: Any) -> None:
    """GELU, in its tanh form, which is nearer than int8's rounding. `token_scales` become the output's."""
    for thread in prange(threads):
        row = np.empty(len(bias), np.float32)
        for token in range(len(sums) * np.int64(thread) // threads, len(sums) * (np.int64(thread) + 1) // threads):
            dequantise(sums[token], token_scales[token], scales, bias, row)
            _gelu(row)
            token_scales[token] = _quantise(row, output[token])


@step
def _gelu(row: Any) -> None:
    for at in range(len(row)):
        x = row[at]
        row[at] = gated(x, x * (np.float32(-2.3022082) - np.float32(0.1029432) * x * x))


@kernel
def add_and_normalise(
    _: int,
    sums: Any,
    token_scales: Any,
    scales: Any,
    bias: Any,
    gain: Any,
    shift: Any,
    epsilon: Any,
    hidden: Any,
    output: Any,
) -> None:
    """`hidden` becomes the LayerNorm of itself plus the product. `gain` and `shift` are the norm's."""
    for token in prange(len(sums)):
        _add_and_normalise(sums[token], token_scales[token], scales, bias, gain, shift, epsilon, hidden[token])
        token_scales[token] = _quantise(hidden[token], output[token])


@step
def _add_and_normalise(
    sums: Any, scale: Any, scales: Any, bias: Any, gain: Any, shift: Any, epsilon: Any, row: Any
) -> None:
    size, total, squares = np.float32(len(row)), np.float32(0), np.float32(0)
    for at in range(len(row)):
        row[at] += np.float32(sums[at]) * scale * scales[at] + bias[at]
        total += row[at]
    mean = total / size
    for at in range(len(row)):
        squares += (row[at] - mean) * (row[at] - mean)
    factor = np.float32(1) / np.sqrt(squares / size + epsilon)
    for at in range(len(row)):
        row[at] = (row[at] - mean) * factor * gain[at] + shift[at]
