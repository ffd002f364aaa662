"""Colours, icons, fonts and words as a template names them: the theme's own come first."""

import os
from pathlib import Path
from typing import Any

from punchboard.art.fonts import Typeface, find_family
from punchboard.art.picture_names import PictureRef
from punchboard.base.problems import InputError
from punchboard.kit.look import AnyLook
from punchboard.load.model import Model
from punchboard.load.names import find_name, nearest_name, pick_name
from punchboard.load.nodes import Text
from punchboard.load.values import parse_color
from punchboard.scene.color import SHADES, Color

_SECTIONS = ("title", "colors", "words", "icons", "motifs", "back")


def theme_text(path: Text, look: AnyLook) -> Text | None:
    """What `{theme.<path>}` stands for, spelt so that a layer can read it back."""
    found: Any = {section: getattr(look.theme, section) for section in _SECTIONS} | {"title": look.title}
    for step in path.split("."):
        choices = dict(found) if isinstance(found, dict | Model) else {}
        found = choices[pick_name(step, choices, "theme value", path.where)]
    if isinstance(found, dict | Model):
        raise InputError(f'"theme.{path}" is not one value', path.where, f"add one of: {', '.join(dict(found))}")
    if isinstance(found, Color):
        return Text.at(f"{found.hex}{round(found.alpha * 255):02x}", path.where)
    if isinstance(found, tuple):
        picture = found if isinstance(found, PictureRef) else found[0]
        return Text.at(os.path.abspath(picture.file), picture.named_at)
    return None if found is None else Text.at(str(found), getattr(found, "where", None) or path.where)


def find_color(name: Text, look: AnyLook) -> Color:
    """Look a name up among the theme's colours and motifs, and then among all colours.

    The ending `-pale`, `-light`, `-dark` or `-deep` gives a shade.
    """
    colors: dict[str, Color] = look.once(
        find_color, lambda: {key: motif.color for key, motif in look.theme.motifs.items()} | look.theme.colors
    )
    if known := find_name(name, colors):
        return colors[known]
    base, _, shade = name.rpartition("-")
    if base and shade.lower() in SHADES:
        shaded: Color = getattr(find_color(Text.at(base, name.where), look), shade.lower())
        return shaded
    try:
        return parse_color(name)
    except InputError:
        if nearest := nearest_name(name, colors):
            raise InputError(f'unknown colour "{name}"', name.where, f'did you mean "{nearest}"?') from None
        raise


def find_icon(name: str, look: AnyLook, folder: Path | None = None) -> PictureRef:
    """Look a name up among the theme's icons and motifs, and then as a file, a bundled icon or an emoji."""
    icons: dict[str, PictureRef] = look.once(
        find_icon, lambda: {key: motif.icon[0] for key, motif in look.theme.motifs.items()} | look.theme.icons
    )
    return look.find_icon(name, icons, folder)


def find_typeface(name: Text, look: AnyLook) -> Typeface:
    """Look a name up among the theme's font roles, and then as a family or a font file."""
    if role := find_name(name, look.typefaces):
        return look.typefaces[role]
    try:
        family = find_family(name)
    except InputError:
        if role := nearest_name(name, look.typefaces):
            raise InputError(f'unknown font "{name}"', name.where, f'did you mean "{role}"?') from None
        raise
    families = family, *look.theme.fonts.fallback
    return look.once((Typeface, family), lambda: look.typefaces["body"].with_families(families))
