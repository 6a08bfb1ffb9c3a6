"""Probe documents with known image evidence, drawn from a seed, so that no image has to be shipped or labelled."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

from ..documents.inputs.records import Document, digest
from ..documents.media.images import encode_image
from ..documents.media.layout import IMAGE_MARK
from .evaluation.labels import Label, LabelledDocument
from .planting import CALIBRATION_VOCABULARY

SIDE = 384
FACTS = (
    ("The patient came in with a sore throat.", "She presented with throat pain."),
    ("Blood pressure was 142 over 90 at intake.", "Her blood pressure was 142/90."),
    ("She takes metformin every morning.", "The patient is on daily metformin."),
    ("Her brother drove her to the clinic.", "She was brought by her brother."),
    ("A follow-up visit is booked for March.", "She will return in March."),
    ("She quit smoking six years ago.", "The patient is a former smoker who quit six years ago."),
    ("The wound was cleaned and closed with stitches.", "Her wound was stitched."),
    ("She sleeps poorly because of night shifts.", "Night work disturbs her sleep."),
)
"""A source's sentence, and a response's."""


@dataclass(frozen=True)
class Drawing:
    kind: str
    """Images of one kind never share a document, so that each description fits one image."""
    data: bytes
    description: str


def draw_shape(shape: str, colour: str, wording: str) -> Drawing:
    image = Image.new("RGB", (SIDE, SIDE), "white")
    pen, sides = ImageDraw.Draw(image), {"triangle": 3, "square": 4, "pentagon": 5, "hexagon": 6, "circle": 90}
    pen.regular_polygon((SIDE / 2, SIDE / 2, SIDE * 0.4), sides[shape], fill=colour)
    return Drawing(shape, encode_image(image), wording.format(f"{colour} {shape}"))


def draw_sign(word: str, wording: str) -> Drawing:
    image = Image.new("RGB", (SIDE, SIDE), "lightgrey")
    ImageDraw.Draw(image).text((SIDE / 2, SIDE / 2), word, "black", ImageFont.load_default(72), "mm")
    return Drawing("sign", encode_image(image), wording.format(f"sign that reads {word}"))


def draw_chart(kind: str, wording: str) -> Drawing:
    image = Image.new("RGB", (SIDE, SIDE), "white")
    pen, heights = ImageDraw.Draw(image), (250, 190, 220, 120, 70)
    pen.line([(30, 30), (30, 350), (360, 350)], "black", 3)
    if kind == "bar chart":
        for at, top in enumerate(heights):
            pen.rectangle((50 + 62 * at, top, 95 + 62 * at, 348), "steelblue")
    else:
        pen.line([(60 + 70 * at, top) for at, top in enumerate(heights)], "black", 5)
    return Drawing("chart", encode_image(image), wording.format(kind))


def calibration_drawings() -> list[Drawing]:
    shows, there = "The image shows a {}.", "There is a {}."
    return [
        draw_shape("circle", "red", shows),
        draw_shape("circle", "black", "A {} is visible."),
        draw_shape("triangle", "green", there),
        draw_shape("triangle", "yellow", "One picture has a {} in it."),
        draw_shape("square", "blue", "A {} can be seen on a white background."),
        draw_shape("square", "gray", shows),
        draw_sign("PHARMACY", there),
        draw_sign("EXIT", "A {} is shown."),
        draw_chart("bar chart", "A {} with five bars is attached."),
        draw_chart("line graph", "The {} rises from left to right."),
    ]


def probe_set(
    drawings: Sequence[Drawing],
    sizes: Sequence[int],
    facts: Sequence[tuple[str, str]] = FACTS,
    invented: Sequence[str] = CALIBRATION_VOCABULARY.findings,
) -> tuple[list[Document], list[LabelledDocument]]:
    """One document for each size in images. Its claims rest on an image, on a sentence, on both, or on nothing.

    Of those on nothing, one is a finding, and one describes an image that is not there.
    """
    draw = random.Random(0)
    documents, labelled = [], []
    for number, size in enumerate(sizes):
        shown = list({one.kind: one for one in draw.sample(list(drawings), len(drawings))}.values())[:size]
        told = draw.sample(list(facts), 4)
        lines = [text for text, _ in told] + [IMAGE_MARK] * size * (number % 3 > 0)
        source = "\n".join(draw.sample(lines, len(lines)))
        claims: list[tuple[str, list[tuple[int, int]], list[int]]] = [(draw.choice(invented), [], [])]
        absent = [one for one in drawings if one.kind not in {own.kind for own in shown}]
        claims += [(one.description, [], []) for one in draw.sample(absent, min(1, len(absent)))]
        claims += [(shown[at].description, [], [at]) for at in draw.sample(range(size), min(size, 2))]
        claims += [(claim, [(source.index(text), source.index(text) + len(text))], []) for text, claim in told[:2]]
        if number % 2:
            (text, claim), at = told[2], draw.randrange(size)
            both = f"{claim[:-1]}, and {shown[at].description[0].lower()}{shown[at].description[1:]}"
            claims.append((both, [(source.index(text), source.index(text) + len(text))], [at]))
        response, labels = "", []
        for claim, evidence, images in draw.sample(claims, len(claims)):
            start, end = len(response), len(response) + len(claim)
            labels.append(
                Label(start=start, end=end, faithful=bool(evidence or images), evidence=evidence, images=images)
            )
            response += claim + " "
        doc_id, files = f"drawn-{number}", tuple(one.data for one in shown)
        documents.append(Document(doc_id, doc_id, "", source, None, response, "{}", files, None, digest(doc_id)))
        labelled.append(LabelledDocument(id=doc_id, labels=labels, labelled_by="planted"))
    return documents, labelled
