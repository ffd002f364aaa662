"""`rules:` reaches the bots, the tiles and the rulebook."""

import json
import re

import pytest
import yaml

from punchboard import load_game
from punchboard.deck.theme_file import load_theme
from punchboard.load.run import Run
from support import EXAMPLES, ROOT, pdf_text

TILES = """\
components:
  - {kind: area-tile, id: kiosk, units: [A], count: 8}
  - {kind: area-tile, id: cafe, units: [BB], count: 16}
  - {kind: area-tile, id: corner, units: [CC, .D], count: 16}
  - {kind: area-tile, id: arcade, units: [DDD, .A.], count: 16}
"""
EVERY_RULE_CHANGED = (
    "market-size: 1, tiles-a-player: 9, turn-first-map: no, must-touch: no, free-discard: yes, change-cost: 1, "
    "pay-outside: no, keep-maps: yes, advanced-actions: yes, actions-a-turn: 2, chain-actions: yes, bank-points: 9, "
    "salvage-squares: 1, closing-rounds: 3, square-points: 2, group-points: 0, later-wins-ties: no, blocked-cells: yes"
)


@pytest.fixture
def game_with(write):
    return lambda rules: write("mall.yaml", f"game: mall-mania\nrules: {{{rules}}}\nformat: 2\n{TILES}")


def book(run, game, *options):
    run("rules", game, "-o", "rules.pdf", *options)
    return " ".join(pdf_text("rules.pdf").split())


def letters(text):
    return re.sub(r"[\W\d]", "", text)


def test_the_rulebook_prints_the_rules_that_are_set_and_every_phrase_has_a_use(run, game_with):
    standard, changed = book(run, "mall-mania"), book(run, game_with(EVERY_RULE_CHANGED))
    phrases = {
        "Mix all the other tiles in the bag": "Tiles in the bag 18 27 36",
        "Draw 5 tiles,": "Draw 1 tile,",
        "has just discarded": "after round 9",
        "beside you, turned as you like.": "with its pictures upright",
        "share an edge": "need not touch",
        "only if the tile fits nowhere": "even if the tile would fit",
        "Pay 2 tiles": "Pay 1 tile:",
        "Discard your old map": "keep that map",
        "take each once": "up to 2 actions a turn",
        "Place one more tile": "worth 9 points",
        "Move one of your tiles": "up to 1 square.",
        "Squares: 1 point each": "Squares: 2 points each",
        "is later in turn order": "is earlier in turn order",
        "largest group": "From round 7",
    }
    for usual, other in phrases.items():
        assert [usual in standard, usual in changed, other in standard, other in changed] == [1, 0, 0, 1], usual
    for phrase in ("blocked", "core pile", "wholly inside the new map", "rounds"):
        assert (phrase in standard, phrase in changed) == (False, True), phrase
    assert "OpenMoji" not in standard
    assert len(standard.split()) < 1300

    printed = letters(standard + changed + book(run, EXAMPLES / "advanced-mall"))
    unprinted = {
        key
        for key, phrase in load_theme("mall", load_game("mall-mania"), Run())[1].words.items()
        if key.startswith("rules-") and any(letters(part) not in printed for part in re.split(r"\{[\w-]+\}", phrase))
    }
    for_other_books = {"rules-title", "rules-partial-deck", "rules-contents", "rules-assembly", "rules-questions"}
    for_other_books.add("rules-new-types")
    assert unprinted == for_other_books


def test_a_theme_worded_for_the_released_rules_prints_no_rule_that_has_gone(run, write):
    words = {
        "rules-end-text": "Mira en la bolsa tras {turns} turnos.",
        "rules-example-kept": "Un mapa ({finished}) y una ficha ({banked}).",
        "rules-change-text": "Paga {cost} fichas.",
        "rules-scoring-text": "{bank-points} {salvage-squares} {market} {room} {cells}",
    }
    write("old.yaml", yaml.safe_dump({"words": words}))
    output = run("rules", "mall-mania", "--theme", "old.yaml", "-o", "rules.pdf").output
    assert 'warning: unknown word "rules-end-text"' in output
    assert "may not state the rules" in output
    text = " ".join(pdf_text("rules.pdf").split())
    assert "Paga 2 fichas." in text
    assert "bolsa" not in text


def test_a_theme_with_every_phrase_of_format_1_still_opens(run, write):
    write("old.yaml", (ROOT / "tests/samples/format-1-words.yaml").read_text("utf-8"))
    run("rules", "mall-mania", "--theme", "old.yaml", "-o", "rules.pdf")
    assert "Old: story" in " ".join(pdf_text("rules.pdf").split())


def test_the_tiles_print_what_the_bank_pays(run, game_with):
    run("build", game_with("advanced-actions: yes, bank-points: 7"), "--only", "cafe", "-o", "tiles.pdf")
    assert set(re.findall(r"\+\d", pdf_text("tiles.pdf"))) == {"+7"}


@pytest.mark.parametrize("bots", ["greedy", "random"])
def test_bots_finish_games_by_changed_rules(run, game_with, bots):
    found = json.loads(run("playtest", game_with(EVERY_RULE_CHANGED), "--games", 4, "--bots", bots, "--json").stdout)
    assert found["finished"] == 4
    assert 6 <= found["turns_per_player"] <= 9


def test_a_replay_tells_the_game_that_was_counted(run, game_with):
    game = game_with("tiles-a-player: 5")
    scores = json.loads(run("playtest", game, "--players", 2, "--games", 1, "--json").stdout)["scores"]
    run("playtest", game, "--players", 2, "--replay", 1, "-o", "replay.pdf")
    text = " ".join(pdf_text("replay.pdf").split())
    assert "Round 4, seat 2" in text
    assert f"wins with {scores['most']}" in text
    assert f"scores {scores['least']}" in text


def test_a_shorter_game_needs_fewer_tiles(run, game_with):
    assert "too small" in run("check", game_with("tiles-a-player: 15")).output
    assert "too small" not in run("check", game_with("market-size: 4, tiles-a-player: 10")).output


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("tiles-a-player: 2", "nobody could change maps"),
        ("tiles-a-player: 30", "too small for 2 players, who need 68 tiles"),
        ("chain-actions: yes, actions-a-turn: 1", "one action cannot lead to another"),
        ("market-size: 0", "at least 1"),
        ("market-sise: 4", "market-size"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_at_their_line(run, game_with, rules, message):
    output = run("check", game_with(rules), code=1).output
    assert re.search(r"mall\.yaml:2:\d+: error", output)
    assert message in output
