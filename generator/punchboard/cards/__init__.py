"""`kind: card`: a piece for each row of a table, laid out by a template. Any game may have such cards."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from punchboard.art.markup import Markup
from punchboard.base.limits import MAX_REPEATED_IN_ALL
from punchboard.base.problems import InputError
from punchboard.cards.card import Card, CardEntry
from punchboard.cards.maker import CardMaker
from punchboard.cards.sides import card_back, card_front, with_continuations
from punchboard.cards.themed import missing_translations, settle_han_forms, themed
from punchboard.kit.component import Component, of_kind
from punchboard.kit.kind import AnyKind, Kind
from punchboard.kit.look import AnyLook
from punchboard.load.tables.rows import Fault
from punchboard.template.picture_notes import PictureNotes
from punchboard.template.placeholders import Scope
from punchboard.template.templates import Templates
from punchboard.template.theme_values import find_icon

_NAME_FIELDS = "name", "title", "card-name", "card-title"
_SAMPLED = 20


def card_kind(templates: Templates) -> AnyKind:
    """`kind: card`, for a game with these templates."""
    maker = CardMaker(templates)

    def prepare(components: Sequence[Component], look: AnyLook) -> None:
        cards, problems, notes = of_kind(components, Card), look.run.problems, PictureNotes(look.run)
        if not problems.error_count:  # after errors, the row that meets a condition may just have been left out
            maker.warn_of_unmet(problems)
        for warning in missing_translations(cards, look.language) if look.language else ():
            problems.add(warning)
        settle_han_forms(cards, look)
        _refuse_endless_repeats(cards, look)
        for card in cards:  # some pictures' names depend on the theme, which is known only now
            with suppress(InputError):  # drawing reports it
                notes.of_template(card.template, Scope(themed(card, look).cells, look))

    return Kind[Any](
        "card",
        CardEntry,
        lambda card, look: card_front(themed(card, look), look),
        lambda card, outline, look: card_back(themed(card, look), outline, look),
        expand=maker.cards_of,
        prepare=prepare,
        continued=with_continuations,
        printed_name=lambda card, look: _printed_name(themed(card, look), look),
    )


def _refuse_endless_repeats(cards: Sequence[Card], look: AnyLook) -> None:
    """Estimate the work from a sample of the cards, so that the refusal itself is quick."""
    sample, work = cards[:: len(cards) // _SAMPLED or 1], 0
    for card in sample:
        with suppress(InputError):  # drawing reports it
            work += sum(side.repeated_work(Scope(card.cells, look, card.known)) for side in card.template.sides)
        if (total := work * len(cards) // len(sample)) > MAX_REPEATED_IN_ALL:
            message = f"these cards repeat about {total:,} layers or more, over the limit of {MAX_REPEATED_IN_ALL:,}"
            raise InputError(message, card.where, 'for a pattern, use an image with "tile"')


def _printed_name(card: Card, look: AnyLook) -> str:
    """The card's name or title, without markup or icons. A field that is printed is preferred."""
    template = card.template
    cells = map(card.cells.get, sorted(_NAME_FIELDS, key=lambda field: not template.fields.get(field)))
    name = next((cell for cell in cells if cell and not isinstance(cell, Fault)), "")
    styles = template.text_styles.styles
    with suppress(InputError):  # a column that is not printed need not be sound markup
        spans = Markup(partial(find_icon, look=look), {style: {} for style in styles}).spans(name)
        return "".join(span.content if isinstance(span.content, str) else " " for span in spans)
    return name
