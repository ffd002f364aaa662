"""What the table's buttons do, as the server's routines. They expand `${...}`, so no text of a user's goes in one."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from punchboard.base.limits import MAX_TABLE_PIECES
from punchboard.targets.vtt.plan import RIM, Plan, Spot
from punchboard.targets.vtt.setup_file import HAND, Step

Widget = dict[str, Any]
Routine = list[Widget | str]

SET_UP = "set-up"  # the button, which also remembers the number of players
_PLAYERS = f"${{PROPERTY players OF {SET_UP}}}"
_MOST_SPREAD = 20  # pieces that are dealt side by side in an area


def set_to(name: str, value: object, widgets: str | list[str] = "DEFAULT") -> Widget:
    return {"func": "SET", "collection": widgets, "property": name, "value": value}


def select(name: str, value: object, relation: str = "==") -> Widget:
    return {"func": "SELECT", "property": name, "relation": relation, "value": value}


def call(routine: str, widget: str | None = None) -> Widget:
    return {"func": "CALL", "routine": routine} | ({"widget": widget} if widget else {})


def _when(value: str, equals: object, routine: Routine) -> Widget:
    return {"func": "IF", "operand1": value, "operand2": equals, "thenRoutine": routine}


# A card remembers who last touched it, for the Turn and Flip buttons.
HOLD: Widget = {
    "holdRoutine": [
        select("heldBy", "${playerName}"),
        set_to("heldBy", None),
        set_to("heldBy", "${playerName}", "thisButton"),
    ],
    "draggingChangeRoutine": [{"func": "IF", "condition": "${value}", "thenRoutine": [call("holdRoutine")]}],
}


def on_held_piece(routine: str) -> Routine:
    only_shown = select("shown", True) | {"source": "DEFAULT"}
    each = {"func": "FOREACH", "loopRoutine": [call(routine, "${widgetID}")]}
    return [select("heldBy", "${playerName}"), only_shown, each]


def holder_ids(spot: Spot) -> list[str]:
    """Return the id of a place's holder, or that of each player's."""
    return [f"{spot.id}-{seat}" for seat in range(1, len(spot.place.each) + 1)] or [spot.id]


def recall(spot: Spot) -> Routine:
    return [{"func": "RECALL", "holder": spot.id}, {"func": "SHUFFLE", "holder": spot.id}]


def set_up_routines(plan: Plan) -> Widget:
    """Return the set-up button's routines. It asks first, since it clears the table, and it runs once on loading."""
    counts = plan.setup.player_counts
    options = [{"value": str(count), "text": str(count)} for count in counts]
    question = {"type": "select", "label": "Players", "variable": "players", "options": options, "value": _PLAYERS}
    ask = {"func": "INPUT", "header": "Clear the table for a new game?", "fields": [question]}
    home = [set_to(axis, f"${{PROPERTY start{axis.upper()} OF $widgetID}}") for axis in "xy"]
    start: Routine = [
        *(step for spot in plan.spots if spot.items and spot.place.kind != "loose" for step in recall(spot)),
        select("startX", 0, ">"),
        *(set_to(name, value) for name, value in {"parent": None, "rotation": 0, "turned": 0, "activeFace": 1}.items()),
        {"func": "FOREACH", "loopRoutine": home},
        *(_when(_PLAYERS, count, list(_starting_scores(plan, count))) for count in counts),
        *moves(plan.setup.start, plan),
    ]
    return {
        "players": 0,
        "startRoutine": start,
        "clickRoutine": [ask, set_to("players", "${players}", "thisButton"), call("startRoutine")],
        "gameStartRoutine": [
            _when(
                _PLAYERS, 0, [set_to("players", max(counts[0], min(2, counts[-1])), "thisButton"), call("startRoutine")]
            )
        ],
    }


def _starting_scores(plan: Plan, players: int) -> Iterator[Widget]:
    points = plan.rule(plan.setup.scores, dict).get(players, ()) if plan.setup.scores else ()
    for seat, start in zip_longest(range(1, max(plan.setup.players) + 1), points, fillvalue=0):
        yield set_to("text", start, [f"seat{seat}-score"])


def moves(steps: Sequence[Step], plan: Plan) -> Routine:
    """Return a routine that takes the steps, for however many are playing."""
    counts = plan.setup.player_counts
    return [_when(_PLAYERS, count, [each for step in steps for each in _move(step, plan, count)]) for count in counts]


def _move(step: Step, plan: Plan, players: int) -> Iterator[Widget]:
    source, target = (plan.named.get(plan.setup.place_name(name)) for name in (step.source, step.to))
    hands = [f"{HAND}{seat}" for seat in range(1, players + 1)]
    sources, targets = (holder_ids(spot)[:players] if spot else hands for spot in (source, target))
    count = max(0, int(sum(map(plan.amount, step.count)) + players * sum(map(plan.amount, step.per_player))))
    amount: Widget = {"count": min(count, MAX_TABLE_PIECES) if step.count or step.per_player else "all"}
    if target and target.place.kind == "row" and amount["count"] == "all":
        amount = {"fillTo": plan.row(target)[0]}
    if target and target.place.kind == "area" and 1 < count <= _MOST_SPREAD:
        pitch = target.cell[0] * plan.scale + RIM
        for index in range(count):
            yield set_to("dropOffsetX", pitch * (index - (count - 1) / 2), targets) | {"relation": "+"}
            yield {"func": "MOVE", "from": sources, "to": targets}
            yield set_to("dropOffsetX", pitch * (index - (count - 1) / 2), targets) | {"relation": "-"}
    else:
        yield {"func": "MOVE", "from": sources, "to": targets} | amount
    if target and target.place.kind in ("deck", "bag"):
        yield {"func": "SHUFFLE", "holder": targets}
