"""The four things a scene is made of: shapes, glyph runs, images and groups."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from pathlib import Path as File
from typing import Literal, NamedTuple, Protocol

from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix, Point
from punchboard.scene.path import Path, joined
from punchboard.scene.pixels import Pixels

Quality = Literal["print", "lossless", "draft"]  # how a file stores its bitmaps


class Gradient(NamedTuple):
    """Opaque colours, evenly spaced from `start` to `end`; when radial, in rings around `start`."""

    colors: tuple[Color, ...]
    start: Point
    end: Point
    radial: bool = False


class Stroke(NamedTuple):
    color: Color
    width: float
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    dash: tuple[float, ...] = ()
    miter_limit: float = 10  # the longest point of a corner, in widths


class Shape(NamedTuple):
    path: Path
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Glyphs(Protocol):
    """A font, as writers see it. Outlines are in ems, with y down and the origin on the baseline."""

    @property
    def name(self) -> str: ...

    @property
    def postscript_name(self) -> str: ...

    @property
    def file(self) -> File: ...

    @property
    def embeddable(self) -> bool:
        """Whether the font's maker lets a document hold a subset of it."""

    def outline(self, glyph_id: int) -> Path: ...

    def advance(self, glyph_id: int) -> float: ...


class Glyph(NamedTuple):
    """One shaped glyph, in ems. `text` is what it stands for when copied or searched."""

    id: int
    advance: float
    text: str
    x_offset: float = 0
    y_offset: float = 0


class GlyphRun(NamedTuple):
    """Glyphs of one font along a baseline from `origin`. `size` is the em in mm."""

    font: Glyphs
    size: float
    origin: Point
    glyphs: tuple[Glyph, ...]
    color: Color

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)

    def placed(self) -> Iterator[tuple[Glyph, Point]]:
        """Each glyph with its position from the origin, in ems."""
        x = 0.0
        for glyph in self.glyphs:
            yield glyph, (x + glyph.x_offset, glyph.y_offset)
            x += glyph.advance

    def path(self) -> Path:
        size, (left, baseline) = self.size, self.origin
        return joined(
            self.font.outline(glyph.id).transformed(Matrix(size, 0, 0, size, left + x * size, baseline + y * size))
            for glyph, (x, y) in self.placed()
        )


class Bitmap(Hashable, Protocol):
    """Pixels that are made on demand, so a damaged file raises only then. Writers store equal bitmaps once."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def digest(self) -> str:
        """A digest that is the same for the same pixels, from one run to the next."""

    def pixels(self) -> Pixels: ...


class Image(NamedTuple):
    bitmap: Bitmap
    box: Box


@dataclass(frozen=True, eq=False, slots=True)
class Group:
    """Items under one transform. `clip` is in the items' own coordinates.

    Writers store a `shared` group once however often the same object recurs. A group that is a picture has its
    `file`, and a `credit` if its licence asks for one.
    """

    items: tuple[Item, ...]
    transform: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1.0
    shared: bool = False
    credit: str = ""
    file: File | None = None


@dataclass(frozen=True, eq=False, slots=True)
class Icon(Group):
    """Art that is meant to be seen whole, and the `box` that it was drawn in."""

    box: Box = Box(0, 0, 0, 0)


Item = Shape | GlyphRun | Image | Group


def group(
    *items: Item | None,
    transform: Matrix = IDENTITY,
    clip: Path | None = None,
    opacity: float = 1.0,
    shared: bool = False,
) -> Group:
    """A Group of the items that are not None."""
    return Group(tuple(item for item in items if item is not None), transform, clip, opacity, shared)
