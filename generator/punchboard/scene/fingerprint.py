"""A short digest of how a face looks, the same from one run to the next."""

from hashlib import blake2b

from punchboard.scene.items import GlyphRun, Glyphs, Group, Image, Item
from punchboard.scene.piece import Piece, Side


class Fingerprints:
    """Art that recurs is digested once."""

    def __init__(self) -> None:
        self._known: dict[Group | tuple[Glyphs, int], str] = {}

    def of(self, piece: Piece, side: Side) -> str:
        return self.of_item(piece.face(side))

    def of_item(self, item: Item) -> str:
        if isinstance(item, Group):
            if item not in self._known:
                inner = [self.of_item(child) for child in item.items]
                self._known[item] = _digest(repr((item.transform, item.clip, item.opacity, inner)).encode())
            return self._known[item]
        if isinstance(item, Image):
            return repr((item.bitmap.digest, item.box))
        if isinstance(item, GlyphRun):
            return repr((item[1:], [self._glyph(item.font, glyph.id) for glyph in item.glyphs]))
        return repr(item).replace(", miter_limit=10)", ")")  # as it is in the manifests of the first release

    def _glyph(self, font: Glyphs, glyph_id: int) -> str:
        if (font, glyph_id) not in self._known:
            self._known[font, glyph_id] = _digest(repr(font.outline(glyph_id)).encode())
        return self._known[font, glyph_id]


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
