"""Ice Dream Cone's part of a theme file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from punchboard.art.picture_names import PictureRef, TextureName, shelf
from punchboard.base.problems import InputError, Problems
from punchboard.base.resources import ART
from punchboard.games.ice_dream_cone.components import CONE_SIZES, FLAVOURS, REWARDS, SYMBOLS, TOKENS, Menu, ParlorSizes
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.games.ice_dream_cone.portrait import CastMember, Wardrobe
from punchboard.kit.component import Component
from punchboard.kit.look import Look
from punchboard.kit.theme import Theme, is_built_in
from punchboard.load.names import find_name, name_hint
from punchboard.load.nodes import location_of

_ICE_CREAM_EMBLEMS = [ART / "icons" / f"{name}.svg" for name in ("triple-cone", "gelato-scooter", "fanged-cone")]


class ParlorTheme(Theme):
    whole_pieces = tuple(f"cone-{size}" for size in CONE_SIZES)
    optional_icons = ("cone", *whole_pieces)

    texture: TextureName | None = None
    cast: dict[str, CastMember] = {}
    pools: Wardrobe = Wardrobe.model_construct()  # for the slots that a portrait leaves open
    everyone: Wardrobe = Wardrobe.model_construct()  # wins over every portrait

    def with_pictures(self, own: Mapping[Path, PictureRef]) -> Self:
        """A theme with its own cone or scoops inherits no ice cream in its signs, and none on its backs."""
        theme = super().with_pictures(own)
        icons = dict(theme.icons)
        pictures = [picture for name in FLAVOURS if (picture := theme.motifs[name].picture)]
        back, motifs = theme.back, dict(theme.motifs)
        if len(pictures) == len(FLAVOURS):  # a new flavour's icon has no scoop to garnish
            motifs = {key: each.model_copy(update={"picture": each.icon[0]}) for key, each in motifs.items()}
        if "cone" in icons or len(pictures) == len(FLAVOURS):
            for key, plain in shelf("plain").items():
                if icons[key].file == ART / "icons" / plain.name and (key != "extra-cone" or "cone" in icons):
                    icons[key] = icons[key]._replace(file=plain)
            if back.icon.file in _ICE_CREAM_EMBLEMS and is_built_in(back.icon):
                back = back.model_copy(update={"icon": icons.get("cone") or pictures[0]})
        return theme.model_copy(update={"icons": icons, "back": back, "motifs": motifs})

    def garnished(self) -> list[str]:
        return [name for name in FLAVOURS if not self.motifs[name].picture]

    def disowns(self, title: str) -> bool:
        return "cone" in title.lower().split() and "cone" in self.icons

    @classmethod
    def new_keys(cls, components: Sequence[Component]) -> dict[str, Sequence[str]]:
        new = Menu.of(components).new
        actions = new.tokens + new.rewards
        words = [*actions, *(f"rules-{action}-text" for action in actions)]
        return {"motifs": new.flavours + new.symbols, "icons": [*cls.optional_icons, *actions], "words": words}

    def for_deck(self, components: Sequence[Component], problems: Problems) -> Self:
        """The theme must name each new flavour and symbol. A new token or reward that it lacks gets a plain look."""
        if not problems.error_count:  # a faulty tourist is missing, and its id would seem misspelt
            self._check_cast(components, problems)
        new, motifs, words = Menu.of(components).new, dict(self.motifs), dict(self.words)
        for names, what, old in ((new.flavours, "flavour", FLAVOURS), (new.symbols, "symbol", SYMBOLS)):
            for index, name in enumerate(names):
                if name not in motifs:
                    hint = f'{name_hint(name, old)} (a new {what} needs a name and a color in the theme\'s "motifs")'
                    raise InputError(f'unknown {what} "{name}"', location_of(name), hint)
                motifs[name] = motifs[name].or_spare_shape(index)
        for action in new.tokens + new.rewards:
            if action not in words and action not in self.icons:
                hint = f'name it in the theme\'s "words" and "icons". The game has {", ".join(TOKENS + REWARDS)}'
                problems.warn(f'"{action}" is new, and prints with its initial for an icon', location_of(action), hint)
            words.setdefault(action, action.replace("-", " ").title())
        return self.model_copy(update={"motifs": motifs, "words": words})

    def _check_cast(self, components: Sequence[Component], problems: Problems) -> None:
        """Warns of cast ids that match no tourist. Built-in casts are exempt, since they are used with any deck."""
        ids = [component.id for component in components if component.kind == "tourist"]
        if unused := [key for key in self.raw("cast") or () if not find_name(key, ids) and not is_built_in(key)]:
            more = f" or {len(unused) - 1} more in this cast" if len(unused) > 1 else ""
            message = f'no tourist has the id "{unused[0]}"{more}'
            problems.warn(message, location_of(unused[0]), name_hint(unused[0], ids))


ParlorLook = Look[ParlorTheme, ParlorSizes, ParlorRules]
