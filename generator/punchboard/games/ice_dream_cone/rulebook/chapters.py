"""Ice Dream Cone's six pages."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from punchboard.games.ice_dream_cone import table_view as view
from punchboard.games.ice_dream_cone.checks import SEATING
from punchboard.games.ice_dream_cone.components import CONE_SIZES, REWARDS, TOKENS, Tourist
from punchboard.games.ice_dream_cone.faces.scoop import menu_number
from punchboard.games.ice_dream_cone.faces.token import token_name
from punchboard.games.ice_dream_cone.house_rules import PLAYERS
from punchboard.games.ice_dream_cone.rulebook import diagrams, examples
from punchboard.games.ice_dream_cone.rulebook.cut_outs import aids, score_track
from punchboard.games.ice_dream_cone.rulebook.phrasing import bonuses, minutes, setter_for
from punchboard.games.ice_dream_cone.rules import Order, Scoop, Supply
from punchboard.kit.component import Component, of_kind
from punchboard.kit.look import AnyLook
from punchboard.rulebook import furniture
from punchboard.rulebook.added import added_pieces
from punchboard.rulebook.blocks import Block, beside, grid, hanging, picture, stack
from punchboard.rulebook.figures import Figure, row_of
from punchboard.rulebook.pages import Book
from punchboard.rulebook.setter import Setter
from punchboard.scene.geometry import scaling

_SIDELINE = 210  # mm at one end of the table, for the score track, the bag and the discards


def book(components: Sequence[Component], look: AnyLook) -> Book:
    rules = look.rules
    seats = SEATING.player_counts(components, rules)
    players = seats or list(PLAYERS)
    setter = setter_for(players, look)
    tourists, name = of_kind(components, Tourist), setter.word("rules-example-name")
    customer, specimen = examples.customer(tourists, rules, name), examples.specimen(tourists, rules, name)
    row = tourists[:: max(1, len(tourists) // rules.row_length)] or [specimen, customer]
    first = (
        furniture.banner(setter, diagrams.hero(row[len(row) // 2], look), players),
        furniture.opening(setter, bool(seats)),
        _contents(setter, components, row[0]),
        _before_playing(setter),
        _set_up(setter, players, row),
    )
    turn = _taking(setter), _placing(setter), _step(setter, "serve", 3), _step(setter, "refill", 4)
    orders = _orders(setter, specimen), _preferences(setter), _rewards(setter), _scoring(setter, customer)
    has_tokens = rules.tokens or rules.menu.new.tokens
    extras = (part(setter) for part, is_used in ((_splits, rules.split_scoops), (_tokens, has_tokens)) if is_used)
    last = *extras, _ending(setter), *_variants(setter)
    return Book(setter, (first, turn, orders, last), ([score_track(setter)], aids(setter, players[-1])))


def _contents(setter: Setter, components: Sequence[Component], tourist: Tourist) -> Block:
    look, supply = setter.look, Supply.of(components)
    flavours, symbols = len(look.rules.menu.flavours), len(look.rules.menu.symbols)
    split = [scoop for scoop in supply.scoops if scoop.left != scoop.right]
    whole, sizes = len(supply.scoops) - len(split), sorted(Counter(supply.cones).items())
    entries: list[tuple[Figure, Block, float]] = []
    if whole:
        menu = [view.scoop(Scoop(n % flavours, n % flavours, n % symbols), look) for n in range(max(flavours, symbols))]
        entries.append((row_of(menu, 2), setter.caption("rules-contents-scoops", count=whole), 1.875 * len(menu)))
    if split:
        entries.append((view.scoop(split[0], look), setter.caption("rules-contents-split", count=len(split)), 4))
    if sizes:
        each = setter.listed([setter.word("rules-contents-size", count=count, size=size) for size, count in sizes])
        cones = row_of([view.cone(size, look) for size, _ in sizes], 4, 0)
        entries.append((cones, setter.caption("rules-contents-cones", count=len(supply.cones), sizes=each), 8))
    if supply.orders:
        label = setter.caption("rules-contents-tourists", count=len(supply.orders))
        entries.append((view.card(tourist, look), label, 3.4))
    if supply.tokens:
        tokens = row_of([view.token(action, look) for action in dict.fromkeys(supply.tokens)], 2)
        entries.append((tokens, setter.caption("rules-contents-tokens", count=len(supply.tokens)), 5.4))
    blocks = [setter.illustration(figure, 15, label) for figure, label, _ in entries]
    pieces = beside(*blocks, shares=[share for *_, share in entries], gap=4) if entries else None
    added = added_pieces(setter, components, ("scoop", "cone", "tourist", "token"))
    return setter.section("rules-contents", pieces, added, setter.text("rules-also-needed"), _new_on_the_menu(setter))


def _new_on_the_menu(setter: Setter) -> Block | None:
    look, new = setter.look, setter.look.rules.menu.new
    flavours = [f"{look.theme.motifs[name].name}\u00a0({menu_number(name, look)})" for name in new.flavours]
    named = {"flavours": flavours, "symbols": [look.theme.motifs[name].name for name in new.symbols]}
    said = [setter.word(f"rules-new-{key}", names=setter.listed(names)) for key, names in named.items() if names]
    return setter.line(" ".join(said)) if said else None


def _action(setter: Setter, action: str, figure: Figure, side: float) -> Block:
    """A token or a reward, with its rule if the theme words one."""
    name, key = setter.line(token_name(action, setter.look), 12, setter.accent, "display"), f"rules-{action}-text"
    return hanging(figure, side, stack(name, setter.text(key) if key in setter.look.theme.words else None, gap=1))


def _new_actions(setter: Setter, actions: Sequence[str], draw: Callable[[str, AnyLook], Figure]) -> Block | None:
    """An expansion's tokens or rewards."""
    return grid([_action(setter, each, draw(each, setter.look), 12) for each in actions], 2) if actions else None


def _before_playing(setter: Setter) -> Block:
    rules = setter.look.rules
    making = setter.section("rules-assembly", setter.text("rules-assembly-text"), setter.text("rules-assembly-square"))
    if not (rules.tokens or rules.split_scoops or bonuses(rules)):
        return making
    return beside(making, setter.section("rules-first-game", setter.text("rules-first-game-text")), shares=(2, 1))


def _set_up(setter: Setter, players: Sequence[int], row: Sequence[Tourist]) -> Block:
    rules = setter.look.rules
    tourists = [rules.tourists_a_player * count for count in players]
    counts = setter.facts(
        [
            (setter.word("rules-player-count"), *map(str, players)),
            (setter.word("rules-set-up-tourists"), *map(str, tourists)),
            (setter.word("rules-set-up-points"), *(setter.listed(rules.starting_points[n]) for n in players)),
            (setter.word("rules-set-up-minutes"), *map(str, minutes(players, rules))),
            (setter.word("rules-set-up-table"), *(_table_size(count, setter.look) for count in players)),
        ],
        (9, *(max(5, count + 2) for count in players)),
    )
    steps = [setter.text(f"rules-set-up-{step}") for step in range(1, 6)]
    if not rules.split_scoops:
        steps[1] = stack(setter.text("rules-no-splits"), steps[1], gap=1)
    table = stack(setter.panels(picture(diagrams.set_up(row, setter.look), 56)), counts, gap=1)
    return setter.section("rules-set-up", beside(setter.numbered(steps), table, shares=(2, 3)))


def _table_size(players: int, look: AnyLook) -> str:
    """Players sit along both sides, each with room for the largest ice creams. The row and the centre lie between."""
    rules, sizes, gap, largest = look.rules, look.sizes, 10, CONE_SIZES[-1]
    place = rules.most_cones * (largest * sizes.scoop + gap)
    cone = sizes.card if look.variant == "square" else sizes.cone_heights[-1]
    width = max(math.ceil(players / 2) * place, (rules.row_length + 1) * (sizes.card + gap))
    depth = 2 * (largest * sizes.scoop + cone + gap) + sizes.card + 2 * sizes.scoop + 3 * gap
    across, deep = (10 * math.ceil(side * look.scale / 100) for side in (width + _SIDELINE, depth))
    return f"{across}×{deep}"


def _step(setter: Setter, name: str, number: int) -> Block:
    return stack(setter.subheading(f"rules-{name}", number), setter.text(f"rules-{name}-text"))


def _taking(setter: Setter) -> Block:
    motifs = setter.look.theme.motifs
    picks = (
        setter.illustration(
            diagrams.centre(setter.look, taken),
            22,
            setter.caption("rules-take-example", name=motifs[name].name, count=sum(taken)),
        )
        for name, taken in examples.picks(setter.look.rules).items()
    )
    return setter.section(
        "rules-your-turn",
        stack(setter.text("rules-your-turn-text"), _step(setter, "take", 1), setter.panels(*picks), gap=3.5),
    )


def _attempts(setter: Setter, prefix: str, moves: dict[str, examples.Attempt]) -> list[Block]:
    return [
        setter.illustration(diagrams.attempt(move, setter.look), 33, setter.caption(f"{prefix}-{key}"))
        for key, move in moves.items()
    ]


def _placing(setter: Setter) -> Block:
    layers = setter.illustration(diagrams.pyramid(3, setter.look), 35, setter.caption("rules-place-layers"))
    return stack(
        beside(_step(setter, "place", 2), setter.panels(layers), shares=(4, 1)),
        setter.panels(*_attempts(setter, "rules-place", examples.attempts())),
        gap=3,
    )


def _splits(setter: Setter) -> Block:
    pictures = setter.panels(*_attempts(setter, "rules-split", examples.split_attempts()))
    return setter.section("rules-split", beside(setter.text("rules-split-text"), pictures, shares=(3, 2), gap=4))


def _tokens(setter: Setter) -> Block:
    used = [action for action in TOKENS if action in setter.look.rules.tokens]
    *others, last = [_action(setter, each, view.token(each, setter.look), 14) for each in used] or [stack()]
    new = _new_actions(setter, setter.look.rules.menu.new.tokens, view.token)
    columns = beside(stack(*others, gap=3), last, shares=(4, 5)) if others else last
    return setter.section("rules-tokens", setter.text("rules-tokens-text"), columns, new)


def _orders(setter: Setter, specimen: Tourist) -> Block:
    parts = [setter.text(f"rules-card-{part}") for part in ("wants", "refuses", "cones", "reward", "points")]
    if setter.look.low_ink or setter.look.rules.menu.new.flavours:
        parts[0] = stack(parts[0], setter.text("rules-card-numbers"), gap=1)
    card = picture(diagrams.anatomy(specimen, setter.look), 54)
    return setter.section("rules-orders", beside(card, setter.numbered(parts, letters=True), shares=(2, 5), align=0.5))


def _preferences(setter: Setter) -> Block:
    entries = [
        stack(
            picture(row_of(diagrams.preference(pair, setter.look), 10), 21),
            setter.entry(view.sign(rule, setter.look), f"rules-{rule}", f"rules-{rule}-text", 10),
        )
        for rule, pair in examples.preferences().items()
    ]
    return setter.section("rules-preferences", setter.panels(*entries, shares=(8, 9, 8)))


def _rewards(setter: Setter) -> Block:
    entries = [setter.entry(view.sign(key, setter.look), f"rules-{key}", f"rules-{key}-text", 10) for key in REWARDS]
    new = _new_actions(setter, setter.look.rules.menu.new.rewards, view.sign)
    return setter.section("rules-rewards", beside(*entries, shares=(4, 8, 7), gap=4), new)


def _scoring(setter: Setter, customer: Tourist) -> Block:
    look, offered = setter.look, bonuses(setter.look.rules)
    bill = Order.of(customer, look.rules).bill(examples.served(look.rules))
    earned = {source: points for source, points in bill._asdict().items() if points or source == "tourist"}
    lines = [(setter.word(f"rules-example-{source}"), points) for source, points in earned.items()]
    pictures = row_of([view.card(customer, look).moved(scaling(1.6)), diagrams.served(offered, earned, look)], 4, 1)
    example = beside(picture(pictures, 50), setter.bill(lines, bill.total), shares=(7, 5), gap=3, align=0.5)
    text = stack(
        setter.text("rules-scoring-text" if offered else "rules-scoring-plain"),
        setter.numbered([setter.text(f"rules-bonus-{key}") for key in offered], letters=True),
    )
    return setter.section("rules-scoring", beside(text, setter.panels(example), shares=(2, 3), gap=5))


def _ending(setter: Setter) -> Block:
    return beside(
        setter.section("rules-end", setter.text("rules-end-text")),
        setter.section("rules-questions", setter.text("rules-questions-text")),
        shares=(1, 2),
    )


def _variants(setter: Setter) -> list[Block]:
    """Offers the variants that the game's own rules do not already include."""
    rules = setter.look.rules
    offered = {
        "just-one": "just-one" in rules.tokens and not rules.just_one_extra,
        "cheaper": rules.cheaper_lasts != "until-used",
    }
    texts = [setter.text(f"rules-variant-{name}") for name, is_offered in offered.items() if is_offered]
    return [setter.section("rules-variants", *texts)] if texts else []
