"""The rules that a game plays by, as the values of the placeholders in its rulebook's phrases."""

from collections.abc import Iterable, Sequence

from punchboard.games.ice_dream_cone.components import CONE_SIZES, TOKENS
from punchboard.games.ice_dream_cone.faces.token import token_name
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.games.ice_dream_cone.rules.ice_cream import Stack
from punchboard.games.ice_dream_cone.rules.orders import ServingRules, facts_of
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.rulebook.setter import Setter, note_missing_clauses, span

_MINUTES_A_TOURIST = 2  # simulated games take 2.7 turns a tourist; a turn is guessed at 45 seconds
_MINUTES_TO_SET_UP = 5
_NUMBERS = (
    *("most-cones", "just-two-scoops", "steal-scoops"),
    *("triple-scoops", "triple-points", "sequence-points", "pair-points", "layer-points"),
)
# House rules with choices. If `wants` is `exactly`, then {wants} is the phrase `rules-wants-exactly`.
_CHOICES = (
    *("new-cone", "first-scoop", "new-tourist", "tourist-leaves", "full-parlor", "wants", "extra-cone", "steal-from"),
    *("cheaper-lasts", "tokens-return", "last-tie", "aid-new-cone", "aid-first-scoop", "aid-extra-cone"),
    "aid-cheaper-lasts",
)


def minutes(players: Sequence[int], rules: ParlorRules) -> list[int]:
    """How long a game takes with each number of players, to the nearest five minutes."""
    return [5 * round((_MINUTES_TO_SET_UP + _MINUTES_A_TOURIST * rules.tourists_a_player * n) / 5) for n in players]


def setter_for(players: Sequence[int], look: ParlorLook) -> Setter:
    rules = look.rules
    plain: dict[str, object] = {
        "seats": span(players),
        "minutes": span(minutes(players, rules)),
        "row": rules.row_length,
        "centre": rules.centre_scoops,
        **{name: _rule(rules, name) for name in _NUMBERS},
        **{action: token_name(action, look) for action in TOKENS},
    }
    clauses = _clauses(Setter(look, plain), rules)
    note_missing_clauses(look, clauses)
    return Setter(look, plain | clauses)


def bonuses(rules: ParlorRules) -> list[str]:
    """The bonuses that are worth any points, by their names in a Bill."""
    points = rules.triple_points, rules.sequence_points, rules.pair_points, rules.layer_points
    return [name for name, each in zip(("triples", "sequence", "pairs", "layers"), points, strict=True) if each]


def _rule(rules: ParlorRules, name: str) -> object:
    return getattr(rules, name.removeprefix("aid-").replace("-", "_"))


def _clauses(setter: Setter, rules: ParlorRules) -> dict[str, str]:
    def say(key: str, applies: object = True, **values: object) -> str:
        return setter.word(f"rules-{key}", **values) if applies else ""

    def counted(key: str, count: int) -> str:
        return say(key if count == 1 else f"{key}s", count=count)

    def either(numbers: Iterable[int]) -> str:
        *first, last = numbers
        return say("ready-list", first=setter.listed(first), last=last)

    layers = say("ready-bottom" if rules.full_layers == 1 else "ready-layers", count=rules.full_layers)
    if rules.least_layers > rules.full_layers:
        layers = say("ready-begun", full=layers, count=rules.least_layers)
    scoops, sizes = (
        either(ServingRules.of(rules).unfinished(facts_of(Stack(n))) for n in CONE_SIZES),
        either(CONE_SIZES),
    )
    tokens = setter.listed([token_name(action, setter.look) for action in rules.tokens])
    timer_stops = rules.tourist_leaves == "if-nobody-served"
    return {
        **{name: say(f"{name}-{_rule(rules, name)}") for name in _CHOICES},
        "starting-cones": counted("set-up-cone", rules.starting_cones),
        "starting-tokens": say("set-up-tokens", tokens, names=tokens),
        "ready": say("ready", layers=layers, scoops=scoops, sizes=sizes),
        "ready-scoops": scoops,
        "cone-sizes": sizes,
        "timer-off": say("timer-off", timer_stops),
        "aid-timer-off": say("aid-timer-off", timer_stops),
        "servings": say("servings-most" if rules.servings_a_turn else "servings-any", count=rules.servings_a_turn),
        "cheaper-scoops": counted("cheaper-scoop", rules.cheaper_scoops),
        "runs": say("runs-skipping" if rules.sequence_skips else "runs-strict"),
        "just-one-extra": say("just-one-extra", rules.just_one_extra),
        "aid-just-one-extra": say("aid-just-one-extra", rules.just_one_extra),
        "bonuses": setter.listed([say(f"aid-{bonus}") for bonus in bonuses(rules)]),
    }
