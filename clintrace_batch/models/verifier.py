"""Classifiers that read a statement against its evidence: three-label NLI models, and two-label checkers."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor

from kernels.attention_tap.device import download

from ..errors import ClinTraceError, UsageError
from .cpu.tuning import tune_for_cpu
from .deberta import LeanDeberta, is_deberta_v3
from .encoder_batches import EncoderBatches
from .memory import fits_in_memory
from .support_head import LAYERS, SupportHead, inputs_of

MAX_TOKENS = 512
MAX_ODDS = 8.0
FACTCG = (
    '{evidence}\n\nChoose your answer: based on the paragraph above can we conclude that "{claim}"?\n\n'
    "OPTIONS:\n- Yes\n- No\nI think the answer is "
)
"""The prompt that FactCG was trained on."""

Encoded = dict[str, list[list[int]]]
Encode = Callable[..., Encoded]


class Classifier:
    """A `Verifier`. For each label that it knows, it gives the label's probability and its log-odds."""

    def __init__(
        self, model: Any, tokenizer: Any, name: str, head: SupportHead | None = None, stock: bool = False
    ) -> None:
        """A `head` adds `support_odds`. A `stock` model is run as transformers runs it."""
        self._labels, layout = _kind(model.config.id2label, name)
        self.features = (
            *self._labels,
            *(f"{label}_odds" for label in self._labels),
            *(["support_odds"] if head else []),
        )
        self._head, self._separator = head and head.to(model.device), tokenizer.sep_token_id
        self._encode = partial(layout, partial(tokenizer, split_special_tokens=True, verbose=False))
        self._model: Any = model.eval()
        if is_deberta_v3(model) and not stock:
            self._model = LeanDeberta(model, MAX_TOKENS)
        elif model.device.type == "cpu" and not stock:
            tune_for_cpu(model.float())
        self._batches = EncoderBatches(tokenizer, model.device, getattr(self._model, "is_packed", False))

    def judge(self, pairs: Sequence[tuple[str, str]]) -> dict[str, np.ndarray]:
        distinct = {pair: index for index, pair in enumerate(dict.fromkeys(pairs))}
        values = np.full((len(distinct), len(self.features)), np.nan, np.float32)
        if distinct:
            encoded = self._encode(*map(list, zip(*distinct, strict=True)))
            if not fits_in_memory(partial(self._fill, values, encoded), self._batches.shrink):
                raise ClinTraceError("The verifier ran out of memory on a single claim. Try a smaller --verifier.")
        return dict(zip(self.features, values[[distinct[pair] for pair in pairs]].T, strict=True))

    @torch.inference_mode()
    def _fill(self, values: np.ndarray, encoded: Encoded) -> None:
        queued = [(members, download(self._read(batch))) for members, batch in self._batches(encoded, MAX_TOKENS)]
        for members, wait in queued:
            values[members] = wait()

    def states(
        self, pairs: Sequence[tuple[str, str]], layers: Collection[int]
    ) -> Iterator[tuple[list[int], Tensor, dict[int, Tensor], Tensor]]:
        """For training a head. By batch: which pairs, their features, these layers' states, and the claims' tokens."""
        for members, batch in self._batches(self._encode(*map(list, zip(*pairs, strict=True))), MAX_TOKENS):
            yield members, *self._read_states(batch, layers)

    def _read(self, batch: dict[str, Tensor]) -> Tensor:
        """[pairs, features]"""
        if not self._head:
            output = self._model(**batch)
            return self._of_logits(getattr(output, "logits", output))
        features, states, is_claim = self._read_states(batch, LAYERS)
        return torch.cat((features, self._head(*inputs_of(states, is_claim))[:, None]), 1)

    def _read_states(
        self, batch: dict[str, Tensor], layers: Collection[int]
    ) -> tuple[Tensor, dict[int, Tensor], Tensor]:
        states, is_separator = self._model.states(layers, **batch), batch["input_ids"] == self._separator
        is_claim = (is_separator.cumsum(1) == 1) & ~is_separator
        return self._of_logits(self._model.classify(states)), states, is_claim

    def _of_logits(self, logits: Tensor) -> Tensor:
        chances = logits.float().softmax(-1)
        chances = torch.stack([chances[:, column] for column in self._labels.values()], 1)
        return torch.cat((chances, chances.logit().clamp(-MAX_ODDS, MAX_ODDS)), 1)


def _kind(id2label: dict[int, str], name: str) -> tuple[dict[str, int], Callable[..., Encoded]]:
    """The column of each label that is read, and how evidence and claim are laid out."""
    columns = {label.lower(): column for column, label in id2label.items()}
    if "entailment" in columns:
        return {label: columns[label] for label in ("entailment", "contradiction") if label in columns}, _as_pair
    for family, layout in (("minicheck", _joined_by_eos), ("factcg", _in_template)):
        if len(id2label) == 2 and family in name.lower():
            return {"entailment": 1}, layout
    raise UsageError(
        "--verifier must be an NLI model with the label `entailment`, or a two-label checker. MiniCheck and FactCG "
        "lay out their input differently and their files do not say which is which, so its name must hold one of those."
    )


def _as_pair(encode: Encode, evidence: list[str], claims: list[str]) -> Encoded:
    return dict(encode(evidence, claims))


def _joined_by_eos(encode: Encode, evidence: list[str], claims: list[str]) -> Encoded:
    """Joined as tokens, so that the same mark inside a document stays plain text."""
    halves = zip(encode(evidence)["input_ids"], encode(claims)["input_ids"], strict=True)
    ids = [first + second[1:] for first, second in halves]
    return {"input_ids": ids, "attention_mask": [[1] * len(own) for own in ids]}


def _in_template(encode: Encode, evidence: list[str], claims: list[str]) -> Encoded:
    return dict(encode([FACTCG.format(evidence=own, claim=claim) for own, claim in zip(evidence, claims, strict=True)]))
