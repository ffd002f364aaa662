"""Whether an Ice Dream Cone deck can be played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from punchboard.base.problems import InputError, Problems
from punchboard.base.wording import and_more, counted
from punchboard.games.ice_dream_cone.components import FLAVOURS, MOST_SCOOPS, Tourist
from punchboard.games.ice_dream_cone.house_rules import PLAYERS, STANDARD, ParlorRules
from punchboard.games.ice_dream_cone.rules import Order, Supply
from punchboard.games.ice_dream_cone.rules.orders import ServingRules
from punchboard.games.ice_dream_cone.rules.pyramid import SPOTS
from punchboard.games.ice_dream_cone.rules.search import Stock, find_serving
from punchboard.kit.additions import MOST_NEW
from punchboard.kit.component import Component, of_kind
from punchboard.load.nodes import location_of
from punchboard.play.seating import Need, Seating

_SCOOPS_A_CONE = 3  # the smallest serving that has a second layer


def _needs(components: Sequence[Component], rules: ParlorRules, players: int) -> Iterator[Need]:
    supply, cones = Supply.of(components, rules), rules.most_cones * players
    scoops = rules.centre_scoops + _SCOOPS_A_CONE * cones
    yield Need("tourists", rules.tourists_a_player * players, len(supply.orders), ("tourists_a_player",))
    yield Need("scoops", scoops, len(supply.scoops), ("centre_scoops", "most_cones", "split_scoops"))
    yield Need("cones", cones, len(supply.cones), ("most_cones",))
    for token, each in Counter(rules.tokens).items():
        yield Need(f"{token} tokens", each * players, supply.tokens.count(token), ("tokens",))


SEATING = Seating(PLAYERS, _needs)


def verify(components: Sequence[Component], rules: ParlorRules, problems: Problems) -> None:
    """Reports each tourist whom no ice cream could serve, and house rules that leave the deck unplayable."""
    shut_out, standard, menu = [], STANDARD.for_deck(components), rules.menu
    for names, what in ((menu.new.flavours, "flavour"), (menu.new.symbols, "symbol")):
        for name in names[MOST_NEW : MOST_NEW + 1]:
            raise InputError(f'"{name}" is over the limit of {MOST_NEW} new {what}s', location_of(name))
        for name in (name for name in names if name in menu.flavours and name in menu.symbols):
            raise InputError(f'"{name}" cannot be both a flavour and a symbol', location_of(name))
    for tourist in of_kind(components, Tourist):
        if _can_be_served(tourist, rules):
            continue
        if _can_be_served(tourist, standard):
            shut_out.append(tourist)
        else:
            key, reason = _why_not(_demands(tourist, standard), max(tourist.cones), menu.flavours)
            hint = "want fewer scoops, accept a larger cone or drop the preference"
            problems.error(f'"{tourist.id}" can never be served: {reason}', tourist.at(key), hint)
    if shut_out:
        message = f"by these rules, {and_more(shut_out[0].id, len(shut_out) - 1)} can never be served"
        where = rules.at(next(filter(rules.raw, ("wants", "split_scoops", "full_layers")), "least_layers"))
        problems.error(message, where, "change the rule, or those orders")
    SEATING.check_house_rules(components, rules, problems)


def audit(components: Sequence[Component], rules: ParlorRules, problems: Problems) -> None:
    """Warns of too few pieces, and of each tourist whom this deck cannot serve on a cone size that they accept."""
    SEATING.warn_if_short(components, rules, problems)
    supply = Supply.of(components, rules)
    stock = Counter((scoop.left, scoop.right) for scoop in supply.scoops)
    obstacles: dict[Order, list[str]] = {}
    for tourist in of_kind(components, Tourist):
        order = _demands(tourist, rules)
        if order not in obstacles:
            obstacles[order] = _obstacles(order, set(supply.cones), stock, rules.menu.flavours)
        for obstacle in obstacles[order]:
            problems.warn(f'"{tourist.id}" cannot be served {obstacle}', tourist.at("cones"))


def _demands(tourist: Tourist, rules: ParlorRules) -> Order:
    """The order without its id, reward and points, so that tourists who ask the same are searched once."""
    return Order.of(tourist, rules)._replace(id="", reward=None, points=0)


def _can_be_served(tourist: Tourist, rules: ParlorRules) -> bool:
    order = _demands(tourist, rules)
    return any(_is_possible(order, size) for size in order.cones)


@lru_cache(maxsize=1024)
def _is_possible(order: Order, size: int) -> bool:
    # Flavours that an order does not name are all alike to it, so a long menu is cut down to keep the search short.
    welcome = [flavour for flavour in range(len(order.wants)) if flavour not in order.refuses]
    welcome.sort(key=lambda flavour: (not order.wants[flavour], flavour in order.apart))
    pairs = combinations_with_replacement(sorted(welcome[: max(len(FLAVOURS), sum(map(bool, order.wants)))]), 2)
    stock = {pair: MOST_SCOOPS for pair in pairs if order.terms.split_scoops or pair[0] == pair[1]}
    return bool(find_serving(order, size, stock) or find_serving(order, size, stock, rearranged=True))


def _obstacles(order: Order, cones: set[int], stock: Stock, flavours: Sequence[str]) -> list[str]:
    sizes_by_reason: dict[str, list[int]] = {}
    for size in order.cones:
        if size not in cones:
            sizes_by_reason.setdefault("the deck has no such cone", []).append(size)
        elif not _is_possible(order, size):
            sizes_by_reason.setdefault(_why_not(order, size, flavours)[1], []).append(size)
        elif not find_serving(order, size, stock):
            sizes_by_reason.setdefault(_lack(order, stock, flavours), []).append(size)
    return [f"on a cone of size {' or '.join(map(str, sizes))}: {why}" for why, sizes in sizes_by_reason.items()]


def _lack(order: Order, stock: Stock, flavours: Sequence[str]) -> str:
    usable = {pair: count for pair, count in stock.items() if not set(pair) & set(order.refuses)}
    for flavour, wanted in enumerate(order.wants):
        if (held := sum(count for pair, count in usable.items() if flavour in pair)) < wanted:
            return f"they want {wanted} {flavours[flavour]}, and the deck has {held or 'none'} that they would take"
    return "this deck's scoops cannot be stacked to suit them"


def _why_not(order: Order, size: int, flavours: Sequence[str]) -> tuple[str, str]:
    """The field to blame and the reason, for an order that no cone of this size can serve."""
    room = len(SPOTS[size])
    holds = f"a cone of size {size} holds {counted(room, 'scoop')}"
    if (most := max(order.wants)) > room:
        return "wants", f"they want {most} {flavours[order.wants.index(most)]}, and {holds}"
    if sum(order.wants) > 2 * room:
        return "wants", f"they want {sum(order.wants)} scoops, and {holds}, which is too few even if all are split"
    if _is_possible(order._replace(terms=ServingRules.of(STANDARD)), size):
        return "wants", "the house rules leave no way to stack their order"
    if not _is_possible(order._replace(preference=None, apart=()), size):
        return "wants", f"{holds}, and their wants do not fit with each flavour in one connected group"
    needs = {
        "apart": " and ".join(flavours[flavour] for flavour in order.apart) + " kept apart",
        "no-column": "two layers or more, with no flavour in both the bottom and the highest",
        "mixed-base": "no flavour in every bottom scoop",
    }[str(order.preference)]
    return "preference", f"{order.preference} needs {needs}, which their order rules out on a cone of size {size}"
