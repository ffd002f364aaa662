"""What each piece is in play, and which pieces lie together. The virtual tables and the box all go by this."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from punchboard.base.problems import InputError
from punchboard.base.wording import listed
from punchboard.cards.card import Card
from punchboard.deck.draw import Deck
from punchboard.impose.packing.plan import is_rectangle
from punchboard.kit.component import ROLES, Role
from punchboard.scene.geometry import polar
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece
from punchboard.template.card_sizes import CARD_SIZES

PlainShape = Literal["rectangle", "rounded", "circle", "hexagon", "rounded-hexagon"]

MOST_LOOSE = 12  # copies in one pile that are set out one by one
# In mm, before any --scale. A mat is longer than a jumbo card, and a board than A4.
_LONGEST_CARD, _LONGEST_MAT, _NARROWEST_BOARD = 140, 300, 200
_NARROWEST_CARD = {"rectangle": 40, "rounded": 40, "circle": 50, "hexagon": 70, "rounded-hexagon": 70}


class Pile(NamedTuple):
    """Pieces that lie together. Those of a deck share one outline. `is_mixed` marks a built-in kind of many shapes."""

    name: str
    role: Role
    pieces: tuple[Piece, ...]
    is_mixed: bool


def piles_of(deck: Deck) -> Iterator[Pile]:
    """Group the pieces by their built-in kind, table or template, and then split each group by role."""
    scale = deck.style.scale
    own = {component.id: component.pile for component in deck.game.of_kind(Card)}
    # A kind drawn in code may have a "role" of its own, such as a character's.
    stated = {component.id: component.role for component in deck.game.components if component.role in ROLES}
    families: dict[tuple[bool, str], list[Piece]] = {}
    for piece in deck.pieces:
        families.setdefault((piece.id in own, own.get(piece.id, piece.kind)), []).append(piece)
    for (is_own, name), pieces in families.items():
        is_mixed = not is_own and len({piece.outline for piece in pieces}) > 1
        few_are_large = sum(piece.count for piece in pieces if _large_role(piece, scale)) <= MOST_LOOSE
        alike: dict[tuple[Role, Outline | None], list[Piece]] = {}
        for piece in pieces:
            role = stated.get(piece.id) or _guessed_role(piece, scale, is_mixed, few_are_large)
            alike.setdefault((role, piece.outline if role == "deck" else None), []).append(piece)
        for (role, _), members in alike.items():
            yield Pile(deck.look.theme.words.get(f"noun-{name}", name), role, tuple(members), is_mixed)


def piles_in_play(deck: Deck) -> list[Pile]:
    """Return the piles that go on a virtual table. A folded piece that plays as a flat one becomes its front panel."""
    piles = list(piles_of(deck))
    left_out = [piece for pile in piles if pile.role == "none" for piece in pile.pieces]
    what = "boxes" if all(piece.net for piece in left_out) else 'pieces with "role: none"'
    if len(left_out) == len(deck.pieces):
        raise InputError(f"there is nothing to put on the table, since {what} are left out")
    if left_out:
        deck.look.run.problems.note(f"{what} are left out: {listed([piece.id for piece in left_out])}")
    return [
        pile._replace(pieces=tuple(_as_played(piece, pile.role) for piece in pile.pieces))
        for pile in piles
        if pile.role != "none"
    ]


def _as_played(piece: Piece, role: Role) -> Piece:
    if is_die(piece) and role in ("die", "bag"):
        return piece
    if role == "die":
        raise InputError(f'"{piece.id}" has the role of a die, but not its shape', piece.where, "use shape: {die: 16}")
    if not piece.net or (piece.net.form == "standee" and role in ("standee", "bag")):
        return piece
    return flattened(piece)


def is_die(piece: Piece) -> bool:
    return bool(piece.net and piece.net.form == "die")


def flattened(piece: Piece) -> Piece:
    """Return a piece that folds as a flat one, with its front and back panels for faces."""
    if not (panels := piece.panels):
        return piece
    return replace(panels["front"], id=piece.id, back=panels["back"].front if "back" in panels else None)


@lru_cache(maxsize=256)
def plain_shape(outline: Outline) -> PlainShape | None:
    box = outline.box
    if outline.box_share > 0.9999:
        return "rectangle"
    if is_rectangle(outline):
        return "rounded"
    (x, y), radius = box.center, min(box.width, box.height) / 2
    is_round = all(math.isclose(math.dist(point, box.center), radius, rel_tol=0.01) for point in outline.points)
    if is_round and outline.box_share > 0.77:
        return "circle"
    normals = [polar((0, 0), 1, 60 * step - 30 * (box.height > box.width)) for step in range(6)]
    farthest = max((px - x) * dx + (py - y) * dy for px, py in outline.points for dx, dy in normals)
    if farthest > radius * 1.01 or outline.area < 0.97 * 2 * math.sqrt(3) * radius**2:
        return None
    return "hexagon" if len(outline.points) == 6 else "rounded-hexagon"


def _guessed_role(piece: Piece, scale: float, is_mixed: bool, few_are_large: bool) -> Role:
    if piece.net:
        return "die" if is_die(piece) else "standee" if piece.net.form == "standee" else "none"
    if is_mixed:
        return "bag"
    if few_are_large and (large := _large_role(piece, scale)):
        return large
    return "deck" if _is_card(piece.outline, scale) else "bag"


def _sides(outline: Outline, scale: float) -> Sequence[float]:
    return sorted(round(side / scale, 2) for side in outline.box[2:])


def _large_role(piece: Piece, scale: float) -> Role | None:
    short, long = _sides(piece.outline, scale)
    if piece.handling.split or (long > _LONGEST_MAT and short >= _NARROWEST_BOARD):
        return "board"
    return "mat" if long > _LONGEST_CARD else None


def _is_card(outline: Outline, scale: float) -> bool:
    if not (shape := plain_shape(outline)):
        return False
    sides = _sides(outline, scale)
    is_sold_as_card = any(math.dist(sides, sorted(size.mm)) < 0.1 for size in CARD_SIZES.values())
    return is_sold_as_card or sides[0] >= _NARROWEST_CARD[shape]
