"""Decides which pieces go on which sheet, and where."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, repeat, starmap

from punchboard.base.limits import MAX_PIECES
from punchboard.base.problems import InputError, Problems
from punchboard.impose.layout import MARK_ROOM, Layout
from punchboard.impose.packing import pack
from punchboard.impose.packing.bands import grid_size
from punchboard.impose.packing.plan import (
    TOLERANCE,
    Lot,
    Plan,
    Room,
    are_equal_rectangles,
    extent,
    is_rectangle,
    turning,
)
from punchboard.impose.piles import with_piles_together
from punchboard.impose.sheet import Line, Placement, Sheet, block_of
from punchboard.impose.slots import Slots
from punchboard.impose.split import parts_of
from punchboard.load.names import plain_name
from punchboard.scene.geometry import Box, translation
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece

_MOST_NAMED = 5
_NEARLY_FULL = 0.85


def arrange(pieces: Sequence[Piece], layout: Layout, scale: float = 1) -> list[Sheet]:
    """Puts every copy of every piece on as few sheets as it can. `scale` is the --scale that they were drawn at."""
    stocks: dict[str, list[Piece]] = {}
    for piece in fitted(pieces, layout, scale):
        stocks.setdefault(plain_name(piece.handling.stock or ""), []).append(piece)
    if layout.slots:
        return [sheet for of_stock in stocks.values() for sheet in _slotted(of_stock, layout.slots, layout.page)]
    pack_all = partial(_packed, layout=layout)
    sheets = [sheet for of_stock in stocks.values() for sheet in with_piles_together(of_stock, pack_all)]
    is_centred = layout.backs != "fold" and (layout.is_silhouette or layout.cut_files == "dxf")
    return [_centred(sheet, layout) for sheet in sheets] if is_centred else sheets


def _slotted(pieces: Sequence[Piece], slots: Slots, page: Box) -> Iterator[Sheet]:
    """Fills the slots row by row. A piece is turned only if it must be, and a smaller one is centred in its slot."""
    room, upright = slots.room(page).grown(TOLERANCE / 4), dict[Outline, Placement]()
    for outline in {piece.outline for piece in pieces}:
        must_turn = outline.box.width > room.width or outline.box.height > room.height
        upright[outline] = Placement(outline, turning(outline, int(must_turn)))
    largest = block_of(list(upright.values()))
    copies, per_sheet = [piece for piece in pieces for _ in range(piece.count)], slots.columns * slots.rows

    def placed(index: int, piece: Piece) -> Placement:
        place, (row, column) = upright[piece.outline], divmod(index, slots.columns)
        x = slots.x + column * slots.across + (largest.width - place.box.width) / 2
        y = slots.y + row * slots.down + (largest.height - place.box.height) / 2
        return place._replace(matrix=place.matrix.then(translation(x, y)))

    for start in range(0, len(copies), per_sheet):
        own = tuple(copies[start : start + per_sheet])
        yield Sheet(own, tuple(starmap(placed, enumerate(own))))


def _centred(sheet: Sheet, layout: Layout) -> Sheet:
    """Centres the pieces on the page. A DXF file has no page, so people centre its cuts in their cutter's program."""
    (x, y), (to_x, to_y) = block_of(sheet.places).center, layout.page.center
    move = translation(to_x - x, to_y - y)
    return replace(sheet, places=tuple(place._replace(matrix=place.matrix.then(move)) for place in sheet.places))


def fitted(pieces: Sequence[Piece], layout: Layout, scale: float) -> list[Piece]:
    """Returns the pieces to print, with large ones split if they allow it. Any other that is too large is an error."""
    frames, found, copies = [box for box, _ in _frames(layout)], [], 0
    for piece in (piece for piece in pieces if piece.count):
        must_split = piece.handling.split and all(_headroom(piece.outline, frame) < 1 for frame in frames)
        parts = parts_of(piece, frames, layout) if must_split else [piece]
        found += parts
        if (copies := copies + piece.count * len(parts)) > MAX_PIECES:
            raise InputError(f"its parts take the game over the limit of {MAX_PIECES:,} printed pieces", piece.where)
    _refuse_oversized(found, frames, layout, scale)
    return found


def _packed(pieces: Sequence[Piece], layout: Layout) -> list[Sheet]:
    frames, outlines = list(_frames(layout)), {piece.outline for piece in pieces}
    roomy = [(box, fold) for box, fold in frames if all(_headroom(outline, box) >= 1 for outline in outlines)]
    if not roomy:  # the pieces need the page folded in different ways, so they go on different sheets
        frame = next(box for box, _ in frames if _headroom(pieces[0].outline, box) >= 1)
        fit = [piece for piece in pieces if _headroom(piece.outline, frame) >= 1]
        others = [piece for piece in pieces if _headroom(piece.outline, frame) < 1]
        return _packed(fit, layout) + _packed(others, layout)
    shaped_kinds = {piece.kind for piece in pieces if not is_rectangle(piece.outline)}
    groups: dict[tuple[Outline, bool], list[Piece]] = {}
    for piece in pieces:
        groups.setdefault((piece.outline, piece.kind in shaped_kinds), []).append(piece)
    lots = tuple(Lot(outline, sum(piece.count for piece in group)) for (outline, _), group in groups.items())
    nested = frozenset(index for index, (_, is_nested) in enumerate(groups) if is_nested)

    options = [(pack(lots, nested, Room(box.width, box.height, layout.gap)), box, fold) for box, fold in roomy]
    plans, frame, fold = min(options, key=lambda option: (len(option[0]), -len(option[0][0])))

    copies = [chain.from_iterable(repeat(piece, piece.count) for piece in group) for group in groups.values()]
    placed: dict[Plan, tuple[Placement, ...]] = {}
    sheets = []
    for plan in plans:
        spots = tuple(sorted(plan, key=lambda spot: (round(spot.y, 3), spot.x)))
        if spots not in placed:
            placed[spots] = _places(spots, lots, frame, layout.gap)
        sheets.append(Sheet(tuple(next(copies[spot.lot]) for spot in spots), placed[spots], fold))
    return sheets


def _frames(layout: Layout) -> Iterator[tuple[Box, Line | None]]:
    """Yields each box that the fronts may fill, with its fold line if the page is folded."""
    area = layout.area
    if layout.slots:
        yield layout.slots.room(layout.page), None
        return
    if layout.backs != "fold":
        yield from ((each.grown(-layout.bleed), None) for each in layout.areas)
        return
    (x, y), inked = area.center, layout.page.grown(-layout.margin)
    yield area._replace(width=area.width / 2 - MARK_ROOM).grown(-layout.bleed), ((x, inked.y), (x, inked.bottom))
    yield area._replace(height=area.height / 2 - MARK_ROOM).grown(-layout.bleed), ((inked.x, y), (inked.right, y))


def _headroom(outline: Outline, frame: Box) -> float:
    """Returns the factor by which an outline could grow and still fit, upright or turned."""
    (short, long), (narrow, wide) = sorted(outline.box[2:]), sorted(frame[2:])
    return min((narrow + TOLERANCE / 2) / short, (wide + TOLERANCE / 2) / long)


def _refuse_oversized(pieces: Sequence[Piece], frames: Sequence[Box], layout: Layout, scale: float) -> None:
    headroom = {each: max(_headroom(each, frame) for frame in frames) for each in {piece.outline for piece in pieces}}
    oversized = [piece for piece in pieces if headroom[piece.outline] < 1]
    oversized.sort(key=lambda piece: headroom[piece.outline])
    if not oversized:
        return
    fitting = scale * headroom[oversized[0].outline]
    hint = "use larger paper, or a smaller margin or bleed"
    # --scale is no cure for a tuck box, which would then be too small for its cards.
    if fitting >= 0.01 and not any(piece.net and piece.net.form == "tuckbox" for piece in oversized):
        hint = f"everything fits at --scale {math.floor(fitting * 100) / 100:g}; or choose a larger --paper"
    if layout.slots:
        hint = 'make the piece smaller, or the "step" of the slots larger'
    paper = f"{'folded ' if layout.backs == 'fold' else ''}{layout.paper.title} paper"
    paper = f"a slot on {paper}" if layout.slots else paper
    problems = Problems()
    for piece in oversized[:_MOST_NAMED]:
        frame = max(frames, key=partial(_headroom, piece.outline))
        room = f"{paper} has room for {max(0, frame.width):.4g} x {max(0, frame.height):.4g} mm"
        box = piece.outline.box
        message = f'{piece.kind} "{piece.id}" is {round(box.width, 1):g} x {round(box.height, 1):g} mm, but {room}'
        splitting = "to print it in parts, give its template split: true; or " if piece.handling.split is False else ""
        problems.error(message, piece.where, splitting + hint)
    if len(oversized) > _MOST_NAMED:
        problems.error(f"and {len(oversized) - _MOST_NAMED:,} more cannot fit either")
    problems.raise_errors()


def _places(plan: Plan, lots: Sequence[Lot], frame: Box, gap: float) -> tuple[Placement, ...]:
    """Centres a plan in the frame. A part-filled sheet starts at the top, and a grid lies as on a full sheet."""
    if are_equal_rectangles((lots[spot.lot].outline, lots[spot.lot].size(spot.turns)) for spot in plan):
        lot, turns = lots[plan[0].lot], plan[0].turns
        columns, rows = grid_size(lot, turns, Room(frame.width, frame.height, gap))
        across, down = (side + gap for side in lot.size(turns))
        plan = [spot._replace(x=at % columns * across, y=at // columns * down) for at, spot in enumerate(plan)]
        width, height = columns * across - gap, rows * down - gap
    else:
        width, height = extent(plan, lots)
        height = height if height >= _NEARLY_FULL * frame.height else frame.height
    left, top = frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2
    return tuple(
        Placement(outline, turning(outline, spot.turns).then(translation(left + spot.x, top + spot.y)))
        for spot in plan
        for outline in [lots[spot.lot].outline]
    )
