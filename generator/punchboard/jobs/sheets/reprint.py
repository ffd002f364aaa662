"""Reducing decks to the copies that an earlier build did not print."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.deck.draw import Deck, draw_deck
from punchboard.jobs.pairing import Identity, is_numbered, match_designs, table_id
from punchboard.jobs.sheets.designs import Design, designs_of
from punchboard.kit.look import LEAST_OVERDRAW, Style


class Reprint(NamedTuple):
    """`designs` describes the whole set once `decks` are printed too. `surplus` counts what to take out, by label."""

    decks: list[Deck]
    designs: list[Design]
    surplus: Counter[str]


def deck_designs(deck: Deck, style: Style, only: Sequence[str]) -> list[Design]:
    """Return the deck's designs. A deck with a wide bleed is drawn again without it, so that bleed is no change."""
    if deck.look.overdraw > LEAST_OVERDRAW:
        backs = any(piece.back for piece in deck.pieces)
        deck = draw_deck(deck.game, deck.look.run, style, only, backs=backs, dpi=deck.look.pictures.dpi)
    return designs_of(deck)


def reprint(decks: Sequence[Deck], designs: Sequence[Design], earlier: Sequence[Design]) -> Reprint:
    """Compare `designs`, which are those of the decks' pieces in order, with those of an earlier manifest."""
    partners, skipped = _partners(designs, earlier), _possibly_skipped(decks, designs, earlier)
    earlier_faces = {(old.front, back) for old in earlier for back in (old.back, None)}
    # `staying` counts the earlier copies that are still right, or that a reprint of the same name replaces.
    recorded, to_print, staying = [], [], Counter[str]()
    for at, new in enumerate(designs):
        old = earlier[partners[at]] if at in partners else None
        if old and (old.front == new.front or old.label == new.label):
            skipped.discard(partners[at])
        if old and old.front == new.front and new.back in (old.back, None):  # without backs, only fronts matter
            to_print.append(max(0, new.copies - old.copies))
            recorded.append(new._replace(back=old.back))
            staying[old.label] += min(old.copies, new.copies)
        else:
            to_print.append(new.copies)
            recorded.append(new)
            if (new.front, new.back) not in earlier_faces:
                staying[new.label] += new.copies
    printed, drawn = Counter[str](), {design.id for design in designs}
    for at, old in enumerate(earlier):
        if at in skipped:
            recorded.append(old)
        # If digests cannot be compared, only an id that the user gave, and that is gone, is known to be surplus.
        elif old.is_comparable or not (old.is_numbered or old.id in drawn):
            printed[old.label] += old.copies
    counts = iter(to_print)
    reduced = [
        replace(deck, pieces=tuple(replace(piece, count=count) for piece in deck.pieces if (count := next(counts))))
        for deck in decks
    ]
    return Reprint(reduced, recorded, printed - staying)


def _possibly_skipped(decks: Sequence[Deck], designs: Sequence[Design], earlier: Sequence[Design]) -> set[int]:
    """Return the indexes of the earlier designs that `--only` may have left out. Those stay in the manifest."""
    drawn = {design.id for design in designs}
    undrawn = [each for deck in decks for each in deck.game.components if each.id not in drawn]
    ids, tables = {each.id for each in undrawn}, {table_id(each.id) for each in undrawn if is_numbered(each)}
    # Rows may have been renumbered, so any row of a table that is only partly drawn may have been left out.
    return {at for at, old in enumerate(earlier) if old.id in ids or (old.is_numbered and table_id(old.id) in tables)}


def _partners(designs: Sequence[Design], earlier: Sequence[Design]) -> dict[int, int]:
    """Match designs by name, faces and count. A manifest holds no cells to match by, since it may go to a printer."""
    have_backs = all(any(design.back for design in side) for side in (designs, earlier))

    def identity(design: Design) -> Identity:
        look = design.front + (design.back or "") * have_backs
        return Identity(design.id, design.is_numbered, {"name": design.name, "look": look, "count": str(design.copies)})

    return match_designs(list(map(identity, earlier)), list(map(identity, designs)))
