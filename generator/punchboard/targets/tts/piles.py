"""Sorting pieces into piles for the simulator, and finding which of its shapes each can be cut to."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from punchboard.cards.card import Card
from punchboard.deck.draw import Deck
from punchboard.impose.packing.plan import is_rectangle
from punchboard.scene.geometry import Box, polar
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece
from punchboard.targets.tts.objects import CardShape, TileShape
from punchboard.template.card_sizes import CARD_SIZES

Role = Literal["board", "mat", "cards", "standing", "counters"]

MOST_LOOSE = 12  # copies in one pile that are set out one by one
# In mm, before any --scale. A mat is longer than a jumbo card, and a board than A4.
_LONGEST_CARD, _LONGEST_MAT, _NARROWEST_BOARD = 140, 300, 200
_NARROWEST_CARD = {
    CardShape.ROUNDED: 40,
    CardShape.RECTANGLE: 40,
    CardShape.CIRCLE: 50,
    CardShape.HEX: 70,
    CardShape.ROUNDED_HEX: 70,
}


class Cut(NamedTuple):
    """One of the simulator's shapes. Its image shows `box` of a front that is turned clockwise by `turn` degrees."""

    card: CardShape
    tile: TileShape
    box: Box
    turn: float = 0


@lru_cache(maxsize=256)
def _cut_of(outline: Outline) -> Cut | None:
    box = outline.box
    if outline.box_share > 0.9999:
        return Cut(CardShape.RECTANGLE, TileShape.RECTANGLE, box)
    if is_rectangle(outline):
        return Cut(CardShape.ROUNDED, TileShape.ROUNDED, box)
    radius = min(box.width, box.height) / 2
    is_round = all(math.isclose(math.dist(point, box.center), radius, rel_tol=0.01) for point in outline.points)
    if is_round and outline.box_share > 0.77:
        return Cut(CardShape.CIRCLE, TileShape.CIRCLE, box)
    return _hexagon(outline, radius)


def _hexagon(outline: Outline, to_side: float) -> Cut | None:
    """Match a regular hexagon. The simulator's is assumed to have a flat top, and to span a square image."""
    box = outline.box
    (x, y), turn = box.center, 30 * (box.height > box.width)
    normals = [polar((0, 0), 1, 60 * step - turn) for step in range(6)]
    farthest = max((px - x) * dx + (py - y) * dy for px, py in outline.points for dx, dy in normals)
    share = outline.area / (2 * math.sqrt(3) * to_side**2)
    if farthest > to_side * 1.01 or share < 0.97:
        return None
    shape = CardShape.HEX if len(outline.points) == 6 else CardShape.ROUNDED_HEX
    return Cut(shape, TileShape.HEX, Box.centered(box.center, 4 * to_side / math.sqrt(3)), turn)


@dataclass(frozen=True)
class Pile:
    """Pieces that lie together. Cards in a pile share one outline. With `all_tokens`, none is a card or a tile."""

    name: str
    role: Role
    pieces: tuple[Piece, ...]
    all_tokens: bool

    def cut(self, piece: Piece) -> Cut | None:
        return None if self.all_tokens else _cut_of(piece.outline)


def is_box(piece: Piece) -> bool:
    return bool(piece.net and piece.net.form not in ("die", "standee"))


def piles_of(deck: Deck) -> Iterator[Pile]:
    """Group the pieces by their built-in kind, table or template, and then split each group by role."""
    scale = deck.style.scale
    own = {component.id: component.pile for component in deck.game.of_kind(Card)}
    families: dict[tuple[bool, str], list[Piece]] = {}
    for piece in deck.pieces:
        families.setdefault((piece.id in own, own.get(piece.id, piece.kind)), []).append(piece)
    for (is_own, name), pieces in families.items():
        # A built-in kind of mixed shapes is all tokens, so that its rectangles are sure to fit the rest.
        all_tokens = not is_own and len({piece.outline for piece in pieces}) > 1
        few_are_large = sum(piece.count for piece in pieces if _large_role(piece, scale)) <= MOST_LOOSE
        alike: dict[tuple[Role, Outline | None], list[Piece]] = {}
        for piece in pieces:
            role = _role(piece, scale, all_tokens, few_are_large)
            alike.setdefault((role, piece.outline if role == "cards" else None), []).append(piece)
        for (role, _), members in alike.items():
            yield Pile(name, role, tuple(members), all_tokens)


def _role(piece: Piece, scale: float, all_tokens: bool, few_are_large: bool) -> Role:
    if piece.net:
        return "standing"
    if all_tokens:
        return "counters"
    if few_are_large and (large := _large_role(piece, scale)):
        return large
    return "cards" if _is_card(piece.outline, scale) else "counters"


def _sides(outline: Outline, scale: float) -> Sequence[float]:
    return sorted(round(side / scale, 2) for side in outline.box[2:])


def _large_role(piece: Piece, scale: float) -> Role | None:
    short, long = _sides(piece.outline, scale)
    if piece.handling.split or (long > _LONGEST_MAT and short >= _NARROWEST_BOARD):
        return "board"
    return "mat" if long > _LONGEST_CARD else None


def _is_card(outline: Outline, scale: float) -> bool:
    if not (cut := _cut_of(outline)):
        return False
    sides = _sides(outline, scale)
    is_sold_as_card = any(math.dist(sides, sorted(size.mm)) < 0.1 for size in CARD_SIZES.values())
    return is_sold_as_card or sides[0] >= _NARROWEST_CARD[cut.card]
