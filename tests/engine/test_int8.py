"""int8 products: close to float32, the same for a row in any batch, and never used where they are wrong."""

import os
import subprocess
import sys

import pytest
import torch

from clintrace_batch.models.cpu import int8
from clintrace_batch.models.cpu.int8 import Int8Linear, weight_bits

pytestmark = pytest.mark.skipif(not weight_bits(), reason="this CPU has no fast integer products")


@pytest.mark.parametrize("bits", sorted({7, weight_bits() or 7}))
def test_a_row_is_close_to_float32_and_independent_of_its_neighbours(bits, monkeypatch):
    monkeypatch.setattr(int8, "weight_bits", lambda: bits)
    torch.manual_seed(0)
    layers, rows = [torch.nn.Linear(256, 40), torch.nn.Linear(256, 24)], torch.randn(9, 256)
    rows[0] *= 1000
    found, expected = Int8Linear(layers)(rows), torch.cat([layer(rows) for layer in layers], 1).detach()
    assert ((found - expected).norm(dim=1) / expected.norm(dim=1)).max() < 0.02
    assert torch.equal(Int8Linear(layers)(rows[1:3]), found[1:3])


def test_without_vnni_weights_are_narrowed_so_that_no_sum_saturates():
    call = """
import torch
from clintrace_batch.models.cpu.int8 import Int8Linear, weight_bits
layer = torch.nn.Linear(4096, 32)
layer.weight.data.fill_(1), layer.bias.data.zero_()
print(weight_bits(), Int8Linear([layer])(torch.ones(64, 4096)).round().unique().tolist())
"""
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    assert subprocess.check_output([sys.executable, "-c", call], env=environment, text=True).strip() == "7 [4096.0]"


def test_a_torch_without_the_private_calls_keeps_float32(monkeypatch):
    monkeypatch.delattr(torch, "_int_mm")
    monkeypatch.setattr(torch.ops, "onednn", None)
    assert weight_bits.__wrapped__() is None
