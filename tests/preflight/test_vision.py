import numpy as np
import pytest
from PIL import Image

from punchboard.preflight.vision import DEFICIENCIES, color_seen, image_seen
from punchboard.scene.color import Color


@pytest.mark.parametrize("vision", DEFICIENCIES)
def test_greys_stay_grey(vision):
    for grey in ("#000000", "#777777", "#ffffff"):
        assert color_seen(Color.from_hex(grey), vision).hex == grey


def test_the_mix_is_made_in_linear_light():
    # Red's light, 0.152 and 0.115, is 109 and 95 in sRGB; mixing the sRGB values would give 39 and 29.
    assert color_seen(Color(1, 0, 0), "protanopia").hex == "#6d5f00"


@pytest.mark.parametrize("vision", DEFICIENCIES)
def test_pixels_agree_with_colours(vision):
    pixels = np.random.default_rng(1).integers(0, 256, (20, 20, 3), dtype=np.uint8)
    seen = np.array(image_seen(Image.fromarray(pixels), vision)).reshape(-1, 3)
    expected = [color_seen(Color(*(pixel / 255)), vision)[:3] for pixel in pixels.reshape(-1, 3)]
    assert np.abs(seen - np.array(expected) * 255).max() < 1
