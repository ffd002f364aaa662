"""Reads `--shape`, which is a template's `shape` in a form that is easy to type on a command line."""

import math
import re
from typing import NamedTuple

from punchboard.base.problems import InputError
from punchboard.load.names import find_name, nearest_name, plain_name
from punchboard.load.numbers import parse_length
from punchboard.scene.geometry import Point
from punchboard.template.card_sizes import CARD_SIZES

_KINDS = {"circle": "circle", "round": "circle", "hexagon": "hexagon", "hex": "hexagon", "triangle": "triangle"}
_KINDS |= dict.fromkeys(("", "rect", "square"), "rect")
_FORMS = "write a card size such as poker, 63x88mm, 2.5x3.5in, square:20, circle:30, hexagon:25 or triangle:30"
_SMALLEST_MM = 5  # so that "2.5x3.5", meant in inches, is refused


class TypedShape(NamedTuple):
    """`yaml` is the value to write after `shape:`. `kind` is rect, circle, hexagon or triangle. `size` is in mm."""

    yaml: str
    kind: str
    size: Point


def parse_shape(typed: str) -> TypedShape:
    """Accepts `poker`, `poker landscape`, `63x88mm`, `2.5 x 3.5 in`, `square:20`, `circle:30` or `hexagon:1in`."""
    upright = plain_name(typed).removesuffix("-landscape")
    if name := find_name(upright, CARD_SIZES):
        size = CARD_SIZES[name]
        if upright == plain_name(typed) or size.cut != "rect":
            return TypedShape(name, size.cut, size.mm)
        return TypedShape(f"{{rect: {name}, landscape: true}}", "rect", size.mm[::-1])
    found = re.fullmatch(r"([a-z]*)[\s:=]*([\d.][^x×*]*)(?:[x×*]([^x×*]+))?", typed.strip().lower())
    kind = found and _KINDS.get(found[1])
    if not found or not kind or (found[3] and kind == "hexagon"):
        nearest = nearest_name(typed, CARD_SIZES)
        raise InputError(f'unknown shape "{typed}"', hint=f'did you mean "{nearest}"?' if nearest else _FORMS)
    first, second = found[2].strip(), (found[3] or found[2]).strip()
    if first[-1].isdigit():
        first += second.lstrip("0123456789.,/ ")  # one unit at the end serves both
    width, height = (round(parse_length(side, 0), 3) for side in (first, second))
    if min(width, height) < _SMALLEST_MM:
        raise InputError(f'"{typed}" is under {_SMALLEST_MM} mm across', hint="for inches, write 2.5x3.5in")
    if found[3] or kind == "rect":
        return TypedShape(f"{{{kind}: [{width:g}, {height:g}]}}", kind, (width, height))
    tallness = {"circle": 1, "hexagon": 2 / math.sqrt(3), "triangle": math.sqrt(3) / 2}[kind]
    return TypedShape(f"{{{kind}: {width:g}}}", kind, (width, width * tallness))
