import io
import random

import pytest
from PIL import Image

from punchboard.write.png_encoding import png_bytes


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (7, 13), (101, 90)], ids=["one pixel", "few colours", "like a photo"])
def test_pillow_reads_back_the_same_pixels_and_notes(mode, size):
    image = Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))
    data = png_bytes(image, 300, "Łódź · 1", "Icons: mine")
    Image.open(io.BytesIO(data)).verify()
    read = Image.open(io.BytesIO(data))
    assert (read.mode, read.size, read.tobytes()) == (mode, size, image.tobytes())
    assert (read.info["Title"], read.info["Copyright"]) == ("Łódź · 1", "Icons: mine")
    assert read.info["dpi"] == pytest.approx((300, 300), abs=0.01)
