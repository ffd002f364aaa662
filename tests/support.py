"""Paths and pixel readers that tests share."""

from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"


def outputs_in(folder):
    """What a folder shows, without its hidden record."""
    return sorted(path for path in Path(folder).iterdir() if not path.name.startswith("."))


def pdf_pixels(file, page=0, per_mm=10):
    """A PDF page as an RGB array."""
    with pypdfium2.PdfDocument(file) as document:
        return np.array(document[page].render(scale=per_mm * 25.4 / 72).to_pil().convert("RGB")).astype(int)


def pdf_text(file):
    with pypdfium2.PdfDocument(file) as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)


def on_white(image):
    """A PNG file or a PIL image as an RGB array, over white."""
    image = (image if isinstance(image, Image.Image) else Image.open(image)).convert("RGBA")
    return np.array(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")).astype(int)
