"""How a picture lies in its box, for an `image` layer and for a background."""

import math
from typing import Annotated, Any

from punchboard.art.picture_names import PictureRef
from punchboard.art.svg.drawing import CURRENT_COLOR
from punchboard.art.svg.styling import Palette
from punchboard.base.problems import InputError, shown_path
from punchboard.load.nodes import location_of
from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix, fitting, rotation, scaling
from punchboard.scene.items import Group, Shape
from punchboard.scene.path import Path, ellipse, polygon, rect
from punchboard.scene.walk import Leaf, leaf_scales, mapped
from punchboard.template.canvas import Canvas
from punchboard.template.card_sizes import shop_bleed
from punchboard.template.placeholders import Scope
from punchboard.template.shapes import hexagon_corners, triangle_corners
from punchboard.template.values import (
    PAIR_SCHEMA,
    ColorName,
    Distance,
    PictureName,
    Templated,
    Value,
    one_of,
    parse_position,
    read,
    read_color,
    templated,
)

Clip = Annotated[Value[str], one_of("clip", "rect", "circle", "hexagon", "triangle", "shape")]

_LINE_ART = 0.35  # mm
_FLIPS = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1), "both": (-1, -1)}
_SHOP_BLEED = 3.175  # mm
# How far a picture's proportions may be from the piece's for it to be turned: alone on its side, or under other layers.
_LONE_MISFIT, _COVERED_MISFIT = 0.15, 0.02


def _parse_focus(node: Any) -> tuple[float, float]:
    x, y = parse_position(node)
    if not all(extent.mm == 0 and 0 <= extent.share <= 1 for extent in (x, y)):
        raise InputError("expected two shares of the picture from 0% to 100%, as in [50%, 20%]", location_of(node))
    return x.share, y.share


class Colored(Templated):
    """`color` sets the colours that an SVG leaves open, and `tint` paints a one-colour picture."""

    color: ColorName | None = None
    tint: ColorName | None = None

    def palette(self, scope: Scope) -> Palette | None:
        color = read_color(self.color, scope)
        return color and dict.fromkeys(("base", "mark", CURRENT_COLOR), color)


class Framing(Templated):
    """The settings that place a picture in a box. `bleed` is how much bleed the picture already has."""

    bleed: Distance | None = None
    fallback: PictureName | None = None
    focus: Annotated[Value[tuple[float, float]], templated(_parse_focus, PAIR_SCHEMA)] | None = None
    flip: Annotated[Value[str], one_of("flip", "horizontal", "vertical", "both", "none")] | None = None

    def upright(self, picture: PictureRef, scope: Scope, canvas: Canvas) -> tuple[Canvas, Matrix]:
        """Return the canvas to put a whole-piece picture on, and the turn that takes it back to the piece.

        A wide picture that has the shape of a tall piece is turned a quarter, and so is a tall one on a wide piece.
        """
        box, shown = canvas.box, canvas.look.pictures.extent(picture, canvas.box)
        if self.focus or (shown.width - shown.height) * (box.width - box.height) >= 0:
            return canvas, IDENTITY
        bleeds = [box.grown(bleed) for bleed in (0, read(self.bleed, scope, _SHOP_BLEED))]
        upright, turned = (
            min(abs(ratio * each.height / each.width - 1) for each in bleeds)
            for ratio in (shown.width / shown.height, shown.height / shown.width)
        )
        if turned > (_LONE_MISFIT if canvas.has_one_layer else _COVERED_MISFIT) or upright < _LONE_MISFIT:
            return canvas, IDENTITY
        message = f'"{shown_path(picture.file)}" is turned a quarter, to fit its piece'
        canvas.look.run.problems.note(message, picture.named_at, 'to keep it upright, give it a "focus"')
        sideways = Box.centered(box.center, box.height, box.width)
        return canvas.seen_from(rotation(90, box.center), sideways), rotation(-90, box.center)

    def fitted(self, picture: PictureRef, box: Box, scope: Scope, canvas: Canvas, *, cover: bool) -> tuple[Box, Box]:
        """Return the box that the whole picture takes, and the part of `box` that it then fills."""
        pictures, bleed = canvas.look.pictures, read(self.bleed, scope, 0)
        fills_piece = math.dist(box, canvas.outline.box) < 1e-3
        if fills_piece and not self.bleed and (bleed := shop_bleed(pictures.pixel_size(picture), box)):
            message = f'"{shown_path(picture.file)}" is a print shop\'s full size, so its bleed is trimmed off'
            canvas.look.run.problems.note(message, picture.named_at, 'to print all of it, give it "bleed: 0"')
            cover = True
        room = box.grown(bleed)
        whole = pictures.extent(picture, room, cover=cover)
        if not cover:
            if min(whole.width, whole.height) <= 2 * bleed:
                raise InputError("this bleed leaves nothing of the picture", self.at("bleed"))
            return whole, whole.grown(-bleed)
        (across, down), (x, y) = read(self.focus, scope, (0.5, 0.5)), room.center
        left = min(room.x, max(x - across * whole.width, room.right - whole.width))
        top = min(room.y, max(y - down * whole.height, room.bottom - whole.height))
        return whole._replace(x=left, y=top), box

    def flipping(self, box: Box, scope: Scope) -> Matrix:
        return scaling(*_FLIPS[read(self.flip, scope, "none")], about=box.center)


def window_of(clip: str, box: Box, radius: float, canvas: Canvas) -> Path:
    """Return the outline that a `clip` setting cuts from a box."""
    if clip == "circle":
        return ellipse(Box.centered(box.center, min(box.width, box.height)))
    if clip == "triangle":
        return polygon(triangle_corners(box), radius)
    if clip == "rect":
        return rect(box, radius)
    shape = canvas.edge.path if clip == "shape" else polygon(hexagon_corners(1, flat_top=box.width > box.height))
    return shape.transformed(fitting(Box.around(shape.points), box))


def framed(
    picture: PictureRef,
    placed: Box,
    window: Path,
    flip: Matrix,
    canvas: Canvas,
    palette: Palette | None = None,
    tint: Color | None = None,
) -> Group:
    """Draw the picture through a window. Where the window meets the trim line, it runs on into the bleed."""
    look, bled = canvas.look, canvas.bled(window)
    wanted = Box.around((bled or window).points).overlap(canvas.outline.box.grown(look.overdraw))
    if wanted is None:
        return Group(())
    outline = bled and canvas.outline.transformed(flip)
    art = look.pictures.part(picture, placed, wanted.transformed(flip), outline, palette, tint)
    return Group((Group((_thinned(art) if look.low_ink else art,), flip),), clip=bled or window)


def _thinned(art: Group) -> Group:
    """Cap the weight of a picture's low-ink lines, which are made for icons and grow with the picture."""
    scales = leaf_scales(art)

    def thin(leaf: Leaf) -> Leaf:
        if not isinstance(leaf, Shape) or not leaf.stroke:
            return leaf
        return leaf._replace(stroke=leaf.stroke._replace(width=min(leaf.stroke.width, _LINE_ART / scales[id(leaf)])))

    return mapped(art, thin)
