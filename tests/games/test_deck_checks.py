import random
from collections import Counter

import pytest

from punchboard import load_game
from punchboard.base.problems import InputError, Problems
from punchboard.deck import game_file
from punchboard.games.ice_dream_cone.rules import Order
from punchboard.games.ice_dream_cone.rules.ice_cream import Stack, openings
from punchboard.games.ice_dream_cone.rules.search import find_serving
from punchboard.jobs.check import audit
from punchboard.kit.component import Component
from punchboard.load.run import Run
from rules_support import standard_supply
from support import EXAMPLES


def parlor(write, tourist, *others):
    lines = [f"{{kind: tourist, id: odd, name: Odd, {tourist}}}", *others]
    return write("parlor.yaml", "game: ice-dream-cone\ncomponents:\n" + "".join(f"  - {line}\n" for line in lines))


def warnings(source):
    run = Run()
    audit(game_file.load_game(source, run), run)
    assert not run.problems.error_count
    return [problem.message for problem in run.problems]


@pytest.mark.parametrize(
    ("tourist", "reason"),
    [
        ("wants: {mint: 4}, cones: [1, 2]", "they want 4 mint, and a cone of size 2 holds 3 scoops"),
        ("wants: [mint, vanilla, chocolate], cones: 1", "even if all are split"),
        ("wants: {mint: 3, vanilla: 3}, cones: 2", "one connected group"),
        ("wants: mint, cones: 1, preference: no-column", "two layers"),
        ("wants: {mint: 3}, cones: 2, preference: no-column", "no-column needs"),
        ("wants: mint, refuses: [vanilla, chocolate, strawberry], preference: mixed-base", "mixed-base needs"),
        ("wants: [mint, vanilla], cones: 1, preference: {apart: [mint, vanilla]}", "mint and vanilla kept apart"),
    ],
)
def test_a_tourist_who_can_never_be_served_is_an_error_that_says_why(write, tourist, reason):
    with pytest.raises(InputError, match=f'parlor.yaml:3:.*"odd" can never be served: .*{reason}'):
        load_game(parlor(write, tourist))


@pytest.mark.parametrize(
    ("tourist", "warning"),
    [
        ("wants: mint, cones: 2", None),
        ("wants: mint, cones: [2, 3, 4]", "on a cone of size 3 or 4: the deck has no such cone"),
        ("wants: vanilla, cones: 2", "on a cone of size 2: they want 1 vanilla, and the deck has none"),
        ("wants: {mint: 2}, cones: [1, 2]", "on a cone of size 1: they want 2 mint, and a cone of size 1 holds"),
        ("wants: mint, cones: 2, preference: no-column", "on a cone of size 2: this deck's scoops cannot be stacked"),
        ("wants: [mint, vanilla], cones: 1", "on a cone of size 1: they want 1 vanilla"),  # a split scoop could do it
    ],
)
def test_a_tourist_whom_only_this_deck_fails_is_a_warning(write, tourist, warning):
    pieces = "{kind: scoop, id: s, flavour: mint, symbol: sun, count: 3}", "{kind: cone, id: c, size: 2}"
    found = [
        it for it in warnings(parlor(write, tourist, *pieces, "{kind: cone, id: d, size: 1}")) if "too small" not in it
    ]
    assert [warning in each for each in found] == ([True] if warning else [])


@pytest.mark.parametrize("name", ["little-mall.yaml", "little-parlor.yaml"])
def test_a_partial_deck_is_only_too_small(name):
    (warning,) = warnings(EXAMPLES / name)
    assert warning.startswith("the deck is too small for 2 players")


@pytest.mark.parametrize(
    ("singles", "others", "expected"),
    [
        (8, 64, []),
        (8, 63, ["the deck is too small for 4 players, who need 72 tiles (it has 71)"]),
        (5, 90, ["the deck is too small for 3 players, who need 6 one-square tiles (it has 5)"]),
    ],
)
def test_enough_tiles_for_each_player_count(write, singles, others, expected):
    tile = "\n- {{kind: area-tile, id: {0}, units: {0}, count: {1}}}"
    tiles = tile.format("A", singles) + tile.format("BB", others)
    assert warnings(write("mall.yaml", f"game: mall-mania\ncomponents: {tiles}\n")) == expected


@pytest.mark.parametrize("name", ["mall-mania", "ice-dream-cone"])
def test_built_in_decks_pass_and_other_kinds_are_ignored(name):
    game, problems = load_game(name), Problems()
    components = [*game.components, Component.model_validate({"kind": "card", "id": "aid"})]
    for check in filter(None, (game.type.verify, game.type.audit)):
        check(components, game.rules, problems)
    assert not list(problems)


def reachable(size, stock):
    """Every stack that ordinary placing can build, by trying every move."""
    seen = {Stack(size)}
    waiting = [(Stack(size), Counter(stock))]
    for stack, left in waiting:
        for pair in +left:
            for _, _, larger in openings(stack, *pair):
                if larger not in seen:
                    seen.add(larger)
                    waiting.append((larger, left - Counter([pair])))
    return seen


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_the_search_agrees_with_trying_every_move(size):
    chance, answers = random.Random(size), Counter()
    for _ in range(6):
        stock = Counter(scoop[:2] for scoop in chance.sample(standard_supply().scoops[40:], 7))
        stacks = reachable(size, stock)
        for _ in range(25):
            rule = chance.choice([None, "apart", "no-column", "mixed-base"])
            wants = tuple(chance.choice([0, 0, 1, size]) for _ in range(4))
            order = Order("", wants, (), (size,), rule, tuple(chance.sample(range(4), 2)), None, 0)
            found = find_serving(order, size, stock)
            assert found in stacks if found else all(order.stack_fault(stack) for stack in stacks)
            answers[bool(found)] += 1
    assert min(answers[True], answers[False]) >= 5
