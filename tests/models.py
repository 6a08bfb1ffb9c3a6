"""Tiny random models, and the plain eager computation that engines are compared with.

Importing this needs only torch and transformers, so that the kernel's and the engine's tests run on a bare GPU machine.
"""

import json
import subprocess
import sys

import numpy as np
import torch
import transformers

from clintrace_batch.models.hub import find_model

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
WORDS = "the patient doctor has no pain fever takes mg daily left right knee Summarize document below"
SHAPE = {
    "vocab_size": 97, "hidden_size": 48, "intermediate_size": 64, "num_hidden_layers": 3, "num_attention_heads": 4,
    "num_key_value_heads": 2, "head_dim": 16, "max_position_embeddings": 1024, "initializer_range": 0.2,
    "bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 0,
}  # fmt: skip


def tiny_model(kind="llama", **changes):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **SHAPE | changes)
    return transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager").eval()


def tiny_tokenizer(words=WORDS, size=512):
    """A small vocabulary, with SmolLM2's chat template."""
    real = transformers.AutoTokenizer.from_pretrained(find_model(SMOL).folder)
    return real.train_new_from_iterator([words, real.chat_template] * 4, size)


def save_tiny_model(folder, tokenizer=None, **changes):
    """A model folder for --model, with random weights."""
    tokenizer = tokenizer or tiny_tokenizer()
    tokenizer.save_pretrained(folder)
    tiny_model(**{"vocab_size": len(tokenizer), "eos_token_id": tokenizer.eos_token_id} | changes).save_pretrained(
        folder
    )
    return str(folder)


def save_default_method(folder):
    """Options for the default method, with a tiny model and verifier that know the calibration corpus's words."""
    from clintrace_batch.calibration.packaged import CORPUS
    from clintrace_batch.settings import Settings

    real = find_model(Settings().verifier).folder
    shape = {"hidden_size": 16, "pooler_hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = transformers.AutoConfig.from_pretrained(
        real, num_hidden_layers=1, vocab_size=2000, dtype="float32", **shape
    )
    torch.manual_seed(0)
    transformers.AutoModelForSequenceClassification.from_config(config).save_pretrained(folder / "verifier")
    tokenizer = tiny_tokenizer(CORPUS.read_text("utf-8"), 2000)
    tokenizer.save_pretrained(folder / "verifier")
    model = save_tiny_model(folder / "model", tokenizer, num_hidden_layers=2)
    return {"model": model, "verifier": str(folder / "verifier")}


def as_flags(options):
    from clintrace_batch.settings import flag

    return [word for name, value in options.items() for word in (flag(name), value)]


@torch.no_grad()
def eager_rows(model, request, tokens):
    """Per-head mass [tokens, layers, heads, units], mass on the response [tokens, layers, heads], and the logits."""
    prompt = len(request.prompt)
    output = model(torch.tensor([request.prompt + tokens[:-1]], device=model.device), output_attentions=True)
    rows = torch.cat(output.attentions)[:, :, prompt - 1 :].permute(2, 0, 1, 3).double().cpu().numpy()
    one_hot = request.unit_of_token[:, None] == np.arange(request.units)
    return rows[..., :prompt] @ one_hot, rows[..., prompt:].sum(-1), output.logits[0, prompt - 1 :].cpu()


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def command(*arguments):
    return [sys.executable, "-m", "clintrace_batch", *map(str, arguments)]


def clintrace(*arguments, **options):
    return subprocess.run(command(*arguments), capture_output=True, text=True, check=False, **options)
