"""Fonts, pictures and large pieces print rightly with no option given."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader

from font_support import bar_font
from punchboard.art.picture_names import PictureRef
from punchboard.art.pictures import read_picture
from punchboard.art.svg import raster, strips
from punchboard.load.run import Run
from sheet_support import color_at, outlines, page_pixels, printed_ids, read_manifest
from support import on_white, pdf_text

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'
SHADE = '<linearGradient id="g"><stop stop-color="teal"/><stop offset="1" stop-color="navy"/></linearGradient>'


@pytest.fixture
def game(write):
    def game(template):
        write("game.yaml", f"templates: {{t: {{{template}}}}}\ncomponents: [{{kind: card, id: a, template: t}}]")

    return game


def stored(pdf, kind):
    """The objects of one type or subtype, in the file's order."""
    reader = PdfReader(pdf)
    objects = (reader.get_object(number) for number in sorted(reader.xref[0]))
    return [each for each in objects if isinstance(each, dict) and kind in (each.get("/Type"), each.get("/Subtype"))]


@pytest.mark.parametrize(
    ("named", "used"),
    [
        ("Regular", {"Regular", "Bold", "Italic", "BoldItalic"}),
        ("Light", {"Light", "Bold", "LightItalic", "BoldItalic"}),
    ],
)
def test_a_font_file_has_the_faces_that_lie_beside_it(run, game, tmp_path, named, used):
    for style, weight in (("Light", 300), ("Regular", 400), ("Bold", 700), ("Black", 900)):
        for name in (style, f"{style} Italic".removeprefix("Regular ")):
            bar_font("Bars", "a", name, weight).save(tmp_path / f"{name}.ttf")
    bar_font("Another", "a", "Bold", 700).save(tmp_path / "Another.ttf")
    game(f'shape: poker, layers: [text: {{text: "a **a** *a* ***a***", font: {named}.ttf}}]')
    run("export", ".", "a", "--format", "pdf")
    fonts = stored(tmp_path / "output/a.pdf", "/Font")
    assert {font["/BaseFont"].partition("+")[2] for font in fonts} == {f"Bars-{style}" for style in used}


def sprite(side=16):
    rng, image = random.Random(1), Image.new("RGB", (side, side))
    image.putdata([rng.choice([(255, 215, 0), (20, 20, 120), (200, 0, 0)]) for _ in range(side * side)])
    return image


def smooth_logo():
    image = Image.new("L", (512, 512), 255)
    ImageDraw.Draw(image).ellipse((40, 40, 470, 470), outline=0, width=60)
    return image.resize((48, 48), Image.Resampling.LANCZOS)


@pytest.mark.parametrize("side", [8, 100])
def test_pixel_art_is_crisp(run, game, tmp_path, side):
    sprite(side).save(tmp_path / "art.png")
    game("shape: poker, layers: [image: {image: art.png, size: 32}]")
    assert not run("build", ".", "-o", "a.pdf").stderr
    (image,) = (each.image for each in PdfReader(tmp_path / "a.pdf").pages[0].images)
    assert image.width >= 32 / 25.4 * 300
    assert image.convert("RGB").tobytes() == sprite(side).resize(image.size, Image.Resampling.NEAREST).tobytes()


@pytest.mark.parametrize("art", [smooth_logo(), sprite().resize((48, 48), Image.Resampling.BICUBIC)])
def test_other_small_pictures_are_blurred(run, game, tmp_path, art):
    art.save(tmp_path / "art.png")
    game("shape: poker, layers: [image: {image: art.png, size: 32}]")
    assert "will look blurred" in run("check", ".").stderr


def test_a_long_svg_board_prints_at_300_dpi_with_its_bleed(run, game, write, tmp_path):
    art = SHADE + '<rect width="800" height="160" rx="4" fill="url(#g)"/><path d="M0 80H800" stroke="red"/>'
    write("map.svg", SVG.format(800, 160, art))
    game("shape: {rect: [800, 160]}, split: true, background: map.svg")
    assert not run("build", ".", "-o", "a.pdf", "--manifest", "a.json").stderr
    pages = read_manifest(tmp_path / "a.json")["pages"]
    images = [image for image in stored(tmp_path / "a.pdf", "/Image") if image["/ColorSpace"] == "/DeviceRGB"]
    for page, image in zip(pages, images, strict=True):
        left, top, right, bottom = outlines(page)[0].bounds
        assert image["/Width"] / (bottom - top + 4) * 25.4 == pytest.approx(300, abs=1)
        pixels = page_pixels(tmp_path / "a.pdf", pages.index(page))
        assert color_at(pixels, (left + right) / 2, top + 50)[0] > 200
        assert all(color_at(pixels, x, y)[0] < 9 for x in (left - 1, right + 1) for y in (top - 1, bottom + 1))
    run("export", ".", "a", "--dpi", 50)
    assert on_white(tmp_path / "output/a.png")[157, 1500, 0] > 200


CLIPPED = '<g clip-path="url(#c)" opacity=".9">'
ART = '<rect width="100" height="400" fill="url(#g)"/><circle cx="50" cy="300" r="15" fill="red" opacity=".5"/>'


@pytest.mark.parametrize(
    ("body", "is_divided"),
    [
        (ART, True),
        (f'{CLIPPED * 4}<g transform="scale(.9)">{ART}</g>{"</g>" * 4}', True),
        (f'{CLIPPED * 2}<g filter="url(#b)">{ART}</g></g></g>', True),
        (f'<g filter="url(#b)">{CLIPPED * 2}{ART}</g></g></g>', False),
    ],
    ids=["plain", "nested layers", "a blur", "layers in a blur"],
)
def test_strips_join_without_a_seam(write, tmp_path, monkeypatch, body, is_divided):
    effects = '<clipPath id="c"><rect width="90" height="390"/></clipPath>'
    effects += '<filter id="b"><feGaussianBlur stdDeviation="2"/></filter>'
    file = write("map.svg", SVG.format(100, 400, SHADE + effects + body))
    picture, size = read_picture(PictureRef(file, None), Run().opened_to(tmp_path)), (200, 800)
    whole = on_white(picture.pixels(size, (0, 0, *size)).image)
    monkeypatch.setattr(raster, "LARGE_PIXELS", 0)
    monkeypatch.setattr(strips, "_STRIP_PIXELS", 0)
    monkeypatch.setattr(strips, "_LEAST_HEIGHT", 32)
    part = on_white(picture.pixels(size, (20, 50, 200, 800)).image)
    assert np.abs(part - whole[50:, 20:]).max() <= 20  # a curve is smoothed a little differently
    heights = {Image.open(io.BytesIO(png)).height for png in picture._drawn.values()}
    assert (max(heights) < 50) == is_divided


def test_a_vast_drawing_is_refused(run, game, write):
    write("map.svg", SVG.format(9, 9, SHADE + '<rect width="9" height="9" fill="url(#g)"/>'))
    game("shape: {rect: [1500, 1500]}, split: true, background: map.svg")
    assert "use at most --dpi 1070" in run("build", ".", "--dpi", 2400, code=1).stderr


@pytest.mark.parametrize("picture", ["art.png", "art.svg"])
def test_a_wide_bleed_is_filled(run, game, write, tmp_path, picture):
    Image.new("RGB", (300, 300), "teal").save(tmp_path / "art.png")
    write("art.svg", SVG.format(9, 9, '<path d="M0 0H9V4H0z" fill="teal"/><path d="M0 3H9V9H0z" fill="teal"/>'))
    game(f"shape: {{rect: [20, 20]}}, background: {picture}")
    run("export", ".", "a", "--bleed", 12, "--dpi", 100)
    assert (on_white(tmp_path / "output/a.png")[1:-1, 1:-1] == (0, 128, 128)).all()


@pytest.mark.parametrize(
    "shapes",
    [
        ("{rect: [500, 72]}, split: true", "{rect: [360, 120]}, split: true"),
        ("{rect: [250, 70]}", "{rect: [180, 120]}"),
    ],
)
def test_pieces_that_need_different_folds_print_together(run, write, tmp_path, shapes):
    templates = ", ".join(f"{name}: {{shape: {shape}, back: theme}}" for name, shape in zip("ab", shapes, strict=True))
    components = "[{kind: card, id: a, template: a}, {kind: card, id: b, template: b}]"
    write("game.yaml", f"templates: {{{templates}}}\ncomponents: {components}")
    run("build", ".", "--paper", "letter", "--backs", "fold", "-o", "a.pdf", "--manifest", "a.json")
    assert set(printed_ids(read_manifest(tmp_path / "a.json"))) == {"a", "b"}


TUCK_BOX = """templates: {{t: {{shape: poker}}, box: {{shape: {{tuckbox: {{holds: deck, sleeved: true}}}}, split: {}}}}}
components: [{{kind: card, id: deck, template: t, count: 110}}, {{kind: card, id: box, template: box}}]"""


def test_a_large_tuck_box_prints_in_two_parts_that_overlap(run, write, tmp_path):
    write("game.yaml", TUCK_BOX.format("true"))
    run("build", ".", "--only", "box", "--paper", "a3", "-o", "whole.pdf", "--manifest", "whole.json")
    run("build", ".", "--only", "box", "-o", "a.pdf", "--manifest", "a.json")
    (whole,), parts = (
        [shape for page in read_manifest(tmp_path / name)["pages"] for shape in outlines(page)]
        for name in ("whole.json", "a.json")
    )
    assert len(parts) == 2
    assert sum(part.area for part in parts) > whole.area + 10 * 50
    text = pdf_text(tmp_path / "a.pdf")
    assert all(words in text for words in ("part 1 of 2", "part 2 of 2", "Glue the next part", "dotted lines"))


def test_a_tuck_box_in_parts_goes_in_the_game_box_folded(run, write):
    sizes = []
    for split in ("true", "false"):
        write("game.yaml", TUCK_BOX.format(split))
        sizes.append(run("box", ".", "-o", "box.pdf").stdout)
    assert sizes[0] == sizes[1]


def test_no_hint_shrinks_a_box_below_its_cards(run, write):
    write("game.yaml", TUCK_BOX.format("false"))
    message = run("build", ".", code=1).stderr
    assert "split: true" in message
    assert "--scale" not in message
