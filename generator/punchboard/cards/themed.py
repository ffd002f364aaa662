"""Applying a theme to a card: its language picks the translated columns, and its words fill the card's `fields`."""

from collections.abc import Iterator, Sequence

from punchboard.art.fonts.substitutes import usual_han_variant
from punchboard.base.problems import InputError, Location, Problem
from punchboard.base.wording import listed
from punchboard.cards.card import Card
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.table import CellLocation
from punchboard.load.values import refuse_long_text
from punchboard.template.placeholders import Scope, Translated, loose_parts

_MOST_WARNINGS = 20


def themed(card: Card, look: AnyLook) -> Card:
    """A copy of the card with the theme applied, or the card itself if that changes nothing."""
    changed: dict[str, Text] = dict(_translations(card, look.language)) if card.columns.is_translated else {}
    for key, expression in card.compute.items() if changed else ():
        if key not in changed and any(ref.key in changed for ref in expression.refs):
            changed[key] = _translated(expression.value({**card.cells, **changed}), card.cells.get(key), is_word=True)
    for key in card.formulas:
        scope = Scope({**card.cells, **changed}, look)
        parts = loose_parts(card.cells[key], {*card.cells, *card.columns.fields} - {key})
        text = "".join(part if isinstance(part, str) else part.read(scope) or "" for part in parts)
        refuse_long_text(changed.setdefault(key, Text.at(text.strip(), card.cells[key].where)))
    if not changed:
        return card
    return card.model_copy(update={"cells": {key: cell for key, cell in {**card.cells, **changed}.items() if cell}})


def settle_han_forms(cards: Sequence[Card], look: AnyLook) -> None:
    """Tell the typefaces what the deck is written in, so that a label of two kanji matches the text round it."""
    fields = ((card, field) for card in cards for field in _printed_fields(card))
    cells = (card.cells.get(_translated_column(look.language, card, field) or field, "") for card, field in fields)
    usual = usual_han_variant("".join(cell for cell in cells if not cell.isascii()), look.language)
    for typeface in look.typefaces.values():
        typeface.usual_han = usual


def _printed_fields(card: Card) -> list[str]:
    return [field for field, is_printed in card.template.fields.items() if is_printed]


def _translated_column(language: str | None, card: Card, field: str) -> str | None:
    """The column that has the field in this language. For `pt-BR`, a column for `pt` will do."""
    columns, steps = card.columns.translations_of(field), (language or "").lower().split("-")
    return next(filter(None, (columns.get("-".join(steps[:end])) for end in range(len(steps), 0, -1))), None)


def _translated(cell: Text, original: Text | None, *, is_word: bool) -> Text:
    text = Translated(cell)
    text.where, text.original, text.is_word = cell.where, original, is_word
    return text


def _translations(card: Card, language: str | None) -> Iterator[tuple[str, Text]]:
    columns = card.columns
    inputs = {ref.key: True for ref in card.compute.field_refs()}
    for field, is_printed in (inputs | card.template.fields).items():
        if key := _translated_column(language, card, field):
            if twin := columns.table.twins.get(key):
                raise twin
            if isinstance(cell := card.cells.get(key), Fault):
                raise cell.error(columns.table.columns[key])
            if cell:
                yield field, _translated(cell, card.cells.get(field), is_word=is_printed)
        elif (others := columns.translations_of(field)) and not (
            columns.heading_of(field) or field in card.cells or field in card.template.defaults
        ):
            language, key = next(iter(others.items()))
            message = f'{columns} has "{field}" only in the languages {listed(list(others))}'
            raise InputError(message, columns.table.columns[key].where, f"in the theme, write language: {language}")


def missing_translations(cards: Sequence[Card], language: str) -> list[Problem]:
    """A warning for each printed field whose translation is blank, up to a screenful."""
    found = []
    for card in cards:
        for field in _printed_fields(card):
            key = _translated_column(language, card, field)
            others = filter(None, map(card.cells.get, (field, *card.columns.translations_of(field).values())))
            if key and key not in card.cells and (other := next(others, None)):
                heading = card.columns.table.columns[key]
                result = "is not translated" if field in card.cells else "is left out"
                message = f'card "{card.id}": its cell under "{heading}" is blank, so "{field}" {result}'
                found.append(Problem("warning", message, _blank_cell_location(other.where, heading.where)))
    if rest := found[_MOST_WARNINGS:]:
        found[_MOST_WARNINGS:] = [Problem("warning", f"{len(rest):,} more cells lack a translation", rest[0].where)]
    return found


def _blank_cell_location(row: Location | None, column: Location | None) -> Location | None:
    """The blank cell where a workbook's row and column cross. In a text file, the given cell of that row."""
    return row.in_column(column.column) if isinstance(row, CellLocation) and column else row
