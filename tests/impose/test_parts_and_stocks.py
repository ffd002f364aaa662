"""Boards larger than the paper, stocks, and keeping a table's cards together."""

import json

import numpy as np
import pypdfium2
import pytest
import shapely

from cards_support import Rendered, card_game
from support import pdf_pixels, pdf_text

ART = (
    "polygon: {points: [[0, 0], [100%, 0], [0, 100%]], fill: [red, yellow]}",
    "circle: {center: [70%, 60%], size: 90, fill: blue}",
)
BACK = "{background: [black, white], layers: [rect: {at: [0, 0], size: 99, fill: red}]}"
BOARD = f"split: true\n    background: green\n    back: {BACK}"


@pytest.fixture
def pages(run, write, tmp_path):
    def pages(game, *options):
        run("build", write("game.yaml", game), "-o", "x.pdf", "--manifest", "x.json", *options)
        return json.loads((tmp_path / "x.json").read_text())["pages"]

    return pages


def parts_on(pages, side="front"):
    found = (
        (each["part"][0], n, shapely.Polygon(each["outline_mm"]))
        for n, page in enumerate(pages)
        if page["side"] == side
        for each in page["pieces"]
    )
    return [(page, outline) for _, page, outline in sorted(found)]


@pytest.mark.parametrize("side", ["front", "back"])
def test_the_parts_cut_out_and_laid_together_are_the_board(pages, side):
    parts = parts_on(pages(card_game(*ART, shape="{rect: [330, 500]}", template=BOARD), "--backs", "long-edge"), side)
    assert len(parts) == 4
    cut = []
    for page, outline in parts:
        left, top = (round(5 * edge) for edge in outline.bounds[:2])
        cut.append(pdf_pixels("x.pdf", page, per_mm=5)[top : top + 5 * 250, left : left + 5 * 165])
    step = 1 if side == "front" else -1
    joined = np.vstack([np.hstack(cut[:2][::step]), np.hstack(cut[2:][::step])])
    assert (abs(joined - Rendered("game.yaml", side=side).pixels[..., :3]).max(axis=2) > 40).mean() < 0.004


@pytest.mark.parametrize(
    ("shape", "options", "area", "sheets"),
    [
        ("{rect: [500, 380]}", [], 500 * 380, 5),
        ("{rect: [500, 380]}", ["--paper", "a3"], 500 * 380, 2),
        ("{rect: [370, 270]}", ["--backs", "fold"], 370 * 270, 5),
        ("{rect: [300, 200]}", ["--join", "overlap"], 310 * 200, 2),
        ("{rect: [100, 100]}", ["--scale", "3"], 300 * 300, 3),
        ("{circle: 360}", [], 101_788, 3),
        ("{polyomino: [XXX, X.X], unit: 150}", [], 5 * 150**2, 4),
    ],
)
def test_parts_add_up_on_few_sheets_and_each_is_labelled(pages, shape, options, area, sheets):
    built = pages(card_game(shape=shape, template=BOARD), *options, "--cut-files", "svg")
    parts = parts_on(built)
    assert sum(outline.area for _, outline in parts) == pytest.approx(area, rel=0.001)
    assert len(built) <= sheets
    with pypdfium2.PdfDocument("x.pdf") as pdf:
        for number, (page, outline) in enumerate(parts, 1):
            text = pdf[page].get_textpage()
            left, _, _, top = text.get_charbox(text.search(f"c: part {number} of {len(parts)}").get_next()[0])
            place = shapely.Point(left * 25.4 / 72, (pdf[page].get_height() - top) * 25.4 / 72)
            assert 2 < outline.envelope.distance(place) < 25


def test_seams_miss_text_if_they_can(pages):
    words = "text: {text: Harbour, center: [50%, 50%], size: [60, 20], font_size: 40pt, align: center}"
    parts = parts_on(pages(card_game(words, shape="{rect: [300, 260]}", template="split: true")))
    assert len(parts) == 2
    assert abs(parts[0][1].area / 260 - 150) > 24


def test_a_changed_board_is_reprinted_whole_and_a_small_one_is_not_split(pages, run, write):
    game = card_game(*ART, shape="{rect: [300, 260]}", template="split: true")
    pages(game)
    assert "Nothing to reprint" in run("build", ".", "--changed-since", "x.json", "-o", "y.pdf").stdout
    write("game.yaml", game.replace("blue", "navy"))
    assert "on 2 A4 sheets" in run("build", ".", "--changed-since", "x.json", "-o", "y.pdf").stdout
    assert "part" not in pages(game, "--paper", "500x500mm")[0]["pieces"][0]


@pytest.mark.parametrize(
    ("size", "template", "message"),
    [(500, "", "give its template split: true"), (4000, "split: true", "limit of 100 parts")],
)
def test_too_large(run, write, size, template, message):
    assert (
        message
        in run("build", write("game.yaml", card_game(shape=f"{{circle: {size}}}", template=template)), code=1).stderr
    )


def mixed_game(*components):
    templates = "templates: {card: {shape: poker}, pad: {shape: {rect: [100, 140]}}, chip: {shape: {circle: 25}}}"
    return f"{templates}\ncomponents:\n" + "".join(f"  - {{kind: card, {each}}}\n" for each in components)


def table(name, rows):
    return f"id: {name}, template: card, data: [{', '.join(f'n: {n}' for n in range(rows))}]"


def test_stocks_never_share_a_sheet_and_each_sheet_says_which(pages):
    chips = "template: chip, stock"
    built = pages(mixed_game(f"id: a, {chips}: Chipboard", "id: b, template: chip", f"id: c, {chips}: chipboard"))
    assert [(page["stock"], [each["id"] for each in page["pieces"]]) for page in built] == [
        ("Chipboard", ["a", "c"]),
        (None, ["b"]),
    ]
    assert pdf_text("x.pdf").count("Stock: Chipboard") == 1


@pytest.mark.parametrize(
    ("components", "sheets", "with_cards"),
    [
        ((table("t", 15), "id: pad, template: pad, count: 4", "id: chip, template: chip, count: 12"), 4, 2),
        ((table("u", 5), table("t", 6)), 2, 1),
        ((table("u", 4), table("t", 12)), 2, 2),
        ((table("t", 11), "id: chip, template: chip, count: 20"), 2, 2),
    ],
)
def test_a_table_stays_together_where_that_costs_no_sheet(pages, components, sheets, with_cards):
    built = pages(mixed_game(*components))
    assert len(built) <= sheets
    assert sum(any(each["id"].startswith("t-") for each in page["pieces"]) for page in built) == with_cards
    for page in built:
        outlines = [shapely.Polygon(each["outline_mm"]).buffer(1.9) for each in page["pieces"]]
        assert shapely.union_all(outlines).area == pytest.approx(sum(each.area for each in outlines))
