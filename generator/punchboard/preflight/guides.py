"""Draws the trim, bleed and safe lines that a review or the preview lays over a face."""

from punchboard.scene.color import WHITE, Color
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import Path
from punchboard.scene.piece import Piece, Side

GUIDE_ROOM = 0.5  # mm that a picture needs past the bleed, to show the whole width of the bleed line

# Each has its own dash as well as its own colour, so that they differ under every simulated deficiency.
GUIDES = {
    "trim": Stroke(Color.from_hex("#e4007c"), 0.25, "butt"),
    "bleed": Stroke(Color.from_hex("#0a66e0"), 0.25, "butt", dash=(1.6, 0.8)),
    "safe": Stroke(Color.from_hex("#00803c"), 0.25, "butt", dash=(0.5, 0.5)),
}
_HALO = Stroke(WHITE.faded(0.85), 0.55)


def guide(name: str, path: Path) -> Group:
    return group(Shape(path, stroke=_HALO), Shape(path, stroke=GUIDES[name]))


def guides(piece: Piece, side: Side, bleed: float) -> Group:
    outline = piece.outline_of(side)
    offsets = {"bleed": bleed, "safe": -piece.safe, "trim": 0}
    paths = {name: outline.offset(offset) for name, offset in offsets.items() if offset or name == "trim"}
    return group(*(guide(name, path) for name, path in paths.items() if path.points))
