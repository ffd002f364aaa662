"""Reads picture files made of pixels, such as PNG and JPEG, as an image viewer shows them."""

from __future__ import annotations

import hashlib
import io
import os
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageChops, ImageFilter

from punchboard.base.limits import MAX_PIXELS
from punchboard.base.problems import InputError, Location, shown_path
from punchboard.load.run import Stamp, stamp_of
from punchboard.scene.pixels import Edges, Pixels, Size, squared_error

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP", "AVIF")

# What Pillow warns of is either refused here or harmless, and `catch_warnings` is not safe among threads.
warnings.filterwarnings("ignore", module=r"PIL\.")

_DECODERS_ERRORS = OSError, ValueError, SyntaxError, RuntimeError, EOFError, TypeError, OverflowError, struct.error
_ORIENTATION, _FIRST_SIDEWAYS = 0x0112, 5  # EXIF's tag, and the first of its values that swap the sides
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# A JPEG decodes at a half, a quarter or an eighth for far less than a resize costs, but with more error on fine detail.
_ERROR_PER_DETAIL = 0.36  # the most seen, as a share of the error that smoothing the result would make
_MOST_DRAFT_ERROR = 2.5
_FLAT_SHARE = 0.3  # of pixels that are exactly like one nearby
_LARGEST_SPRITE = 512  # pixels along a side


@dataclass(frozen=True)
class Photo:
    """A picture file of which only the header has been read. An animation gives its first frame.

    Two photos are equal if they are the same file and it has not changed.
    """

    file: Path
    stamp: Stamp
    size: Size
    orientation: int
    is_jpeg: bool
    named_at: Location | None = field(compare=False)
    dpi: float = 0  # as its file states it

    is_scalable = False

    @classmethod
    def open(cls, file: Path, named_at: Location | None) -> Photo:
        stamp = stamp_of(file)
        with _opened(file, named_at) as image:
            orientation, dpi = _orientation(image), float(image.info.get("dpi", (0,))[0] or 0)
        size = (image.height, image.width) if orientation >= _FIRST_SIDEWAYS else image.size
        is_jpeg, dpi = image.format in ("JPEG", "MPO"), round(dpi) if 20 < dpi < 10_000 else 0
        return cls(Path(os.path.abspath(file)), stamp, size, orientation, is_jpeg, named_at, dpi)

    @property
    def digest(self) -> str:
        return _digest(self)

    @property
    def is_pixel_art(self) -> bool:
        return not self.is_jpeg and max(self.size) <= _LARGEST_SPRITE and _is_pixel_art(self)

    def pixels(self, size: Size, part: Edges) -> Pixels:
        """Resizes the picture to `size`, and returns one part of it. Only pixel art is ever enlarged."""
        if size[0] > self.size[0]:
            return Pixels(_decoded(self, 1)[0].resize(size, Image.Resampling.NEAREST).crop(part))
        if not self.is_jpeg:
            whole, extent = _decoded(self, 1)
            return Pixels(_resized(whole, extent, size, part), whole.mode == "RGB" and not is_flat(whole))
        ratio = min(self.size[0] / size[0], self.size[1] / size[1])
        shrink = next((each for each in (8, 4, 2) if each <= ratio), 1)
        image = _resized(*_decoded(self, shrink), size, part)
        error = _ERROR_PER_DETAIL * _detail(image) if shrink > 1 else 0
        if error > _MOST_DRAFT_ERROR:
            image, error = _resized(*_decoded(self, 1), size, part), 0
        return Pixels(image, True, error)


@contextmanager
def _opened(file: Path, named_at: Location | None) -> Iterator[Image.Image]:
    """Opens the image, and turns every failure to read it into a located error."""
    name = f'"{shown_path(file)}"'
    too_large = InputError(f"{name} is over the limit of {MAX_PIXELS // 10**6} megapixels", named_at)
    try:
        with file.open("rb") as stream:
            image = Image.open(stream, formats=FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            yield image
    except InputError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (FileNotFoundError, PermissionError) as error:
        raise InputError(f"cannot read {name}: {error.strerror}", named_at) from None
    except _DECODERS_ERRORS:
        hint = "save it again as SVG, PNG, JPEG, WebP, AVIF, GIF, TIFF or BMP"
        raise InputError(f"{name} is damaged, or is not a picture", named_at, hint) from None


@lru_cache(maxsize=4096)
def _digest(photo: Photo) -> str:
    with _opened(photo.file, photo.named_at), photo.file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@lru_cache(maxsize=1)  # cards often show one part each of the same large picture
def _decoded(photo: Photo, shrink: int) -> tuple[Image.Image, tuple[float, float]]:
    """Returns the image upright, in sRGB and about `shrink` times smaller, and its exact size in pixels.

    That size can be fractional, because a JPEG that is decoded smaller ends in a partly filled pixel.
    """
    with _opened(photo.file, photo.named_at) as opened:
        drafted = opened.draft(None, (opened.width // shrink, opened.height // shrink)) if shrink > 1 else None
        opened.load()
        image = _as_srgb(opened)
    if photo.orientation in _TURNS:
        image = image.transpose(_TURNS[photo.orientation])
    return image, drafted[1][2:] if drafted and photo.orientation == 1 else image.size


def _orientation(image: Image.Image) -> int:
    """Returns the EXIF orientation. Pillow turns a TIFF itself, and a PNG's own `getexif` would decode the image."""
    try:
        found = 1 if image.format == "TIFF" else Image.Image.getexif(image).get(_ORIENTATION, 1)
    except _DECODERS_ERRORS:
        return 1  # viewers show a picture whose EXIF data is damaged
    return int(found) if found in _TURNS else 1


def _resized(whole: Image.Image, extent: tuple[float, float], size: Size, part: Edges) -> Image.Image:
    if extent == size:
        return whole.crop(part)
    left, top, right, bottom = part
    x, y = extent[0] / size[0], extent[1] / size[1]
    box = left * x, top * y, min(right * x, whole.width), min(bottom * y, whole.height)
    return whole.resize((right - left, bottom - top), Image.Resampling.LANCZOS, box)


def _detail(image: Image.Image) -> float:
    """Measures fine detail as the error that smoothing would cause, in a sample of one eighth of the rows."""
    bands = [image.crop((0, top, image.width, min(top + 10, image.height))) for top in range(0, image.height, 80)]
    # The filter leaves a band's first and last rows as they are.
    return sum(squared_error(band, band.filter(ImageFilter.SMOOTH)) for band in bands) / len(bands) * 10 / 8


def is_flat(image: Image.Image) -> bool:
    """Whether it is flat art or line art, which has few colours or wide areas of exactly one."""
    if image.getcolors(256):
        return True
    rows = image.resize((image.width, min(image.height, 64)), Image.Resampling.NEAREST)
    changes = ImageChops.difference(rows, ImageChops.offset(rows, 4, 0)).point([0, *[255] * 255] * 3).convert("L")
    return changes.histogram()[0] >= _FLAT_SHARE * rows.width * rows.height


@lru_cache(maxsize=4096)
def _is_pixel_art(photo: Photo) -> bool:
    """Pixel art has few colours, much detail, and edges that are steps rather than slopes."""
    image = _decoded(photo, 1)[0].convert("RGBA")
    colors = Image.composite(image, Image.new("RGBA", image.size), image.getchannel("A")).getcolors(256)
    if not colors or len(colors) > max(4, image.width * image.height // 4):
        return False
    levels = Image.alpha_composite(Image.new("RGBA", image.size, "gray"), image).convert("L")
    changes = slopes = 0
    for rows in (levels, levels.transpose(Image.Transpose.TRANSPOSE)):
        steps = [
            (after - before) * bool(at % rows.width) for at, (before, after) in enumerate(pairwise(rows.tobytes()), 1)
        ]
        changes += sum(map(bool, steps))
        slopes += sum(one * other > 0 for one, other in pairwise(steps))
    return changes > 0.06 * image.width * image.height and slopes < (0.4 if len(colors) <= 16 else 0.25) * changes


def _as_srgb(image: Image.Image) -> Image.Image:
    """Converts the image to sRGB, in the mode RGB, or RGBA if any of it is transparent."""
    profile = image.info.get("icc_profile")
    if image.mode == "F":
        image = image.point(lambda level: level * 255 + 0.5).convert("L")
    elif image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 257 + 0.5).convert("L")
    alpha = None
    if image.has_transparency_data:
        image = image.convert("LA" if image.mode in ("L", "LA") else "RGBA")
        alpha = image.getchannel("A")
    mode = {"LA": "L", "L": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    image = image if image.mode == mode else image.convert(mode)
    if profile and (transform := _to_srgb(profile, mode)):
        from PIL import ImageCms

        image = ImageCms.applyTransform(image, transform) or image
    image = image if image.mode == "RGB" else image.convert("RGB")
    if alpha and alpha.getextrema()[0] != 255:
        image.putalpha(alpha)
    return image


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes, mode: str) -> ImageCmsTransform | None:
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if (source.profile.profile_description or "").startswith("sRGB IEC61966"):
            return None
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, TypeError, ValueError, ImageCms.PyCMSError):
        return None  # viewers ignore a broken profile too


def inspect_image(data: bytes, svg: Path) -> tuple[str, int]:
    """Returns the media type and pixel count of an image in an SVG.

    The image is decoded to check it, since resvg silently skips a damaged one.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
        media_type, pixels = f"image/{str(image.format).lower().replace('mpo', 'jpeg')}", image.width * image.height
        if pixels <= MAX_PIXELS:
            image.draft(None, (1, 1))
            image.load()
    except Image.DecompressionBombError:
        return "", MAX_PIXELS + 1
    except (OSError, ValueError, SyntaxError):
        raise InputError("an image in this SVG is damaged", Location(svg)) from None
    return media_type, pixels
