"""All that happens between two int8 products, in one pass over each token's row."""

from typing import Any

import numpy as np
from numba import prange

from kernels.attention_tap.simd import gated, kernel, step


@step
def dequantise(sums: Any, scale: Any, scales: Any, bias: Any, row: Any) -> None:
    """`scale` is the token's, and `scales` are the output channels'."""
    for at in range(len(row)):
        row[at] = np.float32(sums[at]) * scale * scales[at] + bias[at]


@step
def _quantise(row: Any, target: Any) -> Any:
    largest = np.int32(0)
    for at in range(len(row)):  # without their signs, floats are in the order of their bits
        largest = max(largest, np.int32(np.float32(row[at]).view(np.int32) & np.int32(0x7FFFFFFF)))
    scale = max(np.int32(largest).view(np.float32), np.float32(1e-12)) / np.float32(127)
    factor = np.float32(1) / scale
    for at in range(len(row)):
        target[at] = np.int8(np.int32(np.rint(row[at] * factor)))
    return scale


@kernel
def quantise(_: int, rows: Any, output: Any, token_scales: Any) -> None:
    for token in prange(len(rows)):
        token_scales[token] = _quantise(rows[token], output[token])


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
