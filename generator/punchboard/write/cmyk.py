"""Converting sRGB colours to a press's four inks by its ICC profile, within a limit on the total ink."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

from punchboard.base.limits import MAX_PROFILE_BYTES
from punchboard.base.problems import InputError, Location, shown_path
from punchboard.load.run import Run
from punchboard.scene.color import Color

SWOP_V2 = "U.S. Web Coated (SWOP) v2"
INK_LIMIT = 240  # per cent of the four inks together
INK_HEADROOM = 12  # per cent of ink that JPEG's errors may add to a picture

_WHERE_TO_GET = f'"{SWOP_V2}" is among the free ICC profiles at adobe.com; give its USWebCoatedSWOP.icc to --profile'
_EVEN = 400  # the further this is above 255 (solid ink), the more evenly cyan, magenta and yellow are reduced
_BAND_PIXELS = 50_000  # few enough to stay in the processor's cache
_LEAST_MEASURED_BYTES = 20_000  # a smaller profile is a formula, and describes no press
_CLASS_AND_SPACE = slice(12, 20)  # of a profile's header


class Press:
    """Converts colours as layout programs usually do: relative colorimetric, with black point compensation.

    No colour takes more than `ink_limit` per cent of ink.
    """

    def __init__(self, profile: bytes, file: Path, ink_limit: int = INK_LIMIT) -> None:
        self.profile, self.file, self.ink_limit = profile, file, ink_limit
        self._inks: dict[Color, tuple[float, ...]] = {}
        try:
            opened, screen = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            if profile[_CLASS_AND_SPACE] != b"prtrCMYK":
                space = opened.profile.xcolor_space.strip()
                fault = "describes no press" if space == "CMYK" else f"is for {space}, not CMYK"
                raise InputError(f"this profile {fault}", Location(file), _WHERE_TO_GET)
            if int.from_bytes(profile[:4]) > len(profile):
                raise OSError("cut short")
            if (version := opened.profile.version) >= 3:
                message = f"this profile is of ICC version {version:g}, and PDF/X-1a can hold only version 2"
                raise InputError(message, Location(file), _WHERE_TO_GET)
            self.name = _description(opened) or file.stem
            intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._to_inks = ImageCms.buildTransform(screen, opened, "RGB", "CMYK", intent, flags=flags)
            self._to_screen = ImageCms.buildTransform(opened, screen, "CMYK", "RGB", intent, flags=flags)
        except (OSError, UnicodeError, ImageCms.PyCMSError):
            raise InputError("this is no ICC profile, or a damaged one", Location(file), _WHERE_TO_GET) from None

    @property
    def is_swop(self) -> bool:
        """Whether the profile is for CGATS TR 001. SWOP 2006 and SWOP 2013 are different printing conditions."""
        return "swop" in self.name.lower() and not any(year in self.name for year in ("2006", "2013"))

    def separated(self, image: Image.Image) -> Image.Image:
        """Return the image in CMYK, ignoring any transparency."""
        colors, inks = image if image.mode == "RGB" else image.convert("RGB"), Image.new("CMYK", image.size)
        # Pillow's own `apply` attaches a copy of the profile, which takes far longer than converting one colour.
        self._to_inks.transform.apply(colors.getim(), inks.getim())
        return limit_ink(self.ink_limit, inks)

    def proof(self, image: Image.Image) -> Image.Image:
        """Return an RGB image that shows how this one would look in print."""
        return self._to_screen.apply(self.separated(image))

    def inks(self, color: Color) -> tuple[float, ...]:
        """Return cyan, magenta, yellow and black from 0 to 1, exactly as for a pixel of that colour."""
        if color not in self._inks:
            pixel = self.separated(Image.new("RGB", (1, 1), color.hex))
            self._inks[color] = tuple(ink / 255 for ink in pixel.tobytes())
        return self._inks[color]


def heaviest_ink(inks: Image.Image) -> float:
    """Return the most ink on any pixel of a CMYK image, in per cent."""
    most: Any = _per_pixel(lambda *each: sum(each), *inks.split()).getextrema()[1]
    return float(most * 100 / 255)


def _mean_ink(inks: Image.Image) -> Image.Image:
    """Return the mean of each pixel's four inks, which is far quicker to find than their sum."""
    return Image.frombytes("L", (4 * inks.width, inks.height), inks.tobytes()).reduce((4, 1))


def limit_ink(limit: int, inks: Image.Image) -> Image.Image:
    """Bring a CMYK image within `limit` per cent of ink. Only the stretch of each band that is over it is worked on."""
    most = limit * 255 // 100 - 2  # a renderer may round the inks of a blend up
    limited, may_be_over = inks.copy(), [255 * (4 * mean + 2 > most) for mean in range(256)]
    rows = max(1, _BAND_PIXELS // inks.width)
    for top in range(0, inks.height, rows):
        band = inks.crop((0, top, inks.width, min(top + rows, inks.height)))
        if box := _mean_ink(band).point(may_be_over).getbbox():
            limited.paste(_with_more_black(most, band.crop(box)), (box[0], top + box[1]))
    return limited


def _with_more_black(most: int, inks: Image.Image) -> Image.Image:
    """Put black in place of the other three inks, until no pixel's inks add up to more than `most`.

    The weakest of the three is reduced most, which keeps a shadow's hue. The proportions are those that changed a SWOP
    profile's dark colours least.
    """
    *colors, black = inks.split()
    added = _per_pixel(lambda k, *each: (sum(each) + k - most) * (255 - k) / 256, black, *colors)
    black = ImageChops.add(black, added.convert("L"))  # converting clips what is below zero
    rate = _per_pixel(lambda k, *each: (sum(each) + k - most) * 1024 / (3 * _EVEN - sum(each)), black, *colors)
    cuts = (_per_pixel(lambda ink, rate: rate * (_EVEN - ink) / 1024, color, rate).convert("L") for color in colors)
    colors = [ImageChops.subtract(color, cut) for color, cut in zip(colors, cuts, strict=True)]
    # Where one colour ran out there is still too much, so all three are scaled to fit.
    room = _per_pixel(lambda k: most - k, black)
    share = _per_pixel(lambda room, *each: room * 255 / (sum(each) + 1) + 255 * (sum(each) <= room), room, *colors)
    return Image.merge("CMYK", [*(ImageChops.multiply(color, share.convert("L")) for color in colors), black])


def _per_pixel(formula: Callable[..., Any], *bands: Image.Image) -> Image.Image:
    """Apply a formula to each pixel of the bands. The results are whole numbers, and may be above 255."""
    named = {f"band{index}": band for index, band in enumerate(bands)}
    result: Image.Image = ImageMath.lambda_eval(lambda at: formula(*(at[name] for name in named)), **named)
    return result


def _description(opened: ImageCms.ImageCmsProfile) -> str:
    with suppress(ValueError):  # raised for any letter beyond ASCII
        return " ".join((opened.profile.profile_description or "").split())
    return ""


def open_press(profile: Path | None, run: Run, ink_limit: int = INK_LIMIT) -> Press:
    """Open the profile. If none is given, open the most suitable one on this machine, and name it in a note."""
    if profile:
        return Press(run.opened_to(profile).read_bytes(profile, limit=MAX_PROFILE_BYTES), profile, ink_limit)
    press = max(_installed(ink_limit), key=lambda press: (press.name == SWOP_V2, press.is_swop), default=None)
    if press is None:
        raise InputError("there is no CMYK profile on this machine", hint=_WHERE_TO_GET)
    run.opened_to(press.file).note(press.file)
    run.problems.note(f'using the CMYK profile "{press.name}", {shown_path(press.file)}', hint="--profile sets another")
    return press


def _installed(ink_limit: int) -> Iterator[Press]:
    for folder in profile_folders():
        for file in sorted(folder.rglob("*.[iI][cC][cCmM]")):
            with suppress(OSError, InputError):
                if file.is_file() and _LEAST_MEASURED_BYTES <= file.stat().st_size <= MAX_PROFILE_BYTES:
                    yield Press(file.read_bytes(), file, ink_limit)


def profile_folders() -> list[Path]:
    """Return the folders in which Windows, macOS, Linux, Adobe's programs and Ghostscript keep profiles."""
    home = Path(os.path.expanduser("~"))
    windows = {
        "SYSTEMROOT": "System32/spool/drivers/color",
        "COMMONPROGRAMFILES": "Adobe/Color/Profiles",
        "COMMONPROGRAMFILES(X86)": "Adobe/Color/Profiles",
    }
    shares = Path("/usr/share"), Path("/usr/local/share"), Path("/opt/homebrew/share")
    return [
        *(Path(os.environ[root], folder) for root, folder in windows.items() if root in os.environ),
        *(root / "Library/ColorSync/Profiles" for root in (home, Path("/"), Path("/System"))),
        Path("/Library/Application Support/Adobe/Color/Profiles"),
        home / ".local/share/icc",
        home / ".color/icc",
        *(share / folder for share in shares for folder in ("color/icc", "ghostscript")),
    ]
