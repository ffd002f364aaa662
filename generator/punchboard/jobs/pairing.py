"""Matching each design with its earlier version, for a review of changes and for a reprint."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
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
        lambda each: each.id,  # a row's number is the weakest evidence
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
    return partners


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
    return (table_id(design.id), value) if value and design.is_numbered else None


def _unique_cell(name: str, unique: set[Hashable], design: Identity) -> Hashable:
    return cell if (cell := _cell(name, design)) in unique else None
