"""The `image` layer: a picture fitted to a box, covering it, or tiled over it."""

from collections.abc import Iterator
from typing import Annotated, Any

from punchboard.art.picture_names import UNCROPPED, PictureRef, find_picture, shelf
from punchboard.base.problems import InputError
from punchboard.load.names import find_name
from punchboard.scene.geometry import IDENTITY, Box, scaling
from punchboard.scene.items import Group, Item, group
from punchboard.scene.path import Path
from punchboard.template.canvas import Canvas
from punchboard.template.fallback import picture_or_fallback, placeholder, unfinished
from punchboard.template.framing import Clip, Colored, Framing, framed, window_of
from punchboard.template.layer import Boxed
from punchboard.template.paint import Stroked, draw_shape
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_icon
from punchboard.template.values import (
    Distance,
    PictureName,
    Switch,
    Value,
    length_from,
    one_of,
    read,
    read_color,
)

_MOST_TILES = 10_000


class ImageLayer(Boxed, Framing, Colored, Stroked):
    image: PictureName
    fit: Annotated[Value[str], one_of("fit", "fit", "fill", "stretch", contain="fit", cover="fill")] | None = None
    clip: Clip | None = None
    crop: Switch | None = None
    radius: Distance | None = None
    tile: Annotated[Value[float], length_from(2)] | None = None

    def picture_names(self) -> Iterator[Value[Any]]:
        return filter(None, (self.image, self.fallback))

    def is_blank(self, scope: Scope, canvas: Canvas) -> bool:
        # Drawing it to find out would judge its sharpness at a size that it never has.
        return not (self.image.get(scope) or self.fallback)

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        name, look, pitch = self.image.get(scope), canvas.look, read(self.tile, scope, None)
        picture: PictureRef | None = None
        stands_in = False
        if name and pitch and find_name(name, shelf("textures")):
            picture = find_picture(name, "textures")
        elif self.fallback:
            picture, stands_in = picture_or_fallback(name, self.image, self.fallback, scope, look)
        elif name:
            picture = find_icon(name, look, self.image.folder)
        else:
            return None
        window = self._window(box, scope, canvas)
        if picture:
            art, window = self._drawn(picture, box, scope, canvas)
        else:
            art = placeholder(name, box, canvas.bled(window) or window, look)
        outline = draw_shape(window, self, scope, canvas) if self.stroke or self.stroke_width else None
        return group(unfinished(art, look) if stands_in else art, outline)

    def _window(self, box: Box, scope: Scope, canvas: Canvas) -> Path:
        return window_of(read(self.clip, scope, "rect"), box, read(self.radius, scope, 0), canvas)

    def _drawn(self, picture: PictureRef, box: Box, scope: Scope, canvas: Canvas) -> tuple[Group, Path]:
        """Return the picture, and the edge of what shows of it."""
        if not read(self.crop, scope, True) and ".svg#" in picture.file.name.lower():
            picture = picture._replace(file=picture.file.with_name(picture.file.name + UNCROPPED))
        if pitch := read(self.tile, scope, None):
            return self._tiled(picture, pitch, box, scope, canvas), self._window(box, scope, canvas)
        if box == canvas.outline.box == canvas.box and not (self.rotate or self.clip):
            sideways, turn = self.upright(picture, scope, canvas)
            if turn is not IDENTITY:
                art, window = self._fitted(picture, sideways.box, scope, sideways)
                return Group((art,), turn), window.transformed(turn)
        return self._fitted(picture, box, scope, canvas)

    def _tiled(self, picture: PictureRef, pitch: float, box: Box, scope: Scope, canvas: Canvas) -> Group:
        window = self._window(box, scope, canvas)
        window = canvas.bled(window) or window
        area = Box.around(window.points).overlap(box.grown(canvas.look.overdraw)) or box
        if area.width * area.height > _MOST_TILES * pitch**2:
            raise InputError(f"this is over the limit of {_MOST_TILES:,} tiles", self.at("tile"), "use a larger tile")
        flip, colors = self.flipping(box, scope), (self.palette(scope), read_color(self.tint, scope))
        tiles = canvas.look.pictures.texture(picture, area.transformed(flip), pitch, *colors)
        return Group((Group((tiles,), flip),), clip=window)

    def _fitted(self, picture: PictureRef, box: Box, scope: Scope, canvas: Canvas) -> tuple[Group, Path]:
        fit = read(self.fit, scope, "fit" if read(self.clip, scope, "rect") == "rect" else "fill")
        whole, shown = self.fitted(picture, box, scope, canvas, cover=fit != "fit")
        window, move = self._window(shown, scope, canvas), self.flipping(box, scope)
        colors = self.palette(scope), read_color(self.tint, scope)
        if fit != "stretch":
            return framed(picture, whole, window, move, canvas, *colors), window
        # It is drawn large enough to cover the box, and then squeezed along the side that is too long.
        room = box.grown(read(self.bleed, scope, 0))
        whole = Box.centered(box.center, whole.width, whole.height)
        squeeze, undo = (
            scaling(a.width / b.width, a.height / b.height, about=box.center) for a, b in ((room, whole), (whole, room))
        )
        return Group(
            (framed(picture, whole, window.transformed(undo), move, canvas.seen_from(undo), *colors),), squeeze
        ), window
