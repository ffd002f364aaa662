"""Tables. Columns take the room that their words need, and the headings are set again on each page."""

from collections.abc import Iterator, Sequence
from typing import cast

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.text import Align
from punchboard.base.limits import MAX_TABLE_CELLS
from punchboard.base.problems import InputError
from punchboard.rulebook.blocks import Laid
from punchboard.rulebook.flow import Band, PageColumn, Strip, banded, side_by_side, together
from punchboard.rulebook.own.prose import Prose, Type, only_pictures
from punchboard.rulebook.own.words import is_piece
from punchboard.scene.items import group

_SIZES_PT = (9.5, 8.5, 7.5)
_ABOVE, _BESIDE = 1.6, 2.0  # mm round a cell's words
_LEAST_WIDTH, _PICTURE_WIDTH = 8.0, 22.0
_ROOMY = 1.5  # how much wider than its words a small table is


def table_strips(table: Node, column: PageColumn, prose: Prose) -> Iterator[Strip]:
    rows, setter = [row for part in table.children for row in part.children], prose.setter
    if len(rows) * len(rows[0].children) > MAX_TABLE_CELLS:
        raise InputError(f"this table is over the limit of {MAX_TABLE_CELLS:,} cells", prose.source.place(table))
    for row in rows[1:]:
        prose.source.refuse_extra_cells(row)
    size_pt, widths = _fitted(rows, column.width, prose)
    whole, header = column._replace(width=sum(widths)), tuple[Strip, ...]()
    for row in rows:
        is_head, cells = row is rows[0], []
        for n, cell in enumerate(row.children):
            place = column._replace(left=column.left + sum(widths[:n]), width=widths[n]).inset(_BESIDE, _BESIDE)
            align = cast(Align, str(cell.attrs.get("style", "left")).rpartition(":")[2])
            type_ = Type(size_pt, setter.accent if is_head else None, align=align, bold=is_head)
            cells.append(list(prose.strips(_nodes(cell), place, type_, framed=False)))
        if is_head and not any(cells):
            continue
        has_pictures = any(node.type == "image" for node in row.walk())
        blank = Strip(Laid(size_pt * 0.35, group(), prose.source.place(row)))
        strips = side_by_side(cells, 0.5 * has_pictures) or [blank]
        if is_head:
            header = tuple(banded(together(strips, leads=True), Band(whole, setter.frame, _ABOVE)))
            yield from header
        else:
            yield from (strip._replace(header=header) for strip in banded(strips, Band(whole, setter.rule, _ABOVE)))


def _nodes(cell: Node) -> list[Node]:
    return cell.children[0].children


def _fitted(rows: Sequence[Node], room: float, prose: Prose) -> tuple[float, list[float]]:
    """The size of its type, and each column's width."""
    for size_pt in _SIZES_PT:
        needs = [[_needs(cell, Type(size_pt, bold=row is rows[0]), prose) for cell in row.children] for row in rows]
        least, most = ([max(cell[end] for cell in cells) for cells in zip(*needs, strict=True)] for end in (0, 1))
        if sum(most) <= room:
            total = room if sum(most) * _ROOMY > 0.75 * room else max(sum(most) * _ROOMY, room / 2)
            return size_pt, [width + (total - sum(most)) / len(most) for width in most]
        if sum(least) <= room:
            # By the root, so that one long column does not squeeze the short ones into a word a line.
            shares = [(wide - narrow) ** 0.5 for narrow, wide in zip(least, most, strict=True)]
            spare = (room - sum(least)) / sum(shares)
            return size_pt, [narrow + share * spare for narrow, share in zip(least, shares, strict=True)]
    message = f"this table needs {sum(least):.0f} mm, on a page with room for {room:.0f} mm"
    raise InputError(message, prose.source.place(rows[0]), "use fewer columns, or shorter words")


def _needs(cell: Node, type_: Type, prose: Prose) -> tuple[float, float]:
    """The least width that it can be set in, and the most that it can use."""
    nodes = _nodes(cell)
    pictures = only_pictures(nodes) or list(filter(is_piece, nodes))
    paragraph = prose.paragraph([node for node in nodes if node not in pictures], type_)
    beside = 2 * _BESIDE + 0.01 + _PICTURE_WIDTH * bool(pictures)
    return paragraph.size(_LEAST_WIDTH)[0] + beside, paragraph.size()[0] + beside
