"""The settings that a new layer starts with."""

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
_NAMING = {"text": "text", "use": "template", "part": "name"}  # the setting that the Add menu gives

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


def starter(name: str, named: str, room: Box, *, flows: bool) -> dict[str, Any]:
    """A layer in the middle of `room`. One that `flows` in a stack or a row is given no place."""
    (size, settings), given = STARTERS[name], {_NAMING[name]: named} if named and name in _NAMING else {}
    if not size or (flows and name == "text"):
        return {name: settings | given}
    scale = min(1, room.width / _POKER, room.height / size[1])
    width, height = (max(3, round(side * scale)) for side in size)
    box = {} if flows else {"at": [f"{round(room.width - width) / 2:g}", f"{round(room.height - height) / 2:g}"]}
    box["size"] = str(width) if width == height else [str(width), str(height)]  # type: ignore[assignment]
    first = {key: value for key, value in (settings | given).items() if key in (name, "icon", "name", "template")}
    return {name: first | box | settings | given}
