"""Lays out the designs of one edition in labelled rows, section by section."""

import math
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, get_args

from punchboard.art.fonts import Typeface, find_family
from punchboard.art.markup import plain_spans
from punchboard.art.text import CharacterStyle, Paragraph, TextStyle
from punchboard.base.problems import InputError
from punchboard.preflight.guides import GUIDES, guide, guides
from punchboard.review.designs import Design, Edition, FieldChange, tally_of
from punchboard.review.folded import Folded, finished_size
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, Point, translation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import polyline, rect
from punchboard.scene.piece import Page, Piece, Side

# Neutral greys, so that the background does not flatter one palette.
BACKGROUND = Color.from_hex("#ececee")
_BANNER = Color.from_hex("#232329")
_QUIET, _QUIET_ON_BANNER, _RULE = (Color.from_hex(digits) for digits in ("#5d5d66", "#c4c4cc", "#c9c9cf"))
_CHANGE = Color.from_hex("#9c2a00")

_MARGIN, _GAP, _BACK_GAP = 12.0, 6.0, 2.0
_BANNER_HEIGHT, _HEADING_HEIGHT, _LABEL_HEIGHT = 32.0, 16.0, 7.0
_NOTE_HEIGHT, _TAG_HEIGHT = 4.5, 5.0
_LEAST_WIDTH = 200.0
_LONGEST_LABEL, _LONGEST_VALUE, _MOST_NOTES = 60, 32, 6


class _Line(NamedTuple):
    """One line of text, with the left end of its middle at the origin."""

    art: Group
    width: float

    def at(self, x: float, y: float) -> Group:
        return group(self.art, transform=translation(x, y))


class _Cell(NamedTuple):
    """One design, standing on its label. The origin is the label's top left, and notes hang `depth` below the label."""

    art: Group
    width: float
    height: float
    depth: float


class ContactSheet:
    """With a `bleed`, each face is shown with that much bleed and with guides. A changed back is always shown."""

    def __init__(self, edition: Edition, bleed: float | None = None, backs: bool = False) -> None:
        self._edition, self._bleed, self._backs = edition, bleed, backs
        self._deck = deck = edition.deck
        self._typeface = Typeface((find_family("Source Sans 3"), *deck.look.theme.fonts.fallback), deck.look.run)
        self._cells = {design.piece: self._cell(design) for design in edition.designs}
        self._sections: dict[str, list[Design]] = {}
        for design in edition.designs:
            self._sections.setdefault(design.section, []).append(design)

    def width_for(self, aspect: float) -> float:
        """Returns the width at which the sheet is about `aspect` times as wide as it is tall."""
        cells = self._cells.values()
        area = sum((cell.width + _GAP) * (cell.height + cell.depth + _LABEL_HEIGHT + _GAP) for cell in cells)
        widest = max(cell.width for cell in cells)
        banner = max(line.width for line in self._titles("deuteranopia"))
        return max(_LEAST_WIDTH, widest, banner, math.sqrt(area * aspect * 1.2)) + 2 * _MARGIN

    def page(self, width: float, note: str = "") -> Page:
        items = list(self._banner(width, note))
        y = _BANNER_HEIGHT
        for section, designs in self._sections.items():
            items += self._heading(section, designs, y + 10, width)
            y += _HEADING_HEIGHT
            for row in _rows([self._cells[design.piece] for design in designs], width - 2 * _MARGIN):
                y += max(cell.height for _, cell in row)
                items += (group(cell.art, transform=translation(_MARGIN + x, y)) for x, cell in row)
                y += _LABEL_HEIGHT + max(cell.depth for _, cell in row) + _GAP / 2
        items += self._footer(y + 4, width, self._deck.look.credit(items))
        box = Box(0, 0, width, y + _MARGIN)
        return Page(box, group(Shape(rect(box.grown(1)), BACKGROUND), *items))

    def _line(self, text: str, size_pt: float, color: Color, bold: bool = False) -> _Line:
        text = " ".join(text.split())
        style = TextStyle(self._typeface, size_pt, color)
        try:
            paragraph = Paragraph(plain_spans(text, CharacterStyle(bold=bold)), style, self._deck.look.pictures)
        except InputError:  # an id is not printed on its piece, so it may use letters that no font has
            return self._line(text.encode("unicode_escape").decode(), size_pt, color, bold)
        return _Line(paragraph.fitted(Box(0, -50, 1e6, 100), "middle", wrap=False), paragraph.size()[0])

    def _titles(self, note: str) -> tuple[_Line, _Line]:
        deck, style = self._deck, self._deck.style
        facts = [f"theme {style.theme}", style.variant, "low ink" if style.low_ink else None]
        facts += [f"scale {style.scale:g}" if style.scale != 1 else None, self._edition.tally, note]
        return (
            self._line(_shortened(deck.look.title), 28, WHITE, bold=True),
            self._line(" · ".join(filter(None, facts)), 13, _QUIET_ON_BANNER),
        )

    def _banner(self, width: float, note: str) -> Iterator[Item]:
        title, facts = self._titles(note)
        yield Shape(rect(Box(-1, -1, width + 2, _BANNER_HEIGHT + 1)), _BANNER)
        yield title.at(_MARGIN, 12.5)
        yield facts.at(_MARGIN, 23)

    def _heading(self, section: str, designs: Sequence[Design], y: float, width: float) -> Iterator[Item]:
        name, tally = self._line(_shortened(section), 16, _BANNER, bold=True), self._line(tally_of(designs), 11, _QUIET)
        yield name.at(_MARGIN, y)
        yield tally.at(_MARGIN + name.width + 4, y + 0.5)
        start = _MARGIN + name.width + tally.width + 8
        yield Shape(polyline((start, y + 0.5), (width - _MARGIN, y + 0.5)), stroke=Stroke(_RULE, 0.3))

    def _footer(self, y: float, width: float, credit: str) -> Iterator[Item]:
        if credit:
            line = self._line(credit, 9, _QUIET)
            yield line.at(width - _MARGIN - line.width, y)
        x = _MARGIN
        for name in GUIDES if self._bleed is not None else ():
            line = self._line(f"bleed, {self._bleed:g} mm" if name == "bleed" else name, 10, _BANNER)
            yield guide(name, polyline((x, y), (x + 9, y)))
            yield line.at(x + 11, y)
            x += line.width + 18

    def _cell(self, design: Design) -> _Cell:
        piece, faces = design.piece, self._faces(design)
        name = self._line(_shortened(piece.id), 9.5, _BANNER)
        count = self._line(f"×{piece.count:,}", 9.5, _BANNER if piece.count > 1 else _QUIET, bold=piece.count > 1)
        lines = [_Line(group(name.art, count.at(name.width + 1.5, 0)), name.width + 1.5 + count.width)]
        lines += [self._line(finished_size(piece), 9.5, _QUIET)] if piece.net else []
        lines += [self._line(note, 9.5, _CHANGE) for note in _notes(design)]
        width = max(faces.width, *(line.width for line in lines))
        labels = (line.at((width - line.width) / 2, 4 + row * _NOTE_HEIGHT) for row, line in enumerate(lines))
        art = group(group(faces.art, transform=translation((width - faces.width) / 2, 0)), *labels)
        return _Cell(art, width, faces.height, (len(lines) - 1) * _NOTE_HEIGHT)

    def _faces(self, design: Design) -> _Cell:
        bleed, x, height = self._bleed or 0, 0.0, 0.0
        items: list[Item] = []
        for side in get_args(Side) if self._backs else design.sides or ("front",):
            for tag, piece in design.versions.items():
                if side in piece.sides:
                    box = piece.outline.box.grown(bleed)
                    items.append(self._face(piece, side, (x + bleed, -box.bottom)))
                    if tag:
                        line = self._line(tag if side == "front" else f"back, {tag}", 8.5, _QUIET)
                        items.append(line.at(x + (box.width - line.width) / 2, -box.height - _TAG_HEIGHT / 2))
                    x, height = x + box.width + _BACK_GAP, max(height, box.height + _TAG_HEIGHT * bool(tag))
        return _Cell(group(*items), x - _BACK_GAP, height, 0)

    def _face(self, piece: Piece, side: Side, at: Point) -> Group:
        bleed = None if isinstance(piece, Folded) else self._bleed
        edge = piece.outline_of(side).offset(bleed or 0)
        shadow = group(Shape(edge, BLACK.faded(0.16), Stroke(BLACK.faded(0.07), 0.7)), transform=translation(0, 0.5))
        lines = None if bleed is None else guides(piece, side, bleed)
        return group(shadow, Shape(edge, WHITE), piece.face(side, bleed or 0), lines, transform=translation(*at))


def _rows(cells: Sequence[_Cell], width: float) -> Iterator[list[tuple[float, _Cell]]]:
    row: list[tuple[float, _Cell]] = []
    x = 0.0
    for cell in cells:
        if row and x + cell.width > width:
            yield row
            row, x = [], 0.0
        row.append((x, cell))
        x += cell.width + _GAP
    yield row


def _notes(design: Design) -> list[str]:
    changes = design.changes
    notes = [*map(_note, changes[:_MOST_NOTES]), ", ".join(each.name for each in changes[_MOST_NOTES:]), design.cause]
    return [note for note in notes if note]


def _note(change: FieldChange) -> str:
    """Words a change as `name: before → after`. A long value is cut to the words from its first difference."""
    same = takewhile(
        lambda pair: pair[0] == pair[1], zip(change.before.split(" "), change.after.split(" "), strict=False)
    )
    start = sum(len(word) + 1 for word, _ in same) if max(map(len, change[1:])) > _LONGEST_VALUE else 0

    def part(value: str) -> str:
        end = start + _LONGEST_VALUE
        opening = "…" if start else ""
        closing = "…" if len(value) > end else ""
        return f"{opening}{value[start:end]}{closing}" or "blank"

    return f"{_shortened(change.name)}: {part(change.before)} → {part(change.after)}"


def _shortened(text: str) -> str:
    """Cuts a long label in the middle, since ids tend to differ at the end."""
    half = _LONGEST_LABEL // 2
    return text if len(text) <= _LONGEST_LABEL else f"{text[:half]}…{text[-half:]}"
