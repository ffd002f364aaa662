"""Ice Dream Cone's four pages."""

from collections import Counter
from collections.abc import Sequence

from punchboard.games.ice_dream_cone.checks import shortages
from punchboard.games.ice_dream_cone.components import FLAVOURS, REWARDS, Tourist
from punchboard.games.ice_dream_cone.rulebook import diagrams, examples
from punchboard.games.ice_dream_cone.rulebook.score_track import score_track
from punchboard.games.ice_dream_cone.rules import Ball, Order, Supply, numbers
from punchboard.kit.component import Component, of_kind
from punchboard.kit.look import AnyLook
from punchboard.play.shortages import player_counts
from punchboard.rulebook import furniture
from punchboard.rulebook.blocks import Block, beside, hanging, picture, stack
from punchboard.rulebook.figures import Figure, icon, row_of
from punchboard.rulebook.pages import Book
from punchboard.rulebook.setter import SMALL_PT, Setter
from punchboard.scene.geometry import scaling


def book(components: Sequence[Component], look: AnyLook) -> Book:
    setter = Setter(look, _values(look))
    seats = player_counts(components, look.rules, numbers.PLAYERS, shortages)
    players = seats or list(numbers.PLAYERS)
    tourists, name = of_kind(components, Tourist), setter.word("rules-example-name")
    customer, specimen = examples.customer(tourists, name), examples.specimen(tourists, name)
    row = tourists[:: max(1, len(tourists) // numbers.ROW_LENGTH)] or [specimen, customer]
    first = (
        furniture.banner(setter, diagrams.hero(row[len(row) // 2], look), players),
        furniture.opening(setter, bool(seats)),
        _contents(setter, Supply.of(components), row[0]),
        furniture.assembly(setter),
        _set_up(setter, players, row),
    )
    second = _taking(setter), _placing(setter), _splits(setter)
    third = (
        _serving(setter, specimen),
        _preferences(setter),
        _rewards(setter),
        _scoring(setter, customer),
        _refilling(setter),
    )
    return Book(setter, (first, second, third, (_tokens(setter), _ending(setter), _aid(setter), score_track(setter))))


def _values(look: AnyLook) -> dict[str, object]:
    return {
        "row": numbers.ROW_LENGTH,
        "centre": numbers.CENTRE_SCOOPS,
        "most-cones": numbers.MOST_CONES,
        "just-two-scoops": numbers.JUST_TWO_SCOOPS,
        "steal-scoops": numbers.STEAL_SCOOPS,
        "triple-scoops": numbers.TRIPLE_SCOOPS,
        "triple-points": numbers.TRIPLE_POINTS,
        "sequence-points": numbers.SEQUENCE_POINTS,
        "pair-points": numbers.PAIR_POINTS,
        **{action: look.word(action) for action in numbers.TOKENS},
    }


def _contents(setter: Setter, supply: Supply, tourist: Tourist) -> Block:
    look = setter.look
    split = [ball for ball in supply.scoops if ball.left != ball.right]
    whole, sizes = len(supply.scoops) - len(split), sorted(Counter(supply.cones).items())
    entries: list[tuple[Figure, Block, float]] = []
    if whole:
        menu = [diagrams.scoop(Ball(index, index, index), look) for index in range(len(FLAVOURS))]
        entries.append((row_of(menu, 2), setter.caption("rules-contents-scoops", count=whole), 7.5))
    if split:
        entries.append((diagrams.scoop(split[0], look), setter.caption("rules-contents-split", count=len(split)), 4))
    if sizes:
        each = setter.listed([setter.word("rules-contents-size", count=count, size=size) for size, count in sizes])
        cones = row_of([diagrams.cone(size, look) for size, _ in sizes], 4, 0)
        entries.append((cones, setter.caption("rules-contents-cones", count=len(supply.cones), sizes=each), 8))
    if supply.orders:
        label = setter.caption("rules-contents-tourists", count=len(supply.orders))
        entries.append((diagrams.card(tourist, look), label, 3.4))
    if supply.tokens:
        tokens = row_of([diagrams.token(action, look) for action in dict.fromkeys(supply.tokens)], 2)
        entries.append((tokens, setter.caption("rules-contents-tokens", count=len(supply.tokens)), 5.4))
    blocks = [setter.illustration(figure, 15, label) for figure, label, _ in entries]
    pieces = beside(*blocks, shares=[share for *_, share in entries], gap=4) if entries else None
    return setter.section("rules-contents", pieces, setter.text("rules-also-needed"))


def _set_up(setter: Setter, players: Sequence[int], row: Sequence[Tourist]) -> Block:
    counts = setter.facts(
        [
            (setter.word("rules-player-count"), *map(str, players)),
            (setter.word("rules-set-up-tourists"), *(str(numbers.TOURISTS_A_PLAYER * count) for count in players)),
            (setter.word("rules-set-up-points"), *(setter.listed(numbers.STARTING_POINTS[n]) for n in players)),
        ],
        (7, *(count + 1 for count in players)),
    )
    steps = setter.numbered([setter.text(f"rules-set-up-{step}") for step in range(1, 6)])
    table = stack(setter.panels(picture(diagrams.set_up(row, setter.look), 72)), counts, gap=1)
    return setter.section("rules-set-up", beside(steps, table, shares=(2, 3)))


def _taking(setter: Setter) -> Block:
    motifs = setter.look.theme.motifs
    picks = (
        setter.illustration(
            diagrams.centre(setter.look, taken),
            24,
            setter.caption("rules-take-example", name=motifs[name].name, count=sum(taken)),
        )
        for name, taken in examples.picks().items()
    )
    text = stack(setter.subheading("rules-take", 1), setter.text("rules-take-text"))
    return setter.section(
        "rules-your-turn",
        stack(setter.text("rules-your-turn-text"), text, setter.panels(*picks), gap=3.5),
    )


def _attempts(setter: Setter, prefix: str, moves: dict[str, examples.Attempt]) -> list[Block]:
    return [
        setter.illustration(diagrams.attempt(move, setter.look), 35, setter.caption(f"{prefix}-{key}"))
        for key, move in moves.items()
    ]


def _placing(setter: Setter) -> Block:
    text = stack(setter.subheading("rules-place", 2), setter.text("rules-place-text"))
    layers = setter.illustration(diagrams.pyramid(3, setter.look), 38, setter.caption("rules-place-layers"))
    return stack(
        beside(text, setter.panels(layers), shares=(4, 1)),
        setter.panels(*_attempts(setter, "rules-place", examples.attempts())),
        gap=3,
    )


def _splits(setter: Setter) -> Block:
    text = stack(setter.subheading("rules-split"), setter.text("rules-split-text"), gap=1.5)
    return beside(text, setter.panels(*_attempts(setter, "rules-split", examples.split_attempts())), gap=3)


def _tokens(setter: Setter) -> Block:
    entries = [
        setter.entry(diagrams.token(action, setter.look), action, f"rules-{action}-text", 14)
        for action in numbers.TOKENS
    ]
    columns = beside(stack(*entries[:-1], gap=3), entries[-1], shares=(2, 3))
    return setter.section("rules-tokens", setter.text("rules-tokens-text"), columns)


def _serving(setter: Setter, specimen: Tourist) -> Block:
    parts = [setter.text(f"rules-card-{part}") for part in ("wants", "refuses", "cones", "reward", "points")]
    return stack(
        setter.subheading("rules-serve", 3),
        setter.text("rules-serve-text"),
        beside(
            picture(diagrams.anatomy(specimen, setter.look), 47),
            setter.numbered(parts, letters=True),
            shares=(2, 5),
            align=0.5,
        ),
        gap=3,
    )


def _preferences(setter: Setter) -> Block:
    entries = [
        stack(
            picture(row_of(diagrams.preference(pair, setter.look), 10), 19),
            setter.entry(icon(rule, setter.look), f"rules-{rule}", f"rules-{rule}-text", 10),
        )
        for rule, pair in examples.preferences().items()
    ]
    return setter.section("rules-preferences", setter.panels(*entries, shares=(9, 8, 8)))


def _rewards(setter: Setter) -> Block:
    entries = [setter.entry(icon(key, setter.look), f"rules-{key}", f"rules-{key}-text", 10) for key in REWARDS]
    return setter.section("rules-rewards", beside(*entries, shares=(3, 6, 5), gap=4))


def _scoring(setter: Setter, customer: Tourist) -> Block:
    bill = Order.of(customer).bill(examples.served())
    lines = [(setter.word(f"rules-example-{source}"), points) for source, points in bill._asdict().items()]
    bonuses = setter.numbered(
        [setter.text(f"rules-bonus-{key}") for key in ("triples", "sequence", "pairs")], letters=True
    )
    pictures = row_of([diagrams.card(customer, setter.look).moved(scaling(1.6)), diagrams.served(setter.look)], 4, 1)
    example = beside(picture(pictures, 46), setter.bill(lines, bill.total), shares=(7, 5), gap=3, align=0.5)
    text = stack(setter.text("rules-scoring-text"), bonuses)
    return setter.section("rules-scoring", beside(text, setter.panels(example), shares=(1, 2), gap=5))


def _refilling(setter: Setter) -> Block:
    return stack(setter.subheading("rules-refill", 4), setter.text("rules-refill-text"))


def _ending(setter: Setter) -> Block:
    return beside(
        setter.section("rules-end", setter.text("rules-end-text")),
        setter.section("rules-questions", setter.text("rules-questions-text")),
        shares=(2, 3),
    )


def _aid(setter: Setter) -> Block:
    def meaning(key: str) -> Block:
        return hanging(icon(key, setter.look), 6.4, setter.text(f"rules-aid-{key}", SMALL_PT), 1.8, align=0.5)

    steps = [setter.text(f"rules-aid-{step}", SMALL_PT) for step in range(1, 5)]
    kinds = tuple(examples.preferences()), REWARDS, numbers.TOKENS
    aid = stack(
        furniture.card_title(setter, "rules-aid"),
        beside(setter.numbered(steps[:2]), setter.numbered(steps[2:], 3), gap=4),
        stack(*(beside(*map(meaning, row), gap=3, align=0.5) for row in zip(*kinds, strict=True)), gap=1.2),
        setter.caption("rules-aid-score"),
        gap=3,
    )
    return stack(furniture.cut_here(setter), furniture.cards(setter, aid), gap=1.5)
