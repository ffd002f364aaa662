"""A deck's piles as objects on the virtual table, and the images that those need."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import count

from punchboard.base.workers import parallel_map
from punchboard.deck.draw import Deck
from punchboard.jobs.tts.piles import Pile, piles_of
from punchboard.scene.geometry import MM_PER_INCH, Box, translation
from punchboard.scene.items import Group
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece, Side
from punchboard.template.backs import theme_back
from punchboard.write import tts_objects
from punchboard.write.pdf import pdf_bytes
from punchboard.write.png import Raster, opaque_png
from punchboard.write.tts_objects import MOST_COLUMNS, MOST_PIXELS, MOST_ROWS, CardSheet, State

_CARD_PIXELS = 800  # along the longer side
_TOKEN_PIXELS_PER_MM, _FEWEST_TOKEN_PIXELS, _MOST_TOKEN_PIXELS = 10, 384, 2048
_TOKEN_BORDER = 1.06  # the game traces a token's edge in the transparency round it
_THUMBNAIL_PIXELS = 256
_IMAGES_A_WORKER = 24


class Tabletop:
    """`store` keeps an image, and returns its address."""

    def __init__(self, deck: Deck, store: Callable[[bytes], str]) -> None:
        self._deck, self._store, self._run = deck, store, deck.look.run
        self._sheet_keys = count(1)

    def saved_object(self) -> bytes:
        deck = self._deck
        objects = [self._bag(pile) if pile.shape is None else self._cards(pile) for pile in piles_of(deck)]
        credit = deck.look.credit(art for piece in deck.pieces for art in piece.sides.values())
        return tts_objects.saved_object(deck.caption, credit, objects)

    def thumbnail(self) -> bytes:
        return self._token_raster(self._deck.pieces[0], "front", _THUMBNAIL_PIXELS).png()

    def _bag(self, pile: Pile) -> tuple[State, float]:
        faces: list[tuple[Piece, Side]] = [(piece, "front") for piece in pile.pieces]
        faces += ((piece, "back") for piece in pile.pieces if piece.back)
        rasters = (self._token_raster(piece, side) for piece, side in faces)
        with closing(
            parallel_map(Raster.png, rasters, min(self._run.workers, len(faces) // _IMAGES_A_WORKER))
        ) as images:
            stored = map(self._store, self._run.track(images, len(faces), f"Rendering {pile.name}"))
            urls = dict(zip(faces, stored, strict=True))
        tokens = []
        for piece in pile.pieces:
            state = tts_objects.token(piece.id, urls[piece, "front"], _square(piece).width, urls.get((piece, "back")))
            tokens += [state] * piece.count
        return tts_objects.bag(pile.name, tokens, self._deck.look.theme.back.color), 0

    def _token_raster(self, piece: Piece, side: Side, pixels: int | None = None) -> Raster:
        """Always square, so that sizes stay in proportion however the game treats an image's aspect ratio."""
        box = _square(piece)
        pixels = pixels or min(_MOST_TOKEN_PIXELS, max(_FEWEST_TOKEN_PIXELS, round(box.width * _TOKEN_PIXELS_PER_MM)))
        return self._raster(Page(box, piece.face(side)), (pixels, pixels))

    def _cards(self, pile: Pile) -> tuple[State, float]:
        assert pile.shape is not None
        outline = pile.pieces[0].outline
        box, plain = outline.box, theme_back(outline, self._deck.look)
        cell = _cell_pixels(box)
        room = min(MOST_COLUMNS, MOST_PIXELS // cell[0]), min(MOST_ROWS, MOST_PIXELS // cell[1])
        cards: list[State] = []
        batches = list(_batches(pile.pieces, room[0] * room[1]))
        for pieces in self._run.track(batches, len(batches), f"Rendering {pile.name}"):
            grid = _grid(len(pieces), room, is_lone=len(pile.pieces) == pieces[0].count == 1)
            backs = [piece.back or plain for piece in pieces]
            are_unique = len({self._sheet([back], box, (1, 1), cell).pdf for back in backs}) > 1
            fronts_url = self._store(opaque_png(self._sheet([piece.front for piece in pieces], box, grid, cell)))
            back = self._sheet(backs, box, grid, cell) if are_unique else self._sheet(backs[:1], box, (1, 1), cell)
            back_url = self._store(opaque_png(back))
            sheet = CardSheet(next(self._sheet_keys), fronts_url, back_url, *grid, are_unique, pile.shape)
            for slot, piece in enumerate(pieces):
                cards += [tts_objects.card(piece.id, sheet, slot, box.height)] * piece.count
        return tts_objects.deck(pile.name, cards), max(box.width, box.height)

    def _sheet(self, faces: Sequence[Group], box: Box, grid: tuple[int, int], cell: tuple[int, int]) -> Raster:
        columns, rows = grid
        cells = (
            Group((face,), translation(slot % columns * box.width, slot // columns * box.height), rect(box))
            for slot, face in enumerate(faces)
        )
        page = Page(Box(0, 0, columns * box.width, rows * box.height), Group(tuple(cells)))
        return self._raster(page, (columns * cell[0], rows * cell[1]))

    def _raster(self, page: Page, size: tuple[int, int]) -> Raster:
        dpi = size[0] / page.box.width * MM_PER_INCH
        return Raster(pdf_bytes([page]), size, dpi, credit=self._deck.look.credit([page.scene]))


def _square(piece: Piece) -> Box:
    box = piece.outline.box
    return Box.centered(box.center, max(box.width, box.height) * _TOKEN_BORDER)


def _cell_pixels(box: Box) -> tuple[int, int]:
    per_mm = _CARD_PIXELS / max(box.width, box.height)
    return max(1, round(box.width * per_mm)), max(1, round(box.height * per_mm))


def _batches(pieces: Sequence[Piece], size: int) -> Iterator[Sequence[Piece]]:
    return (pieces[start : start + size] for start in range(0, len(pieces), size))


def _grid(cards: int, room: tuple[int, int], is_lone: bool) -> tuple[int, int]:
    """Columns and rows. The game's own form allows a deck's sheet no fewer than two of each."""
    if is_lone:
        return 1, 1
    rows = max(2, math.ceil(cards / room[0]))
    return max(2, math.ceil(cards / rows)), rows
