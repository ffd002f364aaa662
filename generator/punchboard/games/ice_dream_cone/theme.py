"""Ice Dream Cone's part of a theme file."""

from collections.abc import Sequence

from punchboard.art.picture_names import TextureName
from punchboard.base.problems import Problems
from punchboard.base.resources import COMPONENTS
from punchboard.games.ice_dream_cone.components import ParlorSizes
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.games.ice_dream_cone.portrait import CastMember, Wardrobe
from punchboard.kit.component import Component
from punchboard.kit.look import Look
from punchboard.kit.theme import Theme
from punchboard.load.names import find_name, name_hint
from punchboard.load.nodes import location_of


class ParlorTheme(Theme):
    texture: TextureName | None = None
    cast: dict[str, CastMember] = {}
    pools: Wardrobe = Wardrobe.model_construct()  # for the slots that a portrait leaves open
    everyone: Wardrobe = Wardrobe.model_construct()  # wins over every portrait

    def check_against(self, components: Sequence[Component], problems: Problems) -> None:
        """Warns of cast ids that match no tourist. Built-in casts are exempt, since they are used with any deck."""
        ids = [component.id for component in components if component.kind == "tourist"]
        places = {key: location_of(key) for key in self.raw("cast") or () if not find_name(key, ids)}
        unused = [key for key, where in places.items() if where and not where.file.is_relative_to(COMPONENTS)]
        if unused:
            more = f" or {len(unused) - 1} more in this cast" if len(unused) > 1 else ""
            problems.warn(f'no tourist has the id "{unused[0]}"{more}', places[unused[0]], name_hint(unused[0], ids))


ParlorLook = Look[ParlorTheme, ParlorSizes, ParlorRules]
