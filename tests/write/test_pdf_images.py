"""What a PDF stores of a picture: how much, how often and how faithfully."""

import io

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageDraw

import punchboard
from cards_support import card_game, painting

SIDE = 400  # pixels that the card has at 254 dpi
INSET = "image: {image: a.png, size: 40}"


@pytest.fixture
def stored(write, tmp_path):
    """Builds a card, and gives the filter and the pixels of each image as it is drawn."""

    def stored(layer=INSET, shape="{rect: [50, 50]}", dpi=254, **settings):
        game = punchboard.load_game(write("g.yaml", card_game(layer, shape=shape)))
        punchboard.build(game, tmp_path / "a.pdf", dpi=dpi, **settings)
        page = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())[0]
        images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        return [(image.get_filters()[0], image.get_bitmap().to_pil().convert("RGB")) for image in images]

    return stored


def decibels(image, original):
    careful = Image.open(original).convert("RGB").resize(image.size, Image.LANCZOS)
    return 10 * np.log10(255**2 / max(1e-9, np.mean((np.array(image, float) - np.array(careful)) ** 2)))


def grainy(size):
    return Image.blend(
        painting(size), Image.frombytes("RGB", size, np.random.default_rng(1).bytes(size[0] ** 2 * 3)), 0.2
    )


def lettered(size):
    image = painting(size)
    for y in range(0, size[1], 14):
        ImageDraw.Draw(image).text((0, y), "Sharp red words on paint " * 12, "red")
    return image


@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
@pytest.mark.parametrize("side", [SIDE, 2 * SIDE, 1111])
@pytest.mark.parametrize("make", [painting, grainy, lettered])
def test_painted_art_is_a_jpeg_within_40_db(stored, tmp_path, make, side, file_format):
    make((side, side)).save(tmp_path / "a.png", file_format, quality=92, compress_level=0)
    ((kind, image),) = stored()
    assert (kind, image.size) == ("DCTDecode", (SIDE, SIDE))
    assert decibels(image, tmp_path / "a.png") >= 40


def test_fine_lines_in_a_large_jpeg_are_reduced_with_care(stored, tmp_path):
    image = Image.new("L", (1640, 1640), "white")
    for y in range(0, 1640, 13):
        ImageDraw.Draw(image).text((0, y), "Thin black words on white " * 16, "black")
    image.save(tmp_path / "a.png", "JPEG", quality=92)
    assert decibels(stored()[0][1], tmp_path / "a.png") >= 40


def flat():
    image = Image.new("RGB", (SIDE, SIDE), "teal")
    image.paste(painting((200, 200)), (50, 50))
    return image


def hatched():
    return painting((SIDE, SIDE)).convert("1").convert("RGB")


def see_through():
    image = painting((SIDE, SIDE))
    image.putalpha(200)
    return image


@pytest.mark.parametrize(
    ("make", "quality"),
    [(flat, "print"), (hatched, "print"), (see_through, "print"), (lambda: painting((SIDE, SIDE)), "lossless")],
)
def test_what_must_not_change_is_stored_exactly(stored, tmp_path, make, quality):
    make().save(tmp_path / "a.png")
    ((kind, image),) = stored(quality=quality)
    assert (kind, image.tobytes()) == ("FlateDecode", make().convert("RGB").tobytes())


def test_dpi_is_the_most_that_a_picture_keeps(stored, tmp_path):
    Image.new("1", (945, 945)).save(tmp_path / "a.png")
    widths = [stored(**each)[0][1].width for each in ({"dpi": 300}, {"dpi": 600}, {"dpi": 900}, {"quality": "draft"})]
    assert widths == [473, 945, 945, 237]


def test_a_picture_that_bleeds_is_drawn_once_and_only_as_far_as_it_shows(stored, tmp_path):
    painting((3 * SIDE, SIDE)).save(tmp_path / "a.png")
    ((_, image),) = stored("image: {image: a.png, fit: fill}", "{rect: [40, 40]}")
    assert image.size == (SIDE + 80, SIDE + 80)


def test_exports_are_as_faithful(write, tmp_path):
    grainy((2 * SIDE, 2 * SIDE)).save(tmp_path / "a.png")
    game = punchboard.load_game(write("g.yaml", card_game("image: {image: a.png}", shape="{rect: [1.5in, 1.5in]}")))
    assert decibels(Image.open(io.BytesIO(punchboard.render(game)["c"])).convert("RGB"), tmp_path / "a.png") > 60
    svg = punchboard.render(game, file_format="svg")["c"].decode()
    drawn = resvg_py.svg_to_bytes(svg_string=svg, width=450, height=450, dpi=96, image_rendering="optimize_speed")
    assert decibels(Image.open(io.BytesIO(drawn)).convert("RGB"), tmp_path / "a.png") >= 40
