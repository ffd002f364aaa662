"""Mall Mania's six pages."""

from collections import defaultdict
from collections.abc import Sequence

from punchboard.games.mall_mania import table_view
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import PLAYERS
from punchboard.games.mall_mania.rulebook import cut_outs, diagrams, examples
from punchboard.games.mall_mania.rulebook.phrasing import setter_for, table_space
from punchboard.games.mall_mania.rules.table import SEATING
from punchboard.games.mall_mania.theme import MallLook
from punchboard.games.mall_mania.tile_map import TYPES
from punchboard.kit.component import Component, of_kind
from punchboard.rulebook import furniture
from punchboard.rulebook.blocks import Block, beside, grid, hanging, picture, stack
from punchboard.rulebook.figures import Figure
from punchboard.rulebook.pages import Book
from punchboard.rulebook.setter import SMALL_PT, Setter
from punchboard.scene.geometry import Box

_LARGEST_LISTED = 4  # tiles of more squares are counted with these


def book(components: Sequence[Component], look: MallLook) -> Book:
    tiles, seats = of_kind(components, AreaTile), SEATING.player_counts(components, look.rules)
    players = seats or list(PLAYERS)
    setter = setter_for(tiles, players, look)
    first = (
        furniture.banner(setter, diagrams.hero(look), players),
        stack(furniture.opening(setter, bool(seats)), setter.text("rules-audience")),
        _plan(setter),
        beside(_contents(setter, tiles), furniture.assembly(setter), shares=(6, 5), gap=8),
    )
    second = _reading_a_map(setter), _set_up(setter, tiles, players)
    taking = setter.section("rules-your-turn", setter.text("rules-your-turn-text"))
    third = taking, _placing(setter), _actions(setter), _changing(setter), _topic(setter, "discard")
    questions = beside(setter.text("rules-questions-1"), setter.text("rules-questions-more"))
    fourth = _ending(setter), _scoring(setter), setter.section("rules-questions", questions)
    aids = cut_outs.aid_page(setter, players[-1])
    return Book(setter, (first, second, third, fourth, aids), cut_outs.building_grid(setter))


def _topic(setter: Setter, name: str, *more: Block | None) -> Block:
    return stack(setter.subheading(f"rules-{name}"), setter.text(f"rules-{name}-text"), *more, gap=1.5)


def _plan(setter: Setter) -> Block:
    look, rules = setter.look, setter.look.rules
    stages = examples.first_map_finished(rules), examples.change(rules).after, examples.final(rules)
    figures = [table_view.with_numbers(mall, look) for mall in stages]
    side = max(max(figure.box.width, figure.box.height) for figure in figures)
    panels = (
        setter.illustration(_framed(figure, side), 58, setter.caption(f"rules-plan-{stage}"))
        for stage, figure in enumerate(figures, 1)
    )
    return setter.section("rules-plan", setter.text("rules-plan-text"), setter.panels(*panels))


def _framed(figure: Figure, side: float) -> Figure:
    """Centres the figure in a square, so that figures side by side come out at one scale."""
    return Figure(Box.centered(figure.box.center, side), figure.art)


def _contents(setter: Setter, tiles: Sequence[AreaTile]) -> Block:
    by_size: dict[int, list[AreaTile]] = defaultdict(list)
    for tile in sorted(tiles, key=lambda tile: len(tile.squares)):
        by_size[min(len(tile.squares), _LARGEST_LISTED)].append(tile)
    entries = []
    for index, (size, designs) in enumerate(by_size.items()):
        compact = [each for each in designs if max(map(max, each.squares)) < 2] or designs
        figure = table_view.tile(compact[index % len(compact)], setter.look)
        side = max(58, figure.box.width, figure.box.height)
        sizes = sorted({len(each.squares) for each in designs})
        label = setter.caption(
            "rules-contents-single" if size == 1 else "rules-contents-size",
            count=sum(each.count for each in designs),
            size=f"{sizes[0]}–{sizes[-1]}" if sizes[1:] else sizes[0],
        )
        entries.append(setter.illustration(_framed(figure, side), 20, label))
    total = setter.text("rules-contents-text", count=sum(tile.count for tile in tiles))
    return setter.section("rules-contents", total, grid(entries, _LARGEST_LISTED, 2), setter.text("rules-also-needed"))


def _reading_a_map(setter: Setter) -> Block:
    look, mall = setter.look, examples.two_turns_later(setter.look.rules)
    parts = [setter.text(f"rules-map-{key}") for key in ("star", "number", "zone", "blocked")]
    legend = setter.numbered(parts, letters=True)
    labels = setter.word("rules-map-label"), setter.word("rules-start-label")
    later = setter.caption("rules-map-later", number=sum(mall.score().numbers))
    names = {kind: setter.line(look.theme.motifs[kind].name) for kind in TYPES}
    types = [hanging(diagrams.tile(kind, look), 12, name, 2, 0.5) for kind, name in names.items()]
    return setter.section(
        "rules-map",
        setter.text("rules-map-text"),
        beside(*types),
        beside(picture(diagrams.map_close_up(look), 46), legend, shares=(1, 2), align=0.5),
        setter.panels(
            setter.illustration(diagrams.projection(*labels, look), 55, setter.caption("rules-map-imagine")),
            setter.illustration(diagrams.building(look), 55, later),
            shares=(5, 4),
        ),
    )


def _set_up(setter: Setter, tiles: Sequence[AreaTile], players: list[int]) -> Block:
    counts = setter.facts(
        [
            (setter.word("rules-player-count"), *map(str, players)),
            (setter.word("rules-set-up-tiles"), *(str(setter.look.rules.tiles_in_play(n)) for n in players)),
            (setter.word("rules-set-up-table"), *(table_space(tiles, n, setter.look) for n in players)),
        ],
        (1.5, *[1] * len(players)),
    )
    steps = setter.numbered([setter.text(f"rules-set-up-{step}") for step in range(1, 6)])
    table = stack(setter.panels(picture(diagrams.set_up(setter.look), 50)), counts, gap=1)
    return setter.section("rules-set-up", beside(steps, table, shares=(1, 1)))


def _placing(setter: Setter) -> Block:
    attempts = [
        setter.illustration(diagrams.attempt(placed, setter.look), 27, setter.caption(f"rules-place-{key}"))
        for key, placed in examples.attempts().items()
        if setter.look.rules.must_touch or key == "outside"
    ]
    return beside(_topic(setter, "place"), setter.panels(beside(*attempts, gap=2.5)), shares=(6, 7))


def _changing(setter: Setter) -> Block:
    change = examples.change(setter.look.rules)
    printed = [points for _, points in reversed(change.before.area.numbers)]
    values = {
        "numbers": setter.listed(printed, " + "),
        "kept": sum(printed),
        "outside": change.after.outside.bit_count(),
    }
    keeping = setter.word("rules-swap-example-kept", **values) if change.before.would_keep_map else ""
    caption = setter.line(setter.word("rules-swap-example", keeping=keeping, **values), SMALL_PT)
    limit = None if setter.look.rules.pay_outside else setter.text("rules-change-inside")
    example = setter.panels(beside(picture(diagrams.changing(setter.look), 46), caption, shares=(3, 1), align=0.5))
    return stack(_topic(setter, "change", limit), example, gap=2.5)


def _actions(setter: Setter) -> Block:
    entries = [
        setter.entry(diagrams.shop(kind, setter.look), f"rules-{action}", f"rules-{action}-text", 14)
        for kind, action in setter.look.rules.actions.items()
    ]
    return _topic(setter, "actions", setter.panels(grid(entries, 2, 4, 2)))


def _ending(setter: Setter) -> Block:
    early = setter.text("rules-end-early") if setter.look.rules.closing else None
    return setter.section("rules-end", setter.text("rules-end-rounds"), early)


def _scoring(setter: Setter) -> Block:
    look = setter.look
    mall = examples.final(look.rules)
    score = mall.score()
    groups = [f"{look.theme.motifs[kind].name}\u00a0{points}" for kind, points in zip(TYPES, score.groups, strict=True)]
    finished = setter.listed(score.kept, " + ")
    maps = setter.word("rules-example-maps", finished=finished) if score.kept else ""
    pile = setter.word("rules-example-pile", maps=maps, count=mall.banked, banked=score.banked)
    rows = [
        (setter.word("rules-example-inside", outside=mall.outside.bit_count()), score.squares),
        (setter.word("rules-example-numbers", numbers=setter.listed(score.numbers, " + ")), sum(score.numbers)),
        (setter.word("rules-example-groups", groups=setter.listed(groups)), sum(score.groups)),
        (pile, sum(score.kept) + score.banked),
    ]
    bill = setter.bill([row for row in rows if row[1]], score.total)
    example = beside(picture(diagrams.scoring(look), 84), bill, align=0.5)
    return setter.section("rules-scoring", stack(setter.text("rules-scoring-text"), setter.panels(example), gap=4))
