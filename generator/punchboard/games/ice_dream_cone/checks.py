"""Whether an Ice Dream Cone deck can be played."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from punchboard.base.problems import Problems
from punchboard.games.ice_dream_cone.components import FLAVOURS, Tourist
from punchboard.games.ice_dream_cone.rules import Order, Supply, numbers
from punchboard.games.ice_dream_cone.rules.pyramid import SPOTS
from punchboard.games.ice_dream_cone.rules.search import Stock, find_serving
from punchboard.kit.component import Component
from punchboard.play.shortages import shortfalls, warn_if_short

_SCOOPS_A_CONE = 3  # the smallest serving that has a second layer


def verify(components: Sequence[Component], rules: object, problems: Problems) -> None:
    """An error for each tourist whom no ice cream could serve, whatever the deck."""
    for tourist in (component for component in components if isinstance(component, Tourist)):
        order = _demands(tourist)
        if not any(_is_possible(order, size) for size in order.cones):
            key, reason = _why_not(order, order.cones[-1])
            hint = "want fewer scoops, accept a larger cone or drop the preference"
            problems.error(f'"{tourist.id}" can never be served: {reason}', tourist.at(key), hint)


def audit(components: Sequence[Component], rules: object, problems: Problems) -> None:
    """Warnings of too few pieces, and of each tourist whom this deck cannot serve on some cone that they accept."""
    warn_if_short(components, rules, numbers.PLAYERS, shortages, problems)
    supply = Supply.of(components)
    stock = Counter((ball.left, ball.right) for ball in supply.scoops)
    obstacles: dict[Order, list[str]] = {}
    for tourist in (component for component in components if isinstance(component, Tourist)):
        order = _demands(tourist)
        if order not in obstacles:
            obstacles[order] = _obstacles(order, set(supply.cones), stock)
        for obstacle in obstacles[order]:
            problems.warn(f'"{tourist.id}" cannot be served {obstacle}', tourist.at("cones"))


def shortages(components: Sequence[Component], rules: object, players: int) -> list[str]:
    supply = Supply.of(components)
    on_cones = _SCOOPS_A_CONE * numbers.MOST_CONES * players
    return shortfalls(
        ("tourists", numbers.TOURISTS_A_PLAYER * players, len(supply.orders)),
        ("scoops", numbers.CENTRE_SCOOPS + on_cones, len(supply.scoops)),
        ("cones", (numbers.MOST_CONES + 1) * players, len(supply.cones)),
        *((f"{token} tokens", players, supply.tokens.count(token)) for token in numbers.TOKENS),
    )


def _demands(tourist: Tourist) -> Order:
    """Without what makes no difference to serving, so that like tourists are searched once."""
    return Order.of(tourist)._replace(id="", reward=None, points=0)


@lru_cache(maxsize=1024)
def _is_possible(order: Order, size: int) -> bool:
    return bool(find_serving(order, size) or find_serving(order, size, rearranged=True))


def _obstacles(order: Order, cones: set[int], stock: Stock) -> list[str]:
    sizes_by_reason: dict[str, list[int]] = {}
    for size in order.cones:
        if size not in cones:
            sizes_by_reason.setdefault("the deck has no such cone", []).append(size)
        elif not find_serving(order, size, stock):
            reason = _lack(order, stock) if _is_possible(order, size) else _why_not(order, size)[1]
            sizes_by_reason.setdefault(reason, []).append(size)
    return [f"on a cone of size {' or '.join(map(str, sizes))}: {why}" for why, sizes in sizes_by_reason.items()]


def _lack(order: Order, stock: Stock) -> str:
    usable = {pair: count for pair, count in stock.items() if not set(pair) & set(order.refuses)}
    for flavour, wanted in enumerate(order.wants):
        if (held := sum(count for pair, count in usable.items() if flavour in pair)) < wanted:
            return f"they want {wanted} {FLAVOURS[flavour]}, and the deck has {held or 'none'} that they would take"
    return "this deck's scoops cannot be stacked to suit them"


def _why_not(order: Order, size: int) -> tuple[str, str]:
    """The field to blame, and the reason."""
    room = len(SPOTS[size])
    holds = f"a cone of size {size} holds {room} scoop{'s' * (room > 1)}"
    if (most := max(order.wants)) > room:
        return "wants", f"they want {most} {FLAVOURS[order.wants.index(most)]}, and {holds}"
    if sum(order.wants) > 2 * room:
        return "wants", f"they want {sum(order.wants)} scoops, and {holds}, which is too few even if all are split"
    if not _is_possible(order._replace(preference=None, apart=()), size):
        return "wants", f"{holds}, and their wants do not fit with each flavour in one connected group"
    needs = {
        "apart": " and ".join(FLAVOURS[flavour] for flavour in order.apart) + " kept apart",
        "no-column": "two layers or more, with no flavour in both the bottom and the highest",
        "mixed-base": "no flavour in every bottom scoop",
    }[str(order.preference)]
    return "preference", f"{order.preference} needs {needs}, which their order rules out on a cone of size {size}"
