"""A simulated game in pictures: for each turn, the market as the player found it, and their map and mall after it."""

from collections.abc import Iterator, Sequence

from punchboard.base.wording import counted
from punchboard.games.mall_mania import table_view as view
from punchboard.games.mall_mania.bots.match import Turn, turns
from punchboard.games.mall_mania.floor import UNIT
from punchboard.games.mall_mania.rules import Mall, MallTable
from punchboard.games.mall_mania.rules.table import Supply
from punchboard.games.mall_mania.theme import MallLook
from punchboard.kit.component import Component
from punchboard.play.playbook import Moment
from punchboard.rulebook.figures import Figure, accent, row_of, verdict
from punchboard.scene.geometry import Box
from punchboard.scene.items import group

_WIDTH = 30 * UNIT  # the same for most turns, so that they are shown at one scale


def replay(components: Sequence[Component], look: MallLook, bots: Sequence[str], seed: str) -> Iterator[Moment]:
    table = MallTable(*Supply.of(components, look.rules), len(bots), seed)
    for turn in turns(table, bots, seed):
        mall = table.malls[turn.seat]
        new = [placed for placed in mall.placed if placed not in turn.before.placed]
        marks = (view.outlined(placed.squares, accent(look)) for placed in new)
        figure = row_of([_market(turn, look), _place_at_table(mall, look).under(*marks)], 3 * UNIT)
        yield _moment(f"Round {turn.round}, seat {turn.seat + 1}", _story(turn, mall), figure)
    for seat, mall in enumerate(table.malls):
        sources = ", ".join(f"{source} {points}" for source, points in mall.score().by_source.items())
        heading = f"Seat {seat + 1} {'wins with' if seat == table.winner else 'scores'} {mall.score().total}"
        yield _moment(heading, f"The game ran {table.ending}. Points: {sources}.", _place_at_table(mall, look))


def _moment(heading: str, note: str, figure: Figure) -> Moment:
    return Moment(heading, note, figure.box._replace(width=max(_WIDTH, figure.box.width)), figure.art)


def _market(turn: Turn, look: MallLook) -> Figure:
    """The market's tiles, each turned to be narrow, with a tick on the one that was taken."""
    turnings = ([view.tile(tile.printed, look, n) for n in (0, 1)] for tile in turn.market)
    figures = [min(both, key=lambda figure: round(figure.box.width)) for both in turnings]
    if not turn.drew_blind:
        taken = turn.market.index(turn.tile)
        figures[taken] = figures[taken].under(verdict(True, figures[taken].box.corners[0], 10, look))
    row = row_of(figures, UNIT / 2)
    return Figure(row.box.grown(12), row.art)


def _place_at_table(mall: Mall, look: MallLook) -> Figure:
    """The mall, with its map to the left."""
    table, area = view.with_numbers(mall, look), view.map_of(mall, look)
    place = Box.centered((table.box.x - UNIT - area.box.width / 2, table.box.center[1]), *area.box[2:])
    return Figure(Box.holding((place, table.box)), group(area.into(place), table.art))


def _story(turn: Turn, mall: Mall) -> str:
    before = turn.before
    uses = {
        "place": "places it",
        "discard": "discards it",
        "change": f"makes it the map, paying {counted(before.rules.change_cost, 'tile')}"
        + (f" and keeping the old map for {before.area.total}" if before.would_keep_map else ""),
    }
    taking = f"Draws {turn.tile.id} blind" if turn.drew_blind else f"Takes {turn.tile.id}"
    actions = "".join(f" Action: {action.taken}." for action in turn.actions if action.taken)
    return f"{taking} and {uses[turn.use]}.{actions} Score: {mall.score().total}."
