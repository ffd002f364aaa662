"""`rules:` in an Ice Dream Cone game file: the checks, the engine, the pieces and the rulebook."""

import re
import shutil

import pytest
import yaml

from punchboard import load_game
from punchboard.base.problems import InputError
from punchboard.deck.draw import draw_deck
from punchboard.deck.theme_file import built_in_themes
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.jobs.playtest import playtest
from punchboard.kit.look import Style
from punchboard.load.run import Run
from rules_support import ice, order
from support import ROOT, pdf_text

DECK = ROOT / "components" / "ice-dream-cone"
FIRST_GAME = "tokens: [], split-scoops: no, triple-points: 0, sequence-points: 0, pair-points: 0, layer-points: 0"
OTHER_CHOICES = (
    "tourists-a-player: 3, row-length: 5, centre-scoops: 7, starting-points: [0, 1], starting-cones: 2, most-cones: 4, "
    "new-cone: if-nothing-fits, full-parlor: must-draw, first-scoop: any-cone, full-layers: 1, least-layers: 3, "
    "servings-a-turn: 1, new-tourist: gap, tourist-leaves: every-refill, last-tie: earlier-seat, want-points: 11, "
    "sequence-skips: no, layer-points: 7, tokens-return: on-serving, just-one-extra: yes, just-two-scoops: 3, "
    "extra-cone: drawn, steal-from: one-rival, steal-scoops: 4, cheaper-scoops: 2, cheaper-lasts: until-used"
)


@pytest.fixture
def house(tmp_path, write):
    for file in DECK.glob("*.yaml"):
        shutil.copy(file, tmp_path)
    return lambda rules: write("game.yaml", f"rules: {{{rules}}}\n{(DECK / 'game.yaml').read_text('utf-8')}")


def words_in(file):
    return " ".join(pdf_text(file).split())


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("most-cones: 0", "at least 1"),
        ("most-cone: 2", "did you mean"),
        ("tourist-leaves: never", "unknown choice"),
        ("starting-cones: 4", "cannot start with 4 cones"),
        ("tourists-a-player: 1", "too few for a row of 4"),
        ("tourists-a-player: 15", "need 30 tourists"),
        ("tokens: [rearrange, rearrange, rearrange]", "need 6 rearrange tokens"),
        ("starting-points: {3: [0, 1]}", "3 players need 3 starting points"),
    ],
)
def test_rules_that_cannot_be_played_are_an_error_at_their_line(house, rules, message):
    with pytest.raises(InputError, match=rf"(?s)game.yaml:1:\d+: error: .*{message}"):
        load_game(house(rules))


@pytest.mark.parametrize(
    ("rule", "demands"),
    [
        ("split-scoops: no", "wants: [mint, vanilla], cones: 1"),
        ("wants: exactly", "wants: mint, refuses: [vanilla, chocolate, strawberry], cones: 2"),
    ],
)
def test_a_rule_that_shuts_a_tourist_out_takes_the_blame(write, rule, demands):
    text = f"rules: {{{rule}}}\ngame: ice-dream-cone\ncomponents: [{{kind: tourist, id: odd, name: Odd, {demands}}}]"
    with pytest.raises(InputError, match=r'game.yaml:1:\d+: error: by these rules, "odd" can never be served'):
        load_game(write("game.yaml", text))


@pytest.mark.parametrize(
    ("rules", "layers", "is_served"),
    [
        ({}, "v v c / v", False),
        ({}, "v v c / c c", True),
        ({"full_layers": 1}, "v v c / v", True),
        ({"full_layers": 1, "least_layers": 1}, "v v c", True),
        ({"least_layers": 3}, "v v c / c c", False),
        ({"wants": "exactly"}, "v v c / c c", True),
        ({"wants": "exactly"}, "v v c / v c", False),
    ],
)
def test_when_an_ice_cream_is_served(rules, layers, is_served):
    assert (order({"vanilla": "2"}, ParlorRules(**rules)).fault(ice(3, layers)) is None) == is_served


def test_points_follow_the_rules():
    points = {"want_points": 2, "favourite_points": 0, "refusal_points": 5, "triple_points": 4, "pair_points": 6}
    rules = ParlorRules(**points, triple_scoops=2, sequence_skips=False, layer_points=9)
    assert order("vanilla", rules, refuses="strawberry").bill(ice(3, "v0 c1 m0 / c1 m2 / c3")) == (7, 8, 0, 6, 9)


@pytest.mark.parametrize("bots", ["greedy", "random"])
@pytest.mark.parametrize("rules", [FIRST_GAME, OTHER_CHOICES, "most-cones: 1, centre-scoops: 2, row-length: 1"])
def test_games_end_by_other_rules(house, rules, bots):
    found = playtest(load_game(house(rules)), Run(), 3, 3, bots=bots)
    assert found.finished == 3
    assert found.totals.points_from.total() == sum(score * times for score, times in found.totals.scores.items())


def test_the_pieces_and_the_rulebook_follow(house, run):
    game = house(OTHER_CHOICES)
    run("build", game, "--only", "tourist-09,just-two", "-o", "pieces.pdf")
    assert {"Just", "3", "4", "25"} <= set(words_in("pieces.pdf").split())
    run("rules", game, "-o", "rules.pdf")
    text = words_in("rules.pdf")
    phrases = [
        *("Deal 5 face", "Draw 7 scoops", "draws 2 cones", "Tourists 6 9 12 15", "0, 1, 1, 1, 1", "limit is 4"),
        *("1, 3, 6 or 8 scoops", "layer 3 is begun", "+7 for a third layer", "4 of one rival’s scoops", "Just 3"),
        *("up to 2 wanted scoops", "into the gap", "must discard one first", "earlier in turn order"),
    ]
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert "just one more" in text
    assert "Variants" not in text


def test_a_first_game_has_no_word_of_what_it_leaves_out(house, run):
    run("rules", house(FIRST_GAME), "-o", "rules.pdf")
    text = words_in("rules.pdf")
    assert "Put the split scoops away" in text
    assert not re.search("[Bb]onus|once a game|Stop placing|which half", text)


def test_a_theme_worded_for_the_released_rules_still_prints_with_a_note(run, write):
    words = {
        "rules-serve-text": "Sirve a {a-tourist} con la base llena.",
        "rules-steal-text": "Roba {steal-scoops}; {row} {centre} {most-cones} {just-two-scoops} {rearrange}.",
        "rules-aid-score": "{triple-scoops} {triple-points} {sequence-points} {pair-points} {just-one} {just-two}",
        "rules-track-text": "Suma {lap}.",
        "rules-markers": "Peones",
    }
    write("old.yaml", yaml.safe_dump({"words": words}))
    said = run("rules", "ice-dream-cone", "--theme", "old.yaml", "-o", "rules.pdf").stderr
    assert re.search(r'old.yaml:\d+:\d+: note: the phrase "rules-serve-text" \(and 2 more\)', said)
    assert "Sirve a a tourist con la base llena" in words_in("rules.pdf")


@pytest.mark.parametrize("theme", built_in_themes(load_game("ice-dream-cone").type))
def test_no_built_in_theme_needs_a_credit(theme):
    deck = draw_deck(load_game("ice-dream-cone"), Run(), Style(theme), backs=True)
    assert deck.look.credit(side for piece in deck.pieces for side in piece.sides.values()) == ""


@pytest.mark.parametrize(("version", "expected"), [(1, (True, "until-used")), (2, (False, "next-turn"))])
def test_a_file_plays_by_the_rules_of_its_format(write, version, expected):
    text = f"format: {version}\ngame: ice-dream-cone\ncomponents: [{{kind: token, id: one, action: just-one}}]"
    rules = load_game(write("game.yaml", text)).rules
    assert (rules.just_one_extra, rules.cheaper_lasts) == expected
