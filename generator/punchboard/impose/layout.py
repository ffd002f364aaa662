"""How a sheet is printed and cut, and the room that this leaves for pieces."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from punchboard.base.problems import InputError
from punchboard.impose.paper import A4, Paper, parse_offset, parse_paper
from punchboard.impose.slots import SLOTS_SCHEMA, Slots, parse_slots
from punchboard.load.nodes import location_of
from punchboard.load.numbers import parse_choice, parse_length, parse_number
from punchboard.load.values import parse_flag
from punchboard.scene.geometry import MM_PER_INCH, Box, Point
from punchboard.scene.items import Quality

T = TypeVar("T")

Cut = Literal["bleed", "shared"]
Duplex = Literal["long-edge", "short-edge"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
Marks = Literal["crop", "none", "silhouette", "silhouette-4", "cricut"]
CutLines = Literal["auto", "none"]
PageOrder = Literal["alternating", "fronts-first"]
Join = Literal["butt", "overlap"]
CutFiles = Literal["none", "svg", "dxf"]

MARK_ROOM = 3.0  # inside the margin, for crop marks and the caption
SILHOUETTE_INSET = 10.0
_CLEAR_OF_MARKS = 0.5
# Print Then Cut's area lacks its corners. 6.75 x 9.25 in is known to be clear of them, and is 0.69 in less each way
# than the whole area on Letter. On A4, the same amount is taken off the whole area.
_CRICUT_INCHES, _CRICUT_A4_INCHES = (6.75, 9.25), (7.2 - 0.69, 10.62 - 0.69)
_CRICUT_GAP = 2.0  # a Cricut finds the pieces by the transparency between them
_DRAFT_DPI = 150
_parse_dpi = partial(parse_number, least=10, most=10_000)
_NUMBER = {"type": ["number", "string"]}
_PAIR = {"type": ["string", "array"]}


def _parse_mark_length(value: object) -> float:
    if (length := parse_length(value, least=5)) > 20:
        raise InputError("a Silhouette's marks are 5 to 20 mm long", location_of(value))
    return length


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

    paper: Paper = _setting(A4, parse_paper, "PAPER", _PAIR, "a4 (default), letter, a3 and others, or 200x280mm.")
    margin: float = _length(6, "The edge of the paper that stays blank.")
    bleed: float = _length(2, "Art printed outside the trim line.")
    cut: Cut = _choice(Cut, "cut", "shared: neighbours share one cut.")
    backs: Backs = _choice(Backs, "kind of backs", "How the backs are printed.")
    back_offset: Point = _setting((0, 0), parse_offset, "RIGHT,DOWN", _PAIR, "Move the backs; see calibrate.")
    back_marks: bool = _setting(False, parse_flag, "", {"type": ["boolean", "string"]}, "Crop marks on backs too.")
    page_order: PageOrder = _choice(PageOrder, "page order", "fronts-first is for a one-sided printer.")
    marks: Marks = _choice(Marks, "kind of marks", "For scissors, or for a cutting machine.")
    mark_length: float = _setting(
        20, _parse_mark_length, "LENGTH", _NUMBER, "A Silhouette's marks; 7 in its layouts, else 20."
    )
    cut_lines: CutLines = _choice(CutLines, "choice of cut lines", "none: crop marks alone, where they suffice.")
    cut_files: CutFiles = _choice(CutFiles, "cut file format", "Also write each sheet's cuts for a cutter.")
    slots: Slots | None = _setting(
        None, parse_slots, "X,Y,ACROSS,DOWN,COLUMNS,ROWS", SLOTS_SCHEMA, "Fixed positions, for labels and die cutters."
    )
    join: Join = _choice(Join, "join", "overlap gives the parts of a split piece flaps to glue.")
    dpi: float = _setting(300, _parse_dpi, "NUMBER", _NUMBER, "Pictures are reduced to this. Default: 300.")
    quality: Quality = _choice(Quality, "quality", "How pictures are compressed.")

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
    def is_silhouette(self) -> bool:
        return self.marks in ("silhouette", "silhouette-4")

    @property
    def areas(self) -> list[Box]:
        """The boxes that pieces and their bleed may fill. A cutter's marks leave a choice of a wide or a tall one."""
        least_inset = SILHOUETTE_INSET if self.is_silhouette else 0
        area = self.page.grown(-max(self.margin + MARK_ROOM, least_inset))
        sizes: list[tuple[float, ...]]
        if self.is_silhouette:
            between = self.page.grown(-(SILHOUETTE_INSET + self.mark_length + _CLEAR_OF_MARKS))
            sizes = [(area.width, between.height), (between.width, area.height)]
        elif self.marks == "cricut":
            is_a4 = sorted(self.page[2:]) == sorted(A4[1:])
            inches = [_CRICUT_INCHES, _CRICUT_A4_INCHES][: 1 + is_a4]
            order = 1 if area.width <= area.height else -1
            sizes = [(short * MM_PER_INCH, long * MM_PER_INCH)[::order] for short, long in inches]
        else:
            return [area]
        return [Box.centered(area.center, min(width, area.width), min(height, area.height)) for width, height in sizes]

    @property
    def area(self) -> Box:
        return max(self.areas, key=lambda area: area.width * area.height)


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Layout)}
