"""A source as the reading model takes it: its units, with each image turned into tokens."""

from dataclasses import dataclass, field
from typing import Any

from ..documents.media.layout import Layout, Span, Unreadable
from ..documents.units import split_units
from ..models.contract import ImageInput

TEXT_ONLY_MODEL = (
    "the model reads no images: name one that does, such as --model HuggingFaceTB/SmolVLM-256M-Instruct, "
    "or leave a PDF's figures out with --pdf-as-text"
)


@dataclass(frozen=True, eq=False)
class Source:
    layout: Layout
    units: list[Span]
    images: dict[int, ImageInput] = field(default_factory=dict)
    """By unit."""
    thumbnails: dict[int, bytes] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return self.layout.source

    @property
    def text_spans(self) -> list[Span]:
        """The units, with images empty."""
        return [(start, start if unit in self.images else end) for unit, (start, end) in enumerate(self.units)]


def read_source(layout: Layout, image_reader: Any) -> Source:
    """`image_reader` is None for a text-only model."""
    units, picture_units = split_units(layout)
    source = Source(layout, units)
    for unit, picture in zip(picture_units, layout.pictures, strict=True):
        if image_reader is None:
            raise Unreadable(TEXT_ONLY_MODEL)
        from ..documents.media.images import open_image, thumbnail

        image = open_image(picture.data)
        try:
            source.images[unit] = image_reader.read(picture.data, image)
        except ValueError:
            raise Unreadable(f"unreadable image: the model cannot take {image.width} x {image.height} pixels") from None
        source.thumbnails[unit] = thumbnail(image)
    return source
