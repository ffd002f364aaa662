"""Repeats, hexagons and wrapped icons, read from the drawn piece."""

import pypdfium2
import pytest

import punchboard
from cards_support import BLUE, RED, WHITE, Rendered, card_game, printed

LABEL = '{text: {text: "%s", align: center, valign: middle}}'
DOT = "{circle: {size: 4, fill: red}}"


def letters(write, settings, text="{n}"):
    """The middle of each printed character, to the nearest mm, in the order drawn."""
    file = write("g.yaml", card_game(f"repeat: {{{settings}, layers: [{LABEL % text}]}}"))
    page = pypdfium2.PdfDocument(punchboard.render(punchboard.load_game(file), file_format="pdf")["c"])[0]
    found, words = [], page.get_textpage()
    for index in range(words.count_chars()):
        left, bottom, right, top = (edge * 25.4 / 72 for edge in words.get_charbox(index))
        if letter := words.get_text_range(index, 1).strip():
            found.append((letter, (left + right) / 2, 40 - (top + bottom) / 2))
    return found


@pytest.mark.parametrize(
    ("settings", "text", "expected"),
    [
        ("count: 3, step: 10", "{n}", "1 5 5, 2 15 5, 3 25 5"),
        ("count: 2, from: 0, step: [0, 10], at: [20, 0]", "{n}", "0 30 5, 1 30 15"),
        ("count: 2, step: [-10, 0], at: [30, 0]", "{n}", "1 35 5, 2 25 5"),
        ("count: 4, columns: 2, size: 10, center: [20, 20]", "{row}", "1 15 15, 1 25 15, 2 15 25, 2 25 25"),
        ("count: 4, columns: 2, path: snake, step: 10", "{n}", "1 5 5, 2 15 5, 3 15 15, 4 5 15"),
        (
            "count: 8, columns: 3, path: ring, step: 10",
            "{n}",
            "1 5 5, 2 15 5, 3 25 5, 4 25 15, 5 25 25, 6 15 25, 7 5 25, 8 5 15",
        ),
        ("count: 4, radius: 12, center: [20, 20], size: 8", "{n}", "1 20 8, 2 32 20, 3 20 32, 4 8 20"),
        ("map: [A., .B], step: 10", "{cell}", "A 5 5, B 15 15"),
        ("map: [AB], legend: {A: {v: 7}, B: {}}, step: 10", "{v}", "7 5 5"),
        ("map: [AB, C], grid: hex, step: 12", "{cell}", "A 6 6.9, B 18 6.9, C 12 17.3"),
        ("map: [' A', 'B C'], grid: hex, step: 12", "{cell}", "A 12 6.9, B 6 17.3, C 18 17.3"),
        ("map: [AB], grid: hex, top: flat, step: 12", "{cell}", "A 6.9 6, B 17.3 12"),
        ("data: [{v: X}, {w: 1}, {v: Y}], step: 10", "{v}", "X 5 5, Y 25 5"),
    ],
)
def test_each_cell_has_its_place_and_its_fields(write, settings, text, expected):
    cells = (cell.split() for cell in expected.split(","))
    near = [(mark, pytest.approx(float(x), abs=0.5), pytest.approx(float(y), abs=0.5)) for mark, x, y in cells]
    assert sorted(letters(write, settings, text)) == sorted(near, key=lambda cell: cell[0])


def test_nested_repeats_read_the_outer_number_and_the_card(write):
    inner = f"repeat: {{count: '{{lap}}', step: 10, layers: [{LABEL % '{word}{lap}{n}'}]}}"
    outer = f"repeat: {{count: 2, as: lap, step: [0, 10], layers: [{inner}]}}"
    assert printed(write("g.yaml", card_game(outer, card="fields: {word: a, n: 9}"))) == {"c": "a11 a21 a22"}


def test_a_table_gives_the_count_and_is_not_asked_for_the_repeats_fields(write, run):
    pips = (
        f"repeat: {{count: '{{cost}}', step: 10, layers: [{DOT}, {{circle: {{if: {{n: 2}}, size: 4, fill: blue}}}}]}}"
    )
    file = write("g.yaml", card_game(pips, card="data: [{cost: 3}, {cost: 1}, {name: none, cost: 0}]"))
    colors = [[Rendered(file, f"c-{row}").at(x, 5) for x in (5, 15, 25)] for row in (1, 2, 3)]
    assert colors == [[RED, BLUE, RED], [RED, WHITE, WHITE], [WHITE] * 3]
    assert "condition" not in run("check", file).output


def test_a_repeats_table_is_copied_by_new(write, run, tmp_path):
    write("old/towns.csv", "name,x\nAsh,10\nElm,30\n")
    town = '{text: {text: "{name}", center: ["{x}", 20], size: 10}}'
    write("old/game.yaml", card_game(f"repeat: {{data: towns.csv, layers: [{town}]}}"))
    run("new", "copy", "--from", "old")
    assert printed(tmp_path / "copy") == {"c": "Ash Elm"}


def test_hexagons_of_a_hex_grid_leave_no_gap_and_bleed(write):
    grid = "repeat: {count: 20, columns: 4, grid: hex, at: [-10, -10], step: 20, layers: [{hexagon: {fill: red}}]}"
    face = Rendered(write("g.yaml", card_game(grid)), bleed=2)
    assert face.pixels[..., 1].max() < 128  # an edge's antialiasing at most


def test_a_stack_leaves_room_for_every_row_of_a_repeat(write):
    rows = f"{{repeat: {{count: 2, columns: 1, step: 8, layers: [{DOT}]}}}}"
    stack = f"stack: {{at: [0, 0], gap: 0, layers: [{rows}, {{rect: {{size: [100%, 4], fill: blue}}}}]}}"
    face = Rendered(write("g.yaml", card_game(stack)))
    assert [face.at(4, y) for y in (4, 12, 18)] == [RED, RED, BLUE]


def test_cells_off_the_piece_are_warned_of(write, run):
    write("g.yaml", card_game(f"repeat: {{count: 6, step: 10, layers: [{DOT}]}}"))
    assert "2 of the 6 cells of this repeat lie off the piece" in run("check", "g.yaml").output


@pytest.mark.parametrize(
    ("settings", "inner", "message"),
    [
        ("step: 5", DOT, 'exactly one of "count", "map", "data" and "each"'),
        ("count: 2", DOT, 'needs a "step"'),
        ("count: 99999, step: 1", DOT, "10"),
        ("count: 9000, step: 1", f"{{repeat: {{count: 9000, step: 1, layers: [{DOT}]}}}}", "limit of 10,000 repeated"),
        ("count: 9000, step: 1", f"{{repeat: {{count: '{{n}}', step: 1, layers: [{DOT}]}}}}", "counting nesting"),
        ("map: [AB], legend: {A: {}}, step: 5", DOT, '"B" is not in the legend'),
        ("map: ['AA AA', 'AAAAA'], step: 5", DOT, "could be read two ways"),
        ("map: [AB], columns: 2, step: 5", DOT, "places its cells itself"),
        ("count: 2, step: 5", LABEL % "{cell}", 'unknown field "cell"'),
    ],
)
def test_faults_are_located(write, run, settings, inner, message):
    write("g.yaml", card_game(f"repeat: {{{settings}, layers: [{inner}]}}"))
    first = run("check", "g.yaml", code=1).output.splitlines()[0]
    assert first.startswith("g.yaml:7:")
    assert message in first


def test_icons_wrap_into_the_rows_that_leave_them_largest(write):
    write(
        "dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="red"/></svg>'
    )
    icons = "icons: {icon: dot.svg, count: 5, wrap: true, gap: 0, at: [0, 0], size: [30, 20]}"
    face = Rendered(write("g.yaml", card_game(icons)))
    assert face.ink_box() == pytest.approx((0, 0, 30, 20), abs=0.3)
    assert [face.at(x, 15) for x in (5, 15, 25)] == [RED, RED, WHITE]
