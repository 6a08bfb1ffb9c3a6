"""SmolLM2 through the whole product, against the paper's recipe."""

import numpy as np
import pytest
import torch
import transformers

import clintrace_batch as api
from clintrace_batch.models.hub import find_model
from tests.documents import read
from tests.models import SMOL

PROMPT = "Summarize the doctor-patient dialogue below:\n\n"


@pytest.mark.parametrize("generate", [False, True])
def test_mass_and_text_match_output_attentions(tmp_path, generate):
    options = {
        "generate": generate,
        "max_new_tokens": 12,
        "task": "dialogue",
        "method": "clintrace",
        "dtype": "float32",
    }
    run = api.run("examples/notes.jsonl", tmp_path / "run", **options).path
    folder = find_model(SMOL).folder
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")
    documents = read(run, "documents").to_dicts()
    assert len(documents) == 3
    for document in documents:
        source, doc_id = document["source"], document["doc_id"]
        turn = [{"role": "user", "content": PROMPT + source}]
        text = tokenizer.apply_chat_template(turn, tokenize=False, add_generation_prompt=True)
        prompt = tokenizer(text, return_offsets_mapping=True)
        ids, length = torch.tensor([prompt.input_ids]), len(prompt.input_ids)
        if generate:
            done = model.generate(
                ids, do_sample=False, max_new_tokens=12, output_attentions=True, return_dict_in_generate=True
            )
            assert tokenizer.decode(done.sequences[0, length:], skip_special_tokens=True) == document["response"]
            rows = torch.stack([torch.cat(step)[:, :, -1, :length].mean((0, 1)) for step in done.attentions])
        else:
            with torch.no_grad():
                done = model(
                    torch.cat((ids, torch.tensor([tokenizer.encode(document["response"])])), 1), output_attentions=True
                )
            rows = torch.cat(done.attentions).mean((0, 1))[length - 1 : -1, :length]
        anchors = np.array(
            [end - len(text[start:end].lstrip() or text[start:end]) for start, end in prompt.offset_mapping]
        )
        starts, ends = read(run, "units").filter(doc_id=doc_id).select("start", "end").to_numpy().T + text.index(source)
        expected = rows.numpy() @ ((starts <= anchors[:, None]) & (anchors[:, None] < ends))
        np.testing.assert_allclose(
            read(run, "attention").filter(doc_id=doc_id)["mass"].to_list(), expected, atol=1e-5, rtol=0
        )
