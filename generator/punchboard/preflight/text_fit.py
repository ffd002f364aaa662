"""Text that is too small or hidden, and text and icons that a cut may take. Geometry alone, so it is cheap."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from punchboard.art.text import SMALLEST_PT, SetText
from punchboard.base.problems import Problem
from punchboard.preflight.collisions import PlacedText, collisions, ink_points
from punchboard.preflight.findings import Finding, rounded_down, warnings_of
from punchboard.preflight.lettering import outermost
from punchboard.preflight.region import Region
from punchboard.preflight.underlay import UnderlayFinder
from punchboard.scene.geometry import Matrix, Point, edges
from punchboard.scene.items import GlyphRun, Group, Icon, Item
from punchboard.scene.layers import Mark
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece, Side

_OVERHANG_MM = 0.25  # the tail of a "j" or an italic "f" reaches this far out of a box that lies on the safe line


def text_fit_warnings(pieces: Iterable[Piece], scale: float = 1.0) -> list[Problem]:
    """`scale` is what the pieces were drawn at, for a hint."""
    finder = UnderlayFinder()
    small, outside, cut, hidden = [], [], [], list[Finding]()
    for piece in (flat for whole in pieces for flat in whole.panels.values() or [whole]):
        for side, face in piece.sides.items():
            outline = piece.outline_of(side)
            marks = list(finder.marks(Mark(face), whole=(SetText, Icon)))
            texts = {n: PlacedText(mark) for n, mark in enumerate(marks) if isinstance(mark.item, SetText | GlyphRun)}
            for text in texts.values():
                if text.size_pt < SMALLEST_PT - 0.005 and text.runs:
                    small.append(_too_small(piece, side, text, scale))
                if (clearance := _clearance(text, outline, piece.safe)) is not None:
                    outside.append(_outside(piece, side, text, clearance))
            for icon in _icons(marks, finder):
                if depth := _lost_depth(icon.item, icon.transform, outline):
                    fault = f"runs {depth:.1f} mm past the trim line, and will be cut off"
                    cure = "move it inwards, or make it smaller"
                    cut.append(Finding(None, depth, piece, side, "", fault, cure, icon.layer))
            hidden += collisions(piece, side, marks, texts, finder)
    return [
        *warnings_of(small, f"kinds have text under {SMALLEST_PT:g} pt"),
        *warnings_of(outside, "kinds have text outside the safe zone"),
        *warnings_of(cut, "kinds have an icon that the trim cuts"),
        *warnings_of(hidden, "kinds have text under something else"),
    ]


def _too_small(piece: Piece, side: Side, text: PlacedText, scale: float) -> Finding:
    cure = "make the text or the piece larger"
    if (enough := math.ceil(100 * scale * SMALLEST_PT / text.size_pt - 1e-6) / 100) <= 1:
        cure = f"use a --scale of at least {enough:g}"
    fault = f"prints at {rounded_down(text.size_pt)} pt, under {SMALLEST_PT:g}"
    return Finding(None, -text.size_pt, piece, side, text.typed, fault, cure, text.layer)


def _outside(piece: Piece, side: Side, text: PlacedText, clearance: float) -> Finding:
    fault = f"is {rounded_down(clearance)} mm from the trim line, outside the safe zone of {piece.safe:.3g} mm"
    if is_cut := clearance < 0:
        fault = f"runs {-clearance:.1f} mm past the trim line, and will be cut off"
    cure = f"move it {math.ceil((piece.safe - clearance) * 10) / 10:g} mm inwards, or make it smaller"
    return Finding(is_cut, piece.safe - clearance, piece, side, text.typed, fault, cure, text.layer)


def _clearance(text: PlacedText, outline: Outline, safe: float) -> float | None:
    """How far inside the trim the worst letter lies, or None if all are in the safe zone."""
    zone = _zone(outline, max(0, safe - _OVERHANG_MM))
    if text.reach is None or zone.covers(text.reach):
        return None
    points = (point for run in text.runs if not zone.covers(run.box()) for point in run.edge_points())
    return _least_depth([point for point in points if not zone.contains(point)], outline)


def _icons(marks: Iterable[Mark], finder: UnderlayFinder) -> Iterator[Mark]:
    """Those in text too, but not the faded or clipped, which are decoration."""
    for mark in marks:
        if isinstance(mark.item, Icon) and not mark.frames:
            yield mark
        elif isinstance(mark.item, SetText) and any(isinstance(item, Group) for item in mark.item.items):
            yield from _icons(finder.marks(mark, whole=(Icon,)), finder)


def _lost_depth(icon: Item, transform: Matrix, outline: Outline) -> float | None:
    """How far its ink reaches past the trim, if it does."""
    zone = _zone(outline, -_OVERHANG_MM)
    if isinstance(icon, Icon) and zone.covers(icon.box.transformed(transform)):
        return None
    stray = [point for point in ink_points(icon, transform) if not zone.contains(point)]
    depth = _least_depth(stray, outline)
    return depth and -depth


def _least_depth(points: list[Point], outline: Outline) -> float | None:
    return min((_depth(point, outline) for point in outermost(points)), default=None)


@lru_cache(maxsize=256)
def _zone(outline: Outline, inset: float) -> Region:
    return Region(outline.offset(-inset))


@lru_cache(maxsize=4096)
def _depth(point: Point, outline: Outline) -> float:
    distance = min(_to_segment(point, *edge) for edge in edges(outline.points))
    return distance if outline.contains(point) else -distance


def _to_segment(point: Point, start: Point, end: Point) -> float:
    x, y, dx, dy = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    share = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy)))
    return math.hypot(x - share * dx, y - share * dy)
