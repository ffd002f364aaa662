"""A playtest on one page."""

from collections.abc import Iterator

from punchboard.play import tables
from punchboard.play.charts import Axis, Plot, dot, histogram, seat_chart
from punchboard.play.estimates import CONFIDENCE, Spread
from punchboard.play.findings import Findings
from punchboard.play.labels import INK, MAIN, MUTED, OVER, PALE, PANEL, RULE, UNDER, Labels
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.scene.path import polyline, rect
from punchboard.scene.piece import Page

_SHEET = Box(0, 0, 210, 279)  # what A4 and Letter have in common; scaled to other papers
_LEFT, _WIDTH, _GUTTER = 14.0, 182.0, 10.0
_COLUMN = (_WIDTH - _GUTTER) / 2
_ROW = 5.2
_MOST_LISTED = 8
_VERDICT_COLORS = {"fair": MAIN, "overpriced": OVER, "underpriced": UNDER}


def report_page(found: Findings, width: float, height: float) -> Page:
    paper = Box(0, 0, width, height)
    content = Group(tuple(_Report(found).items()), fitting(_SHEET, paper))
    return Page(paper, Group((Shape(rect(paper), WHITE), content)))


class _Report:
    def __init__(self, found: Findings) -> None:
        self._found, self._labels = found, Labels()
        self._write = self._labels.line

    def items(self) -> Iterator[Item]:
        found, totals, labels = self._found, self._found.totals, self._labels
        yield self._write(found.title, (_LEFT, 16), 24, display=True, width=_WIDTH)
        yield self._write(f"Playtest: {tables.subtitle(found)}", (_LEFT, 24), 11, MUTED, width=_WIDTH)
        yield from self._headlines(30)
        seats = f"Whiskers: {CONFIDENCE:.0%} intervals. Dashes: a fair share."
        endings = "Endings: " + ", ".join(f"{name} {share:.0%}" for name, share in found.endings.items())
        yield from self._heading(0, 0, "Wins by seat", seats)
        yield from seat_chart(labels, _body(0, 0), found.seats)
        yield from self._heading(1, 0, "Game length", endings)
        yield from histogram(labels, _body(1, 0), totals.turns, "Turns in a game")
        margin = Spread.of(totals.margins).mean
        yield from self._heading(
            0, 1, "Scores", f"{Spread.of(totals.scores)}. The mean winning margin is {margin:.1f}."
        )
        yield from histogram(labels, _body(0, 1), totals.scores, "A player's final score")
        yield from self._heading(1, 1, "Actions", "Bars: how often a chance to use one was taken.")
        yield from self._actions(_body(1, 1))
        yield from self._prices()
        yield self._write(tables.CAVEAT, (_LEFT, 269), 8.5, MUTED)
        yield self._write("Punchboard", (_LEFT + _WIDTH, 269), 9, MUTED, "right", display=True)

    def _headlines(self, top: float) -> Iterator[Item]:
        found = self._found
        shares = [seat.share for seat in found.seats]
        facts = (
            (f"{found.finished:,} of {found.games:,}", "games finished"),
            (f"{found.turns_per_player:.1f}", "turns a player"),
            (f"{100 * min(shares):.0f}–{max(shares):.0%}", f"wins by seat; {1 / found.players:.0%} is fair"),
            (f"{found.skill.share:.0%}", "greedy wins against random"),
        )
        step = (_WIDTH + 3) / len(facts)
        for index, (figure, label) in enumerate(facts):
            box = Box(_LEFT + index * step, top, step - 3, 17)
            yield Shape(rect(box, 2), PANEL)
            yield self._write(figure, (box.center[0], top + 6.3), 14, INK, "center", display=True)
            yield self._write(label, (box.center[0], top + 12.6), 8.5, MUTED, "center")

    def _heading(self, column: int, row: int, title: str, note: str) -> Iterator[Item]:
        body = _body(column, row)
        yield self._write(title, (body.x, body.y - 9), 12.5, display=True)
        yield self._write(note, (body.x, body.y - 4), 8.5, MUTED, width=_COLUMN)

    def _actions(self, box: Box) -> Iterator[Item]:
        table = tables.actions(self._found)
        has_points = self._found.playbook.actions_score
        columns = {1: box.right - 19, 3: box.right} if has_points else {1: box.right}
        track = Box(box.x + 16, 0, columns[1] - 24 - box.x - 16, 3.2)
        for index, x in columns.items():
            yield self._write(table.headings[index], (x, box.y + 2), 8, MUTED, "right")
        for place, (row, use) in enumerate(zip(table.rows, self._found.actions.values(), strict=True)):
            y = box.y + 8 + place * 6.2
            bar = track._replace(y=y - track.height / 2)
            yield self._write(row[0], (box.x, y))
            yield Shape(rect(bar), PANEL)
            yield Shape(rect(bar._replace(width=bar.width * use.used)), MAIN)
            yield self._write(row[2], (bar.right + 8.5, y), align="right")
            yield from (self._write(row[index], (x, y), align="right") for index, x in columns.items())

    def _prices(self) -> Iterator[Item]:
        found, pricing = self._found, self._found.playbook.pricing
        note = f"{pricing.points}, a dot for each {pricing.piece}. Line: the deck's going rate."
        yield from self._heading(0, 2, f"What {pricing.piece}s pay", note)
        yield from self._scatter(_body(0, 2)._replace(height=89))
        yield from self._heading(1, 2, "How it played", "Averages over all games.")
        box = _body(1, 2)
        yield from self._rows(box, tables.figures(found).rows)
        top = box.y + len(found.playbook.figures) * _ROW + 6
        yield self._write("Off the going rate", (box.x, top), 12.5, display=True)
        odd = sorted(found.priced("overpriced") + found.priced("underpriced"), key=lambda each: -abs(each.gap or 1e9))
        shown = odd if len(odd) <= _MOST_LISTED else odd[: _MOST_LISTED - 1]
        rows: list[tuple[str, ...]] = [(price.id, tables.verdict_of(price)) for price in shown]
        yield from self._rows(Box(box.x + 4, top + 3.5, box.width - 4, 0), rows)
        for place, price in enumerate(shown):
            yield dot((box.x + 1.2, top + 3.5 + (place + 0.5) * _ROW), _VERDICT_COLORS[price.verdict])
        if len(shown) < len(odd) or not odd:
            rest = f"And {len(odd) - len(shown)} more, in the table and the JSON." if odd else tables.all_fair(found)
            yield self._write(rest, (box.x, top + 3.5 + (len(shown) + 0.5) * _ROW), 9, MUTED)

    def _rows(self, box: Box, rows: list[tuple[str, ...]]) -> Iterator[Item]:
        for place, (label, value) in enumerate(rows):
            y = box.y + (place + 0.5) * _ROW
            yield self._write(label, (box.x, y), width=box.width - 2 - 1.5 * len(value))
            yield self._write(value, (box.right, y), align="right")
            yield Shape(polyline((box.x, y + _ROW / 2), (box.right, y + _ROW / 2)), stroke=Stroke(RULE, 0.15))

    def _scatter(self, box: Box) -> Iterator[Item]:
        found, line = self._found, self._found.price_line
        spots = [(each.effort or 0, each.points or 0, each.verdict) for each in found.prices if each.claimed]
        efforts, points = [spot[0] for spot in spots] or [0], [spot[1] for spot in spots] or [0]
        across = Axis.covering(0, max(efforts) * 1.05)
        plot = Plot(self._labels, box, across, Axis.covering(min(0, *points), max(points) * 1.05, ticks=6))
        yield from plot.frame(found.playbook.pricing.effort)
        rate = polyline(*(plot.at(effort, line.at(effort)) for effort in (across.low, across.high)))
        yield Group((Shape(rate, stroke=Stroke(PALE, 0.7)),), clip=rect(plot.box))
        for effort, paid, verdict in sorted(spots, key=lambda spot: spot[2]):
            yield dot(plot.at(effort, paid), _VERDICT_COLORS[verdict])


def _body(column: int, row: int) -> Box:
    """A panel's area below its heading."""
    return Box(_LEFT + column * (_COLUMN + _GUTTER), 64 + row * 55, _COLUMN, 39)
