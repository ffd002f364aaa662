"""Where pieces go, measured with shapely."""

import math
import random
from collections import Counter
from dataclasses import replace

import pytest
import shapely
from shapely import Polygon, affinity

from punchboard.base.problems import InputError
from punchboard.impose.arrange import arrange
from punchboard.impose.layout import Layout
from punchboard.impose.packing import nest, pack
from punchboard.impose.paper import parse_paper
from sheet_support import assert_spaced, card, disc, is_turned_copy, piece, polyomino, random_polyomino, triangle

PAPERS = "a4", "letter", "a3", "legal", "a4 landscape", "200x280mm", "333.3x250mm"


@pytest.fixture
def short_search(monkeypatch):
    """What must hold of a layout must hold however long the search ran."""
    monkeypatch.setattr(nest, "EFFORT", 60_000)
    pack.cache_clear()
    yield
    pack.cache_clear()


def random_job(seed):
    rng = random.Random(seed)
    unit = rng.choice([10, 12.5, 16, rng.uniform(8, 16)])
    makers = [
        lambda: ("tile", random_polyomino(rng, rng.randint(1, 6), unit)),
        lambda: ("disc", disc(rng.choice([20, 30, rng.uniform(12, 60)]))),
        lambda: ("wedge", triangle(rng.uniform(20, 80), rng.uniform(20, 80), rng.random())),
        lambda: ("card", card(rng.choice([44, 63.5, rng.uniform(20, 70)]), rng.choice([44, 88.9]))),
    ]
    makers = rng.sample(makers, rng.randint(1, 4))
    designs, most = rng.choice([(1, 150), (4, 40), (9, 12), (30, 2)])
    pieces = [
        piece(f"p{index}", outline, rng.randint(1, most), kind, back=rng.random() < 0.8)
        for index in range(designs)
        for kind, outline in [rng.choice(makers)()]
    ]
    layout = Layout(
        parse_paper(rng.choice(PAPERS)),
        margin=rng.choice([0, 6, 10]),
        bleed=rng.choice([0, 1, 2, 3, 3.175]),
        cut=rng.choice(["bleed", "bleed", "shared"]),
        backs=rng.choice(["long-edge", "short-edge", "fold"]),
        back_offset=(rng.uniform(-3, 3), rng.uniform(-3, 3)),
    )
    return pieces, layout


def shapes_of(sheet):
    return [Polygon(place.points) for place in sheet.places]


def assert_sound(pieces, layout, sheets):
    assert Counter(one.id for sheet in sheets for one in sheet.pieces) == {one.id: one.count for one in pieces}
    edge = layout.margin + 3 + layout.bleed
    for sheet in {sheet.places: sheet for sheet in sheets}.values():
        shapes = shapes_of(sheet)
        assert shapes
        assert_spaced(shapes, layout.gap, (edge, edge, layout.paper.width - edge, layout.paper.height - edge))
        for one, shape in dict(zip(sheet.pieces, shapes, strict=True)).items():
            assert is_turned_copy(shape, Polygon(one.outline.points))


def assert_backs_behind(sheet, layout):
    _, width, height = layout.paper
    if sheet.fold:
        sideways, (right, down) = sheet.fold[0][0] == sheet.fold[1][0], (0, 0)
    else:
        sideways, (right, down) = (layout.backs == "long-edge") == (height > width), layout.back_offset
    flip = [-1, 0, 0, 1, width + right, down] if sideways else [1, 0, 0, -1, right, height + down]
    fronts = [(one, shape) for one, shape in zip(sheet.pieces, shapes_of(sheet), strict=True) if one.back]
    backs = sheet.backs(layout)
    for (one, front), same, place in zip(fronts, backs.pieces, backs.places, strict=True):
        assert same is one
        assert Polygon(place.points).hausdorff_distance(affinity.affine_transform(front, flip)) < 0.01
        assert place.matrix.a * place.matrix.d - place.matrix.b * place.matrix.c == pytest.approx(1)
    if sheet.fold and fronts:
        assert shapely.union_all(shapes_of(sheet)).distance(shapely.union_all(shapes_of(backs))) > 2 * layout.bleed


def plain_grid_sheets(pieces, layout):
    """With one cell size, that of the largest piece."""
    short, long = (max(sorted(one.outline.box[2:])[side] for one in pieces) + layout.gap for side in (0, 1))
    width, height = (side - 2 * layout.bleed + layout.gap for side in layout.area[2:])
    cells = max(width // short * (height // long), width // long * (height // short))
    return math.ceil(sum(one.count for one in pieces) / cells)


@pytest.mark.parametrize("seed", range(30))
def test_any_job_is_laid_out_soundly(seed, short_search):
    pieces, layout = random_job(seed)
    sheets = arrange(pieces, layout)
    assert_sound(pieces, layout, sheets)
    for sheet in sheets:
        assert_backs_behind(sheet, layout)
    if layout.backs != "fold":
        assert len(sheets) <= plain_grid_sheets(pieces, layout)


def test_the_same_job_gives_the_same_sheets(short_search):
    pieces = [piece(rows, polyomino(rows, 25), 9) for rows in ("###/.#.", ".##/##.", "#./#./##", "##")]
    first = arrange(pieces, Layout())
    pack.cache_clear()
    assert arrange(pieces, Layout()) == first


def test_a_long_run_is_as_tight_as_a_short_one(short_search):
    def job(copies):
        return [piece(rows, polyomino(rows, 28), copies) for rows in ("###/.#.", ".##/##.", "#./##", "##", "#")]

    sheets = arrange(job(4000), Layout())
    assert_sound(job(4000), Layout(), sheets)
    assert len(sheets) <= 200 * len(arrange(job(20), Layout()))


@pytest.mark.parametrize(("bleed", "on_a_page"), [(2, 45), (3, 42)])
def test_circles_stagger(bleed, on_a_page):
    sheets = arrange([piece("disc", disc(30), 100)], Layout(bleed=bleed))
    assert [len(sheet.pieces) for sheet in sheets] == [on_a_page, on_a_page, 100 - 2 * on_a_page]


def test_triangles_go_head_to_foot_and_can_share_a_slanted_cut():
    (sheet,) = arrange([piece("cone", triangle(60, 50), 25)], Layout(cut="shared"))  # a grid holds 15
    first, *others = shapes_of(sheet)
    assert max(first.buffer(0.01).intersection(other.boundary).length for other in others) > 50


def test_small_pieces_fill_the_gaps_between_large_ones():
    large = piece("large", disc(88), 6, "disc")
    assert len(arrange([large, piece("small", disc(20), 6, "pip")], Layout())) == len(arrange([large], Layout())) == 1


def test_rectangles_of_different_sizes_lie_in_full_width_bands():
    pieces = [piece("card", card(60, 60), 4, "card"), piece("chip", card(30, 30), 18, "chip")]
    (sheet,) = arrange(pieces, Layout())
    rows = {(round(shape.bounds[1], 3), round(shape.bounds[3], 3)) for shape in shapes_of(sheet)}
    assert [round(bottom - top) for top, bottom in sorted(rows)] == [60, 60, 30, 30, 30, 30]


def test_sizes_keep_to_their_own_sheets_when_sharing_saves_nothing():
    pieces = [piece("card", card(60, 60), 9, "card"), piece("chip", card(30, 30), 30, "chip")]
    assert [{one.id for one in sheet.pieces} for sheet in arrange(pieces, Layout())] == [{"card"}, {"chip"}]


def test_equal_rectangles_form_a_grid_even_in_a_nested_kind(short_search):
    pieces = [piece(rows, polyomino(rows, 25), 30) for rows in ("##/##", ".##/##.")]
    grids = [sheet for sheet in arrange(pieces, Layout(bleed=3)) if {one.id for one in sheet.pieces} == {"##/##"}]
    assert grids
    for sheet in grids:
        assert len({round(shape.bounds[0], 3) for shape in shapes_of(sheet)}) <= 3


def test_cards_keep_to_a_grid_beside_tokens_of_their_own_kind():
    sheets = arrange([piece("card", card(63.5, 88.9), 14, "card"), piece("token", disc(25), 30, "card")], Layout())
    assert [{one.id for one in sheet.pieces} for sheet in sheets] == [{"card"}, {"card"}, {"token"}]


def test_a_part_filled_grid_lies_where_a_full_one_does():
    full, last = arrange([piece("card", card(60, 60), 16)], Layout())
    assert last.places == full.places[:4]


def test_an_exactly_full_page_is_not_followed_by_another():
    layout = Layout(parse_paper("letter"), margin=3.35, bleed=0, cut="shared")  # (279.4 - 12.7) / 88.9 is 2.9999...
    assert [len(sheet.pieces) for sheet in arrange([piece("card", card(63.5, 88.9), 18)], layout)] == [9, 9]


def test_cards_turn_only_to_save_a_sheet():
    def is_upright(count):
        return arrange([piece("card", card(63.5, 88.9), count)], Layout())[0].places[0].matrix.a == 1

    assert is_upright(6)
    assert not is_upright(8)


@pytest.mark.parametrize("backs", ["none", "fold"])
def test_a_piece_too_large_is_named_with_a_scale_that_fits(backs):
    layout = replace(Layout(), backs=backs)
    with pytest.raises(InputError, match='tile "board" is 600 x 400 mm') as caught:
        arrange([piece("small", card(20, 20)), piece("board", card(600, 400))], layout, scale=2)
    scale = float(caught.value.problems[0].hint.split("--scale ")[1].split(";")[0])
    assert len(arrange([piece("board", card(300 * scale, 200 * scale))], layout)) == 1
    with pytest.raises(InputError):
        arrange([piece("board", card(300 * (scale + 0.01), 200 * (scale + 0.01)))], layout)
