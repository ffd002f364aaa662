"""The `qr` layer: a QR code, with the white margin that a phone needs to find it."""

import math
from typing import Annotated

from punchboard.base.problems import InputError
from punchboard.load.values import SCALAR_SCHEMA, Parsed, parse_text
from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box
from punchboard.scene.items import Icon, Item, Shape
from punchboard.scene.path import joined, rect
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Boxed
from punchboard.template.placeholders import Pattern, Scope
from punchboard.template.values import ColorName, read_color

_MARGIN = 2  # squares. The standard asks for 4, but phones manage with 2, and a card has little room.
_SMALLEST_SQUARE = 0.25  # mm
_MOST_CHARACTERS = 1_000


class QrLayer(Boxed):
    text: Annotated[Pattern, Parsed(lambda node: Pattern(parse_text(node)), SCALAR_SCHEMA)]
    color: ColorName | None = None
    is_square = True

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        import segno

        if not (text := self.text.filled(scope)):
            return None
        if len(text.encode()) > _MOST_CHARACTERS:
            raise InputError(f"this is over the limit of {_MOST_CHARACTERS:,} bytes for a QR code", text.where)
        rows, look = segno.make_qr(str(text), encoding="utf-8").matrix, canvas.look
        box = Box.centered(box.center, min(box.width, box.height))
        side = box.width / (len(rows) + 2 * _MARGIN)
        if (printed := side * look.scale * look.enlargement) < _SMALLEST_SQUARE:
            hint = f"shorten its text, or give it a size of {math.ceil(box.width * _SMALLEST_SQUARE / printed)} mm"
            raise InputError(f"this QR code's squares would be {printed:.2f} mm, too small to scan", self.where, hint)
        left, top = box.x + _MARGIN * side, box.y + _MARGIN * side
        squares = (
            rect(Box(left + x * side, top + y * side, side, side))
            for y, row in enumerate(rows)
            for x, is_dark in enumerate(row)
            if is_dark
        )
        ink = BLACK if look.low_ink else WHITE.text_color(read_color(self.color, scope) or BLACK)
        return Icon((Shape(rect(box), WHITE), Shape(joined(squares), ink)), box=box)
