"""Turns SVG's shapes and path data into paths."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from punchboard.art.svg.values import NUMBER, NUMBERS, UnsupportedError, length, numbers
from punchboard.scene.geometry import Point, rotation, scaling, translation
from punchboard.scene.path import Path, Pen, polygon, polyline

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")

_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_LETTERS = "".join(_COUNTS) + "".join(_COUNTS).lower()
_COMMAND = re.compile(rf"([{_LETTERS}])([^{_LETTERS}]*)")
_GAP = r"[ \t\r\n]*+,?[ \t\r\n]*+"
_PATH = re.compile(rf"(?: *+(?=[Mm])(?:[{_LETTERS}][ \t\r\n]*+(?:(?>{NUMBER}){_GAP})*+)++)?")
_ARC = re.compile(rf"((?>{NUMBER})){_GAP}" * 3 + rf"([01]){_GAP}" * 2 + rf"((?>{NUMBER})){_GAP}" * 2)
_ARCS = re.compile(rf"(?>{_ARC.pattern})+")


def outline_of(tag: str, element: Element, width: float | None, height: float | None) -> list[Path]:
    """Returns a shape's subpaths, each starting where a browser starts its dashes.

    `width` and `height` are the lengths that 100% stands for.
    """

    def pair(across: str, down: str) -> Point:
        return length(element.get(across, "0"), width), length(element.get(down, "0"), height)

    if tag == "path":
        return list(_subpaths(element.get("d", "").strip()))
    if tag == "line":
        return [polyline(pair("x1", "y1"), pair("x2", "y2"))]
    if tag in ("polyline", "polygon"):
        values = numbers(element.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=True))
        return [polyline(*points) if tag == "polyline" else polygon(points)] if len(points) > 1 else []
    rx, ry = pair("rx", "ry")
    rx, ry = rx if "rx" in element.attrib else ry, ry if "ry" in element.attrib else rx
    if tag == "circle":
        rx = ry = length(element.get("r", "0"), diagonal(width, height))
    if rx < 0 or ry < 0:
        raise UnsupportedError("a negative radius")
    if tag == "rect":
        return _rect(pair("x", "y"), pair("width", "height"), rx, ry)
    x, y = pair("cx", "cy")
    quarters = [((x + rx, y + ry), (x, y + ry)), ((x - rx, y + ry), (x - rx, y))]
    quarters += [((x - rx, y - ry), (x, y - ry)), ((x + rx, y - ry), (x + rx, y))]
    pen = Pen().move((x + rx, y))
    for corner, end in quarters:
        pen.quarter(corner, end)
    return [pen.close().path()] if rx and ry else []


def diagonal(width: float | None, height: float | None) -> float | None:
    """Returns the length that 100% stands for in a measure that runs neither across nor down, such as a radius."""
    return math.hypot(width, height) / math.sqrt(2) if width and height else None


def _rect(corner: Point, size: Point, rx: float, ry: float) -> list[Path]:
    if min(size) <= 0:
        return []
    (left, top), right, bottom = corner, corner[0] + size[0], corner[1] + size[1]
    rx, ry = min(rx, size[0] / 2), min(ry, size[1] / 2)
    if not rx or not ry:
        return [polygon([corner, (right, top), (right, bottom), (left, bottom)])]
    pen = Pen().move((left + rx, top))
    pen.line((right - rx, top)).quarter((right, top), (right, top + ry))
    pen.line((right, bottom - ry)).quarter((right, bottom), (right - rx, bottom))
    pen.line((left + rx, bottom)).quarter((left, bottom), (left, bottom - ry))
    pen.line((left, top + ry)).quarter(corner, (left + rx, top))
    return [pen.close().path()]


def _steps(data: str) -> Iterator[tuple[str, bool, list[float]]]:
    """Yields each step of path data as its verb, whether it is relative, and its numbers."""
    if not _PATH.fullmatch(data):
        raise UnsupportedError("a fault in a path")
    for letter, text in _COMMAND.findall(data):
        verb = letter.upper()
        if verb == "A" and not _ARCS.fullmatch(text.lstrip()):
            raise UnsupportedError("a fault in an arc")
        typed = [part for arc in _ARC.findall(text) for part in arc] if verb == "A" else NUMBERS.findall(text)
        values, count = list(map(float, typed)), _COUNTS[verb]
        if len(values) == count:
            yield verb, verb != letter, values
        elif not count or not values or len(values) % count:
            raise UnsupportedError("a step with too few or too many numbers")
        else:
            for start in range(0, len(values), count):
                yield "L" if verb == "M" and start else verb, letter.islower(), values[start : start + count]


def _subpaths(data: str) -> Iterator[Path]:
    pen, last = Pen(), ""
    at = start = handle = (0.0, 0.0)
    for verb, is_relative, values in _steps(data):
        if last and (verb == "M" or last == "Z"):
            yield pen.path()
            pen = Pen() if verb == "M" else Pen().move(start)
        x, y = at if is_relative else (0, 0)
        if verb in "HV":
            points = [(values[0] + x, at[1]) if verb == "H" else (at[0], values[0] + y)]
        else:
            points = [(values[n] + x, values[n + 1] + y) for n in range(5 if verb == "A" else 0, len(values), 2)]
        if verb in "ST":
            is_smooth = last in ("CS" if verb == "S" else "QT")
            points.insert(0, (2 * at[0] - handle[0], 2 * at[1] - handle[1]) if is_smooth else at)
        if verb in "CS":
            pen.curve(points[0], handle := points[1], points[2])
        elif verb in "LHV":
            pen.line(points[0])
        elif verb == "M":
            pen.move(start := points[0])
        elif verb in "QT":
            pen.bend(handle := points[0], points[1])
        elif verb == "A":
            _arc(pen, at, points[0], *values[:5])
        else:
            pen.close()
        at, last = points[-1] if points else start, verb
    if last:
        yield pen.path()


def _arc(pen: Pen, start: Point, end: Point, rx: float, ry: float, turn: float, large: float, clockwise: float) -> None:
    """Draws an elliptical arc, worked out on a circle of radius 1. Radii that are too short grow until they reach."""
    rx, ry = abs(rx), abs(ry)
    if min(rx, ry) < 1e-5 or math.dist(start, end) < 1e-9:
        pen.line(end)
        return
    x, y = rotation(-turn).then(scaling(1 / rx, 1 / ry)).apply(((end[0] - start[0]) / 2, (end[1] - start[1]) / 2))
    growth = max(1, math.hypot(x, y))
    x, y = x / growth, y / growth
    half_chord = min(1, math.hypot(x, y))
    aside = math.sqrt(1 - half_chord**2) / half_chord * (1 if large != clockwise else -1)
    center = x - aside * y, y + aside * x
    sweep = 2 * math.asin(half_chord)
    sweep = (math.tau - sweep if large else sweep) * (1 if clockwise else -1)
    back = translation(*center).then(scaling(rx * growth, ry * growth)).then(rotation(turn)).then(translation(*start))
    count = int(abs(sweep) / 1.58) + 1  # a cubic follows a quarter turn closely
    first, pull = math.atan2(-center[1], -center[0]), 4 / 3 * math.tan(sweep / count / 4)

    def near(step: int, ahead: float) -> Point:
        cos, sin = math.cos(first + sweep * step / count), math.sin(first + sweep * step / count)
        return back.apply((cos - ahead * sin, sin + ahead * cos))

    for step in range(1, count + 1):
        pen.curve(near(step - 1, pull), near(step, -pull), end if step == count else near(step, 0))
