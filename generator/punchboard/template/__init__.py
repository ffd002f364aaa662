"""The template language: a piece as layers, filled in from a table. Any game may have such cards."""

from functools import partial
from typing import Any

from punchboard.kit.kind import AnyKind, Kind
from punchboard.template.card import CardEntry, cards_of, note_themed_pictures
from punchboard.template.draw import card_back, card_front
from punchboard.template.templates import Templates


def card_kind(templates: Templates) -> AnyKind:
    """`kind: card`, for a game with these templates."""
    expand = partial(cards_of, templates)
    return Kind[Any]("card", CardEntry, card_front, card_back, expand=expand, prepare=note_themed_pictures)
