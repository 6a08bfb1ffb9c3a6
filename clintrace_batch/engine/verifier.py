"""A small NLI model that reads a claim against its evidence."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from kernels.attention_tap.device import download

from ..errors import UsageError
from .cpu_tuning import tune_for_cpu
from .deberta import LeanDeberta, is_deberta_v3
from .encoder_batches import EncoderBatches

VERDICTS = ("entailment", "neutral", "contradiction")
MAX_TOKENS = 512


class Verifier:
    def __init__(self, model: Any, tokenizer: Any) -> None:
        labels = {name.lower(): index for index, name in model.config.id2label.items()}
        if not labels.keys() >= set(VERDICTS):
            raise UsageError(f"--verifier must be an NLI model with the labels {', '.join(VERDICTS)}.")
        self._columns = [labels[name] for name in VERDICTS]
        self._batches = EncoderBatches(tokenizer, model.device)
        self.shrink_batch = self._batches.shrink
        if model.eval().device.type == "cpu":
            tune_for_cpu(model)
        self._logits = LeanDeberta(model, MAX_TOKENS) if is_deberta_v3(model) else lambda **batch: model(**batch).logits

    @torch.inference_mode()
    def judge(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        """(evidence, claim) pairs -> log-probabilities [pairs, VERDICTS]; NaN for a pair too long to read whole."""
        distinct = {pair: index for index, pair in enumerate(dict.fromkeys(pairs))}
        verdicts = np.full((len(distinct), len(VERDICTS)), np.nan, np.float32)
        if not distinct:
            return verdicts
        batches = self._batches(MAX_TOKENS, *map(list, zip(*distinct, strict=True)))
        queued = [(members, download(self._logits(**batch).float().log_softmax(-1))) for members, batch in batches]
        for members, wait in queued:
            verdicts[members] = wait()[:, self._columns]
        return verdicts[[distinct[pair] for pair in pairs]]
