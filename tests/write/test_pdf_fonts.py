import ctypes
import io
import re
import shutil
import subprocess

import numpy as np
import pypdfium2
import pytest
import resvg_py
from fontTools.ttLib import TTFont
from PIL import Image, ImageFilter

import punchboard
from cards_support import card_game
from font_support import bar_font, needs_families, variable_bar_font
from support import on_white, pdf_pixels, pdf_text

DPI = 508  # 20 pixels a millimetre
COMMANDS = {
    "pdftoppm": f"-r {DPI} -png -singlefile card.pdf out",
    "mutool": f"draw -q -r {DPI} -o out.png card.pdf",
    "gs": f"-q -r{DPI} -sDEVICE=png16m -dTextAlphaBits=4 -dGraphicsAlphaBits=4 -o out.png card.pdf",
}


def output_of(program, arguments, folder):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")
    done = subprocess.run([program, *arguments.split()], cwd=folder, capture_output=True, encoding="utf-8", check=True)
    assert not re.search("error|font", done.stderr, re.IGNORECASE)
    return done.stdout


def rendered(folder, *texts, file_format="pdf", **options):
    """A card with a line for each text and its font."""
    lines = (
        f'text: {{text: "{text}", font: {font}, font_size: 4mm, at: [2, {2 + 6 * row}], size: [56, 6]}}'
        for row, (text, font) in enumerate(texts)
    )
    (folder / "game.yaml").write_text(card_game(*lines, shape="{rect: [60, 60]}"), encoding="utf-8")
    data = punchboard.render(punchboard.load_game(folder / "game.yaml"), file_format=file_format, **options)["c"]
    (folder / f"card.{file_format}").write_bytes(data)
    return data


@pytest.fixture(scope="module")
def specimen(tmp_path_factory):
    """A folder with one card, in every kind of font, as PDF, PNG and SVG."""
    folder = tmp_path_factory.mktemp("specimen")
    bar_font("Curved", stem=600, cff=True).save(folder / "cff.otf")
    variable_bar_font("Varied", cff=True).save(folder / "cff2.otf")
    bar_font("Private", rights=2).save(folder / "private.ttf")
    texts = [
        ("Office AVATAR **waffle** *q̣̃é* ★ ⚄", "body"),
        ("Plain **thick** *slanted* ***both***", "Lilita One"),
        ("Overlapping Baloo 48", "display"),
        *(("a **a** *a*", file) for file in ("cff.otf", "cff2.otf", "private.ttf")),
    ]
    for file_format in ("pdf", "png", "svg"):
        rendered(folder, *texts, file_format=file_format, dpi=DPI)
    return folder


@pytest.mark.parametrize("renderer", ["pdfium", "our png", *COMMANDS])
def test_every_renderer_draws_the_letters_of_the_svg(specimen, renderer):
    if renderer in COMMANDS:
        output_of(renderer, COMMANDS[renderer], specimen)
        drawn = on_white(specimen / "out.png")
    else:
        drawn = (
            pdf_pixels(specimen / "card.pdf", per_mm=20) if renderer == "pdfium" else on_white(specimen / "card.png")
        )
    svg = resvg_py.svg_to_bytes(svg_path=str(specimen / "card.svg"), width=1200, height=1200, dpi=96)
    inks = [pixels[20:1180, 20:1180, 1] < 140 for pixels in (drawn, on_white(io.BytesIO(bytes(svg))))]
    assert inks[0].sum() == pytest.approx(inks[1].sum(), rel=0.1)
    for ink, other in (inks, inks[::-1]):
        near = np.array(Image.fromarray(other.astype("uint8")).filter(ImageFilter.MaxFilter(5)), dtype=bool)
        assert ink.sum() > 30_000
        assert not (ink & ~near).any()


def test_fonts_are_embedded_subsets_with_their_names(specimen):
    rows = output_of("pdffonts", "card.pdf", specimen).splitlines()[2:]
    found = [re.fullmatch(r"[A-Z]{6}\+(\S+) +CID TrueType +Identity-H +yes yes yes.*", row) for row in rows]
    assert all(found)
    names = {each[1] for each in found}
    assert {"SourceSans3-Bold", "LilitaOne-Thickened", "Curved-Regular", "Varied-Regular", "Invisible"} <= names


@pytest.mark.parametrize(
    ("rights", "embedded"), [(0, True), (4, True), (8, True), (6, True), (2, False), (0x100, False), (0x200, False)]
)
def test_a_font_that_forbids_embedding_is_left_out_and_its_text_is_still_found(tmp_path, rights, embedded):
    bar_font("Private", "abc", rights=rights).save(tmp_path / "own.ttf")
    pdf = rendered(tmp_path, ("cab abc", "own.ttf"))
    assert (b"Private" in pdf) == embedded
    assert pdf_text(pdf) == "cab abc"


def test_outlines_take_the_colour_of_their_text(tmp_path, write):
    bar_font("Private", stem=800, rights=2).save(tmp_path / "own.ttf")
    layer = 'text: {text: a, font: own.ttf, font_size: 20mm, color: "#ff000080", align: center, valign: middle}'
    pdf = punchboard.render(punchboard.load_game(write("game.yaml", card_game(layer))), file_format="pdf")
    assert tuple(pdf_pixels(pdf["c"])[200, 200]) == pytest.approx((255, 127, 127), abs=2)


def test_a_letter_too_large_for_a_font_is_drawn_as_an_outline(tmp_path):
    bar_font("Wide", stem=12_000).save(tmp_path / "own.ttf")
    pdf = rendered(tmp_path, ("a", "own.ttf"))
    assert pdf_text(pdf) == "a"
    assert (pdf_pixels(pdf)[50, 30:490] < 140).all()


def test_each_embedded_font_is_a_valid_truetype_font(specimen):
    with pypdfium2.PdfDocument(specimen / "card.pdf") as document:
        for text in document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
            data, length = (ctypes.c_uint8 * 100_000)(), ctypes.c_size_t()
            assert pypdfium2.raw.FPDFFont_GetFontData(text.get_font(), data, len(data), length)
            font = TTFont(io.BytesIO(bytes(data)[: length.value]), checkChecksums=2)
            font.setGlyphOrder([f"g{index}" for index in range(font["maxp"].numGlyphs)])
            font.ensureDecompiled()
            assert font["maxp"].maxPoints == max(
                len(getattr(g, "coordinates", ())) for g in font["glyf"].glyphs.values()
            )


def test_the_same_card_gives_the_same_bytes(tmp_path):
    assert rendered(tmp_path, ("Waffle ★", "body")) == rendered(tmp_path, ("Waffle ★", "body"))


LEFT_TO_RIGHT = ["office waffle", "เมื่อการ์ดใบนี้เข้าสู่สนามน้ำ", "किताब हिन्दी क्षत्रिय धर्म", "このカードは（速攻）"]
RIGHT_TO_LEFT = ["السلام لا الله بطاقات", "اِسْحَبْ بِطَاقَة", "קח קלפים"]


@needs_families("Noto Sans Thai", "Noto Sans Devanagari", "Noto Sans CJK JP", "Noto Sans Arabic", "Noto Sans Hebrew")
@pytest.mark.parametrize("reader", ["pdfium", "pdftotext", "mutool"])
def test_text_copies_out_as_typed(tmp_path, reader):
    # MuPDF 1.21 gives right-to-left text in the order that it is seen.
    lines = LEFT_TO_RIGHT + RIGHT_TO_LEFT * (reader != "mutool")
    pdf = rendered(tmp_path, *((line, "body") for line in lines))
    arguments = {"pdftotext": "card.pdf -", "mutool": "draw -q -F txt card.pdf"}
    text = output_of(reader, arguments[reader], tmp_path) if reader in arguments else pdf_text(pdf)
    assert [line for line in lines if line not in text] == []
