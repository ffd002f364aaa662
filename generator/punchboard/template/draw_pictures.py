"""Icons, rows of icons and images."""

import math
from collections.abc import Iterator

from punchboard.art.picture_names import PictureRef, find_picture, shelf
from punchboard.art.svg.drawing import CURRENT_COLOR
from punchboard.art.svg.styling import Palette
from punchboard.art.text import SHARE_BEFORE
from punchboard.base.problems import InputError, shown_path
from punchboard.kit.look import AnyLook
from punchboard.load.names import find_name
from punchboard.load.numbers import parse_length
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, Matrix, fitting, scaling
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.scene.path import Path, circle, ellipse, polygon, rect
from punchboard.scene.walk import Leaf, leaf_scales, mapped
from punchboard.template.bleed import shop_bleed
from punchboard.template.canvas import Canvas
from punchboard.template.draw_shapes import LOW_INK_LINE
from punchboard.template.layers.pictures import MOST_ICONS, Framing, IconLayer, IconsLayer, ImageLayer
from punchboard.template.placeholders import Scope
from punchboard.template.shapes import hexagon_corners, triangle_corners
from punchboard.template.theme_values import find_color, find_icon
from punchboard.template.values import read

_GAP_SHARE = 0.12
_ICON_IN_DISC, _RIM_SHARE = 0.66, 0.045
_SMALLEST_ICON = 1.5  # mm
_MOST_TILES = 10_000
_LINE_ART = 0.35  # mm
_FLIPS = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1), "both": (-1, -1)}


def _palette(layer: IconLayer | IconsLayer | ImageLayer, scope: Scope, look: AnyLook) -> Palette | None:
    name = read(layer.color, scope, None)
    return dict.fromkeys(("base", "mark", CURRENT_COLOR), find_color(name, look)) if name else None


def _tint(layer: IconLayer | IconsLayer | ImageLayer, scope: Scope, look: AnyLook) -> Color | None:
    name = read(layer.tint, scope, None)
    return find_color(name, look) if name else None


def _icon(layer: IconLayer | IconsLayer, picture: PictureRef, box: Box, scope: Scope, look: AnyLook) -> Group:
    palette, tint, name = _palette(layer, scope, look), _tint(layer, scope, look), read(layer.disc, scope, None)
    if not name:
        return look.pictures.icon(picture, box, palette, tint=tint)
    side = min(box.width, box.height)
    rim_name = read(layer.rim, scope, None)
    rim = Stroke(find_color(rim_name, look), side * _RIM_SHARE) if rim_name else None
    rim = Stroke(look.ink, LOW_INK_LINE) if look.low_ink else rim
    disc = Shape(circle(box.center, (side - (rim.width if rim else 0)) / 2), look.field(find_color(name, look)), rim)
    return Group(
        (disc, look.pictures.icon(picture, Box.centered(box.center, side * _ICON_IN_DISC), palette, tint=tint))
    )


def draw_icon(layer: IconLayer, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
    name, look = layer.icon.get(scope), canvas.look
    if not name:
        return None
    return _icon(layer, find_icon(name, look, layer.icon.folder), box, scope, look)


def draw_icons(layer: IconsLayer, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
    look = canvas.look
    count = read(layer.count, scope, 0) if layer.count else 1
    icons = [find_icon(name, look, layer.icon.folder) for name in (layer.icon.get(scope) or [])] * count
    if not icons:
        return None
    places = _icon_places(layer, len(icons), box, scope)
    return Group(tuple(_icon(layer, icon, place, scope, look) for icon, place in zip(icons, places, strict=True)))


def _icon_places(layer: IconsLayer, count: int, box: Box, scope: Scope) -> Iterator[Box]:
    """Along the box's longer side, or with `wrap` in the number of rows that leaves the icons largest."""
    wraps = read(layer.wrap, scope, False)
    is_row = wraps or box.width >= box.height
    length, thickness = (box.width, box.height) if is_row else (box.height, box.width)
    full = min(length, thickness, read(layer.icon_size, scope, thickness))
    gap = max(read(layer.gap, scope, full * _GAP_SHARE), -0.9 * full)

    def span(icons: int) -> float:
        return icons * (full + gap) - gap

    def share(in_line: int) -> float:
        return min(1, length / span(in_line), thickness / span(math.ceil(count / in_line)))

    in_line = max(range(count, 0, -1), key=share) if wraps and count <= MOST_ICONS else count
    shrink = share(in_line)
    side, pitch = full * shrink, (full + gap) * shrink
    if count > MOST_ICONS or side < min(_SMALLEST_ICON, full):
        raise InputError(f"{count} icons do not fit in {length:g} mm", layer.where, "give the row more room")
    before_x = SHARE_BEFORE[read(layer.align, scope, "left" if is_row else "center")]
    before_y = SHARE_BEFORE[read(layer.valign, scope, "middle" if is_row else "top")]
    for line, n in (divmod(index, in_line) for index in range(count)):
        spans = span(min(in_line, count - line * in_line)) * shrink, span(math.ceil(count / in_line)) * shrink
        (width, height), (column, row) = (spans, (n, line)) if is_row else (spans[::-1], (line, n))
        x, y = box.x + (box.width - width) * before_x, box.y + (box.height - height) * before_y
        yield Box(x + column * pitch, y + row * pitch, side, side)


def draw_image(layer: ImageLayer, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
    name, look = layer.image.get(scope), canvas.look
    if not name:
        return None
    pitch, palette = read(layer.tile, scope, None), _palette(layer, scope, look)
    tint = _tint(layer, scope, look)
    is_texture = pitch and find_name(name, shelf("textures"))
    picture = find_picture(name, "textures") if is_texture else find_icon(name, look, layer.image.folder)
    clip, radius = read(layer.clip, scope, "rect"), read(layer.radius, scope, 0)
    if pitch:
        window = window_of(clip, box, radius, canvas)
        window = canvas.bled(window) or window
        area = Box.around(window.points).overlap(box.grown(look.overdraw)) or box
        if area.width * area.height > _MOST_TILES * pitch**2:
            raise InputError(f"this is over the limit of {_MOST_TILES:,} tiles", layer.at("tile"), "use a larger tile")
        flip = _flip(layer, box, scope)
        tiles = look.pictures.texture(picture, area.transformed(flip), pitch, palette, tint)
        return Group((Group((tiles,), flip),), clip=window)
    cover = read(layer.fit, scope, "fit" if clip == "rect" else "fill") == "fill"
    if not layer.bleed and box == canvas.box and (bleed := shop_bleed(look.pictures.pixel_size(picture), box)):
        message = f'"{shown_path(picture.file)}" is a print shop\'s full size, so its bleed will print inside the piece'
        look.run.problems.note(message, layer.where, f'add "bleed: {bleed}", or "bleed: 0" if it has none')
    placed = _placed(picture, layer, box, cover, scope, look)
    shown = placed.grown(-read(layer.bleed, scope, 0))
    if min(shown.width, shown.height) <= 0:
        raise InputError("this bleed leaves nothing of the picture", layer.at("bleed"))
    window = window_of(clip, box if cover else shown, radius, canvas)
    return _framed(picture, placed, window, _flip(layer, box, scope), canvas, palette, tint)


def draw_backdrop(picture: PictureRef, framing: Framing, scope: Scope, canvas: Canvas) -> Group:
    """A picture that covers the whole piece."""
    look, box = canvas.look, canvas.box
    if not framing.bleed and (bleed := shop_bleed(look.pictures.pixel_size(picture), box)):
        message = f'"{shown_path(picture.file)}" is a print shop\'s full size, so its {bleed} of bleed is trimmed off'
        hint = "to print all of it, write background: {image: FILE, bleed: 0}"
        look.run.problems.note(message, picture.named_at, hint)
        box = box.grown(parse_length(bleed))
    placed = _placed(picture, framing, box, True, scope, look)
    return _framed(picture, placed, rect(canvas.box), _flip(framing, box, scope), canvas)


def _placed(picture: PictureRef, framing: Framing, box: Box, cover: bool, scope: Scope, look: AnyLook) -> Box:
    """The box that the picture's whole canvas takes."""
    box = box.grown(read(framing.bleed, scope, 0))
    placed = look.pictures.extent(picture, box, cover=cover)
    if not cover:
        return placed
    (across, down), (x, y) = read(framing.focus, scope, (0.5, 0.5)), box.center
    return placed._replace(
        x=min(box.x, max(x - across * placed.width, box.right - placed.width)),
        y=min(box.y, max(y - down * placed.height, box.bottom - placed.height)),
    )


def _flip(framing: Framing, box: Box, scope: Scope) -> Matrix:
    return scaling(*_FLIPS[read(framing.flip, scope, "none")], about=box.center)


def _thinned(art: Group) -> Group:
    """Line art is weighted for icons, and its lines grow with the picture."""
    scales = leaf_scales(art)

    def thin(leaf: Leaf) -> Leaf:
        if not isinstance(leaf, Shape) or not leaf.stroke:
            return leaf
        return leaf._replace(stroke=leaf.stroke._replace(width=min(leaf.stroke.width, _LINE_ART / scales[id(leaf)])))

    return mapped(art, thin)


def window_of(clip: str, box: Box, radius: float, canvas: Canvas) -> Path:
    if clip == "circle":
        return ellipse(Box.centered(box.center, min(box.width, box.height)))
    if clip == "triangle":
        return polygon(triangle_corners(box), radius)
    if clip == "rect":
        return rect(box, radius)
    shape = canvas.outline.path if clip == "shape" else polygon(hexagon_corners(1, flat_top=box.width > box.height))
    return shape.transformed(fitting(Box.around(shape.points), box))


def _framed(
    picture: PictureRef,
    placed: Box,
    window: Path,
    flip: Matrix,
    canvas: Canvas,
    palette: Palette | None = None,
    tint: Color | None = None,
) -> Group:
    """The picture seen through a window, which runs on into the bleed wherever it reaches the trim line."""
    look, bled = canvas.look, canvas.bled(window)
    wanted = Box.around((bled or window).points).overlap(canvas.outline.box.grown(look.overdraw))
    if wanted is None:
        return Group(())
    outline = bled and canvas.outline.transformed(flip)
    art = look.pictures.part(picture, placed, wanted.transformed(flip), outline, palette, tint)
    return Group((Group((_thinned(art) if look.low_ink else art,), flip),), clip=bled or window)
