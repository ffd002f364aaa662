"""Pieces as virtualtabletop.io's widgets. Every piece but a die is a card, whose picture has a transparent ground."""

import math
import random
from collections.abc import Hashable, Iterator, Mapping

from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Shape, Stroke, group
from punchboard.scene.net import DIE_FACES
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect
from punchboard.scene.piece import Page
from punchboard.targets.piles import is_die, plain_shape
from punchboard.targets.vtt.plan import BAG, RIM, Grid, Item, Plan, Spot
from punchboard.targets.vtt.routines import HOLD, Widget, call, set_to
from punchboard.template.artwork import theme_back

_PIXELS_PER_UNIT = 1.5
_ENLARGED_PER_MM, _ENLARGED_LEAST, _ENLARGED_MOST = 6, 200, 700  # units, along the longer side
_EDGE = Stroke(Color(0, 0, 0, 0.75), 1.2)  # shows where one tile ends and the next begins
_BOARD_LAYER, _MAT_LAYER, _STANDING_LAYER = -5, -4, 1

# What a place does to the cards that enter it, and how they are once they have left a bag.
UNCOVERED = {"covered": None, "shown": None, "width": None, "height": None, "enlarge": None}
_STRAIGHT = {"rotation": 0, "turned": 0}
_COVERED = {"covered": True, "shown": False, "width": BAG, "height": BAG, "enlarge": False}
_ENTERED: dict[str, Widget] = {
    "deck": {"activeFace": 0, **_STRAIGHT},
    "bag": {"activeFace": 1, **_STRAIGHT, **_COVERED},
}


def state_in(kind: str) -> Widget:
    return UNCOVERED | _ENTERED.get(kind, {"activeFace": 1})


def pictures_of(plan: Plan) -> Iterator[tuple[Hashable, tuple[Page, float]]]:
    """Yield the pictures that the pieces need, by piece and side."""
    for spot in plan.spots:
        for item in spot.items:
            piece, pixels = item.piece, max(item.frame[2:]) * plan.scale * _enlargement(item, plan) * _PIXELS_PER_UNIT
            if is_die(piece):
                arts = {name: (panel.outline, panel.front) for name, panel in piece.panels.items()}
            else:
                behind, is_dealt = piece.outline_of("back"), spot.place.kind != "loose" and item.role == "deck"
                is_hidden = is_dealt or any(each.place.kind == "deck" for each in spot.kin)
                back = piece.back or (theme_back(behind, plan.deck.look) if is_hidden else None)
                arts = {"front": (piece.outline, piece.front)} | ({"back": (behind, back)} if back else {})
            for side, (outline, art) in arts.items():
                edge = [Shape(outline.path, stroke=_EDGE)] if item.grid else []
                face = group(Shape(rect(item.frame), WHITE), art, *edge, clip=outline.path)
                yield (piece, side), (Page(item.frame, face), pixels)


def piece_widgets(spot: Spot, plan: Plan, urls: Mapping[Hashable, str]) -> Iterator[Widget]:
    """Yield the pieces that start in a place, and the deck that defines its cards. No id or name of theirs is used."""
    deck, is_loose = f"{spot.id}-deck", spot.place.kind == "loose"
    types = {f"t{n}": _card_type(item, spot, plan, urls) for n, item in enumerate(spot.items) if not is_die(item.piece)}
    yield _deck(deck, types, plan) | ({} if is_loose else {"parent": spot.id})
    copies = [(f"t{n}", item) for n, item in enumerate(spot.items) for _ in range(item.piece.count)]
    if not is_loose:
        random.Random(len(copies)).shuffle(copies)
    boxes, held = plan.loose_boxes(spot), {k: v for k, v in state_in(spot.place.kind).items() if v is not None}
    for number, (name, item) in enumerate(copies):
        widget = (
            _die(item, plan, urls) if is_die(item.piece) else {"type": "card", "deck": deck, "cardType": name} | held
        )
        widget |= {"id": f"{spot.id}-piece{number}", "z": number + 1}
        if is_loose:
            box = next(boxes)
            yield widget | starting_at(spot.boxes[0].x + box.x, spot.boxes[0].y + box.y)
        else:
            yield widget | {"parent": spot.id, "x": RIM, "y": RIM}


def starting_at(x: float, y: float) -> Widget:
    """Return the position of a loose piece, to which each set-up returns it."""
    return {"x": x, "y": y, "startX": x, "startY": y}


def _deck(name: str, types: Mapping[str, Widget], plan: Plan) -> Widget:
    whole, size = {"x": 0, "y": 0, "type": "image"}, {"width": "width", "height": "height"}
    cover = whole | {
        "color": plan.deck.look.theme.back.color.hex,
        "css": "pointer-events: auto; border-radius: 30% 30% 45% 45%; border-top: 9px double #fff9",
        "dynamicProperties": size | {"display": "covered"},
    }

    def face(side: str) -> Widget:
        properties = size | {"value": side, "css": f"{side}Outline", "rotation": "turned", "display": "shown"}
        return {"objects": [whole | {"color": "transparent", "dynamicProperties": properties}, cover]}

    # Only the picture inside its outline takes the mouse, so a tile can be picked from the corner of another.
    defaults = {"css": "pointer-events: none", "shown": True, "covered": False, "turned": 0} | HOLD
    defaults["turnRoutine"] = [set_to("${PROPERTY turns}", "${PROPERTY step}", "thisButton") | {"relation": "+"}]
    defaults["flipRoutine"] = [{"func": "FLIP", "collection": "thisButton"}]
    templates = [face("back"), face("front")]
    return {"id": name, "type": "deck", "cardDefaults": defaults, "cardTypes": types, "faceTemplates": templates}


def _card_type(item: Item, spot: Spot, plan: Plan, urls: Mapping[Hashable, str]) -> Widget:
    piece, grid, turn = item.piece, item.grid, spot.place.turn
    card: Widget = {"width": item.frame.width * plan.scale, "height": item.frame.height * plan.scale}
    for side in ("front", "back"):
        shown = side if (piece, side) in urls else "front"
        outline = piece.outline if shown == "front" else piece.outline_of("back")
        card |= {side: urls[piece, shown], f"{side}Outline": "pointer-events: auto" + _clip(outline, item.frame)}
    # A tile turns its picture and not itself, since the server enlarges every widget upright.
    is_hexagon = plain_shape(piece.outline) in ("hexagon", "rounded-hexagon")
    card |= {"turns": "turned" if grid else "rotation", "step": turn or (60 if is_hexagon else 90)}
    on_click = ["turnRoutine"] if turn or (grid and item.role != "deck") else ["flipRoutine"]
    if item.role in ("board", "mat"):
        on_click = []
        card |= {"layer": _MAT_LAYER} if item.role == "mat" else {"layer": _BOARD_LAYER, "movable": False, "step": 0}
    elif item.role == "standee":
        card["layer"] = _STANDING_LAYER
    card["clickRoutine"] = [
        {"func": "IF", "condition": "${PROPERTY shown}", "thenRoutine": [*map(call, ["holdRoutine", *on_click])]}
    ]
    if (enlargement := _enlargement(item, plan)) > 1.2:
        card["enlarge"] = enlargement
    if grid:
        card["grid"] = _snapping(grid, plan)
    if grid or item.role != "deck":
        card["onPileCreation"] = {"pileSnapRange": 0}  # or neighbours would merge into a pile
    return card


def _die(item: Item, plan: Plan, urls: Mapping[Hashable, str]) -> Widget:
    side = max(item.frame.width * plan.scale, 36)
    faces = [{"value": value, "image": urls[item.piece, name]} for value, name in enumerate(DIE_FACES, 1)]
    return {"type": "dice", "width": side, "height": side, "faces": faces, "imageScale": 1, "movable": True}


def _enlargement(item: Item, plan: Plan) -> float:
    if item.role == "board":
        return 1
    side = max(item.frame[2:])
    wanted = min(_ENLARGED_MOST, max(_ENLARGED_LEAST, side / plan.deck.style.scale * _ENLARGED_PER_MM))
    return max(1, wanted / (side * plan.scale))


def _clip(outline: Outline, frame: Box) -> str:
    if outline.area > 0.95 * frame.area:
        return ""
    points = (f"{(x - frame.x) / frame.width:.1%} {(y - frame.y) / frame.height:.1%}" for x, y in outline.points)
    return f"; clip-path: polygon({', '.join(points)})"


def _snapping(grid: Grid, plan: Plan) -> list[Widget]:
    pitch, (left, top) = grid.pitch * plan.scale, plan.surface[:2]
    if grid.form == "square":
        return [{"x": pitch, "y": pitch, "offsetX": left, "offsetY": top}]
    # Two rectangular grids, half a step apart, make one of hexagons.
    x, y = (pitch, pitch * math.sqrt(3))[:: 1 if grid.form == "pointed" else -1]
    return [{"x": x, "y": y, "offsetX": x * half, "offsetY": y * half} for half in (0, 0.5)]
