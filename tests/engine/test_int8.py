"""int8 products: close to float32, the same for a row in any batch, and never used where they are wrong."""

import os
import subprocess
import sys

import pytest
import torch

from clintrace_batch.models.cpu.int8 import has_int8, weight_bits

pytestmark = pytest.mark.skipif(not has_int8(), reason="this CPU has no fast integer products")


@pytest.fixture(params=sorted({7, weight_bits() or 7}))
def in_int8(request, monkeypatch):
    from clintrace_batch.models.cpu import int8_linear

    monkeypatch.setattr(int8_linear, "weight_bits", lambda: request.param)
    torch.manual_seed(0)
    return int8_linear.Int8Linear


def largest_error(found, expected):
    return ((found - expected).norm(dim=1) / expected.norm(dim=1)).max()


@pytest.mark.parametrize("width", [48, 100, 256])
def test_a_row_is_close_to_float32_and_independent_of_its_neighbours(in_int8, width):
    layers, rows = [torch.nn.Linear(width, 40), torch.nn.Linear(width, 24, bias=False)], torch.randn(9, width)
    rows[0] *= 1000
    rows[1] = 0
    found = in_int8(*layers)(rows)
    assert largest_error(found, torch.cat([layer(rows) for layer in layers], 1)) < 0.025
    assert torch.equal(in_int8(*layers)(rows[2:4]), found[2:4])


def test_one_large_input_does_not_drown_the_others(in_int8):
    """Unrotated, the others would be rounded in steps of 0.8, which is an error of a quarter."""
    layer, rows = torch.nn.Linear(256, 64), torch.randn(9, 256)
    rows[:, 70], layer.weight.data[:, 70] = 100, 0
    assert largest_error(in_int8(layer)(rows), layer(rows)) < 0.15


@pytest.mark.parametrize("broken", [torch.nan, torch.inf])
def test_an_overflow_in_the_model_is_not_hidden(in_int8, broken):
    rows = torch.randn(2, 128)
    rows[1, 70] = broken
    assert in_int8(torch.nn.Linear(128, 8))(rows).isfinite().all(1).tolist() == [True, False]


def test_without_vnni_weights_are_narrowed_so_that_no_sum_saturates():
    call = """
import torch
from clintrace_batch.models.cpu.int8 import weight_bits
from clintrace_batch.models.cpu.int8_linear import Int8Linear
layer = torch.nn.Linear(4096, 32)
flat_once_rotated = (torch.arange(4096) % 64 == 0) * 8.0
layer.weight.data[:], layer.bias.data[:] = flat_once_rotated, 0
print(weight_bits(), Int8Linear(layer)(flat_once_rotated.repeat(64, 1)).unique().tolist())
"""
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    assert subprocess.check_output([sys.executable, "-c", call], env=environment, text=True).strip() == "7 [4096.0]"


def test_a_torch_without_the_private_calls_keeps_float32(monkeypatch):
    monkeypatch.delattr(torch, "_int_mm")
    monkeypatch.setattr(torch.ops, "onednn", None)
    assert weight_bits.__wrapped__() is None
