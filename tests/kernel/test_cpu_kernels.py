"""The Numba kernels against PyTorch in float32. Memory that they must not read holds NaN."""

import os
import subprocess
import sys

import pytest
import torch

from kernels.attention_tap import has_cpu_kernels

pytestmark = pytest.mark.skipif(not has_cpu_kernels(), reason="this CPU has no AVX2")


def plain(queries, keys, values, scale):
    (rows, heads, _), seen = queries.shape, keys.shape[1]
    keys, values = (one.float().repeat_interleave(heads // len(one), 0) for one in (keys, values))
    future = torch.full((rows, seen), -torch.inf).triu(seen - rows + 1)
    return ((queries.float().transpose(0, 1) @ keys.mT * scale + future).softmax(-1) @ values).transpose(0, 1)


@pytest.mark.parametrize(("rows", "seen"), [(1, 1), (3, 3), (5, 66), (64, 64), (65, 131), (200, 515)])
@pytest.mark.parametrize(("dim", "scale"), [(4, 0.5), (64, 0.125), (80, 20.0), (256, 0.06)])
def test_causal_attention(rows, seen, dim, scale):
    from kernels.attention_tap.cpu_kernels import attend

    torch.manual_seed(0)
    queries, cache = torch.randn(rows, 6, dim).bfloat16(), torch.randn(2, 2, seen + 7, dim).bfloat16()
    cache[:, :, seen:] = torch.nan
    attend(queries, *cache[:, :, :seen], scale, output := torch.empty_like(queries))
    torch.testing.assert_close(output.float(), plain(queries, *cache[:, :, :seen], scale), atol=0.03, rtol=0)


@pytest.mark.parametrize("broken", [torch.nan, torch.inf])
def test_an_overflow_in_the_model_is_not_hidden(broken):
    from kernels.attention_tap.cpu_kernels import attend

    queries, keys = torch.ones(2, 1, 8).bfloat16(), torch.ones(1, 9, 8).bfloat16()
    keys[0, 4] = broken
    assert not attend(queries, keys, None, 1.0, None, torch.arange(9) // 3, 3).isfinite().all()


def test_a_decode_step_stores_its_key_and_reads_only_its_own_sequence():
    from kernels.attention_tap.cpu_decoding import attend_last

    torch.manual_seed(0)
    positions, cache = torch.tensor([0, 17, 99]), torch.randn(2, 4, 2, 100, 24).bfloat16()
    queries, (keys, values) = torch.randn(3, 6, 24).bfloat16(), torch.randn(2, 3, 2, 24).bfloat16()
    for slot, position in enumerate(positions):
        cache[:, slot, :, position:] = torch.nan
    found = attend_last(queries, keys, values, cache, positions, 0.2)
    for slot, position in enumerate(positions):
        assert torch.equal(cache[:, slot, :, position], torch.stack((keys[slot], values[slot])))
        expected = plain(queries[slot : slot + 1], *cache[:, slot, :, : position + 1], 0.2)
        torch.testing.assert_close(found[slot].float(), expected[0], atol=0.02, rtol=0)


@pytest.mark.parametrize("setting", [{"NUMBA_DISABLE_JIT": "1"}, {"NUMBA_CPU_NAME": "generic"}])
def test_they_are_not_used_where_numba_cannot_compile_them(setting):
    call = "from kernels.attention_tap import has_cpu_kernels; print(has_cpu_kernels())"
    assert subprocess.check_output([sys.executable, "-c", call], env=os.environ | setting, text=True).strip() == "False"


def test_a_worker_keeps_its_share_of_the_cores():
    call = (
        "import torch; from kernels.attention_tap.cpu_kernels import attend; torch.set_num_threads(1); "
        "ones = torch.ones(1, 1, 4).bfloat16(); attend(ones, ones, None, 1.0, None); print(torch.get_num_threads())"
    )
    assert subprocess.check_output([sys.executable, "-c", call], text=True).strip() == "1"
