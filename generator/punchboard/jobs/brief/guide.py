"""A picture's guide: its canvas, with what is trimmed off it and what is printed over it."""

from typing import NamedTuple

from punchboard.jobs.brief.survey import Need, Spot
from punchboard.preflight.guides import guide
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, Matrix, fitting
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.layers import Mark, marks_in, scene_of
from punchboard.scene.path import rect
from punchboard.scene.walk import Reach

_SEEN, _BLEED, _HIDDEN = (Color.from_hex(digits) for digits in ("#bfe3f7", "#ffd9ec", "#9e9e9e"))
_WIDEST_BLEED = 3.5  # mm
_FRAME_SHARE = 0.6  # of another picture, that a frame covers


class Guide(NamedTuple):
    """`art` fills `box`, which is the picture's canvas in mm, and `to_piece` puts that box where it prints."""

    box: Box
    art: Group
    to_piece: Matrix
    bleed: float
    is_clear: bool


def guide_of(need: Need) -> Guide:
    _, width, spot, piece, side = need.main
    marks = marks_in(Mark(piece.sides[side]), lambda art: isinstance(art, Spot))
    box, outline = Box(0, 0, width, width * spot.box.height / spot.box.width), piece.outline_of(side)
    spots = {
        index: fitting(box, mark.item.box).then(mark.item.transform).then(mark.transform)
        for index, mark in enumerate(marks)
        if isinstance(mark.item, Spot) and (mark.item.name, mark.item.box) == (spot.name, spot.box)
    }
    index = max(spots, key=lambda n: round(_shared_area(box.transformed(spots[n]), outline.box), 2))
    mark, to_piece = marks[index], spots[index]
    if spot.use == "tile":
        return Guide(box, group(Shape(rect(box), _SEEN)), to_piece, 0, True)

    def window(color: Color, offset: float) -> Group:
        shown = mark._replace(item=Shape(rect(box), color), transform=to_piece)
        solid = shown._replace(frames=tuple(frame._replace(opacity=1) for frame in mark.frames))
        return Group(scene_of([solid]), clip=outline.offset(offset))

    placed, reach = box.transformed(to_piece), Reach()
    over = [each for each in marks[index + 1 :] if (near := reach.of(*each[:2])) and near.overlap(placed)]
    safe = outline.offset(-piece.safe)
    on_piece = group(
        window(_BLEED, _WIDEST_BLEED),
        window(_SEEN, 0),
        Group(scene_of(over), clip=outline.path, opacity=0.8),
        guide("safe", safe) if spot.use == "image" and piece.safe and safe.points else None,
        guide("trim", outline.path),
    )
    art = group(Shape(rect(box), _HIDDEN), group(on_piece, transform=to_piece.inverse()), clip=rect(box))
    trim = outline.box
    bleed = max(0, trim.x - placed.x, trim.y - placed.y, placed.right - trim.right, placed.bottom - trim.bottom)
    below = ((each.item, each.transform) for each in marks[:index] if isinstance(each.item, Spot))
    paintings = [each.box.transformed(transform) for each, transform in below if each.use == "image"]
    is_frame = any(_shared_area(painting, placed) > _FRAME_SHARE * painting.area for painting in paintings)
    return Guide(box, art, to_piece, round(bleed, 1), spot.use == "icon" or is_frame)


def _shared_area(one: Box, other: Box) -> float:
    return shared.area if (shared := one.overlap(other)) else 0
