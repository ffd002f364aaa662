"""The rulebook's optional pages: the player aids with the score pad, and a grid to build on."""

import math
from collections.abc import Callable
from itertools import product

from punchboard.games.mall_mania.floor import PENCIL, aisle_color
from punchboard.games.mall_mania.house_rules import PLAYERS
from punchboard.games.mall_mania.rulebook import diagrams
from punchboard.rulebook import furniture
from punchboard.rulebook.blocks import Block, Laid, beside, hanging, stack
from punchboard.rulebook.paginator import drawn
from punchboard.rulebook.setter import SMALL_PT, Setter
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import joined, rect

_ROUNDS_A_ROW = 15


def aid_page(setter: Setter, players: int) -> list[Block]:
    rules = setter.look.rules

    def say(key: str) -> Block:
        return setter.text(f"rules-aid-{key}")

    actions = (
        hanging(diagrams.badge(kind, setter.look), 5.5, say(action), 1.5, 0.5, 0.4)
        for kind, action in rules.actions.items()
    )
    aid = furniture.cut_out_card(
        setter,
        "mall-aid",
        title=furniture.card_title(setter, "rules-aid"),
        turn=say("text"),
        actions=stack(*actions, gap=1.6),
        scoring=say("score"),
    )
    pair = beside(aid, aid, gap=3)
    return [stack(furniture.cut_here(setter), *[pair] * math.ceil(players / 2), gap=3), _score_pad(setter)]


def _score_pad(setter: Setter) -> Block:
    def field(box: Box) -> Item:
        return Shape(rect(box, 1), stroke=Stroke(setter.faint, 0.25))

    rules, boxes = setter.look.rules, beside(*[stack()] * PLAYERS[-1], gap=1, backdrop=field, padding=4.2)
    fields = {
        "pad-rounds": _rounds(setter, rules.tiles_a_player) if rules.tiles_a_player else None,
        "pad-name": boxes,
        "pad-squares": boxes,
        "pad-numbers": boxes,
        "pad-groups": boxes if rules.group_points else None,
        "pad-kept": boxes if rules.keep_maps or rules.advanced_actions else None,
        "total": boxes,
    }
    rows = (
        beside(setter.text(f"rules-{key}"), each, each, shares=(1, 4, 4), gap=4, align=0.5)
        for key, each in fields.items()
        if each
    )
    return furniture.cut_out_card(
        setter, "score-pad", title=furniture.card_title(setter, "rules-pad"), rows=stack(*rows, gap=1)
    )


def _rounds(setter: Setter, count: int) -> Block:
    """A box to tick for each round. Those in which the game can end early have a heavy line."""
    look, rules, height = setter.look, setter.look.rules, 6

    def lay(width: float) -> Laid:
        step, spaces = width / min(_ROUNDS_A_ROW, count), []
        for index in range(count):
            box = Box(index % _ROUNDS_A_ROW * step, index // _ROUNDS_A_ROW * height, step, height)
            is_closing = index + 1 in rules.closing
            fill = look.field(setter.faint) if is_closing else WHITE
            edge = Stroke(setter.accent, 0.4) if is_closing else Stroke(setter.faint, 0.25)
            number = look.number(index + 1, box.center, 8, setter.ink)
            spaces.append(group(Shape(rect(box.grown(-0.4), 0.9), fill, edge), number))
        return Laid(box.bottom, group(*spaces))

    return lay


def building_grid(setter: Setter) -> Callable[[Box], Group]:
    """Squares as large as a tile's, round a star whose row and column are marked as they are on every map."""
    look = setter.look
    side = look.sizes.unit * look.scale

    def draw(room: Box) -> Group:
        words = beside(setter.subheading("rules-grid"), setter.text("rules-grid-text", SMALL_PT), shares=(1, 4))
        caption = words(room.width)
        area = room._replace(y=room.y + caption.height + 2, height=room.height - caption.height - 2)
        (x, y), middle = area.center, Box.centered(area.center, side)
        across, down = (range(-(n := round(length / side / 2 - 0.01)), n + 1) for length in area[2:])
        squares = (Box.centered((x + dx * side, y + dy * side), side) for dx, dy in product(across, down))
        stripes = middle._replace(x=area.x, width=area.width), middle._replace(y=area.y, height=area.height)
        grid = group(
            Shape(joined(map(rect, stripes)), aisle_color(look) if look.low_ink else setter.faint.mixed(WHITE, 0.55)),
            Shape(joined(map(rect, squares)), stroke=Stroke(PENCIL if look.low_ink else setter.faint, 0.35)),
            look.pictures.icon(look.theme.icons["star"], middle.grown(-side / 6), {"base": setter.accent}, solid=True),
            clip=rect(area.grown(0.2)),
        )
        return group(drawn(caption, room, setter.is_mirrored), grid)

    return draw
