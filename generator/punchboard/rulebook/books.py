"""Which games have a rulebook. Each has a module with `book(deck)`, imported when it is needed."""

from importlib import import_module

from punchboard.deck.draw import Deck
from punchboard.impose.paper import Paper
from punchboard.rulebook.pages import pages_of
from punchboard.scene.piece import Page

BOOKS = {
    "mall-mania": "punchboard.rulebook.mall_mania.chapters",
    "ice-dream-cone": "punchboard.rulebook.ice_dream_cone.chapters",
}


def rulebook_pages(deck: Deck, paper: Paper) -> list[Page]:
    return pages_of(import_module(BOOKS[deck.game.type.name]).book(deck), deck, paper)
