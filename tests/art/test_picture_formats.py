"""Every format and kind of pixel prints as a viewer shows it, and a bad file of each is a located error."""

import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

import punchboard
from cards_support import BLUE, RED, WHITE, Rendered, card_game, painting

NAVY = (20, 33, 61)
FORMATS = "PNG", "JPEG", "WEBP", "AVIF", "GIF", "TIFF", "BMP"


@pytest.fixture
def game(write):
    """Its picture is named as a JPEG, whatever it is."""
    return write("g.yaml", card_game("image: {image: art.jfif, fit: fill}"))


def halves(mode="RGB", left=RED, right=BLUE):
    image = Image.new(mode, (320, 240), left)
    image.paste(right, (160, 0, 320, 240))
    return image


def assert_shows(game, left, right):
    face = Rendered(game)
    assert abs(np.array([face.at(8, 8), face.at(32, 8), face.at(8, 32)]) - [left, right, left]).max() <= 6


@pytest.mark.parametrize("file_format", FORMATS)
def test_a_format_is_known_by_its_bytes(game, tmp_path, file_format):
    halves().save(tmp_path / "art.jfif", file_format)
    assert_shows(game, RED, BLUE)


@pytest.mark.parametrize(
    ("file_format", "orientation", "undo"),
    [
        *((each, 6, Image.ROTATE_90) for each in ("PNG", "JPEG", "WEBP", "AVIF", "TIFF")),
        ("JPEG", 2, Image.FLIP_LEFT_RIGHT),
        ("JPEG", 3, Image.ROTATE_180),
        ("JPEG", 5, Image.TRANSPOSE),
        ("JPEG", 7, Image.TRANSVERSE),
        ("JPEG", 8, Image.ROTATE_270),
    ],
)
def test_a_picture_is_turned_upright(write, tmp_path, file_format, orientation, undo):
    exif = Image.Exif()
    exif[0x0112] = orientation
    halves().transpose(undo).save(tmp_path / "art.jfif", file_format, exif=exif)
    game = write("g.yaml", card_game("image: {image: art.jfif}"))
    assert_shows(game, RED, BLUE)
    assert Rendered(game).ink_box() == pytest.approx((0, 5, 40, 35), abs=0.3)


@pytest.mark.parametrize("file_format", ["GIF", "PNG", "WEBP", "AVIF", "TIFF"])
def test_an_animation_gives_its_first_frame(game, tmp_path, file_format):
    halves().save(tmp_path / "art.jfif", file_format, save_all=True, append_images=[halves(left=BLUE, right=RED)])
    assert_shows(game, RED, BLUE)


@pytest.mark.parametrize(
    ("image", "options", "expected"),
    [
        (halves("1", 0, 255), {"format": "TIFF", "compression": "group4"}, [(0, 0, 0), WHITE]),
        (halves("I", 0x2020, 0xC0C0).convert("I;16B"), {"format": "TIFF"}, [(32,) * 3, (192,) * 3]),
        (halves("F", 0.25, 1.0), {"format": "TIFF"}, [(64,) * 3, WHITE]),
        (halves().convert("CMYK"), {"format": "TIFF"}, [RED, BLUE]),
        (halves(left=NAVY, right=WHITE).convert("LAB"), {"format": "TIFF"}, [NAVY, WHITE]),
        (halves("LA", (0, 255), (0, 0)), {"format": "PNG"}, [(0, 0, 0), WHITE]),
        (halves("P", 0, 1), {"format": "GIF", "palette": bytes([*RED, *BLUE]), "transparency": 1}, [RED, WHITE]),
        (halves(), {"format": "PNG", "transparency": BLUE}, [RED, WHITE]),
        (halves("RGBA", RED, (0, 0, 0, 0)), {"format": "WEBP"}, [RED, WHITE]),
        (halves(), {"format": "PNG", "icc_profile": b"not a profile"}, [RED, BLUE]),
    ],
    ids="1 bit,16 bits,floats,CMYK,Lab,grey alpha,clear palette,clear colour,alpha,broken profile".split(","),  # noqa: SIM905
)
def test_any_kind_of_pixel(game, tmp_path, image, options, expected):
    image.save(tmp_path / "art.jfif", **options)
    assert_shows(game, *expected)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_colour_profile_is_applied(game, tmp_path, mode):
    """This profile is sRGB with its red and blue exchanged."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    halves().convert(mode).save(tmp_path / "art.jfif", "PNG", icc_profile=swapped)
    assert_shows(game, BLUE, RED)


@pytest.mark.parametrize("file_format", FORMATS)
def test_a_cut_off_file_is_an_error_at_its_name(game, run, tmp_path, file_format):
    data = io.BytesIO()
    painting((300, 300)).save(data, file_format)
    for length in (20, data.tell() // 2):
        (tmp_path / "art.jfif").write_bytes(data.getvalue()[:length])
        for command in ("build", "check"):
            result = run(command, game, code=1)
            assert "g.yaml:7:24: error" in result.output
            assert '"art.jfif" is damaged' in result.output
    assert not (tmp_path / "output").exists()


def test_build_names_every_damaged_picture(run, write, tmp_path):
    for name in "abc":
        painting((300, 300)).save(tmp_path / f"{name}.png")
    for name in "ac":
        (tmp_path / f"{name}.png").write_bytes((tmp_path / "b.png").read_bytes()[:5000])
    game = write("g.yaml", card_game('image: {image: "{art}.png"}', card="data: [{art: a}, {art: b}, {art: c}]"))
    said = run("build", game, code=1).stderr
    assert [name for name in "abc" if f'"{name}.png" is damaged' in said] == ["a", "c"]


def vast(file_format):
    """A small picture's file, with a header that claims 16,000 pixels a side."""
    data = io.BytesIO()
    Image.new("RGB", (777, 777)).save(data, file_format)
    order = ">" if file_format in ("PNG", "JPEG", "AVIF") else "<"
    data = data.getvalue().replace(struct.pack(f"{order}H", 777), struct.pack(f"{order}H", 16_000))
    return data[:29] + struct.pack(">I", zlib.crc32(data[12:29])) + data[33:] if file_format == "PNG" else data


@pytest.mark.parametrize("file_format", FORMATS)
def test_a_vast_picture_is_refused_unread(game, tmp_path, file_format):
    (tmp_path / "art.jfif").write_bytes(vast(file_format))
    with pytest.raises(punchboard.InputError, match=r"g.yaml:7:24: .* limit of 100 megapixels"):
        Rendered(game)
