"""Images in the torch engine, with no code for any one model.

Each image is encoded alone, by running the model until it calls its text decoder and keeping what it passes. In
a prompt the image is then spelled with symbols of its own, numbered past the vocabulary, so two prompts share a
prefix exactly when they share its images too.
"""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ..contract import ImageInput, Request

CACHE_BYTES = 512 << 20


@dataclass(frozen=True)
class Encoded:
    embeddings: Tensor
    """[tokens, hidden]"""
    deep: list[Tensor]
    """For each of the first layers, what is added to its output: [tokens, hidden]."""
    positions: np.ndarray
    """[axes, tokens], from 0. Models that place patches on a grid have three axes."""

    @property
    def bytes(self) -> int:
        return self.embeddings.nbytes * (1 + len(self.deep))


class _DecoderCalled(Exception):
    """Carries the decoder's arguments out of the forward pass."""


class ImageCache:
    def __init__(self, model: Any, vocabulary: int) -> None:
        self._model, self._vocabulary = model, vocabulary
        self._encoded: OrderedDict[str, Encoded] = OrderedDict()
        self._images: dict[int, ImageInput] = {}
        """By first symbol."""
        self._positions: dict[str, np.ndarray] = {}

    def __bool__(self) -> bool:
        return bool(self._images)

    def with_symbols(self, requests: Sequence[Request]) -> list[Request]:
        """Start on a batch: its requests, with symbols in place of their images' tokens."""
        self._images, self._positions = {}, {}
        firsts: dict[str, int] = {}
        spelled, free = [], self._vocabulary
        for request in requests:
            prompt = list(request.prompt) if request.images else request.prompt
            for start, image in request.images:
                size = len(image.tokens)
                if image.key not in firsts:
                    firsts[image.key], self._images[free], free = free, image, free + size
                prompt[start : start + size] = range(firsts[image.key], firsts[image.key] + size)
            spelled.append(replace(request, prompt=prompt))
        return spelled

    def positions(self, symbols: list[int], start: int, stop: int) -> np.ndarray:
        """[axes, stop - start]. Text after an image goes on from the image's highest position."""
        positions = np.arange(len(symbols))[None]
        for at in [at for at, symbol in enumerate(symbols[:stop]) if symbol in self._images] if self else ():
            image = self._images[symbols[at]]
            if image.key not in self._positions:
                self._positions[image.key] = self.encode(image).positions
            own, end = self._positions[image.key], at + len(image.tokens)
            positions = np.broadcast_to(positions, (len(own), len(symbols))).copy()
            positions[:, end:] += own.max() + 1 - len(image.tokens)
            positions[:, at:end] = own + positions[0, at]
        return positions[:, start:stop]

    def decoder_inputs(self, symbols: Tensor) -> dict[str, Any]:
        is_image = symbols >= self._vocabulary
        embeddings = self._model.get_input_embeddings()(symbols.masked_fill(is_image, 0))
        deep: list[Tensor] = []
        on_host, firsts = symbols.cpu().numpy(), np.array(list(self._images))
        owner = np.searchsorted(firsts, on_host, "right") - 1
        for index in np.unique(owner[owner >= 0]):
            encoded, rows = self.encode(self._images[firsts[index]]), np.flatnonzero(owner == index)
            deep = deep or [torch.zeros_like(embeddings) for _ in encoded.deep]
            for target, own in zip([embeddings, *deep], [encoded.embeddings, *encoded.deep], strict=True):
                target[rows] = own[on_host[rows] - firsts[index]]
        more = {"visual_pos_masks": is_image[None], "deepstack_visual_embeds": [one[is_image] for one in deep]}
        return {"inputs_embeds": embeddings[None], **(more if deep else {})}

    def encode(self, image: ImageInput) -> Encoded:
        if image.key not in self._encoded:
            self._encoded[image.key] = self._capture(image)
            while len(self._encoded) > 1 and sum(one.bytes for one in self._encoded.values()) > CACHE_BYTES:
                self._encoded.popitem(last=False)
        self._encoded.move_to_end(image.key)
        return self._encoded[image.key]

    def _capture(self, image: ImageInput) -> Encoded:
        def leave(**options: Any) -> None:
            raise _DecoderCalled(options)

        model = self._model
        tensors = {name: one.to(model.device) for name, one in image.tensors().items() if name != "attention_mask"}
        decoder = model.get_decoder()
        decoder.forward = leave  # not a hook: vLLM, once it has wrapped a class, calls its `forward` directly
        try:
            model(**tensors, use_cache=False)
        except _DecoderCalled as called:
            [passed] = called.args
        finally:
            del decoder.forward
        embeddings, positions = passed["inputs_embeds"][0], passed.get("position_ids")
        deep = [
            torch.zeros_like(embeddings).index_put_((passed["visual_pos_masks"][0],), one.to(embeddings.dtype))
            for one in passed.get("deepstack_visual_embeds") or ()
        ]
        count = len(embeddings)
        return Encoded(
            embeddings,
            deep,
            np.arange(count)[None] if positions is None else positions.reshape(-1, count).cpu().numpy(),
        )
