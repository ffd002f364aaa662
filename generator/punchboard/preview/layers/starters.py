"""The settings that a new layer starts with."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from punchboard.scene.geometry import Box
from punchboard.template.layers import LAYER_TYPES

_BLUE = "#3b7dd8"
_WORDS = {"text": "Text", "font_size": "10pt"}
_LINES = [{"text": _WORDS}, {"text": _WORDS | {"text": "More text"}}]

# Each type's width and height on a poker card, and its other settings. A size of None means that it has no box.
STARTERS: dict[str, tuple[tuple[float, float] | None, dict[str, Any]]] = {
    "text": ((45, 10), _WORDS | {"font_size": "12pt", "align": "center", "valign": "middle"}),
    "rect": ((30, 20), {"fill": _BLUE}),
    "circle": ((16, 16), {"fill": _BLUE}),
    "icon": ((16, 16), {"icon": "star"}),
    "icons": ((30, 9), {"icon": "star", "count": "3"}),
    "image": ((40, 30), {"image": "framed-picture"}),
    "hexagon": ((20, 20), {"fill": _BLUE}),
    "line": (None, {"points": [["20%", "50%"], ["80%", "50%"]], "stroke": "ink", "stroke_width": "0.5"}),
    "polygon": (None, {"points": [["50%", "40%"], ["65%", "60%"], ["35%", "60%"]], "fill": _BLUE}),
    "border": (None, {"inset": "2", "stroke": "ink", "stroke_width": "0.5"}),
    "group": ((16, 16), {"layers": [{"circle": {"fill": _BLUE}}]}),
    "stack": ((45, 20), {"fill": "paper", "padding": "2", "layers": _LINES}),
    "row": ((45, 10), {"fill": "paper", "padding": "1", "layers": _LINES}),
    "qr": ((18, 18), {"text": "https://example.com"}),
    "repeat": (None, {"center": ["50%", "50%"], "count": "4", "step": "6", "layers": [{"circle": {"fill": _BLUE}}]}),
    "use": ((20, 20), {}),
    "part": ((20, 20), {}),
}
STARTERS |= {name: ((20, 20), {}) for name in LAYER_TYPES if name not in STARTERS}
_POKER = 63.5
_PLACES = list(product((0.5, 0.15, 0.85), repeat=2))
_NAMING = {"text": "text", "image": "image", "use": "template", "part": "name"}  # the setting that the Add menu gives

# A back of one's own starts as the theme's does.
BACK = {
    "background": "{theme.back.color}",
    "layers": [
        {"icon": {"icon": "{theme.back.icon}", "center": ["50%", "40%"], "size": ["45%", "45%"], "disc": "paper"}},
        {
            "text": {
                **{"text": "{theme.title}", "center": ["50%", "72%"], "size": ["80%", "16%"], "font": "display"},
                **{"font_size": "20pt", "color": "white", "align": "center", "valign": "middle"},
            }
        },
    ],
}


def starter(name: str, named: str, room: Box, *, flows: bool, clear_of: Sequence[Box]) -> dict[str, Any]:
    """A layer near the middle of `room`, and as far as it can be `clear_of` some boxes.

    One that `flows` in a stack or a row is given no place.
    """
    size, settings = STARTERS[name]
    settings = settings | ({_NAMING[name]: named} if named and name in _NAMING else {})
    if not size or (flows and name == "text"):
        return {name: settings}
    scale = min(1, room.width / _POKER, room.height / size[1]) * (0.6 if clear_of else 1)
    width, height = (max(3, round(side * scale)) for side in size)
    free = room.width - width, room.height - height
    places = (Box(round(free[0] * x * 2) / 2, round(free[1] * y * 2) / 2, width, height) for x, y in _PLACES)
    x, y, *_ = min(places, key=lambda box: round(sum(_covered(each, box) for each in clear_of), 2))
    box: dict[str, Any] = {} if flows else {"at": [f"{x:g}", f"{y:g}"]}
    box["size"] = str(width) if width == height else [str(width), str(height)]
    first = {key: value for key, value in settings.items() if key in (*_NAMING.values(), "icon")}
    return {name: first | box | settings}


def _covered(box: Box, by: Box) -> float:
    return both.area / box.area if (both := box.overlap(by)) and box.area else 0
