import re
from itertools import combinations

import pytest
from PIL import Image

from punchboard import load_game
from punchboard.deck.theme_file import load_theme
from punchboard.load.run import Run
from punchboard.preflight.motif_colors import LEAST_DIFFERENCE, difference
from punchboard.scene.color import Color
from support import EXAMPLES

MALL, PARLOR = EXAMPLES / "little-mall.yaml", EXAMPLES / "little-parlor.yaml"
OKABE_ITO = ["#000000", "#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7"]


def theme(a, b):
    colors = {"C": "#fffbe8", "D": "#141450", "A": a, "B": b}
    return "motifs:\n" + "".join(f'  {key}: {{color: "{color}"}}\n' for key, color in colors.items())


@pytest.mark.parametrize("game", ["mall-mania", "ice-dream-cone"])
def test_every_built_in_theme_passes(run, game):
    assert "0 errors, 0 warnings" in run("check", game, "--theme", "all", "--strict").stdout


def test_a_palette_made_for_colour_blind_readers_passes():
    for one, other in combinations(map(Color.from_hex, OKABE_ITO), 2):
        assert all(difference(one, other, vision) >= least for vision, least in LEAST_DIFFERENCE.items())


@pytest.mark.parametrize(
    ("a", "b", "sight"),
    [
        ("#d62728", "#2ca02c", "with deuteranopia:"),
        ("#ff7f0e", "#2ca02c", "with protanopia:"),
        ("#4477aa", "#228833", "with tritanopia:"),
        ("#d62728", "#d03030", "in normal vision:"),
    ],
)
def test_confusable_colours_are_located_and_the_cure_works(run, write, a, b, sight):
    write("mine.yaml", theme(a, b))
    report = run(
        "check",
        MALL,
        "--theme",
        "mine.yaml",
    ).stderr
    assert f'mine.yaml:5:14: warning: the colours of "B" and "A" are hard to tell apart {sight}' in report
    write("mine.yaml", theme(a, re.search(r'hint: make it \w+: "(#\w+)"', report)[1]))
    assert "tell apart" not in run("check", MALL, "--theme", "mine.yaml").stderr


def test_the_warning_points_at_the_users_colour_not_the_inherited_one(run, write):
    inherited = load_theme("mall", load_game(MALL), Run())[1].motifs["D"].color.hex
    write("mine.yaml", f'extends: mall\nmotifs:\n  A: {{color: "{inherited}"}}\n')
    assert 'mine.yaml:3:14: warning: the colours of "A" and "D"' in run("check", MALL, "--theme", "mine.yaml").stderr
    assert "tell apart" not in run("check", MALL, "--theme", "mine.yaml", "--ink", "low").stderr


def test_small_text_names_a_scale_that_cures_it(run):
    report = run("check", PARLOR, "--scale", "0.5").stderr
    assert re.search(r"little-parlor.yaml:\d+:\d+: warning: .* pt, under 7", report)
    enough = max(re.findall(r"--scale of at least ([\d.]+)", report), key=float)
    assert "under 7" not in run("check", PARLOR, "--scale", enough).stderr


def test_a_low_resolution_image_is_a_warning(run, write, tmp_path):
    Image.new("RGB", (12, 12), "teal").save(tmp_path / "tiny.png")
    write("mine.yaml", "motifs:\n  A: {icon: tiny.png}\n")
    report = run(
        "check",
        MALL,
        "--theme",
        "mine.yaml",
    ).stderr
    assert re.search(r'mine.yaml:2:13: warning: "tiny.png" prints at \d+ dpi', report)


def test_a_missing_glyph_is_an_error(run, write):
    write("game.yaml", "game: ice-dream-cone\ncomponents: [{kind: token, id: one, action: just-one}]\n")
    write("mine.yaml", "words: {just-one: \ue000}\n")
    assert "no font has" in run("check", "game.yaml", "--theme", "mine.yaml", code=1).stderr


OWN_CARD = """\
theme: mine.yaml
templates:
  plain:
    shape: poker
    background: navy
    layers:
      - text: {text: "{words}", at: [1, 10], size: [50, 10], font_size: 6pt, color: black}
components:
  - {kind: card, id: one, template: plain, fields: {words: Hello}}
"""


def test_ones_own_cards_get_every_check(run, write):
    write("game.yaml", OWN_CARD)
    motifs = (f"  m{n}: {{name: M, color: '#80{n:02x}80', icon: owl}}\n" for n in range(30))
    write("mine.yaml", f"motifs:\n{''.join(motifs)}")
    result = run("check", "game.yaml")
    for fault in ("prints at 6 pt", "outside the safe zone of 3 mm", "(#000000 on #000080)", "21 more motifs"):
        assert fault in result.stderr
    assert "12 warnings" in result.stdout
    run("check", "game.yaml", "--strict", code=1)


BOARD = "templates: {board: {shape: {rect: [250, 250]}}}\ncomponents: [{kind: card, id: map, template: board}]\n"


def test_a_piece_larger_than_the_paper_is_an_error_unless_the_paper_is_larger(run, write):
    write("mine/game.yaml", BOARD)
    assert 'card "map" is 250 x 250 mm, but A4 paper has room' in run("check", "mine", code=1).stderr
    run("check", "mine", "--paper", "a3")
    write("mine/layout.yaml", "paper: a3\n")
    run("check", "mine")
    run("check", "mine", "--layout", "letter", code=1)


def test_an_included_file_named_layout_is_no_sheet_layout(run, write):
    write("layout.yaml", BOARD)
    write("game.yaml", "include: layout.yaml\n")
    run("check", "game.yaml", "--paper", "a3")
