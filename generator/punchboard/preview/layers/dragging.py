"""Turning a drag into new settings. Only the numbers that must change do, and each keeps its author's unit."""

import re
from collections.abc import Sequence
from typing import Any

from punchboard.base.problems import InputError
from punchboard.load.nodes import Text, is_bare_placeholder
from punchboard.load.numbers import parse_length, parse_number
from punchboard.preview.layers.rows import Row
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.template.layer import Boxed
from punchboard.template.pixel_units import PixelText
from punchboard.template.values import two_of

_UNIT = re.compile(r'\s*(?:[a-zA-Z]+|"|%)?$')
_STEPS = 10, 5, 1, 0.5, 0.1, 0.05, 0.01, 0.001, 0.0001
_PLACING = "at", "center", "points"
_UNMOVED = 0.004  # mm
EXACT = 0.03  # the grain, in mm, of a length that must meet a line


def fixed_by(row: Row) -> str:
    """Why the layer cannot be dragged, or nothing if it can."""
    if not (layer := row.layer):
        return ""
    if row.parent and row.parent.type in ("stack", "row"):
        return f"The {row.parent.type} places this layer. Move the {row.parent.type}, or change the order in the list."
    if not {"corner", "points"} & type(layer).model_fields.keys():
        return f"A {row.type} follows the edge of the piece. Change its inset to move it."
    for key in _PLACING:
        if field := _field_in(layer.raw(key)):
            return f"Its place comes from {field}, and so may differ on each card. Change that field to move it."
    places = (each.layer.raw(key) for each in row.walk() if each.layer for key in _PLACING)
    if (
        row.inner
        and row.type != "use"
        and not layer.typed.keys() & {*_PLACING, "size"}
        and any(map(_has_origin, places))
    ):
        return f"Its layers count their pixels from the template's origin, so move them and not the {row.type}."
    return ""


def _has_origin(node: Any) -> bool:
    return any(map(_has_origin, node)) if isinstance(node, list) else bool(getattr(node, "shift", 0))


def is_resizable(row: Row) -> bool:
    layer = row.layer
    if not layer or fixed_by(row) or _field_in(layer.raw("size")):
        return False
    return bool(layer.raw("points") or (isinstance(layer, Boxed) and not row.is_loose_group))


def _field_in(node: Any) -> str:
    if is_bare_placeholder(node):
        return f"{{{next(iter(node))}}}"
    if isinstance(node, list):
        return next(filter(None, map(_field_in, node)), "")
    return found[0] if isinstance(node, str) and (found := re.search(r"\{.*?\}", node)) else ""


def dragged(row: Row, box: Box, grains: Sequence[float]) -> dict[str, Any]:
    """The settings that put the layer's outline at `box`. Each axis is rounded to a step no coarser than its grain."""
    layer = row.layer
    if not layer or fixed_by(row):
        raise InputError(fixed_by(row))
    old, room = row.spots[0].box, row.spots[0].room[2:]
    grown = [box[2 + axis] - old[2 + axis] if is_resizable(row) else 0 for axis in (0, 1)]
    is_resized = any(abs(by) > _UNMOVED for by in grown)
    if points := layer.raw("points"):
        return {"points": _points(points, old, box, room, grains)}
    is_placed, size = bool(layer.raw("at") or layer.raw("center")), layer.raw("size")
    fills = is_resizable(row) and not size and not layer.has_own_size
    is_centred = layer.raw("center") or (not is_placed and isinstance(layer, Boxed) and (size or layer.has_own_size))
    key = "center" if is_centred else "at"
    start, end = (old.center, box.center) if is_centred else (old[:2], box[:2])
    # What stands for a place that is left out. A group's or a repeat's layers are placed from (0, 0).
    unwritten = ("50%", "50%") if is_centred else [f"{round(each * fills, 2):g}" for each in start]
    place = _two(layer.raw(key)) if is_placed else unwritten
    moves = [_shifted(place[axis], end[axis] - start[axis], room[axis], grains[axis]) for axis in (0, 1)]
    settings = {key: _joined(layer.raw(key), [text for text, _ in moves])} if any(by for _, by in moves) else {}
    keeps_far_edge = [not is_centred and abs(end[axis] - start[axis] + grown[axis]) < _UNMOVED for axis in (0, 1)]
    if fills and all(keeps_far_edge):
        return settings
    if is_resized or (fills and settings):
        sizes = _two(size) if size else [_like(place[axis], old[2 + axis], room[axis]) for axis in (0, 1)]
        wanted = [(-moves[axis][1], EXACT) if keeps_far_edge[axis] else (grown[axis], grains[axis]) for axis in (0, 1)]
        if isinstance(size, str) and "%" not in size and abs(grown[0] - grown[1]) < _UNMOVED:
            wanted = [min(wanted, key=lambda pair: pair[1])] * 2  # one number stays one
        settings["size"] = _joined(
            size, [_shifted(sizes[at], by, room[at], grain)[0] for at, (by, grain) in enumerate(wanted)]
        )
    return settings


def _points(node: Any, old: Box, box: Box, room: Sequence[float], grains: Sequence[float]) -> Any:
    points = node if isinstance(node, list) else [_part(node, part.strip()) for part in node.split(";")]
    pairs = [list(_two(point)) for point in points]
    for axis in (0, 1):
        lengths = [_mm(pair[axis], room[axis]) for pair in pairs]
        near, far = (pairs[lengths.index(end(lengths))][axis] for end in (min, max))
        # Only the outermost points are rounded. The others keep their places between those.
        by, grown = box[axis] - old[axis], box[2 + axis] - old[2 + axis]
        first = _shifted(near, by, room[axis], grains[axis])[1]
        last = _shifted(far, by + grown, room[axis], grains[axis])[1] if abs(grown) > _UNMOVED else first
        for pair, length in zip(pairs, lengths, strict=True):
            share = (length - min(lengths)) / (max(lengths) - min(lengths) or 1)
            pair[axis] = _shifted(pair[axis], first + (last - first) * share, room[axis], EXACT)[0]
    joined = [_joined(point, pair) for point, pair in zip(points, pairs, strict=True)]
    return joined if isinstance(node, list) else "; ".join(joined)


def _two(node: Any) -> Sequence[str]:
    pair = two_of(node, "two lengths")
    return [_part(node, each) for each in pair] if isinstance(node, str) else pair


def _part(whole: str, text: str) -> Text:
    """A part of a value, which counts its pixels as the whole does."""
    part = PixelText(text) if isinstance(whole, PixelText) else Text(text)
    vars(part).update(getattr(whole, "__dict__", {}))
    return part


def _joined(old: Any, pair: Sequence[str]) -> Any:
    """Two lengths, written as `old` was: as a list, as `3, 4` or `3 x 4`, or as one that stands for both."""
    between = re.search(r",\s+|\s*[x×;]\s*(?=[\d.-])", old) if isinstance(old, str) else None
    if between:
        return between[0].join(pair)
    return str(pair[0]) if isinstance(old, str) and pair[0] == pair[1] else [str(each) for each in pair]


def _unit(length: str, whole: float) -> tuple[str, float]:
    """A length's unit as it is typed, and how many mm that is."""
    unit = found[0] if (found := _UNIT.search(length)) else ""
    if isinstance(length, PixelText) and unit.strip().lower() == "px":
        return unit, MM_PER_INCH / length.dpi
    return unit, whole / 100 if unit.strip() == "%" else parse_length(f"1{unit}")


def _number(length: str) -> float:
    above, _, below = _UNIT.sub("", length).partition("/")
    return parse_number(above) / int(below or 1)


def _mm(length: str, whole: float) -> float:
    unit, size = _unit(length, whole)
    return _number(length) * size - (getattr(length, "shift", 0) if "px" in unit.lower() else 0)


def _like(model: str, mm: float, whole: float) -> str:
    """A length in the unit of another, unless that is a share of the room."""
    unit, size = _unit(model, whole)
    if "%" in unit:
        return f"{round(mm, 2):g}"
    return _shifted(_part(model, f"0{unit}"), mm, whole, min(EXACT, size))[0]


def _shifted(length: str, by: float, whole: float, grain: float) -> tuple[str, float]:
    """The length with `by` mm added and then rounded, and how many mm that added in the end."""
    unit, size = _unit(length, whole)
    step = next((each for each in _STEPS if each * size <= grain), _STEPS[-1])
    step = max(step, 1) if "px" in unit.lower() else step
    number = round(round((_number(length) + by / size) / step) * step, 4) + 0.0
    if abs(by) < _UNMOVED or number == _number(length):
        return length, 0
    return _part(length, f"{number:g}{unit}"), (number - _number(length)) * size
