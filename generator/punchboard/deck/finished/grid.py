"""Finds the cards on someone's sheet, by its crop marks or else by the cards' edges. All lengths are in mm."""

import math
import re
from collections.abc import Sequence
from itertools import combinations, groupby
from operator import mul
from typing import NamedTuple

from PIL import Image, ImageChops

from punchboard.art.pdf_pages import PdfPage
from punchboard.scene.geometry import Point

PER_MM = 6
_INK = [255] * 240 + [0] * 16
_NEAR = 0.4
_SMALLEST_CARD, _WIDEST_GUTTER = 10, 30
BOTH_BLEEDS = 14  # the most by which a block's ink is longer than its cards


class Spacing(NamedTuple):
    """Where cards lie along one side of the page."""

    start: float
    size: float
    step: float
    number: int

    @property
    def length(self) -> float:
        return (self.number - 1) * self.step + self.size

    @property
    def starts(self) -> list[float]:
        return [self.start + index * self.step for index in range(self.number)]

    def resized(self, size: float) -> "Spacing":
        return self._replace(start=self.start + (self.size - size) / 2, size=size)

    def about(self, middle: float) -> "Spacing":
        return self._replace(start=middle - self.length / 2)


class Profile(NamedTuple):
    """What a page shows along one side. The lists have a value from 0 to 255 for each pixel."""

    block: Point | None  # from the first long edge to the last
    marks: Sequence[float]
    ink: bytes
    detail: bytes

    def spacing(self, number: int) -> Spacing | None:
        """Returns where this many cards lie, if the marks, the gutters or a repeating design show it."""
        return self._marked(number) or self._holding_most(self._by_edges(number))

    def _holding_most(self, cards: Spacing | None) -> Spacing | None:
        """Edges that leave out much of the page's design are those of boxes on cards that have no edges."""
        span = cards and slice(
            max(0, round((cards.start - 4) * PER_MM)), round((cards.start + cards.length + 4) * PER_MM)
        )
        return cards if span and sum(self.detail[span]) >= 0.7 * sum(self.detail) else None

    def _by_edges(self, number: int) -> Spacing | None:
        if not self.block or (length := self.block[1] - self.block[0]) < number * _SMALLEST_CARD:
            return None
        touching = Spacing(self.block[0], length / number, length / number, number)
        for pixels in range(_WIDEST_GUTTER * PER_MM if number > 1 else 0, 2, -1):
            step = (length + (gap := pixels / PER_MM)) / number
            apart = touching._replace(size=step - gap, step=step)
            gutters = (self.ink[round((x - gap) * PER_MM) + 1 : round(x * PER_MM) - 1] for x in apart.starts[1:])
            if apart.size > 2 * gap and all(max(gutter, default=255) < 40 for gutter in gutters):
                if self._has_edges(apart):
                    return apart
                break
        if number == 1:  # nothing recurs to confirm it, so its edges must be long
            return touching if self._has_edges(touching, 100) else None
        return self._repeating(touching)

    def _has_edges(self, cards: Spacing, least: int = 40) -> bool:
        """Whether ink begins where each card does. Otherwise the gutters were only blank parts of the cards."""
        edges = (round(x * PER_MM) for start in cards.starts for x in (start, start + cards.size))
        return all(max(self.ink[max(0, x - 4) : x + 5], default=0) >= least for x in edges)

    def _marked(self, number: int) -> Spacing | None:
        spans = [self.block or (0, 0), (min(self.marks, default=0), max(self.marks, default=0))]
        least = max(number * _SMALLEST_CARD, *(last - first - BOTH_BLEEDS for first, last in spans))
        # The trim lies inside any marks for the bleed, so the shortest span that fits is taken.
        for first, last in sorted(combinations(self.marks[:200], 2), key=lambda pair: pair[1] - pair[0]):
            for end in self.marks if last - first >= least else ():
                step = (last - end) / (number - 1) if number > 1 else last - first
                cards = Spacing(first, min(end - first, step), step, number)
                if -_NEAR < step - (end - first) < min(_WIDEST_GUTTER, cards.size / 2) and (number > 1 or end == last):
                    cuts = (x for start in cards.starts for x in (start, start + cards.size))
                    if all(any(abs(cut - mark) < _NEAR for mark in self.marks) for cut in cuts):
                        return (
                            cards
                            if step - cards.size > _NEAR
                            else cards._replace(size=(last - first) / number, step=(last - first) / number)
                        )
        return None

    def _repeating(self, cards: Spacing) -> Spacing | None:
        """Returns the touching cards if their design recurs at about their step, and at no other much better."""
        first, last = (round(x * PER_MM) for x in (cards.start + 1, cards.start + cards.length - 1))
        detail = [math.sqrt(sum(self.detail[x : x + 3])) for x in range(first, last)]
        mean, step = sum(detail) / len(detail), round(cards.step * PER_MM)
        detail = [each - mean for each in detail]

        def likeness(shift: int) -> float:
            a, b = detail[:-shift], detail[shift:]
            return float(sum(map(mul, a, b)) / (math.hypot(*a) * math.hypot(*b) or 1))

        best = max(map(likeness, range(step * 6 // 10, min(step * 16, len(detail) * 6) // 10 + 1, 2)), default=0)
        # A bleed round the whole block makes the true step shorter.
        true = max(range(step - 8 * PER_MM // cards.number, step + 2), key=likeness)
        if likeness(true) < max(0.25, 0.7 * best):
            return None
        if step - true < 2 or likeness(true) < 1.1 * likeness(step):
            return cards
        return cards._replace(size=true / PER_MM, step=true / PER_MM).about(cards.start + cards.length / 2)


def picture_of(page: PdfPage) -> Image.Image:
    return page.on_paper((round(page.part.width * PER_MM), round(page.part.height * PER_MM)))


def ink_of(picture: Image.Image) -> Image.Image:
    red, green, blue = picture.split()
    return ImageChops.darker(ImageChops.darker(red, green), blue).point(_INK)


def profiles_of(page: PdfPage) -> tuple[Profile, Profile]:
    """Returns the page's profiles across and down."""
    picture = picture_of(page)
    inks, grays = (
        [each, each.transpose(Image.Transpose.TRANSPOSE)] for each in (ink_of(picture), picture.convert("L"))
    )
    lines = [ImageChops.lighter(_upright(ink, 48, 250), _upright(ink, 48, 100, clear=3)) for ink in inks]
    blocks: list[Point | None] = []
    for own, other in (lines, lines[::-1]):
        # A line beyond the ends of all the crossing lines is a heading's or a ruler's.
        _, top, _, bottom = other.getbbox() or (0, 0, 0, 0)
        levels = _by_column(own)
        least = max(max(levels) / 5, 255 * 2 / own.height - 1)
        found = [x for x, level in enumerate(levels) if level >= least and 48 * top - 60 <= x <= 48 * bottom + 60]
        blocks.append((found[0] / PER_MM, (found[-1] + 1) / PER_MM) if found and bottom else None)

    def profile(ink: Image.Image, gray: Image.Image, block: Point | None, other: Point | None) -> Profile:
        top, bottom = (round(y * PER_MM) for y in other) if other else (ink.height // 5, ink.height * 4 // 5)
        rows = 0, top, ink.width, bottom
        detail = ImageChops.difference(gray, ImageChops.offset(gray, 1, 0)).point([0] * 12 + [255] * 244)
        return Profile(block, _marks(ink, top, bottom), _by_column(ink.crop(rows)), _by_column(detail.crop(rows)))

    return profile(inks[0], grays[0], *blocks), profile(inks[1], grays[1], *blocks[::-1])


def _upright(ink: Image.Image, height: int, least: int, clear: int = 0) -> Image.Image:
    """Marks where a column has this much ink in a band of rows, and none at `clear` pixels to each side."""
    bands = ink.reduce((1, height))
    found = bands.point(lambda level: 255 * (level >= least))
    for shift in (clear, -clear) if clear else ():
        found = ImageChops.darker(found, ImageChops.offset(bands, shift, 0).point(lambda level: 255 * (level < 25)))
    return found


def _by_column(image: Image.Image) -> bytes:
    return image.resize((image.width, 1), Image.Resampling.BOX).tobytes()


def _marks(ink: Image.Image, top: int, bottom: int) -> list[float]:
    """Returns where a thin line of 2 mm or more stands both above and below these rows."""
    thin = _upright(ink, 4, 250, clear=4)
    for _ in range(2):
        thin = ImageChops.darker(thin, ImageChops.offset(thin, 0, 1))
    above, below = (
        thin.crop((0, a, thin.width, max(a + 1, b))).getprojection()[0]
        for a, b in ((0, top // 4 + 1), (bottom // 4, thin.height))
    )
    runs = groupby(range(thin.width), lambda x: above[x] and below[x])
    return [(xs[0] + xs[-1] + 1) / 2 / PER_MM for is_mark, run in runs if is_mark for xs in [list(run)]]


def columns_in(ink: Image.Image, across: Spacing, top: float, bottom: float) -> list[float]:
    """Returns the columns of one row. A short row that is centred may lie half a column from the others."""
    left, right = (round(x * PER_MM) for x in (across.start, across.start + across.length))
    levels = _by_column(ink.crop((left, round(top * PER_MM), right, round(bottom * PER_MM) + 1)))
    row = levels.strip(b"\0")
    margins = [(len(levels) - len(rest)) / PER_MM for rest in (levels.lstrip(b"\0"), levels.rstrip(b"\0"))]
    halves = round(2 * margins[0] / across.step)
    is_centred = halves % 2 and all(abs(margin - halves * across.step / 2) < 3 for margin in margins)
    has_edges = row and min(max(row[:PER_MM]), max(row[-PER_MM:])) >= 100
    halves = halves if is_centred and has_edges else 0
    return [halves / 2 + index for index in range(across.number - halves)]


def crossings(ink: Image.Image, across: Spacing, down: Spacing, *, any_ink: bool) -> int:
    """Counts the marks as small as letters that the cuts between the cards go through, or else all their ink in mm."""
    count, mark = 0, rb"\xff{1,6}" if any_ink else rb"\0\xff{1,12}(?=\0)"
    for image, cuts, spans in ((ink.transpose(Image.Transpose.TRANSPOSE), across, down), (ink, down, across)):
        for start in cuts.starts[1:]:
            y = round((start - (cuts.step - cuts.size) / 2) * PER_MM)
            for x in spans.starts:  # a crop mark may reach 5 mm along the cut
                left, right = round((x + 5) * PER_MM), round((x + max(5, spans.size - 5)) * PER_MM)
                # Letters lie to both sides of a cut too, which the dashes of a cutting line do not.
                lines = (image.crop((left, row, right, row + 1)).tobytes() for row in (y - 4, y, y + 4))
                count += min(len(re.findall(mark, line)) for line in lines)
    return count
