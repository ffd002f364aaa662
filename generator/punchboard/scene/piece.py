"""Pieces and pages: what drawing produces, and what imposition and the writers take."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from punchboard.base.problems import Location
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group
from punchboard.scene.net import Net
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect

Side = Literal["front", "back"]


class Handling(NamedTuple):
    """How a piece is put on paper. Two stocks never share a sheet, and a `pile` stays together where it can.

    `split` lets a piece that is too large be printed in parts. It is None for a kind that has no such setting.
    """

    stock: str | None = None
    pile: str | None = None
    split: bool | None = None


class SplitPart(NamedTuple):
    """Says which part of a split piece this is. `number` counts from 1, and `outlines` places all in the whole."""

    number: int
    outlines: tuple[Outline, ...]


@dataclass(frozen=True, eq=False)
class Piece:
    """One design at its printed size. The outline's box starts at (0, 0).

    Faces run out past the outline, so any bleed is a clip. The back is drawn upright as seen from behind, on the
    mirrored outline. Text should stay `safe` mm inside the trim.
    """

    id: str
    kind: str
    count: int
    outline: Outline
    front: Group
    back: Group | None = None
    safe: float = 0
    where: Location | None = None
    handling: Handling = Handling()
    split_part: SplitPart | None = None
    net: Net | None = None  # if it folds

    @property
    def sides(self) -> dict[Side, Group]:
        """The uncut art of each side that it has."""
        return {"front": self.front, "back": self.back} if self.back else {"front": self.front}

    @property
    def panels(self) -> dict[str, "Piece"]:
        """The sides that show once the piece is folded, each as an upright piece of its own."""
        return {
            name: Piece(f"{self.id}/{name}", self.kind, self.count, Outline(rect(box)), art, None, safe, self.where)
            for name, (box, art, safe, _) in (self.net.panels.items() if self.net else ())
        }

    def outline_of(self, side: Side) -> Outline:
        return self.outline if side == "front" else self.outline.mirrored()

    def face(self, side: Side, bleed: float = 0) -> Group:
        """One side, cut off `bleed` outside its trim line. A missing back is empty."""
        art = self.sides.get(side)
        return Group((art,) if art else (), clip=self.outline_of(side).offset(bleed))


@dataclass(frozen=True)
class Page:
    """A scene and the part of it that a file shows: what every writer takes."""

    box: Box
    scene: Group
    trim_box: Box | None = None
