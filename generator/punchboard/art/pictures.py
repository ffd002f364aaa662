"""Places pictures in a scene, reading and converting each one once."""

from __future__ import annotations

import math
import pathlib
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING

from punchboard.art import emoji_set
from punchboard.art.picture_names import PictureRef, split_element
from punchboard.art.svg.drawing import Drawing
from punchboard.art.svg.reading import svg_drawing, svg_tree
from punchboard.art.svg.source import embed_images, is_svg
from punchboard.art.svg.styling import Finish, Palette, styled, tint_color
from punchboard.art.tinting import colors_of, is_silhouette, tinted_shapes
from punchboard.art.vector_bleed import corner_fill, reflections
from punchboard.base.limits import MAX_DRAWING_PIXELS, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location, shown_path
from punchboard.load.run import Run
from punchboard.scene.color import BLACK, Color
from punchboard.scene.geometry import MM_PER_INCH, Box, fitting, translation
from punchboard.scene.items import Group, Item, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, joined, rect
from punchboard.scene.pixels import LARGE_PIXELS
from punchboard.scene.walk import shape_paths

if TYPE_CHECKING:
    from punchboard.art.cutouts import Cutout
    from punchboard.art.pdf_pages import PdfPage
    from punchboard.art.photos import Photo
    from punchboard.art.svg.raster import RasterSvg

    Source = Drawing | Photo | RasterSvg | PdfPage

LEAST_DPI = 150
_PROBE_PIXELS = 64
_HEAD_BYTES = 65_536  # room for the comments that may come before an SVG's first element


class Pictures:
    """Draws pictures for one look.

    A `palette` fills in a drawing's `var(--role)` colours, and their shades such as `--role-dark`. With `line_art`,
    every picture comes out as black lines on white. One drawn `solid` keeps its greys, unless it is an emoji.
    """

    def __init__(self, run: Run, colors: Palette, *, dpi: float, scale: float, line_art: bool) -> None:
        self._run, self._colors = run, colors
        self.dpi, self._scale, self._line_art = dpi, scale, line_art
        self._sources: dict[pathlib.Path, Source] = {}
        self._vectors: dict[tuple[object, ...], Group] = {}
        self._one_color: dict[pathlib.Path, bool] = {}
        self.uncropped: set[Location | None] = set()  # an icon that was named at one of these keeps its whole canvas

    def enlarged(self, factor: float) -> Pictures:
        """Returns a copy for pictures that are scaled by `factor` after they are placed, and so need more pixels."""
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
        """Centres the picture's ink in the box, as large as it fits."""
        source = self._source(picture)
        if not isinstance(source, Drawing) or picture.named_at in self.uncropped:
            return self.image(picture, box, palette, solid=solid, tint=tint)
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
        solid: bool = False,
        tint: Color | None = None,
    ) -> Group:
        """Fits the picture's whole canvas in the box, or covers the box with it. Nothing is clipped.

        `layer` picks the SVG's top-level group with the id "back" or "front", and "" picks the rest. The group with the
        id "window" is in none of these layers.
        """
        source = self._source(picture)
        if isinstance(source, Drawing):
            art = self._vector(picture, source, palette, layer, solid, tint)
            return Group((art,), fitting(source.view_box, box, cover=cover))
        if layer:
            return group()
        placed = self.extent(picture, box, cover=cover)
        cutout = self._cutout(picture, source, placed.width, palette, tint)
        cutout = replace(cutout, shaded=solid and cutout.sketched)
        return self._labelled(picture, [cutout.image(placed)], tint)

    def part(
        self,
        picture: PictureRef,
        placed: Box,
        wanted: Box,
        outline: Outline | None,
        palette: Palette | None = None,
        tint: Color | None = None,
    ) -> Group:
        """Draws the picture with its canvas at `placed`. What lies outside `wanted` may be left out.

        Given the piece's `outline`, the picture is mirrored into the bleed, since enlarging it would crop the art.
        """
        source = self._source(picture)
        if isinstance(source, Drawing):
            art = Group((self.image(picture, placed, palette, tint=tint),), clip=rect(placed))
            if not outline:
                return art
            return group(
                None if self._line_art else corner_fill(art, outline, wanted), reflections(art, placed, wanted)
            )
        if outline and hasattr(source, "with_bleed"):  # a PDF's page may bring a bleed of its own
            source, placed = source.with_bleed(placed)
        cutout, box = self._cutout(picture, source, placed.width, palette, tint).over(wanted, placed, outline)
        return self._labelled(picture, [cutout.image(box)], tint)

    def pixel_size(self, picture: PictureRef) -> tuple[int, int] | None:
        """Returns a photo's width and height in pixels, or None for an SVG or a PDF."""
        source = self._source(picture)
        return None if isinstance(source, Drawing) or source.is_scalable else source.size

    def extent(self, picture: PictureRef, box: Box, *, cover: bool = False) -> Box:
        """Returns the box where `image` puts the picture's canvas."""
        source = self._source(picture)
        canvas = source.view_box if isinstance(source, Drawing) else Box(0, 0, *source.size)
        return canvas.transformed(fitting(canvas, box, cover=cover))

    def texture(
        self, picture: PictureRef, box: Box, pitch: float, palette: Palette | None = None, tint: Color | None = None
    ) -> Group:
        """Covers the box with a square picture, repeated every `pitch` mm from the origin. Line art has no textures."""
        if self._line_art:
            return group()
        tile = self.image(picture, Box(0, 0, pitch, pitch), palette, cover=True, tint=tint)
        columns = range(math.floor(box.x / pitch), math.ceil(box.right / pitch))
        rows = range(math.floor(box.y / pitch), math.ceil(box.bottom / pitch))
        moves = (tile.transform.then(translation(x * pitch, y * pitch)) for y in rows for x in columns)
        return Group(tuple(replace(tile, transform=move) for move in moves), clip=rect(box))

    def window(self, picture: PictureRef, box: Box) -> Path | None:
        """Returns the outline of the picture's "window" group, where other art belongs, placed as `image` places it."""
        source = self._source(picture)
        if not isinstance(source, Drawing):
            return None
        shapes = shape_paths(Group((source.layer("window"),), fitting(source.view_box, box)))
        return joined(shapes) if shapes else None

    def is_one_color(self, picture: PictureRef) -> bool:
        """Whether the picture is a single colour on a transparent ground, and so loses nothing to a `tint`."""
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
        """Returns a layer of the drawing in its final colours. It is made once, and writers store it once."""
        colors = {**self._colors, **(palette or {})}
        tints = {stand_in: tint_color(tint, colors, picture.file) for stand_in, tint in drawing.tints.items()}
        is_gray = solid and picture.file.parent != emoji_set.FOLDER
        finish: Finish = "color" if not self._line_art else "gray" if is_gray else "lines"
        key = picture.file, layer, finish, tint, *tints.values()
        if key not in self._vectors:
            if tint and (not self._line_art or self.is_one_color(picture)):
                art = tinted_shapes(styled(drawing, layer, tints, "color"), BLACK if self._line_art else tint)
            else:
                art = styled(drawing, layer, tints, finish)
            self._vectors[key] = self._labelled(picture, art.items, tint, shared=True)
        return self._vectors[key]

    def _cutout(
        self,
        picture: PictureRef,
        source: Photo | RasterSvg | PdfPage,
        width_mm: float,
        palette: Palette | None,
        tint: Color | None,
    ) -> Cutout:
        """Returns the whole bitmap. Its size depends on no other piece, so a card is the same alone as in its deck."""
        from punchboard.art.cutouts import Cutout
        from punchboard.art.photos import Photo

        inches = width_mm * self._scale / MM_PER_INCH
        width = max(1, math.ceil(inches * self.dpi - 1e-3))
        if isinstance(source, Photo):
            width = self._photo_width(picture, source, inches, width)
        else:
            source = source.tinted({**self._colors, **(palette or {})}) if hasattr(source, "tinted") else source
            self._refuse_huge(picture, width * width * source.size[1] / source.size[0])
        size = width, max(1, round(width * source.size[1] / source.size[0]))
        if self._line_art:
            return Cutout(source, size, (0, 0, *size), tint and BLACK, sketched=not tint)
        return Cutout(source, size, (0, 0, *size), tint)

    def _photo_width(self, picture: PictureRef, photo: Photo, inches: float, wanted: int) -> int:
        """Returns the width in pixels to store a photo at, and warns if the photo is too small to print sharply."""
        width, height = photo.size
        if (dpi := math.floor(width / inches + 1e-6)) < LEAST_DPI:
            if photo.is_pixel_art:  # viewers and printers would smooth it, so each pixel is made a block
                return width * min(math.ceil(wanted / width), math.isqrt(LARGE_PIXELS // (width * height)))
            message = f'"{shown_path(picture.file)}" prints at {dpi} dpi, under {LEAST_DPI}, so it will look blurred'
            hint = f"use one at least {math.ceil(inches * LEAST_DPI)} pixels wide"
            self._run.problems.warn(message, picture.named_at, hint)
        return min(wanted, width)

    def _refuse_huge(self, picture: PictureRef, pixels: float) -> None:
        if pixels > MAX_DRAWING_PIXELS:
            limit = f"{MAX_DRAWING_PIXELS // 10**6:,} megapixels"
            message = f'"{shown_path(picture.file)}" is over the limit of {limit} at this size'
            most = math.floor(self.dpi * math.sqrt(MAX_DRAWING_PIXELS / pixels))
            raise InputError(message, picture.named_at, f"use at most --dpi {most}")

    def _labelled(
        self, picture: PictureRef, items: Sequence[Item], tint: Color | None, *, shared: bool = False
    ) -> Group:
        """Groups a picture's items with its file and credit. OpenMoji's licence asks that changes be indicated."""
        credit = f"{emoji_set.CREDIT}; altered" if tint or self._line_art else emoji_set.CREDIT
        is_emoji = picture.file.parent == emoji_set.FOLDER
        file, _ = split_element(picture.file)
        return Group(tuple(items), shared=shared, credit=credit if is_emoji else "", file=file)


def read_picture(picture: PictureRef, run: Run) -> Source:
    """Reads a picture file, as vector shapes where possible. The modules that need Pillow are imported late."""
    (file, element), named_at = split_element(picture.file), picture.named_at
    if file.suffix.lower() == ".pdf":
        from punchboard.art.pdf_pages import PdfPage

        run.require(file, named_at)
        return PdfPage.open(file, element, named_at)
    if not is_svg(run.read_bytes(file, named_at, first=_HEAD_BYTES), file):
        from punchboard.art.photos import Photo

        return Photo.open(file, named_at)
    data = run.read_bytes(file, named_at, MAX_TEXT_FILE_BYTES)
    try:
        if drawing := svg_drawing(data, file, element):
            return drawing
        from punchboard.art.svg.raster import RasterSvg, prepared

        root, needs_cropping = svg_tree(data, file, element)
        embed_images(root, file, run)
        return RasterSvg(prepared(root, file, run, crop=needs_cropping))
    except InputError as error:
        raise InputError.of(replace(each, where=each.where or named_at) for each in error.problems) from None
