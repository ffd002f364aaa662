"""Which pieces start in which place, and where each place lies on the table."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from types import NoneType
from typing import Any, NamedTuple

from punchboard.base.limits import MAX_PLACES, MAX_TABLE_PIECES
from punchboard.base.problems import InputError
from punchboard.deck.draw import Deck
from punchboard.deck.selection import components_named
from punchboard.kit.component import Role
from punchboard.load.names import pick_name
from punchboard.load.nodes import location_of
from punchboard.load.numbers import parse_number
from punchboard.scene.geometry import Box, Point, is_rectilinear
from punchboard.scene.piece import Piece
from punchboard.targets.piles import Pile, flattened, is_die, plain_shape
from punchboard.targets.vtt.setup_file import HAND, Place, PlaceKind, SetupFile

# In the table's units. The toolbar lies above the playing surface, and the hands below it.
TABLE = Box(0, 0, 1600, 1000)
TOOLBAR, HAND_HEIGHT, CAPTION, RIM, GAP = 56, 156, 20, 4, 10
BUTTON, SEAT, BAG, MARKER = (112, 30), (236, 32), 64, 44
_MOST_SCALE = 3.2  # units to the mm
_PLAIN_SCALE = 1.8  # without a set-up, so that there is room to play
_LEAST_PITCH = 8  # mm


class Grid(NamedTuple):
    """`pitch` is a square's side, or a hexagon's width across its flats. `form` says which, and which way up."""

    pitch: float
    form: str


class Item(NamedTuple):
    """A design as it lies on the table. `frame` is what its picture shows, which is a square if it has a grid."""

    piece: Piece
    role: Role
    frame: Box
    grid: Grid | None


@dataclass(eq=False)
class Spot:
    """A place in use. `items` start here, `kin` are the spots whose items may come here, and `boxes` are in units."""

    id: str
    label: str
    place: Place
    items: list[Item] = field(default_factory=list)
    kin: list["Spot"] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    discards: "Spot | None" = None

    @property
    def cell(self) -> Point:
        """The size in mm of the largest piece that comes here."""
        frames = [item.frame for spot in self.kin for item in spot.items]
        return max((each.width for each in frames), default=0), max((each.height for each in frames), default=0)

    @property
    def grid(self) -> Grid | None:
        return next((item.grid for spot in self.kin for item in spot.items if item.grid), None)


class Plan:
    """Gives pieces the places that the set-up names, and finds room for the rest. `scale` is units to the mm."""

    def __init__(self, deck: Deck, piles: Sequence[Pile], setup: SetupFile) -> None:
        self.deck, self.setup = deck, setup
        ratios = (self.rule(name, int, float) / mm for name, mm in setup.drawn_for.items())
        self._growth = deck.style.scale * (next(ratios, 1) or 1)  # of the pieces, since the set-up was written
        self.spots: list[Spot] = []
        self.named = {name: self._add(place.label or "", place) for name, place in setup.places.items()}
        rest = self._claim(piles)
        self._link()
        for pile in rest:
            self._add_plain(pile)
        if len(self.spots) > 2 * MAX_PLACES:
            message = f"the pieces make {len(self.spots):,} piles, over the limit of {2 * MAX_PLACES} on one table"
            raise InputError(message, hint='choose some with --only, or give the others "role: none"')
        named_in_steps = {setup.place_name(name) for step in setup.steps for name in (step.source, step.to)}
        self.has_hands = HAND in named_in_steps or any(spot.discards for spot in self.spots)
        below = HAND_HEIGHT if self.has_hands or not setup.seats else 0
        self.surface = Box(GAP, TOOLBAR + GAP, TABLE.width - 2 * GAP, TABLE.height - TOOLBAR - 2 * GAP - below)
        self.scale = (_MOST_SCALE if setup.places else _PLAIN_SCALE) / self._growth
        for _ in range(200):
            if self._arrange():
                return
            self.scale *= 0.98
        raise InputError("the piles do not fit on one table", hint="choose some of them with --only")

    def rule(self, name: str, *types: type) -> Any:
        """Return the value of the game's rule or size of that name."""
        game = self.deck.game
        known = {key.replace("_", "-"): value for key, value in (*game.rules, *game.sizes) if type(value) in types}
        return known[pick_name(name, known, "rule or size", location_of(name))]

    def amount(self, typed: str) -> float:
        """Return a number as typed, or that of a rule or size. A rule that is not set has no limit."""
        if not typed[0].isalpha():
            return parse_number(typed, -MAX_TABLE_PIECES, MAX_TABLE_PIECES)
        value = self.rule(typed, int, float, NoneType)
        return MAX_TABLE_PIECES if value is None else float(value)

    def row(self, spot: Spot) -> tuple[int, float]:
        """Return how many pieces a row holds, and their pitch. They overlap if its `size` is too small for them."""
        place, width = spot.place, spot.cell[0] * self.scale
        copies = max(1, int(self.amount(place.count)))
        room = self.size(place.size)[0] / place.zoom - 2 * RIM if place.size else math.inf
        return copies, max(1, min(width + RIM, (room - width) / max(1, copies - 1)))

    def size(self, lengths: Sequence[float]) -> Point:
        """Return a size from the set-up in the table's units."""
        scale = self.scale * self._growth
        return lengths[0] * scale, lengths[1] * scale

    def point(self, position: Sequence[float]) -> Point:
        """Return where a position in the set-up lies on the table."""
        x, y = self.size(position)
        return self.surface.x + x, self.surface.y + y

    def loose_boxes(self, spot: Spot) -> Iterator[Box]:
        """Yield a box for each copy in a loose place, in rows from (0, 0)."""
        size, x, y, bottom = spot.place.size, 0.0, 0.0, 0.0
        width = self.size(size)[0] if size else self.surface.width / 2
        for item in spot.items:
            for _ in range(item.piece.count):
                if x and x + item.frame.width * self.scale > width:
                    x, y = 0, bottom + RIM
                yield (box := Box(x, y, item.frame.width * self.scale, item.frame.height * self.scale))
                x, bottom = box.right + RIM, max(bottom, box.bottom)

    def inner_size(self, spot: Spot) -> Point:
        """Return a place's size before its zoom."""
        place, (width, height) = spot.place, (side * self.scale for side in spot.cell)
        if place.kind == "loose":
            return Box.holding(self.loose_boxes(spot))[2:]
        if place.kind == "area" and place.size:
            return self.size(place.size)
        if place.kind == "marker":
            return MARKER, MARKER
        if place.kind == "bag":
            width = height = BAG
        copies, pitch = self.row(spot) if place.kind == "row" else (1, 0)
        return (copies - 1) * pitch + width + 2 * RIM, height + 2 * RIM

    def _add(self, label: str, place: Place) -> Spot:
        self.spots.append(spot := Spot(f"place{len(self.spots)}", label, place))
        spot.kin = [spot]
        return spot

    def _claim(self, piles: Sequence[Pile]) -> list[Pile]:
        """Give each piece to the first place that names it, and return the piles that are left."""
        left = {piece.id: (piece, pile.role) for pile in piles for piece in pile.pieces}
        for spot in self.named.values():
            place = spot.place
            ids = dict.fromkeys(each.id for name in place.pieces for each in components_named(self.deck.game, name))
            longest = self.amount(place.up_to) * self.deck.style.scale + 0.01 if place.up_to else math.inf
            found = [left[key] for key in ids if key in left and max(left[key][0].outline.box[2:]) <= longest]
            found = [(piece, role) for piece, role in found if place.kind == "loose" or not is_die(piece)]
            grid = grid_of([piece for piece, _ in found]) if place.snap and found else None
            if place.snap and found and not grid:
                raise InputError("only hexagons, and shapes made of squares, can snap to a grid", place.at("snap"))
            spot.items = [_item(*left.pop(piece.id), grid) for piece, _ in found]
        self.spots = [spot for spot in self.spots if spot.items or spot.place.kind != "loose"]
        rest = (pile._replace(pieces=tuple(piece for piece in pile.pieces if piece.id in left)) for pile in piles)
        return [pile for pile in rest if pile.pieces]

    def _link(self) -> None:
        """Places that a step or `takes` joins hold the same pieces."""
        pairs = [(step.source, step.to) for step in self.setup.steps]
        pairs += [(name, other) for name, spot in self.named.items() for other in spot.place.takes]
        for pair in pairs:
            if HAND not in (names := [self.setup.place_name(name) for name in pair]):
                kin = list(dict.fromkeys(spot for name in names for spot in self.named[name].kin))
                for spot in kin:
                    spot.kin = kin
        for name, spot in self.named.items():
            if spot.place.kind in ("deck", "pile", "row") and spot.place.positions and not any(spot.cell):
                hint = 'name some under "pieces", or the place that they come from under "takes"'
                raise InputError(f'no piece ever comes to "{name}"', location_of(name), hint)

    def _add_plain(self, pile: Pile) -> None:
        first, copies = pile.pieces[0], sum(piece.count for piece in pile.pieces)
        kind: PlaceKind = "deck" if pile.role == "deck" else "bag" if pile.pieces[1:] else "pile"
        if pile.role not in ("deck", "bag") or copies == 1 or any(map(is_die, pile.pieces)):
            kind = "loose"
        width, height = first.outline.box[2:]
        is_tile = kind in ("bag", "pile") or (kind == "deck" and max(width / height, height / width) < 1.16)
        grid = grid_of(pile.pieces) if is_tile else None
        spot = self._add("" if kind == "loose" else pile.name, Place.model_construct(kind=kind))
        spot.items = [_item(piece, pile.role, grid) for piece in pile.pieces]
        if kind == "deck":
            spot.discards = self._add("Discards", Place.model_construct(kind="pile"))
            spot.discards.kin = [spot]

    def _arrange(self) -> bool:
        """Place everything at the present scale, and return whether it fits."""
        taken = [Box(*self.point(at), *SEAT) for at in self.setup.seats]
        taken += [Box(*self.point(button.position), *BUTTON) for button in self.setup.buttons]
        for spot in self.named.values():
            if spot in self.spots:
                width, height = (side * spot.place.zoom for side in self.inner_size(spot))
                spot.boxes = [Box(*self.point(at), width, height) for at in spot.place.positions]
                taken += spot.boxes
        if not all(map(self._is_on_surface, taken)):
            return False
        taken = [Box(box.x, box.y - CAPTION, box.width + GAP, box.height + CAPTION + GAP) for box in taken]
        passed = {*self.named.values(), *(spot.discards for spot in self.spots)}
        sizes = {spot: self.inner_size(spot) for spot in self.spots if spot not in passed}
        for spot in sorted(sizes, key=lambda spot: -math.prod(sizes[spot])):
            (width, height), is_stack = sizes[spot], spot.place.kind != "loose"
            column = (max(width, BUTTON[0]) if is_stack else width) + GAP
            size = column * (2 if spot.discards else 1), height + GAP + is_stack * (CAPTION + RIM + BUTTON[1])
            if not (room := self._room_for(size, taken)):
                return False
            taken.append(room)
            for index, each in enumerate(filter(None, (spot, spot.discards))):
                each.boxes = [Box(room.x + index * column, room.y + is_stack * CAPTION, width, height)]
        return True

    def _room_for(self, size: Point, taken: Sequence[Box]) -> Box | None:
        """Return the free box that is nearest to the top left."""
        left, top = self.surface[:2]
        corners = {(left, top)}
        for box in taken:
            corners |= {(box.right, box.y), (box.right, top), (box.x, box.bottom), (left, box.bottom)}
        boxes = filter(self._is_on_surface, (Box(x, y, *size) for y, x in sorted(each[::-1] for each in corners)))
        return next((box for box in boxes if not any(map(box.grown(-0.01).overlap, taken))), None)

    def _is_on_surface(self, box: Box) -> bool:
        surface = self.surface
        return box.y >= surface.y and box.right <= surface.right + RIM and box.bottom <= surface.bottom + RIM


def grid_of(pieces: Sequence[Piece]) -> Grid | None:
    """Return the grid that all of these fit: one of hexagons, or of the largest square that they are made of."""
    outlines = {flattened(piece).outline for piece in pieces}
    first = next(iter(outlines))
    if len(outlines) == 1 and plain_shape(first) in ("hexagon", "rounded-hexagon"):
        return Grid(min(first.box[2:]), "flat-top" if first.box.width > first.box.height else "pointed")
    rings = [each.box.corners if plain_shape(each) == "rounded" else each.points for each in outlines]
    if not all(map(is_rectilinear, rings)):
        return None
    lengths = {length for ring in rings for point in ring for length in point if length > 0.01}
    pitches = (min(lengths) / parts for parts in range(1, int(min(lengths) / _LEAST_PITCH) + 1))
    fitting = (pitch for pitch in pitches if all(abs(math.remainder(each, pitch)) < 0.05 for each in lengths))
    return next((Grid(pitch, "square") for pitch in fitting), None)


def _item(piece: Piece, role: Role, grid: Grid | None) -> Item:
    piece = piece if is_die(piece) else flattened(piece)
    frame = flattened(piece).outline.box
    if grid and grid.form == "square":
        # The square's edges lie on the grid, so the piece is still on the grid when the square turns.
        side = max(frame[2:])
        x, y = (-(round((side - length) / grid.pitch) // 2) * grid.pitch for length in frame[2:])
        frame = Box(x, y, side, side)
    elif grid:
        frame = Box.centered(frame.center, max(frame[2:]))
    return Item(piece, role, frame, grid)
