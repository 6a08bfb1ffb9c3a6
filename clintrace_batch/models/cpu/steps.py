"""The steps that `fusions` replaces, in bfloat16 on a CPU."""

from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from kernels.attention_tap.layout import LOG2_E
from kernels.attention_tap.simd import gated, kernel, narrowed, widened


def norm(weight: Tensor, epsilon: float, inputs: Tensor) -> Tensor:
    rows = inputs.bfloat16().view(-1, len(weight))
    _norm(rows, weight, np.float32(epsilon), output := torch.empty_like(rows))
    return output.view(inputs.shape).to(inputs.dtype)


def gate_in_place(gates: Tensor, inputs: Tensor) -> None:
    _gate(gates.view(-1, gates.shape[-1]), inputs.view(-1, gates.shape[-1]))


def rotate(states: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    output = torch.empty_like(states, dtype=torch.bfloat16)
    _rotate(*(one[0].bfloat16() for one in (states, cos, sin, output)))
    return output.to(states.dtype)


@kernel
def _norm(_: int, rows: Any, weight: Any, epsilon: Any, output: Any) -> None:
    for row in prange(len(rows)):
        squares = np.float32(0)
        for at in range(len(weight)):
            squares += widened(rows[row, at]) * widened(rows[row, at])
        scale = np.float32(1) / np.sqrt(squares / np.float32(len(weight)) + epsilon)
        for at in range(len(weight)):
            output[row, at] = narrowed(widened(rows[row, at]) * scale * weight[at])


@kernel
def _gate(_: int, gates: Any, inputs: Any) -> None:
    for row in prange(len(gates)):
        for at in range(gates.shape[1]):
            gate = widened(gates[row, at])
            gates[row, at] = narrowed(gated(gate, gate * np.float32(-LOG2_E)) * widened(inputs[row, at]))


@kernel
def _rotate(_: int, states: Any, cos: Any, sin: Any, output: Any) -> None:
    half = np.uint64(states.shape[2] // 2)
    for token in prange(len(states)):
        for head in range(states.shape[1]):
            for at in range(half):
                a, b = widened(states[token, head, at]), widened(states[token, head, at + half])
                output[token, head, at] = narrowed(a * widened(cos[token, at]) - b * widened(sin[token, at]))
            for at in range(half):
                a, b = widened(states[token, head, at]), widened(states[token, head, at + half])
                second = b * widened(cos[token, at + half]) + a * widened(sin[token, at + half])
                output[token, head, at + half] = narrowed(second)
