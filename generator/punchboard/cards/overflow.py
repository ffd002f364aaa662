"""Text that continues on a back or on further cards. Each is the card's front again, with the rest of the text."""

from punchboard.cards.card import Card
from punchboard.load.nodes import Text
from punchboard.scene.items import Group
from punchboard.scene.layers import layers_in
from punchboard.template.layers.text import FINISHED, Continued


def first_page(card: Card) -> dict[str, Text]:
    """Return the card's cells, with each text that may overflow at its first line."""
    return {**dict.fromkeys(card.template.front.bookmarks, Text("0")), **card.cells}


def next_page(card: Card, front: Group, onto: str) -> Card | None:
    """Return the card that holds what did not fit on this front, if any of that goes `onto` a back or a card."""
    texts = {
        f"\n{layer.origin.id}": art for layer, _ in layers_in(front) if isinstance(art := layer.items[-1], Continued)
    }
    if not any(text.onto == onto for text in texts.values()):
        return None
    cells, page = first_page(card), card.page + 1
    for key in card.template.front.bookmarks:
        text = texts.get(key)
        cells[key] = Text(text.bookmark if text and text.onto == onto else FINISHED)
    return card.model_copy(update={"cells": cells | {"card.page": Text(page)}, "page": page})
