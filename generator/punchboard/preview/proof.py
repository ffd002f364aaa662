"""One good drawing of a game, and the pictures and files made from it."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from punchboard.base.cache import Cache
from punchboard.base.problems import Problem
from punchboard.deck.draw import Deck
from punchboard.impose.layout import Layout
from punchboard.impose.sheet import Sheet
from punchboard.jobs.check import preflight
from punchboard.jobs.export.pictures import page_of, pictures_of
from punchboard.jobs.sheets.sheet_set import SheetSet, lay_out
from punchboard.kit.look import PRINT_DPI
from punchboard.preflight.guides import guides
from punchboard.scene.color import WHITE
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import MM_PER_INCH
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.piece import Page, Side
from punchboard.scene.walk import bitmaps_in
from punchboard.write.file_names import safe_stem
from punchboard.write.formats import page_bytes
from punchboard.write.svg import svg_bytes

GUIDE_ROOM = 0.5  # mm past the bleed, for the width of its line
# PNGs of faces with bitmaps, by fingerprint. They are slow to make, and most outlast an edit.
_ILLUSTRATED: Cache[bytes] = Cache(100_000_000, len)


class Download(NamedTuple):
    name: str
    data: bytes


class Proof:
    """`deck` has its backs, and room for the layout's bleed. What is slow waits until the page asks for it."""

    def __init__(self, name: str, deck: Deck, layout: Layout) -> None:
        self.name, self.deck, self.layout = name, deck, layout
        self._laying_out = threading.RLock()
        self._prints = Fingerprints()

    @cached_property
    def warnings(self) -> list[Problem]:
        return preflight(self.deck)

    def piece_picture(self, index: int, side: Side, with_guides: bool, pixels: int | None = None) -> bytes:
        """An SVG, or a PNG with that many pixels along its longer side, which a browser shows far sooner."""
        piece, bleed = self.deck.pieces[index], self.layout.bleed if with_guides else 0
        paper = Shape(piece.outline_of(side).offset(bleed), WHITE)
        scene = group(paper, piece.face(side, bleed), guides(piece, side, bleed) if with_guides else None)
        box = piece.outline.box.grown(bleed + GUIDE_ROOM if with_guides else 0)
        if pixels is None:
            return svg_bytes(Page(box, scene))
        render = partial(page_bytes, Page(box, scene), "png", pixels / max(box.width, box.height) * MM_PER_INCH)
        if not bitmaps_in(scene):
            return render()
        return _ILLUSTRATED.get((self._prints.of_item(scene), box, pixels), render)

    def piece_file(self, index: int, side: Side, suffix: str) -> Download:
        """The file that `export` writes."""
        (picture,) = pictures_of(replace(self.deck, pieces=(self.deck.pieces[index],)), [side], page_of)
        data = page_bytes(picture.page, "png" if suffix == "png" else "svg", PRINT_DPI, picture.title, picture.credit)
        return Download(f"{safe_stem(picture.name)}.{suffix}", data)

    @cached_property
    def _sheet_set(self) -> SheetSet:
        deck = self.deck
        if self.layout.backs == "none":
            deck = replace(deck, pieces=tuple(replace(piece, back=None) for piece in deck.pieces))
        return lay_out([deck], self.layout)

    @cached_property
    def _pages(self) -> list[Page]:
        return list(self._sheet_set.pages())

    def sheet_labels(self) -> list[str]:
        with self._laying_out:
            sides = ("", ", back") if self._sheet_set.layout.duplex else ("",)
            return [f"Sheet {number + 1}{side}" for number in range(len(self._sheet_set.sheets)) for side in sides]

    def sheet_picture(self, index: int, with_guides: bool) -> bytes:
        with self._laying_out:
            page = self._pages[index]
        return svg_bytes(Page(page.box, group(page.scene, *(self._sheet_guides(index) if with_guides else ()))))

    def _sheet_guides(self, index: int) -> Iterator[Group]:
        layout = self._sheet_set.layout
        number, is_back = divmod(index, 2 if layout.duplex else 1)
        sheet = self._sheet_set.sheets[number]
        sides: dict[Side, Sheet] = {} if is_back else {"front": sheet}
        if is_back or sheet.fold:
            sides["back"] = sheet.backs(layout)
        for side, placed in sides.items():
            for piece, place in zip(placed.pieces, placed.places, strict=True):
                yield group(guides(piece, side, layout.bleed), transform=place.matrix)

    def pdf(self) -> Download:
        """The file that `build` writes."""
        with self._laying_out:
            return Download(f"{safe_stem(f'{self.deck.name}-{self.layout.paper.name}')}.pdf", self._sheet_set.pdf())
