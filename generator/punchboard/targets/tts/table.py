"""Turning a deck's piles into objects and images, and setting them out on the virtual table."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import count

from punchboard.base.workers import parallel_map
from punchboard.deck.draw import Deck
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.scene.items import Group
from punchboard.scene.piece import Page, Piece
from punchboard.targets.piles import MOST_LOOSE, Pile, flattened, is_die, piles_in_play
from punchboard.targets.tts import objects
from punchboard.targets.tts.objects import MOST_PIXELS, CardSheet, Images, Label, TableObject, TileShape
from punchboard.targets.tts.pages import Cut, cut_art, cut_of, die_page, opaque_page, sheet_page, token_page
from punchboard.template.artwork import theme_back
from punchboard.write.pdf import pdf_bytes
from punchboard.write.png import Raster, opaque_png

_CARD_PIXELS, _THUMBNAIL_PIXELS, _FEWEST_PIXELS, _MOST_TOKEN_PIXELS = 800, 256, 384, 2048  # along the longer side
_PIXELS_PER_MM = 10
_IMAGES_PER_WORKER = 24
_MOST_ROWS_ON_TABLE = 60

Row = Sequence[TableObject]  # objects that stay side by side

_TABLE_WIDTH, _TABLE_DEPTH, _GAP = 56.0, 36.0, 0.8  # in the table's units


class Tabletop:
    """Makes the saved object of a deck. `store` saves an image, and returns its address."""

    def __init__(self, deck: Deck, store: Callable[[bytes], str]) -> None:
        self._deck, self._store, self._run = deck, store, deck.look.run
        self._components = {str(component.id): component for component in deck.game.components}
        self._piles, self._sheet_keys = piles_in_play(deck), count(1)

    def saved_object(self) -> bytes:
        deck = self._deck
        rows = [row for pile in self._piles for row in self._rows(pile)]
        rows.sort(key=lambda row: ("Locked" not in row[0].state, -math.prod(row[0].footprint)))
        if len(rows) > _MOST_ROWS_ON_TABLE:
            rest = [item for row in rows[_MOST_ROWS_ON_TABLE - 1 :] for item in row]
            rows[_MOST_ROWS_ON_TABLE - 1 :] = [[self._bag(deck.look.title, rest)]]
        items, shrink = _set_out(rows)
        if shrink < 1:
            self._run.problems.note(f"everything is at {shrink:.0%} of its size, to fit on the table")
        return objects.saved_object(deck.caption, deck.credit, items, shrink)

    def thumbnail(self) -> bytes:
        piece = self._piles[0].pieces[0]
        page = token_page(flattened(piece), "front")
        return self._raster(page, _pixels(page.box, _THUMBNAIL_PIXELS)).png()

    def _rows(self, pile: Pile) -> list[Row]:
        if pile.role == "deck":
            return [[objects.deck(pile.name, list(self._cards(pile)))]]
        items = list(self._copies(pile))
        if pile.role == "board":
            return [[item.locked()] for item in items]
        if pile.role == "mat":
            return [[item] for item in items]
        most_loose = 1 if pile.role == "bag" else MOST_LOOSE
        return [items if len(items) <= most_loose else [self._bag(pile.name, items)]]

    def _bag(self, name: str, items: Sequence[TableObject]) -> TableObject:
        return objects.bag(name, items, self._deck.look.theme.back.color)

    def _label(self, piece: Piece) -> Label:
        name_of = self._deck.game.kinds[piece.kind].printed_name
        name = name_of(self._components[piece.id], self._deck.look) if name_of else ""
        return Label(" ".join(name.split()) or piece.id, piece.id)

    def _copies(self, pile: Pile) -> Iterator[TableObject]:
        """Yield an object for every copy in a pile that is not of cards."""
        pages = {piece: _pages(piece, pile) for piece in pile.pieces}
        total = sum(map(len, pages.values()))
        rasters = (
            self._raster(page, _pixels(page.box, _longer_side(piece, page, cut_of(piece, pile))))
            for piece, own in pages.items()
            for page in own
        )
        with closing(parallel_map(Raster.png, rasters, min(self._run.workers, total // _IMAGES_PER_WORKER))) as files:
            urls = iter([self._store(file) for file in self._run.track(files, total, f"Rendering {pile.name}")])
        for piece, own in pages.items():
            images = Images(*(next(urls) for _ in own))
            yield from [self._object(piece, pile, images, own[0].box)] * piece.count

    def _object(self, piece: Piece, pile: Pile, images: Images, box: Box) -> TableObject:
        label, cut, size = self._label(piece), cut_of(piece, pile), (box.width, box.height)
        if piece.net and piece.net.form == "die":
            return objects.die(label, images, piece.net.size[0])
        if piece.net or pile.role == "standee":
            return objects.figurine(label, images, size)
        if not cut:
            return objects.token(label, images, size)
        if pile.role == "board" and not piece.back and cut.tile in (TileShape.RECTANGLE, TileShape.ROUNDED):
            return objects.board(label, images, size)
        return objects.tile(label, images, size, cut.tile).turned(-cut.turn)

    def _cards(self, pile: Pile) -> Iterator[TableObject]:
        cut = cut_of(pile.pieces[0], pile)
        assert cut is not None
        plain, cell = theme_back(pile.pieces[0].outline, self._deck.look), _pixels(cut.box, _CARD_PIXELS)
        room = min(objects.MOST_COLUMNS, MOST_PIXELS // cell[0]), min(objects.MOST_ROWS, MOST_PIXELS // cell[1])

        def sheet_of(faces: Sequence[Group], grid: tuple[int, int] = (1, 1)) -> Raster:
            return self._raster(sheet_page(faces, cut.box, grid), (grid[0] * cell[0], grid[1] * cell[1]))

        per_sheet = room[0] * room[1]
        batches = [pile.pieces[start : start + per_sheet] for start in range(0, len(pile.pieces), per_sheet)]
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


def _pages(piece: Piece, pile: Pile) -> list[Page]:
    """Return the pages of a piece's images: its front, and its back if it has one."""
    if piece.net and piece.net.form == "die":
        return [die_page(piece.net)]
    if piece.net or pile.role == "standee":
        flat = flattened(piece)
        return [opaque_page(art, flat.outline.box) for art in (flat.front, flat.back or flat.front)]
    if cut := cut_of(piece, pile):
        return [opaque_page(cut_art(art, side, cut), cut.box) for side, art in piece.sides.items()]
    return [token_page(piece, side) for side in piece.sides]


def _longer_side(piece: Piece, page: Page, cut: Cut | None) -> int:
    """Return the pixels along an image's longer side. Tokens get fewer, since the simulator is slow to trace them."""
    if is_die(piece):
        return objects.DIE_PIXELS
    most = MOST_PIXELS if cut else _MOST_TOKEN_PIXELS
    return min(most, max(_FEWEST_PIXELS, round(max(page.box[2:]) * _PIXELS_PER_MM)))


def _pixels(box: Box, longer_side: int) -> tuple[int, int]:
    per_mm = longer_side / max(box.width, box.height)
    return max(1, round(box.width * per_mm)), max(1, round(box.height * per_mm))


def _grid(cards: int, room: tuple[int, int], is_lone: bool) -> tuple[int, int]:
    """Return a card sheet's columns and rows. For a deck, the simulator's import form needs at least two of each."""
    if is_lone:
        return 1, 1
    rows = max(2, math.ceil(cards / room[0]))
    return max(2, math.ceil(cards / rows)), rows


def _set_out(rows: Sequence[Row]) -> tuple[list[TableObject], float]:
    """Put the first row in the middle, and each other row as near to it as there is room.

    Return the placed objects, and the factor by which they must all shrink to stay on the table.
    """
    taken: list[Box] = []
    placed = []
    for row in rows:
        width, depth = sum(item.footprint[0] + _GAP for item in row), max(item.footprint[1] for item in row) + _GAP
        spots = sorted(_spots(width, depth, taken), key=lambda box: (round(_extent(box), 6), math.hypot(*box.center)))
        spot = next(box for box in spots if not any(map(box.grown(-1e-6).overlap, taken)))
        taken.append(spot)
        left = spot.x
        for item in row:
            placed.append(item.moved(posX=left + (item.footprint[0] + _GAP) / 2, posZ=spot.center[1]))
            left += item.footprint[0] + _GAP
    return placed, 1 / max(1, *map(_extent, taken))


def _spots(width: float, depth: float, taken: Sequence[Box]) -> Iterator[Box]:
    """Yield the places to try: the middle of the table, and against each side of what is already there."""
    yield Box.centered((0, 0), width, depth)
    for box in taken:
        for x in (box.center[0] - width / 2, box.x, box.right - width):
            yield from (Box(x, y, width, depth) for y in (box.y - depth, box.bottom))
        for y in (box.center[1] - depth / 2, box.y, box.bottom - depth):
            yield from (Box(x, y, width, depth) for x in (box.x - width, box.right))


def _extent(box: Box) -> float:
    """Return how far a box reaches from the middle of the table, where 1 is the table's edge."""
    return 2 * max(max(-box.x, box.right) / _TABLE_WIDTH, max(-box.y, box.bottom) / _TABLE_DEPTH)
