"""Photos as bitmaps no larger than print needs."""

import io
import warnings
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps

from punchboard.base.limits import MAX_PIXELS
from punchboard.base.problems import InputError, Location, shown_path
from punchboard.scene.items import Bitmap


class Photo:
    """A PNG or JPEG as an image viewer shows it. It is decoded anew for each size, so that many can be open."""

    is_scalable = False

    def __init__(self, data: bytes, file: Path, named_at: Location | None) -> None:
        self._data, self._file, self._named_at = data, file, named_at
        image = self._open()
        self._is_jpeg = image.format != "PNG"
        turned = self._is_jpeg and image.getexif().get(0x0112, 1) in (5, 6, 7, 8)
        self.size: tuple[int, int] = (image.height, image.width) if turned else image.size

    def _damaged(self) -> InputError:
        return InputError(f'"{shown_path(self._file)}" is damaged, or is not a PNG or JPEG image', self._named_at)

    def _open(self) -> Image.Image:
        too_large = f'"{shown_path(self._file)}" is over the limit of {MAX_PIXELS // 10**6} megapixels'
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(self._data), formats=("PNG", "JPEG"))
        except Image.DecompressionBombError:
            raise InputError(too_large, self._named_at) from None
        except (OSError, ValueError, SyntaxError):
            raise self._damaged() from None
        if image.width * image.height > MAX_PIXELS:
            raise InputError(too_large, self._named_at)
        return image

    def bitmap(self, width: int, line_art: bool) -> Bitmap:
        size = width, max(1, round(width * self.size[1] / self.size[0]))
        image = self._open()
        try:
            image.draft(None, (max(size), max(size)))
            image = _as_srgb(ImageOps.exif_transpose(image) if self._is_jpeg else image)
        except (OSError, ValueError, SyntaxError):
            raise self._damaged() from None
        return encoded(image.resize(size, Image.Resampling.LANCZOS), self._is_jpeg, line_art)


def inspect_image(data: bytes, svg: Path) -> tuple[str, int]:
    """The media type and pixel count of an image in an SVG. It is decoded, since resvg skips a damaged one unsaid."""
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


def _as_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            image = ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode) or image
        except (OSError, ImageCms.PyCMSError):
            pass  # viewers ignore a broken profile too
    return image.convert(mode)


def _sketched(image: Image.Image) -> Image.Image:
    """Pencil lines on white: what is darker than its surroundings."""
    gray = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
    surroundings = gray.filter(ImageFilter.GaussianBlur(max(1.5, min(image.size) / 80)))
    lines = ImageOps.invert(ImageChops.subtract(surroundings, gray, scale=0.2)).convert(image.mode)
    if image.mode == "RGBA":
        lines.putalpha(image.getchannel("A"))
    return lines


def encoded(image: Image.Image, lossy: bool, line_art: bool) -> Bitmap:
    image = _sketched(image) if line_art else image
    image.info.clear()
    data = io.BytesIO()
    if lossy:
        image.save(data, "JPEG", quality=92, subsampling=0)
    else:
        image.save(data, "PNG", compress_level=3)
    return Bitmap(data.getvalue(), "jpeg" if lossy else "png", *image.size)
