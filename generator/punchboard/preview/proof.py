"""A successful drawing of a game, and the pictures and files made from it."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from punchboard.base.cache import Cache
from punchboard.base.problems import Location, Problem
from punchboard.base.wording import counted
from punchboard.deck.draw import Deck
from punchboard.impose.layout import Layout
from punchboard.impose.sheet import Sheet
from punchboard.jobs.check import preflight
from punchboard.jobs.sheets.sheet_set import lay_out
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.preflight.guides import GUIDE_ROOM, guides
from punchboard.scene.color import WHITE
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import MM_PER_INCH, Box, Matrix, Point
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.layers import layers_in
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Side
from punchboard.scene.walk import bitmaps_in, ink_box
from punchboard.targets.pictures import page_of, pictures_of
from punchboard.write.file_names import safe_stem
from punchboard.write.formats import page_bytes
from punchboard.write.png import Raster
from punchboard.write.svg import svg_bytes

_KEPT_LAYOUTS = 3
_CLICK_MM = 1.2  # so that a click between two letters, or beside a thin line, counts
_PROBE_DPI, _FAINTEST_ALPHA = 100, 8
# PNGs of faces with bitmaps, by fingerprint. They are slow to make, and most outlast an edit.
_ILLUSTRATED: Cache[bytes] = Cache(100_000_000, len)


class Download(NamedTuple):
    name: str
    data: bytes


class Proof:
    """A `deck` that was drawn in `style`, with room for `bleed`. Slow work waits until the page asks for it.

    `problems` can hold errors only about the rulebook or the backs. If the backs have errors, the deck has no backs.
    """

    def __init__(
        self, name: str, deck: Deck, style: Style, bleed: float, problems: list[Problem], *, has_faulty_backs: bool
    ) -> None:
        self.name, self.deck, self.style, self.bleed, self.problems = name, deck, style, bleed, problems
        self.has_faulty_backs = has_faulty_backs
        self._sheets: Cache[SheetProof] = Cache(_KEPT_LAYOUTS, lambda _: 1)
        self._laying_out = threading.Lock()
        self._prints = Fingerprints()

    @cached_property
    def warnings(self) -> list[Problem]:
        return preflight(self.deck)

    def piece_picture(self, index: int, side: Side, with_guides: bool, pixels: int | None = None) -> bytes:
        """Returns an SVG, or a PNG with `pixels` along its longer side. A browser shows a PNG far sooner."""
        piece, bleed = self.deck.pieces[index], self.bleed if with_guides else 0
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
        """Returns the same file that `export` writes."""
        (picture,) = pictures_of(replace(self.deck, pieces=(self.deck.pieces[index],)), [side], page_of)
        data = page_bytes(picture.page, "png" if suffix == "png" else "svg", PRINT_DPI, picture.title, picture.credit)
        return Download(f"{safe_stem(picture.name)}.{suffix}", data)

    def layers_at(self, index: int, side: Side, point: Point) -> list[Location]:
        """Returns where each layer that paints this point is written, topmost first."""
        spot, layers = Box.centered(point, _CLICK_MM), layers_in(self.deck.pieces[index].face(side))
        hit = [layer.origin.where for layer, at in layers if not layer.holds_layers and _paints(layer, at, spot)]
        return list(dict.fromkeys(filter(None, reversed(hit))))

    def sheets(self, layout: Layout) -> "SheetProof":
        with self._laying_out:
            return self._sheets.get(layout, lambda: SheetProof(self.deck, layout))


def _paints(layer: Group, at: Matrix, spot: Box) -> bool:
    """The spot is rendered, since a frame or a cut-out paints only some of its box."""
    if not ((box := ink_box(layer, at)) and box.overlap(spot)):
        return False
    probe = Raster.of(Page(spot, Group((layer,), at)), _PROBE_DPI).image()
    return any(probe.getchannel("A").histogram()[_FAINTEST_ALPHA:])


class SheetProof:
    """A deck's sheets in one layout."""

    def __init__(self, deck: Deck, layout: Layout) -> None:
        if layout.backs == "none":
            deck = replace(deck, pieces=tuple(replace(piece, back=None) for piece in deck.pieces))
        self._deck, self._sheet_set = deck, lay_out([deck], layout)
        self.layout = self._sheet_set.layout
        self._composing = threading.Lock()

    @property
    def labels(self) -> list[str]:
        return [f"Sheet {index + 1}{', back' if side == 'back' else ''}" for index, side in self._sheet_set.order]

    @property
    def summary(self) -> str:
        backs = {"none": "fronts only", "fold": "backs to fold"}.get(self.layout.backs, "two-sided")
        return f"{counted(len(self._sheet_set.sheets), f'{self.layout.paper.title} sheet')}, {backs}"

    @cached_property
    def _pages(self) -> list[Page]:
        return list(self._sheet_set.pages())

    def picture(self, index: int, with_guides: bool) -> bytes:
        with self._composing:
            page = self._pages[index]
        lines = self._guides(index) if with_guides else ()
        return svg_bytes(Page(page.box, group(Shape(rect(page.box), WHITE), page.scene, *lines)))

    def _guides(self, index: int) -> Iterator[Group]:
        layout = self.layout
        number, shown = self._sheet_set.order[index]
        sheet, is_back = self._sheet_set.sheets[number], shown == "back"
        sides: dict[Side, Sheet] = {} if is_back else {"front": sheet}
        if is_back or sheet.fold:
            sides["back"] = sheet.backs(layout)
        for side, placed in sides.items():
            for piece, place in zip(placed.pieces, placed.places, strict=True):
                yield group(guides(piece, side, layout.bleed), transform=place.matrix)

    def pdf(self) -> Download:
        """Returns the same file that `build` writes."""
        with self._composing:
            return Download(f"{safe_stem(f'{self._deck.name}-{self.layout.paper.name}')}.pdf", self._sheet_set.pdf())
