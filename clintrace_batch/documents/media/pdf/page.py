"""What one page holds, in the coordinates in which it is shown: lines of text, and clusters of graphics."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw
from scipy import ndimage

from ..images import MAX_PIXELS, TOO_LARGE, encode_image, open_image
from ..layout import Box, Unreadable, around
from ..ocr import read_lines

LINE_END_HYPHENS = "\x02\ufffe\xad"
CELL_GAP = 1.0  # of a line's height: wider than any space, narrower than a gutter
GRID_CELLS, NEAR_CELLS = 256, 2  # graphics within NEAR_CELLS of each other form one figure
LEAST_FIGURE_SIDE = 48  # points; anything smaller is an icon or a logo
MOST_TEXT_COVER = 0.3  # above it, a drawing is a table or a shaded paragraph
RULE_THICKNESS = 2.5
FIGURE_PIXELS, PAGE_PIXELS = 1024, 1536
_BROKEN = re.compile(r"(?<=[a-z]{2})-$")


@dataclass(frozen=True, eq=False)
class Item:
    box: Box
    text: str = ""
    image: bytes | None = None
    is_page: bool = False
    has_text: bool = False
    is_row: bool = False
    """Of a table with a header."""

    @property
    def width(self) -> float:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> float:
        return self.box[3] - self.box[1]

    @property
    def is_sideways(self) -> bool:
        return len(self.text) > 3 and self.height > 1.5 * self.width

    def holds(self, other: Item) -> bool:
        x, y = (other.box[0] + other.box[2]) / 2, (other.box[1] + other.box[3]) / 2
        return self.box[0] <= x <= self.box[2] and self.box[1] <= y <= self.box[3]


class Page:
    def __init__(self, page: Any) -> None:
        self._page = page
        self.width, self.height = page.get_size()
        left, bottom, right, top = page.get_bbox()
        self._shown = pdfium.PdfMatrix(*{
            0: (1, 0, 0, -1, -left, top), 90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom), 270: (0, -1, -1, 0, top, right),
        }[page.get_rotation()])  # fmt: skip
        self.lines = list(self._lines())
        self._graphics = list(self._drawn(None, self._shown))

    @property
    def is_scanned(self) -> bool:
        """It shows something, and has no text but perhaps a stamp."""
        covered = sum(one.width * one.height for one, kind in self._graphics if kind != "rule")
        return sum(len(line.text) for line in self.lines) < 100 and covered > self.width * self.height / 2

    def read(self, picture: Item) -> list[Item]:
        """The lines that OCR finds in a picture of this page."""
        image = open_image(picture.image or b"")
        scale, corner = picture.width / image.width, picture.box[:2] * 2
        return [
            Item(tuple(edge * scale + own for edge, own in zip(box, corner, strict=True)), _BROKEN.sub("\xad", text))  # type: ignore[arg-type]
            for text, box in read_lines(image)
        ]

    def whole(self) -> Item:
        return self._render((0, 0, self.width, self.height), PAGE_PIXELS)

    def figures(self) -> Iterator[Item]:
        """Images and vector drawings. Rules, frames and backgrounds are neither."""
        area = self.width * self.height
        graphics = [(one, kind) for one, kind in self._graphics if one.width * one.height < 0.85 * area]
        for members in self._clusters(graphics):
            frame = Item(around([one.box for one, _ in members]))
            kinds = [kind for _, kind in members]
            inside = [line for line in self.lines if frame.holds(line)]
            has_room = sum(one.width * one.height for one in inside) < MOST_TEXT_COVER * frame.width * frame.height
            blocks = [one for one, kind in members if kind == "block" and not any(map(one.holds, inside))]
            is_drawing = has_room and ("curve" in kinds or len(blocks) >= 2)
            if min(frame.width, frame.height) >= LEAST_FIGURE_SIDE and ("image" in kinds or is_drawing):
                reach = Item((frame.box[0] - 20, frame.box[1] - 10, frame.box[2] + 10, frame.box[3] + 12))
                labels = [line.box for line in self.lines if reach.holds(line) and len(line.text) < 25]
                yield self._render(around([frame.box, *labels]), FIGURE_PIXELS)

    def _lines(self) -> Iterator[Item]:
        text = self._page.get_textpage()
        characters: list[str] = []
        boxes: list[Box] = []
        for index in range(text.count_chars()):
            code = raw.FPDFText_GetUnicode(text, index)
            character = chr(code) if code <= 0x10FFFF else "\ufffd"
            if code > 127 and unicodedata.category(character) == "Sk":  # an accent that is drawn apart from its letter
                continue
            if character.isspace() or (code < 32 and character not in LINE_END_HYPHENS):
                characters += " "
                continue
            box = self._shown.on_rect(*text.get_charbox(index, loose=True))
            if boxes and _leaves_line(boxes[-1], box):
                yield _line(characters, boxes)
                characters, boxes = [], []
            characters.append(character)
            boxes.append(box)
        if boxes:
            yield _line(characters, boxes)

    def _drawn(self, form: Any, matrix: Any, depth: int = 0) -> Iterator[tuple[Item, str]]:
        for one in self._page.get_objects(max_depth=1, form=form):
            if one.type == raw.FPDF_PAGEOBJ_FORM and depth < 16:
                yield from self._drawn(one, one.get_matrix().multiply(matrix), depth + 1)
            elif one.type != raw.FPDF_PAGEOBJ_TEXT:
                item = Item(self._clip(matrix.on_rect(*one.get_bounds())))
                if kind := _kind(one, item):
                    yield item, kind

    def _clusters(self, graphics: list[tuple[Item, str]]) -> list[list[tuple[Item, str]]]:
        scale = GRID_CELLS / max(self.width, self.height)
        grid = np.zeros((GRID_CELLS + 1, GRID_CELLS + 1), bool)
        cells = [[int(edge * scale) for edge in one.box] for one, _ in graphics]
        for left, top, right, bottom in cells:
            grid[top : bottom + NEAR_CELLS + 1, left : right + NEAR_CELLS + 1] = True
        labels, count = ndimage.label(grid)
        clusters: list[list[tuple[Item, str]]] = [[] for _ in range(count)]
        for graphic, (left, top, _, _) in zip(graphics, cells, strict=True):
            clusters[labels[top, left] - 1].append(graphic)
        return clusters

    def _clip(self, box: Box) -> Box:
        left, right = (min(max(x, 0), self.width) for x in box[::2])
        top, bottom = (min(max(y, 0), self.height) for y in box[1::2])
        return left, top, right, bottom

    def _render(self, box: Box, pixels: int) -> Item:
        left, top, right, bottom = box = self._clip(box)
        scale = min(3, (pixels - 2) / max(right - left, bottom - top))
        bitmap = self._page.render(scale, crop=(left, self.height - bottom, self.width - right, top))
        return Item(box, image=encode_image(bitmap.to_pil().convert("RGB")))


def _kind(one: Any, item: Item) -> str | None:
    if one.type == raw.FPDF_PAGEOBJ_IMAGE:
        if math.prod(one.get_px_size()) > MAX_PIXELS:
            raise Unreadable(TOO_LARGE)
        return "image"
    if not item.width and not item.height:
        return None
    if min(item.width, item.height) <= RULE_THICKNESS:
        return "rule"
    return "block" if one.type != raw.FPDF_PAGEOBJ_PATH or _is_rectilinear(one) else "curve"


def _is_rectilinear(path: Any) -> bool:
    x, y, before = raw.c_float(), raw.c_float(), (0.0, 0.0)
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        kind, is_slanted = raw.FPDFPathSegment_GetType(segment), min(abs(x.value - before[0]), abs(y.value - before[1]))
        if kind == raw.FPDF_SEGMENT_BEZIERTO or (kind == raw.FPDF_SEGMENT_LINETO and is_slanted > 0.01):
            return False
        before = x.value, y.value
    return True


def _leaves_line(last: Box, box: Box) -> bool:
    """Whichever way the text runs, the next character is close by."""
    size = max(last[3] - last[1], box[3] - box[1])
    across, down = max(box[0] - last[2], last[0] - box[2]), max(box[1] - last[3], last[1] - box[3])
    is_sideways = abs(box[0] - last[0]) < 0.01 and abs(box[2] - last[2]) < 0.01 and down < 0.4 * (box[2] - box[0])
    return not is_sideways and (across > CELL_GAP * size or down > -0.2 * min(last[3] - last[1], box[3] - box[1]))


def _line(characters: list[str], boxes: list[Box]) -> Item:
    """Ligatures are spelled out. Other compatibility forms stay, as 10⁹ is not 109."""
    text = "".join(unicodedata.normalize("NFKC", one) if "\ufb00" <= one <= "\ufb06" else one for one in characters)
    return Item(around(boxes), " ".join(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").split()))
