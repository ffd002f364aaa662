"""One layer of a drawing, in a theme's colours or as line art."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from punchboard.art.line_art import as_line_art, has_outlines
from punchboard.art.svg.drawing import CURRENT_COLOR, TINT, Drawing, Tint
from punchboard.base.problems import InputError, Location
from punchboard.load.nodes import Text
from punchboard.load.values import parse_color
from punchboard.scene.color import BLACK, SHADES, Color
from punchboard.scene.items import Group, Item
from punchboard.scene.walk import recolored

Palette = Mapping[str, Color]
Finish = Literal["color", "gray", "lines"]


def tint_color(tint: Tint, palette: Palette, file: Path) -> Color:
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
    """An SVG's source with its tints filled in."""

    def fill(found: re.Match[str]) -> str:
        color = tint_color(Tint(found[1], found[2]), palette, file)
        return f"{color.hex}{round(color.alpha * 255):02x}"

    return TINT.sub(fill, text)


def styled(drawing: Drawing, layer: str | None, tints: Mapping[Color, Color], finish: Finish) -> Group:
    def paint(color: Color) -> Color:
        opaque = color._replace(alpha=1)
        tinted = tints.get(opaque, opaque).faded(color.alpha)
        return tinted.with_lightness(tinted.lightness, chroma=0) if finish == "gray" else tinted

    lacks_outlines = finish == "lines" and not has_outlines(drawing.layer(None))
    lacks_outlines &= not any(name.startswith("line") for name, _ in drawing.layers)
    parts: list[Item] = []
    for name, art in drawing.layers:
        if drawing.is_in_layer(name, layer):
            art = recolored(art, paint) if tints else art
            # OpenMoji keeps its black outlines, filled shapes among them, in groups named "line".
            keep = finish != "lines" or name in ("line", "line-supplement")
            parts += (art if keep else as_line_art(art, drawing.view_box, add_outlines=lacks_outlines)).items
    return Group(tuple(parts))
