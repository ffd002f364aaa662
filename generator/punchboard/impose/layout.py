"""How a sheet is printed and cut, and the room that this leaves for pieces."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from punchboard.impose.paper import A4, Paper, parse_offset, parse_paper
from punchboard.load.numbers import parse_choice, parse_length, parse_number
from punchboard.scene.geometry import MM_PER_INCH, Box, Point
from punchboard.scene.items import Quality

T = TypeVar("T")

Cut = Literal["bleed", "shared"]
Duplex = Literal["long-edge", "short-edge"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
Marks = Literal["crop", "none", "silhouette", "cricut"]
Join = Literal["butt", "overlap"]
CutFiles = Literal["none", "svg", "dxf"]

MARK_ROOM = 3.0  # inside the margin, for crop marks and the caption
_SILHOUETTE_MARGIN = 20.0  # 5 mm past the far side of the registration square
_CRICUT_AREA = 6.75 * MM_PER_INCH, 9.25 * MM_PER_INCH
_CRICUT_GAP = 2.0  # it finds the pieces by the transparency between them
_DRAFT_DPI = 150
_parse_dpi = partial(parse_number, least=10, most=10_000)
_NUMBER = {"type": ["number", "string"]}
_PAIR = {"type": ["string", "array"]}


class Setting(NamedTuple):
    """How one field of a Layout is typed and explained."""

    parse: Callable[[Any], Any]
    metavar: str
    schema: dict[str, Any]
    help: str


def _setting(default: T, *how: Any) -> T:
    return field(default=default, metadata={"setting": Setting(*how)})


def _length(default: float, help_text: str) -> float:
    return _setting(default, partial(parse_length, least=0), "LENGTH", _NUMBER, f"{help_text} Default: {default}.")


def _choice(choices: Any, what: str, help_text: str) -> Any:
    """The first of a Literal's values is the default."""
    names = get_args(choices)
    parse, schema = partial(parse_choice, choices=names, what=what), {"type": "string", "enum": list(names)}
    return _setting(names[0], parse, "|".join(names), schema, f"{help_text} Default: {names[0]}.")


@dataclass(frozen=True)
class Layout:
    """Each field is a key of a layout file, an option of `build`, `preview` and `check`, and a keyword of the API."""

    paper: Paper = _setting(A4, parse_paper, "PAPER", _PAIR, "a4 (default), letter, a3, legal, tabloid, 200x280mm.")
    margin: float = _length(6, "The edge of the paper that stays blank.")
    bleed: float = _length(2, "Art printed outside the trim line.")
    cut: Cut = _choice(Cut, "cut", "shared: neighbours share one cut.")
    backs: Backs = _choice(Backs, "kind of backs", "How the backs are printed.")
    back_offset: Point = _setting((0, 0), parse_offset, "RIGHT,DOWN", _PAIR, "Move the backs; see calibrate.")
    marks: Marks = _choice(Marks, "kind of marks", "For scissors, or for a cutting machine.")
    cut_files: CutFiles = _choice(CutFiles, "cut file format", "Also write each sheet's cuts for a cutter.")
    join: Join = _choice(Join, "join", "overlap gives the parts of a split piece flaps to glue.")
    dpi: float = _setting(300, _parse_dpi, "NUMBER", _NUMBER, "The most that pictures keep. Default: 300.")
    quality: Quality = _choice(Quality, "quality", "print may store painted art as high-quality JPEG.")

    @property
    def picture_dpi(self) -> float:
        return min(self.dpi, _DRAFT_DPI) if self.quality == "draft" else self.dpi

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


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Layout)}
