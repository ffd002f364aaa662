"""Keeps unprinted columns and the sender's folders out of a review, which is made to be sent to others."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from punchboard.base.problems import Problem, shown_path
from punchboard.cards.card import Card
from punchboard.cards.themed import themed
from punchboard.deck.draw import Deck
from punchboard.kit.look import AnyLook
from punchboard.scene.layers import layers_in
from punchboard.scene.piece import Piece


def printed_cells(card: Card, piece: Piece | None, look: AnyLook) -> dict[str, str]:
    """Returns the cells, as this theme words them, that give a card its shape or a layer its text or a setting.

    A field that a condition only tests is not printed, whether or not the condition holds.
    """
    template, sides = card.template, piece.sides.values() if piece else ()
    keys = {key for art in sides for layer, _ in layers_in(art) for key in layer.fields if key in template.fields}
    keys.update(template.shape.field_keys if template.shape else ())
    return {key: str(cell) for key, cell in themed(card, look).cells.items() if key in keys}


def printed_columns(card: Card, piece: Piece, look: AnyLook) -> set[str]:
    """Returns the keys of the cells that a card prints as they were typed, such as `name-de` for a German name."""
    return {
        key
        for field, cell in printed_cells(card, piece, look).items()
        for key in (field, *card.columns.translations_of(field).values())
        if key != "id" and card.cells.get(key) == cell and not os.path.isabs(cell)
    }


def unprinted_words(deck: Deck) -> set[str]:
    """Returns the headings and cells of the deck's tables that no card prints."""
    printed, others, pieces = set[str](), set[str](), {piece.id: piece for piece in deck.pieces}
    for card in deck.game.of_kind(Card):
        cells, columns = printed_cells(card, pieces.get(card.id), deck.look), card.columns
        fields = *cells, "id", "count"
        keys = (key for field in fields for key in (columns.key_of(field), *columns.translations_of(field).values()))
        printed.update(cells.values(), [card.id], (columns.table.columns.get(key, "") for key in keys))
        others.update(card.cells.values(), columns.table.columns.values())
    return others - printed


def fit_to_send(problems: Iterable[Problem], deck: Deck, unprinted: set[str]) -> Iterator[Problem]:
    """Drops the problems that quote an `unprinted` word. The rest lose their excerpts, which show whole rows."""
    for problem in problems:
        if unprinted.isdisjoint(re.findall(r'"([^"]+)"', f"{problem.message} {problem.hint}")):
            message, hint = (_without_folders(text or "", deck) for text in (problem.message, problem.hint))
            yield replace(problem, message=message, hint=hint, where=None)


def from_game_folder(file: str | Path, deck: Deck) -> str:
    """Returns a file's path from the game's folder, or only its name if it lies outside."""
    whole, folder = Path(os.path.abspath(file)), os.path.abspath(deck.game.file.parent)
    return whole.relative_to(folder).as_posix() if whole.is_relative_to(folder) else whole.name


def _without_folders(text: str, deck: Deck) -> str:
    """Shortens each path in a message, whether it is spelled in full, from the current folder, or as typed."""
    spellings = {
        spelling: from_game_folder(file, deck)
        for file in deck.look.run.files
        if file.name in text
        for spelling in (str(file), shown_path(file), str(file).removeprefix(os.path.join(os.getcwd(), "")))
    }
    any_of = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return re.sub(rf'(?<![^\s"(])(?:{any_of})', lambda found: spellings[found[0]], text) if spellings else text
