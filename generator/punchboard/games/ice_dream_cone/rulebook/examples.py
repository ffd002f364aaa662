"""The ice creams that the rulebook shows. The engine builds each one, and gives every verdict and total."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from punchboard.games.ice_dream_cone.components import FLAVOURS, SYMBOLS, Tourist
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.games.ice_dream_cone.rules import IceCream, Order, Scoop, spot_at
from punchboard.load.model import validate
from punchboard.load.run import Run


def scoop(text: str) -> Scoop:
    """Reads menu numbers and a symbol: `2-moon`, or `14-star` for a split scoop."""
    flavours, symbol = text.split("-")
    return Scoop(int(flavours[0]) - 1, int(flavours[-1]) - 1, SYMBOLS.index(symbol))


def ice_cream(size: int, *layers: str, flavours: int = len(FLAVOURS)) -> IceCream:
    return IceCream.of(size, *([scoop(text) for text in layer.split()] for layer in layers), flavours=flavours)


def centre(rules: ParlorRules) -> list[Scoop]:
    written = f"3-star 1-moon 2-heart 4-sun 3-moon 2-star {13 if rules.split_scoops else 3}-sun 4-moon 1-heart 2-moon"
    return [scoop(text) for text in islice(cycle(written.split()), rules.centre_scoops)]


def picks(rules: ParlorRules) -> dict[str, list[bool]]:
    """Two picks, a flavour and a symbol. Each says which scoops of the centre it takes."""
    flavour, symbol = FLAVOURS.index("strawberry"), SYMBOLS.index("moon")
    return {
        FLAVOURS[flavour]: [flavour in (each.left, each.right) for each in centre(rules)],
        SYMBOLS[symbol]: [each.symbol == symbol for each in centre(rules)],
    }


class Attempt(NamedTuple):
    ice: IceCream
    scoop: Scoop
    spot: int

    @property
    def is_allowed(self) -> bool:
        return self.ice.fault(self.scoop, self.spot) is None


def attempts() -> dict[str, Attempt]:
    """Ways to add a scoop, by the word that explains each."""
    begun, base = ice_cream(3, "1-star 2-moon"), ice_cream(3, "1-star 2-moon 2-heart")
    return {
        "fits": Attempt(base, scoop("1-sun"), spot_at(1, 0)),
        "early": Attempt(begun, scoop("1-sun"), spot_at(1, 0)),
        "parted": Attempt(base, scoop("1-sun"), spot_at(1, 1)),
        "clash": Attempt(base, scoop("2-heart"), spot_at(1, 1)),
    }


def split_attempts() -> dict[str, Attempt]:
    ice, split = ice_cream(3, "4-sun 4-moon 1-heart"), scoop("14-star")
    return {"fits": Attempt(ice, split.flipped, spot_at(1, 1)), "parted": Attempt(ice, split, spot_at(1, 1))}


APART = "vanilla", "chocolate"


def preferences() -> dict[str, list[tuple[IceCream, bool]]]:
    """For each preference, two ice creams and whether each meets it."""
    shown = {
        "apart": (("1-star 3-moon 2-sun", "3-heart 3-star"), ("1-star 3-moon 3-sun", "2-heart 3-star")),
        "no-column": (("1-star 1-moon 3-sun", "4-heart 4-star"), ("1-star 1-moon 3-sun", "1-heart 4-star")),
        "mixed-base": (("4-star 4-moon 2-sun", "4-heart 2-star"), ("4-star 4-moon 4-sun", "2-heart 2-star")),
    }
    judged = {}
    for rule, pair in shown.items():
        order = Order(rule, (), (), (), rule, tuple(map(FLAVOURS.index, APART)), None, 0)
        judged[rule] = [(ice, order.is_pleased(ice.stack)) for ice in (ice_cream(3, *layers) for layers in pair)]
    return judged


def served(rules: ParlorRules) -> IceCream:
    """The ice cream of the scoring example. It earns each bonus once, and is full, so any rules let it be served."""
    layers = "1-star 2-heart 3-moon", f"2-heart {23 if rules.split_scoops else 2}-sun", "4-star"
    return ice_cream(3, *layers, flavours=len(rules.menu.flavours))


def _tourist(
    deck: Sequence[Tourist], rules: ParlorRules, suits: Callable[[Tourist], object], **stand_in: object
) -> Tourist:
    """The deck's most valuable tourist who suits an example, or else one made for it."""
    found = max(filter(suits, deck), key=rules.worth, default=None)
    return found or validate(Tourist, {"kind": "tourist", "id": "example", **stand_in}, Run())


def customer(deck: Sequence[Tourist], rules: ParlorRules, name: str) -> Tourist:
    """Someone who takes the ice cream of `served`."""
    ice, wants = served(rules), ["chocolate", "chocolate", "chocolate", "vanilla"]
    return _tourist(deck, rules, lambda each: not Order.of(each, rules).fault(ice), name=name, wants=wants)


def specimen(deck: Sequence[Tourist], rules: ParlorRules, name: str) -> Tourist:
    """A tourist whose card has all the parts that the rulebook points out."""

    def suits(each: Tourist) -> bool:
        return sum(each.wants.values()) == 2 and len(each.refuses) == 1 and bool(each.reward) and not each.preference

    order = {"wants": ["vanilla", "vanilla"], "refuses": "chocolate", "cones": ["2", "3"], "reward": "steal"}
    return _tourist(deck, rules, suits, name=name, **order)
