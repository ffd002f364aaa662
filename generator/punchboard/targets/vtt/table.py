"""The table's furniture as widgets: places, seats, hands, buttons and the rulebook's pages."""

import re
from collections.abc import Iterator, Sequence

from punchboard.scene.geometry import Box
from punchboard.targets.vtt.pieces import UNCOVERED, starting_at, state_in
from punchboard.targets.vtt.plan import BUTTON, CAPTION, GAP, HAND_HEIGHT, RIM, SEAT, TABLE, TOOLBAR, Plan, Spot
from punchboard.targets.vtt.routines import (
    SET_UP,
    Routine,
    Widget,
    holder_ids,
    moves,
    on_held_piece,
    recall,
    select,
    set_to,
    set_up_routines,
)
from punchboard.targets.vtt.setup_file import HAND

PAGE_ASPECT = 210 / 297
_PAGE_SHARE = 0.54  # of a page's height in each of its two views, which overlap
_FELT, _DARK, _LINE = "#38564f", "#22342f", "#ffffff38"
_HOLDER_CSS = f"background: #ffffff14; border: 1px solid {_LINE}"
_FIXED = {"movable": False, "clickable": False}


def furniture(plan: Plan, pages: Sequence[str]) -> Iterator[Widget]:
    """Yield every widget that is not a piece. `pages` are the addresses of the rulebook's pictures."""
    yield _at("felt", TABLE) | _FIXED | {"layer": -9, "css": f"background: {_FELT}"}
    yield from _toolbar(plan, pages)
    yield from _seats(plan)
    for spot in plan.spots:
        yield from _place(spot, plan)
    for number, button in enumerate(plan.setup.buttons):
        box = Box(*plan.point(button.position), *BUTTON)
        yield _button(f"button{number}", box, _worded(button.label, plan), moves(button.steps, plan))


def _at(name: str, box: Box) -> Widget:
    return {"id": name, **box._asdict()}


def _label(name: str, box: Box, text: object, css: str = "") -> Widget:
    css = f"color: #f2f6f4; font-size: 15px; white-space: pre; overflow: hidden; pointer-events: none; {css}"
    return _at(name, box) | _FIXED | {"text": text, "css": css, "layer": -2}


def _button(name: str, box: Box, text: str, routine: Routine) -> Widget:
    look = {"borderRadius": 6, "css": "font-size: 15px; line-height: 1; border-width: 1px", "textColor": _DARK}
    colors = {"backgroundColor": "#f2ead6", "borderColor": "#ffd36b"}
    return _at(name, box) | look | colors | {"type": "button", "text": text, "clickRoutine": routine}


def _worded(label: str, plan: Plan, player: int = 1) -> str:
    """Fill in `{player}` and the theme's words, and start with a capital. Any other braces are text."""
    words = {**plan.deck.look.theme.words, "player": str(player)}
    text = re.sub(r"\{([\w-]+)\}", lambda found: words.get(found[1], found[0]), label)
    return text[:1].upper() + text[1:]


def _toolbar(plan: Plan, pages: Sequence[str]) -> Iterator[Widget]:
    yield _at("toolbar", TABLE._replace(height=TOOLBAR)) | _FIXED | {"layer": -8, "css": f"background: {_DARK}"}
    boxes = [Box(GAP + index * (BUTTON[0] + GAP), (TOOLBAR - BUTTON[1]) / 2, *BUTTON) for index in range(3)]
    yield _button(SET_UP, boxes[0], "Set up", []) | set_up_routines(plan)
    yield _button("turn", boxes[1], "Turn (R)", on_held_piece("turnRoutine")) | {"hotkey": "r"}
    yield _button("flip", boxes[2], "Flip (F)", on_held_piece("flipRoutine")) | {"hotkey": "f"}
    hint = "Turn and Flip act on the last piece you touched.\nPoint at a piece to enlarge it. Click a tile to turn it."
    yield _label("hint", Box(boxes[2].right + GAP, 9, 400, 40), hint)
    if not pages:
        return
    # Enlarging is the one thing that a player can do without the others seeing it.
    height = (TOOLBAR - 2 * RIM) / 2
    width = height / _PAGE_SHARE * PAGE_ASPECT
    pitch = min(width + RIM, 600 / len(pages))
    left = TABLE.right - GAP - width - pitch * (len(pages) - 1)
    yield _label(
        "rules", Box(left - 190, 9, 180, 40), "Rules: point at the top\nor the foot of a page", "text-align: right"
    )
    for number, url in enumerate(pages):
        for row, half in enumerate(("top", "bottom")):
            css = f"background-color: white; background-size: 100% auto; background-position: center {half}"
            box = Box(left + number * pitch, RIM + row * height, width, height)
            view = {"image": url, "css": css, "enlarge": 860 / height, "z": number}
            yield _at(f"page{number + 1}-{half}", box) | _FIXED | view


def _seats(plan: Plan) -> Iterator[Widget]:
    strip = Box(GAP, TABLE.bottom - HAND_HEIGHT, TABLE.width - 4 * GAP - 2 * SEAT[0], HAND_HEIGHT - RIM)
    if plan.has_hands:
        note = Box(strip.x, strip.center[1] - 10, strip.width, CAPTION)
        yield _label(
            "hands", note, "Click a seat to sit. Only you see the cards that lie here.", "text-align: center"
        ) | {"layer": -4}
    for index in range(max(plan.setup.players)):
        name = f"seat{index + 1}"
        x, y = strip.right + GAP + index % 2 * (SEAT[0] + GAP), strip.y + index // 2 * (SEAT[1] + 6)
        x, y = plan.point(plan.setup.seats[index]) if plan.setup.seats else (x, y)
        css = "font-size: 16px; border-width: 4px; box-sizing: border-box; overflow: hidden; white-space: nowrap"
        seat = {"type": "seat", "index": index + 1, "displayEmpty": "Sit as player seatIndex", "css": css}
        yield _at(name, Box(x, y, 140, SEAT[1])) | seat
        score = _at(f"{name}-score", Box(x + 168, y + 3, 44, 28))
        yield score | {
            "type": "label",
            "text": 0,
            "editable": True,
            "css": "color: white; font-size: 22px; font-weight: bold",
        }
        for sign, mode, left in (("\N{MINUS SIGN}", "dec", 144), ("+", "inc", 212)):
            step = {"func": "LABEL", "label": score["id"], "mode": mode, "value": 1}
            yield _button(f"{name}-{mode}", Box(x + left, y, 24, SEAT[1]), sign, [step])
        if plan.has_hands:
            yield _hand(f"{HAND}{index + 1}", strip, plan) | {"onlyVisibleForSeat": name}


def _hand(name: str, box: Box, plan: Plan) -> Widget:
    """Return one seat's hand. It belongs to the seat and not the player, so cards can be dealt before anyone sits."""
    spots = [spot for spot in plan.spots if spot.items and spot.place.kind != "loose"]
    width, height = max((spot.cell for spot in spots), key=lambda cell: cell[1], default=(1, 1))
    zoom = min(1.5, box.height / (height * plan.scale + 2 * RIM))
    pitch = min(width * plan.scale + RIM, box.width / zoom / 11)
    hand = {"stackOffsetX": pitch, "onLeave": {"activeFace": 0}, "hidePlayerCursors": True}
    return _holder(name, box, zoom, "row", spots) | hand | {"css": f"background: {_DARK}"}


def _holder(name: str, box: Box, zoom: float, kind: str, takes: Sequence[Spot]) -> Widget:
    # The server's `onEnter` is skipped for a card that returns to where this player last took it from.
    entering: Routine = [select("type", "card") | {"source": "child"}]
    entering += [set_to(key, value) for key, value in state_in(kind).items()]
    if kind == "bag":
        entering += ["var depth = randInt 1 999", set_to("z", "${depth}")]
    return _at(name, Box.centered(box.center, box.width / zoom, box.height / zoom)) | {
        "type": "holder",
        "scale": zoom,
        "css": _HOLDER_CSS,
        "preventPiles": True,
        "dropTarget": [{"deck": f"{spot.id}-deck", "type": "card"} for spot in takes if spot.items],
        "enterRoutine": entering,
        "onLeave": UNCOVERED,
    }


def _place(spot: Spot, plan: Plan) -> Iterator[Widget]:
    place = spot.place
    if place.kind == "loose":
        return
    for player, (name, box) in enumerate(zip(holder_ids(spot), spot.boxes or [Box(0, 0, 1, 1)], strict=True), 1):
        label = _worded(spot.label, plan, player)
        if place.kind == "marker":
            css = f"background: #ffd36b; color: {_DARK}; font: bold 12px/{box.height}px sans-serif; text-align: center"
            disc = {"text": label, "css": f"{css}; box-shadow: 0 0 0 2px {_DARK}", "borderRadius": "50%", "layer": 2}
            yield _at(name, box) | disc | starting_at(box.x, box.y)
            continue
        holder = _holder(name, box, place.zoom, place.kind, spot.kin)
        holder["display"] = bool(spot.boxes)
        if place.kind == "area":
            holder |= _area(spot, box, plan)
        elif place.kind == "row":
            holder["stackOffsetX"] = plan.row(spot)[1]
        elif spot.boxes and not place.each:
            tally = Box(box.right - 24, box.bottom - 16, 32, CAPTION - 2)
            copies = sum(item.piece.count for item in spot.items)
            yield _label(f"{name}-count", tally, copies, f"text-align: center; background: {_DARK}; border-radius: 9px")
            counting = [{"func": "COUNT", "holder": name}, set_to("text", "${COUNT}", [f"{name}-count"])]
            holder |= {"enterRoutine": holder["enterRoutine"] + counting, "leaveRoutine": counting}
        yield holder
        if label and spot.boxes:
            yield _label(f"{name}-label", Box(box.x, box.y - CAPTION, max(box.width, BUTTON[0]), CAPTION), label)
    if spot not in plan.named.values():
        home, box = spot.kin[0], Box(spot.boxes[0].x, spot.boxes[0].bottom + RIM, *BUTTON)
        back: Routine = [{"func": "MOVE", "from": spot.id, "to": home.id, "count": "all"}, *recall(home)[1:]]
        text, routine = ("Recall all", recall(spot)) if home is spot else ("Shuffle in", back)
        yield _button(f"{spot.id}-recall", box, text, routine)


def _area(spot: Spot, box: Box, plan: Plan) -> Widget:
    """An area only marks the table, so pieces lie freely in it. Those dealt to it land at its foot, or mid-grid."""
    grid, css = spot.grid, _HOLDER_CSS
    x, y = (box.width - spot.cell[0] * plan.scale) / 2, box.height - spot.cell[1] * plan.scale - RIM
    area: Widget = {"dropTarget": [], "layer": -6}
    if grid and grid.form == "square" and spot.place.grid:
        pitch = grid.pitch * plan.scale
        left, top = (
            edge + round((at - edge) / pitch) * pitch for at, edge in zip(box[:2], plan.surface[:2], strict=True)
        )
        x, y = (side / 2 // pitch * pitch for side in box[2:])
        lines = ", ".join(f"linear-gradient({turn}deg, {_LINE} 1px, transparent 1px)" for turn in (90, 180))
        css += f"; background-image: {lines}; background-size: {pitch}px {pitch}px; background-position: -1px -1px"
        area |= {"x": left, "y": top, "borderRadius": 0}
    return area | {"css": css, "dropOffsetX": x, "dropOffsetY": y}
