"""Why a design looks different from before, read from the layers that differ."""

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


class Causes:
    def __init__(self, earlier: Deck, deck: Deck, prints: Fingerprints) -> None:
        self._decks, self._prints = (earlier, deck), prints
        self._is_same_file = cache(lambda old, new: filecmp.cmp(old, new, shallow=False))

    def of(self, old: Design, new: Design, sides: Sequence[Side], *, is_alone: bool) -> str:
        """All that has changed in it, apart from its printed fields. If it `is_alone`, those and its count have not."""
        before, after = _cells(old, self._decks[0]), _cells(new, self._decks[1])
        edited = {key for key in before | after if before.get(key) != after.get(key)}
        found, unexplained = ["the shape"] if old.piece.outline != new.piece.outline else [], []
        for side in sides:
            for was, now in _paired(old.piece.sides.get(side), new.piece.sides.get(side)):
                layers = [layer for layer in (was, now) if layer]
                if was and now and was.origin.settings == now.origin.settings and self._looks_alike(was, now):
                    continue
                is_edited = any(edited.intersection(layer.fields) for layer in layers)
                is_switched = any(edited.intersection(layer.tested) for layer in layers)
                if was and now:
                    own = ["the template"] * (was.origin.settings != now.origin.settings) + [*self._files(was, now)]
                else:
                    own = [] if is_edited else ["a field that is not printed" if is_switched else "the template"]
                found += own
                unexplained += [layers[0].origin.name] if not (own or is_edited) else []
        parts = [name for name in dict.fromkeys(unexplained) if name not in (*LAYER_TYPES, "background")]
        if not found and unexplained and len(parts) <= _MOST_PARTS_NAMED:
            found += (f"the {name}" for name in parts)
            unexplained = [name for name in unexplained if name not in parts]
        found += self._settings if unexplained else []
        if is_alone and not found:
            found = ["its row's number" if "id" in edited else "the template"]
        side_name = "" if "front" in sides else ", on the back"
        return f"{'only ' * is_alone}{' and '.join(dict.fromkeys(found))} changed{side_name}" if found else ""

    def _looks_alike(self, was: PlacedLayer, now: PlacedLayer) -> bool:
        """The layers inside a group answer for themselves."""
        if was.holds_layers and now.holds_layers:
            return not any(self._files(was, now))
        return self._prints.of_item(was) == self._prints.of_item(now)

    def _files(self, was: PlacedLayer, now: PlacedLayer) -> Iterator[str]:
        """The files that it reads from the same place in both copies, and whose contents differ."""
        before, after = (
            {_from(deck, file): file for file in layer.files}
            for deck, layer in zip(self._decks, (was, now), strict=True)
        )
        for name in sorted(before.keys() & after.keys()):
            if not self._is_same_file(before[name], after[name]):
                sort = "table" if after[name] == now.table else "picture" if has_picture_suffix(name) else "font"
                yield f"the {sort} {after[name].name}"

    @cached_property
    def _settings(self) -> list[str]:
        """What else differs between the two copies, and could change any layer."""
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


def _paired(was: Group | None, now: Group | None) -> Iterator[tuple[PlacedLayer | None, PlacedLayer | None]]:
    before, after = _by_id(was), _by_id(now)
    return ((before.get(key), after.get(key)) for key in after | before)


def _by_id(art: Group | None) -> dict[tuple[str, int], PlacedLayer]:
    """The cells of a repeat share their layers' ids, so each is numbered too."""
    layers, seen = {}, Counter[str]()
    for layer, _ in layers_in(art) if art else ():
        seen[layer.origin.id] += 1
        layers[layer.origin.id, seen[layer.origin.id]] = layer
    return layers


def _cells(design: Design, deck: Deck) -> dict[str, Any]:
    """By the names that layers read them by."""
    if isinstance(design.component, Card):
        return dict(themed(design.component, deck.look).cells)
    return {**design.fields, "id": design.piece.id}


def _from(deck: Deck, file: Path | str) -> str:
    return os.path.abspath(file).removeprefix(os.path.abspath(deck.game.file.parent))


def _as_written(value: Any, deck: Deck) -> Any:
    """Plain data that is equal for equal text, wherever the game's folder is."""
    if isinstance(value, Model):
        fields = type(value).model_fields.items()
        value = {name: value.raw(field.alias or name) or getattr(value, name) for name, field in fields}
    if isinstance(value, dict):
        return {key: _as_written(each, deck) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_written(each, deck) for each in value]
    return _from(deck, value) if isinstance(value, str) and os.path.isabs(value) else value
