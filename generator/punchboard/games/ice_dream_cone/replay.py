"""A simulated game of Ice Dream Cone in pictures: the table in each turn, once its scoops are placed."""

import math
from collections.abc import Iterator, Mapping, Sequence

from punchboard.base.wording import counted
from punchboard.games.ice_dream_cone import table_view as view
from punchboard.games.ice_dream_cone.bots.match import Match
from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.faces.sizes import CARD, SCOOP
from punchboard.games.ice_dream_cone.faces.token import token_name
from punchboard.games.ice_dream_cone.faces.tourist import tourist_name
from punchboard.games.ice_dream_cone.rules import ParlorTable, Supply
from punchboard.games.ice_dream_cone.rules.board import Turn
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.component import Component, of_kind
from punchboard.play.playbook import Moment
from punchboard.rulebook.figures import Figure, accent, row_of, tint
from punchboard.scene.geometry import Box, scaling, translation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import rect

_WIDTH, _GAP = 900.0, 8.0
_ROW_HEIGHT, _PARLOR_HEIGHT = 90.0, 125.0
_PARLORS_A_LINE = 4


def replay(components: Sequence[Component], look: ParlorLook, bots: Sequence[str], seed: str) -> Iterator[Moment]:
    tourists = {str(tourist.id): tourist for tourist in of_kind(components, Tourist)}
    names = {key: tourist_name(tourist, look) for key, tourist in tourists.items()}
    match = Match(Supply.of(components, look.rules), bots, seed)
    table, pauses = match.table, match.turns()
    yield Moment("The start", "", *_picture(table, tourists, look, None))
    for turn in pauses:
        seat, points, gone = table.seat, table.parlor.points, len(table.gone)
        picture = _picture(table, tourists, look, seat)
        next(pauses)
        story = _scooping(turn, look)
        if turn.served:
            served = " and ".join(names[order.id] for order in turn.served)
            story.append(f"Then serves {served}, for {counted(table.scores[seat] - points, 'point')}.")
        if turn.stolen:
            story.append(f"Steals {counted(turn.stolen, 'scoop')}.")
        story += [f"{names[order.id]} gives up and leaves." for order in table.gone[gone:]]
        if turn.has_refilled:
            story.append("The centre is refilled.")
        yield Moment(f"Turn {table.turns_played}: seat {seat + 1}", " ".join(story), *picture)
    result = f"Seat {table.winner + 1} wins, with {counted(max(table.scores), 'point')}."
    yield Moment(f"The end: {table.ending or 'unfinished'}", result, *_picture(table, tourists, look, table.winner))


def _scooping(turn: Turn, look: ParlorLook) -> list[str]:
    story = ["Draws a cone."] if turn.has_drawn else []
    if turn.pick:
        placed, given = counted(turn.placed, "scoop"), turn.placed - turn.placed_own
        rivals = f", {given} of them on rivals’ cones" if given else ""
        story.append(f"Takes {look.theme.motifs[turn.pick].name}, and places {placed}{rivals}.")
    return story + [f"Uses {token_name(token, look)}." for token in turn.tokens]


def _picture(table: ParlorTable, tourists: Mapping[str, Tourist], look: ParlorLook, ringed: int | None) -> Figure:
    """The row and the centre, and below them each seat's parlor. The seat `ringed` has an outline."""
    cards = [view.card(tourists[order.id], look).moved(scaling(_ROW_HEIGHT / CARD.width)) for order in table.row]
    if table.row and table.is_front_waiting:
        cards[0] = cards[0].under(view.timer(look).at((14, 14), 24))
    scoops = [view.scoop(scoop, look).moved(scaling(46 / SCOOP.width)) for scoop in table.centre]
    items: list[Item] = [
        _shelf(cards, Box(0, 0, _WIDTH / 2, _ROW_HEIGHT)),
        _shelf(scoops, Box(_WIDTH / 2 + _GAP, 22, _WIDTH / 2 - _GAP, 46)),
    ]
    lines = math.ceil(len(table.parlors) / _PARLORS_A_LINE)
    columns = math.ceil(len(table.parlors) / lines)
    pitch = (_WIDTH + _GAP) / columns
    for seat, parlor in enumerate(table.parlors):
        line, column = divmod(seat, columns)
        box = Box(column * pitch, _ROW_HEIGHT + _GAP + line * (_PARLOR_HEIGHT + _GAP), pitch - _GAP, _PARLOR_HEIGHT)
        label = f"Seat {seat + 1}: {counted(parlor.points, 'point')}"
        cones = [view.ice_cream(ice, look, whole=False, layers=1) for ice in parlor.cones]
        items += (
            Shape(rect(box, 8), tint(look), Stroke(accent(look), 2.5) if seat == ringed else None),
            look.text(label, Box(box.x + 6, box.y + 3, 120, 22), 44, look.ink, "body", wrap=False),
            _shelf([view.token(token, look) for token in parlor.tokens], Box(box.right - 90, box.y + 4, 84, 22)),
            _shelf(cones, Box(box.x + 6, box.y + 28, box.width - 12, box.height - 28)),
        )
    return Figure(Box(-2, 0, _WIDTH + 4, _ROW_HEIGHT + lines * (_PARLOR_HEIGHT + _GAP) + 2), group(*items))


def _shelf(figures: Sequence[Figure], box: Box) -> Group:
    """Sets the figures side by side from the bottom left of a box, shrunk if they do not fit."""
    if not figures:
        return group()
    row = row_of(figures, _GAP, 1)
    row = row.moved(scaling(min(1, box.width / row.box.width, box.height / row.box.height)))
    return group(row.art, transform=translation(box.x, box.bottom - row.box.height))
