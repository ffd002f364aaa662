"""Mall Mania's part of a theme file."""

from collections.abc import Mapping
from typing import Annotated, Literal

from punchboard.art.picture_names import IconName, PictureRef, find_picture, shelf
from punchboard.base.resources import ART
from punchboard.games.mall_mania.components import MallSizes
from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.kit.look import Look
from punchboard.kit.theme import Motif, Theme, is_built_in
from punchboard.load.model import Model
from punchboard.load.names import plain_name
from punchboard.load.values import ColorValue, FileList, Parsed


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


MallLook = Look[MallTheme, MallSizes, MallRules]
