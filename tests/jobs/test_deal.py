from collections import Counter

import pytest
from PIL import Image

from punchboard import load_game
from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.rules import Supply
from punchboard.games.mall_mania.components import AreaTile
from punchboard.jobs.check import audit
from punchboard.jobs.deal import deal
from punchboard.load.run import Run
from rules_support import standard_supply


def dealt(name, seed, folder):
    game = load_game(deal(load_game(name), Run(), seed, folder))
    audit(game, run := Run())
    assert not list(run.problems)
    return game


@pytest.mark.parametrize("seed", [0, -3, 10**20])
def test_a_mall_deck_follows_the_recipe(tmp_path, seed):
    tiles = dealt("mall-mania", seed, tmp_path).of_kind(AreaTile)
    standard = load_game("mall-mania").of_kind(AreaTile)
    assert [tile.squares.keys() for tile in tiles] == [tile.squares.keys() for tile in standard]
    assert Counter(letter for tile in tiles for letter in tile.squares.values()) == dict.fromkeys(
        "ABCD", sum(len(tile.squares) for tile in standard) // 4
    )
    for tile in tiles:
        assert not tile.tile_map.blocked
        assert len(set(tile.squares.values())) == (2 if len(tile.squares) > 2 else 1)
    values = [{(len(t.squares), sum(t.tile_map.numbers.values())) for t in deck} for deck in (tiles, standard)]
    assert values[0] == values[1]
    assert sum(new.tile_map != old.tile_map for new, old in zip(tiles, standard, strict=True)) > 60


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_a_parlor_deck_gives_the_same_people_new_orders_of_the_same_kinds(tmp_path, seed):
    game, standard = dealt("ice-dream-cone", seed, tmp_path), load_game("ice-dream-cone")

    def people(deck):
        return [(each.id, each.name, each.raw("portrait")) for each in deck.of_kind(Tourist)]

    def kinds(supply):
        return Counter(
            (*sorted(o.wants), len(o.refuses), o.cones, o.preference, o.reward, o.points) for o in supply.orders
        )

    new, old = Supply.of(game.components), standard_supply()
    assert people(game) == people(standard)
    assert kinds(new) == kinds(old)
    assert new.orders != old.orders
    assert new._replace(orders=()) == old._replace(orders=())
    assert len({sum(order.wants[flavour] for order in new.orders) for flavour in range(4)}) == 1
    assert len(set(Counter(flavour for order in new.orders for flavour in order.refuses).values())) == 1


@pytest.mark.parametrize("name", ["mall-mania", "ice-dream-cone"])
def test_a_dealt_deck_passes_a_strict_check_and_depends_on_its_seed_alone(run, tmp_path, name):
    run("deal", name, "--seed", 7)
    run("deal", name, "--seed", 7, "-o", "same.yaml")
    run("deal", name, "--seed", 8, "-o", "other.yaml")
    first, same, other = (
        (tmp_path / f).read_bytes() for f in (f"output/{name}-deal-7.yaml", "same.yaml", "other.yaml")
    )
    assert first == same
    assert first.splitlines()[1:] != other.splitlines()[1:]
    run("check", "--strict", "same.yaml")


def test_only_an_unedited_deal_is_replaced(run, tmp_path):
    deck = tmp_path / "deck.yaml"
    run("deal", "mall-mania", "--seed", 1, "-o", deck)
    run("deal", "mall-mania", "--seed", 2, "-o", deck)
    assert "source files" in run("deal", deck, "--seed", 3, "-o", deck, code=1).stderr
    edited = deck.read_bytes() + b"# mine\n"
    deck.write_bytes(edited)
    assert "already there" in run("deal", "mall-mania", "--seed", 2, "-o", deck, code=1).stderr
    assert deck.read_bytes() == edited


def test_a_games_own_title_theme_sizes_and_people_carry_over(run, write, tmp_path):
    write("mine/themes/dusk.yaml", "extends: beach\ntitle: Dusk\n")
    Image.new("RGB", (400, 400), "teal").save(tmp_path / "mine" / "gran.png")
    tourist = "{kind: tourist, id: tourist-03, name: No, portrait: gran.png, wants: mint}"
    write(
        "mine/game.yaml",
        f"title: 010\ngame: ice-dream-cone\ntheme: dusk\nsizes: {{scoop: 1in}}\ncomponents: [{tourist}]",
    )
    assert '--root "mine"' in run("deal", "mine", "--seed", 1, "-o", "far/away").stderr
    game = load_game(tmp_path / "far/away/mine-deal-1.yaml")
    third = game.of_kind(Tourist)[2]
    assert (game.title, game.theme, game.sizes.scoop) == ("010", "../../mine/themes/dusk.yaml", pytest.approx(25.4))
    assert (third.name, third.raw("portrait")) == ("No", "../../mine/gran.png")
    run("export", game.file, "tourist-03", "--format", "svg", "--root", "mine")
