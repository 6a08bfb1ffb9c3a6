"""The lean DeBERTa against transformers' own. It runs on a GPU where there is one."""

import pytest
import torch
import transformers

from benchmarks.gpu_speed import DEBERTA_V3, DEVICE
from clintrace_batch.models.deberta import LeanDeberta

SHAPE = {"num_hidden_layers": 2, "hidden_size": 48, "intermediate_size": 64, "num_attention_heads": 2}


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 1e-4), (torch.float16, 3e-2)])
@pytest.mark.parametrize("fused", [False, True])
@torch.inference_mode()
def test_padded_pairs_give_the_stock_logits(fused, dtype, tolerance):
    if fused:
        pytest.importorskip("triton")
    torch.manual_seed(0)
    changes = {"position_buckets": 16, "vocab_size": 50, "initializer_range": 0.2, "max_position_embeddings": 96}
    config = transformers.DebertaV2Config(**DEBERTA_V3 | SHAPE | changes)
    model = transformers.AutoModelForSequenceClassification.from_config(config).eval().to(DEVICE)
    ids = torch.randint(1, 50, (3, 96)).to(DEVICE)
    mask = (torch.arange(96) < torch.tensor([[96], [41], [2]])).long().to(DEVICE)
    expected = model(ids, mask).logits
    found = LeanDeberta(model.to(dtype), 96, exact=True, fused=fused)(ids, mask)
    torch.testing.assert_close(found.float(), expected, atol=tolerance, rtol=0)
