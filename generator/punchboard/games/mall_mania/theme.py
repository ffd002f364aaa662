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


def is_built_in(picture: PictureRef) -> bool:
    """Whether a built-in theme chose the picture, and not the user's."""
    return picture.named_at is not None and picture.named_at.file.is_relative_to(COMPONENTS)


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
