"""The flat pattern of a piece that folds: its panels, folds and slits."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from punchboard.scene.geometry import Box, Matrix, Point, scaling
from punchboard.scene.items import Group

Form = Literal["standee", "die", "tuckbox", "lid", "tray"]
Segment = tuple[Point, Point]
Solid = tuple[float, float, float]  # width, height and depth

DIE_FACES = "front", "right", "top", "bottom", "left", "back"  # from 1 to 6, so that opposite faces add up to 7


class Panel(NamedTuple):
    """A side that shows once the piece is folded. Its art is upright in `box`, and `matrix` puts that on the net."""

    box: Box
    art: Group
    safe: float
    matrix: Matrix


@dataclass(frozen=True, eq=False)
class Net:
    """How a piece folds. `size` is its outside size once folded, and `slits` are the cuts inside its outline.

    The panels are among front, back, left, right, top and bottom. `holds` has the ids of the pieces that go inside.
    """

    form: Form
    size: Solid
    panels: Mapping[str, Panel]
    folds: tuple[Segment, ...]
    slits: tuple[Segment, ...]
    holds: frozenset[str] = frozenset()

    def scaled(self, factor: float) -> Net:
        grow, shrink, (width, height, depth) = scaling(factor), scaling(1 / factor), self.size
        panels = {
            name: Panel(box.transformed(grow), Group((art,), grow), safe * factor, shrink.then(matrix).then(grow))
            for name, (box, art, safe, matrix) in self.panels.items()
        }
        size = width * factor, height * factor, depth * factor
        return Net(self.form, size, panels, moved(self.folds, grow), moved(self.slits, grow), self.holds)


@dataclass(frozen=True, eq=False, slots=True)
class NetArt(Group):
    """The front of a piece that folds."""

    net: Net = field(kw_only=True)


def moved(segments: tuple[Segment, ...], matrix: Matrix) -> tuple[Segment, ...]:
    return tuple((matrix.apply(start), matrix.apply(end)) for start, end in segments)
