import json
import math

import pytest
from shapely import Polygon

from cards_support import RED, Rendered, card_game

SQUARE = '<rect width="40" height="40"/>'
JIGSAW = (
    '<path fill="none" stroke="red" d="M0 12H19C22 12 16 0 24 0S26 12 29 12H48V31C48 34 60 28 60 36S48 38 48 41V60H29'
    'C26 60 32 48 24 48S22 60 19 60H0V41C0 38 12 44 12 36S0 34 0 31Z"/>'
)


@pytest.fixture
def game(write):
    def game(body, settings="width: 20", name="a.svg", **card):
        write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>')
        return write("game.yaml", card_game(shape=f'{{svg: "{name}", {settings}}}', template="background: red", **card))

    return game


@pytest.fixture
def outlines(run, tmp_path):
    def outlines():
        run("build", "-o", "s.pdf", "--manifest", "s.json")
        pages = json.loads((tmp_path / "s.json").read_text())["pages"]
        return [[Polygon(piece["outline_mm"]) for piece in page["pieces"]] for page in pages]

    return outlines


@pytest.mark.parametrize(
    ("body", "settings", "area"),
    [
        ('<circle cx="30" cy="30" r="7"/>', "width: 20", 100 * math.pi),
        ('<g transform="translate(9 9) scale(1 2)"><path d="M0 5a5 5 0 0 1 10 0z"/></g>', "height: 20", 100 * math.pi),
        (f'<g transform="rotate(45)">{SQUARE}</g>', "width: 20", 200),
        (SQUARE + '<rect x="40" width="40" height="20"/>', "width: 20", 150),
        (SQUARE, "width: 20, height: 10", 200),
        ('<path fill="none" d="M0 0h100v100H0z"/><path d="M0 0h10v5H0z"/>', "width: 20", 200),
        ('<linearGradient id="g"/><path style="fill:url(#g);filter:blur(1px)" d="M0 0h10v10z"/>', "width: 20", 200),
    ],
)
def test_the_outline_is_all_that_the_file_draws(game, outlines, body, settings, area):
    game(body, settings)
    assert outlines()[0][0].area == pytest.approx(area, rel=0.005)


def test_one_element_may_be_named(game, outlines):
    game(SQUARE + '<path id="tip" d="M50 50h10v10z"/>', name="a.svg#tip")
    assert outlines()[0][0].area == pytest.approx(200, rel=0.005)


def test_jigsaw_pieces_bleed_into_their_sockets_and_nest(game, outlines):
    face = Rendered(game(JIGSAW, "width: 60", card="count: 12"), bleed=2)
    assert (face.at(24, 49.5), face.at(24, 58), face.at(55, 5)) == (RED, None, None)
    (page,) = outlines()  # as squares, only 8 fit
    assert min(one.distance(other) for one in page for other in page if one is not other) > 3.9


def test_a_hole_is_said_and_not_cut(game, run):
    file = game('<path fill-rule="evenodd" d="M0 0h40v40H0zM10 10h20v20H10z"/>')
    assert 'warning: only the outer edge of "a.svg" is cut, and not its 1 hole' in run("check", file).output


@pytest.mark.parametrize(
    ("body", "settings", "message"),
    [
        (SQUARE + '<circle cx="80" cy="80" r="9"/>', "width: 20", "2 separate shapes"),
        ("<text>A</text>", "width: 20", "no outline can be read"),
        ("", "width: 20", "no shape to cut along"),
        (SQUARE, "", 'needs a "width" or a "height"'),
        ('<path d="M0 0' + "l.01 1l.01-1" * 5001 + 'V50H0z"/>', "width: 20", "limit of 10,000 points"),
        ('<path d="M0 0' + "l.04 1l.04-1" * 1100 + 'V50H0z"/>', "width: 150", "limit of 2,000"),
    ],
    ids=range(6),
)
def test_what_cannot_be_cut_is_refused_at_its_name(game, run, body, settings, message):
    output = run("check", game(body, settings), code=1).output
    assert message in output
    assert "game.yaml:4:" in output
