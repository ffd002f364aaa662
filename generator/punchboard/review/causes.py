"""Says why a design looks different from before, by comparing its layers."""

import filecmp
import os
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from punchboard.art.picture_names import has_picture_suffix
from punchboard.cards.card import Card
from punchboard.cards.themed import themed
from punchboard.deck.draw import Deck
from punchboard.load.model import Model
from punchboard.review.designs import Design
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.items import Group
from punchboard.scene.layers import PlacedLayer, layers_in
from punchboard.scene.piece import Side
from punchboard.template.layers import LAYER_TYPES

_MOST_PARTS_NAMED = 2
_SHAPE, _HIDDEN_FIELD = "the shape", "a field that is not printed"

_Pair = tuple[PlacedLayer | None, PlacedLayer | None]  # a layer before and after; None where it is absent


class Causes:
    """Compares the designs of one deck with those of an `earlier` one."""

    def __init__(self, earlier: Deck, deck: Deck, prints: Fingerprints) -> None:
        self._decks, self._prints = (earlier, deck), prints
        self._is_same_file = cache(lambda old, new: filecmp.cmp(old, new, shallow=False))

    def of(self, old: Design, new: Design, sides: Sequence[Side], *, is_alone: bool) -> str:
        """Returns a phrase that names what has changed on these sides, apart from the printed fields.

        `is_alone` means that no printed field and no count has changed, so the phrase must name something.
        """
        before, after = _cells(old, self._decks[0]), _cells(new, self._decks[1])
        edited = {key for key in before | after if before.get(key) != after.get(key)}
        hidden = edited - {key for each in (old, new) for art in each.piece.sides.values() for key in _fields_in(art)}
        faces = [(old.piece.sides.get(side), new.piece.sides.get(side)) for side in sides]
        found = [each for was, now in faces for each in self._within(was, now, edited, hidden, False)]
        causes = [_SHAPE] * (old.piece.outline != new.piece.outline) + [each for each in found if isinstance(each, str)]
        unexplained = [each for each in found if not isinstance(each, str)]
        # A layer in a stack moves when one above it grows, and all move with the shape.
        may_move = bool(causes or edited)
        names = [now.origin.name for was, now in unexplained if not (may_move and was.box != now.box)]
        causes += self._of_unexplained(names)
        if is_alone and not causes:
            causes = ["its row's number" if "id" in edited else _HIDDEN_FIELD if edited else "the template"]
        side_name = "" if "front" in sides else ", on the back"
        return f"{'only ' * is_alone}{' and '.join(dict.fromkeys(causes))} changed{side_name}" if causes else ""

    def _within(
        self, old: Group | None, new: Group | None, edited: set[str], hidden: set[str], is_explained: bool
    ) -> Iterator[str | tuple[PlacedLayer, PlacedLayer]]:
        """Yields a cause for each layer that looks different, or both its versions if it shows none.

        An `edited` field needs no cause, unless it is `hidden`. Nor does a layer in a group that `is_explained`.
        """
        for was, now in _paired(old, new):
            if self._look(was) == self._look(now):
                continue
            if was and now:
                is_rewritten = was.origin.settings != now.origin.settings
                is_edited = is_explained or is_rewritten or not edited.isdisjoint((*was.fields, *now.fields))
                files = list(self._files(was, now, is_edited))
                yield from [_named(now, "the")] * is_rewritten + files
                if now.holds_layers:
                    yield from self._within(was, now, edited, hidden, is_edited or bool(files))
                elif not (is_edited or files):
                    yield was, now
            elif layer := was or now:
                if hidden.intersection(layer.tested):
                    yield _HIDDEN_FIELD
                elif not (is_explained or edited.intersection((*layer.tested, *_fields_in(layer)))):
                    yield _named(layer, "a new" if now else "a removed")

    def _look(self, layer: PlacedLayer | None) -> str:
        return self._prints.of_item(layer or Group(()))

    def _of_unexplained(self, layer_names: Sequence[str]) -> list[str]:
        """Accounts for the layers that look different although their settings, files and fields are the same."""
        parts = [name for name in dict.fromkeys(layer_names) if name not in (*LAYER_TYPES, "background")]
        if len(parts) > _MOST_PARTS_NAMED:
            parts = []
        return [f"the {name}" for name in parts] + (self._settings if set(layer_names) - set(parts) else [])

    def _files(self, was: PlacedLayer, now: PlacedLayer, is_edited: bool) -> Iterator[str]:
        """Names the files that a layer reads which have new contents, or which no edit of its own has brought in."""
        before, after = (
            {_place_in(deck, file): file for file in layer.files}
            for deck, layer in zip(self._decks, (was, now), strict=True)
        )
        for name, file in sorted(after.items()):
            sort = "table" if file == now.table else "picture" if has_picture_suffix(name) else "font"
            if name in before:
                is_changed = not self._is_same_file(before[name], file)
            elif sort == "font" and is_edited:  # new words may need another font, but not in place of all the old ones
                is_changed = self._has_other_fonts and bool(before) and before.keys().isdisjoint(after)
            else:
                is_changed = not is_edited and now.origin.name in (*LAYER_TYPES, "background")
            if is_changed:
                yield f"the {sort} {file.name}"

    @cached_property
    def _has_other_fonts(self) -> bool:
        before, after = (_as_written(deck.look.theme.fonts, deck) for deck in self._decks)
        return bool(before != after)

    @cached_property
    def _settings(self) -> list[str]:
        """The game-wide settings that differ between the two copies. Any of them could change any layer."""
        before, after = (
            {
                "the theme": _as_written(deck.look.theme.model_copy(update={"faces": {}}), deck),
                "the title": deck.game.title,
                "the sizes": _as_written(deck.game.sizes, deck),
                "the rules": _as_written(deck.game.rules, deck),
            }
            for deck in self._decks
        )
        return [name for name in after if before[name] != after[name]]


def _paired(old: Group | None, new: Group | None) -> Iterator[_Pair]:
    """Pairs the outermost layers in two groups. They go by what they say, since a new one renumbers the rest."""
    before, after = (list(_outermost(art)) if art else [] for art in (old, new))
    old_texts, texts = ([repr(layer.origin.settings) for layer in side] for side in (before, after))
    for _, old_start, old_end, start, end in SequenceMatcher(None, old_texts, texts, autojunk=False).get_opcodes():
        left = before[old_start:old_end]
        for now in after[start:end]:
            at = next((at for at, was in enumerate(left) if was.origin.name == now.origin.name), None)
            yield None if at is None else left.pop(at), now
        yield from ((was, None) for was in left)


def _outermost(art: Group) -> Iterator[PlacedLayer]:
    for item in art.items:
        if isinstance(item, Group):
            yield from [item] if isinstance(item, PlacedLayer) else _outermost(item)


def _fields_in(art: Group) -> set[str]:
    return {key for layer, _ in layers_in(art) for key in layer.fields}


def _named(layer: PlacedLayer, article: str) -> str:
    name, where = layer.origin.name, layer.origin.where
    line = f" ({where.file.name}:{where.line})" if where and layer.origin.is_users else ""
    return f"{article} {name}{' layer' * (name in LAYER_TYPES)}{line}"


def _cells(design: Design, deck: Deck) -> dict[str, Any]:
    """Returns a design's values, under the names that its layers read them by."""
    if isinstance(design.component, Card):
        return dict(themed(design.component, deck.look).cells)
    return {**design.fields, "id": design.piece.id}


def _place_in(deck: Deck, file: Path | str) -> str:
    return os.path.abspath(file).removeprefix(os.path.abspath(deck.game.file.parent))


def _as_written(value: Any, deck: Deck) -> Any:
    """Returns a setting as plain data, which is equal for equal text wherever the game's folder is."""
    if isinstance(value, Model):
        fields = type(value).model_fields.items()
        value = {name: value.raw(field.alias or name) or getattr(value, name) for name, field in fields}
    if isinstance(value, dict):
        return {key: _as_written(each, deck) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_written(each, deck) for each in value]
    return _place_in(deck, value) if isinstance(value, str) and os.path.isabs(value) else value
