"""The `image` layer: a picture fitted to a box, covering it, or tiled over it."""

from collections.abc import Iterator
from typing import Annotated, Any

from punchboard.art.picture_names import PictureRef, find_picture, shelf
from punchboard.base.problems import InputError
from punchboard.load.names import find_name
from punchboard.scene.geometry import IDENTITY, Box
from punchboard.scene.items import Group, Item
from punchboard.template.canvas import Canvas
from punchboard.template.framing import Clip, Colored, Framing, framed, window_of
from punchboard.template.layer import Boxed
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_icon
from punchboard.template.values import Distance, Named, Value, length_from, one_of, read, read_color

_MOST_TILES = 10_000


class ImageLayer(Boxed, Framing, Colored):
    image: Named
    fit: Annotated[Value[str], one_of("fit", "fit", "fill", contain="fit", cover="fill")] | None = None
    clip: Clip | None = None
    radius: Distance | None = None
    tile: Annotated[Value[float], length_from(2)] | None = None

    def picture_names(self) -> Iterator[Value[Any]]:
        yield self.image

    def is_blank(self, scope: Scope, canvas: Canvas) -> bool:
        # Drawing it to find out would judge its sharpness at a size that it never has.
        return not self.image.get(scope)

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        if not (name := self.image.get(scope)):
            return None
        pitch = read(self.tile, scope, None)
        is_texture = pitch and find_name(name, shelf("textures"))
        picture = find_picture(name, "textures") if is_texture else find_icon(name, canvas.look, self.image.folder)
        if pitch:
            return self._tiled(picture, pitch, box, scope, canvas)
        if box == canvas.outline.box == canvas.box and not (self.rotate or self.clip):
            sideways, turn = self.upright(picture, scope, canvas)
            if turn is not IDENTITY:
                return Group((self._fitted(picture, sideways.box, scope, sideways),), turn)
        return self._fitted(picture, box, scope, canvas)

    def _tiled(self, picture: PictureRef, pitch: float, box: Box, scope: Scope, canvas: Canvas) -> Group:
        window = window_of(read(self.clip, scope, "rect"), box, read(self.radius, scope, 0), canvas)
        window = canvas.bled(window) or window
        area = Box.around(window.points).overlap(box.grown(canvas.look.overdraw)) or box
        if area.width * area.height > _MOST_TILES * pitch**2:
            raise InputError(f"this is over the limit of {_MOST_TILES:,} tiles", self.at("tile"), "use a larger tile")
        flip, colors = self.flipping(box, scope), (self.palette(scope), read_color(self.tint, scope))
        tiles = canvas.look.pictures.texture(picture, area.transformed(flip), pitch, *colors)
        return Group((Group((tiles,), flip),), clip=window)

    def _fitted(self, picture: PictureRef, box: Box, scope: Scope, canvas: Canvas) -> Group:
        clip = read(self.clip, scope, "rect")
        cover = read(self.fit, scope, "fit" if clip == "rect" else "fill") == "fill"
        whole, shown = self.fitted(picture, box, scope, canvas, cover=cover)
        window = window_of(clip, shown, read(self.radius, scope, 0), canvas)
        colors = self.palette(scope), read_color(self.tint, scope)
        return framed(picture, whole, window, self.flipping(box, scope), canvas, *colors)
