"""Ice Dream Cone's part of a theme file."""

from punchboard.art.picture_names import TextureName
from punchboard.games.ice_dream_cone.components import ParlorSizes
from punchboard.games.ice_dream_cone.portrait import CastMember, Wardrobe
from punchboard.kit.look import Look
from punchboard.kit.theme import Theme


class ParlorTheme(Theme):
    texture: TextureName | None = None
    cast: dict[str, CastMember] = {}
    pools: Wardrobe = Wardrobe.model_construct()  # for the slots that a portrait leaves open
    everyone: Wardrobe = Wardrobe.model_construct()  # wins over every portrait


ParlorLook = Look[ParlorTheme, ParlorSizes]
