"""Decks cut down to what an earlier build lacks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.deck.draw import Deck, draw_deck
from punchboard.jobs.sheets.designs import Design, copies_owed, designs_of
from punchboard.kit.look import LEAST_OVERDRAW, Style


class Reprint(NamedTuple):
    """`designs` describes the whole set once `decks` are printed too. `surplus` has the copies to take out, by id."""

    decks: list[Deck]
    designs: list[Design]
    surplus: Counter[str]


def deck_designs(deck: Deck, style: Style, only: Sequence[str]) -> list[Design]:
    """For a deck drawn in `style`. A wide bleed stretches the art outside the trim line, which is no change."""
    if deck.look.overdraw > LEAST_OVERDRAW:
        backs = any(piece.back for piece in deck.pieces)
        deck = draw_deck(deck.game, deck.look.run, style, only, backs=backs, dpi=deck.look.pictures.dpi)
    return designs_of(deck.pieces)


def reprint(decks: Sequence[Deck], designs: Sequence[Design], earlier: Sequence[Design]) -> Reprint:
    """`designs` are those of the decks' pieces, in order."""
    owed = iter(copies_owed(designs, earlier))
    changed = [
        replace(deck, pieces=tuple(replace(piece, count=count) for piece in deck.pieces if (count := next(owed))))
        for deck in decks
    ]
    # What this build passes over, through --only or by printing no backs, stays as it was.
    drawn, known = {design.id for design in designs}, {str(c.id) for deck in decks for c in deck.game.components}
    backs = {(design.id, design.front): design.back for design in earlier}
    now = [design._replace(back=design.back or backs.get((design.id, design.front))) for design in designs]
    now += (design for design in earlier if design.id in known and design.id not in drawn)
    surplus: Counter[str] = Counter()
    for sign, listed in ((1, earlier), (-1, now)):
        for design in listed:
            surplus[design.id] += sign * design.copies
    return Reprint(changed, now, +surplus)
