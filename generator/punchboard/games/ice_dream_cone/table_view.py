"""The pieces as they lie on the table, drawn with their own faces at their stock sizes, for rulebooks and replays."""

import math
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from punchboard.base.problems import InputError
from punchboard.faces import back_of, front_of
from punchboard.games.ice_dream_cone.components import PREFERENCES, Tourist
from punchboard.games.ice_dream_cone.faces.kinds import CONE_KIND, SCOOP_KIND, TOKEN_KIND, TOURIST_KIND
from punchboard.games.ice_dream_cone.faces.sizes import CARD, SCOOP
from punchboard.games.ice_dream_cone.faces.token import action_icon
from punchboard.games.ice_dream_cone.rules import IceCream, Scoop
from punchboard.games.ice_dream_cone.rules.pyramid import SPOTS, WIDEST, layer_of
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.component import C, of_kind
from punchboard.kit.kind import Kind
from punchboard.rulebook.figures import Figure, accent, callout, cut_out
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, translation
from punchboard.scene.items import Shape, Stroke, group
from punchboard.scene.path import Path, ellipse, rect

SIDE = SCOOP.width
_STUMP = 17  # how much of a cone the small pictures show


def _design(kind: Kind[C], look: ParlorLook, **fields: Any) -> C:
    """A piece with these fields. The deck's own is preferred, since a theme may picture each piece by its id."""

    def find() -> C:
        with suppress(InputError):  # the deck has none of this kind
            for piece in of_kind(look.find_components(kind.name), kind.model):
                if all(getattr(piece, key) == value for key, value in fields.items()):
                    return piece
        return kind.model.model_construct(kind=kind.name, id=kind.name, **fields)

    return look.once((_design, *fields.items()), find)


def _front(kind: Kind[C], design: C, scale: float, look: ParlorLook, key: Hashable) -> Figure:
    return look.once((_front, kind.name, key), lambda: cut_out(front_of(kind, design, look), look, scale))


def _back(kind: Kind[C], design: C, scale: float, look: ParlorLook) -> Figure:
    face = front_of(kind, design, look)
    art = back_of(kind, design, face.outline, look) or group(Shape(face.outline.path, WHITE))
    return cut_out(face._replace(art=art), look, scale)


def scoop(piece: Scoop, look: ParlorLook) -> Figure:
    menu = look.rules.menu
    flavours = tuple(dict.fromkeys((menu.flavours[piece.left], menu.flavours[piece.right])))
    design = _design(SCOOP_KIND, look, flavour=flavours, symbol=menu.symbols[piece.symbol])
    figure = _front(SCOOP_KIND, design, SIDE / look.sizes.scoop, look, piece)
    if not look.low_ink:
        return figure
    # Without colour, a small scoop's flavour can be read only from a larger menu number. It covers the printed one.
    left, right = (look.theme.motifs[name].picture for name in (flavours[0], flavours[-1]))
    if len(flavours) == 1:
        return figure.under(callout(piece.left + 1, (9.5, 23.4) if left else (15, 24.6), 5, look))
    return figure.under(
        callout(piece.left + 1, (8.6, 23) if left else (6.4, 20.5), 5, look),
        callout(piece.right + 1, (21.4, 7) if right else (23.6, 9.5), 5, look),
    )


def cone(size: int, look: ParlorLook) -> Figure:
    scale = SIDE / look.sizes.scoop if look.variant == "round" else CARD.width / look.sizes.card
    return _front(CONE_KIND, _design(CONE_KIND, look, size=size), scale, look, size)


def token(action: str, look: ParlorLook) -> Figure:
    return _front(TOKEN_KIND, _design(TOKEN_KIND, look, action=action), SIDE / look.sizes.scoop, look, action)


def sign(key: str, look: ParlorLook) -> Figure:
    """The icon of a preference, reward or token, as the pieces show it."""
    box = Box(0, 0, 10, 10)
    if key in PREFERENCES:  # their greys carry their meaning, in low ink too
        return Figure(box, look.pictures.icon(look.theme.icons[key], box, solid=True))
    return Figure(box, action_icon(key, box, look))


def card(tourist: Tourist, look: ParlorLook) -> Figure:
    key = tourist.id, look.rules.worth(tourist), tourist.reward
    return _front(TOURIST_KIND, tourist, CARD.width / look.sizes.card, look, key)


def tourist_pile(tourist: Tourist, look: ParlorLook) -> Figure:
    back = _back(TOURIST_KIND, tourist, CARD.width / look.sizes.card, look)
    return Figure(back.box, group(*(back.moved(translation(step, step)).art for step in (3, 1.5, 0))))


def cone_pile(look: ParlorLook) -> Figure:
    layers = []
    for step, size in enumerate((4, 3, 2)):
        back = _back(CONE_KIND, _design(CONE_KIND, look, size=size), 1, look)
        layers.append(back.moved(translation(-back.box.center[0] - 4 * step, 5 * step)))
    return Figure(Box.holding(box for box, _ in layers), group(*(art for _, art in layers)))


def spot_box(size: int, spot: int, look: ParlorLook) -> Box:
    """A scoop's box, measured from the middle of its cone's top edge. Round scoops nest between the two below."""
    layer, rise = layer_of(spot), SIDE * (math.sqrt(3) / 2 if look.variant == "round" else 1)
    return Box((spot % WIDEST + (layer - size) / 2) * SIDE, -SIDE - layer * rise, SIDE, SIDE)


def scoop_path(box: Box, look: ParlorLook) -> Path:
    return ellipse(box) if look.variant == "round" else rect(box)


def _vacancy(box: Box, look: ParlorLook) -> Shape:
    return Shape(scoop_path(box.grown(-1), look), WHITE, Stroke(accent(look).mixed(WHITE, 0.4), 0.7, dash=(2, 2.2)))


def ice_cream(ice: IceCream, look: ParlorLook, *, whole: bool = True, layers: int = 0) -> Figure:
    """A cone with its scoops. The lowest `layers` show their empty spots, and unless `whole` the cone is cut short."""
    body = cone(ice.size, look)
    body = body.moved(translation(-body.box.center[0], 0))
    if not whole:
        stump = body.box._replace(height=_STUMP)
        body = Figure(stump, group(body.art, clip=rect(Box(stump.x - 2, -2, stump.width + 4, _STUMP + 2))))
    spots = {spot: spot_box(ice.size, spot, look) for spot in SPOTS[ice.size]}
    shown = {spot: box for spot, box in spots.items() if spot in ice.spots or layer_of(spot) < layers}
    art = group(
        body.art,
        *(_vacancy(box, look) for spot, box in shown.items() if spot not in ice.spots),
        *(scoop(ice.scoop_at(spot), look).into(spots[spot]) for spot in ice.spots),
    )
    return Figure(Box.holding((body.box, *shown.values())), art)


def timer(look: ParlorLook) -> Figure:
    """The marker that shows that nobody has served."""
    box = Box(0, 0, 20, 20)
    face = Shape(rect(box), look.paper, Stroke(look.ink, 0.4))
    return Figure(box, group(face, look.pictures.icon(look.theme.icons["waiting"], box.grown(-2))))
