"""Decks cut down to what an earlier build lacks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.deck.draw import Deck, draw_deck
from punchboard.jobs.pairing import Identity, earlier_selves, is_numbered, table_id
from punchboard.jobs.sheets.designs import Design, designs_of
from punchboard.kit.look import LEAST_OVERDRAW, Style


class Reprint(NamedTuple):
    """`designs` describes the whole set once `decks` are printed too. `surplus` counts what to take out, by label."""

    decks: list[Deck]
    designs: list[Design]
    surplus: Counter[str]


def deck_designs(deck: Deck, style: Style, only: Sequence[str]) -> list[Design]:
    """For a deck drawn in `style`. A wide bleed stretches the art outside the trim line, which is no change."""
    if deck.look.overdraw > LEAST_OVERDRAW:
        backs = any(piece.back for piece in deck.pieces)
        deck = draw_deck(deck.game, deck.look.run, style, only, backs=backs, dpi=deck.look.pictures.dpi)
    return designs_of(deck)


def reprint(decks: Sequence[Deck], designs: Sequence[Design], earlier: Sequence[Design]) -> Reprint:
    """`designs` are those of the decks' pieces, in order. What this build passes over stays on record as it was."""
    drawn = {design.id for design in designs}
    undrawn = [each for deck in decks for each in deck.game.components if each.id not in drawn]
    ids, tables = {each.id for each in undrawn}, {table_id(each.id) for each in undrawn if is_numbered(each)}
    # A row's number may have changed, so any row of a table that is partly drawn may be one that was passed over.
    passed = {at for at, old in enumerate(earlier) if old.id in ids or (old.is_numbered and table_id(old.id) in tables)}
    partners, looks = _partners(designs, earlier), {(old.front, back) for old in earlier for back in (old.back, None)}
    # `staying` counts the earlier copies that are still right, or that a reprint of the same name takes the place of.
    now, owed, staying = [], [], Counter[str]()
    for at, new in enumerate(designs):
        old = earlier[partners[at]] if at in partners else None
        if old and (old.front == new.front or old.label == new.label):
            passed.discard(partners[at])
        owed.append(new.copies)
        if old and old.front == new.front and new.back in (old.back, None):  # without backs, only fronts matter
            owed[-1] = max(0, new.copies - old.copies)
            staying[old.label] += min(old.copies, new.copies)
            new = new._replace(back=old.back)
        elif (new.front, new.back) not in looks:
            staying[new.label] += new.copies
        now.append(new)
    printed = Counter[str]()
    for at, old in enumerate(earlier):
        if at in passed:
            now.append(old)
        elif old.is_comparable or not (old.is_numbered or old.id in drawn):  # an old manifest names no row
            printed[old.label] += old.copies
    counts = iter(owed)
    changed = [
        replace(deck, pieces=tuple(replace(piece, count=count) for piece in deck.pieces if (count := next(counts))))
        for deck in decks
    ]
    return Reprint(changed, now, printed - staying)


def _partners(designs: Sequence[Design], earlier: Sequence[Design]) -> dict[int, int]:
    """A manifest may go to a printer, so it holds no cells. What a design says is its name and its faces."""
    have_backs = all(any(design.back for design in side) for side in (designs, earlier))

    def identity(design: Design) -> Identity:
        look = design.front + (design.back or "") * have_backs
        return Identity(design.id, design.is_numbered, {"name": design.name, "look": look, "count": str(design.copies)})

    return earlier_selves(list(map(identity, earlier)), list(map(identity, designs)))
