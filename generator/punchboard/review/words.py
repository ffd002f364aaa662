"""The words that a piece prints, and the words that differ between two texts."""

import math
import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from punchboard.scene.items import GlyphRun, Group
from punchboard.scene.piece import Piece

_WORD = re.compile(r"(?:[\u3000-\u9fff]|[^\s\u3000-\u9fff]+)\s*")  # Chinese and Japanese have no spaces


class PrintedWords:
    """Reads the text off pieces. It remembers groups, so that art which recurs is read once."""

    def __init__(self) -> None:
        self._groups: dict[Group, str] = {}

    def on(self, piece: Piece) -> str:
        return " ".join(" ".join(map(self._in, piece.sides.values())).split())

    def _in(self, art: Group) -> str:
        if art not in self._groups:
            self._groups[art] = "".join(self._parts(art))
        return self._groups[art]

    def _parts(self, art: Group) -> Iterator[str]:
        end = math.inf, math.inf
        for item in art.items:
            if isinstance(item, GlyphRun):  # a change of style starts a new run, even in the middle of a word
                yield item.text if math.dist(item.origin, end) < item.size / 10 else f" {item.text}"
                end = item.origin[0] + item.size * sum(glyph.advance for glyph in item.glyphs), item.origin[1]
            elif isinstance(item, Group):
                yield self._in(item)


def marked(before: str, after: str) -> list[tuple[str, str]]:
    """Returns both texts as one, in stretches that are each tagged "del", "ins" or, where they agree, "span"."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    matcher = SequenceMatcher(None, [word.strip() for word in old], [word.strip() for word in new])
    stretches = []
    for tag, old_start, old_end, start, end in matcher.get_opcodes():
        was, now = "".join(old[old_start:old_end]), "".join(new[start:end])
        stretches += [("span", max(now, was, key=len))] if tag == "equal" else [("del", was), ("ins", now)]
    return [(tag, text) for tag, text in stretches if text]
