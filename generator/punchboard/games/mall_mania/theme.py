"""Mall Mania's part of a theme file."""

from collections.abc import Mapping
from typing import Annotated, Literal

from punchboard.art.picture_names import IconName, PictureRef, picture_from
from punchboard.base.resources import ART, COMPONENTS
from punchboard.games.mall_mania.components import MallSizes
from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.kit.look import Look
from punchboard.kit.theme import Motif, Theme
from punchboard.load.model import Model
from punchboard.load.values import ColorValue, FileList

FrameName = Annotated[PictureRef, picture_from("frames")]


class Blocked(Model):
    """What covers blocked cells. `large` pictures take four cells in a square, and `small` ones the rest."""

    color: ColorValue | None = None
    small: FileList[IconName] = ()
    large: FileList[IconName] = ()


class TileMotif(Motif):
    frame: FrameName | None = None
    icon_frame: FrameName | None = None
    blocked: Blocked = Blocked.model_construct()

    def scenery(self, side: int) -> list[PictureRef]:
        """For a blocked square of this side. Built-in scenery would not suit a motif with pictures of its own."""
        pictures = self.blocked.large if side > 1 else self.blocked.small
        if any(icon.file.is_relative_to(ART) for icon in self.icon):
            return list(pictures)
        return [each for each in pictures if not (each.named_at and each.named_at.file.is_relative_to(COMPONENTS))]


class MallTheme(Theme):
    """A `frame` surrounds every zone's picture; an `icon_frame` only those that are not whole scenes."""

    motifs: Mapping[str, TileMotif] = {}
    frame: FrameName | None = None
    icon_frame: FrameName
    edge: Literal["kerb", "rope", "stones", "stripes"]
    visitors: FileList[IconName] = ()


MallLook = Look[MallTheme, MallSizes, MallRules]
