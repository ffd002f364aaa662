"""A designer's own cards and tokens: templates of layers, filled in from a table. Any game may have them."""

from typing import Any

from punchboard.games.cards.card import CardEntry
from punchboard.games.cards.draw import card_back, card_front
from punchboard.kit.kind import Kind

CARD: Kind[Any] = Kind[Any]("card", CardEntry, card_front, card_back)
