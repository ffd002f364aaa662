"""`kind: card`: a piece for each row of a table, laid out by a template. Any game may have such cards."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from punchboard.base.problems import InputError
from punchboard.cards.card import Card, CardEntry
from punchboard.cards.maker import CardMaker
from punchboard.cards.name import card_name
from punchboard.cards.sides import card_back, card_front
from punchboard.cards.themed import missing_translations, settle_han_forms, themed
from punchboard.kit.component import Component, of_kind
from punchboard.kit.kind import AnyKind, Kind
from punchboard.kit.look import AnyLook
from punchboard.template.picture_notes import PictureNotes
from punchboard.template.placeholders import Scope
from punchboard.template.templates import Templates


def card_kind(templates: Templates) -> AnyKind:
    """`kind: card`, for a game with these templates."""
    maker = CardMaker(templates)

    def prepare(components: Sequence[Component], look: AnyLook) -> None:
        cards, problems, notes = of_kind(components, Card), look.run.problems, PictureNotes(look.run)
        if not problems.error_count:  # or the row that meets one may be among the faulty
            maker.warn_of_unmet(problems)
        for warning in missing_translations(cards, look.language) if look.language else ():
            problems.add(warning)
        settle_han_forms(cards, look)
        for card in cards:
            with suppress(InputError):  # names that depend on the theme are known only now; drawing reports faults
                notes.of_template(card.template, Scope(themed(card, look).cells, look))

    return Kind[Any](
        "card",
        CardEntry,
        lambda card, look: card_front(themed(card, look), look),
        lambda card, outline, look: card_back(themed(card, look), outline, look),
        expand=maker.cards_of,
        prepare=prepare,
        printed_name=lambda card, look: card_name(themed(card, look), look),
    )
