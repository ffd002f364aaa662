"""Matching each design with its earlier version, for a review of changes, a reviewer's notes and a reprint."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import NamedTuple

from punchboard.cards.card import Card
from punchboard.kit.component import Component


class Identity(NamedTuple):
    """What tells one design from another. `fields` are its contents, such as the cells of its row."""

    id: str
    is_numbered: bool
    fields: Mapping[str, str]
    kind: str = ""


_Key = Callable[[Identity], Hashable]
_LEAST_LIKENESS = 0.7  # of a cell and its rewording
_COMPARED_LENGTH = 300


def is_numbered(component: Component) -> bool:
    """Return whether a card's id is just its row's number, which changes when a row is added above it."""
    return isinstance(component, Card) and bool(re.fullmatch(rf"{re.escape(component.pile)}-\d+", component.id))


def table_id(numbered_id: str) -> str:
    return numbered_id.rpartition("-")[0]


def match_designs(olds: Sequence[Identity], news: Sequence[Identity]) -> dict[int, int]:
    """Map indexes in `news` to indexes in `olds`. A design with no earlier version is left out.

    Each key is tried in turn on the designs that are still unmatched. A key of None matches nothing.
    """
    free, partners = dict(enumerate(olds)), dict[int, int]()
    keys: list[_Key] = [
        lambda each: (each.id, _contents(each)),
        lambda each: None if each.is_numbered else each.id,
        _contents,
        *_title_keys(olds, news),
    ]
    for key_of in keys:
        waiting: dict[Hashable, list[int]] = {}
        for at, old in reversed(free.items()):
            waiting.setdefault(key_of(old), []).append(at)
        waiting.pop(None, None)
        for at, new in enumerate(news):
            if at not in partners and (found := waiting.get(key_of(new))):
                partners[at] = found.pop()
                del free[partners[at]]
    by_id = {old.id: at for at, old in free.items()}
    cells = {cell for each in (*olds, *news) for cell in ((table_id(each.id), *pair) for pair in each.fields.items())}
    values = Counter((table, name) for table, name, _ in cells)
    for at, new in enumerate(news):
        if at not in partners and new.id in by_id and _is_edit(olds[by_id[new.id]], new, values):
            partners[at] = by_id.pop(new.id)
    return partners


def _is_edit(old: Identity, new: Identity, values: Counter[tuple[str, str]]) -> bool:
    """Whether a row is an edit of the one that had its number, and not another row put in its place.

    At most one cell may be quite different, and one must be kept. `values` counts the different cells of each column,
    since a cell that every row has is no evidence.
    """
    kept = replaced = 0
    for name in {*old.fields, *new.fields}:
        before, after = (each.fields.get(name, "")[:_COMPARED_LENGTH] for each in (old, new))
        if SequenceMatcher(None, before, after, autojunk=False).ratio() < _LEAST_LIKENESS:
            replaced += bool(before and after)
        else:
            kept += values[table_id(new.id), name] > 1
    return replaced == 0 or (replaced == 1 and kept > 0)


def _contents(design: Identity) -> Hashable:
    return design.kind, frozenset(design.fields.items())


def _title_keys(olds: Sequence[Identity], news: Sequence[Identity]) -> Iterator[_Key]:
    """Yield a key for each field that could be a title, because most rows have a different value in it."""
    for name in dict.fromkeys(name for each in news if each.is_numbered for name in each.fields):
        before, after = (Counter(filter(None, (_cell(name, each) for each in side))) for side in (olds, news))
        if 2 * len(after) > after.total():
            yield partial(_unique_cell, name, {cell for cell, count in after.items() if count == before[cell] == 1})


def _cell(name: str, design: Identity) -> Hashable:
    value = design.fields.get(name)
    return (table_id(design.id), value) if value and design.is_numbered and not _is_amount(value) else None


def _is_amount(cell: str) -> bool:
    """A short number, such as a cost, is no title: another row may well have it."""
    return bool(re.fullmatch(r"[-+]?\d{1,2}", cell))


def _unique_cell(name: str, unique: set[Hashable], design: Identity) -> Hashable:
    return cell if (cell := _cell(name, design)) in unique else None
