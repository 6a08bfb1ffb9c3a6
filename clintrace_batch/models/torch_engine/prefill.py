"""Teacher-forced passes: packed with no padding, and every shared prefix computed once.

Sequences are taken in sorted order, and each starts where it first differs from the one before. So the template, a
shared source and a shared question are all reused, with only the latest sequence's keys and values to keep.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain, pairwise

import numpy as np
import torch
from torch import Tensor

from kernels.attention_tap import Rows
from kernels.attention_tap.device import download

from ..contract import Request, Trace
from .contiguous import ContiguousCache
from .packed_model import PackedModel, log_probabilities
from .pieces import Pass, Piece

UNTAPPED = np.empty((0, 0, 0), np.float32)

Launched = list[tuple[Piece, Callable[[], np.ndarray], slice]]
"""The pieces of a pass that may still be running, each with its part of the pass's log-probabilities."""


class Prefill:
    def __init__(self, model: PackedModel, longest: int, pass_tokens: int) -> None:
        self.model = model
        self._pass_tokens = pass_tokens
        self._latest: list[int] = []
        self.run: Callable[[Pass], Tensor | None] = _runner(model, longest, pass_tokens)

    def plan(self, sequences: Mapping[int, tuple[list[int], int]]) -> Iterator[list[Piece]]:
        """Cut (tokens, first position that must be computed) into passes, which must be run in order."""
        pieces: list[Piece] = []
        used = 0
        for index, (tokens, needed) in sorted(sequences.items(), key=lambda item: item[1][0]):
            start = min(needed, _common_prefix(self._latest, tokens))
            if start < len(tokens):
                self._latest = tokens
            while start < len(tokens):
                stop = min(len(tokens), start + self._pass_tokens - used)
                pieces.append(Piece(index, tokens, start, stop, used))
                used, start = used + stop - start, stop
                if used == self._pass_tokens:
                    yield pieces
                    pieces, used = [], 0
        if pieces:
            yield pieces


def audit(
    prefill: Prefill, requests: Mapping[int, Request], weights: np.ndarray | None, logprobs: bool
) -> Iterator[Trace]:
    passes = _launch(prefill, requests, weights, logprobs)
    if prefill.model.device.type == "cuda":  # a pass is read only once the next is queued, so the GPU never waits
        passes = (earlier for earlier, _ in pairwise(chain(passes, [[]])))
    results: list[tuple[np.ndarray, np.ndarray]] = []
    chances: list[np.ndarray] = []
    for piece, scored, own in chain.from_iterable(passes):
        chances.append(scored()[own])
        if piece.tap:
            results.append(piece.tap[0].result(piece.tap[1]))
        if piece.is_last:
            mass = np.concatenate([mass for mass, _ in results], 1) if results else UNTAPPED
            stats = np.concatenate([stats for _, stats in results]) if results else UNTAPPED
            response = requests[piece.index].response or []
            yield Trace(piece.index, response, mass, stats, np.concatenate(chances) if logprobs else None)
            results, chances = [], []


def _launch(
    prefill: Prefill, requests: Mapping[int, Request], weights: np.ndarray | None, logprobs: bool
) -> Iterator[Launched]:
    """The last response token predicts nothing that is audited, so it is never fed."""
    responses = {index: request.response or [] for index, request in requests.items()}
    fed = {i: ((request.prompt + responses[i])[:-1], len(request.prompt) - 1) for i, request in requests.items()}
    for pieces in prefill.plan(fed):
        batch = Pass(pieces, weights=weights)
        targets: list[int] = []
        parts = []
        for piece in pieces:
            request, first_row = requests[piece.index], fed[piece.index][1]
            position = max(piece.start, first_row)
            count = max(0, piece.stop - position)
            parts.append(slice(len(targets), len(targets) + count))
            if count:
                piece.rows = Rows(piece.end - count, count, position, [0], request.unit_of_token, request.units)
            if count and logprobs:
                batch.logits_at += range(piece.end - count, piece.end)
                targets += responses[piece.index][position - first_row : piece.stop - first_row]
        logits = prefill.run(batch)
        scored = download(
            torch.empty(0) if logits is None else log_probabilities(logits, prefill.model.tensor(targets))
        )
        del logits
        yield [(piece, scored, own) for piece, own in zip(pieces, parts, strict=True)]


def _runner(model: PackedModel, longest: int, pass_tokens: int) -> Callable[[Pass], Tensor | None]:
    if model.device.type != "cuda":
        return ContiguousCache(model, longest).run
    from ..cuda.slots import SlotCache

    return SlotCache(model, longest, pass_tokens).run


def _common_prefix(left: list[int], right: list[int]) -> int:
    return next((at for at, (a, b) in enumerate(zip(left, right, strict=False)) if a != b), min(len(left), len(right)))
