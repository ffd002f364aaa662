import json
from collections import Counter

import pypdfium2
import pytest

from punchboard import load_game
from punchboard.games.ice_dream_cone.bots import match as parlor_match
from punchboard.jobs.playtest import playtest
from punchboard.load.run import Run
from punchboard.play.estimates import Share, Spread
from punchboard.play.playbook import Appearance
from punchboard.play.prices import prices
from rules_support import order, standard_supply
from support import EXAMPLES, on_white, pdf_pixels, pdf_text

GAMES = ["mall-mania", "ice-dream-cone"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("bots", ["greedy", "random"])
def test_every_game_ends_at_every_player_count(name, bots):
    game = load_game(name)
    for players in game.type.playbook.players:
        found = playtest(game, Run(), players, 6, bots=bots)
        assert found.finished == 6
        assert sum(seat.share for seat in found.seats) == pytest.approx(1)


@pytest.mark.parametrize("name", GAMES)
def test_greedy_beats_random_and_uses_every_action(name):
    found = playtest(load_game(name), Run(), 2, 40)
    assert found.skill.low > 0.5
    assert all(use.uses_per_game for use in found.actions.values())


def test_no_piece_is_lost_or_made_in_a_game_of_ice_dream_cone():
    supply = standard_supply()
    for seed in range(10):
        match = parlor_match.Match(supply, ["greedy", "random", "greedy"], str(seed))
        list(match.turns())
        table = match.table
        cones = [ice for parlor in table.parlors for ice in parlor.cones]
        scoops = [ice.scoop_at(spot).upright for ice in cones for spot in ice.spots]
        assert Counter(scoops + table.centre + table.scoop_bag.inside + table.scoop_bag.discards) == Counter(
            supply.scoops
        )
        assert sorted([ice.size for ice in cones] + table.cone_bag.inside + table.cone_bag.discards) == sorted(
            supply.cones
        )
        assert all(ice.stack.is_grouped for ice in cones)


def test_a_game_ends_even_if_nobody_can_be_served_and_the_scoops_run_out():
    supply = standard_supply()
    supply = supply._replace(orders=(order({"mint": "10"}),) * 10, scoops=supply.scoops[:12])
    assert parlor_match.play(supply, ["greedy", "random"], "1").ending == "last tourist left"


def test_the_result_depends_on_the_seed_and_not_on_the_cores():
    game = load_game("ice-dream-cone")

    def played(games, seed, workers):
        return playtest(game, Run(workers=workers), 2, games, seed, bots="random").as_json()

    assert played(100, 1, 1) == played(100, 1, 2)  # fewer games would not start a second process
    assert played(4, 1, 1)["scores"] != played(4, 2, 1)["scores"]


def test_json_is_all_that_is_printed_and_nothing_is_written(run, tmp_path):
    found = json.loads(run("playtest", "mall-mania", "--players", 3, "--games", 7, "--json").stdout)
    assert (found["games"], found["finished"], sum(found["turns"]["counts"].values())) == (7, 7, 7)
    assert sum(found["seat_wins"]) == pytest.approx(1)
    assert found["endings"]["out of tiles"] + found["endings"]["out of room"] == pytest.approx(1, abs=1e-3)
    assert sum(found["scores"]["counts"].values()) == 21
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "phrase"), [("mall-mania", "extra"), ("ice-dream-cone", "Tourists served")])
def test_the_table_and_the_one_page_report(run, tmp_path, name, phrase):
    printed = run("playtest", name, "--games", 4, "--paper", "letter").stdout
    report = tmp_path / "output" / f"{name}-playtest.pdf"
    for text in (printed, pdf_text(report)):
        assert all(each in text for each in (phrase, "4 of 4", "Bots played these games"))
    with pypdfium2.PdfDocument(report) as document:
        assert [page.get_size() for page in document] == [pytest.approx((612, 792))]
    pixels = pdf_pixels(report, per_mm=2)
    assert (pixels[12:-12, 12:-12] < 200).any(axis=2).mean() > 0.03
    pixels[12:-12, 12:-12] = 255
    assert pixels.min() == 255


def test_an_odd_deck_with_a_long_foreign_title_gets_a_report(run, write, tmp_path):
    tiles = f"[{{kind: area-tile, id: {'商' * 90}, units: A, count: 40}}]"
    write("odd.yaml", f"title: {'商店 mall ' * 30}\ngame: mall-mania\ncomponents: {tiles}\n")
    assert "1 simulated game of 2 greedy bots" in run("playtest", "odd.yaml", "--games", 1, "-o", "r.png").stdout
    assert on_white(tmp_path / "r.png")[:, -40:].min() == 255


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([EXAMPLES / "little-mall.yaml"], "too small for 2 players, who need 19 tiles (it has 4)"),
        ([EXAMPLES / "little-parlor.yaml", "--players", 3], "too small for 3 players, who need 12 tourists"),
        (["mall-mania", "--players", 5], "Mall Mania is for 2 to 4 players, not 5"),
        (["mall-mania", "--against", "ice-dream-cone"], "another deck of the same game"),
        (["mall-mania", "-o", "found.json"], "a report is a PDF, PNG or SVG file"),
    ],
)
def test_what_cannot_be_played_is_a_clear_error(run, arguments, message):
    assert message in run("playtest", *arguments, code=1).stderr


def test_a_tourist_who_pays_far_too_much_is_named(run, tmp_path):
    run("deal", "ice-dream-cone", "--seed", 1, "-o", "deck.yaml")
    deck = tmp_path / "deck.yaml"
    deck.write_text(deck.read_text("utf-8").replace("id: tourist-09\n", "id: tourist-09\n    points: 25\n"), "utf-8")
    assert playtest(load_game(deck), Run(), 2, 60).as_json()["overpriced"][0] == "tourist-09"


def test_points_have_sources_and_pieces_have_names_and_pictures(run, tmp_path):
    found = json.loads(run("playtest", "ice-dream-cone", "--games", 3, "--json", "-o", "r.pdf").stdout)
    assert sum(found["points_from"].values()) == pytest.approx(1)
    assert next(iter(found["points_from"])) == "tourists"
    names = {piece["id"]: piece["name"] for piece in found["pieces"]}
    assert names["tourist-09"] == "Captain Barnacle"
    text = pdf_text(tmp_path / "r.pdf")
    assert sum(name in text for name in names.values()) == 4
    assert "tourist-" not in text


def test_a_broken_theme_costs_only_the_names_and_pictures(run, tmp_path):
    run("deal", "ice-dream-cone", "--seed", 1, "-o", "deck.yaml")
    deck = tmp_path / "deck.yaml"
    deck.write_text(deck.read_text("utf-8").replace("theme: beach", "theme: lost"), "utf-8")
    assert "the report has no pictures" in run("playtest", deck, "--games", 1, "-o", "r.pdf").stderr
    assert "tourist-" in pdf_text(tmp_path / "r.pdf")


def test_against_names_what_a_house_rule_changes(run, write, tmp_path):
    run("deal", "ice-dream-cone", "--seed", 1, "-o", "deck.yaml")
    write("rich.yaml", "rules: {pair-points: 9}\n" + (tmp_path / "deck.yaml").read_text("utf-8"))
    options = "--players", 2, "--games", 20, "--json"
    found = json.loads(run("playtest", "rich.yaml", "--against", "deck.yaml", *options, "-o", "r.pdf").stdout)
    assert {"scores.mean", "points_from.pairs"} <= set(found["differs"])
    assert "seat_wins.0" not in found["differs"]
    assert found["scores"]["mean"] > found["against"]["scores"]["mean"]
    assert "rich against deck" in pdf_text(tmp_path / "r.pdf")
    assert json.loads(run("playtest", "deck.yaml", "--against", "deck.yaml", *options).stdout)["differs"] == []


def test_deal_keeps_house_rules(run, write, tmp_path):
    run("deal", "ice-dream-cone", "--seed", 1, "-o", "deck.yaml")
    rules = "rules: {tokens: [], split-scoops: no, starting-points: {2: [0, 7]}}\n"
    write("mine.yaml", rules + (tmp_path / "deck.yaml").read_text("utf-8"))
    run("deal", "mine.yaml", "--seed", 2, "-o", "again.yaml")
    kept = load_game(tmp_path / "again.yaml").rules
    assert (kept.tokens, kept.split_scoops, kept.starting_points[2]) == ((), False, (0, 7))


def test_a_replay_is_the_game_that_playtest_played(run, tmp_path):
    options = "playtest", "ice-dream-cone", "--players", 2, "--seed", 5
    played = json.loads(run(*options, "--games", 1, "--json").stdout)
    said = run(*options, "--replay", 1).stdout
    for text in (said, pdf_text(tmp_path / "output" / "ice-dream-cone-replay-1.pdf")):
        assert text.count("Turn ") == played["turns"]["most"]
        assert f"wins, with {played['scores']['most']} points" in text


def test_prices_are_judged_against_the_going_rate():
    appearances = Counter({Appearance(f"fair-{effort}", True, 2 * effort, effort): 20 for effort in range(1, 9)})
    appearances |= Counter({Appearance("rich", True, 9, 2): 20, Appearance("poor", True, 3, 5): 20})
    appearances |= Counter({Appearance("shunned", False, 0, 9): 20, Appearance("rare", True, 30, 1): 2})
    appearances |= Counter({Appearance("erratic", True, 0, 1): 9, Appearance("erratic", True, 50, 1): 1})
    found, line = prices(appearances)
    assert line == (0, 2)
    odd = {price.id: (price.verdict, price.gap) for price in found if price.verdict != "fair"}
    assert odd == {"rich": ("overpriced", 5), "poor": ("underpriced", -7), "shunned": ("underpriced", None)}


def test_estimates():
    half, none = Share.of(50, 100), Share.of(0, 10)
    assert (half.low, half.high, none.low, none.high) == pytest.approx((0.4038, 0.5962, 0, 0.2775), abs=1e-4)
    assert Spread.of(Counter({2: 1, 4: 3, 5: 2, 7: 1, 9: 1})) == Spread(5, 2, 2, 9, {2: 1, 4: 3, 5: 2, 7: 1, 9: 1})
