"""The papers' baselines. Each says, for every claim of a traced run, what it cites and how grounded it is."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..documents.media.layout import IMAGE_MARK
from ..models.hub import find_model
from ..settings import ChatSettings
from ..store.manifest import Manifest
from .asking import replies
from .asking.cases import Case
from .asking.chat import Chat, Question, open_chat
from .asking.judge import ATTRIBUTION

if TYPE_CHECKING:
    from .encoders import Encoder

CLIP = "openai/clip-vit-base-patch32"
NEAR_BEST = 0.8  # a similarity baseline cites what lies in the top fifth of the claim's range
RETRIEVED = 5
CAPTION = f"{IMAGE_MARK}\nDescribe this image in two sentences. Include any words or numbers that it shows."

Answer = tuple[float | None, dict[int, float]]
"""A claim's groundedness, and its cited units with their scores."""
Baseline = Callable[[Sequence[Case]], Iterator[Answer]]
"""One answer for each claim of each case, in order."""


def load_baseline(name: str, manifest: Manifest, settings: ChatSettings, cache: Path) -> Baseline:
    if name == "random":
        return _random
    from .encoders import clip_encoder, own_encoder, sentence_encoder

    trace = manifest.trace
    if name == "minilm":
        return partial(_similarity, sentence_encoder(find_model(settings.model or trace.embedder)))
    if name == "clip":
        return partial(_similarity, clip_encoder(find_model(settings.model or CLIP)))
    if name == "embedding":
        return partial(_similarity, own_encoder(find_model(settings.model or trace.model)))
    chat = open_chat(settings.model_copy(update={"model": settings.model or trace.model}), cache)
    retriever = sentence_encoder(find_model(trace.embedder)) if name.endswith("top5") else None
    return partial(_prompting, chat, name.startswith("captions"), retriever)


def _random(cases: Sequence[Case]) -> Iterator[Answer]:
    for case in cases:
        draw = random.Random(case.document["content_hash"])
        texts = [unit for unit in case.units if unit not in case.images]
        for _ in case.claims:
            units = draw.sample(texts, min(1, len(texts))) + [unit for unit in case.images if draw.random() < 0.5]
            yield draw.random(), dict.fromkeys(units, 1.0)


def _similarity(encoder: Encoder, cases: Sequence[Case]) -> Iterator[Answer]:
    """Groundedness is the best cosine with a text unit. An image is cited if it beats the median text unit."""
    for case in (case for case in cases if case.claims):
        texts = [unit for unit in case.units if unit not in case.images]
        vectors = encoder.texts([*map(case.claim_text, case.claims), *map(case.unit_text, texts)])
        images = {unit: encoder.image(data) for unit, data in case.images.items()} if encoder.image else {}
        for claim in vectors[: len(case.claims)]:
            own = vectors[len(case.claims) :] @ claim if texts else np.zeros(1)
            least = own.min() + NEAR_BEST * np.ptp(own)
            cited = {unit: float(score) for unit, score in zip(texts, own, strict=False) if score >= least}
            pictured = {unit: float(vector @ claim) for unit, vector in images.items()}
            best = max(pictured.values(), default=0)
            yield float(own.max()), cited | {u: s for u, s in pictured.items() if s == best and s >= np.median(own)}


def _prompting(chat: Chat, uses_captions: bool, retriever: Encoder | None, cases: Sequence[Case]) -> Iterator[Answer]:
    """Groundedness is 1 if the model cites anything. An unparseable reply leaves the claim unscored."""
    questions, shown = [], []
    images = list(dict.fromkeys(data for case in cases for data in case.images.values())) if uses_captions else []
    written = dict(
        zip(images, chat.ask([Question(CAPTION, (data,)) for data in images]) if images else [], strict=True)
    )
    for case in cases:
        captions = None
        if uses_captions and case.images:
            captions = {unit: " ".join((written[data] or "").split()) for unit, data in case.images.items()}
        for sentence, units in zip(case.claims, _candidates(case, retriever), strict=True):
            questions.append(case.ask(sentence, ATTRIBUTION, units, captions))
            shown.append(units)
    answers = chat.ask(questions)
    chat.check_answered()
    for reply, units in zip(answers, shown, strict=True):
        cited = replies.unit_numbers(reply, units)
        yield (
            None if cited is None else float(bool(cited)),
            {unit: 1 / rank for rank, unit in enumerate(cited or (), 1)},
        )


def _candidates(case: Case, retriever: Encoder | None) -> list[list[int]]:
    """For each claim: all units, or the best sentences and images. An image is ranked by the text after it."""
    if not retriever or not case.claims:
        return [list(case.units)] * len(case.claims)
    texts = [case.unit_text(unit + (unit in case.images and unit + 1 in case.units)) for unit in case.units]
    asked = [f"{case.document['question'] or ''} {case.claim_text(sentence)}" for sentence in case.claims]
    orders = np.argsort(-retriever.texts(asked) @ retriever.texts(texts).T, kind="stable").tolist()
    return [
        sorted(
            [u for u in order if u not in case.images][:RETRIEVED] + [u for u in order if u in case.images][:RETRIEVED]
        )
        for order in orders
    ]
