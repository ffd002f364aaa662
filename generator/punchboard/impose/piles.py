"""Keeps the cards of one pile together on the sheets, wherever that costs no extra sheet."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from punchboard.base.problems import InputError
from punchboard.impose.sheet import Placement, Sheet, block_of
from punchboard.scene.geometry import translation
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect
from punchboard.scene.piece import Piece

_MOST_TRIED = 8  # piles; each one tried takes a few more packings


def with_piles_together(pieces: Sequence[Piece], pack: Callable[[Sequence[Piece]], list[Sheet]]) -> list[Sheet]:
    """Gives each pile in turn, largest first, sheets of its own if the total does not grow."""
    piles: dict[str, list[Piece]] = {}
    for piece in pieces:
        if piece.handling.pile:
            piles.setdefault(piece.handling.pile, []).append(piece)
    is_one_grid = len({piece.outline for piece in pieces}) == 1  # a grid keeps its cards in order anyway
    apart: list[Sheet] = []
    bundles: dict[Piece, Sheet] = {}
    rest, mixed = list(pieces), pack(pieces)
    for pile in sorted(piles.values(), key=lambda pile: -sum(piece.count for piece in pile))[:_MOST_TRIED]:
        members = set(pile)
        others = [piece for piece in rest if piece not in members]
        if len(mixed) == 1 or not others:
            break
        own = pack(pile)
        ways = [(own, [])] if is_one_grid else _ways_to_share(own, bundles)
        for kept, carried in ways:
            with suppress(InputError):  # a bundle may not fit the fold that another piece needs
                trial = pack([*carried, *others])
                if len(kept) + len(trial) <= len(mixed):
                    apart += kept
                    rest, mixed = [*carried, *others], trial
                    break
    if not apart and not bundles:
        return mixed
    order = {piece.id: index for index, piece in enumerate(pieces)}
    sheets = [*apart, *(_unbundled(sheet, bundles) for sheet in mixed)]
    return sorted(sheets, key=lambda sheet: min(order[piece.id] for piece in sheet.pieces))


def _ways_to_share(own: list[Sheet], bundles: dict[Piece, Sheet]) -> Iterator[tuple[list[Sheet], list[Piece]]]:
    """Yields the sheets that a pile could keep, each time with the pieces that it then leaves to the others.

    It leaves nothing, or its last sheet as one rectangular bundle, or that sheet's pieces loose.
    """
    *full, last = own
    yield own, []
    block = block_of(last.places)._replace(x=0, y=0)
    bundle = replace(last.pieces[0], count=1, outline=Outline(rect(block)))
    bundles[bundle] = last
    yield full, [bundle]
    if full:
        yield full, [replace(piece, count=1) for piece in last.pieces]


def _unbundled(sheet: Sheet, bundles: dict[Piece, Sheet]) -> Sheet:
    """Replaces each bundle on a sheet with the pieces that it stands for."""
    pieces, places = list[Piece](), list[Placement]()
    for piece, place in zip(sheet.pieces, sheet.places, strict=True):
        if inner := bundles.get(piece):
            block = block_of(inner.places)
            move = translation(-block.x, -block.y).then(place.matrix)
            pieces += inner.pieces
            places += (each._replace(matrix=each.matrix.then(move)) for each in inner.places)
        else:
            pieces.append(piece)
            places.append(place)
    return Sheet(tuple(pieces), tuple(places), sheet.fold)
