"""Asks the vision model whether an image shows what a sentence says.

A yes to the same question on a blank image is subtracted, so that the model's readiness to agree cancels.
A no on the blank image is not: subtracted, it would lift a statement that the model denies of both.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image

from ..documents.media.images import encode_image
from ..documents.media.layout import IMAGE_MARK
from ..models.contract import Engine, ImageInput, Request, channel_weights
from .tables import Traced
from .tokens import ChatTokenizer, Turn, tokens_by_sentence

QUESTION = 'Is this statement about the image true? "{}" Answer yes or no.'
MOST_CHARACTERS = 400
BLANK_SIDE = 64
MOST_IMAGES, LEAST_SHARE = 4, 0.1
"""A sentence is asked against so many images, if together they draw this share of its mass."""


class ImageCheck:
    def __init__(self, engine: Engine, tokenizer: Any, image_reader: Any) -> None:
        self._engine, self._tokenizer = engine, ChatTokenizer(tokenizer, lambda _: "{source}{question}")
        self._yes = self._tokenizer.opening_token("Yes")
        blank = Image.new("RGB", (BLANK_SIDE, BLANK_SIDE), "gray")
        self._blank = image_reader.read(encode_image(blank), blank)

    def __call__(self, traced: Traced, channel: int) -> Traced:
        """`channel` is that of the heads which choose the images."""
        images, response = traced.prepared.source.images, traced.response
        asked = []
        for at, tokens in enumerate(tokens_by_sentence(response.sentence_of_token, len(response.sentences))):
            mass = traced.mass[channel, tokens].sum(0)
            units = sorted((unit for unit in images if mass[unit]), key=lambda unit: -mass[unit])[:MOST_IMAGES]
            asked += [(at, unit) for unit in units if mass[units].sum() >= LEAST_SHARE * mass.sum()]
        odds = self.odds([(images[unit], response.text[slice(*response.sentences[at])]) for at, unit in asked])
        checks: list[list[dict[str, float]]] = [[] for _ in response.sentences]
        for (at, unit), own in zip(asked, odds.tolist(), strict=True):
            checks[at].append({"unit": unit, "odds": own})
        return replace(traced, image_checks=checks)

    def odds(self, pairs: Sequence[tuple[ImageInput, str]]) -> np.ndarray:
        """The log-odds of a yes on each image, less any on the blank. The engine computes an image's tokens once."""
        asked = list(dict.fromkeys([*pairs, *((self._blank, text) for _, text in pairs)]))
        turns = [
            Turn(IMAGE_MARK, QUESTION.format(text[:MOST_CHARACTERS]), [(0, len(IMAGE_MARK))], {0: image})
            for image, text in asked
        ]
        requests = [
            Request(one.ids, [self._yes], one.unit_of_token, 1, 0, one.images) for one in self._tokenizer.prompts(turns)
        ]
        odds = {}
        if max((len(one.prompt) for one in requests), default=0) >= self._engine.context:
            return np.zeros(len(pairs), np.float32)
        for trace in self._engine.run(requests, channel_weights({}, self._engine.layers, self._engine.heads), True):
            assert trace.logprobs is not None
            yes = min(float(trace.logprobs[0]), -1e-6)
            odds[asked[trace.index]] = yes - np.log(-np.expm1(yes))
        return np.array([odds[image, text] - max(0, odds[self._blank, text]) for image, text in pairs], np.float32)
