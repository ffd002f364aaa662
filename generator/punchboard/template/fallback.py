"""What is printed in place of art that has not been drawn yet."""

import pathlib
from contextlib import suppress
from dataclasses import dataclass

from punchboard.art.picture_names import PictureRef, split_element
from punchboard.base.problems import InputError
from punchboard.kit.look import AnyLook
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import Path, joined, polyline, rect
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_icon
from punchboard.template.values import Value

_GREY, _LINE = Color(0.9, 0.9, 0.9), Stroke(Color(0.72, 0.72, 0.72), 0.25)


@dataclass(frozen=True, eq=False, slots=True)
class Unfinished(Group):
    """Art that stands in for a missing picture."""


def unfinished(art: Item, look: AnyLook) -> Unfinished:
    look.drawn_types.add(Unfinished)
    return Unfinished((art,))


def found_picture(name: str, look: AnyLook, folder: pathlib.Path | None) -> PictureRef | None:
    """Return None if the picture is not there yet. Any other fault is raised."""
    try:
        picture = find_icon(name, look, folder)
    except InputError as error:
        if error.problems[0].code != "missing-picture":
            raise
        return None
    return picture if look.run.finds(split_element(picture.file)[0]) else None


def picture_or_fallback(
    name: Text | None, source: Value[Text], fallback: Value[Text], scope: Scope, look: AnyLook
) -> tuple[PictureRef | None, bool]:
    """Return the picture to draw, and whether it only stands in. None stands for the plain placeholder."""
    if name and (picture := found_picture(name, look, source.folder)):
        return picture, False
    other = fallback.get(scope)
    return find_icon(other, look, fallback.folder) if other and plain_name(other) != "placeholder" else None, True


def placeholder(name: str | None, box: Box, window: Path, look: AnyLook) -> Group:
    """Draw a crossed grey box, with the name of the file that belongs there if that fits."""
    top_left, top_right, bottom_right, bottom_left = box.corners
    cross = Shape(joined((polyline(top_left, bottom_right), polyline(top_right, bottom_left))), stroke=_LINE)
    room, label = Box.centered(box.center, box.width * 0.8, min(4, box.height)), None
    with suppress(InputError):
        words = look.text(name, room, 7, Color(0.3, 0.3, 0.3), "body", wrap=False) if name else None
        label = words and group(Shape(rect(room), look.field(_GREY)), words)
    return group(Shape(window, look.field(_GREY), _LINE), group(cross, clip=window), label)
