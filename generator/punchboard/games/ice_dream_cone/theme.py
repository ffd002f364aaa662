"""Ice Dream Cone's part of a theme file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from punchboard.art.picture_names import PictureRef, TextureName, shelf
from punchboard.base.problems import Problems
from punchboard.base.resources import ART, COMPONENTS
from punchboard.games.ice_dream_cone.components import CONE_SIZES, FLAVOURS, ParlorSizes
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.games.ice_dream_cone.portrait import CastMember, Wardrobe
from punchboard.kit.component import Component
from punchboard.kit.look import Look
from punchboard.kit.theme import Theme, is_built_in
from punchboard.load.names import find_name, name_hint
from punchboard.load.nodes import location_of

_ICE_CREAM_EMBLEMS = [ART / "icons" / f"{name}.svg" for name in ("triple-cone", "gelato-scooter", "fanged-cone")]


class ParlorTheme(Theme):
    optional_icons = ("cone", *(f"cone-{size}" for size in CONE_SIZES))

    texture: TextureName | None = None
    cast: dict[str, CastMember] = {}
    pools: Wardrobe = Wardrobe.model_construct()  # for the slots that a portrait leaves open
    everyone: Wardrobe = Wardrobe.model_construct()  # wins over every portrait

    def with_pictures(self, own: Mapping[Path, PictureRef]) -> Self:
        """A theme with its own cone or scoops inherits no ice cream in its signs, and none on its backs."""
        theme = super().with_pictures(own)
        icons = {find_name(key, self.optional_icons) or key: icon for key, icon in theme.icons.items()}
        pictures = [picture for name in FLAVOURS if (picture := theme.motifs[name].picture)]
        back = theme.back
        if "cone" in icons or len(pictures) == len(FLAVOURS):
            for key, plain in shelf("plain").items():
                if icons[key].file == ART / "icons" / plain.name and (key != "extra-cone" or "cone" in icons):
                    icons[key] = icons[key]._replace(file=plain)
            if back.icon.file in _ICE_CREAM_EMBLEMS and is_built_in(back.icon):
                back = back.model_copy(update={"icon": icons.get("cone") or pictures[0]})
        return theme.model_copy(update={"icons": icons, "back": back})

    def check_against(self, components: Sequence[Component], problems: Problems) -> None:
        """Warns of cast ids that match no tourist. Built-in casts are exempt, since they are used with any deck."""
        ids = [component.id for component in components if component.kind == "tourist"]
        places = {key: location_of(key) for key in self.raw("cast") or () if not find_name(key, ids)}
        unused = [key for key, where in places.items() if where and not where.file.is_relative_to(COMPONENTS)]
        if unused:
            more = f" or {len(unused) - 1} more in this cast" if len(unused) > 1 else ""
            problems.warn(f'no tourist has the id "{unused[0]}"{more}', places[unused[0]], name_hint(unused[0], ids))


ParlorLook = Look[ParlorTheme, ParlorSizes, ParlorRules]
