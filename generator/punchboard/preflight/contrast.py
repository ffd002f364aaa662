"""Text that does not stand out from what is under it, measured on the rendered art."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, cast

from punchboard.base.cache import Cache
from punchboard.base.limits import MAX_PIECES
from punchboard.base.problems import Problem, Problems
from punchboard.base.workers import Track, untracked, worked_ahead
from punchboard.preflight.findings import Finding, rounded_down, warnings_of
from punchboard.preflight.lettering import Lettering
from punchboard.preflight.underlay import Underlay, UnderlayFinder
from punchboard.scene.color import BLACK, LEGIBLE_CONTRAST, WHITE, Color
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import IDENTITY, MM_PER_INCH, Box, Point
from punchboard.scene.items import Bitmap, Group, Shape
from punchboard.scene.layers import Mark, scene_of
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece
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

_Pixel = tuple[int, int, int]


class _Reading(NamedTuple):
    ratio: float
    ink: Color
    ground: Color


class _Faint(NamedTuple):
    """A Finding, but for its piece and side."""

    ink: Color
    badness: float
    text: str
    fault: str
    cure: str
    layer: str


# By fingerprint, so that a preview decodes again only the pictures of the faces that have changed.
_MEASURED: Cache[list[_Faint]] = Cache(2 * MAX_PIECES, lambda faint: 1 + len(faint))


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
        """The one colour in a box, if it has only one."""
        edges = box.x - self._box.x, box.y - self._box.y, box.right - self._box.x, box.bottom - self._box.y
        left, top, right, bottom = (edge * self._per_mm for edge in edges)
        colors = self._image.crop((int(left), int(top), math.ceil(right), math.ceil(bottom))).getcolors(1)
        return _color(cast(_Pixel, colors[0][1])) if colors else None


_Patches = Callable[..., _Patch]


def contrast_warnings(pieces: Sequence[Piece], track: Track = untracked) -> list[Problem]:
    """It decodes every bitmap on the way, and raises the errors of those that are damaged."""
    finder, patches, problems = UnderlayFinder(), lru_cache(maxsize=512)(_Patch), Problems()
    prints = Fingerprints()
    bitmaps = {face: bitmaps_in(face) for piece in pieces for face in piece.sides.values()}

    def findings_on(piece: Piece) -> list[Finding]:
        found: list[Finding] = []
        for side, face in piece.sides.items():
            if bitmaps[face]:
                faint = _MEASURED.get(prints.of(piece, side), partial(_faint_on_bitmaps, face, bitmaps[face], finder))
            else:
                faint = list(_faint_text(list(finder.underlays(face)), patches))
            found += (Finding(*each[:2], piece, side, *each[2:]) for each in faint)
        return found

    findings: list[Finding] = []
    results = worked_ahead(findings_on, pieces, threads=any(bitmaps.values()))
    for result, piece in zip(track(results, len(pieces), "Checking"), pieces, strict=True):
        with problems.collect(piece.where, f'{piece.kind} "{piece.id}"'):
            findings += result()
    problems.raise_errors()
    return warnings_of(findings, "colours of text have too little contrast")


def _faint_on_bitmaps(face: Group, bitmaps: Sequence[Bitmap], finder: UnderlayFinder) -> list[_Faint]:
    """A picture is slow to render and seldom recurs, so one patch serves all the text on the same layers."""
    for bitmap in bitmaps:
        bitmap.pixels()
    underlays = list(finder.underlays(face))
    patches: _Patches = lru_cache(_Patch)
    boxes: dict[tuple[Mark, ...], Box] = {}
    for each in underlays:
        boxes[each.under] = Box.holding((boxes.get(each.under, each.box), each.box))

    def patch(marks: tuple[Mark, ...], box: Box) -> _Patch:
        return patches(marks, _on_grid(boxes[marks]) if marks in boxes else box)

    return list(_faint_text(underlays, patch))


def _faint_text(underlays: Sequence[Underlay], patches: _Patches) -> Iterator[_Faint]:
    for index, underlay in enumerate(underlays):
        text, least = underlay.text, _least_contrast(underlay.text)
        ratio, ink, ground = _reading(underlay, patches)
        if ratio < least and not _is_shadow(underlay, underlays[index + 1 :]):
            fault = f"has a contrast of {rounded_down(ratio)}, under {least:g} ({ink.hex} on {ground.hex})"
            cure = "make it less see-through" if _is_faded(underlay) else _cure(ink, ground, least)
            yield _Faint(text.run.color, least / ratio, text.run.text, fault, cure, underlay.layer)


def _least_contrast(text: Lettering) -> float:
    large = _LARGE_BOLD_PT if _BOLD_FONT_NAME.search(text.run.font.name) else _LARGE_PT
    return LARGE_TEXT_CONTRAST if text.size_pt > large - 0.005 else LEGIBLE_CONTRAST


def _is_shadow(underlay: Underlay, later: Sequence[Underlay]) -> bool:
    """Whether the same words are printed again on top."""
    return any(other.text.run.text == underlay.text.run.text and other.box.overlap(underlay.box) for other in later)


def _is_faded(underlay: Underlay) -> bool:
    return underlay.text.run.color.alpha < 1 or any(frame.opacity < 1 for frame in underlay.frames)


def _reading(underlay: Underlay, patches: _Patches) -> _Reading:
    box, color = _on_grid(underlay.box), underlay.text.run.color
    if not _is_faded(underlay) and (plain := underlay.plain_color()):
        return _compared(color, plain)
    ground = patches(underlay.under, box)
    inked = None
    if _is_faded(underlay):
        inked = patches((*underlay.under, Mark(Shape(rect(box), color), IDENTITY, underlay.frames)), box)
    elif even := ground.even_color(underlay.box):
        return _compared(color, even)
    points = underlay.text.edge_points(_SAMPLES)
    readings = sorted(_compared(inked.color_at(at) if inked else color, ground.color_at(at)) for at in points)
    return readings[int(len(readings) * _FORGIVEN_SHARE)]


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
def _cure(ink: Color, ground: Color, least: float) -> str:
    towards = max(BLACK, WHITE, key=ground.contrast)
    shades = (Color.from_hex(ink.mixed(towards, step / 20).hex) for step in range(1, 20))
    shade = next((shade for shade in shades if shade.contrast(ground) >= least), towards)
    behind = "lighter" if ink.contrast(WHITE) > ink.contrast(BLACK) else "darker"
    return f'print it in "{shade.hex}", or make what is behind it {behind}'
