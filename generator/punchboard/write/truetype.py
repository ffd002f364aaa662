"""Outlines as a TrueType font, with just the tables that a PDF needs."""

import math
import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from punchboard.scene.path import Path

UNITS = 2000  # to the em
MOST_GLYPHS = 0xFFFF
_REACH = 0x3FFF  # the step between two points must fit in 16 bits
_MOST_POINTS = 0x7FFF
_TOLERANCE = 0.5  # in units


class TrueTypeGlyph(NamedTuple):
    """An entry of the `glyf` table. `box` is left, bottom, right and top, in units with y up."""

    data: bytes = b""
    box: tuple[int, int, int, int] = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


@lru_cache(maxsize=4096)  # an export makes a PDF for each card, all with the same letters
def truetype_glyph(outline: Path) -> TrueTypeGlyph | None:
    """Encode an outline that is in ems, with y pointing down. Return None if it is too large for TrueType."""
    contours = _contours(outline)
    if list(map(len, contours)) == [4] and (bar := contours[0])[0][1] and bar[1][1]:
        # PDFium widens a plain rectangle, such as a hyphen, to whole pixels. One side as a flat curve prevents that.
        bar.insert(1, ((bar[0][0] + bar[1][0]) / 2, False))
    points = [point for contour in contours for point in contour]
    if not points:
        return TrueTypeGlyph()
    xs, ys = [round(at.real) for at, _ in points], [round(at.imag) for at, _ in points]
    box = min(xs), min(ys), max(xs), max(ys)
    if max(map(abs, box)) > _REACH or len(points) > _MOST_POINTS:
        return None
    ends = [count - 1 for count in accumulate(map(len, contours))]
    steps = [after - before for values in (xs, ys) for before, after in pairwise([0, *values])]
    layout = f">5h{len(ends)}H2x{len(points)}?{len(steps)}h"
    data = struct.pack(layout, len(ends), *box, *ends, *(on_curve for _, on_curve in points), *steps)
    return TrueTypeGlyph(_padded(data), box, len(points), len(ends))


def _contours(outline: Path) -> list[list[tuple[complex, bool]]]:
    """Return the points of each contour, each with whether it lies on the curve or is a control point."""
    contours: list[list[tuple[complex, bool]]] = []
    points = (complex(x * UNITS, -y * UNITS) for x, y in outline.points)
    for verb in outline.verbs:
        if verb == "M":
            contours.append([(next(points), True)])
        elif verb == "L":
            contours[-1].append((next(points), True))
        elif verb == "C":
            contours[-1] += _quadratics(contours[-1][-1][0], next(points), next(points), next(points))
    return [contour[:-1] if contour[0] == contour[-1] else contour for contour in contours if len(contour) > 2]


def _quadratics(a: complex, b: complex, c: complex, d: complex) -> Iterator[tuple[complex, bool]]:
    """Turn a cubic curve into as few quadratic ones as keep within the tolerance."""
    cubed, squared, linear = d - 3 * c + 3 * b - a, 3 * (c - 2 * b + a), 3 * (b - a)
    pieces = max(1, math.ceil(math.cbrt(abs(cubed) * math.sqrt(3) / 36 / _TOLERANCE)))
    start, leaving = a, linear
    for piece in range(1, pieces + 1):
        t = piece / pieces
        end = d if piece == pieces else ((cubed * t + squared) * t + linear) * t + a
        arriving = (3 * cubed * t + 2 * squared) * t + linear
        yield (start + end) / 2 + (leaving - arriving) / (4 * pieces), False
        yield end, True
        start, leaving = end, arriving


def font_box(glyphs: Sequence[TrueTypeGlyph]) -> tuple[int, int, int, int]:
    lefts, bottoms, rights, tops = zip(*(glyph.box for glyph in glyphs), strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def truetype_font(glyphs: Sequence[TrueTypeGlyph], advances: Sequence[int]) -> bytes:
    count, version = len(glyphs), 0x10000
    left, bottom, right, top = box = font_box(glyphs)
    most = max(glyph.points for glyph in glyphs), max(glyph.contours for glyph in glyphs)
    metrics = (value for glyph, advance in zip(glyphs, advances, strict=True) for value in (advance, glyph.box[0]))
    tables = {
        b"glyf": b"".join(glyph.data for glyph in glyphs) or bytes(4),
        b"head": struct.pack(">4I2H16x4h5h", version, version, 0, 0x5F0F3CF5, 3, UNITS, *box, 0, 8, 2, 1, 0),
        b"hhea": struct.pack(">I3hH4h14xH", version, top, bottom, 0, max(advances), left, 0, right, 1, count),
        b"hmtx": struct.pack(">" + "Hh" * count, *metrics),
        b"loca": struct.pack(f">{count + 1}I", 0, *accumulate(len(glyph.data) for glyph in glyphs)),
        b"maxp": struct.pack(">I6H16x", version, count, *most, 0, 0, 1),
    }
    # The last three numbers are for a binary search among six tables.
    directory, body = struct.pack(">I4H", version, len(tables), 64, 2, 32), b""
    start, offsets = len(directory) + 16 * len(tables), {}
    for tag, table in tables.items():
        offsets[tag] = start + len(body)
        directory += struct.pack(">4s3I", tag, _checksum(table), offsets[tag], len(table))
        body += _padded(table)
    font = bytearray(directory + body)
    struct.pack_into(">I", font, offsets[b"head"] + 8, (0xB1B0AFBA - _checksum(bytes(font))) % 2**32)
    return bytes(font)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    words: tuple[int, ...] = struct.unpack(f">{(len(data) + 3) // 4}I", _padded(data))
    return sum(words) % 2**32
