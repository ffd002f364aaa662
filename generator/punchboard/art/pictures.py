"""Places pictures in a scene, reading and converting each one once."""

from __future__ import annotations

import math
import pathlib
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING

from punchboard.art import emoji_set
from punchboard.art.bleed.shapes import ground_of, reflections
from punchboard.art.picture_files import read_picture
from punchboard.art.picture_names import PictureRef, split_element
from punchboard.art.svg.drawing import Drawing
from punchboard.art.svg.styling import Finish, Palette, styled, tint_color
from punchboard.art.tinting import colors_of, is_silhouette, tinted_shapes
from punchboard.base.limits import MAX_DRAWING_PIXELS
from punchboard.base.problems import InputError, shown_path
from punchboard.load.run import Run
from punchboard.scene.color import BLACK, Color
from punchboard.scene.geometry import MM_PER_INCH, Box, fitting, translation
from punchboard.scene.items import Group, Image, Item, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, joined, rect
from punchboard.scene.pixels import LARGE_PIXELS
from punchboard.scene.walk import shape_paths

if TYPE_CHECKING:
    from punchboard.art.cutouts import Cutout
    from punchboard.art.picture_files import Source
    from punchboard.art.rasters import Photo
    from punchboard.art.svg.raster import RasterSvg


LEAST_DPI = 150
_PROBE_PIXELS = 64


class Pictures:
    """`palette` fills in a drawing's `var(--role)` colours; `--role-pale`, `-light`, `-dark` and `-deep` derive.

    With `line_art`, every picture comes out as black lines on white, or a tinted one in greys if a call says `solid`.
    """

    def __init__(self, run: Run, colors: Palette, *, dpi: float, scale: float, line_art: bool) -> None:
        self._run, self._colors = run, colors
        self.dpi, self._scale, self._line_art = dpi, scale, line_art
        self._sources: dict[pathlib.Path, Source] = {}
        self._vectors: dict[tuple[object, ...], Group] = {}
        self._one_color: dict[pathlib.Path, bool] = {}

    def enlarged(self, factor: float) -> Pictures:
        """For pictures that are placed at one size, and then scaled by `factor`."""
        pictures = copy(self)
        pictures._scale *= factor
        return pictures

    def icon(
        self,
        picture: PictureRef,
        box: Box,
        palette: Palette | None = None,
        *,
        solid: bool = False,
        tint: Color | None = None,
    ) -> Group:
        """As large as its ink fits in the box, centred."""
        source = self._source(picture)
        if not isinstance(source, Drawing):
            return self.image(picture, box, palette, tint=tint)
        ink, clip = source.icon_frame
        if ink is None or not ink.width or not ink.height:
            raise InputError(f'"{shown_path(picture.file)}" draws nothing', picture.named_at)
        return Group((self._vector(picture, source, palette, None, solid, tint),), fitting(ink, box), clip)

    def image(
        self,
        picture: PictureRef,
        box: Box,
        palette: Palette | None = None,
        *,
        cover: bool = False,
        layer: str | None = None,
        tint: Color | None = None,
    ) -> Group:
        """The whole canvas, fitted in the box or covering it; not clipped.

        `layer` picks the top-level group with the id "back" or "front", or with "", the rest. No layer has the group
        with the id "window".
        """
        source = self._source(picture)
        if isinstance(source, Drawing):
            return Group(
                (self._vector(picture, source, palette, layer, False, tint),),
                fitting(source.view_box, box, cover=cover),
            )
        if layer:
            return group()
        placed = self.extent(picture, box, cover=cover)
        cutout = self._cutout(picture, source, placed.width, palette, tint)
        return self._named(picture, [_image(source, cutout, placed)], tint)

    def part(
        self,
        picture: PictureRef,
        placed: Box,
        wanted: Box,
        outline: Outline | None,
        palette: Palette | None = None,
        tint: Color | None = None,
    ) -> Group:
        """At least what lies in `wanted` of a picture whose canvas is at `placed`.

        Given the piece's `outline`, it bleeds: it is reflected where it ends, since enlarging it would crop the art.
        """
        source = self._source(picture)
        if isinstance(source, Drawing):
            art = Group((self.image(picture, placed, palette, tint=tint),), clip=rect(placed))
            if not outline:
                return art
            return group(None if self._line_art else ground_of(art, outline, wanted), reflections(art, placed, wanted))
        cutout = self._cutout(picture, source, placed.width, palette, tint)
        return self._named(picture, [_image(source, *cutout.over(wanted, placed, outline))], tint)

    def pixel_size(self, picture: PictureRef) -> tuple[int, int] | None:
        """None for an SVG."""
        source = self._source(picture)
        return None if isinstance(source, Drawing) or source.is_scalable else source.size

    def extent(self, picture: PictureRef, box: Box, *, cover: bool = False) -> Box:
        """Where `image` puts the picture's canvas."""
        source = self._source(picture)
        canvas = source.view_box if isinstance(source, Drawing) else Box(0, 0, *source.size)
        return Box.around(map(fitting(canvas, box, cover=cover).apply, canvas.corners))

    def texture(
        self, picture: PictureRef, box: Box, pitch: float, palette: Palette | None = None, tint: Color | None = None
    ) -> Group:
        """A square picture repeated every `pitch` mm from the origin, over the whole box. Nothing in line art."""
        if self._line_art:
            return group()
        tile = self.image(picture, Box(0, 0, pitch, pitch), palette, cover=True, tint=tint)
        columns = range(math.floor(box.x / pitch), math.ceil(box.right / pitch))
        rows = range(math.floor(box.y / pitch), math.ceil(box.bottom / pitch))
        moves = (tile.transform.then(translation(x * pitch, y * pitch)) for y in rows for x in columns)
        return Group(tuple(replace(tile, transform=move) for move in moves), clip=rect(box))

    def window(self, picture: PictureRef, box: Box) -> Path | None:
        """The shapes of the picture's "window" group, placed as by `image`: where other art belongs."""
        source = self._source(picture)
        if not isinstance(source, Drawing):
            return None
        window = Group((source.layer("window"),), fitting(source.view_box, box))
        shapes = shape_paths(window)
        return joined(shapes) if shapes else None

    def is_one_color(self, picture: PictureRef) -> bool:
        """Whether it is a single colour on a transparent ground, and so loses nothing to a `tint`."""
        source = self._source(picture)
        if picture.file not in self._one_color:
            if isinstance(source, Drawing):
                self._one_color[picture.file] = len(colors_of(source.layer(None))) == 1
            else:
                size = _PROBE_PIXELS, max(1, min(_PROBE_PIXELS * source.size[1] // source.size[0], 6000))
                self._one_color[picture.file] = is_silhouette(source.pixels(size, (0, 0, *size)).image)
        return self._one_color[picture.file]

    def _source(self, picture: PictureRef) -> Source:
        if picture.file not in self._sources:
            self._sources[picture.file] = read_picture(picture, self._run)
        return self._sources[picture.file]

    def _vector(
        self,
        picture: PictureRef,
        drawing: Drawing,
        palette: Palette | None,
        layer: str | None,
        solid: bool,
        tint: Color | None,
    ) -> Group:
        colors = {**self._colors, **(palette or {})}
        tints = {stand_in: tint_color(tint, colors, picture.file) for stand_in, tint in drawing.tints.items()}
        finish: Finish = "color" if not self._line_art else "gray" if solid and tints else "lines"
        key = picture.file, layer, finish, tint, *tints.values()
        if key not in self._vectors:
            if tint and (not self._line_art or self.is_one_color(picture)):
                art = tinted_shapes(styled(drawing, layer, tints, "color"), BLACK if self._line_art else tint)
            else:
                art = styled(drawing, layer, tints, finish)
            self._vectors[key] = self._named(picture, art.items, tint, shared=True)
        return self._vectors[key]

    def _cutout(
        self,
        picture: PictureRef,
        source: Photo | RasterSvg,
        width_mm: float,
        palette: Palette | None,
        tint: Color | None,
    ) -> Cutout:
        """Its size depends on nothing else that is drawn, so that a piece is the same alone as in its deck."""
        from punchboard.art.cutouts import Cutout
        from punchboard.art.rasters import Photo

        source = source if isinstance(source, Photo) else source.tinted({**self._colors, **(palette or {})})
        inches, (own_width, own_height) = width_mm * self._scale / MM_PER_INCH, source.size
        width, dpi = max(1, math.ceil(inches * self.dpi - 1e-3)), math.floor(own_width / inches + 1e-6)
        name = f'"{shown_path(picture.file)}"'
        if not isinstance(source, Photo):
            if (pixels := width * width * own_height / own_width) > MAX_DRAWING_PIXELS:
                message = f"{name} is over the limit of {MAX_DRAWING_PIXELS // 10**6:,} megapixels at this size"
                most = math.floor(self.dpi * math.sqrt(MAX_DRAWING_PIXELS / pixels))
                raise InputError(message, picture.named_at, f"use at most --dpi {most}")
        elif dpi >= LEAST_DPI:
            width = min(width, own_width)
        elif source.is_pixel_art:
            # Viewers and printers would smooth it, so each pixel is made a block.
            most = math.isqrt(LARGE_PIXELS // (own_width * own_height))
            width = own_width * min(math.ceil(width / own_width), most)
        else:
            width = min(width, own_width)
            message = f"{name} prints at {dpi} dpi, under {LEAST_DPI}, so it will look blurred"
            hint = f"use one at least {math.ceil(inches * LEAST_DPI)} pixels wide"
            self._run.problems.warn(message, picture.named_at, hint)
        size = width, max(1, round(width * own_height / own_width))
        if self._line_art:
            return Cutout(source, size, (0, 0, *size), tint and BLACK, sketched=not tint)
        return Cutout(source, size, (0, 0, *size), tint)

    def _named(self, picture: PictureRef, items: Sequence[Item], tint: Color | None, *, shared: bool = False) -> Group:
        """The picture's art, with its file and its credit. The emoji's licence asks that changes be indicated."""
        credit = f"{emoji_set.CREDIT}; altered" if tint or self._line_art else emoji_set.CREDIT
        is_emoji = picture.file.parent == emoji_set.FOLDER
        return Group(
            tuple(items), shared=shared, credit=credit if is_emoji else "", file=split_element(picture.file)[0]
        )


def _image(source: Photo | RasterSvg, cutout: Cutout, box: Box) -> Image:
    from punchboard.art.overviews import drawn_image

    return drawn_image(cutout, box) if source.is_scalable else Image(cutout, box)
