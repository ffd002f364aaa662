"""Mall Mania's four pages."""

import math
from collections import defaultdict
from collections.abc import Sequence

from punchboard.games.mall_mania.checks import shortages
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.rulebook import diagrams, examples
from punchboard.games.mall_mania.rules import numbers
from punchboard.games.mall_mania.tile_map import ACTIONS, CELLS, TYPES
from punchboard.kit.component import Component, of_kind
from punchboard.kit.look import AnyLook
from punchboard.play.shortages import player_counts
from punchboard.rulebook import furniture
from punchboard.rulebook.blocks import Block, beside, grid, hanging, picture, stack
from punchboard.rulebook.figures import Figure
from punchboard.rulebook.pages import Book
from punchboard.rulebook.setter import SMALL_PT, Setter
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item, Shape, Stroke
from punchboard.scene.path import rect

_LARGEST_LISTED = 4  # tiles of more squares are counted with these


def book(components: Sequence[Component], look: AnyLook) -> Book:
    setter = Setter(look, _values(look))
    seats = player_counts(components, look.rules, numbers.PLAYERS, shortages)
    players = seats or list(numbers.PLAYERS)
    first = (
        furniture.banner(setter, diagrams.hero(look), players),
        furniture.opening(setter, bool(seats)),
        beside(_contents(setter, components), furniture.assembly(setter), shares=(6, 5), gap=8),
        _reading_a_map(setter),
    )
    second = _set_up(setter, players), _placing(setter), _changing(setter), _discarding(setter)
    third = _actions(setter), _ending(setter), _scoring(setter), _questions(setter)
    return Book(setter, (first, second, third, _aids(setter, players[-1])))


def _values(look: AnyLook) -> dict[str, object]:
    return {
        "cells": CELLS,
        "market": numbers.MARKET_SIZE,
        "turns": numbers.TILES_A_PLAYER,
        "cost": numbers.CHANGE_COST,
        "bank-points": numbers.BANK_POINTS,
        "salvage-squares": numbers.SALVAGE_SQUARES,
        "room": 5 * math.ceil(3 * CELLS * look.sizes.unit * look.scale / 50),
        **{action: look.word(f"rules-{action}") for action in ACTIONS.values()},
    }


def _contents(setter: Setter, components: Sequence[Component]) -> Block:
    tiles = of_kind(components, AreaTile)
    by_size: dict[int, list[AreaTile]] = defaultdict(list)
    for tile in sorted(tiles, key=lambda tile: len(tile.squares)):
        by_size[min(len(tile.squares), _LARGEST_LISTED)].append(tile)
    entries = []
    for index, (size, designs) in enumerate(by_size.items()):
        compact = [each for each in designs if max(map(max, each.squares)) < 2] or designs
        figure = diagrams.tile(compact[index % len(compact)], setter.look)
        side = max(58, figure.box.width, figure.box.height)
        sizes = sorted({len(each.squares) for each in designs})
        label = setter.caption(
            "rules-contents-single" if size == 1 else "rules-contents-size",
            count=sum(each.count for each in designs),
            size=f"{sizes[0]}–{sizes[-1]}" if sizes[1:] else sizes[0],
        )
        entries.append(setter.illustration(Figure(Box.centered(figure.box.center, side), figure.art), 20, label))
    total = setter.text("rules-contents-text", count=sum(tile.count for tile in tiles))
    return setter.section("rules-contents", total, grid(entries, _LARGEST_LISTED, 2), setter.text("rules-also-needed"))


def _reading_a_map(setter: Setter) -> Block:
    look, mall = setter.look, examples.two_turns_later()
    legend = setter.numbered([setter.text(f"rules-map-{key}") for key in ("star", "number", "zone")], letters=True)
    labels = setter.word("rules-map-label"), setter.word("rules-start-label")
    later = setter.caption("rules-map-later", number=sum(mall.score().numbers))
    return setter.section(
        "rules-map",
        beside(
            picture(diagrams.map_close_up(look), 46),
            stack(setter.text("rules-map-text"), legend, gap=3),
            shares=(1, 4),
            align=0.5,
        ),
        setter.panels(
            setter.illustration(diagrams.projection(*labels, look), 55, setter.caption("rules-map-imagine")),
            setter.illustration(diagrams.building(look), 55, later),
            shares=(5, 4),
        ),
    )


def _set_up(setter: Setter, players: list[int]) -> Block:
    counts = setter.facts(
        [
            (setter.word("rules-player-count"), *map(str, players)),
            (setter.word("rules-set-up-tiles"), *(str(numbers.tiles_in_play(count)) for count in players)),
        ],
        (3, *[1] * len(players)),
    )
    steps = setter.numbered([setter.text(f"rules-set-up-{step}") for step in range(1, 6)])
    table = stack(setter.panels(picture(diagrams.set_up(setter.look), 50)), counts, gap=1)
    return setter.section("rules-set-up", beside(steps, table, shares=(1, 1)))


def _placing(setter: Setter) -> Block:
    attempts = (
        setter.illustration(diagrams.attempt(placed, setter.look), 32, setter.caption(f"rules-place-{key}"))
        for key, placed in examples.attempts().items()
    )
    text = stack(setter.subheading("rules-place"), setter.text("rules-place-text"), gap=1.5)
    placing = beside(text, setter.panels(beside(*attempts, shares=(4, 5, 4), gap=2.5)), shares=(5, 8))
    return setter.section("rules-your-turn", stack(setter.text("rules-your-turn-text"), placing, gap=4.5))


def _changing(setter: Setter) -> Block:
    change = examples.change()
    printed = [points for _, points in reversed(change.before.area.numbers)]
    caption = setter.caption("rules-change-example", numbers=setter.listed(printed, " + "), kept=sum(change.after.kept))
    text = stack(setter.subheading("rules-change"), setter.text("rules-change-text"), gap=1.5)
    example = setter.panels(setter.illustration(diagrams.changing(setter.look), 41, caption))
    return stack(text, example, gap=3)


def _discarding(setter: Setter) -> Block:
    return stack(setter.subheading("rules-discard"), setter.text("rules-discard-text"), gap=1.5)


def _actions(setter: Setter) -> Block:
    entries = [
        setter.entry(diagrams.shop(kind, setter.look), f"rules-{action}", f"rules-{action}-text", 17)
        for kind, action in ACTIONS.items()
    ]
    panels = (setter.panels(*entries[start : start + 2]) for start in (0, 2))
    return setter.section("rules-actions", setter.text("rules-actions-text"), *panels)


def _ending(setter: Setter) -> Block:
    return setter.section("rules-end", setter.text("rules-end-text"))


def _scoring(setter: Setter) -> Block:
    score, motifs = examples.final().score(), setter.look.theme.motifs
    groups = [f"{motifs[kind].name}\u00a0{size}" for kind, size in zip(TYPES, score.groups, strict=True)]
    finished, banked = score.kept
    bill = setter.bill(
        [
            (setter.word("rules-example-squares"), score.squares),
            (setter.word("rules-example-numbers", numbers=setter.listed(score.numbers, " + ")), sum(score.numbers)),
            (setter.word("rules-example-groups", groups=setter.listed(groups)), sum(score.groups)),
            (setter.word("rules-example-kept", finished=finished, banked=banked), sum(score.kept)),
        ],
        score.total,
    )
    example = beside(picture(diagrams.scoring(setter.look), 60), bill, shares=(3, 2), align=0.5)
    return setter.section("rules-scoring", stack(setter.text("rules-scoring-text"), setter.panels(example), gap=4))


def _questions(setter: Setter) -> Block:
    answers = [setter.text(f"rules-questions-{column}") for column in (1, 2)]
    return setter.section("rules-questions", beside(*answers))


def _aids(setter: Setter, players: int) -> list[Block]:
    actions = [
        hanging(diagrams.badge(kind, setter.look), 5, setter.text(f"rules-aid-{action}", SMALL_PT), 1.5, 0.5, 0.4)
        for kind, action in ACTIONS.items()
    ]
    aid = stack(
        furniture.card_title(setter, "rules-aid"),
        setter.text("rules-aid-text", SMALL_PT),
        stack(*actions, gap=1.6),
        setter.text("rules-aid-score", SMALL_PT),
    )
    pair = furniture.cards(setter, aid, aid)
    return [
        setter.section("rules-aids", furniture.cut_here(setter), stack(*[pair] * math.ceil(players / 2), gap=3)),
        furniture.cards(setter, _score_pad(setter)),
    ]


def _score_pad(setter: Setter) -> Block:
    def field(box: Box) -> Item:
        return Shape(rect(box, 1), stroke=Stroke(setter.faint, 0.25))

    seats = numbers.PLAYERS[-1]
    boxes = beside(*[stack()] * seats, gap=1, backdrop=field, padding=4.2)
    rows = (
        beside(setter.text(f"rules-{key}"), boxes, boxes, shares=(2, 5, 5), gap=4, align=0.5)
        for key in ("pad-name", "pad-squares", "pad-numbers", "pad-groups", "pad-kept", "total")
    )
    return stack(furniture.card_title(setter, "rules-pad"), stack(*rows, gap=1))
