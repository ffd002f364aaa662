"""Tables. Columns take the room that their words need, and the headings are set again on each page."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.text import Align, CharacterStyle, TextStyle
from punchboard.art.text.style import TableCell, TextTable
from punchboard.art.text.table import column_widths
from punchboard.base.limits import MAX_TABLE_CELLS
from punchboard.base.problems import InputError, Location
from punchboard.rulebook.blocks import Block, Laid, backed, beside, inset, stack, text, together
from punchboard.rulebook.own.prose import Prose, only_pictures
from punchboard.rulebook.own.words import is_piece

_SIZES_PT = (9.5, 8.5, 7.5)
_ABOVE, _BESIDE = 1.6, 2.0  # mm round a cell's words
_LEAST_WIDTH, _PICTURE_WIDTH = 8.0, 22.0
_ROOMY = 1.5  # how much wider than its words a small table is


class _Cell(NamedTuple):
    """A cell with pictures keeps its `nodes`, from which they are set."""

    words: TableCell
    nodes: Sequence[Node] = ()


def markdown_table(table: Node, prose: Prose) -> Block:
    rows = [row for part in table.children for row in part.children]
    if len(rows) * len(rows[0].children) > MAX_TABLE_CELLS:
        raise InputError(f"this table is over the limit of {MAX_TABLE_CELLS:,} cells")
    for row in rows[1:]:
        prose.source.refuse_extra_cells(row)

    def read(cell: Node) -> _Cell:
        nodes, is_heading = cell.children[0].children, cell.type == "th"
        pictures = only_pictures(nodes) or list(filter(is_piece, nodes))
        spans = prose.words.spans([node for node in nodes if node not in pictures], CharacterStyle(bold=is_heading))
        align = cast(Align, str(cell.attrs.get("style", "left")).rpartition(":")[2])
        return _Cell(TableCell(spans, is_heading, align), nodes if pictures else ())

    shown = rows if any(cell.children[0].children for cell in rows[0].children) or not rows[1:] else rows[1:]
    return _table([list(map(read, row.children)) for row in shown], prose, prose.source.place(table))


def text_table(table: TextTable, prose: Prose, where: Location) -> Block:
    """Sets a table that the markup found: one in HTML, or one with bars but no headings."""
    return _table([list(map(_Cell, row)) for row in table.rows], prose, where)


def _table(rows: Sequence[Sequence[_Cell]], prose: Prose, where: Location) -> Block:
    setter, has_header = prose.setter, all(cell.words.is_heading for cell in rows[0])

    def cell_block(cell: _Cell, size_pt: float) -> Block:
        style = _style(cell, size_pt, prose)
        if cell.nodes:
            return prose.block(cell.nodes, style, in_table=True)
        return text(prose.paragraph(cell.words.spans, style), where)

    def lay(width: float) -> Laid:
        size_pt, widths = _fitted(rows, width, prose)
        shares, blocks = [each - 2 * _BESIDE for each in widths], []
        for row in rows:
            is_header, align = has_header and row is rows[0], 0.5 if any(cell.nodes for cell in row) else 0
            cells = beside(*(cell_block(cell, size_pt) for cell in row), shares=shares, gap=2 * _BESIDE, align=align)
            padded = inset(cells, _BESIDE - _ABOVE, _BESIDE - _ABOVE)
            blocks.append(
                together(backed(padded, setter.frame if is_header else setter.rule, _ABOVE), with_next=is_header)
            )
        laid = stack(*blocks, gap=0)(sum(widths))._replace(has_header=has_header)
        return Laid(laid.height, parts=[laid.at(0, 0, sum(widths))])

    return lay


def _style(cell: _Cell, size_pt: float, prose: Prose) -> TextStyle:
    color = prose.setter.accent if cell.words.is_heading else None
    return prose.setter.style(size_pt, color, align=cell.words.align or "left")


def _fitted(rows: Sequence[Sequence[_Cell]], room: float, prose: Prose) -> tuple[float, list[float]]:
    """Returns the size of the table's type, and each column's width."""
    for size_pt in _SIZES_PT:
        needs = [[_needs(cell, size_pt, prose) for cell in row] for row in rows]
        least, most = ([max(cell[end] for cell in cells) for cells in zip(*needs, strict=True)] for end in (0, 1))
        if sum(most) <= room:
            total = room if sum(most) * _ROOMY > 0.75 * room else max(sum(most) * _ROOMY, room / 2)
            return size_pt, [width + (total - sum(most)) / len(most) for width in most]
        if sum(least) <= room:
            return size_pt, column_widths(least, most, room)
    message = f"this table needs {sum(least):.0f} mm, on a page with room for {room:.0f} mm"
    raise InputError(message, hint="use fewer columns, or shorter words")


def _needs(cell: _Cell, size_pt: float, prose: Prose) -> tuple[float, float]:
    """Returns the least width that a cell can be set in, and the most that it can use."""
    paragraph = prose.paragraph(cell.words.spans, _style(cell, size_pt, prose))
    extra = 2 * _BESIDE + 0.01 + _PICTURE_WIDTH * bool(cell.nodes)
    return paragraph.size(_LEAST_WIDTH)[0] + extra, paragraph.size()[0] + extra
