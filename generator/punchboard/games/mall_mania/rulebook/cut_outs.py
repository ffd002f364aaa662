"""The rulebook's pages to cut up: optional markers, and the player aids with the score pad."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice, repeat

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.face import number_disc
from punchboard.games.mall_mania.floor import CELL
from punchboard.games.mall_mania.house_rules import PLAYERS
from punchboard.games.mall_mania.rulebook import diagrams
from punchboard.rulebook import furniture
from punchboard.rulebook.blocks import Block, Laid, beside, grid, hanging, stack
from punchboard.rulebook.figures import Figure, verdict
from punchboard.rulebook.setter import SMALL_PT, Setter
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item, Shape, Stroke, group
from punchboard.scene.path import joined, polyline, rect

_COLUMNS = 14  # Each player has three rows of this many markers.
_MOST_NUMBERS, _MOST_SHOPS = 9, 3  # the most number markers in all, and shop markers of one type
_ROUNDS_A_ROW = 15


def marker_page(setter: Setter, tiles: Sequence[AreaTile], players: int) -> list[Block]:
    look, cell = setter.look, Box(0, 0, CELL, CELL)
    corner = Figure(cell, group(Shape(polyline((0.8, 6.2), (0.8, 0.8), (6.2, 0.8)), stroke=Stroke(setter.accent, 1.2))))
    blocked = Figure(cell, verdict(False, cell.center, 2.6, look))
    values: Counter[int] = Counter()
    kinds: Counter[str] = Counter()
    for tile in tiles:
        values |= Counter(tile.tile_map.numbers.values())
        kinds |= Counter(tile.squares.values())
    numbers = [Figure(cell, number_disc(value, look)) for value in sorted(values.elements())[:_MOST_NUMBERS]]
    shops = [diagrams.shop(kind, look) for kind in sorted(kinds) for _ in range(min(_MOST_SHOPS, kinds[kind]))]
    markers = list(islice(chain(shops, numbers, [blocked] * 4, repeat(corner)), 3 * _COLUMNS))
    legend = {"corner": corner, "blocked": blocked, "number": Figure(cell, number_disc(2, look))}
    entries = [
        hanging(figure, 8, setter.text(f"rules-helpers-{key}", SMALL_PT), 1.8)
        for key, figure in (legend | {"shop": diagrams.shop("A", look)}).items()
    ]
    return [
        setter.section("rules-helpers", setter.text("rules-helpers-text"), grid(entries, 2, 4, 1.5)),
        stack(furniture.cut_here(setter), *[_markers(setter, markers)] * players, gap=2),
    ]


def _markers(setter: Setter, figures: Sequence[Figure]) -> Block:
    """The figures in a grid of squares that share their cutting lines."""

    def lay(width: float) -> Laid:
        side, line = width / _COLUMNS, Stroke(setter.ink, 0.2, "butt", dash=(1.6, 1.2))
        rows = math.ceil(len(figures) / _COLUMNS)
        boxes = (Box(n % _COLUMNS * side, n // _COLUMNS * side, side, side) for n in range(len(figures)))
        cuts = [polyline((x * side, 0), (x * side, rows * side)) for x in range(_COLUMNS + 1)]
        cuts += [polyline((0, y * side), (width, y * side)) for y in range(rows + 1)]
        art = (figure.into(box.grown(-0.9)) for figure, box in zip(figures, boxes, strict=True))
        return Laid(rows * side, group(*art, Shape(joined(cuts), stroke=line)))

    return lay


def _track(setter: Setter, height: float, size_pt: float) -> Block:
    """A space for each round. Those in which the game can end early have a heavy line."""
    look, rules = setter.look, setter.look.rules
    rounds = rules.tiles_a_player or 0

    def lay(width: float) -> Laid:
        step, spaces = width / min(_ROUNDS_A_ROW, rounds), []
        for index in range(rounds):
            box = Box(index % _ROUNDS_A_ROW * step, index // _ROUNDS_A_ROW * height, step, height)
            is_closing = index + 1 in rules.closing
            fill = look.field(setter.faint) if is_closing else WHITE
            edge = Stroke(setter.accent, height / 16) if is_closing else Stroke(setter.faint, 0.25)
            number = look.number(index + 1, box.center, size_pt, setter.ink)
            spaces.append(group(Shape(rect(box.grown(-height / 16), height / 7), fill, edge), number))
        return Laid(box.bottom, group(*spaces))

    return lay


def aid_page(setter: Setter, players: int) -> list[Block]:
    actions = [
        hanging(diagrams.badge(kind, setter.look), 5, setter.text(f"rules-aid-{action}", SMALL_PT), 1.5, 0.5, 0.4)
        for kind, action in setter.look.rules.actions.items()
    ]
    aid = furniture.cut_out_card(
        setter,
        "mall-aid",
        title=furniture.card_title(setter, "rules-aid"),
        turn=setter.text("rules-aid-text", SMALL_PT),
        actions=stack(*actions, gap=1.6),
        scoring=setter.text("rules-aid-score", SMALL_PT),
    )
    pair = beside(aid, aid, gap=3)
    return [
        setter.section("rules-aids", furniture.cut_here(setter), stack(*[pair] * math.ceil(players / 2), gap=3)),
        _score_pad(setter),
    ]


def _score_pad(setter: Setter) -> Block:
    def field(box: Box) -> Item:
        return Shape(rect(box, 1), stroke=Stroke(setter.faint, 0.25))

    seats = PLAYERS[-1]
    boxes = beside(*[stack()] * seats, gap=1, backdrop=field, padding=4.2)
    keys = "pad-rounds", "pad-name", "pad-squares", "pad-numbers", "pad-groups", "pad-kept", "total"
    fields = dict.fromkeys(keys, boxes) | {"pad-rounds": _track(setter, 6, 8)}
    rules = setter.look.rules
    has_pile = rules.keep_maps or rules.advanced_actions
    is_scored = {"pad-rounds": rules.tiles_a_player, "pad-groups": rules.group_points, "pad-kept": has_pile}
    rows = (
        beside(setter.text(f"rules-{key}"), each, each, shares=(1, 4, 4), gap=4, align=0.5)
        for key, each in fields.items()
        if is_scored.get(key, True)
    )
    return furniture.cut_out_card(
        setter, "score-pad", title=furniture.card_title(setter, "rules-pad"), rows=stack(*rows, gap=1)
    )
