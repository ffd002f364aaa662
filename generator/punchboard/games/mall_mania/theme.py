"""Mall Mania's part of a theme file."""

from collections.abc import Mapping
from typing import Annotated, Any

from punchboard.art.picture_names import PictureRef, picture_from
from punchboard.games.mall_mania.components import MallSizes
from punchboard.kit.look import Look
from punchboard.kit.theme import Motif, Theme

FrameName = Annotated[PictureRef, picture_from("frames")]


class TileMotif(Motif):
    frame: FrameName | None = None


class MallTheme(Theme):
    motifs: Mapping[str, TileMotif] = {}
    frame: FrameName


MallLook = Look[MallTheme, MallSizes, Any]
