"""Makes the picture that a case in tests/pictures asks for, and compares pictures."""

import re
import shlex
import shutil

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from support import outputs_in

_GAP = 6
_GROUND = (200, 200, 200)
# A blur's radius in pixels, and the difference allowed after it. The first finds wrong shapes, the second wrong tints.
_TOLERANCES = ((1, 40), (4, 12))


def picture_of(case, run, folder):
    """Runs the case's command in a folder, and gives every page or PNG that it wrote, side by side."""
    settings = dict(re.findall(r"^# (run|page|dpi): (.*)", case.read_text(encoding="utf-8"), re.MULTILINE))
    shutil.copy(case, folder / "game.yaml")
    assert run(*shlex.split(settings["run"])).stderr == ""
    files = outputs_in(folder / "output")
    images = [image for file in files for image in _images(file, float(settings.get("dpi", 100)), settings.get("page"))]
    size = sum(image.width + _GAP for image in images) + _GAP, max(image.height for image in images) + 2 * _GAP
    picture, left = Image.new("RGB", size, _GROUND), _GAP
    for image in images:
        picture.paste(image, (left, _GAP), image)
        left += image.width + _GAP
    return picture


def _images(file, dpi, only_page):
    if file.suffix == ".png":
        return [Image.open(file).convert("RGBA")]
    with pypdfium2.PdfDocument(file) as document:
        pages = [document[int(only_page) - 1]] if only_page else document
        return [_drawn(page, dpi) for page in pages]


def _drawn(page, dpi):
    """Drawn larger and averaged down, so that little depends on how the renderer treats hairlines and small type."""
    size = [round(side * dpi / 72) for side in page.get_size()]
    return page.render(scale=4 * dpi / 72).to_pil().resize(size, Image.Resampling.BOX).convert("RGBA")


def mismatch(expected, found):
    """The pixels that differ by more than another machine's anti-aliasing would. All do, if the sizes differ."""
    if expected.size != found.size:
        return np.ones((found.height, found.width), bool)
    wrong = np.zeros((found.height, found.width), bool)
    for radius, allowed in _TOLERANCES:
        first, second = (np.array(each.filter(ImageFilter.GaussianBlur(radius)), int) for each in (expected, found))
        wrong |= np.abs(first - second).max(axis=2) > allowed
    return wrong


def marked(picture, wrong):
    """The picture faded, with its wrong pixels in red."""
    pixels = np.array(picture.convert("L").point(lambda value: 170 + value // 3).convert("RGB"))
    pixels[wrong] = 255, 0, 0
    return Image.fromarray(pixels)
