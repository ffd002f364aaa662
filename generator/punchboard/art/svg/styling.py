"""Paints a vector drawing in a theme's colours, or as black lines on white for low ink."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from punchboard.art.svg.drawing import CURRENT_COLOR, TINT, Drawing, Tint
from punchboard.base.problems import InputError, Location
from punchboard.load.nodes import Text
from punchboard.load.values import parse_color
from punchboard.scene.color import BLACK, SHADES, WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.scene.walk import Leaf, leaf_scales, leaves, mapped, recolored

Palette = Mapping[str, Color]
Finish = Literal["color", "gray", "lines"]
_DARK, _DARK_LINE = 0.04, 0.07  # fills and lines with less luminance than these count as black
_DETAIL = 0.02  # the share of a picture up to which a dark shape, such as an eye, stays solid
_GRAY = Color(0.45, 0.45, 0.45)  # for lines that were coloured
_THINNING = 0.66  # line art keeps this share of a line's width
_HEAVIEST_LINE = 0.04  # as a share of the picture's width
_ADDED_LINE = 0.018


def tint_color(tint: Tint, palette: Palette, file: Path) -> Color:
    """Returns the colour of a `var(--role)`: the palette's, a shade of one of the palette's, or its default."""
    if tint.role in palette:
        return palette[tint.role]
    role, _, shade = tint.role.rpartition("-")
    if role in palette and shade in SHADES:
        derived: Color = getattr(palette[role], shade)
        return derived
    if tint.default == CURRENT_COLOR:
        return palette.get(CURRENT_COLOR, BLACK)
    if inner := TINT.fullmatch(tint.default or ""):
        return tint_color(Tint(inner[1], inner[2]), palette, file)
    if tint.default:
        return parse_color(Text.at(tint.default, Location(file)))
    hint = f"give it a default, as in var(--{tint.role}, teal), or use one of: {', '.join(palette)}"
    raise InputError(f'no colour "--{tint.role}" is set where this picture is used', Location(file), hint)


def tinted_text(text: str, palette: Palette, file: Path) -> str:
    """Returns an SVG's source with its tints filled in."""

    def fill(found: re.Match[str]) -> str:
        color = tint_color(Tint(found[1], found[2]), palette, file)
        return f"{color.hex}{round(color.alpha * 255):02x}"

    return TINT.sub(fill, text)


def styled(drawing: Drawing, layer: str | None, tints: Mapping[Color, Color], finish: Finish) -> Group:
    """Returns one layer of the drawing. `tints` maps each stand-in colour to the colour to paint."""

    def paint(color: Color) -> Color:
        opaque = color._replace(alpha=1)
        tinted = tints.get(opaque, opaque).faded(color.alpha)
        return tinted.with_lightness(tinted.lightness, chroma=0) if finish == "gray" else tinted

    lacks_outlines = finish == "lines" and not _has_outlines(drawing)
    parts: list[Item] = []
    for name, art in drawing.layers:
        if drawing.is_in_layer(name, layer):
            art = recolored(art, paint) if tints else art
            # OpenMoji keeps its black outlines, filled shapes among them, in groups named "line".
            keep = finish != "lines" or name in ("line", "line-supplement")
            parts += (art if keep else _as_line_art(art, drawing.view_box, add_outlines=lacks_outlines)).items
    return Group(tuple(parts))


def _has_outlines(drawing: Drawing) -> bool:
    has_line_group = any(name.startswith("line") for name, _ in drawing.layers)
    return has_line_group or any(isinstance(leaf, Shape) and leaf.stroke for leaf, _ in leaves(drawing.layer(None)))


def _as_line_art(art: Group, frame: Box, *, add_outlines: bool) -> Group:
    """Turns fills white, so that they still hide what is behind them, and drops translucent shading and highlights."""
    scales = leaf_scales(art)

    def redraw(leaf: Leaf) -> Leaf | None:
        if not isinstance(leaf, Shape):
            return leaf
        width = frame.width / scales[id(leaf)]
        fill, stroke = _line_art_fill(leaf, width * frame.height / scales[id(leaf)]), leaf.stroke
        if stroke and (fill or (stroke.color.alpha == 1 and stroke.color != WHITE)):
            color = BLACK if fill or stroke.color.luminance < _DARK_LINE else _GRAY
            thinner = min(stroke.width * _THINNING, _HEAVIEST_LINE * width)
            return leaf._replace(fill=fill, stroke=stroke._replace(color=color, width=thinner))
        added = Stroke(BLACK, _ADDED_LINE * width) if add_outlines else None
        return leaf._replace(fill=fill, stroke=added) if fill else None

    return mapped(art, redraw)


def _line_art_fill(shape: Shape, picture_area: float) -> Color | None:
    if not isinstance(shape.fill, Color):
        return shape.fill and WHITE
    if shape.fill.alpha < 1:
        return None
    box = Box.around(shape.path.points)
    return BLACK if shape.fill.luminance < _DARK and box.area < _DETAIL * picture_area else WHITE
