"""MultAttrEval's recipe: a model writes questions and answers from chosen evidence, and a second pass grades them."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...documents.media.layout import IMAGE_MARK, Layout, Span
from ...tracing.sources import split_units
from . import replies
from .chat import Chat, Question, as_text

PASSAGE_CHARACTERS = range(60, 600)
NEAR_UNITS = 12
WRITE = {
    "text": "Write one question that this passage answers, and its answer.",
    "image": "Write one question about what this figure shows, and its answer. Ask about content, not layout or style.",
    "combined": "Write one question that needs both the figure and the passage, and an answer with a fact from each.",
}
FORM = (
    " The question must make sense to someone who has not seen them, and must not give the answer away. The answer is "
    'one full sentence that uses no outside knowledge. Reply with JSON alone, as {"question": "...", "answer": "..."}.'
)
RUBRIC = {
    "support": "the evidence shows all that the answer says",
    "answerable": "the question is clear alone, and the answer settles it without repeating it",
    "content": "it is about the subject, not page numbers, references or layout",
}
BOTH_NEEDED = {"both": "the answer needs the figure and the passage, and neither would do alone"}
LEAST_GRADE = 3


@dataclass(frozen=True)
class Seed:
    kind: str
    passage: Span | None
    image: int | None

    def shown(self, layout: Layout, request: str) -> Question:
        lines = [] if self.image is None else [f"Figure: {IMAGE_MARK}"]
        lines += [f"Passage: {as_text(layout.source[slice(*self.passage)])}"] if self.passage else []
        return Question(
            "\n".join([*lines, "", request]), () if self.image is None else (layout.pictures[self.image].data,)
        )


def write_probes(
    layout: Layout, count: int, chat: Chat, embed: Callable[[Sequence[str]], np.ndarray], tally: Counter[str]
) -> Iterator[dict[str, Any]]:
    """Up to `count` of each kind, as a row's question, response and labels. `tally` counts what became of each."""
    drafts = []
    seeds = list(_seeds(layout, count, embed))
    for seed, reply in zip(seeds, chat.ask([one.shown(layout, WRITE[one.kind] + FORM) for one in seeds]), strict=True):
        written = replies.json_object(reply)
        question, answer = written.get("question"), written.get("answer")
        if isinstance(question, str) and isinstance(answer, str) and question.strip() and answer.strip():
            drafts.append((seed, question.strip(), answer.strip()))
        else:
            tally["unparseable"] += 1
    graded = chat.ask([seed.shown(layout, _grading(seed, question, answer)) for seed, question, answer in drafts])
    for (seed, question, answer), reply in zip(drafts, graded, strict=True):
        grades = [replies.json_object(reply).get(name) for name in _rubric(seed)]
        if not all(grade in (1, 2, 3, 4) for grade in grades):
            tally["unparseable"] += 1
        elif any(grade in range(LEAST_GRADE) for grade in grades):
            tally["failed_the_rubric"] += 1
        else:
            tally[seed.kind] += 1
            evidence = {
                "evidence": [seed.passage] if seed.passage else [],
                "images": [] if seed.image is None else [seed.image],
            }
            label = {"start": 0, "end": len(answer), "faithful": None, **evidence}
            yield {
                "kind": seed.kind,
                "question": question,
                "response": answer,
                "labelled_by": "model",
                "labels": [label],
            }


def _seeds(layout: Layout, count: int, embed: Callable[[Sequence[str]], np.ndarray]) -> Iterator[Seed]:
    """A figure is paired with the nearby passage that is most like its caption."""
    units, picture_units = split_units(layout)
    passages = [unit for unit, (start, end) in enumerate(units) if end - start in PASSAGE_CHARACTERS]
    draw = random.Random(0)
    yield from (Seed("text", units[unit], None) for unit in draw.sample(passages, min(count, len(passages))))
    for image in draw.sample(range(len(picture_units)), min(count, len(picture_units))):
        yield Seed("image", None, image)
        at = picture_units[image]
        if near := [unit for unit in passages if abs(unit - at) <= NEAR_UNITS]:
            caption = layout.source[units[at][1] : units[min(at + 2, len(units) - 1)][1]]
            vectors = embed([caption, *(layout.source[slice(*units[unit])] for unit in near)])
            yield Seed("combined", units[near[int((vectors[1:] @ vectors[0]).argmax())]], image)


def _rubric(seed: Seed) -> dict[str, str]:
    return RUBRIC | BOTH_NEEDED if seed.kind == "combined" else RUBRIC


def _grading(seed: Seed, question: str, answer: str) -> str:
    points = "\n".join(f"- {name}: {meaning}" for name, meaning in _rubric(seed).items())
    return (
        f"Question: {as_text(question)}\nAnswer: {as_text(answer)}\n\n"
        "Grade each point from 1 (not at all) to 4 (fully).\n"
        f"{points}\nReply with JSON alone: each point's name, and its grade."
    )
