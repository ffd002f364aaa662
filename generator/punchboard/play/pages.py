"""The pages of a comparison and of a replay, and the frame that they share with the report."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from punchboard.play import tables
from punchboard.play.comparison import Comparison
from punchboard.play.labels import INK, MUTED, OVER, PANEL, RULE, Labels
from punchboard.play.playbook import Moment
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, fitting, translation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import polyline, rect
from punchboard.scene.piece import Page

SHEET = Box(0, 0, 210, 279)  # what A4 and Letter have in common; scaled to other papers
LEFT, WIDTH, FOOT = 14.0, 182.0, 269.0
_BELOW_TITLE, _TOP = 31.0, 11.0
_TALLEST_PICTURE = 100
_LETTERS_A_LINE = 120


def on_paper(items: Iterable[Item], paper: Box, sheet: Box = SHEET) -> Page:
    return Page(paper, Group((Shape(rect(paper), WHITE), Group(tuple(items), fitting(sheet, paper)))))


def title(labels: Labels, name: str, subtitle: str) -> Iterator[Item]:
    yield labels.line(name, (LEFT, 16), 24, display=True, width=WIDTH)
    yield labels.line(subtitle, (LEFT, 24), 11, MUTED, width=WIDTH)


def footer(labels: Labels, mark: str = "Punchboard", y: float = FOOT) -> Iterator[Item]:
    yield labels.line(tables.CAVEAT, (LEFT, y), 8.5, MUTED)
    yield labels.line(mark, (LEFT + WIDTH, y), 9, MUTED, "right", display=True)


def comparison_page(compared: Comparison, paper: Box) -> Page:
    labels, found = Labels(), compared.found
    sections = [(differs, tables.differences(compared, differs)) for differs in (True, False)]
    pitch, y = min(6.5, (FOOT - _BELOW_TITLE - 24) / (len(compared.differences) + 3)), _BELOW_TITLE
    items = [*title(labels, " against ".join(compared.names), f"Playtest: each deck in {tables.subtitle(found)}")]
    for differs, table in sections:
        y += pitch / 2 + 4
        items.append(labels.line(table.headings[0], (LEFT, y), 12.5, OVER if differs else INK, display=True))
        for place, row in enumerate([("", *table.headings[1:]), *table.rows] if table.rows else []):
            y += pitch * bool(place)
            if place and differs:
                items.append(Shape(rect(Box(LEFT - 1, y - pitch / 2, WIDTH + 2, pitch)), PANEL))
            items.append(labels.line(row[0], (LEFT, y), width=80) if row[0] else group())
            for column, cell in enumerate(row[1:], 1):
                at = LEFT + 78 + 26 * column, y
                items.append(labels.line(cell, at, 9, INK if place else MUTED, "right", width=25))
            items.append(_rule(y + pitch / 2))
        if not table.rows:
            y += pitch
            items.append(labels.line(tables.nothing_differs(compared) if differs else "Nothing.", (LEFT, y), 9, MUTED))
        y += pitch / 2
    return on_paper((*items, *footer(labels)), paper)


def replay_pages(name: str, subtitle: str, moments: Sequence[Moment], paper: Box | None) -> list[Page]:
    """With no paper, one page as tall as the game is long."""
    labels = Labels()
    sheets, y = [[*title(labels, name, subtitle)]], _BELOW_TITLE
    for moment in moments:
        height, art = _laid(moment, labels)
        if paper and y + height > FOOT - 2:
            sheets.append([])
            y = _TOP
        sheets[-1].append(group(art, transform=translation(0, y)))
        y += height
    if not paper:
        strip = SHEET._replace(height=y + 14)
        return [on_paper((*sheets[0], *footer(labels, y=y + 5)), strip, strip)]
    numbered = enumerate(sheets, 1)
    return [on_paper((*items, *footer(labels, f"{number} of {len(sheets)}")), paper) for number, items in numbered]


def _laid(moment: Moment, labels: Labels) -> tuple[float, Group]:
    lines = textwrap.wrap(moment.note, _LETTERS_A_LINE, max_lines=6)
    top = 6.5 + 4.2 * len(lines)
    height = min(_TALLEST_PICTURE, WIDTH * moment.box.height / moment.box.width)
    return top + height + 3, group(
        _rule(0),
        labels.line(moment.heading, (LEFT, 3.6), 11, display=True, width=WIDTH),
        *(labels.line(line, (LEFT, 8 + 4.2 * place), width=WIDTH) for place, line in enumerate(lines)),
        group(moment.art, transform=fitting(moment.box, Box(LEFT, top, WIDTH, height))),
    )


def _rule(y: float) -> Shape:
    return Shape(polyline((LEFT, y), (LEFT + WIDTH, y)), stroke=Stroke(RULE, 0.2))
