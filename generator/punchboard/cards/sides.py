"""A card's front and back. Text that continues on a back or a further card is the front again, with the rest of it."""

import math
from collections.abc import Hashable, Iterator
from contextlib import suppress

from punchboard.base.limits import MAX_CONTINUATIONS
from punchboard.base.problems import InputError
from punchboard.cards.card import Card
from punchboard.cards.panels import folding_front
from punchboard.cards.themed import themed
from punchboard.kit.kind import Face
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.scene.geometry import Box, rotation, translation
from punchboard.scene.items import Group, group
from punchboard.scene.layers import layers_in
from punchboard.scene.outline import Outline
from punchboard.template.artwork import Artwork, theme_back
from punchboard.template.layers.text import FINISHED, Continued
from punchboard.template.placeholders import Scope
from punchboard.template.shapes import CutShape
from punchboard.template.values import read

_DEFAULT_SAFE = 3.0
_SAME_SIZE = 1.5  # mm: a 63 x 88 mm back is meant for a poker card too


def card_front(card: Card, look: AnyLook) -> Face:
    template, scope = card.template, _scope(card, look)
    safe = read(template.safe, scope, _DEFAULT_SAFE)
    assert template.shape  # a template without one is refused when its cards are made
    if template.shape.folds:
        return folding_front(card, template.shape, scope, look, safe)
    outline = _outline(template.shape, card, look)
    if template.front.bookmarks:
        scope = scope._replace(cells=_first_page(card))
        if card.page > MAX_CONTINUATIONS + 1:
            raise InputError(f"its text runs on over the limit of {MAX_CONTINUATIONS} further cards")
    canvas = template.front.canvas(look, outline, safe, template.text_styles)
    art = template.front.lay_out(scope, canvas)
    if card.page > 1 and any(card.cells[key] != FINISHED for key in set(template.front.bookmarks) - set(_texts(art))):
        hint = "the text's layer, and those round it, must show on every page"
        raise InputError(f"its text continues on page {card.page}, where it is hidden", None, hint, "text-does-not-fit")
    return Face(outline, art, safe)


def card_back(card: Card, outline: Outline, look: AnyLook) -> Group | None:
    """The card's back, if it has one. `outline` is the card's as seen from behind."""
    if card.template.front.bookmarks and (rest := _next_page(card, card_front(card, look).art, "back")):
        back = card_front(rest, look).art
        if _next_page(rest, back, "back"):
            hint = 'shorten it, or write "overflow: card"'
            raise InputError("its text does not fit on its front and back", None, hint, "text-does-not-fit")
        return back
    if not card.template.back or (card.template.shape and card.template.shape.folds):
        return None  # the back of a piece that folds is one of its panels
    if not _lies_sideways(card, outline.box, look):
        return _back(card, outline, look)
    # The back is turned, so that a player cannot tell a deck's wide cards from its tall ones by their backs.
    to_back = rotation(90).then(translation(outline.box.height, 0))
    to_card = rotation(-90).then(translation(0, outline.box.height))
    return group(_back(card, outline.transformed(to_back), look), transform=to_card)


def with_continuations(card: Card, look: AnyLook) -> Iterator[Card]:
    """Yield the card, and then the further cards that its text runs on to."""
    yield card.model_copy(update={"is_continued": True}) if card.template.front.bookmarks else card
    page: Card | None = None if card.is_continued or not card.template.front.bookmarks else card
    with suppress(InputError):  # drawing that card reports it
        while page and (page := _next_page(page, card_front(themed(page, look), look).art, "card")):
            yield page.model_copy(
                update={"id": Text.at(f"{card.id}-page-{page.page}", card.at("id")), "is_continued": True}
            )


def _first_page(card: Card) -> dict[str, Text]:
    """Return the card's cells, with each text that may overflow at its first line."""
    return {**dict.fromkeys(card.template.front.bookmarks, Text("0")), **card.cells}


def _texts(front: Group) -> dict[str, Continued]:
    """Return the texts on this front that may overflow, by the fields that hold their bookmarks."""
    layers = (layer for layer, _ in layers_in(front))
    return {f"\n{layer.origin.id}": art for layer in layers if isinstance(art := layer.items[-1], Continued)}


def _next_page(card: Card, front: Group, onto: str) -> Card | None:
    """Return the card that holds what did not fit on this front, if any of that goes `onto` a back or a card."""
    texts = _texts(front)
    if not any(text.onto == onto for text in texts.values()):
        return None
    cells, page = _first_page(card), card.page + 1
    for key in card.template.front.bookmarks:
        text = texts.get(key)
        cells[key] = Text(text.bookmark if text and text.onto == onto else FINISHED)
    return card.model_copy(update={"cells": cells | {"card.page": Text(page)}, "page": page})


def _scope(card: Card, look: AnyLook) -> Scope:
    return Scope(card.cells, look, card.known, card.folder)


def _outline(shape: CutShape, card: Card, look: AnyLook) -> Outline:
    key = id(shape), card.folder, *map(card.cells.get, shape.field_keys)
    return look.once(key, lambda: shape.outline(Scope(card.cells, look)))


def _back(card: Card, outline: Outline, look: AnyLook) -> Group:
    back, scope = card.template.back, _scope(card, look)
    if not isinstance(back, Artwork):
        return theme_back(outline, look)
    canvas = back.canvas(look, outline, read(card.template.safe, scope, _DEFAULT_SAFE), card.template.text_styles)
    return look.shared(back.key(scope, canvas), lambda: back.lay_out(scope, canvas))


def _lies_sideways(card: Card, box: Box, look: AnyLook) -> bool:
    """Whether the card's back was designed for a card of the same size, turned by a quarter."""
    if abs(box.width - box.height) <= _SAME_SIZE:
        return False
    sizes = {meant} if (meant := _rect_size(card.template.back_shape, card, look)) else set()
    if not sizes and box.width > box.height:
        sizes = look.once(_tall_sizes, lambda: _tall_sizes(look)).get(card.template.back_id, sizes)
    return any(math.dist(size, (box.height, box.width)) < _SAME_SIZE for size in sizes)


def _tall_sizes(look: AnyLook) -> dict[Hashable, set[tuple[float, float]]]:
    """For each back, the sizes of the tall cards in the game that have it."""
    sizes: dict[Hashable, set[tuple[float, float]]] = {}
    for card in look.find_components("card"):
        if isinstance(card, Card) and (size := _rect_size(card.template.shape, card, look)) and size[0] < size[1]:
            sizes.setdefault(card.template.back_id, set()).add(size)
    return sizes


def _rect_size(shape: CutShape | None, card: Card, look: AnyLook) -> tuple[float, float] | None:
    """The width and height of a rectangular shape, and None for any other."""
    with suppress(InputError):  # drawing the front reports it
        return _outline(shape, card, look).box[2:] if shape and shape.rect else None
    return None
