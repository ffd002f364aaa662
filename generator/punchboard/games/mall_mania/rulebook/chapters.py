"""Mall Mania's two pages of rules, and the helpers after them."""

from collections.abc import Sequence

from punchboard.games.mall_mania import table_view as view
from punchboard.games.mall_mania.components import AreaTile, new_types
from punchboard.games.mall_mania.house_rules import PLAYERS
from punchboard.games.mall_mania.rulebook import cut_outs, diagrams
from punchboard.games.mall_mania.rulebook.examples import Examples, attempts, examples_for
from punchboard.games.mall_mania.rulebook.phrasing import setter_for
from punchboard.games.mall_mania.rules.table import SEATING
from punchboard.games.mall_mania.theme import MallLook
from punchboard.games.mall_mania.tile_map import TYPES
from punchboard.kit.component import Component, of_kind
from punchboard.rulebook import furniture
from punchboard.rulebook.added import added_pieces
from punchboard.rulebook.blocks import Block, beside, grid, hanging, picture, stack
from punchboard.rulebook.pages import Book
from punchboard.rulebook.setter import SMALL_PT, Setter


def book(components: Sequence[Component], look: MallLook) -> Book:
    tiles, seats = of_kind(components, AreaTile), SEATING.player_counts(components, look.rules)
    players, shown = seats or list(PLAYERS), examples_for(look.rules)
    setter = setter_for(tiles, players, look)
    first = (
        furniture.banner(setter, diagrams.hero(shown, look), players),
        _opening(setter, tiles, bool(seats)),
        *filter(None, [added_pieces(setter, components, ["area-tile"])]),
        _reading_a_map(setter, shown, tiles),
        _set_up(setter, shown, players),
    )
    second = (
        setter.section("rules-your-turn", setter.text("rules-your-turn-text"), _placing(setter, shown)),
        _actions(setter),
        _changing(setter, shown),
        _ending(setter),
        _scoring(setter, shown),
    )
    aids = cut_outs.aid_page(setter, players[-1])
    return Book(setter, (first, second), [aids], cut_outs.building_grid(setter))


def _topic(setter: Setter, name: str, *more: Block | None) -> Block:
    return stack(setter.subheading(f"rules-{name}"), setter.text(f"rules-{name}-text"), *more, gap=1.2)


def _opening(setter: Setter, tiles: Sequence[AreaTile], is_playable: bool) -> Block:
    story = stack(furniture.opening(setter, is_playable), setter.text("rules-audience"), gap=1.5)
    contents = setter.text("rules-contents-text", count=sum(tile.count for tile in tiles))
    return beside(story, stack(contents, setter.text("rules-assembly-text"), setter.text("rules-also-needed"), gap=1))


def _reading_a_map(setter: Setter, shown: Examples, tiles: Sequence[AreaTile]) -> Block:
    look, mall = setter.look, shown.opening.on(shown.final.area.tile.maps[0])
    legend = setter.numbered(
        [setter.text(f"rules-map-{key}") for key in ("star", "number", "zone", "edge")], letters=True
    )
    projection = diagrams.projection(mall, setter.word("rules-map-label"), setter.word("rules-start-label"), look)
    new = {kind: AreaTile.single(kind, look.rules) for kind in new_types(tiles)}
    singles = {kind: shown.tiles[f"single-0{n}"].printed for n, kind in enumerate(TYPES, 1)} | new
    names = {kind: look.theme.motifs[kind].name for kind in singles}
    types = [hanging(view.tile(tile, look), 11, setter.line(names[kind]), 2, 0.5) for kind, tile in singles.items()]
    return setter.section(
        "rules-map",
        setter.text("rules-map-text"),
        grid(types, len(TYPES)),
        setter.text("rules-new-types", names=setter.listed([names[kind] for kind in new])) if new else None,
        beside(picture(diagrams.map_close_up(mall, look), 38), legend, shares=(1, 2), align=0.5),
        setter.text("rules-map-blocked") if any(tile.tile_map.blocked for tile in tiles) else None,
        setter.panels(beside(picture(projection, 42), setter.text("rules-map-pictured"), shares=(7, 3), align=0.5)),
    )


def _set_up(setter: Setter, shown: Examples, players: list[int]) -> Block:
    rules = setter.look.rules
    keys = "set-up-1", "set-up-2", "set-up-3" if rules.tiles_a_player else "whole-bag", "set-up-4"
    steps = setter.numbered([setter.text(f"rules-{key}") for key in keys])
    counts = [
        (setter.word("rules-player-count"), *map(str, players)),
        (setter.word("rules-set-up-tiles"), *(str(rules.tiles_in_play(n)) for n in players)),
    ]
    chart = setter.facts(counts, (2, *[1] * len(players))) if rules.tiles_a_player else None
    table = stack(setter.panels(picture(diagrams.set_up(shown, setter.look), 32)), chart, gap=1)
    return setter.section("rules-set-up", beside(stack(steps, setter.text("rules-first-player")), table, shares=(7, 4)))


def _placing(setter: Setter, shown: Examples) -> Block:
    look = setter.look
    tries = [
        setter.illustration(diagrams.attempt(shown.opening, placed, look), 22, setter.caption(f"rules-place-{key}"))
        for key, placed in attempts(shown).items()
        if look.rules.must_touch or key == "outside"
    ]
    return beside(_topic(setter, "place"), setter.panels(beside(*tries, gap=2.5)), shares=(1, 1))


def _actions(setter: Setter) -> Block:
    rules, entries = setter.look.rules, []
    for kind, action in rules.actions.items():
        key = "turn-alone" if action == "turn" and not rules.advanced_actions else action
        meaning = setter.line(f"**{setter.word(f'rules-{action}')}** · {setter.word(f'rules-{key}-text')}")
        entries.append(hanging(diagrams.badge(kind, setter.look), 7, meaning, 2, 0.5))
    return _topic(setter, "actions", setter.panels(grid(entries, 2, 4, 1.5)))


def _changing(setter: Setter, shown: Examples) -> Block:
    printed = [points for _, points in reversed(shown.before.area.numbers)]
    values = {
        "numbers": setter.listed(printed, " + "),
        "kept": sum(printed),
        "outside": shown.after.outside.bit_count(),
    }
    keeping = setter.word("rules-swap-example-kept", **values) if shown.before.would_keep_map else ""
    caption = setter.line(
        setter.word("rules-swap-example", keeping=keeping, **values).strip(), SMALL_PT, align="center"
    )
    limit = None if setter.look.rules.pay_outside else setter.text("rules-change-inside")
    example = setter.panels(stack(picture(diagrams.changing(shown, setter.look), 26), caption))
    return stack(beside(_topic(setter, "change", limit), example, shares=(1, 1)), _topic(setter, "discard"))


def _ending(setter: Setter) -> Block:
    rules = setter.look.rules
    early = setter.text("rules-end-early") if rules.closing else None
    return setter.section(
        "rules-end", setter.text("rules-end-rounds" if rules.tiles_a_player else "rules-end-bag"), early
    )


def _scoring(setter: Setter, shown: Examples) -> Block:
    look, mall = setter.look, shown.final
    score = mall.score()
    groups = [f"{look.theme.motifs[kind].name}\u00a0{points}" for kind, points in zip(TYPES, score.groups, strict=True)]
    rows = [
        (setter.word("rules-example-inside", outside=mall.outside.bit_count()), score.squares),
        (setter.word("rules-example-numbers", numbers=setter.listed(score.numbers, " + ")), sum(score.numbers)),
        (setter.word("rules-example-groups", groups=setter.listed(groups)), sum(score.groups)),
        (setter.word("rules-example-first-map"), sum(score.kept)),
    ]
    bill = setter.bill([row for row in rows if row[1]], score.total)
    example = beside(picture(diagrams.scoring(mall, look), 46), bill, shares=(3, 2), align=0.5)
    return setter.section("rules-scoring", setter.text("rules-scoring-text"), setter.panels(example))
