"""Finds text that is too small or covered, and text and icons that a cut may take. It renders nothing."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from punchboard.art.text import SMALLEST_PT, SetText
from punchboard.base.problems import Problem
from punchboard.preflight.collisions import collisions
from punchboard.preflight.findings import Check, Fault, Finding, rounded_down, warnings_of
from punchboard.preflight.ink import MarkFinder, Region, ink_points
from punchboard.preflight.letters import PlacedText, outermost
from punchboard.scene.geometry import Matrix, Point, edges
from punchboard.scene.items import GlyphRun, Group, Icon, Item
from punchboard.scene.layers import Mark, marks_in
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece, Side

_OVERHANG_MM = 0.25  # the tail of a "j" or an italic "f" reaches this far out of a box that lies on the safe line


def text_fit_warnings(pieces: Iterable[Piece], scale: float = 1.0) -> list[Problem]:
    return warnings_of(*text_fit_findings(pieces, scale).values())


def text_fit_findings(pieces: Iterable[Piece], scale: float) -> dict[Piece, list[Finding]]:
    """A piece that folds is checked panel by panel. `scale` is the --scale that the pieces were drawn at."""
    finder = MarkFinder(SetText, Icon)
    return {
        piece: [
            Finding(flat, side, fault)
            for flat in piece.panels.values() or [piece]
            for side in flat.sides
            for fault in _faults(flat, side, scale, finder)
        ]
        for piece in pieces
    }


def _faults(piece: Piece, side: Side, scale: float, finder: MarkFinder) -> Iterator[Fault]:
    outline, marks = piece.outline_of(side), finder.marks(Mark(piece.sides[side]))
    texts = {n: PlacedText(mark) for n, mark in enumerate(marks) if isinstance(mark.item, SetText | GlyphRun)}
    for text in texts.values():
        if text.size_pt < SMALLEST_PT - 0.005 and text.runs:
            yield _too_small(text, scale)
        if (clearance := _clearance(text, outline, piece.safe)) is not None:
            yield _outside(text, clearance, piece.safe)
    for icon in _icons(marks):
        if depth := _lost_depth(icon.item, icon.transform, outline):
            message = f"runs {depth:.1f} mm past the trim line, and will be cut off"
            yield Fault(Check.CUT_ICON, None, depth, icon.layer, "", message, "move it inwards, or make it smaller")
    yield from collisions(marks, texts, finder)


def _too_small(text: PlacedText, scale: float) -> Fault:
    hint = "make the text or the piece larger"
    if (enough := math.ceil(100 * scale * SMALLEST_PT / text.size_pt - 1e-6) / 100) <= 1:
        hint = f"use a --scale of at least {enough:g}"
    message = f"prints at {rounded_down(text.size_pt)} pt, under {SMALLEST_PT:g}"
    return Fault(Check.SMALL_TEXT, None, -text.size_pt, text.layer, text.typed, message, hint)


def _outside(text: PlacedText, clearance: float, safe: float) -> Fault:
    message = f"is {rounded_down(clearance)} mm from the trim line, outside the safe zone of {safe:.3g} mm"
    if is_cut := clearance < 0:
        message = f"runs {-clearance:.1f} mm past the trim line, and will be cut off"
    hint = f"move it {math.ceil((safe - clearance) * 10) / 10:g} mm inwards, or make it smaller"
    return Fault(Check.SAFE_ZONE, is_cut, safe - clearance, text.layer, text.typed, message, hint)


def _clearance(text: PlacedText, outline: Outline, safe: float) -> float | None:
    """Returns how far inside the trim line the worst letter lies, or None if all are in the safe zone."""
    zone = _zone(outline, max(0, safe - _OVERHANG_MM))
    if text.reach is None or zone.covers(text.reach):
        return None
    points = (point for run in text.runs if not zone.covers(run.box()) for point in run.edge_points())
    return _least_depth([point for point in points if not zone.contains(point)], outline)


def _icons(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Yields the icons, those within text too. A faded or clipped icon is decoration, and is left out."""
    for mark in marks:
        is_text = isinstance(mark.item, SetText) and any(isinstance(item, Group) for item in mark.item.items)
        inner = marks_in(mark, is_whole=lambda group: isinstance(group, Icon)) if is_text else [mark]
        yield from (each for each in inner if isinstance(each.item, Icon) and not each.frames)


def _lost_depth(icon: Item, transform: Matrix, outline: Outline) -> float | None:
    """Returns how far an icon's ink reaches past the trim line, or None if it stays inside."""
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
