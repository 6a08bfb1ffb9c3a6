"""Both back ends against a float64 reference. Without a GPU, Triton runs in its interpreter."""

import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from kernels.attention_tap import Rows, ScoreFormula, Tap

CUDA = torch.cuda.is_available()
LAYERS, CHANNELS = 2, 3
TOLERANCE = {torch.float32: 2e-6, torch.float16: 4e-6, torch.bfloat16: 4e-6}  # the reference reads the rounded inputs
CASES = {
    "grouped, ragged, contiguous": {"shapes": [(37, 5, 4), (3, 1, 1), (70, 67, 19)]},
    "one head each, odd dim": {"shapes": [(20, 3, 5)], "heads": 3, "kv_heads": 3, "dim": 24},
    "one kv head": {"shapes": [(66, 17, 17)], "heads": 7, "kv_heads": 1},
    "paged": {"shapes": [(41, 9, 6), (16, 17, 3)], "page": 16},
    "pages of one key": {"shapes": [(9, 4, 2)], "page": 1},
    "window": {"shapes": [(90, 70, 20)], "formula": ScoreFormula(0.3, window=33), "page": 16},
    "window of one": {"shapes": [(9, 4, 2)], "formula": ScoreFormula(0.3, window=1)},
    "soft cap": {"shapes": [(30, 6, 4)], "formula": ScoreFormula(2.0, softcap=5.0)},
    "thousands of units": {"shapes": [(2500, 2, 2100)], "heads": 1, "kv_heads": 1},
    "more units than keys": {"shapes": [(6, 3, 40)]},
    "rows deep in the response": {"shapes": [(12, 5, 3)], "skip": 80},
    "a sequence with no rows": {"shapes": [(12, 0, 3), (8, 2, 2)]},
    "float16": {"shapes": [(37, 5, 4)], "dtype": torch.float16},
    "bfloat16": {"shapes": [(37, 5, 4)], "dtype": torch.bfloat16},
    "bfloat16, many tiles, paged": {"shapes": [(301, 150, 23), (1, 1, 1)], "dtype": torch.bfloat16, "page": 16},
    "bfloat16, wide heads": {"shapes": [(70, 9, 5)], "dtype": torch.bfloat16, "dim": 128, "skip": 3},
    "bfloat16, window": {"shapes": [(70, 9, 5)], "dtype": torch.bfloat16, "formula": ScoreFormula(0.3, window=33)},
    "scores far beyond exp's range": {"shapes": [(37, 5, 4)], "formula": ScoreFormula(40.0), "tolerance": 1e-4},
}
MILD = ScoreFormula(0.3)


def build(shapes, heads=6, kv_heads=2, dim=16, page=None, dtype=torch.float32, skip=0):
    """`shapes` are (prompt tokens, rows, units). Unused key slots hold NaN, which must never be read."""
    draw = np.random.default_rng(0)
    torch.manual_seed(0)
    lengths = [prompt - 1 + skip + count for prompt, count, _ in shapes]
    size = page or max(lengths) + 3
    free = draw.permutation(sum(-(-length // size) for length in lengths) + 2).tolist()
    cache = torch.full((LAYERS, len(free), kv_heads, size, 2 * dim), torch.nan, dtype=dtype)
    sequences, dense, first = [], [], 1
    for (prompt, count, units), length in zip(shapes, lengths, strict=True):
        owner = np.where(draw.random(prompt) < 0.15, -1, np.sort(draw.integers(units, size=prompt)))
        pages = [free.pop() for _ in range(-(-length // size))]
        dense.append(torch.randn(LAYERS, kv_heads, length, 2 * dim).to(dtype))
        for at, chunk in zip(pages, dense[-1].split(size, 2), strict=True):
            cache[:, at, :, : chunk.shape[2]] = chunk
        sequences.append(Rows(first, count, prompt - 1 + skip, pages, owner, units))
        first += count + 1
    weights = draw.random((CHANNELS, LAYERS, heads)).astype(np.float32) / (LAYERS * heads)
    weights[0, 0] = weights[2, 1] = 0
    return sequences, torch.randn(LAYERS, heads, first, dim).to(dtype).transpose(1, 2), cache, dense, weights


def reference(rows, queries, dense, weights, formula):
    """Mass, head statistics and attention output of one sequence."""
    q = queries[:, rows.first : rows.first + rows.count].double()
    k, v = dense.double().repeat_interleave(q.shape[2] // dense.shape[1], 1).chunk(2, -1)
    scores = torch.einsum("lrhd,lhkd->rlhk", q, k) * formula.scale
    if formula.softcap:
        scores = formula.softcap * torch.tanh(scores / formula.softcap)
    age = (rows.position + torch.arange(rows.count))[:, None, None, None] - torch.arange(k.shape[2])
    chances = scores.masked_fill((age < 0) | (age >= (formula.window or 1e9)), -torch.inf).softmax(-1).numpy()
    prompt = min(len(rows.unit_of_key), k.shape[2])
    on_units = chances[..., :prompt] @ (rows.unit_of_key[:prompt, None] == np.arange(rows.units))
    stats = np.stack((on_units.sum(-1), chances[..., prompt:].sum(-1), on_units.max(-1)), -1)
    return np.einsum("clh,rlhu->cru", weights, on_units), stats, np.einsum("rlhk,lhkd->lrhd", chances, v.numpy())


def check(backend, formula=MILD, tolerance=None, **layout):
    sequences, queries, cache, dense, weights = build(**layout)
    device = torch.device("cuda" if CUDA and backend == "triton" else "cpu")
    keys, values = cache.to(device).chunk(2, -1)
    tap = Tap(sequences, weights, device, backend)
    outputs = [
        tap.add_layer(layer, queries[layer].to(device), keys[layer], formula, values[layer] if tap.attends else None)
        for layer in range(LAYERS)
    ]
    tolerance = tolerance or TOLERANCE[queries.dtype]
    expected = [reference(rows, queries, own, weights, formula) for rows, own in zip(sequences, dense, strict=True)]
    for index, (mass, stats, _) in enumerate(expected):
        np.testing.assert_allclose(tap.result(index)[0], mass, atol=tolerance, rtol=0)
        np.testing.assert_allclose(tap.result(index)[1], stats, atol=tolerance, rtol=0)
    if tap.attends and queries.dtype != torch.float16:
        attended = np.concatenate([output for _, _, output in expected], 1)
        rounding = 5 * tolerance if queries.dtype == torch.float32 else 0.02
        np.testing.assert_allclose(torch.stack(outputs).float(), attended, atol=rounding, rtol=0)


@pytest.mark.parametrize("backend", ["blocked", "triton"])
@pytest.mark.parametrize("case", CASES)
def test_matches_float64(backend, case):
    if backend == "triton":
        pytest.importorskip("triton")
        if case.startswith("bfloat16") and not CUDA:
            pytest.skip("bfloat16 products are wrong in Triton's interpreter")
    check(backend, **CASES[case])


def test_triton_splits_a_batch_that_exceeds_its_scratch_buffer(monkeypatch):
    pytest.importorskip("triton")
    monkeypatch.setattr("kernels.attention_tap.triton_launch.SCRATCH_BYTES", 6 * 19 * 4 * 7)
    check("triton", shapes=[(37, 9, 20), (8, 2, 2), (8, 3, 2)])


def test_bad_layouts_are_refused():
    [rows], queries, cache, _, weights = build([(20, 3, 5)], page=8)
    with pytest.raises(ValueError, match="in order"):
        replace(rows, unit_of_key=rows.unit_of_key[::-1])
    with pytest.raises(ValueError, match="last prompt token"):
        replace(rows, position=3)
    with pytest.raises(ValueError, match="fewer keys"):
        Tap([replace(rows, pages=rows.pages[:2])], weights, torch.device("cpu")).add_layer(
            0, queries[0], cache[0], MILD
        )


def test_triton_compiles_for_each_generation_of_gpu():
    """In another process: the interpreter, once chosen, cannot compile."""
    pytest.importorskip("triton")
    environment = os.environ | {"TRITON_INTERPRET": "0"}
    done = subprocess.run(
        [sys.executable, "-m", "tests.kernel.compile"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert all(f"sm_{generation}" in done.stdout for generation in (75, 89, 90))
