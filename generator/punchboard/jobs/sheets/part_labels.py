"""Beside each part of a split piece: its number, and a map of where it goes."""

from collections.abc import Iterator, Sequence

from punchboard.art.text import TextStyle
from punchboard.impose.layout import MARK_ROOM, Layout
from punchboard.impose.sheet import Sheet
from punchboard.jobs.sheets.caption import MARGIN_INK
from punchboard.kit.look import AnyLook
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, Matrix, fitting, rotation, translation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.piece import Piece, SplitPart

_HEIGHTS = (18, 10, 6, MARK_ROOM - 0.4)
_CLEARANCE = 0.35


def part_labels(
    sheet: Sheet, taken: Sequence[Box], layout: Layout, look: AnyLook
) -> tuple[list[Item], list[Box], list[str]]:
    """Return the largest labels that fit, the boxes that they take, and the words of any that do not fit."""
    inked = layout.page.grown(-layout.margin + 0.01)
    pieces = [place.box.grown(layout.bleed) for place in sheet.places]
    items, boxes, unplaced = list[Item](), list[Box](), []
    for piece, box in zip(sheet.pieces, pieces, strict=True):
        if piece.split_part is None:
            continue
        labels = (_label(piece, piece.split_part, height, look) for height in _HEIGHTS)
        spots = ((art, matrix, size.transformed(matrix)) for art, size in labels for matrix in _spots(size, box))
        for art, matrix, room in spots:
            if _is_free(room, inked, (*taken, *pieces, *boxes)):
                items.append(Group((art,), matrix))
                boxes.append(room)
                break
        else:
            unplaced.append(_words(piece, piece.split_part, look))
    return items, boxes, unplaced


def _is_free(room: Box, inked: Box, obstacles: Sequence[Box]) -> bool:
    is_inside = Box.holding((inked, room)) == Box.holding([inked])
    return is_inside and not any(room.grown(_CLEARANCE / 2).overlap(other.grown(0.01)) for other in obstacles)


def _words(piece: Piece, part: SplitPart, look: AnyLook) -> str:
    return look.word("sheet-part", id=piece.id, part=part.number, parts=len(part.outlines))


def _label(piece: Piece, part: SplitPart, height: float, look: AnyLook) -> tuple[Group, Box]:
    whole = Box.holding(outline.box for outline in part.outlines)
    width = min(40, max(6, height * whole.width / whole.height))
    # In a narrow margin the map is stretched sideways, which still shows the order of the parts.
    to_map = (
        fitting(whole, Box(0, 0, width, height))
        if height > MARK_ROOM
        else Matrix(width / whole.width, 0, 0, height / whole.height, 0, 0)
    )
    items: list[Item] = []
    for number, outline in enumerate(part.outlines, 1):
        cell, is_this = outline.transformed(to_map), number == part.number
        items.append(Shape(cell.path, MARGIN_INK if is_this else WHITE, Stroke(MARGIN_INK, 0.12, join="miter")))
        if min(cell.box[2:]) > 3:
            items.append(look.number(number, cell.box.center, 6.5, WHITE if is_this else MARGIN_INK))
    size_pt = 6.5 if height < 6 else 9
    words = look.paragraph(
        _words(piece, part, look), TextStyle(look.typefaces["body"], size_pt, MARGIN_INK, smallest_pt=size_pt)
    )
    box = Box(width + 1.5, height / 2 - 2.5, words.size()[0], 5)
    return group(*items, words.fitted(box, "middle", wrap=False)), Box(0, 0, box.right, height)


def _spots(label: Box, part: Box) -> Iterator[Matrix]:
    """Yield the places to try for a label: below the part, above it, and then beside it."""
    gap = _CLEARANCE if label.height < MARK_ROOM else 1.5
    for turn, side in ((0, 1), (0, -1), (-90, 1), (-90, -1)):
        along, across = (part.height, part.width) if turn else (part.width, part.height)
        for shift in (0, -0.3, 0.3):
            start = shift * along - label.width / 2
            offset = across / 2 + gap if side > 0 else -across / 2 - gap - label.height
            yield translation(start, offset).then(rotation(turn)).then(translation(*part.center))
