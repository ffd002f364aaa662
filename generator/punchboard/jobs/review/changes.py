"""Which designs differ between two copies of a game, and why."""

import filecmp
import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from punchboard.art.picture_names import has_picture_suffix
from punchboard.deck.draw import Deck
from punchboard.jobs.review.exhibits import STATUSES, Exhibit, FieldChange, Viewing, exhibits_of, fields_of
from punchboard.load.model import Model
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.piece import Side
from punchboard.template.card import Card
from punchboard.template.values import Value

_FONT_SUFFIXES = ".ttf", ".otf", ".ttc"


def compare(earlier: Deck, deck: Deck, ids: Collection[str]) -> Viewing:
    """Those of the designs with these ids, in either deck, that print differently or in another number."""
    olds, news = exhibits_of(earlier), exhibits_of(deck)
    fields = {each.piece: fields_of(each.component) for each in (*olds, *news)}
    partners = _Pairing(olds, news, lambda each: fields[each.piece]).partners()
    kept = {old.piece for old in partners.values()}
    exhibits = [replace(old, status="gone") for old in olds if old.piece not in kept and old.piece.id in ids]
    prints, causes, unprinted = Fingerprints(), _Causes(earlier, deck), []
    for at, new in enumerate(news):
        if (old := partners.get(at)) is None:
            exhibits += [replace(new, status="new")] if new.piece.id in ids else []
        elif new.piece.id in ids or old.piece.id in ids:
            sides = tuple(side for side in get_args(Side) if _look(old, side, prints) != _look(new, side, prints))
            edits = _differences(fields[old.piece], fields[new.piece])
            if old.piece.id != new.piece.id and not (_is_numbered(old) and _is_numbered(new)):
                edits += (FieldChange("id", old.piece.id, new.piece.id),)
            recount = _differences(*({"count": str(each.piece.count)} for each in (old, new)))
            if sides or recount:
                cause = causes.of(old, new, sides, is_alone=not recount) if sides and not edits else ""
                exhibits.append(Exhibit(new.piece, new.component, "changed", old.piece, sides, edits + recount, cause))
            elif edits:
                unprinted.append(new.piece.id)
    return Viewing(deck, sorted(exhibits, key=lambda each: STATUSES.index(each.status)), unprinted)


def _look(exhibit: Exhibit, side: Side, prints: Fingerprints) -> str | None:
    return prints.of(exhibit.piece, side) if side in exhibit.piece.sides else None


def _differences(before: dict[str, str], after: dict[str, str]) -> tuple[FieldChange, ...]:
    pairs = (FieldChange(name, before.get(name, ""), after.get(name, "")) for name in after | before)
    return tuple(pair for pair in pairs if pair.before != pair.after)


def _is_numbered(exhibit: Exhibit) -> bool:
    """Whether its id is only its row's number, which changes when a row is added above it."""
    card = exhibit.component
    return isinstance(card, Card) and bool(re.fullmatch(rf"{re.escape(card.pile)}-\d+", card.id))


class _Pairing:
    """Finds each design's earlier self: by the id that it was given, else by what it says, else by its row."""

    def __init__(
        self, olds: Sequence[Exhibit], news: Sequence[Exhibit], fields: Callable[[Exhibit], dict[str, str]]
    ) -> None:
        self._olds, self._news, self._fields = olds, news, fields
        self._free = dict(enumerate(olds))
        self._partners: dict[int, Exhibit] = {}

    def partners(self) -> dict[int, Exhibit]:
        """By the index of the later design."""

        def contents(each: Exhibit) -> Hashable:
            return each.piece.kind, frozenset(self._fields(each).items())

        self._pair(lambda each: None if _is_numbered(each) else each.piece.id)
        self._pair(lambda each: (each.piece.id, contents(each)))
        self._pair(contents)
        for key in self._naming_keys():
            self._pair(key)
        self._pair(lambda each: each.piece.id)
        return self._partners

    def _naming_keys(self) -> Iterator[Callable[[Exhibit], Hashable]]:
        """One for each column in which most rows differ, as they do in a title."""
        sides = [[each for each in side if _is_numbered(each)] for side in (self._olds, self._news)]
        for name in dict.fromkeys(name for each in sides[1] for name in self._fields(each)):

            def cell(each: Exhibit, name: str = name) -> Hashable:
                value = self._fields(each).get(name)
                return (each.piece.id.rpartition("-")[0], value) if value and _is_numbered(each) else None

            before, after = (Counter(filter(None, map(cell, side))) for side in sides)
            if 2 * len(after) > after.total():
                unique = {key for key, count in after.items() if count == before[key] == 1}
                yield lambda each: key if (key := cell(each)) in unique else None  # noqa: B023

    def _pair(self, key_of: Callable[[Exhibit], Hashable]) -> None:
        waiting: dict[Hashable, list[int]] = {}
        for at, old in reversed(self._free.items()):
            waiting.setdefault(key_of(old), []).append(at)
        waiting.pop(None, None)
        for at, new in enumerate(self._news):
            if at not in self._partners and (found := waiting.get(key_of(new))):
                self._partners[at] = self._free.pop(found.pop())


class _Causes:
    """Names whatever differs between two decks that could alter a design whose fields are the same."""

    def __init__(self, earlier: Deck, deck: Deck) -> None:
        self._decks = earlier, deck
        self._templates: dict[Hashable, bool] = {}

    def of(self, old: Exhibit, new: Exhibit, sides: Sequence[Side], is_alone: bool) -> str:
        """Unless the change of look `is_alone`, the count has changed too, and may be printed."""
        found = ["the template"] if self._template_differs(old, new, sides) else []
        found += self._settings
        said = set(re.findall(r"[\w-]+", " ".join(fields_of(new.component).values())))
        if own := [file.name for file in self._files if set(re.findall(r"[\w-]+", file.stem)) <= said]:
            found.append(f"the picture {', '.join(own)}")
        elif self._files:
            found += dict.fromkeys("a picture" if has_picture_suffix(file.name) else "a font" for file in self._files)
        if old.piece.id != new.piece.id and not found:
            found = ["its row's number"]
        if is_alone and not found:
            found = ["the template" if isinstance(new.component, Card) else "the drawing"]
        side = "" if "front" in sides else ", on the back"
        only = "only " if is_alone else ""
        return f"{only}{' or '.join(found)} changed{side}" if found else ""

    def _template_differs(self, old: Exhibit, new: Exhibit, sides: Sequence[Side]) -> bool:
        if not (isinstance(old.component, Card) and isinstance(new.component, Card)):
            return False
        pair = old.component.template, new.component.template
        if (key := (*pair, *sides)) not in self._templates:
            before, after = ([each.shape, each.safe, *(getattr(each, side) for side in sides)] for each in pair)
            self._templates[key] = self._differ(before, after)
        return self._templates[key]

    @cached_property
    def _settings(self) -> list[str]:
        before, after = (
            {
                "the theme": deck.look.theme,
                "the title": deck.game.title,
                "the sizes": deck.game.sizes,
                "the rules": deck.game.rules,
            }
            for deck in self._decks
        )
        return [name for name in after if self._differ(before[name], after[name])]

    @cached_property
    def _files(self) -> list[Path]:
        """The pictures and fonts that both copies have in the same place, with other contents."""
        before, after = (
            {
                os.path.abspath(file).removeprefix(_folder(deck)): file
                for file in deck.look.run.files
                if (has_picture_suffix(file.name) or file.suffix.lower() in _FONT_SUFFIXES) and file.is_file()
            }
            for deck in self._decks
        )
        return [file for name, file in after.items() if not filecmp.cmp(before.get(name, file), file, shallow=False)]

    def _differ(self, before: object, after: object) -> bool:
        return bool(_as_written(before, _folder(self._decks[0])) != _as_written(after, _folder(self._decks[1])))


def _folder(deck: Deck) -> str:
    return os.path.abspath(deck.game.file.parent)


def _as_written(value: Any, folder: str) -> Any:
    """Plain data that is equal for equal text, wherever the files lie."""
    if isinstance(value, Model):
        fields = type(value).model_fields.items()
        value = {name: value.raw(field.alias or name) or getattr(value, name) for name, field in fields}
    if isinstance(value, Value):
        value = value.node
    if isinstance(value, dict):
        return {key: _as_written(each, folder) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_written(each, folder) for each in value]
    return value.removeprefix(folder) if isinstance(value, str) else value
