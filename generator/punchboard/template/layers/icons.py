"""The `icon` and `icons` layers: a picture as large as its ink fits, or a row of them."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from punchboard.art.picture_names import PictureRef
from punchboard.art.text import SHARE_BEFORE
from punchboard.base.problems import InputError
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.load.numbers import parse_whole
from punchboard.load.values import NUMBER_SCHEMA
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Icon, Item, Shape, Stroke
from punchboard.scene.path import circle
from punchboard.template.canvas import Canvas
from punchboard.template.framing import Colored
from punchboard.template.layer import Boxed
from punchboard.template.paint import LOW_INK_LINE
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_icon
from punchboard.template.values import (
    Align,
    ColorName,
    PictureName,
    PictureNames,
    Switch,
    Value,
    VerticalAlign,
    length_from,
    read,
    read_color,
    templated,
)

MOST_ICONS = 100
_GAP_SHARE = 0.12
_ICON_IN_DISC, _RIM_SHARE = 0.66, 0.045
_SMALLEST_ICON = 1.5  # mm


class _OnDisc(Boxed, Colored):
    disc: ColorName | None = None
    rim: ColorName | None = None

    def _icon(self, picture: PictureRef, box: Box, scope: Scope, look: AnyLook) -> Group:
        palette, tint, fill = self.palette(scope), read_color(self.tint, scope), read_color(self.disc, scope)
        if not fill:
            return look.pictures.icon(picture, box, palette, tint=tint)
        side, rim_color = min(box.width, box.height), read_color(self.rim, scope)
        rim = Stroke(look.ink, LOW_INK_LINE) if look.low_ink else rim_color and Stroke(rim_color, side * _RIM_SHARE)
        disc = Shape(circle(box.center, (side - (rim.width if rim else 0)) / 2), look.field(fill), rim)
        inner = Box.centered(box.center, side * _ICON_IN_DISC)
        return Group((disc, look.pictures.icon(picture, inner, palette, tint=tint)))


class IconLayer(_OnDisc):
    icon: PictureName
    is_square = True

    def picture_names(self) -> Iterator[Value[Any]]:
        yield self.icon

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        if not (name := self.icon.get(scope)):
            return None
        return Icon((self._icon(find_icon(name, canvas.look, self.icon.folder), box, scope, canvas.look),), box=box)


class IconsLayer(_OnDisc):
    icon: PictureNames
    count: Annotated[Value[int], templated(partial(parse_whole, most=MOST_ICONS), NUMBER_SCHEMA)] | None = None
    gap: Annotated[Value[float], length_from(-100)] | None = None
    wrap: Switch | None = None
    icon_size: Annotated[Value[float], length_from(1)] | None = None
    align: Align | None = None
    valign: VerticalAlign | None = None

    def picture_names(self) -> Iterator[Value[Any]]:
        yield self.icon

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        look, count = canvas.look, read(self.count, scope, 0) if self.count else 1
        icons = [icon for name in self.icon.get(scope) or [] for icon in self._named(name, look)] * count
        if not icons:
            return None
        places = zip(icons, self._places(len(icons), box, scope), strict=True)
        return Icon(tuple(self._icon(icon, place, scope, look) for icon, place in places), box=box)

    def _named(self, name: Text, look: AnyLook) -> list[PictureRef]:
        """Return the icon of this name, such as `evergreen tree`, or else one for each word, as in `sword sword`."""
        try:
            return [find_icon(name, look, self.icon.folder)]
        except InputError as whole:
            if whole.problems[0].code != "missing-picture" or not 1 < len(name.split()) <= MOST_ICONS:
                raise
            try:
                return [find_icon(Text.at(word, name.where), look, self.icon.folder) for word in name.split()]
            except InputError:
                raise whole from None

    def _places(self, count: int, box: Box, scope: Scope) -> Iterator[Box]:
        """Yield a box for each icon, along the longer side. With `wrap`, use the rows that leave the icons largest."""
        wraps = read(self.wrap, scope, False)
        is_row = wraps or box.width >= box.height
        length, thickness = (box.width, box.height) if is_row else (box.height, box.width)
        full = min(length, thickness, read(self.icon_size, scope, thickness))
        gap = max(read(self.gap, scope, full * _GAP_SHARE), -0.9 * full)

        def span(icons: int) -> float:
            return icons * (full + gap) - gap

        def share(in_line: int) -> float:
            return min(1, length / span(in_line), thickness / span(math.ceil(count / in_line)))

        in_line = max(range(count, 0, -1), key=share) if wraps and count <= MOST_ICONS else count
        shrink = share(in_line)
        side, pitch = full * shrink, (full + gap) * shrink
        if count > MOST_ICONS or side < min(_SMALLEST_ICON, full):
            raise InputError(f"{count} icons do not fit in {length:g} mm", self.where, "give the row more room")
        before_x = SHARE_BEFORE[read(self.align, scope, "left" if is_row else "center")]
        before_y = SHARE_BEFORE[read(self.valign, scope, "middle" if is_row else "top")]
        for line, n in (divmod(index, in_line) for index in range(count)):
            spans = span(min(in_line, count - line * in_line)) * shrink, span(math.ceil(count / in_line)) * shrink
            (width, height), (column, row) = (spans, (n, line)) if is_row else (spans[::-1], (line, n))
            x, y = box.x + (box.width - width) * before_x, box.y + (box.height - height) * before_y
            yield Box(x + column * pitch, y + row * pitch, side, side)
