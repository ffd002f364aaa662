"""A playtest on one page."""

import math
from collections.abc import Callable, Iterable, Iterator

from punchboard.base.wording import counted
from punchboard.play import tables
from punchboard.play.charts import Axis, Plot, dot, histogram, seat_chart
from punchboard.play.estimates import CONFIDENCE, Spread
from punchboard.play.findings import Findings
from punchboard.play.labels import INK, MAIN, MUTED, OVER, PALE, PANEL, RULE, UNDER, Labels
from punchboard.play.pages import report_pages
from punchboard.play.prices import Price
from punchboard.rulebook.blocks import Block, Laid, beside, grid, spaced, stack
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import polyline, rect
from punchboard.scene.piece import Page, Piece

_GUTTER = 10.0
_ROW = 5.2
_MOST_PICTURED = 4
_VERDICT_COLORS = {"fair": MAIN, "overpriced": OVER, "underpriced": UNDER}


def pictured(found: Findings) -> list[Price]:
    """The pieces that the report shows: those off the going rate, and then those farthest from it."""
    ranked = sorted(found.prices, key=lambda each: (each.verdict == "fair", -_distance(each)))
    return ranked[:_MOST_PICTURED]


def _distance(price: Price) -> float:
    return abs(price.gap) if price.gap is not None else 0 if price.verdict == "fair" else math.inf


def report_page(found: Findings, pieces: Iterable[Piece], paper: Box) -> Page:
    """`pieces` are those that are `pictured`, as far as they could be drawn."""
    return _Report(found, pieces).page(paper)


class _Report:
    def __init__(self, found: Findings, pieces: Iterable[Piece]) -> None:
        self._found, self._labels = found, Labels()
        self._pieces = {piece.id: piece for piece in pieces}
        self._write = self._labels.line

    def page(self, paper: Box) -> Page:
        found, totals, labels, panel = self._found, self._found.totals, self._labels, self._panel
        pricing, odd = found.playbook.pricing, sum(price.verdict != "fair" for price in found.prices)
        seats = f"Whiskers: {CONFIDENCE:.0%} intervals. Dashes: a fair share."
        endings = "Endings: " + ", ".join(f"{name} {share:.0%}" for name, share in found.endings.items())
        scores = f"{Spread.of(totals.scores)}. The mean winning margin is {Spread.of(totals.margins).mean:.1f}."
        pay = f"{pricing.points}, a dot for each {pricing.piece}. Line: the deck's going rate."
        outliers = f"{counted(odd, pricing.piece)} clearly off it. The table and the JSON list all."
        panels = (
            panel("Wins by seat", seats, 38, lambda box: seat_chart(labels, box, found.seats)),
            panel("Game length", endings, 38, lambda box: histogram(labels, box, totals.turns, "Turns in a game")),
            panel("Scores", scores, 38, lambda box: histogram(labels, box, totals.scores, "A player's final score")),
            panel("Actions", "Bars: how often a chance to use one was taken.", 38, self._actions),
            panel(f"What {pricing.piece}s pay", pay, 51, self._scatter),
            panel("How it played", "Averages over all games.", 51, self._figures),
            panel("Farthest from the going rate", outliers if odd else tables.all_fair(found), 28, self._portraits),
            panel("Where points come from", "Each source's share of all points.", 28, self._sources),
        )
        blocks = self._headlines(), spaced(grid(panels, 2, _GUTTER), 5)
        (page,) = report_pages(labels, found.title, f"Playtest: {tables.subtitle(found)}", blocks, paper)
        return page

    def _headlines(self) -> Block:
        found, line = self._found, self._labels.block
        shares = [seat.share for seat in found.seats]
        facts = (
            (f"{found.finished:,} of {found.games:,}", "games finished"),
            (f"{found.turns_per_player:.1f}", "turns a player"),
            (f"{100 * min(shares):.0f}–{max(shares):.0%}", f"wins by seat; {1 / found.players:.0%} is fair"),
            (f"{found.skill.share:.0%}", "greedy wins against random"),
        )
        boxes = (
            stack(line(figure, 8.2, 14, INK, "center", display=True), line(label, 4.4, 8.5, MUTED, "center"), gap=0)
            for figure, label in facts
        )
        return beside(*boxes, gap=3, backdrop=lambda box: Shape(rect(box, 2), PANEL), padding=2.2)

    def _panel(self, name: str, note: str, height: float, draw: Callable[[Box], Iterable[Item]]) -> Block:
        def chart(width: float) -> Laid:
            return Laid(height + 2, group(*draw(Box(0, 2, width, height))))

        line = self._labels.block
        return stack(line(name, 6, 12.5, display=True), line(note, 4, 8.5, MUTED), chart, gap=0)

    def _actions(self, box: Box) -> Iterator[Item]:
        table = tables.actions(self._found)
        has_points = self._found.playbook.actions_score
        columns = {1: box.right - 19, 3: box.right} if has_points else {1: box.right}
        track = Box(box.x + 16, 0, columns[1] - 24 - box.x - 16, 3.2)
        for index, x in columns.items():
            yield self._write(table.headings[index], (x, box.y + 2), 8, MUTED, "right")
        for place, (row, use) in enumerate(zip(table.rows, self._found.actions.values(), strict=True)):
            y = box.y + 8 + place * min(6.2, 30 / len(table.rows))
            bar = track._replace(y=y - track.height / 2)
            yield self._write(row[0], (box.x, y))
            yield Shape(rect(bar), PANEL)
            yield Shape(rect(bar._replace(width=bar.width * use.used)), MAIN)
            yield self._write(row[2], (bar.right + 8.5, y), align="right")
            yield from (self._write(row[index], (x, y), align="right") for index, x in columns.items())

    def _portraits(self, box: Box) -> Iterator[Item]:
        width = box.width / _MOST_PICTURED
        for place, price in enumerate(pictured(self._found)):
            yield from self._portrait(price, Box(box.x + place * width, box.y, width - 1.5, 19))

    def _portrait(self, price: Price, box: Box) -> Iterator[Item]:
        if piece := self._pieces.get(price.id):
            outline, edge = piece.outline, Stroke(INK, max(piece.outline.box.width, piece.outline.box.height) / 90)
            cut = group(piece.front, clip=outline.path), Shape(outline.path, stroke=edge)
            yield group(*cut, transform=fitting(outline.box, box))
        verdict = "unclaimed" if price.gap is None else f"{price.gap:+.1f} {price.verdict}"
        x, width = box.center[0], box.width + 1
        yield self._write(self._found.name_of(price), (x, box.bottom + 2.8), 7.5, INK, "center", width=width)
        yield self._write(verdict, (x, box.bottom + 6.2), 7.5, _VERDICT_COLORS[price.verdict], "center", width=width)

    def _sources(self, box: Box) -> Iterator[Item]:
        shares = self._found.points_from
        pitch = min(_ROW, 28 / max(1, len(shares)))
        for place, (source, share) in enumerate(shares.items()):
            bar = Box(box.x + 30, box.y + (place + 0.15) * pitch, box.width - 40, 0.7 * pitch)
            yield self._write(source, (box.x, bar.center[1]), width=29)
            yield Shape(rect(bar), PANEL)
            yield Shape(rect(bar._replace(width=bar.width * min(1, abs(share)))), MAIN if share > 0 else OVER)
            yield self._write(f"{share:.0%}", (box.right, bar.center[1]), align="right")

    def _figures(self, box: Box) -> Iterator[Item]:
        rows = tables.figures(self._found).rows
        pitch = min(_ROW, box.height / max(1, len(rows)))
        for place, (label, value) in enumerate(rows):
            y = box.y + (place + 0.5) * pitch
            yield self._write(label, (box.x, y), width=box.width - 2 - 1.5 * len(value))
            yield self._write(value, (box.right, y), align="right")
            yield Shape(polyline((box.x, y + pitch / 2), (box.right, y + pitch / 2)), stroke=Stroke(RULE, 0.15))

    def _scatter(self, box: Box) -> Iterator[Item]:
        found, line = self._found, self._found.price_line
        spots = [(each.effort or 0, each.points or 0, each.verdict) for each in found.prices if each.claimed]
        efforts, points = [spot[0] for spot in spots] or [0], [spot[1] for spot in spots] or [0]
        across = Axis.covering(0, max(efforts) * 1.05)
        plot = Plot(self._labels, box, across, Axis.covering(min(0, *points), max(points) * 1.05, ticks=4))
        yield from plot.frame(found.playbook.pricing.effort)
        rate = polyline(*(plot.at(effort, line.at(effort)) for effort in (across.low, across.high)))
        yield Group((Shape(rate, stroke=Stroke(PALE, 0.7)),), clip=rect(plot.box))
        for effort, paid, verdict in sorted(spots, key=lambda spot: spot[2]):
            yield dot(plot.at(effort, paid), _VERDICT_COLORS[verdict])
