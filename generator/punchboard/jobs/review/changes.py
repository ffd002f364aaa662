"""Which designs differ between two copies of a game, and why."""

import filecmp
import os
import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from punchboard.art.picture_names import has_picture_suffix
from punchboard.deck.draw import Deck
from punchboard.jobs.pairing import Identity, earlier_selves, is_numbered
from punchboard.jobs.review.exhibits import STATUSES, Exhibit, FieldChange, Viewing, exhibits_of
from punchboard.load.model import Model
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.piece import Side
from punchboard.template.card import Card
from punchboard.template.values import Value

_FONT_SUFFIXES = ".ttf", ".otf", ".ttc"


def compare(earlier: Deck, deck: Deck, ids: Collection[str], *, all_fields: bool = False) -> Viewing:
    """Those of the designs with these ids, in either deck, that print differently or in another number."""
    olds, news = exhibits_of(earlier, all_fields=all_fields), exhibits_of(deck, all_fields=all_fields)
    fields = {each.piece: each.fields for one in (earlier, deck) for each in exhibits_of(one, all_fields=True)}
    before, after = (
        [Identity(each.piece.id, is_numbered(each.component), fields[each.piece], each.piece.kind) for each in side]
        for side in (olds, news)
    )
    partners = {new: olds[old] for new, old in earlier_selves(before, after).items()}
    kept = {old.piece for old in partners.values()}
    exhibits = [replace(old, status="gone") for old in olds if old.piece not in kept and old.piece.id in ids]
    prints, causes, unprinted = Fingerprints(), _Causes(earlier, deck), []
    for at, new in enumerate(news):
        if (old := partners.get(at)) is None:
            exhibits += [replace(new, status="new")] if new.piece.id in ids else []
        elif new.piece.id in ids or old.piece.id in ids:
            sides = tuple(side for side in get_args(Side) if _look(old, side, prints) != _look(new, side, prints))
            edits, is_edited = _differences(old.fields, new.fields), fields[old.piece] != fields[new.piece]
            if old.piece.id != new.piece.id and not (is_numbered(old.component) and is_numbered(new.component)):
                edits += (FieldChange("id", old.piece.id, new.piece.id),)
            recount = _differences(*({"count": str(each.piece.count)} for each in (old, new)))
            if sides or recount:
                cause = causes.of(old, new, sides, is_edited, is_alone=not recount) if sides and not edits else ""
                exhibits.append(
                    replace(new, status="changed", before=old.piece, sides=sides, changes=edits + recount, cause=cause)
                )
            elif edits or is_edited:
                unprinted.append(new.piece.id)
    return Viewing(deck, sorted(exhibits, key=lambda each: STATUSES.index(each.status)), unprinted)


def _look(exhibit: Exhibit, side: Side, prints: Fingerprints) -> str | None:
    return prints.of(exhibit.piece, side) if side in exhibit.piece.sides else None


def _differences(before: Mapping[str, str], after: Mapping[str, str]) -> tuple[FieldChange, ...]:
    pairs = (FieldChange(name, before.get(name, ""), after.get(name, "")) for name in {**after, **before})
    return tuple(pair for pair in pairs if pair.before != pair.after)


class _Causes:
    """Names whatever differs between two decks that could alter a design whose fields are the same."""

    def __init__(self, earlier: Deck, deck: Deck) -> None:
        self._decks = earlier, deck
        self._templates: dict[Hashable, bool] = {}

    def of(self, old: Exhibit, new: Exhibit, sides: Sequence[Side], is_edited: bool, is_alone: bool) -> str:
        """Unless the change of look `is_alone`, the count has changed too, and may be printed."""
        found = ["the template"] if self._template_differs(old, new, sides) else []
        found += self._settings
        found += ["a field that is not printed"] if is_edited else []
        said = set(re.findall(r"[\w-]+", " ".join(new.fields.values())))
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
