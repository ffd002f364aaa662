"""A short digest of how a face looks, the same from one run to the next.

Manifests store these, and a face whose digest changes is reprinted. So each thing that prints is listed here by name,
and a new field must add nothing while it has its default. Any other change to this file needs a new `SCHEME`.
"""

from array import array
from collections.abc import Iterable
from hashlib import blake2b
from itertools import chain

from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY
from punchboard.scene.items import GlyphRun, Glyphs, Gradient, Group, Image, Item, Stroke
from punchboard.scene.path import Path
from punchboard.scene.piece import Piece, Side

SCHEME = "2:"  # opens a face's digest; those of different schemes cannot be compared


class Fingerprints:
    """Digests faces. It remembers groups and glyphs, so that art which recurs is digested once."""

    def __init__(self) -> None:
        self._groups: dict[Group, list[str]] = {}
        self._glyphs: dict[tuple[Glyphs, int], str] = {}

    def of(self, piece: Piece, side: Side) -> str:
        return SCHEME + self.of_item(piece.face(side))

    def of_item(self, item: Item) -> str:
        return digest(*self._marks(item))

    def _marks(self, item: Item) -> list[str]:
        if isinstance(item, Group):
            if item not in self._groups:
                self._groups[item] = self._group(item)
            return self._groups[item]
        if isinstance(item, Image):
            return [digest("image", item.bitmap.digest, item.box)]
        if isinstance(item, GlyphRun):
            outlines = (self._glyph(item.font, glyph.id) for glyph in item.glyphs)
            places = chain.from_iterable(place for _, place in item.placed())
            return [digest("text", [item.size, *item.origin], paint_digest(item.color), places, *outlines)]
        return [digest("shape", path_digest(item.path), paint_digest(item.fill), _stroke(item.stroke), [item.even_odd])]

    def _group(self, group: Group) -> list[str]:
        """Returns a group's digests. A group that moves, clips and fades nothing adds none of its own."""
        marks = [mark for item in group.items for mark in self._marks(item)]
        if not marks or (group.transform == IDENTITY and group.clip is None and group.opacity == 1):
            return marks
        return [digest("group", group.transform, path_digest(group.clip), [group.opacity], *marks)]

    def _glyph(self, font: Glyphs, glyph_id: int) -> str:
        if (font, glyph_id) not in self._glyphs:
            self._glyphs[font, glyph_id] = path_digest(font.outline(glyph_id))
        return self._glyphs[font, glyph_id]


def digest(*parts: str | Iterable[float]) -> str:
    """Hashes strings and runs of numbers. Numbers count to about seven digits, and 1 is the same as 1.0."""
    state = blake2b(digest_size=8)
    for part in parts:
        data = part.encode() if isinstance(part, str) else array("f", [number + 0.0 for number in part]).tobytes()
        state.update(len(data).to_bytes(4) + data)
    return state.hexdigest()


def path_digest(path: Path | None) -> str:
    return "" if path is None else digest(path.verbs, chain.from_iterable(path.points))


def paint_digest(paint: Color | Gradient | None) -> str:
    if isinstance(paint, Gradient):
        return digest("gradient", [*paint.start, *paint.end, paint.radial], *map(paint_digest, paint.colors))
    return "" if paint is None else digest([paint.red, paint.green, paint.blue, paint.alpha])


def _stroke(stroke: Stroke | None) -> str:
    if stroke is None:
        return ""
    return digest(paint_digest(stroke.color), [stroke.width, stroke.miter_limit], stroke.cap, stroke.join, stroke.dash)
