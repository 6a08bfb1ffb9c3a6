"""int8 products: close to float32, the same for a row in any batch, and never used where they are wrong."""

import os
import subprocess
import sys

import pytest
import torch

from clintrace_batch.models.cpu.int8 import Int8Linear, has_int8_products


@pytest.mark.skipif(not has_int8_products(), reason="this CPU has no VNNI")
def test_a_row_is_close_to_float32_and_independent_of_its_neighbours():
    torch.manual_seed(0)
    layers, rows = [torch.nn.Linear(256, 40), torch.nn.Linear(256, 24)], torch.randn(9, 256)
    rows[0] *= 1000
    found, expected = Int8Linear(layers)(rows), torch.cat([layer(rows) for layer in layers], 1).detach()
    assert ((found - expected).norm(dim=1) / expected.norm(dim=1)).max() < 0.02
    assert torch.equal(Int8Linear(layers)(rows[1:3]), found[1:3])


@pytest.mark.skipif(not has_int8_products(), reason="this CPU has no VNNI")
def test_it_is_not_used_where_products_saturate():
    call = "from clintrace_batch.models.cpu.int8 import has_int8_products; print(has_int8_products())"
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    assert subprocess.check_output([sys.executable, "-c", call], env=environment, text=True).strip() == "False"
