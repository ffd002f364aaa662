"""Mall Mania's part of a theme file."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Self

from punchboard.art.picture_names import IconName, PictureRef, find_picture, shelf
from punchboard.base.problems import Problems
from punchboard.base.resources import ART
from punchboard.games.mall_mania.components import MallSizes, new_types
from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.tile_map import NEW_TYPES
from punchboard.kit.component import Component
from punchboard.kit.look import Look
from punchboard.kit.theme import Motif, Theme, is_built_in
from punchboard.load.model import Model
from punchboard.load.names import plain_name
from punchboard.load.values import ColorValue, FileList, Parsed
from punchboard.scene.color import Color

_SPARE_COLORS = ("#6a2fa0", "#f4f0e6", "#8a4a12", "#1f5f5b")


def _parse_frame(value: object) -> PictureRef | Literal["none"]:
    return "none" if isinstance(value, str) and plain_name(value) == "none" else find_picture(value, "frames")


_FRAME_SCHEMA = {"type": "string", "examples": [*shelf("frames"), "none"]}
FrameName = Annotated[PictureRef | Literal["none"], Parsed(_parse_frame, _FRAME_SCHEMA)]


class Blocked(Model):
    """What covers blocked cells. A `large` picture takes a square of four cells, and `small` ones take the rest."""

    color: ColorValue | None = None
    small: FileList[IconName] = ()
    large: FileList[IconName] = ()


class TileMotif(Motif):
    frame: FrameName | None = None
    icon_frame: FrameName | None = None
    blocked: Blocked = Blocked.model_construct()

    def scenery(self, side: int) -> list[PictureRef]:
        """The pictures for a blocked square this many cells wide.

        A motif with the user's own icons gets no built-in scenery, which would not match them.
        """
        pictures = self.blocked.large if side > 1 else self.blocked.small
        if any(icon.file.is_relative_to(ART) for icon in self.icon):
            return list(pictures)
        return [each for each in pictures if not is_built_in(each)]


class MallTheme(Theme):
    """A `frame` surrounds every zone's picture. An `icon_frame` surrounds only those that are not whole scenes."""

    motifs: Mapping[str, TileMotif] = {}
    frame: FrameName | None = None
    icon_frame: FrameName
    edge: Literal["kerb", "rope", "stones", "stripes"]
    visitors: FileList[IconName] = ()

    @classmethod
    def new_keys(cls, components: Sequence[Component]) -> dict[str, Sequence[str]]:
        return {"motifs": list(new_types(components))}

    def for_deck(self, components: Sequence[Component], problems: Problems) -> Self:
        """A new type that the theme lacks gets a spare colour and shape."""
        motifs = dict(self.motifs)
        for kind, tile in new_types(components).items():
            index = NEW_TYPES.index(kind)
            if kind not in motifs:
                hint = 'give it a name, color and icon in the theme\'s "motifs". The game has A, B, C and D'
                problems.warn(f'the type "{kind}" is new, and prints in a spare colour', tile.at("units"), hint)
                motifs[kind] = TileMotif.model_construct(name=kind, color=Color.from_hex(_SPARE_COLORS[index]))
            motifs[kind] = motifs[kind].or_spare_shape(index)
        return self.model_copy(update={"motifs": motifs})


MallLook = Look[MallTheme, MallSizes, MallRules]
