"""Which pieces make a deck on a virtual table, and which go in a bag."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from punchboard.deck.draw import Deck
from punchboard.impose.packing.plan import is_rectangle
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece
from punchboard.template.card import Card
from punchboard.write.tts_objects import CardShape

_NARROWEST_CARD, _SMALLEST_ROUND_CARD = 40.0, 50.0  # mm


@dataclass(frozen=True)
class Pile:
    """Cards of one size and `shape`; or with no shape, tokens."""

    name: str
    pieces: tuple[Piece, ...]
    shape: CardShape | None


def piles_of(deck: Deck) -> Iterator[Pile]:
    """One for each built-in kind, each table, and each template of single cards."""
    own = {component.id: component.pile for component in deck.game.of_kind(Card)}
    families: dict[tuple[bool, str], list[Piece]] = {}
    for piece in deck.pieces:
        families.setdefault((piece.id in own, own.get(piece.id, piece.kind)), []).append(piece)
    for (is_own, name), pieces in families.items():
        # A built-in kind of mixed shapes is all tokens, even those of its tiles that are rectangles.
        may_be_cards = is_own or len({piece.outline for piece in pieces}) == 1
        alike: dict[Outline | None, list[Piece]] = {}
        for piece in pieces:
            is_card = may_be_cards and _card_shape(piece.outline) is not None
            alike.setdefault(piece.outline if is_card else None, []).append(piece)
        for outline, members in alike.items():
            yield Pile(name, tuple(members), _card_shape(outline) if outline else None)


def _card_shape(outline: Outline) -> CardShape | None:
    box = outline.box
    narrow, share = min(box.width, box.height), outline.box_share
    if narrow >= _NARROWEST_CARD and is_rectangle(outline):
        return CardShape.RECTANGLE if share > 0.9999 else CardShape.ROUNDED
    is_round = all(math.isclose(math.dist(point, box.center), narrow / 2, rel_tol=0.01) for point in outline.points)
    return CardShape.CIRCLE if is_round and share > 0.77 and narrow >= _SMALLEST_ROUND_CARD else None
