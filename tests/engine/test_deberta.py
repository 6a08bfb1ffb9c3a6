"""The lean DeBERTa against transformers' own. The fused path runs on a GPU where there is one."""

import pytest
import torch
import transformers

from benchmarks.gpu_speed import DEBERTA_V3, DEVICE
from clintrace_batch.models.cpu.int8 import has_int8
from clintrace_batch.models.deberta import LeanDeberta

SHAPE = {"num_hidden_layers": 2, "hidden_size": 48, "intermediate_size": 64, "num_attention_heads": 2}


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 1e-4), (torch.float16, 3e-2)])
@pytest.mark.parametrize("fused", [False, True])
@torch.inference_mode()
def test_padded_pairs_give_the_stock_logits(fused, dtype, tolerance):
    if fused:
        pytest.importorskip("triton")
    device = DEVICE if fused else "cpu"
    torch.manual_seed(0)
    changes = {"position_buckets": 16, "vocab_size": 50, "initializer_range": 0.2, "max_position_embeddings": 96}
    config = transformers.DebertaV2Config(**DEBERTA_V3 | SHAPE | changes)
    model = transformers.AutoModelForSequenceClassification.from_config(config).eval().to(device)
    ids = torch.randint(1, 50, (3, 96)).to(device)
    mask = (torch.arange(96) < torch.tensor([[96], [41], [2]])).long().to(device)
    expected = model(ids, mask).logits
    found = LeanDeberta(model.to(dtype), 96, exact=True, fused=fused)(ids, mask)
    torch.testing.assert_close(found.float(), expected, atol=tolerance, rtol=0)


@pytest.mark.skipif(not has_int8(), reason="this CPU has no fast integer products")
@torch.inference_mode()
def test_int8_is_close_to_float32_and_a_pair_does_not_depend_on_its_batch():
    torch.manual_seed(0)
    changes = {"position_buckets": 32, "vocab_size": 50, "initializer_range": 0.1, "num_hidden_layers": 3}
    config = transformers.DebertaV2Config(**DEBERTA_V3 | SHAPE | changes)
    model = transformers.AutoModelForSequenceClassification.from_config(config).eval()
    ids, mask = torch.randint(1, 50, (6, 200)), torch.arange(200) < torch.tensor([200, 129, 64, 62, 5, 1])[:, None]
    expected = model(ids, mask.long(), output_hidden_states=True).hidden_states
    lean = LeanDeberta(model, 200, fused=False)
    found = lean.states([2], ids, mask.long())
    for own, stock in ((found[2][mask], expected[2][mask]), (found[3][:, 0], expected[3][:, 0])):
        assert ((own - stock).norm(dim=1) / stock.norm(dim=1)).max() < 0.03
    assert lean.is_packed
    assert torch.equal(lean.states((), ids[3:4, :62], mask[3:4, :62].long())[3][0], found[3][3])
