"""Small games of one's own cards, and their pixels."""

import io
import re
import zipfile

import numpy as np
import openpyxl
from PIL import Image

import punchboard
from support import ROOT, pdf_text

STARTER = ROOT / "components" / "cards"
PER_MM = 5
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def card_game(*layers, shape="{rect: [40, 40]}", template="", card="", top=""):
    """The text of a game file with one template, `t`, and one component, `c`."""
    lines = [top, "templates:", "  t:", f"    shape: {shape}", f"    {template}", "    layers:"]
    lines += [f"      - {layer}" for layer in layers]
    return "\n".join([*lines, "components:", f"  - {{kind: card, id: c, template: t, {card}}}", ""])


class Rendered:
    """One face, read by its position in mm from the piece's top left."""

    def __init__(self, file, card="c", bleed=0, **options):
        png = punchboard.render(punchboard.load_game(file), card, dpi=25.4 * PER_MM, bleed=bleed, **options)[card]
        self.pixels, self._bleed = np.array(Image.open(io.BytesIO(png))).astype(int), bleed

    def at(self, x, y):
        """The colour there, or None where nothing is printed."""
        *color, alpha = self.pixels[int((y + self._bleed) * PER_MM), int((x + self._bleed) * PER_MM)]
        return tuple(color) if alpha else None

    def ink_box(self):
        """Left, top, right and bottom of all that is not white."""
        rows, columns = np.nonzero((self.pixels[..., :3].min(axis=2) < 200) & (self.pixels[..., 3] > 0))
        edges = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
        return tuple(edge / PER_MM - self._bleed for edge in edges)


def printed(file, **options):
    """Each card's text as its PDF has it, by id."""
    files = punchboard.render(punchboard.load_game(file), file_format="pdf", **options)
    return {name: " ".join(pdf_text(data).split()) for name, data in files.items()}


def halves(file, size=(400, 400)):
    """A picture that is red on the left and blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file)


def painting(size, seed=1):
    """Blots of colour with a fine grain, as painted art has."""
    chance = np.random.default_rng(seed)
    blots, grain = (
        Image.fromarray(chance.integers(0, 256, (size[1] // cell, size[0] // cell, 3), np.uint8)).resize(size)
        for cell in (50, 3)
    )
    return Image.blend(blots, grain, 0.1)


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def edit_xlsx(file, part, pattern, replacement):
    """For what a spreadsheet program writes and openpyxl cannot, such as a formula's value."""
    with zipfile.ZipFile(file) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[part], count = re.subn(pattern, lambda _: replacement, parts[part])
    assert count
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
