"""What lies under a side's layers."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from punchboard.art.picture_names import has_picture_suffix
from punchboard.art.picture_search import find_picture_file
from punchboard.base.problems import InputError
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text, is_mapping
from punchboard.scene.color import WHITE, Color
from punchboard.scene.items import Group, Item, Shape, group
from punchboard.scene.layers import PlacedLayer
from punchboard.scene.path import rect
from punchboard.template.canvas import Canvas
from punchboard.template.fallback import picture_or_fallback, placeholder, unfinished
from punchboard.template.framing import Framing, framed
from punchboard.template.layer import Painted
from punchboard.template.paint import on_white, paint_of
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_color, find_icon
from punchboard.template.values import Paint, PictureName, Value, read


class Background(Painted, Framing):
    """A side's `background`. One that is written as a single value is a `fill`: colours, or a picture's file."""

    fill: Paint | None = None
    image: PictureName | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return value if is_mapping(value) else {"fill": value}

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> Any:
        schema = handler(core_schema)
        handler.resolve_ref_schema(schema)["type"] = ["object", "array", "string", "number"]
        return schema

    def picture_names(self) -> Iterator[Value[Any]]:
        return filter(None, (self.image, self.fill, self.fallback))

    def place(self, scope: Scope, canvas: Canvas) -> PlacedLayer:
        def lay_out() -> PlacedLayer:
            art, origin = tuple(self._draw(scope, canvas)), self._origin._replace(name="background", where=self.where)
            return PlacedLayer(art, origin=origin, box=canvas.box, fields=tuple(self.fields_read(scope, canvas)))

        return canvas.look.once(self.key(scope, canvas), lay_out)

    def _draw(self, scope: Scope, canvas: Canvas) -> Iterator[Item]:
        look, colors, name = canvas.look, list(read(self.fill, scope, ())), read(self.image, scope, None)
        source: Value[Any] | None = self.image
        if not name and self.fill and len(colors) == 1 and _is_picture(colors[0], self.fill.folder, look):
            colors, name, source = [], colors[0], self.fill
        paint = paint_of(colors, canvas.box, look)
        paint = WHITE if look.low_ink or paint is None else paint
        ground = rect(canvas.box.grown(look.overdraw))
        yield Shape(ground, on_white(paint) if isinstance(paint, Color) else paint)
        picture, stands_in = None, False
        if source and self.fallback:
            picture, stands_in = picture_or_fallback(name, source, self.fallback, scope, look)
        elif source and name:
            picture = find_icon(name, look, source.folder)
        art = group()
        if picture and not look.low_ink:
            sideways, turn = self.upright(picture, scope, canvas)
            whole, box = self.fitted(picture, sideways.box, scope, sideways, cover=True)
            art = Group((framed(picture, whole, rect(box), self.flipping(box, scope), sideways),), turn)
        elif stands_in and not (look.low_ink or colors):  # its name is left out, since layers would print over it
            art = placeholder(None, canvas.box, ground, look)
        if stands_in:
            yield unfinished(art, look)
        elif art.items:
            yield art


def _is_picture(name: Text, folder: Path | None, look: AnyLook) -> bool:
    """Whether a fill names a picture. A name with no suffix does so only if it is not a colour."""
    if has_picture_suffix(name):
        return True
    try:
        find_color(name, look)
    except InputError:
        return find_picture_file(name, folder, look.run) is not None
    return False
