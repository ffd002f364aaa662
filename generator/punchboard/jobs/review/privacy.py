"""What a review may say. It is made to be sent, so it holds no unprinted column, and none of the sender's folders."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.base.problems import Problem, shown_path
from punchboard.deck.draw import Deck
from punchboard.kit.look import AnyLook
from punchboard.template.card import Card
from punchboard.template.layers import Layer, RepeatLayer
from punchboard.template.layers.common import Boxed, Conditional
from punchboard.template.placeholders import Pattern, Scope
from punchboard.template.templates import Artwork
from punchboard.template.themed_card import themed
from punchboard.template.values import Value, read


def printed_cells(card: Card, look: AnyLook) -> dict[str, str]:
    """By field, as this theme words them: those that give a shown layer its text, its picture or a setting.

    A field that a condition only tests is not printed, whether or not the condition holds.
    """
    template, scope = card.template, Scope(themed(card, look).cells, look)
    keys = set(template.shape.field_keys if template.shape else ())
    for side in (template.front, template.back, *template.panels.values()):
        if isinstance(side, Artwork):
            keys.update(side.background.field_keys if side.background else (), _fields_shown(side.layers, scope))
    return {key: str(cell) for key, cell in scope.cells.items() if key in keys}


def _fields_shown(layers: Sequence[Layer], scope: Scope) -> Iterator[str]:
    for layer in layers:
        part = layer.drawn
        needed = [part.corner, part.center, part.size] if isinstance(part, Boxed) else []
        is_placed = all(value.get(scope) for value in needed if value)
        if not (_is_on(layer, scope) and _is_on(part, scope) and is_placed and read(part.opacity, scope, 1)):
            continue
        values = (value for _, value in part if isinstance(value, Value | Pattern))
        yield from (ref.key for value in values for ref in value.field_refs())
        if not isinstance(part, RepeatLayer):
            yield from _fields_shown(layer.inner, scope)
        elif not part.count or read(part.count, scope, 0):
            outer = {key: cell for key, cell in scope.cells.items() if key not in part.own_fields}
            yield from set(_fields_shown(layer.inner, scope._replace(cells=outer))) - part.own_fields


def _is_on(part: Conditional, scope: Scope) -> bool:
    if part.ink and scope.look and (part.ink == "low") != scope.look.low_ink:
        return False
    return (not part.only_if or part.only_if.holds(scope)) and not (part.unless and part.unless.holds(scope))


def unprinted_words(deck: Deck) -> set[str]:
    """The headings and cells of the deck's tables that no card prints."""
    printed, others = set[str](), set[str]()
    for card in deck.game.of_kind(Card):
        cells, columns = printed_cells(card, deck.look), card.columns
        fields = *cells, "id", "count"
        keys = (key for field in fields for key in (columns.key_of(field), *columns.translations_of(field).values()))
        printed.update(cells.values(), [card.id], (columns.table.columns.get(key, "") for key in keys))
        others.update(card.cells.values(), columns.table.columns.values())
    return others - printed


def fit_to_send(problems: Iterable[Problem], deck: Deck, unprinted: set[str]) -> Iterator[Problem]:
    """Without those that quote an `unprinted` word. None keeps its place, since an excerpt shows a whole row."""
    for problem in problems:
        if unprinted.isdisjoint(re.findall(r'"([^"]+)"', f"{problem.message} {problem.hint}")):
            message, hint = (_without_folders(text or "", deck) for text in (problem.message, problem.hint))
            yield replace(problem, message=message, hint=hint, where=None)


def from_game_folder(file: str | Path, deck: Deck) -> str:
    """A file outside the game's folder goes by its name alone."""
    whole, folder = Path(os.path.abspath(file)), os.path.abspath(deck.game.file.parent)
    return whole.relative_to(folder).as_posix() if whole.is_relative_to(folder) else whole.name


def _without_folders(text: str, deck: Deck) -> str:
    """A message spells a file in full, from the current folder, or as it was typed."""
    spellings = {
        spelling: from_game_folder(file, deck)
        for file in deck.look.run.files
        if file.name in text
        for spelling in (str(file), shown_path(file), str(file).removeprefix(os.path.join(os.getcwd(), "")))
    }
    any_of = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return re.sub(rf'(?<![^\s"(])(?:{any_of})', lambda found: spellings[found[0]], text) if spellings else text
