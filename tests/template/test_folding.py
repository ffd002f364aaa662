import io
import json
import math
from xml.etree import ElementTree

import ezdxf
import jsonschema
import numpy as np
import pytest
import yaml

from cards_support import BLUE, RED, WHITE, Rendered, card_game, printed
from fold_support import DOWN, RIGHT, Folded, assert_upright, facets, layers_of
from punchboard.deck.draw import draw_deck
from punchboard.deck.game_file import load_game
from punchboard.games.game_type import OWN_CARDS
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.walk import leaves
from punchboard.starter.schemas import game_schema
from support import pdf_pixels, pdf_text

CORNER = "{rect: {at: [0, 0], size: 3, fill: red}}"
HELD = """
templates:
  card: {{shape: poker}}
  box: {{shape: {{tuckbox: {{holds: deck{settings}}}}}, background: navy}}
components:
  - {{kind: card, id: box, template: box}}
  - {{kind: card, id: deck, template: card, data: [{{count: 50}}, {{count: 4}}]}}
  - {{kind: card, id: other, template: card, count: 9}}
"""


@pytest.fixture
def drawn(write):
    def drawn(text, scale=1):
        run = Run()
        return draw_deck(load_game(write("game.yaml", text), run), run, Style(scale=scale)).pieces[0]

    return drawn


@pytest.mark.parametrize("side", [5, 16, 33.3])
def test_a_die_folds_into_a_cube_with_a_flap_at_every_seam(drawn, side):
    folded = Folded(drawn(card_game(shape=f"{{die: {side}}}")))
    assert_upright(folded)
    assert folded.open_edges() == []
    assert folded.span() == pytest.approx([side] * 3)
    flaps = folded.flaps_behind().values()
    assert (sum(map(len, flaps)), max(map(layers_of, flaps))) == (7, 1)


def test_opposite_faces_of_a_die_add_up_to_seven(drawn):
    pips = {
        name: len(list(leaves(panel.front))) - 1 for name, panel in drawn(card_game(shape="{die: 16}")).panels.items()
    }
    assert pips == {"front": 1, "back": 6, "right": 2, "left": 5, "top": 3, "bottom": 4}


@pytest.mark.parametrize(("width", "height"), [(25, 40), (5, 5), (90, 20)])
def test_a_standee_closes_into_a_tent_with_both_figures_upright(drawn, width, height):
    piece = drawn(card_game(shape=f"{{standee: [{width}, {height}]}}"))
    lean = math.degrees(math.asin(piece.net.size[2] / 2 / height))
    folded = Folded(piece, lambda *names: 180 - 2 * lean if set(names) == {"front", "back"} else 90 + lean)
    assert folded.open_edges() == sorted(["back", "bottom", "front"] * 2)
    assert np.allclose(folded.axes("back")[0], -RIGHT)
    assert folded.axes("back")[1] @ DOWN > 0.9
    assert len(folded.flaps_behind()["bottom"]) == 1


@pytest.mark.parametrize(
    ("inside", "card", "scale"),
    [((64, 90, 18), 0.3, 1), ((5, 5, 5), 0.1, 1), ((30, 20, 70), 1.5, 1), ((64, 90, 18), 0.5, 0.5)],
)
def test_a_tuck_box_closes_with_the_stated_room_inside_its_walls_and_flaps(drawn, inside, card, scale):
    folded = Folded(drawn(card_game(shape=f"{{tuckbox: {list(inside)}, thickness: {card}}}"), scale))
    assert_upright(folded)
    assert folded.open_edges() == []
    layers = {name: layers_of(flaps) for name, flaps in folded.flaps_behind().items()}
    pairs = ("left", "right"), ("top", "bottom"), ("front", "back")
    room = folded.span() - [card * (1 + layers[one] + layers[other]) for one, other in pairs]
    assert room == pytest.approx(np.array(inside) * scale)


@pytest.mark.parametrize(
    ("settings", "scale", "pile"),
    [
        ("", 1, (63.5, 88.9, 54 * 0.32)),
        (", card_thickness: 0.5", 1, (63.5, 88.9, 27)),
        (", sleeved: true", 1, (66.5, 91.9, 54 * 0.57)),
        ("", 0.5, (31.75, 44.45, 54 * 0.32)),
    ],
)
def test_a_tuck_box_holds_its_table_with_a_millimetre_to_spare(drawn, settings, scale, pile):
    piece = drawn(HELD.format(settings=settings), scale)
    assert Folded(piece).span() - [0.6, 1.2, 0.6] == pytest.approx(np.array(pile) + 1)
    assert piece.net.holds == {"deck-1", "deck-2"}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("settings", ["", ", sleeved: true"])
def test_a_poker_decks_box_fits_the_paper(run, write, paper, settings):
    write("game.yaml", HELD.format(settings=settings))
    assert "1 piece on 1 " in run("build", "--only", "box", "--paper", paper).stdout


@pytest.mark.parametrize("shape", ["{die: 16}", "{standee: [25, 40]}", "{tuckbox: [30, 40, 12]}"])
def test_each_panel_is_printed_in_its_place_and_no_further(drawn, tmp_path, shape):
    names = ["back", "bottom"] + ["left", "right", "top"] * ("standee" not in shape)
    panels = ", ".join(f"{name}: front" for name in names)
    piece = drawn(card_game(CORNER, shape=shape, template=f"background: blue\n    panels: {{{panels}}}"))
    face = Rendered(tmp_path / "game.yaml")
    for panel in piece.net.panels.values():
        assert [face.at(*panel.matrix.apply(at)) for at in panel.box.grown(-1).corners] == [RED, BLUE, BLUE, BLUE]


def test_a_panel_bleeds_in_its_own_colour_even_into_a_corner(drawn, tmp_path):
    piece = drawn(card_game(shape="{die: 30}", template="background: blue\n    panels: {top: {background: red}}"))
    face, top = Rendered(tmp_path / "game.yaml", bleed=2), piece.net.panels["top"].matrix
    assert [face.at(*top.apply(at)) for at in ((15, -1.5), (-1.5, 15), (31, 27), (15, 31))] == [RED, RED, RED, BLUE]


def test_panels_that_are_left_out_repeat_the_front_or_give_the_title(write):
    game = card_game("{text: {text: Cover}}", shape="{tuckbox: [60, 80, 15]}", top="title: Quay")
    words = printed(write("game.yaml", game))["c"]
    assert [words.count(word) for word in ("Cover", "Quay", "Glue")] == [2, 4, 2]


def test_a_back_is_the_back_panel_and_fields_reach_every_panel(drawn, write):
    template = 'back: {layers: [{text: {text: "{b}"}}]}\n    panels: {bottom: [{text: {text: "{c}"}}]}'
    game = card_game(
        "{text: {text: One}}", shape="{standee: [30, 40]}", template=template, card="data: [{b: Two, c: Three}]"
    )
    panels = drawn(game).panels.items()
    texts = {name: [leaf.text for leaf, _ in leaves(panel.front) if hasattr(leaf, "text")] for name, panel in panels}
    assert texts == {"front": ["One"], "back": ["Two"], "bottom": ["Three"]}


def test_panels_that_add_different_layers_to_one_base_differ(drawn, tmp_path):
    panels = ", ".join(
        f"{n}: {{extends: 1, layers: [{{rect: {{fill: {fill}}}}}]}}" for n, fill in ((2, "blue"), (3, "white"))
    )
    net = drawn(card_game(CORNER, shape="{die: 16}", template=f"panels: {{{panels}}}")).net
    face = Rendered(tmp_path / "game.yaml")
    assert [face.at(*net.panels[name].matrix.apply((8, 8))) for name in ("right", "top")] == [BLUE, WHITE]


def test_the_schema_takes_the_short_forms():
    game = card_game(CORNER, shape="{tuckbox: [9, 9, 9]}", template=f"panels: {{left: [{CORNER}], right: left}}")
    assert jsonschema.Draft202012Validator(game_schema(OWN_CARDS)).is_valid(yaml.safe_load(game))


def test_check_warns_of_text_that_runs_over_a_fold(run, write):
    write(
        "game.yaml",
        card_game("{text: {text: Overboard, at: [20, 10], size: [40, 8]}}", shape="{tuckbox: [30, 40, 20]}"),
    )
    assert 'card "c/front": the text "Overboard" runs' in run("check", ".").output


def test_sheets_manifests_and_cutter_files_agree_on_folds_and_slits(run, write, tmp_path):
    write("game.yaml", card_game(shape="{tuckbox: [100, 120, 10]}", template="panels: {top: {background: white}}"))
    for name, kind in (("v", "svg"), ("s", "dxf")):  # a sheet is centred for DXF, so the two cannot share a PDF
        run("build", "-o", f"{name}.pdf", "--manifest", f"{name}.json", "--cut-files", kind, "--scale", 0.9)
    (entry,) = json.loads((tmp_path / "s.json").read_text())["pages"][0]["pieces"]
    folds, slits = entry["folds_mm"], entry["slits_mm"]
    assert (len(folds), len(slits), len(facets(entry["outline_mm"], folds, slits))) == (12, 2, 13)

    assert "Fold on the dotted lines" in pdf_text(tmp_path / "s.pdf")
    page = np.array(pdf_pixels(tmp_path / "s.pdf"))[..., 0]

    def inked(line):
        along = (np.linspace(*line, 400)[20:-20] * 10).astype(int)
        return np.mean([page[y - 1 : y + 2, x - 1 : x + 2].min() < 200 for x, y in along])

    assert all(0.1 < inked(fold) < 0.5 for fold in folds)
    assert all(inked(slit) == 1 for slit in slits)

    groups = ElementTree.parse(tmp_path / "v-cut-1.svg").iterfind("{*}g")
    assert {g.get("id"): [path.get("stroke") for path in g] for g in groups} == {
        "FOLD": ["#0000ff"] * 12,
        "CUT": ["#ff0000"] * 3,
    }
    drawing = ezdxf.read(io.StringIO((tmp_path / "s-cut-1.dxf").read_text()))
    scored = [[(x, 297 - y) for x, y in line.get_points("xy")] for line in drawing.query("*[layer=='FOLD']")]
    assert np.allclose(scored, folds, atol=0.002)
    assert (drawing.layers.get("FOLD").color, len(drawing.query("*[layer=='CUT']"))) == (5, 3)


@pytest.mark.parametrize(
    ("shape", "template", "message"),
    [
        ("{tuckbox: [60, 90]}", "", "4:22: error: expected [width, height, depth]"),
        ("{tuckbox: {holds: carg}}", "", 'matches "carg"'),
        ("{tuckbox: {holds: c}}", "", "cannot hold itself"),
        ("{tuckbox: {size: [9, 9, 9], sleeved: true}}", "", '"sleeved" needs "holds"'),
        ("{die: 16, thickness: 5}", "", "thicker than 3 mm"),
        ("{die: 2}", "", "4:18: error"),
        ("{die: 4000}", "", "over the limit of 5,000 mm"),
        ("{die: 16}", "panels: {7: {}}", '5:14: error: card "c": unknown die panel "7"'),
        ("{die: 16}", "panels: {3: {}, top: {}}", "given twice"),
        ("{die: 16}", "panels: {3: left}", "nothing of its own"),
        ("poker", "panels: {top: {}}", 'only a standee, a die or a tuck box has "panels"'),
    ],
)
def test_faults_are_named_where_they_are(run, write, shape, template, message):
    write("game.yaml", card_game(shape=shape, template=template))
    assert message in run("check", ".", code=1).output
