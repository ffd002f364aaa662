"""Text too small to read, or so near the edge that a cut may take it. Geometry alone, so it is cheap."""

import math
from collections.abc import Iterable
from functools import lru_cache

from punchboard.art.text import SMALLEST_PT
from punchboard.base.problems import Problem
from punchboard.preflight.findings import Finding, rounded_down, warnings_of
from punchboard.preflight.lettering import Lettering, TextFinder, outermost
from punchboard.preflight.region import Region
from punchboard.scene.geometry import Point, edges
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece, Side

_OVERHANG_MM = 0.25  # the tail of a "j" or an italic "f" reaches this far out of a box that lies on the safe line


def text_fit_warnings(pieces: Iterable[Piece], scale: float = 1.0) -> list[Problem]:
    """Text under 7 pt, and text outside the safe zone. `scale` is what the pieces were drawn at, for the hint."""
    finder = TextFinder()
    small, outside = [], []
    for piece in pieces:
        for side, face in piece.sides.items():
            outline = piece.outline_of(side)
            for text in finder.lettering(face):
                if text.size_pt < SMALLEST_PT - 0.005:
                    small.append(_too_small(piece, side, text, scale))
                if (clearance := _clearance(text, outline, piece.safe)) is not None:
                    outside.append(_outside(piece, side, text, clearance))
    return [
        *warnings_of(small, f"kinds have text under {SMALLEST_PT:g} pt"),
        *warnings_of(outside, "kinds have text outside the safe zone"),
    ]


def _too_small(piece: Piece, side: Side, text: Lettering, scale: float) -> Finding:
    cure = "make the text or the piece larger"
    if (enough := math.ceil(100 * scale * SMALLEST_PT / text.size_pt - 1e-6) / 100) <= 1:
        cure = f"use a --scale of at least {enough:g}"
    fault = f"prints at {rounded_down(text.size_pt)} pt, under {SMALLEST_PT:g}"
    return Finding(None, -text.size_pt, piece, side, text.run.text, fault, cure)


def _outside(piece: Piece, side: Side, text: Lettering, clearance: float) -> Finding:
    fault = f"is {rounded_down(clearance)} mm from the trim line, outside the safe zone of {piece.safe:.3g} mm"
    if clearance < 0:
        fault = f"runs {-clearance:.1f} mm past the trim line, and will be cut off"
    cure = f"move it {math.ceil((piece.safe - clearance) * 10) / 10:g} mm inwards, or make it smaller"
    return Finding(None, piece.safe - clearance, piece, side, text.run.text, fault, cure)


def _clearance(text: Lettering, outline: Outline, safe: float) -> float | None:
    """How far inside the trim the worst letter lies, or None if all are in the safe zone."""
    zone = _zone(outline, max(0, safe - _OVERHANG_MM))
    if zone.covers(text.box()):
        return None
    stray = [point for point in text.edge_points() if not zone.contains(point)]
    return min((_depth(point, outline) for point in outermost(stray)), default=None)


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
