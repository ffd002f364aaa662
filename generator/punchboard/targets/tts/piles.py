"""Which pieces belong together on a virtual table, and as what."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from punchboard.cards.card import Card
from punchboard.deck.draw import Deck
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece
from punchboard.targets.tts.cuts import Cut, cut_of
from punchboard.targets.tts.objects import CardShape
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


@dataclass(frozen=True)
class Pile:
    """Cards all have one outline. `are_traced` pieces are tokens whatever their shape."""

    name: str
    role: Role
    pieces: tuple[Piece, ...]
    are_traced: bool

    def cut(self, piece: Piece) -> Cut | None:
        return None if self.are_traced else cut_of(piece.outline)


def is_box(piece: Piece) -> bool:
    return bool(piece.net and piece.net.form not in ("die", "standee"))


def piles_of(deck: Deck) -> Iterator[Pile]:
    """One for each role in each built-in kind, table, and template of single cards."""
    own = {component.id: component.pile for component in deck.game.of_kind(Card)}
    families: dict[tuple[bool, str], list[Piece]] = {}
    for piece in deck.pieces:
        families.setdefault((piece.id in own, own.get(piece.id, piece.kind)), []).append(piece)
    for (is_own, name), pieces in families.items():
        # A built-in kind of mixed shapes is all tokens, so that its rectangles are sure to fit the rest.
        are_traced = not is_own and len({piece.outline for piece in pieces}) > 1
        are_few = sum(piece.count for piece in pieces if _large_role(piece, deck.style.scale)) <= MOST_LOOSE
        alike: dict[tuple[Role, Outline | None], list[Piece]] = {}
        for piece in pieces:
            role: Role = "counters"
            if piece.net:
                role = "standing"
            elif not are_traced:
                large = _large_role(piece, deck.style.scale) if are_few else None
                role = large or ("cards" if _is_card(piece.outline, deck.style.scale) else role)
            alike.setdefault((role, piece.outline if role == "cards" else None), []).append(piece)
        for (role, _), members in alike.items():
            yield Pile(name, role, tuple(members), are_traced)


def _sides(outline: Outline, scale: float) -> Sequence[float]:
    return sorted(round(side / scale, 2) for side in outline.box[2:])


def _large_role(piece: Piece, scale: float) -> Role | None:
    short, long = _sides(piece.outline, scale)
    if piece.handling.split or (long > _LONGEST_MAT and short >= _NARROWEST_BOARD):
        return "board"
    return "mat" if long > _LONGEST_CARD else None


def _is_card(outline: Outline, scale: float) -> bool:
    if not (cut := cut_of(outline)):
        return False
    sides = _sides(outline, scale)
    is_sold_as_card = any(math.dist(sides, sorted(size.mm)) < 0.1 for size in CARD_SIZES.values())
    return is_sold_as_card or sides[0] >= _NARROWEST_CARD[cut.card]
