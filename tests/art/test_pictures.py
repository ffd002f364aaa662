"""A designer's own pictures and fonts, seen in the exported pixels."""

import shutil

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image

from punchboard.art.fonts import find_family
from support import on_white, pdf_text

RED, BLUE = (255, 0, 0), (0, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>'
VIEW = 'viewBox="0 0 10 10"'
HALVES = '<rect width="5" height="10" fill="red"/><rect x="5" width="5" height="10" fill="blue"/>'
SQUARE = 'd="M0 0h10v10H0z"'
STOPS = '<stop offset=".4" stop-color="red"/><stop offset=".6" stop-color="blue"/>'
LEFT_CLIP = '<clipPath id="c"><rect width="5" height="10"/></clipPath>'


@pytest.fixture
def emblem(run, write, tmp_path):
    """Prints a picture on a tile's back, and gives the colours left and right of its middle."""

    def emblem(name, code=0):
        write("t.yaml", f"back: {{icon: {name}}}\ncolors: {{paper: white}}")
        arguments = "export", "mall-mania", "single-01", "--theme", "t.yaml", "--side", "back", "--dpi", 254
        result = run(*arguments, code=code)
        if code:
            return result.stderr
        pixels = on_white(tmp_path / "output/single-01-back.png")
        return np.array([pixels[140, 105], pixels[140, 175]])

    return emblem


def halves(size=(200, 200)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def turned_jpeg(file):
    exif = Image.Exif()
    exif[0x0112] = 6
    halves((300, 200)).rotate(90, expand=True).save(file, "JPEG", exif=exif)


def half_clear_png(file):
    image = halves().convert("RGBA")
    image.paste((0, 0, 0, 0), (100, 0, 200, 200))
    image.save(file, "PNG")


def deep_gray_png(file):
    Image.fromarray(np.repeat([[0x2000] * 100 + [0xC000] * 100], 200, axis=0).astype(np.uint16)).save(file, "PNG")


@pytest.mark.parametrize(
    ("name", "save", "expected"),
    [
        ("a.jpg", turned_jpeg, [RED, BLUE]),
        ("a.JPEG", lambda file: halves().convert("CMYK").save(file, "JPEG"), [RED, BLUE]),
        ("a.png", lambda file: halves().convert("P").save(file), [RED, BLUE]),
        ("a.png", lambda file: halves().save(file, "JPEG"), [RED, BLUE]),
        ("a.png", half_clear_png, [RED, (255, 255, 255)]),
        ("a.png", deep_gray_png, [(32, 32, 32), (191, 191, 191)]),
    ],
    ids=["EXIF rotation", "CMYK", "palette", "misnamed", "alpha", "16 bits"],
)
def test_photos_print_as_a_viewer_shows_them(emblem, tmp_path, name, save, expected):
    save(tmp_path / name)
    assert abs(emblem(name) - expected).max() <= 6


@pytest.mark.parametrize(
    "text",
    [
        SVG.format(VIEW, HALVES),
        SVG.format(f'width="10mm" height="10mm" {VIEW}', f'<g transform="matrix(1 0 0 -1 0 10)">{HALVES}</g>'),
        SVG.format(VIEW, HALVES + '<rect width="10" height="10" display="none"/>'),
        SVG.format(VIEW, HALVES.replace("fill=", "class=") + "<style>.red{fill:red}.blue{fill:blue}</style>"),
        SVG.format(VIEW, f'<linearGradient id="g">{STOPS}</linearGradient><path {SQUARE} fill="url(#g)"/>'),
        SVG.format(VIEW, f'{HALVES}{LEFT_CLIP}<path {SQUARE} fill="red" clip-path="url(#c)"/>'),
        SVG.format(VIEW, HALVES + '<g id="loop"><use xlink:href="#loop"/></g>'),
        SVG.format(VIEW, '<image width="10" height="10" xlink:href="beside%20it.png"/>'),
        SVG.format(VIEW, HALVES.replace("red", "var(--unset, red)")),
        f"<svg {VIEW}>{HALVES}</svg>",
    ],
    ids=["plain", "mm", "hidden", "CSS", "gradient", "clip", "cyclic use", "linked image", "variable", "no namespace"],
)
def test_svg_prints_as_a_browser_shows_it(emblem, write, tmp_path, text):
    write("art/a.svg", text)
    halves().save(tmp_path / "art/beside it.png")
    assert abs(emblem("art/a.svg") - [RED, BLUE]).max() <= 2


@pytest.mark.parametrize("link", ["../outside.png", "{outside}", "file://{outside}", "https://example.invalid/a.png"])
def test_svg_reads_nothing_from_outside_its_folder(emblem, write, tmp_path, link):
    halves().save(tmp_path / "outside.png")
    write("art/a.svg", SVG.format(VIEW, f'<image href="{link.format(outside=tmp_path / "outside.png")}"/>'))
    assert "not a PNG or JPEG in its own folder" in emblem("art/a.svg", code=1)


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_a_truncated_photo_is_named(emblem, tmp_path, name):
    Image.effect_noise((200, 200), 60).save(tmp_path / name)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:3000])
    assert f'"{name}" is damaged' in emblem(name, code=1)


def test_broken_and_vast_pictures_are_refused(emblem, write, tmp_path):
    write("a.svg", "<svg>\n<g></svg>")
    assert "a.svg:2:6: error" in emblem("a.svg", code=1)
    write("a.svg", SVG.format(VIEW, "<g>" * 200 + "</g>" * 200))
    assert "limit of 100 levels" in emblem("a.svg", code=1)
    Image.new("1", (10_001, 10_000)).save(tmp_path / "a.png")
    assert "limit of 100 megapixels" in emblem("a.png", code=1)


def test_a_coarse_photo_is_a_warning_with_its_figure(run, write, tmp_path):
    halves((20, 20)).save(tmp_path / "a.png")
    write("t.yaml", "back: {icon: a.png}")
    result = run("export", "mall-mania", "single-01", "--theme", "t.yaml", "--side", "back")
    assert 't.yaml:1:14: warning: "a.png" prints at 44 dpi' in result.stderr


def otf_of_one_square(file, character):
    pen, builder = T2CharStringPen(1000, None), FontBuilder(1000, isTTF=False)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (1000, 700), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": T2CharStringPen(1000, None).getCharString(), "square": pen.getCharString()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): "square"})
    builder.setupCFF("Square", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader()
    builder.save(file)


def test_ones_own_otf_supplies_a_missing_character(run, write, tmp_path):
    otf_of_one_square(tmp_path / "own.otf", "寿")
    write("t.yaml", "fonts: {fallback: own.otf}\nwords: {just-one: 寿}\ncolors: {ink: black, points: white}")
    for file_format in ("pdf", "png"):
        run("export", "ice-dream-cone", "just-one", "--theme", "t.yaml", "--format", file_format, "--dpi", 254)
    assert "寿" in pdf_text(tmp_path / "output/just-one.pdf")
    assert on_white(tmp_path / "output/just-one.png")[215:231, 136:164].max() == 0


def test_a_truncated_font_is_named(run, write, tmp_path):
    shutil.copy(find_family("Lilita One").regular, tmp_path / "own.ttf")
    write("t.yaml", "fonts: {display: own.ttf}")
    arguments = "export", "ice-dream-cone", "just-one", "--theme", "t.yaml"
    run(*arguments)
    (tmp_path / "own.ttf").write_bytes((tmp_path / "own.ttf").read_bytes()[:-5000])
    assert 't.yaml:1:18: error: "own.ttf" is damaged' in run(*arguments, code=1).stderr
