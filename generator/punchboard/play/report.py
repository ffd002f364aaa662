"""A playtest on one page."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from punchboard.base.wording import counted
from punchboard.play import tables
from punchboard.play.charts import Axis, Plot, histogram, seat_chart
from punchboard.play.estimates import CONFIDENCE, Spread
from punchboard.play.findings import Findings
from punchboard.play.labels import INK, MAIN, MUTED, OVER, PALE, PANEL, RULE, UNDER, Label
from punchboard.play.pages import report_pages, warning_height
from punchboard.play.prices import Price
from punchboard.rulebook.blocks import Block, Laid, beside, grid, spaced, stack
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import circle, polyline, rect
from punchboard.scene.piece import Page, Piece

_GUTTER = 10.0
_ROW = 5.2
_MOST_PICTURED = 4
_VERDICT_COLORS = {"fair": MAIN, "overpriced": OVER, "underpriced": UNDER}
_LEFT, _RIGHT = Label(), Label(align="right")


def pictured(found: Findings) -> list[Price]:
    """The pieces that the report shows. Mispriced ones come first, and then those farthest from the going rate."""
    ranked = sorted(found.prices, key=lambda each: (each.verdict == "fair", -_distance(each)))
    return ranked[:_MOST_PICTURED]


def _distance(price: Price) -> float:
    return abs(price.gap) if price.gap is not None else 0 if price.verdict == "fair" else math.inf


def report_page(found: Findings, pieces: Iterable[Piece], paper: Box) -> Page:
    """`pieces` are the drawings of the `pictured` pieces. Any that could not be drawn may be missing."""
    totals, pricing = found.totals, found.playbook.pricing
    odd = sum(price.verdict != "fair" for price in found.prices)
    seats = f"Whiskers: {CONFIDENCE:.0%} intervals. Dashes: a fair share."
    endings = "Endings: " + ", ".join(f"{name} {share:.0%}" for name, share in found.endings.items())
    scores = f"{Spread.of(totals.scores)}. The mean winning margin is {Spread.of(totals.margins).mean:.1f}."
    pay = f"{pricing.points}, a dot for each {pricing.piece}. Line: the deck's going rate."
    outliers = f"{counted(odd, pricing.piece)} clearly off it. The table and the JSON list all."
    gallery = partial(_gallery, found, {piece.id: piece for piece in pieces})
    tall = 51 - warning_height(found.ignored)
    panels = (
        _panel("Wins by seat", seats, 38, partial(seat_chart, found.seats)),
        _panel("Game length", endings, 38, partial(histogram, totals.turns, "Turns in a game")),
        _panel("Scores", scores, 38, partial(histogram, totals.scores, "A player's final score")),
        _panel("Actions", "Bars: how often a chance to use one was taken.", 38, partial(_actions, found)),
        _panel(f"What {pricing.piece}s pay", pay, tall, partial(_scatter, found)),
        _panel("How it played", "Averages over all games.", tall, partial(_figures, found)),
        _panel("Farthest from the going rate", outliers if odd else tables.all_fair(found), 28, gallery),
        _panel("Where points come from", "Each source's share of all points.", 28, partial(_sources, found)),
    )
    blocks = _headlines(found), spaced(grid(panels, 2, _GUTTER), 5)
    (page,) = report_pages(found.title, f"Playtest: {tables.subtitle(found)}", blocks, paper, found.ignored)
    return page


def _headlines(found: Findings) -> Block:
    shares = [seat.share for seat in found.seats]
    facts = (
        (f"{found.finished:,} of {found.games:,}", "games finished"),
        (f"{found.turns_per_player:.1f}", "turns a player"),
        (f"{100 * min(shares):.0f}–{max(shares):.0%}", f"wins by seat; {1 / found.players:.0%} is fair"),
        (f"{found.skill.share:.0%}", "greedy wins against random"),
    )
    large, small = Label(14, INK, "center", display=True), Label(8.5, MUTED, "center")
    boxes = (stack(large.block(figure, 8.2), small.block(label, 4.4), gap=0) for figure, label in facts)
    return beside(*boxes, gap=3, backdrop=lambda box: Shape(rect(box, 2), PANEL), padding=2.2)


def _panel(name: str, note: str, height: float, draw: Callable[[Box], Iterable[Item]]) -> Block:
    def chart(width: float) -> Laid:
        return Laid(height + 2, group(*draw(Box(0, 2, width, height))))

    return stack(Label(12.5, display=True).block(name, 6), Label(8.5, MUTED).block(note, 4), chart, gap=0)


def _bar(box: Box, share: float, color: Color) -> tuple[Shape, Shape]:
    return Shape(rect(box), PANEL), Shape(rect(box._replace(width=box.width * share)), color)


def _actions(found: Findings, box: Box) -> Iterator[Item]:
    table = tables.actions(found)
    columns = {1: box.right - 19, 3: box.right} if found.playbook.actions_score else {1: box.right}
    for index, x in columns.items():
        yield Label(8, MUTED, "right").line(table.headings[index], (x, box.y + 2))
    for place, (row, use) in enumerate(zip(table.rows, found.actions.values(), strict=True)):
        y = box.y + 8 + place * min(6.2, 30 / len(table.rows))
        bar = Box(box.x + 16, y - 1.6, columns[1] - box.x - 40, 3.2)
        yield _LEFT.line(row[0], (box.x, y))
        yield from _bar(bar, use.used, MAIN)
        yield _RIGHT.line(row[2], (bar.right + 8.5, y))
        yield from (_RIGHT.line(row[index], (x, y)) for index, x in columns.items())


def _gallery(found: Findings, pieces: Mapping[str, Piece], area: Box) -> Iterator[Item]:
    pitch = area.width / _MOST_PICTURED
    for place, price in enumerate(pictured(found)):
        box = Box(area.x + place * pitch, area.y, pitch - 1.5, 19)
        if piece := pieces.get(price.id):
            outline, edge = piece.outline, Stroke(INK, max(piece.outline.box.width, piece.outline.box.height) / 90)
            cut = group(piece.front, clip=outline.path), Shape(outline.path, stroke=edge)
            yield group(*cut, transform=fitting(outline.box, box))
        verdict = "unclaimed" if price.gap is None else f"{price.gap:+.1f} {price.verdict}"
        x, width = box.center[0], box.width + 1
        yield Label(7.5, INK, "center").line(found.name_of(price), (x, box.bottom + 2.8), width)
        yield Label(7.5, _VERDICT_COLORS[price.verdict], "center").line(verdict, (x, box.bottom + 6.2), width)


def _sources(found: Findings, box: Box) -> Iterator[Item]:
    pitch = min(_ROW, 28 / max(1, len(found.points_from)))
    for place, (source, share) in enumerate(found.points_from.items()):
        bar = Box(box.x + 30, box.y + (place + 0.15) * pitch, box.width - 40, 0.7 * pitch)
        yield _LEFT.line(source, (box.x, bar.center[1]), 29)
        yield from _bar(bar, min(1, abs(share)), MAIN if share > 0 else OVER)
        yield _RIGHT.line(f"{share:.0%}", (box.right, bar.center[1]))


def _figures(found: Findings, box: Box) -> Iterator[Item]:
    rows = tables.figures(found)
    pitch = min(_ROW, box.height / max(1, len(rows)))
    for place, (label, value) in enumerate(rows):
        y = box.y + (place + 0.5) * pitch
        yield _LEFT.line(label, (box.x, y), box.width - 2 - 1.5 * len(value))
        yield _RIGHT.line(value, (box.right, y))
        yield Shape(polyline((box.x, y + pitch / 2), (box.right, y + pitch / 2)), stroke=Stroke(RULE, 0.15))


def _scatter(found: Findings, box: Box) -> Iterator[Item]:
    spots = [(each.effort or 0, each.points or 0, each.verdict) for each in found.prices if each.claimed]
    efforts, points = [spot[0] for spot in spots] or [0], [spot[1] for spot in spots] or [0]
    across = Axis.covering(0, max(efforts) * 1.05)
    plot = Plot(box, across, Axis.covering(min(0, *points), max(points) * 1.05, ticks=4))
    yield from plot.frame(found.playbook.pricing.effort)
    rate = polyline(*(plot.at(effort, found.price_line.at(effort)) for effort in (across.low, across.high)))
    yield Group((Shape(rate, stroke=Stroke(PALE, 0.7)),), clip=rect(plot.box))
    for effort, paid, verdict in sorted(spots, key=lambda spot: spot[2]):
        yield Shape(circle(plot.at(effort, paid), 0.95), _VERDICT_COLORS[verdict], Stroke(WHITE, 0.2))
