"""The pages of a playtest's reports, and the blocks of a comparison and of a replay."""

from collections.abc import Sequence
from functools import partial

from punchboard.play import tables
from punchboard.play.comparison import Comparison
from punchboard.play.labels import INK, MUTED, OVER, PANEL, RULE, Label
from punchboard.play.playbook import Moment
from punchboard.rulebook.blocks import Block, Laid, backed, beside, picture, spaced, stack, text, together
from punchboard.rulebook.figures import Figure
from punchboard.rulebook.paginator import paginated
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import polyline, rect
from punchboard.scene.piece import Page

_SHEET = Box(0, 0, 210, 279)  # This fits both A4 and Letter, and is scaled to other papers.
_ROOM = Box(14, 11, 182, 253)
_TALLEST_PICTURE = 100


def report_pages(
    name: str, subtitle: str, blocks: Sequence[Block], paper: Box | None, ignored: Sequence[str]
) -> list[Page]:
    """The blocks under a title. With no paper, they take one page that is as tall as they are."""
    title = Label(24, display=True).block(name, 10), Label(11, MUTED).block(subtitle, 6)
    laid = stack(stack(*title, _warning(ignored), gap=0), *blocks, gap=3)(_ROOM.width)
    room = _ROOM if paper else _ROOM._replace(height=laid.height + 3)
    sheet = _SHEET if paper else _SHEET._replace(height=room.bottom + 14)
    bodies, paper, pages = paginated([laid], room), paper or sheet, []
    for number, body in enumerate(bodies, 1):
        mark, y = f"{number} of {len(bodies)}" if bodies[1:] else "Punchboard", room.bottom + 5
        caveat = Label(8.5, MUTED).line(tables.CAVEAT, (room.x, y))
        folio = Label(9, MUTED, "right", display=True).line(mark, (room.right, y))
        pages.append(Page(paper, group(Shape(rect(paper), WHITE), Group((body, caveat, folio), fitting(sheet, paper)))))
    return pages


def _warning(ignored: Sequence[str]) -> Block | None:
    return text(Label(9, OVER).paragraph(tables.ignored(ignored))) if ignored else None


def warning_height(ignored: Sequence[str]) -> float:
    """The room that a page must leave for saying what the bots ignored."""
    return stack(_warning(ignored))(_ROOM.width).height


def comparison_page(compared: Comparison, paper: Box) -> Page:
    pitch = min(
        6.5, (214 - warning_height(compared.ignored)) / (len(compared.differences) + 3)
    )  # so that the rows fit one page

    def ground(is_marked: bool, box: Box) -> Item:
        panel = Shape(rect(box._replace(x=box.x - 1, width=box.width + 2)), PANEL)
        return group(panel if is_marked else None, _rule(box.x, box.bottom))

    def section(differs: bool) -> Block:
        (heading, *names), rows = tables.differences(compared, differs)
        title = Label(12.5, OVER if differs else INK, display=True).block(heading, pitch)
        if not rows:
            nothing = tables.nothing_differs(compared) if differs else "Nothing."
            return stack(title, Label(9, MUTED).block(nothing, pitch), gap=0)
        lines = []
        for index, (label, *cells) in enumerate([(heading, *names), *rows]):
            figures = (Label(9, INK if index else MUTED, "right").block(cell, pitch) for cell in cells)
            row = beside(Label().block(label, pitch) if index else title, *figures, shares=(78, 25, 25, 25, 25), gap=1)
            lines.append(backed(row, partial(ground, differs and index > 0)))
        return stack(*lines, gap=0)

    subtitle = f"Playtest: each deck in {tables.subtitle(compared.found)}"
    blocks = spaced(section(True), 8), spaced(section(False), 4)
    (page,) = report_pages(" against ".join(compared.names), subtitle, blocks, paper, compared.ignored)
    return page


def replay_pages(
    name: str, subtitle: str, moments: Sequence[Moment], paper: Box | None, ignored: Sequence[str]
) -> list[Page]:
    def block(moment: Moment) -> Block:
        title = Label(11, display=True).line(moment.heading, (0, 3.6), _ROOM.width)
        note = text(Label().paragraph(moment.note)) if moment.note else None
        body = stack(note, picture(Figure(moment.box, moment.art), _TALLEST_PICTURE), gap=1)
        return together(stack(lambda width: Laid(6.5, group(_rule(0, 0), title)), body, gap=0))

    return report_pages(name, subtitle, [spaced(stack(*map(block, moments), gap=3), 4)], paper, ignored)


def _rule(x: float, y: float) -> Shape:
    return Shape(polyline((x, y), (x + _ROOM.width, y)), stroke=Stroke(RULE, 0.2))
