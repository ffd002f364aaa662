"""`px` in a template that was measured in another tool. Its `dpi` and `origin` say what a pixel is."""

import re
from collections.abc import Sequence
from copy import copy
from typing import Any

from punchboard.base.problems import InputError
from punchboard.load.names import plain_name
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.numbers import parse_length, parse_number
from punchboard.load.values import parse_text
from punchboard.scene.geometry import MM_PER_INCH

_PIXELS = re.compile(r"(?<![\w/.-])(-?\d*\.?\d+) ?px(?![\w/.])", re.IGNORECASE)
_BLEED = 3.175  # mm: the eighth of an inch that print shops' templates have
_POSITIONS = "at", "center", "points"


class PixelText(Text):
    """A value that may hold `px`. `shift` is how far the pixels' origin lies outside the trim, for a position."""

    dpi: float = 300
    shift: float = 0

    def in_mm(self, filled: Text) -> Text:
        """Convert the pixels in this value, once its placeholders have been filled."""
        converted = _PIXELS.sub(lambda found: f"{float(found[1]) / self.dpi * MM_PER_INCH - self.shift:.6f}mm", filled)
        return Text.at(converted, filled.where)


def with_pixels(template: Any, dpi: Any, origin: Any) -> Any:
    """Return a template's YAML with each value that holds `px` made a PixelText."""
    if dpi is None:
        if origin is not None:
            raise InputError('an "origin" is for pixels, which need a "dpi"', location_of(origin), "add dpi: 300")
        return template
    resolution = parse_number(dpi, 10, 10_000)
    corner = _corner(origin, resolution)

    def walk(node: Any, is_on_piece: bool, shift: Sequence[float], owner: str) -> Any:
        if isinstance(node, Text):
            return _marked(node, resolution, shift[0]) if "px" in node.lower() else node
        if not isinstance(node, Fields | list):
            return node
        changed: Any = copy(node)
        if isinstance(node, list):
            shifts = [shift[:1], shift[1:]] if len(node) == len(shift) == 2 and isinstance(node[0], Text) else []
            changed[:] = [walk(each, is_on_piece, shifts[n] if shifts else shift, owner) for n, each in enumerate(node)]
            return changed
        # The layers in a stack, a row, or a placed group or repeat are measured from that, and not from the piece.
        placing = {"group": ("at", "center", "size"), "repeat": ("at", "center")}.get(owner, ())
        has_own_origin = owner in ("stack", "row") or any(node.lookup(key) is not None for key in placing)
        for key, value in node.items():
            name = plain_name(key)
            inner = corner if is_on_piece and name in _POSITIONS else (0,)
            changed[key] = walk(value, is_on_piece and not (name == "layers" and has_own_origin), inner, name)
        return changed

    return walk(template, True, (0,), "")


def _corner(origin: Any, dpi: float) -> list[float]:
    """Return how far left of the trim the pixels start, and how far above it."""
    if (named := {"trim": 0.0, "bleed": _BLEED}.get(plain_name(str(origin or "trim")))) is not None:
        return [named, named]
    lengths = map(parse_text, origin if isinstance(origin, list) and len(origin) == 2 else [origin, origin])
    return [parse_length(_marked(each, dpi, 0).in_mm(each), 0) for each in lengths]


def _marked(node: Text, dpi: float, shift: float) -> PixelText:
    text = PixelText(node)
    vars(text).update(vars(node), dpi=dpi, shift=shift)
    return text
