"""Finds page numbers and running lines. A value near the edge of a page looks much the same, so doubt keeps a line.

A block of lines is decoration if it is the outermost on its page, lies in the margin, stands apart from the body, and
recurs whole at the same place on other pages, with only its page number counting up.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..layout import around
from .page import Item, Page

MARGIN = 0.12  # of the page's side
LEAST_GAP = 1.5  # line heights between the block and the body
PLACE_POINTS = 6  # blocks in the same band of this height are at the same place
_BARE_NUMBER = re.compile(r"^(?:[-–—] ?)?(\d{1,4})(?: ?(?:/|of) ?\d{1,4})?(?: ?[-–—])?$")
_NAMED_NUMBER = re.compile(r"\bpage:? (\d{1,4})(?: ?(?:/|of) ?\d{1,4})?\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class Block:
    lines: list[Item]
    key: tuple[int, tuple[str, ...]]
    """What it has in common with its repeats: its place, and its text with page numbers as offsets."""
    least_pages: int


def is_in_margin(item: Item, page: Page) -> bool:
    if item.is_sideways:
        return item.box[2] < MARGIN * page.width or item.box[0] > (1 - MARGIN) * page.width
    return item.box[3] < MARGIN * page.height or item.box[1] > (1 - MARGIN) * page.height


def margin_blocks(page: Page, number: int) -> list[Block]:
    upright = [line for line in page.lines if not line.is_sideways]
    top = _outermost([(line.box[1], line.box[3], line) for line in upright])
    bottom = _outermost([(-line.box[3], -line.box[1], line) for line in upright])
    sides = [[line] for line in page.lines if line.is_sideways]
    groups = [top, *([bottom] if set(bottom) != set(top) else []), *sides]
    return [_block(lines, number) for lines in groups if lines and all(is_in_margin(line, page) for line in lines)]


def decoration(pages: Sequence[Sequence[Block]]) -> set[Item]:
    """The lines to drop. A running line is kept once, as it may name the patient."""
    repeats = Counter(key for blocks in pages for key in {block.key for block in blocks})
    dropped: set[Item] = set()
    seen = set()
    for block in (block for blocks in pages for block in blocks):
        if repeats[block.key] >= max(block.least_pages, len(pages) / 3):
            dropped.update(line for line in block.lines if block.key in seen or _is_number(line.text))
            seen.add(block.key)
    return dropped


def _outermost(lines: list[tuple[float, float, Item]]) -> list[Item]:
    """Each line comes with its near and far edge, measured inwards. The block ends at the first wide gap."""
    block: list[Item] = []
    reach = 0.0
    for near, far, line in sorted(lines, key=lambda one: one[0]):
        if block and near - reach > LEAST_GAP * min(line.height, block[-1].height):
            break
        reach = max(reach, far) if block else far
        block.append(line)
    return block


def _block(lines: list[Item], number: int) -> Block:
    """Two pages are enough for a phrase, "Page 2", or the page's own number alone. Anything else needs more."""
    texts = [line.text for line in sorted(lines, key=lambda line: line.box)]
    bare = [int(found[1]) for text in texts if (found := _BARE_NUMBER.match(text))]
    has_words = len(_WORD.findall(" ".join(texts))) > 1 or any(map(_NAMED_NUMBER.search, texts))
    is_plain = (bare == [number] and len(texts) == 1) if bare else has_words

    def as_offset(found: re.Match[str]) -> str:
        return found[0].replace(found[1], f"#{int(found[1]) - number}", 1)

    masked = tuple(_NAMED_NUMBER.sub(as_offset, _BARE_NUMBER.sub(as_offset, text)) for text in texts)
    place = round(around([line.box for line in lines])[1] / PLACE_POINTS)
    return Block(lines, (place, tuple(sorted(masked))), 2 if is_plain else 4)


def _is_number(text: str) -> bool:
    return bool(_BARE_NUMBER.match(text) or _NAMED_NUMBER.fullmatch(text))
