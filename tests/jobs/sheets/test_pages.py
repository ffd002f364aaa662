"""What is on the page, read from the rendered PDF."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import shapely

from punchboard import load_game
from punchboard.deck.draw import draw_deck
from punchboard.impose.layout import Layout
from punchboard.jobs.sheets.sheet_set import lay_out
from punchboard.load.run import Run
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Shape, group
from punchboard.scene.path import circle, rect
from sheet_support import card, color_at, dark_length, disc, page_pixels, piece, polyomino
from support import EXAMPLES, pdf_text

RED, GREEN, BLUE, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)


def painted(name, outline, count=1, color=BLUE, back=GREEN, kind="tile"):
    """One colour, with a red dot near the top left of the back."""

    def fill(rgb):
        return Shape(rect(outline.box.grown(6)), Color(*(channel / 255 for channel in rgb)))

    dot = Shape(circle((5, 5), 2), Color(1, 0, 0))
    return replace(piece(name, outline, count, kind), front=group(fill(color)), back=back and group(fill(back), dot))


@pytest.fixture(scope="module")
def deck():
    return draw_deck(load_game(str(EXAMPLES / "little-mall.yaml")), Run())


@pytest.fixture
def printed(deck):
    """Prints pieces, and gives the PDF and the sheets."""

    def printed(*pieces, **settings):
        run = lay_out([replace(deck, pieces=pieces)], Layout(**settings))
        return run.pdf(), run.sheets

    return printed


def test_a_piece_has_its_true_size_and_place(printed):
    pdf, (sheet,) = printed(painted("card", card(63.5, 88.9)), bleed=2)
    with pypdfium2.PdfDocument(pdf) as document:
        crop = tuple(mm * 72 / 25.4 for mm in (0, 137, 60, 0))
        pixels = np.array(document[0].render(scale=40 * 25.4 / 72, crop=crop, rev_byteorder=True).to_numpy())
    is_blue = (pixels[..., 0] < 128) & (pixels[..., 2] > 200)
    columns, rows = (np.flatnonzero(is_blue.any(axis=axis)) for axis in (0, 1))
    found = columns[0] / 40, rows[0] / 40, len(columns) / 40, len(rows) / 40
    assert found == pytest.approx(sheet.places[0].box.grown(2), abs=0.051)
    assert b"/PrintScaling /None" in pdf


@pytest.mark.parametrize("bleed", [2, 3])
def test_bleed_follows_the_outline_into_concave_corners_and_no_farther(printed, bleed):
    pdf, (sheet,) = printed(painted("t", polyomino("###/.#.", 28)), bleed=bleed)
    pixels, trim = page_pixels(pdf), shapely.Polygon(sheet.places[0].points)
    for distance, expected in ((-0.2, BLUE), (0.7, BLUE), (bleed - 0.2, BLUE)):
        ring = trim.buffer(distance, join_style="mitre").exterior.segmentize(1)
        assert {color_at(pixels, *point) for point in ring.coords} == {expected}
    beyond = trim.buffer(bleed + 0.15, join_style="mitre").exterior.segmentize(1)
    assert BLUE not in {color_at(pixels, *point) for point in beyond.coords}


def test_a_grid_has_marks_at_both_ends_of_every_cut_and_no_guides(printed):
    pdf, (sheet,) = printed(painted("card", card(60, 60), 12))
    pixels, boxes = page_pixels(pdf), [place.box for place in sheet.places]
    block = Box.around(corner for box in boxes for corner in box.corners).grown(2)
    for x in {edge for box in boxes for edge in (box.x, box.right)}:
        assert dark_length(pixels, x, block.y - 6, block.y) >= 2.5
        assert dark_length(pixels, x, block.bottom, block.bottom + 6) >= 2.5
        assert dark_length(pixels, x, block.y, block.bottom) == 0
    for y in {edge for box in boxes for edge in (box.y, box.bottom)}:
        assert dark_length(pixels.transpose(1, 0, 2), y, 0, block.x) >= 2.5
        assert dark_length(pixels.transpose(1, 0, 2), y, block.right, 210) >= 2.5


@pytest.mark.parametrize("color", [BLACK, WHITE])
def test_a_guide_shows_on_any_art_and_a_true_cut_removes_it(printed, color):
    pdf, (sheet,) = printed(painted("disc", disc(30), color=color))
    pixels, box = page_pixels(pdf, per_mm=20), sheet.places[0].box
    row, edge = pixels[int(box.center[1] * 20), :, 0], round(box.right * 20)
    assert set(row[edge - 20 : edge - 1]) == {color[0]}
    assert np.ptp(row[edge : edge + 10]) > 150


def test_shared_cuts_are_dashed_and_bleed_stays_outside(printed):
    left, right = painted("left", card(60, 60), color=BLUE), painted("right", card(60, 60), color=GREEN)
    pdf, (sheet,) = printed(left, right, cut="shared", bleed=3)
    pixels, (first, second) = page_pixels(pdf), (place.box for place in sheet.places)
    assert first.right == pytest.approx(second.x)
    for y in (first.y - 2, first.y + 30, first.bottom + 2):
        assert (color_at(pixels, first.right - 0.5, y), color_at(pixels, first.right + 0.5, y)) == (BLUE, GREEN)
    assert 25 < dark_length(pixels, first.right, first.y, first.bottom) < 45


def test_a_bare_face_does_not_show_its_neighbours_bleed(printed):
    bare = replace(painted("bare", card(60, 60)), front=group())
    pdf, (sheet,) = printed(painted("left", card(60, 60)), bare, cut="shared", bleed=3)
    box = sheet.places[1].box
    assert color_at(page_pixels(pdf), box.x + 1, box.center[1]) == WHITE


@pytest.mark.parametrize("size", [(60, 60), (28, 27), (8, 5.3)], ids=["roomy", "between marks", "crowded"])
def test_every_page_has_its_caption_and_keeps_the_margin_blank(printed, size):
    count = int(192 // (size[0] + 4) * (279 // (size[1] + 4)))
    pdf, sheets = printed(painted("card", card(*size), count))
    assert len(sheets) == 1
    words = re.sub(r"\s", "", pdf_text(pdf))
    assert [word for word in ("Little", "Mall", "page", "100%", "50mm") if word not in words] == []
    inked = page_pixels(pdf)[..., 0] < 250
    inked[59:-59, 59:-59] = False
    assert not inked.any()


def test_the_ruler_is_50_mm_long(printed):
    pixels = page_pixels(printed(painted("card", card(60, 60)))[0], per_mm=20)
    top_edge = pixels[round(289.05 * 20), :, 0] < 200
    runs = "".join("#" if dark else " " for dark in top_edge).split()
    assert max(map(len, runs)) / 20 == pytest.approx(50, abs=0.1)


def test_sheets_carry_the_art_credit_in_the_themes_words(run, write):
    words = "words: {sheet-page: 'Seite {page} von {pages}', art-credit: 'Bilder: {sources}'}"
    write("deutsch.yaml", f"motifs: {{A: {{icon: owl}}}}\n{words}")
    run("build", EXAMPLES / "little-mall.yaml", "--theme", "deutsch.yaml", "-o", "x.pdf")
    assert "Seite 1 von 1" in pdf_text(Path("x.pdf"))
    assert "Bilder: OpenMoji" in pdf_text(Path("x.pdf"))


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_a_back_is_behind_its_front_and_upright_when_turned_over(printed, backs):
    pieces = painted("blank", card(60, 40), back=None), painted("backed", card(60, 40))
    pdf, (sheet,) = printed(*pieces, backs=backs, back_offset=(1.5, -2))
    # Undo the offset, then look through the paper from the front.
    back = np.roll(page_pixels(pdf, 1), (20, -15), axis=(0, 1))
    through = back[:, ::-1] if backs == "long-edge" else back[::-1]
    blank, backed = (place.box for place in sheet.places)
    assert color_at(through, *blank.center) == WHITE
    assert {color_at(through, *corner) for corner in backed.grown(1.7).corners} == {GREEN}
    assert GREEN not in {color_at(through, *corner) for corner in backed.grown(2.3).corners}
    assert color_at(through, backed.right - 5, backed.y + 5) == RED


def test_a_sheet_without_backs_still_has_its_second_page(printed):
    pieces = painted("blank", card(60, 60), 12, back=None), painted("backed", card(60, 60))
    pdf, _ = printed(*pieces, backs="long-edge")
    greens = [(page_pixels(pdf, page, per_mm=1) == GREEN).all(axis=2).any() for page in range(4)]
    assert greens == [False, False, False, True]


def test_a_fold_puts_the_back_opposite_its_front(printed):
    pdf, (sheet,) = printed(painted("card", card(60, 40)), backs="fold")
    pixels, box = page_pixels(pdf), sheet.places[0].box
    assert sheet.fold[0][0] == sheet.fold[1][0] == 105
    assert 150 < dark_length(pixels, 105, 0, 297) < 250
    assert color_at(pixels, *box.center) == BLUE
    assert color_at(pixels, 210 - box.center[0], box.center[1]) == GREEN
    assert color_at(pixels, 210 - box.right + 5, box.y + 5) == RED
