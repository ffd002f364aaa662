"""Finds text that does not stand out from its background, which is rendered where it is not one plain colour."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from punchboard.base.cache import Cache
from punchboard.base.limits import MAX_PIECES
from punchboard.base.problems import Problem, Problems
from punchboard.base.workers import Track, untracked, worked_ahead
from punchboard.preflight.findings import Check, Fault, Finding, rounded_down, warnings_of
from punchboard.preflight.ink import MarkFinder, region_of
from punchboard.preflight.letters import PlacedRun
from punchboard.scene.color import BLACK, LEGIBLE_CONTRAST, WHITE, Color
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import IDENTITY, MM_PER_INCH, Box, Point
from punchboard.scene.items import Bitmap, GlyphRun, Group, Shape
from punchboard.scene.layers import Frame, Mark, scene_of
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece, Side
from punchboard.scene.walk import bitmaps_in
from punchboard.write.png import Raster

# WCAG 2 asks less of large text: 18 pt, or 14 pt in bold.
LARGE_TEXT_CONTRAST = 3.0
_LARGE_PT, _LARGE_BOLD_PT = 18, 14
_BOLD_FONT_NAME = re.compile(r"-[7-9]00i?$")

_SAMPLES = 40
_FORGIVEN_SHARE = 0.1  # of the samples: a speck of texture under one letter does not stop anyone reading
_PIXELS_PER_MM, _MOST_PIXELS_A_SIDE = 8, 1000
_PATCH_GRID_MM = 8  # patches snap to a grid, so that other words in the same place reuse one

# The faults of faces with bitmaps, by fingerprint, so that a preview measures again only the faces that have changed.
_MEASURED: Cache[list[Fault]] = Cache(2 * MAX_PIECES, lambda faults: 1 + len(faults))

_Pixel = tuple[int, int, int]


class _Reading(NamedTuple):
    ratio: float
    ink: Color
    ground: Color


class _TextOnArt(NamedTuple):
    """A run of text to measure. `background` holds the earlier marks that reach into its `box`, bottom first."""

    text: PlacedRun
    box: Box
    frames: tuple[Frame, ...]
    layer: str
    background: tuple[Mark, ...]

    @property
    def is_faded(self) -> bool:
        return self.text.run.color.alpha < 1 or any(frame.opacity < 1 for frame in self.frames)


class _Patch:
    """Marks rendered on white paper, within one box."""

    def __init__(self, marks: tuple[Mark, ...], box: Box) -> None:
        self._box, self._per_mm = box, min(_PIXELS_PER_MM, _MOST_PIXELS_A_SIDE / max(box.width, box.height))
        scene = Group((Shape(rect(box.grown(1)), WHITE), *scene_of(marks)))
        self._image = Raster.of(Page(box, scene), self._per_mm * MM_PER_INCH).image().convert("RGB")

    def color_at(self, point: Point) -> Color:
        x = min(int((point[0] - self._box.x) * self._per_mm), self._image.width - 1)
        y = min(int((point[1] - self._box.y) * self._per_mm), self._image.height - 1)
        return _color(cast(_Pixel, self._image.getpixel((x, y))))

    def even_color(self, box: Box) -> Color | None:
        """Returns the colour of a box, or None if it has several."""
        edges = box.x - self._box.x, box.y - self._box.y, box.right - self._box.x, box.bottom - self._box.y
        left, top, right, bottom = (edge * self._per_mm for edge in edges)
        colors = self._image.crop((int(left), int(top), math.ceil(right), math.ceil(bottom))).getcolors(1)
        return _color(cast(_Pixel, colors[0][1])) if colors else None


_Patches = Callable[..., _Patch]


def contrast_warnings(pieces: Sequence[Piece], track: Track = untracked) -> list[Problem]:
    return warnings_of(*contrast_findings(pieces, track).values())


def contrast_findings(pieces: Sequence[Piece], track: Track = untracked) -> dict[Piece, list[Finding]]:
    """This decodes every bitmap on the way, and raises the errors of those that are damaged."""
    finder, patches, prints = MarkFinder(), lru_cache(maxsize=512)(_Patch), Fingerprints()
    bitmaps = {face: bitmaps_in(face) for piece in pieces for face in piece.sides.values()}

    def faults_on(piece: Piece, side: Side) -> list[Fault]:
        face = piece.sides[side]
        if bitmaps[face]:
            return _MEASURED.get(prints.of(piece, side), lambda: _faults_on_bitmaps(face, bitmaps[face], finder))
        return list(_faults(list(_texts_on(face, finder)), patches))

    def findings_on(piece: Piece) -> list[Finding]:
        return [Finding(piece, side, fault) for side in piece.sides for fault in faults_on(piece, side)]

    findings, problems = {}, Problems()
    results = worked_ahead(findings_on, pieces, threads=any(bitmaps.values()))
    for result, piece in zip(track(results, len(pieces), "Checking"), pieces, strict=True):
        with problems.collect(piece.where, f'{piece.kind} "{piece.id}"'):
            findings[piece] = result()
    problems.raise_errors()
    return findings


def _texts_on(face: Group, finder: MarkFinder) -> Iterator[_TextOnArt]:
    marks = finder.marks(Mark(face))
    while marks and not isinstance(marks[-1].item, GlyphRun):
        marks.pop()
    painted: list[tuple[Mark, float, float, float, float]] = []
    for mark in marks:
        if isinstance(mark.item, GlyphRun):
            text = PlacedRun(mark.item, mark.transform)
            box = text.box()
            x, y, right, bottom = box.x, box.y, box.right, box.bottom
            under = (art for art, x0, y0, x1, y1 in painted if y0 < bottom and y1 > y and x0 < right and x1 > x)
            yield _TextOnArt(text, box, mark.frames, mark.layer, tuple(under))
        elif reach := finder.reach(mark.item, mark.transform):
            painted.append((mark, reach.x, reach.y, reach.right, reach.bottom))


def _faults_on_bitmaps(face: Group, bitmaps: Sequence[Bitmap], finder: MarkFinder) -> list[Fault]:
    """A bitmap is slow to render and seldom recurs, so one patch serves all the text that has the same background."""
    for bitmap in bitmaps:
        bitmap.pixels()
    texts, patches = list(_texts_on(face, finder)), lru_cache(_Patch)
    boxes: dict[tuple[Mark, ...], Box] = {}
    for each in texts:
        boxes[each.background] = Box.holding((boxes.get(each.background, each.box), each.box))
    return list(_faults(texts, lambda marks, box: patches(marks, _on_grid(boxes[marks]) if marks in boxes else box)))


def _faults(texts: Sequence[_TextOnArt], patches: _Patches) -> Iterator[Fault]:
    for index, each in enumerate(texts):
        run, least = each.text.run, _least_contrast(each.text)
        ratio, ink, ground = _reading(each, patches)
        if ratio < least and not _is_shadow(each, texts[index + 1 :]):
            message = f"has a contrast of {rounded_down(ratio)}, under {least:g} ({ink.hex} on {ground.hex})"
            hint = "make it less see-through" if each.is_faded else _hint(ink, ground, least)
            yield Fault(Check.CONTRAST, run.color, least / ratio, each.layer, run.text, message, hint)


def _least_contrast(text: PlacedRun) -> float:
    large = _LARGE_BOLD_PT if _BOLD_FONT_NAME.search(text.run.font.name) else _LARGE_PT
    return LARGE_TEXT_CONTRAST if text.size_pt > large - 0.005 else LEGIBLE_CONTRAST


def _is_shadow(one: _TextOnArt, later: Sequence[_TextOnArt]) -> bool:
    """Whether the same words are printed again on top."""
    return any(other.text.run.text == one.text.run.text and other.box.overlap(one.box) for other in later)


def _reading(one: _TextOnArt, patches: _Patches) -> _Reading:
    box, color = _on_grid(one.box), one.text.run.color
    if not one.is_faded and (plain := _plain_color(one.background, one.box)):
        return _compared(color, plain)
    ground, inked = patches(one.background, box), None
    if one.is_faded:
        inked = patches((*one.background, Mark(Shape(rect(box), color), IDENTITY, one.frames)), box)
    elif even := ground.even_color(one.box):
        return _compared(color, even)
    points = one.text.edge_points(_SAMPLES)
    readings = sorted(_compared(inked.color_at(at) if inked else color, ground.color_at(at)) for at in points)
    return readings[int(len(readings) * _FORGIVEN_SHARE)]


def _plain_color(background: Sequence[Mark], box: Box) -> Color | None:
    """Returns the colour of the topmost mark, if that is an opaque shape which fills the box. This saves rendering."""
    if not background:
        return WHITE
    top, transform, frames, _ = background[-1]
    if not isinstance(top, Shape) or not isinstance(top.fill, Color) or top.fill.alpha < 1:
        return None
    edges = [(top.path, transform), *((frame.clip, frame.transform) for frame in frames if frame.clip)]
    box = box.grown(top.stroke.width * transform.scale / 2 if top.stroke else 0)
    is_solid = all(frame.opacity == 1 for frame in frames)
    return top.fill if is_solid and all(region_of(*edge).covers(box) for edge in edges) else None


def _on_grid(box: Box) -> Box:
    grid = _PATCH_GRID_MM
    x, y = box.x // grid * grid, box.y // grid * grid
    return Box(x, y, (box.right // grid + 1) * grid - x, (box.bottom // grid + 1) * grid - y)


@lru_cache(maxsize=16384)
def _compared(ink: Color, ground: Color) -> _Reading:
    return _Reading(ink.contrast(ground), ink, ground)


@lru_cache(maxsize=16384)
def _color(pixel: _Pixel) -> Color:
    return Color(pixel[0] / 255, pixel[1] / 255, pixel[2] / 255)


@lru_cache(maxsize=256)
def _hint(ink: Color, ground: Color, least: float) -> str:
    towards = max(BLACK, WHITE, key=ground.contrast)
    shades = (Color.from_hex(ink.mixed(towards, step / 20).hex) for step in range(1, 20))
    shade = next((shade for shade in shades if shade.contrast(ground) >= least), towards)
    behind = "lighter" if ink.contrast(WHITE) > ink.contrast(BLACK) else "darker"
    return f'print it in "{shade.hex}", or make what is behind it {behind}'
