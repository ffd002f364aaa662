"""Says why a design looks different from before, by comparing its layers."""

import filecmp
import os
from collections import Counter
from collections.abc import Iterator, Sequence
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
_SHAPE, _TEMPLATE, _HIDDEN_FIELD = "the shape", "the template", "a field that is not printed"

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
        causes, unexplained = [_SHAPE] if old.piece.outline != new.piece.outline else [], []
        for pair in self._changed_layers(old, new, sides):
            if own := self._of_layer(pair, edited):
                causes += own
            elif not any(edited.intersection(layer.fields) for layer in filter(None, pair)):
                unexplained.append(next(filter(None, pair)).origin.name)
        causes += self._of_unexplained(unexplained, causes)
        if is_alone and not causes:
            causes = ["its row's number" if "id" in edited else _TEMPLATE]
        side_name = "" if "front" in sides else ", on the back"
        return f"{'only ' * is_alone}{' and '.join(dict.fromkeys(causes))} changed{side_name}" if causes else ""

    def _changed_layers(self, old: Design, new: Design, sides: Sequence[Side]) -> Iterator[_Pair]:
        for side in sides:
            before, after = _by_id(old.piece.sides.get(side)), _by_id(new.piece.sides.get(side))
            for key in after | before:
                if key not in before or key not in after or self._differ(before[key], after[key]):
                    yield before.get(key), after.get(key)

    def _differ(self, was: PlacedLayer, now: PlacedLayer) -> bool:
        if was.origin.settings != now.origin.settings:
            return True
        if was.holds_layers and now.holds_layers:  # the layers inside it are compared in their own turn
            return any(self._files(was, now))
        return self._prints.of_item(was) != self._prints.of_item(now)

    def _of_layer(self, pair: _Pair, edited: set[str]) -> list[str]:
        """Names what one layer shows to have changed: its settings, its files, or the field that switches it on."""
        was, now = pair
        if was and now:
            return [_TEMPLATE] * (was.origin.settings != now.origin.settings) + list(self._files(was, now))
        (layer,) = filter(None, pair)
        if edited.intersection(layer.fields):
            return []
        return [_HIDDEN_FIELD if edited.intersection(layer.tested) else _TEMPLATE]

    def _of_unexplained(self, layer_names: Sequence[str], causes: Sequence[str]) -> list[str]:
        """Accounts for the layers that look different although their settings, files and fields are the same.

        A part is named itself, unless many differ or one of the `causes` may only have moved it.
        """
        parts = [name for name in dict.fromkeys(layer_names) if name not in (*LAYER_TYPES, "background")]
        if len(parts) > _MOST_PARTS_NAMED or {_SHAPE, _TEMPLATE, _HIDDEN_FIELD}.intersection(causes):
            parts = []
        return [f"the {name}" for name in parts] + (self._settings if set(layer_names) - set(parts) else [])

    def _files(self, was: PlacedLayer, now: PlacedLayer) -> Iterator[str]:
        """Names the files that a layer reads from the same place in both copies, and whose contents differ."""
        before, after = (
            {_place_in(deck, file): file for file in layer.files}
            for deck, layer in zip(self._decks, (was, now), strict=True)
        )
        for name in sorted(before.keys() & after.keys()):
            if not self._is_same_file(before[name], after[name]):
                sort = "table" if after[name] == now.table else "picture" if has_picture_suffix(name) else "font"
                yield f"the {sort} {after[name].name}"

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


def _by_id(art: Group | None) -> dict[tuple[str, int], PlacedLayer]:
    """Returns the layers by id and number, since the cells of a repeat share their layers' ids."""
    layers, seen = {}, Counter[str]()
    for layer, _ in layers_in(art) if art else ():
        seen[layer.origin.id] += 1
        layers[layer.origin.id, seen[layer.origin.id]] = layer
    return layers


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
