"""The rulebook's pages for the table: the score track, and the aids, markers and timer to cut out."""

from collections.abc import Sequence

from punchboard.art.picture_names import PictureRef
from punchboard.games.ice_dream_cone import table_view as view
from punchboard.games.ice_dream_cone.components import FLAVOURS, REWARDS, SYMBOLS, TOKENS
from punchboard.games.ice_dream_cone.rulebook import examples
from punchboard.games.ice_dream_cone.rulebook.phrasing import bonuses
from punchboard.rulebook import furniture
from punchboard.rulebook.blocks import Block, Laid, beside, hanging, stack
from punchboard.rulebook.figures import tint
from punchboard.rulebook.setter import Setter
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item, Shape, Stroke, group
from punchboard.scene.path import rect

_AID_PT = 8.0
_MARKER, _TIMER = 11.0, 20.0
_COLUMNS, _ROWS, _CELL_HEIGHT = 5, 10, 22.0  # of the score track, whose spaces hold several markers
_LAP = _COLUMNS * _ROWS


def aids(setter: Setter, players: int) -> list[Block]:
    """An aid for each player and then the markers, in rows of two."""
    aid = _aid(setter)
    cells = [*[aid] * players, _markers(setter, players), stack()]
    return [beside(*pair, gap=3) for pair in zip(cells[::2], cells[1::2], strict=False)]


def _aid(setter: Setter) -> Block:
    rules = setter.look.rules

    def say(key: object) -> Block:
        return setter.text(f"rules-aid-{key}", _AID_PT)

    def meanings(keys: Sequence[str]) -> Block | None:
        entries = [hanging(view.sign(key, setter.look), 5.6, say(key), 1, align=0.5) for key in keys]
        return beside(*entries, gap=1, align=0.5) if entries else None

    return furniture.cut_out_card(
        setter,
        "parlor-aid",
        title=furniture.card_title(setter, "rules-aid"),
        turn=setter.numbered([say(1), stack(say(2), say("stacking"), gap=1.2), say(3), say(4)]),
        scoring=say("score") if bonuses(rules) else None,
        preferences=meanings(list(examples.preferences())),
        rewards=meanings(REWARDS),
        tokens=meanings([action for action in TOKENS if action in rules.tokens]),
    )


def _markers(setter: Setter, players: int) -> Block:
    motifs, icons = setter.look.theme.motifs, setter.look.theme.icons
    emblems = [
        *((motifs[name].icon[0], motifs[name].color) for name in SYMBOLS),
        (icons["points"], motifs[FLAVOURS[-1]].color),
    ]
    return stack(
        furniture.cut_here(setter),
        setter.subheading("rules-markers"),
        _strip(setter, emblems[:players], _MARKER),
        setter.subheading("rules-timer"),
        _strip(setter, [(icons["waiting"], setter.look.theme.colors["wrapper"])], _TIMER),
        gap=3,
    )


def _strip(setter: Setter, emblems: Sequence[tuple[PictureRef, Color]], side: float) -> Block:
    look = setter.look
    items: list[Item] = []
    for place, (emblem, color) in enumerate(emblems):
        box = Box(place * side, 0, side, side)
        items.append(Shape(rect(box), look.field(color.pale)))
        items.append(look.pictures.icon(emblem, box.grown(-side / 7), {"base": color}))
        items.append(Shape(rect(box), stroke=Stroke(setter.ink, 0.2, "butt", dash=(side / 10, side / 10))))
    return lambda width: Laid(side, group(*items))


def score_track(setter: Setter) -> Block:
    look = setter.look

    def lay(width: float) -> Laid:
        pitch = width / _COLUMNS
        items: list[Item] = []
        for points in range(_LAP):
            row, column = divmod(points, _COLUMNS)
            box = Box(column * pitch, row * _CELL_HEIGHT, pitch, _CELL_HEIGHT).grown(-0.45)
            color = look.theme.motifs[FLAVOURS[points // 5 % len(FLAVOURS)]].color
            fill = tint(look) if points % 5 else look.field(color)
            items.append(Shape(rect(box, 3), fill, Stroke(setter.faint if points % 5 else setter.ink, 0.25)))
            items.append(look.number(points, box.center, 20 if points % 5 else 26, fill.text_color(setter.ink)))
        return Laid(_ROWS * _CELL_HEIGHT, group(*items))

    return setter.section("rules-track", lay, setter.caption("rules-track-text", lap=_LAP))
