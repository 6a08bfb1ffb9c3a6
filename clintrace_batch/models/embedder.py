"""A small sentence encoder with mean pooling, such as MiniLM."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import torch

from .cpu.tuning import tune_for_cpu
from .encoder_batches import EncoderBatches
from .hub import ModelFiles
from .loading import load_model, load_tokenizer

MAX_TOKENS = 256


class Embedder:
    def __init__(self, model: Any, tokenizer: Any) -> None:
        self._model, self._batches = model.eval(), EncoderBatches(tokenizer, model.device)
        self._encode = partial(tokenizer, split_special_tokens=True, truncation=True, max_length=MAX_TOKENS)
        if model.device.type == "cpu":
            tune_for_cpu(model)

    @torch.inference_mode()
    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Unit vectors [texts, dim], each of its text's first MAX_TOKENS tokens."""
        vectors = np.zeros((len(texts), self._model.config.hidden_size), np.float32)
        for members, batch in self._batches(self._encode(list(texts)), MAX_TOKENS) if texts else ():
            summed = (self._model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
            vectors[members] = torch.nn.functional.normalize(summed).cpu().numpy()
        return vectors


def load_embedder(files: ModelFiles) -> Embedder:
    return Embedder(load_model("AutoModel", files, torch.float32), load_tokenizer(files))
