"""Draws a piece that folds as it looks once it is folded."""

from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box, Matrix
from punchboard.scene.items import Shape, Stroke, group
from punchboard.scene.net import Net
from punchboard.scene.path import rect
from punchboard.scene.piece import Page

_RUN, _RISE = 0.45, 0.35  # how far a millimetre of depth goes right and up
_EDGE = Stroke(BLACK.faded(0.3), 0.1)


def folded(net: Net) -> Page:
    """Returns the front, with the top and the right side running back from it."""
    width, height, depth = net.size
    run, rise = depth * _RUN, depth * _RISE
    places = {  # each takes a unit square to its side, and has its shade
        "front": (Matrix(width, 0, 0, height, 0, rise), 0.0),
        "top": (Matrix(width, 0, -run, rise, run, 0), 0.06),
        "right": (Matrix(run, -rise, 0, height, width, rise), 0.2),
    }
    if net.form == "standee":
        places, run, rise = {"front": (Matrix(width, 0, 0, height, 0, 0), 0.0)}, 0, 0
    sides = []
    for name, (place, shade) in places.items():
        box, art = net.panels[name][:2] if name in net.panels else (Box(0, 0, width, depth), None)
        to_unit = Matrix(1 / box.width, 0, 0, 1 / box.height, -box.x / box.width, -box.y / box.height)
        side = group(Shape(rect(box), WHITE), art, Shape(rect(box), BLACK.faded(shade), _EDGE), clip=rect(box))
        sides.append(group(side, transform=to_unit.then(place)))
    return Page(Box(0, 0, width + run, height + rise), group(*sides))
