"""Parses paper sizes and offsets as people write them, in layouts and in options."""

import re
from typing import NamedTuple

from punchboard.base.problems import InputError
from punchboard.load.names import nearest_name, plain_name
from punchboard.load.nodes import location_of
from punchboard.load.numbers import described, parse_length
from punchboard.scene.geometry import Point

PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a4-letter": (210, 279.4),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
_SMALLEST_PAPER = 40
_LARGEST_OFFSET = 20


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def title(self) -> str:
        return self.name if self.name[0].isdigit() else self.name.title().replace("-Landscape", " landscape")


A4 = Paper("a4", *PAPERS["a4"])


def parse_paper(value: object) -> Paper:
    """Accepts `a4`, `Letter landscape`, `200x280mm`, `8.5 x 11 in` or a list of two lengths."""
    if isinstance(value, Paper):
        return value
    name = plain_name(value) if isinstance(value, str) else ""
    upright = name.removesuffix("-portrait")
    if upright in PAPERS:
        return Paper(upright, *PAPERS[upright])
    if (turned := name.removesuffix("-landscape")) in PAPERS:
        return Paper(name, *PAPERS[turned][::-1])
    sides = re.split("[x×]", value.lower()) if isinstance(value, str) else value
    if not isinstance(sides, list | tuple) or len(sides) != 2 or not re.search(r"\d", str(sides[0])):
        nearest = nearest_name(name, PAPERS)
        hint = f'did you mean "{nearest}"?' if nearest else f"choose from {', '.join(PAPERS)}, or a size: 200x280mm"
        raise InputError(f"unknown paper {described(value)}", location_of(value), hint)
    first, second = (side.strip() if isinstance(side, str) else side for side in sides)
    if isinstance(value, str) and first[-1].isdigit():
        first += second.lstrip("0123456789.,/ ")  # one unit at the end serves both
    width, height = (round(parse_length(side, _SMALLEST_PAPER), 3) for side in (first, second))
    return Paper(f"{width:g}x{height:g}mm", width, height)


def parse_offset(value: object) -> Point:
    """Accepts a distance right and down: `1.5,-0.5`, `1,5; -0,5` or a list of two lengths."""
    parts = value
    if isinstance(value, str):
        parts = next((found for mark in (";", ", ", ",", None) if len(found := value.split(mark)) == 2), None)
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        hint = "write right,down: 1.5,-1"
        raise InputError(f"expected two lengths, not {described(value)}", location_of(value), hint)
    right, down = map(parse_length, parts)
    if max(abs(right), abs(down)) > _LARGEST_OFFSET:
        raise InputError(f"an offset is at most {_LARGEST_OFFSET} mm either way", location_of(value))
    return right, down
