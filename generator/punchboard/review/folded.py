"""Draws a piece that folds as it looks once it is folded."""

from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box, Matrix
from punchboard.scene.items import Shape, Stroke, group
from punchboard.scene.net import Net
from punchboard.scene.outline import Outline
from punchboard.scene.path import polygon, rect
from punchboard.scene.piece import Piece

_EDGE = Stroke(BLACK.faded(0.3), 0.15)
_SLANT = 0.45, 0.35  # how far a millimetre of depth goes right and up
_SLANTS = {"lid": (0.2, 0.8), "tray": (0.2, 0.8), "standee": (0.7, 0.35)}  # a box is seen from above, for its lid's art


class Folded(Piece):
    """A picture of a folded piece, whose outline is its silhouette. It is never cut, so it has no guides."""


def folded(piece: Piece, net: Net) -> Folded:
    """Returns the piece as seen from the front, above and the right."""
    width, height, depth = net.size
    run, rise = (depth * share for share in _SLANTS.get(net.form, _SLANT))
    near, far = Box(0, rise, width, height).corners, Box(run, 0, width, height).corners
    if net.form == "standee":  # its front and back meet above the middle of its floor
        ridge = (run / 2, 0.0), (run / 2 + width, 0.0)
        near, far = ((*ridge, *((x, y - rise / 2) for x, y in end[2:])) for end in (near, far))
    # Each side has its top left, top right and bottom left corners, and its shade. Those with no name are insides.
    sides = [
        ("", far[3], far[2], near[3], 0.1),
        ("", far[0], far[1], far[3], 0.25),
        ("" if net.form == "tray" else None, near[0], far[0], near[3], 0.17),
        ("top" if "top" in net.panels else None, far[0], far[1], near[0], 0.04),
        ("right" if "right" in net.panels else None, near[1], far[1], near[2], 0.2),
        ("front", near[0], near[1], near[3], 0.1 if net.form == "lid" else 0.0),
    ]
    art = []
    for name, (x, y), (right_x, right_y), (down_x, down_y), shade in sides:
        if name is not None:
            box, face = net.panels[name][:2] if name else (Box(0, 0, width, height), None)
            to_unit = Matrix(1 / box.width, 0, 0, 1 / box.height, -box.x / box.width, -box.y / box.height)
            place = to_unit.then(Matrix(right_x - x, right_y - y, down_x - x, down_y - y, x, y))
            side = group(Shape(rect(box), WHITE), face, Shape(rect(box), BLACK.faded(shade), _EDGE), clip=rect(box))
            art.append(group(side, transform=place))
    silhouette = Outline(polygon([near[0], far[0], far[1], far[2], near[2], near[3]]))
    return Folded(piece.id, piece.kind, piece.count, silhouette, group(*art))


def finished_size(piece: Piece) -> str:
    """Words a piece's size. A box that lies flat gives its height last, as the `box` command does."""
    size = piece.net.size if piece.net else piece.outline.box[2:]
    if piece.net and piece.net.form in ("lid", "tray"):
        size = piece.net.size[0], piece.net.size[2], piece.net.size[1]
    return f"{' × '.join(f'{round(each, 1):g}' for each in size)} mm{', folded' * bool(piece.net)}"
