"""Splits a piece that is larger than the paper into parts that fit."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

import pyclipper

from punchboard.base.limits import MAX_PARTS
from punchboard.base.problems import InputError
from punchboard.impose.layout import Layout
from punchboard.impose.packing.bands import pack_bands
from punchboard.impose.packing.plan import TOLERANCE, Lot, Room
from punchboard.scene.color import Color
from punchboard.scene.detail import cropped
from punchboard.scene.geometry import Box, Matrix, scaling, translation
from punchboard.scene.items import GlyphRun, Group, Shape, Stroke, group
from punchboard.scene.microns import MICRONS_PER_MM, combined, in_microns, path_in_mm
from punchboard.scene.net import Net, Segment, moved
from punchboard.scene.outline import Outline
from punchboard.scene.path import joined, polyline, rect
from punchboard.scene.piece import Piece, SplitPart
from punchboard.scene.walk import Reach, leaves, rough_box, safe_box

FLAP = 10.0
_NARROWEST = 25.0  # a part that can still be handled
_CLEAR_OF_TEXT = 1.0
_NET_STEP = 5  # mm between the places that are tried for a seam
_FLAP_LINE = Stroke(Color(0.45, 0.45, 0.45), 0.2, "butt", dash=(2, 1.5))

_Span = tuple[float, float]


class _Texts(NamedTuple):
    """Where the texts start and end along one axis, each in order."""

    starts: list[float]
    ends: list[float]

    @classmethod
    def along(cls, axis: int, boxes: Sequence[Box]) -> "_Texts":
        return cls(sorted(box[axis] for box in boxes), sorted(box[axis] + box[axis + 2] for box in boxes))

    def crossed_at(self, seam: float) -> int:
        return bisect_left(self.starts, seam) - bisect_right(self.ends, seam)


class _Seams(NamedTuple):
    """The `stops` along one axis where parts begin and end, including the piece's own two edges."""

    stops: tuple[float, ...]
    texts_cut: int

    def spans(self, flap: float) -> list[_Span]:
        """Each part but the last runs on under the next by a flap."""
        return [(start, min(end + flap, self.stops[-1])) for start, end in pairwise(self.stops)]


def parts_of(piece: Piece, frames: Sequence[Box], layout: Layout) -> list[Piece]:
    """Picks the grid that takes the fewest sheets, then the one that cuts the least text, then the most even.

    A piece that folds must hold together, so its parts always have flaps. Its seams avoid cutting off scraps.
    """
    flap = FLAP if layout.join == "overlap" or piece.net else 0
    options = []
    for frame, cells, texts_cut in _grids(piece, frames, flap):
        scraps = sum(len(_inside(piece.outline, cell)[1:]) for cell in cells) if piece.net else 0
        lots = {index: Lot(Outline(rect(cell)), piece.count) for index, cell in enumerate(cells)}
        sheets = len(pack_bands(lots, Room(frame.width, frame.height, layout.gap)))
        narrowest = min(min(cell[2:]) for cell in cells)
        options.append(((scraps, sheets, texts_cut, len(cells), -narrowest), cells))
    if not options:
        message = f'{piece.kind} "{piece.id}" would take more than the limit of {MAX_PARTS} parts'
        raise InputError(message, piece.where, "choose a larger --paper")
    return _cut_up(piece, min(options)[1], flap, layout.bleed)


def _grids(piece: Piece, frames: Sequence[Box], flap: float) -> Iterator[tuple[Box, list[Box], int]]:
    """Yields each grid worth trying: the frame that it fits, its cells, and how many texts its seams cross."""
    size, texts = piece.outline.box[2:], list(_text_boxes(piece))
    spans = [_Texts.along(axis, texts) for axis in (0, 1)]
    for frame, is_turned in product(frames, (False, True)):
        room = frame.grown(-0.002)[2:]  # outlines are rounded to microns
        reach = room[::-1] if is_turned else room
        if _count(size[0], reach[0], flap) * _count(size[1], reach[1], flap) <= MAX_PARTS:
            ways = (_ways(size[axis], reach[axis], spans[axis], flap, bool(piece.net)) for axis in (0, 1))
            for across, down in product(*ways):
                yield frame, _cells(across, down, flap), across.texts_cut + down.texts_cut


def _text_boxes(piece: Piece) -> Iterator[Box]:
    """Yields the boxes that a seam should avoid, as seen from the front: the text of both sides, and the folds."""
    yield from (Box.around(fold).grown(FLAP + _CLEAR_OF_TEXT) for fold in (piece.net.folds if piece.net else ()))
    mirror = scaling(-1, 1, about=piece.outline.box.center)
    for side, art in piece.sides.items():
        for leaf, matrix in leaves(art):
            if isinstance(leaf, GlyphRun):
                from_front = matrix.then(mirror) if side == "back" else matrix
                yield rough_box(leaf).transformed(from_front).grown(_CLEAR_OF_TEXT)


def _count(length: float, most: float, flap: float) -> int:
    return max(1, math.ceil((length - flap) / (most - flap) - TOLERANCE)) if most > flap + 1 else MAX_PARTS + 1


def _ways(length: float, most: float, texts: _Texts, flap: float, is_net: bool) -> list[_Seams]:
    """Returns the ways to divide one axis into parts that are no longer than `most`.

    The parts are even, or full with a remainder that may share a sheet. Each way is also tried with its seams moved
    clear of text.
    """
    count, step = _count(length, most, flap), most - flap
    divided = length if length / count <= step else length - flap
    even = [divided * index / count for index in range(1, count)]
    full = [max(min(step * index, length - _NARROWEST), even[index - 1]) for index in range(1, count)]
    ways = {tuple(each) for aims in (even, full) for each in (aims, _clear_of(texts, aims, length, step, flap))}
    if is_net and count == 2:
        ways |= {(seam,) for seam in range(math.ceil(max(length - most, _NARROWEST)), math.floor(step), _NET_STEP)}
    return [_Seams((0, *way, length), sum(map(texts.crossed_at, way))) for way in sorted(ways)]


def _clear_of(texts: _Texts, aims: Sequence[float], length: float, step: float, flap: float) -> list[float]:
    """Returns the seams that cross the least text, and among those the ones nearest to their `aims`."""
    places = sorted({*range(1, math.ceil(length), max(1, round(step / 150))), *aims})
    crossed = {place: texts.crossed_at(place) for place in places}
    best: dict[float, tuple[int, float, list[float]]] = {0: (0, 0, [])}
    least = min(_NARROWEST, *(end - start for start, end in pairwise((0, *aims, length)))) - TOLERANCE if aims else 0
    for index, aim in enumerate(aims):
        earliest, following = length - flap - step * (len(aims) - index) - TOLERANCE, {}
        for place in (place for place in places if earliest <= place <= length - least):
            if before := [way for last, way in best.items() if least <= place - last <= step + TOLERANCE]:
                cut, strayed, seams = min(before)
                following[place] = cut + crossed[place], strayed + abs(place - aim), [*seams, place]
        best = following
    return min(best.values())[2]


def _cells(across: _Seams, down: _Seams, flap: float) -> list[Box]:
    return [Box(x, y, right - x, bottom - y) for y, bottom in down.spans(flap) for x, right in across.spans(flap)]


def _cut_up(piece: Piece, cells: Sequence[Box], flap: float, bleed: float) -> list[Piece]:
    found = [(cell, outline) for cell in cells for outline in _inside(piece.outline, cell)]
    outlines, whole, parts = tuple(outline for _, outline in found), piece.outline.box, []
    reach = Reach(safe_box)

    def art_within(art: Group, box: Box) -> Group:
        return cropped(reach.within(art, box.grown(bleed + 0.1)), box.grown(bleed))

    for number, (cell, outline) in enumerate(found, 1):
        box = outline.box
        behind = box._replace(x=whole.width - box.right)
        front = group(art_within(piece.front, box), _flap_lines(cell, whole, flap))
        back = piece.back and art_within(piece.back, behind)
        to_corner = translation(-box.x, -box.y)
        parts.append(
            replace(
                piece,
                outline=outline.transformed(to_corner),
                front=group(front, transform=to_corner, shared=piece.count > 1),
                back=back and group(back, transform=translation(-behind.x, -behind.y), shared=piece.count > 1),
                net=piece.net and _net_within(piece.net, outline, to_corner),
                split_part=SplitPart(number, outlines),
            )
        )
    return parts


def _inside(outline: Outline, cell: Box) -> list[Outline]:
    """Returns the piece's shapes within a cell. There may be none, or several if the cell holds two of its arms."""
    rings = combined([in_microns(outline.points)], [in_microns(cell.corners)], pyclipper.CT_INTERSECTION)
    found = (Outline(path_in_mm([ring])) for ring in rings)
    return [each for each in found if each.area > 0.1]


def _net_within(net: Net, outline: Outline, move: Matrix) -> Net:
    """Keeps the stretches of the folds and slits that lie on one part."""

    def clipped(segments: Sequence[Segment]) -> tuple[Segment, ...]:
        if not segments:
            return ()
        clipper = pyclipper.Pyclipper()
        clipper.AddPaths(list(map(in_microns, segments)), pyclipper.PT_SUBJECT, False)
        clipper.AddPath(in_microns(outline.points), pyclipper.PT_CLIP)
        lines = pyclipper.OpenPathsFromPolyTree(clipper.Execute2(pyclipper.CT_INTERSECTION))
        ends = ([(x / MICRONS_PER_MM, y / MICRONS_PER_MM) for x, y in line] for line in lines)
        return moved(tuple((line[0], line[-1]) for line in ends), move)

    return replace(net, panels={}, folds=clipped(net.folds), slits=clipped(net.slits))


def _flap_lines(cell: Box, whole: Box, flap: float) -> Shape | None:
    """Draws a line just inside each flap, where the part that is glued over the flap will hide it."""
    x, y = cell.right - flap + 0.3, cell.bottom - flap + 0.3
    lines = []
    if cell.right < whole.right - 0.01:
        lines.append(polyline((x, cell.y), (x, cell.bottom)))
    if cell.bottom < whole.bottom - 0.01:
        lines.append(polyline((cell.x, y), (cell.right, y)))
    return Shape(joined(lines), stroke=_FLAP_LINE) if flap and lines else None
