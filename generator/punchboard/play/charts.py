"""Small charts as scene items."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.play.estimates import Share
from punchboard.play.labels import INK, MAIN, MUTED, OVER, PALE, RULE, Label
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, Point
from punchboard.scene.items import Item, Shape, Stroke
from punchboard.scene.path import circle, polyline, rect

_AXIS_LEFT, _AXIS_BELOW = 10.0, 9.0
_BESIDE_AXIS, _BELOW_AXIS = Label(8, MUTED, "right"), Label(8, MUTED, "center")
_LEAST_BARS, _MOST_BARS = 8, 26


class Axis(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def covering(cls, low: float, high: float, least_step: float = 0, ticks: int = 5) -> "Axis":
        """An axis between round numbers that holds both `low` and `high`."""
        step = _round_step(max((high - low) / ticks, least_step) or 1)
        start = math.floor(low / step + 1e-9) * step
        return cls(start, max(start + step, math.ceil(high / step - 1e-9) * step), step)

    @property
    def ticks(self) -> list[float]:
        return [self.low + index * self.step for index in range(round((self.high - self.low) / self.step) + 1)]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


class Plot:
    """The area inside a chart's axes."""

    def __init__(self, box: Box, across: Axis, up: Axis) -> None:
        self.box = Box(box.x + _AXIS_LEFT, box.y + 1, box.width - _AXIS_LEFT - 2, box.height - _AXIS_BELOW - 1)
        self._across, self._up = across, up

    def at(self, x: float, y: float) -> Point:
        box = self.box
        return box.x + self._across.share(x) * box.width, box.bottom - self._up.share(y) * box.height

    def bar(self, left: float, right: float, height: float, color: Color) -> Shape:
        return Shape(rect(Box.around([self.at(left, self._up.low), self.at(right, height)])), color)

    def frame(self, caption: str, unit: str = "", marks: Mapping[float, str] | None = None) -> Iterator[Item]:
        """Draws the grid lines and the labels. `marks` replace the numbers along the bottom."""
        box = self.box
        for tick in self._up.ticks:
            _, y = self.at(0, tick)
            yield Shape(polyline((box.x, y), (box.right, y)), stroke=Stroke(RULE, 0.2))
            yield _BESIDE_AXIS.line(f"{tick:g}{unit}", (box.x - 1.5, y))
        for tick, label in (marks or {tick: f"{tick:g}" for tick in self._across.ticks}).items():
            yield _BELOW_AXIS.line(label, (self.at(tick, 0)[0], box.bottom + 2.8))
        yield _BELOW_AXIS.line(caption, (box.center[0], box.bottom + 7))


def seat_chart(seats: Sequence[Share], box: Box) -> Iterator[Item]:
    up = Axis.covering(0, 100 * max(seat.high for seat in seats), ticks=4)
    plot = Plot(box, Axis(-0.5, len(seats) - 0.5, 1), up)
    marks = {float(index): f"{index + 1}: {seat.share:.0%}" for index, seat in enumerate(seats)}
    yield from plot.frame("Seat, and its share of wins", "%", marks)
    for index, seat in enumerate(seats):
        yield plot.bar(index - 0.3, index + 0.3, 100 * seat.share, PALE)
    fair = 100 / len(seats)
    yield Shape(polyline(plot.at(-0.5, fair), plot.at(len(seats) - 0.5, fair)), stroke=Stroke(OVER, 0.3, dash=(1, 1)))
    for index, seat in enumerate(seats):
        whisker = polyline(plot.at(index, 100 * seat.low), plot.at(index, 100 * seat.high))
        yield Shape(whisker, stroke=Stroke(INK, 0.4))
        yield Shape(circle(plot.at(index, 100 * seat.share), 0.8), INK)


def histogram(counts: Counter[int], caption: str, box: Box) -> Iterator[Item]:
    low, high = min(counts, default=0), max(counts, default=0)
    width = round(_round_step(max(1, (high - low + 1) / _MOST_BARS)))
    bins: Counter[int] = Counter()
    for value, times in counts.items():
        bins[value // width * width] += times
    shares = {start: 100 * times / counts.total() for start, times in sorted(bins.items())}
    padding = max(0, _LEAST_BARS - (high - low)) // 2
    across = Axis.covering(max(0, low // width * width - padding - 1), high // width * width + width + padding, width)
    plot = Plot(box, across, Axis.covering(0, max(shares.values(), default=1), ticks=4))
    yield from plot.frame(caption, "%")
    for start, share in shares.items():
        yield plot.bar(start - 0.5 + 0.06 * width, start - 0.5 + 0.94 * width, share, MAIN)
