"""The rulebook's pictures: pieces from `table_view`, with the marks that explain them."""

import math
from collections.abc import Container, Sequence
from string import ascii_uppercase

from punchboard.games.ice_dream_cone import table_view as view
from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.faces.sizes import CARD
from punchboard.games.ice_dream_cone.rulebook import examples
from punchboard.games.ice_dream_cone.rules import IceCream
from punchboard.games.ice_dream_cone.rules.pyramid import SPOTS, layer_of
from punchboard.games.ice_dream_cone.table_view import SIDE, ice_cream, scoop_path, spot_box
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.parts import essentials_in
from punchboard.rulebook.figures import ALLOWED, FORBIDDEN, WARNING, Figure, accent, bag, callout, row_of, verdict
from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box, Point
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import between, polygon, polyline, rect


def _judged(figure: Figure, allowed: bool, look: ParlorLook) -> Figure:
    return figure.under(verdict(allowed, (-43, figure.box.y + 9), 8.5, look))


def _ring(box: Box, look: ParlorLook, allowed: bool = True) -> Group:
    path, color = scoop_path(box, look), BLACK if look.low_ink else ALLOWED if allowed else FORBIDDEN
    return group(Shape(path, stroke=Stroke(WHITE, 4)), Shape(path, stroke=Stroke(color, 2.4)))


def attempt(move: examples.Attempt, look: ParlorLook) -> Figure:
    """An ice cream with its new scoop ringed, a tick or a cross, and a warning sign if the scoop ends the placing."""
    box = spot_box(move.ice.size, move.spot, look)
    figure = ice_cream(move.ice, look, layers=1)
    figure = Figure(Box.holding((figure.box, box)), figure.art)
    figure = figure.under(view.scoop(move.scoop, look).into(box), _ring(box, look, move.is_allowed))
    if move.is_allowed and move.ice.clashes(move.scoop, move.spot):
        figure = figure.under(_stop_sign((43, box.y + 8), look))
    return _judged(figure, move.is_allowed, look)


def _stop_sign(center: Point, look: ParlorLook) -> Group:
    x, y = center
    triangle = polygon([(x, y - 10), (x + 10, y + 7.5), (x - 10, y + 7.5)], 2)
    mark = look.number("!", (x, y + 1.4), 36, BLACK)
    return group(Shape(triangle, look.field(WARNING), Stroke(look.ink, 0.9)), mark)


def preference(pair: Sequence[tuple[IceCream, bool]], look: ParlorLook) -> list[Figure]:
    return [_judged(ice_cream(ice, look, whole=False), is_met, look) for ice, is_met in pair]


def pyramid(size: int, look: ParlorLook) -> Figure:
    """An empty cone, with the layer's number on each spot."""
    boxes = {spot: spot_box(size, spot, look) for spot in SPOTS[size]}
    labels = (look.number(layer_of(spot) + 1, box.center, 40, accent(look)) for spot, box in boxes.items())
    return ice_cream(IceCream.of(size), look, layers=size).under(*labels)


def centre(look: ParlorLook, taken: Sequence[bool] = ()) -> Figure:
    """The scoops in the middle of the table. With `taken`, those are ringed and the others fade."""
    scoops, pitch = examples.centre(look.rules), SIDE + 4.5
    columns = math.ceil(len(scoops) / 2)
    items: list[Item] = []
    for index, scoop in enumerate(scoops):
        box = Box(index % columns * pitch, index // columns * pitch, SIDE, SIDE)
        items.append(view.scoop(scoop, look).into(box))
        if taken:
            veil = Shape(scoop_path(box.grown(0.9), look), WHITE.faded(0.5))
            items.append(_ring(box, look) if taken[index] else veil)
    return Figure(Box(-2, -2, columns * pitch, 2 * pitch), group(*items))


def hero(tourist: Tourist, look: ParlorLook) -> Figure:
    tall = ice_cream(examples.ice_cream(2, "3-heart 4-star", "34-moon"), look)
    art = group(
        view.card(tourist, look).at((42, 44), 70, -7),
        group(tall.into(Box(82, 0, 54, 88))),
        view.scoop(examples.scoop("2-sun"), look).at((150, 24), 26, 14),
        view.scoop(examples.scoop("1-star"), look).at((146, 62), 26, -12),
    )
    return Figure(Box(0, 0, 166, 88), art)


def anatomy(tourist: Tourist, look: ParlorLook) -> Figure:
    """A card whose parts are lettered, wherever the theme has put them. Each letter is beyond the nearest edge."""
    figure = view.card(tourist, look)
    marks = [(mark.name, mark.box.transformed(transform)) for mark, transform in essentials_in(figure.art)]
    lettered: list[Point] = []
    callouts = []
    for letter, name in zip(ascii_uppercase, ("wants", "conditions", "cones", "reward", "points"), strict=False):
        others = [box.grown(-0.5) for other, box in marks if other != name]
        leaders = [leader for other, box in marks if other == name for leader in _leaders(box)]
        if leaders:
            subject, center = min(leaders, key=lambda leader: _clutter(leader, others, lettered))
            lettered.append(center)
            callouts.append(callout(letter, center, 3, look, subject))
    letters = (Box.centered(center, 7) for center in lettered)
    return Figure(Box.holding((CARD, *letters)), figure.under(*callouts).art)


def _leaders(box: Box) -> list[tuple[Point, Point]]:
    """The lines that could lead from a part of the card to its letter: one from each side of the box."""
    (x, y), beside = box.center, CARD.grown(5)
    across = [((box.right, y), (beside.right, y)), ((box.x, y), (beside.x, y))]
    return [*across, ((x, box.bottom), (x, beside.bottom)), ((x, box.y), (x, beside.y))]


def _clutter(leader: tuple[Point, Point], boxes: Sequence[Box], letters: Sequence[Point]) -> tuple[int, float]:
    """A line's rank: first by how many parts it crosses and letters it crowds, and then by its length."""
    crossed = sum(bool(box.overlap(Box.around(leader))) for box in boxes)
    return crossed + sum(math.dist(leader[1], letter) < 6.5 for letter in letters), round(math.dist(*leader), 1)


def served(bonuses: Sequence[str], earned: Container[str], look: ParlorLook) -> Figure:
    """The scoring example. The bonuses that it earns are marked, and lettered by their places in `bonuses`."""
    ice = examples.served(look.rules)
    first, second, third, upper, split, top = (spot_box(ice.size, spot, look) for spot in ice.spots)
    row = Box(first.x - 2, first.y - 1, third.right - first.x + 4, SIDE + 2)
    run = Shape(rect(row, 16 if look.variant == "round" else 2), stroke=Stroke(accent(look), 1.8))
    link = polyline(*(between(upper.center, second.center, share) for share in (0.25, 0.75)))
    pair = Shape(link, stroke=Stroke(look.ink, 3)), Shape(link, stroke=Stroke(look.field(WARNING), 2))
    pointers = {
        "triples": ((split.right + 6, split.y - 8), (split.x + 9, split.y + 7)),
        "sequence": ((row.right + 2, row.y - 12), (row.right - 8, row.y + 1.5)),
        "pairs": ((upper.x - 12, upper.y + 6), (upper.x + 7, upper.y + 13)),
        "layers": ((top.x - 12, top.y + 8), (top.x + 4, top.y + 12)),
    }
    box, art = ice_cream(ice, look)
    # The run's outline lies behind the scoops, where it strikes through no number.
    figure = Figure(box, group(run if "sequence" in earned else None, art, *(pair if "pairs" in earned else ())))
    for letter, bonus in zip(ascii_uppercase, bonuses, strict=False):
        if bonus in earned:
            center, subject = pointers[bonus]
            figure = figure.under(callout(letter, center, 7, look, subject))
    return Figure(Box.around((*figure.box.corners, (row.right + 9, 0), (row.x - 4, 0))), figure.art)


def set_up(tourists: Sequence[Tourist], look: ParlorLook) -> Figure:
    """The row, the centre, the supplies and one player's place. The numbers are those of the steps."""
    rules, pitch = look.rules, CARD.width + 6
    cards = [view.card(tourists[n % len(tourists)], look) for n in range(rules.row_length)]
    width = pitch * (max(4, len(cards)) + 1) + 4
    left, middle = width - 32 - len(cards) * pitch, centre(look)
    place = row_of(
        [*[view.cone(3, look)] * rules.starting_cones, *(view.token(action, look) for action in rules.tokens)], 6
    )
    place_width = min(width - 120, 56 * place.box.width / place.box.height)
    art = group(
        *(each.at((left + n * pitch, 30), 60) for n, each in enumerate(cards)),
        view.timer(look).at((left - 18, 12), 22, -8),
        view.tourist_pile(tourists[0], look).at((width - 32, 30), 60),
        callout(1, (width - 65, 30), 8, look),
        bag(view.scoop(examples.scoop("3-heart"), look), look).at((30, 111), 58),
        view.cone_pile(look).into(Box.centered((width - 36, 113), 66, 54)),
        callout(2, (58, 86), 8, look),
        callout(2, (width - 5, 86), 8, look),
        middle.into(Box.centered((width / 2, 111), min(172, middle.box.width), 70)),
        callout(3, (width / 2 + 17, 111), 8, look),
        place.into(Box(60, 156, width - 120, 56)),
        callout(4, ((width - place_width) / 2 - 12, 184), 8, look),
    )
    return Figure(Box(-3, -3, width + 8, 217), art)
