"""Mall Mania's part of a theme file."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from punchboard.art.picture_names import IconName, PictureRef, picture_from
from punchboard.games.mall_mania.components import MallSizes
from punchboard.kit.look import Look
from punchboard.kit.theme import Motif, Theme
from punchboard.load.model import Model
from punchboard.load.values import ColorValue, FileList

FrameName = Annotated[PictureRef, picture_from("frames")]


class TileMotif(Motif):
    frame: FrameName | None = None
    icon_frame: FrameName | None = None


class Blocked(Model):
    """What covers blocked cells. `large` pictures take four cells in a square, and `small` ones the rest."""

    color: ColorValue
    edge: Literal["kerb", "stones", "stripes"]
    small: FileList[IconName] = ()
    large: FileList[IconName] = ()


class MallTheme(Theme):
    """A `frame` surrounds every zone's picture; an `icon_frame` only those that are not whole scenes."""

    motifs: Mapping[str, TileMotif] = {}
    frame: FrameName | None = None
    icon_frame: FrameName
    blocked: Blocked
    visitors: FileList[IconName] = ()


MallLook = Look[MallTheme, MallSizes, Any]
