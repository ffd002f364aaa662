"""How a sheet is printed and cut, and the room that this leaves for pieces."""

from dataclasses import dataclass
from typing import Literal

from punchboard.impose.paper import PAPERS, Paper
from punchboard.scene.geometry import MM_PER_INCH, Box, Point

Cut = Literal["bleed", "shared"]
Duplex = Literal["long-edge", "short-edge"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
Marks = Literal["crop", "none", "silhouette", "cricut"]
CutFiles = Literal["none", "svg", "dxf"]

MARK_ROOM = 3.0  # inside the margin, for crop marks and the caption
_SILHOUETTE_MARGIN = 20.0  # 5 mm past the far side of the registration square
_CRICUT_AREA = 6.75 * MM_PER_INCH, 9.25 * MM_PER_INCH
_CRICUT_GAP = 2.0  # it finds the pieces by the transparency between them


@dataclass(frozen=True)
class Layout:
    paper: Paper = Paper("a4", *PAPERS["a4"])  # noqa: RUF009 (a tuple)
    margin: float = 6
    bleed: float = 2
    cut: Cut = "bleed"
    backs: Backs = "none"
    back_offset: Point = (0, 0)
    marks: Marks = "crop"
    cut_files: CutFiles = "none"

    @property
    def page(self) -> Box:
        return Box(0, 0, self.paper.width, self.paper.height)

    @property
    def duplex(self) -> Duplex | None:
        return self.backs if self.backs == "long-edge" or self.backs == "short-edge" else None

    @property
    def gap(self) -> float:
        """The least distance between two trim lines."""
        if self.cut == "shared":
            return 0
        return max(2 * self.bleed, _CRICUT_GAP if self.marks == "cricut" else 0)

    @property
    def area(self) -> Box:
        """Where pieces and their bleed may lie."""
        inset = max(self.margin + MARK_ROOM, _SILHOUETTE_MARGIN if self.marks == "silhouette" else 0)
        area = self.page.grown(-inset)
        if self.marks == "cricut":
            width, height = _CRICUT_AREA if area.width <= area.height else _CRICUT_AREA[::-1]
            return Box.centered(area.center, min(width, area.width), min(height, area.height))
        return area
