"""A deck's piles as objects on the virtual table, and the images that those need."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import count

from punchboard.base.workers import parallel_map
from punchboard.deck.draw import Deck
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.scene.items import Group
from punchboard.scene.piece import Page, Piece
from punchboard.targets.tts import objects
from punchboard.targets.tts.cuts import Cut
from punchboard.targets.tts.layout import Row, set_out
from punchboard.targets.tts.objects import (
    MOST_COLUMNS,
    MOST_PIXELS,
    MOST_ROWS,
    CardSheet,
    Images,
    Label,
    Thing,
    TileShape,
)
from punchboard.targets.tts.pages import cut_art, die_page, opaque_page, sheet_page, token_page
from punchboard.targets.tts.piles import MOST_LOOSE, Pile, piles_of
from punchboard.template.backs import theme_back
from punchboard.write.pdf import pdf_bytes
from punchboard.write.png import Raster, opaque_png

_CARD_PIXELS, _THUMBNAIL_PIXELS, _FEWEST_PIXELS, _MOST_TOKEN_PIXELS = 800, 256, 384, 2048  # along the longer side
_PIXELS_PER_MM = 10
_IMAGES_A_WORKER = 24
_MOST_ROWS_ON_TABLE = 60


class Tabletop:
    """The deck has no boxes. `store` keeps an image, and returns its address."""

    def __init__(self, deck: Deck, store: Callable[[bytes], str]) -> None:
        self._deck, self._store, self._run = deck, store, deck.look.run
        self._components = {str(component.id): component for component in deck.game.components}
        self._sheet_keys = count(1)

    def saved_object(self) -> bytes:
        deck = self._deck
        rows = [row for pile in piles_of(deck) for row in self._rows(pile)]
        rows.sort(key=lambda row: ("Locked" not in row[0].state, -math.prod(row[0].room)))
        if len(rows) > _MOST_ROWS_ON_TABLE:
            rest = [thing for row in rows[_MOST_ROWS_ON_TABLE - 1 :] for thing in row]
            rows[_MOST_ROWS_ON_TABLE - 1 :] = [[self._bag(deck.look.title, rest)]]
        things, shrink = set_out(rows)
        if shrink < 1:
            self._run.problems.note(f"everything is at {shrink:.0%} of its size, to fit on the table")
        return objects.saved_object(deck.caption, deck.credit, things, shrink)

    def thumbnail(self) -> bytes:
        piece = self._deck.pieces[0]
        page = token_page(piece.panels.get("front", piece), "front")
        return self._raster(page, _pixels(page.box, _THUMBNAIL_PIXELS)).png()

    def _rows(self, pile: Pile) -> list[Row]:
        if pile.role == "cards":
            return [[objects.deck(pile.name, list(self._cards(pile)))]]
        things = list(self._things(pile))
        if pile.role == "board":
            return [[thing.locked()] for thing in things]
        if pile.role == "mat":
            return [[thing] for thing in things]
        most_loose = MOST_LOOSE if pile.role == "standing" else 1
        return [things if len(things) <= most_loose else [self._bag(pile.name, things)]]

    def _bag(self, name: str, things: Sequence[Thing]) -> Thing:
        return objects.bag(name, things, self._deck.look.theme.back.color)

    def _label(self, piece: Piece) -> Label:
        name_of = self._deck.game.kinds[piece.kind].printed_name
        name = name_of(self._components[piece.id], self._deck.look) if name_of else ""
        return Label(" ".join(name.split()) or piece.id, piece.id)

    def _things(self, pile: Pile) -> Iterator[Thing]:
        """Every copy of pieces that are not cards."""
        pages = {piece: _pages(piece, pile.cut(piece)) for piece in pile.pieces}
        total = sum(map(len, pages.values()))
        rasters = (
            self._raster(page, _pixels(page.box, _longer_side(piece, page, pile.cut(piece))))
            for piece, own in pages.items()
            for page in own
        )
        with closing(parallel_map(Raster.png, rasters, min(self._run.workers, total // _IMAGES_A_WORKER))) as files:
            urls = iter([self._store(file) for file in self._run.track(files, total, f"Rendering {pile.name}")])
        for piece, own in pages.items():
            images = Images(*(next(urls) for _ in own))
            yield from [self._thing(piece, pile, images, own[0].box)] * piece.count

    def _thing(self, piece: Piece, pile: Pile, images: Images, box: Box) -> Thing:
        label, cut, size = self._label(piece), pile.cut(piece), (box.width, box.height)
        if piece.net and piece.net.form == "die":
            return objects.die(label, images, piece.net.size[0])
        if piece.net:
            return objects.figurine(label, images, size)
        if not cut:
            return objects.token(label, images, size)
        if pile.role == "board" and not piece.back and cut.tile in (TileShape.RECTANGLE, TileShape.ROUNDED):
            return objects.board(label, images, size)
        return objects.tile(label, images, size, cut.tile).turned(-cut.turn)

    def _cards(self, pile: Pile) -> Iterator[Thing]:
        cut = pile.cut(pile.pieces[0])
        assert cut is not None
        plain, cell = theme_back(pile.pieces[0].outline, self._deck.look), _pixels(cut.box, _CARD_PIXELS)
        room = min(MOST_COLUMNS, MOST_PIXELS // cell[0]), min(MOST_ROWS, MOST_PIXELS // cell[1])

        def sheet_of(faces: Sequence[Group], grid: tuple[int, int] = (1, 1)) -> Raster:
            return self._raster(sheet_page(faces, cut.box, grid), (grid[0] * cell[0], grid[1] * cell[1]))

        batches = list(_batches(pile.pieces, room[0] * room[1]))
        for pieces in self._run.track(batches, len(batches), f"Rendering {pile.name}"):
            grid = _grid(len(pieces), room, is_lone=len(pile.pieces) == pieces[0].count == 1)
            fronts = [cut_art(piece.front, "front", cut) for piece in pieces]
            backs = [cut_art(piece.back or plain, "back", cut) for piece in pieces]
            are_unique = len({sheet_of([back]).pdf for back in backs}) > 1
            sides = sheet_of(fronts, grid), sheet_of(backs, grid) if are_unique else sheet_of(backs[:1])
            images = Images(*(self._store(opaque_png(side)) for side in sides))
            sheet = CardSheet(next(self._sheet_keys), images, *grid, are_unique, cut.card)
            for slot, piece in enumerate(pieces):
                card = objects.card(self._label(piece), sheet, slot, (cut.box.width, cut.box.height))
                yield from [card.turned(-cut.turn)] * piece.count

    def _raster(self, page: Page, size: tuple[int, int]) -> Raster:
        dpi = size[0] / page.box.width * MM_PER_INCH
        return Raster(pdf_bytes([page]), size, dpi, credit=self._deck.look.credit([page.scene]))


def _pages(piece: Piece, cut: Cut | None) -> list[Page]:
    """Its front, and its back if it has one."""
    if piece.net and piece.net.form == "die":
        return [die_page(piece.net)]
    if piece.net:
        return [opaque_page(panel.art, panel.box) for panel in (piece.net.panels["front"], piece.net.panels["back"])]
    if cut:
        return [opaque_page(cut_art(art, side, cut), cut.box) for side, art in piece.sides.items()]
    return [token_page(piece, side) for side in piece.sides]


def _longer_side(piece: Piece, page: Page, cut: Cut | None) -> int:
    """In pixels. The game is slow to trace a large token."""
    if piece.net and piece.net.form == "die":
        return objects.DIE_PIXELS
    most = MOST_PIXELS if cut else _MOST_TOKEN_PIXELS
    return min(most, max(_FEWEST_PIXELS, round(max(page.box[2:]) * _PIXELS_PER_MM)))


def _pixels(box: Box, longer_side: int) -> tuple[int, int]:
    per_mm = longer_side / max(box.width, box.height)
    return max(1, round(box.width * per_mm)), max(1, round(box.height * per_mm))


def _batches(pieces: Sequence[Piece], size: int) -> Iterator[Sequence[Piece]]:
    return (pieces[start : start + size] for start in range(0, len(pieces), size))


def _grid(cards: int, room: tuple[int, int], is_lone: bool) -> tuple[int, int]:
    """Columns and rows. The game's own form allows a deck's sheet no fewer than two of each."""
    if is_lone:
        return 1, 1
    rows = max(2, math.ceil(cards / room[0]))
    return max(2, math.ceil(cards / rows)), rows
