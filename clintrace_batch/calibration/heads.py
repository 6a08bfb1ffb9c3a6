"""Finds the heads that look at a sentence's evidence. The formulas are in docs/calibration.md."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..documents.text.source_index import SourceIndex
from ..documents.text.words import content_terms
from ..models.contract import Engine, ImageInput, Request
from ..tracing.prepare import Prepared, Response, read_response
from ..tracing.tokens import ChatTokenizer, tokens_by_sentence
from ..verification.claims import claim_spans

BEST_HEADS = 8
LEAST_MATCH = 0.2  # a weaker TF-IDF match is no pseudo-label
OVERLAP_AT = 4, 8, 16, 32, 64, 128
Evidence = Mapping[tuple[str, int], list[int]]
"""Units by document id and sentence."""


def score_heads(
    engine: Engine, tokenizer: ChatTokenizer, documents: Sequence[Prepared], method: str, labelled: Evidence
) -> tuple[np.ndarray, int]:
    """[layers, heads] scaled to at most 1, and the number of sentences. With nothing `labelled`, TF-IDF labels."""
    every_head = np.eye(engine.layers * engine.heads, dtype=np.float32).reshape(-1, engine.layers, engine.heads)
    filler = np.concatenate([_source_tokens(one.request) for one in documents])
    attention, effect = np.zeros(len(every_head)), np.zeros(len(every_head))
    sentences = 0
    for document in documents:
        [clean] = engine.run([document.request], every_head, False)
        claims = list(_claims(document, read_response(document, clean, tokenizer), labelled))
        corrupted = clean
        if claims and method != "mean-attention":
            request = _corrupt(document.request, [unit for _, evidence in claims for unit in evidence], filler)
            [corrupted] = engine.run([request], every_head, False)
        images = {
            int(document.request.unit_of_token[at : at + len(own.tokens)].max()) for at, own in document.request.images
        }
        for tokens, evidence in claims:
            mass = clean.mass[:, tokens].mean(1)  # [heads, units]
            share = mass / mass.sum(1, keepdims=True).clip(1e-12)
            focus = 1 + (share * np.log(share.clip(1e-12))).sum(1) / np.log(max(2, mass.shape[1]))
            # A head that looks at every image says nothing about which one.
            rivals = sorted(images - set(evidence)) if images & set(evidence) else []
            attention += focus * (share[:, evidence].sum(1) - (share[:, rivals].mean(1) if rivals else 0))
            effect += focus * (mass - corrupted.mass[:, tokens].mean(1))[:, evidence].sum(1)
        sentences += len(claims)
    attention, effect = _scaled(attention), _scaled(effect)
    scores = {"mean-attention": attention, "mediation": effect, "both": _scaled(attention + effect)}[method]
    return scores.reshape(engine.layers, engine.heads), sentences


def best_heads(scores: np.ndarray, count: int = BEST_HEADS) -> list[tuple[int, int]]:
    order = np.argsort(-scores, axis=None, kind="stable")[:count]
    return sorted(divmod(int(index), scores.shape[1]) for index in order)


def cross_modal(text: np.ndarray, image: np.ndarray) -> np.ndarray:
    return np.sqrt(text.clip(0) * image.clip(0))


def overlap(text: np.ndarray, image: np.ndarray) -> list[dict[str, Any]]:
    """At each k: the IoU of the two sets of best heads, and Spearman's correlation of the scores over their union."""
    from scipy.stats import spearmanr

    rows = []
    for k in (k for k in OVERLAP_AT if k <= text.size):
        for_text, for_images = set(best_heads(text, k)), set(best_heads(image, k))
        union = tuple(zip(*sorted(for_text | for_images), strict=True))
        spearman = float(np.nan_to_num(spearmanr(text[union], image[union]).statistic))
        rows.append(
            {"k": k, "iou": round(len(for_text & for_images) / len(union[0]), 3), "spearman": round(spearman, 3)}
        )
    return rows


def _claims(document: Prepared, response: Response, labelled: Evidence) -> Iterator[tuple[np.ndarray, list[int]]]:
    """Each claim's tokens and its evidence, numbered as in the request."""
    read, spans = document.read or list(range(len(document.units))), document.source.text_spans
    claims = set(claim_spans(response.text))
    index = SourceIndex(document.source.text, [spans[unit] for unit in read])
    for sentence, tokens in enumerate(tokens_by_sentence(response.sentence_of_token, len(response.sentences))):
        if labelled:
            evidence = np.flatnonzero(np.isin(read, labelled.get((document.document.doc_id, sentence), []))).tolist()
        else:
            match = index.tfidf(content_terms(response.text[slice(*response.sentences[sentence])]))
            evidence = [int(match.argmax())] if match.max() >= LEAST_MATCH else []
        if evidence and len(tokens) and response.sentences[sentence] in claims:
            yield tokens, evidence


def _source_tokens(request: Request) -> np.ndarray:
    prompt = np.array(request.prompt)
    return prompt[(request.unit_of_token >= 0) & ~np.isin(prompt, [own.patch_token for _, own in request.images])]


def _corrupt(request: Request, units: list[int], filler: np.ndarray) -> Request:
    """Overwrite the text of `units` with other source text and blank their images; every position stays as it was."""
    prompt, is_evidence = np.array(request.prompt), np.isin(request.unit_of_token, units)
    images = []
    for at, image in request.images:
        own = is_evidence[at : at + len(image.tokens)]
        images.append((at, _blank(image) if own.any() else image))
        own[:] = False
    if (slots := np.flatnonzero(is_evidence)).size:
        start = np.random.default_rng(request.prompt).integers(len(filler))
        prompt[slots] = filler.take(start + np.arange(len(slots)), mode="wrap")
    return replace(request, prompt=prompt.tolist(), images=images)


def _blank(image: ImageInput) -> ImageInput:
    def tensors() -> dict[str, Any]:
        own = image.tensors()
        return own | {"pixel_values": own["pixel_values"] * 0 + 0.1}  # all zeros would be taken for padding

    return replace(image, key=f"blank {image.key}", tensors=tensors)


def _scaled(scores: np.ndarray) -> np.ndarray:
    return scores / max(scores.max(), 1e-12)
