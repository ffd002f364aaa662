"""Scoops, as pieces and as the small pictures in an order."""

from collections.abc import Iterable, Sequence
from functools import partial

from punchboard.art.picture_names import PictureRef
from punchboard.games.ice_dream_cone.components import Scoop
from punchboard.games.ice_dream_cone.faces.grounds import burst
from punchboard.games.ice_dream_cone.faces.sizes import SCOOP
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.parts import Place, essential
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, Point, fitting, rotation, scaling, translation
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import Path, circle, joined, polyline, rect
from punchboard.scene.walk import shape_paths

_MIDDLE = SCOOP.center
_LEFT_HALF = rect(Box(-1000, -1000, 1015.02, 2030))  # a little over half, or a hairline would show
_SYMBOL = 10.6  # mm
_LEAST_ACCENT_STEP = 0.12  # in lightness
_GRAY = Color(0.7, 0.7, 0.7)


def scoop_name(scoop: Scoop, look: ParlorLook) -> str:
    motifs = look.theme.motifs
    return f"{' / '.join(motifs[name].name for name in scoop.flavour)}, {motifs[scoop.symbol].name}"


def dish_part(scoop: Scoop, place: Place, look: ParlorLook) -> Group:
    """A tint of each flavour, lighter or darker so that the scoop stands out."""
    field = place.field.transformed(fitting(place.box, SCOOP))

    def dish(flavour: str) -> Group:
        color = look.theme.motifs[flavour].color
        if color.lightness > 0.9:
            tint = color.with_lightness(color.lightness - 0.12, 1.7)
        else:
            tint = color.with_lightness(min(0.93, max(0.8, color.lightness + 0.12)), 0.65)
        return look.shared((dish_part, flavour, field), lambda: group(burst(field, tint, look), clip=rect(field)))

    return group(_side_by_side([*map(dish, scoop.flavour)]), transform=fitting(SCOOP, place.box))


def ice_cream_part(scoop: Scoop, place: Place, look: ParlorLook) -> Group:
    is_split = len(scoop.flavour) > 1
    draw = _left_half if is_split else _whole
    center, side = _MIDDLE if is_split else (14.6, 14.6), _SYMBOL
    if any(look.theme.motifs[name].picture for name in scoop.flavour):  # the symbol must leave the picture in view
        center, side = (_MIDDLE, 8.4) if is_split else ((19.6, 20.6), 9.6)
    return group(
        _side_by_side([look.shared((draw, name), partial(draw, name, look)) for name in scoop.flavour]),
        Shape(polyline((15, 2), (15, 28)), stroke=Stroke(look.ink, 0.4)) if is_split else None,
        _symbol(scoop.symbol, center, side, look),
        transform=fitting(SCOOP, place.box),
    )


def _side_by_side(flavours: Sequence[Group]) -> Group:
    """Joins two flavours' left halves. The second is turned half round, so whichever faces left is upright."""
    if len(flavours) == 1:
        return flavours[0]
    left, right = (group(art, clip=_LEFT_HALF) for art in flavours)
    return group(left, group(right, transform=rotation(180, _MIDDLE)))


def _whole(flavour: str, look: ParlorLook) -> Group:
    if picture := look.theme.motifs[flavour].picture:
        box = Box.centered((14.8, 13.2), 20) if look.variant == "round" else Box.centered((14.2, 13.2), 23)
        return group(_picture(picture, flavour, box, look), _flavour_mark(flavour, (10, 24), look))
    garnish = _garnish(flavour, Box.centered((21.6, 7.3), 7.8), look)
    return group(_ice_cream(flavour, "scoop", look), garnish, _flavour_mark(flavour, (15, 24.9), look))


def _left_half(flavour: str, look: ParlorLook) -> Group:
    if picture := look.theme.motifs[flavour].picture:
        box = Box.centered((8.7, 9.9), 11.6) if look.variant == "round" else Box.centered((7.7, 8.2), 13)
        return group(_picture(picture, flavour, box, look), _flavour_mark(flavour, (9, 23), look))
    garnish = _garnish(flavour, Box.centered((8.9, 7.6), 6.2), look)
    return group(_ice_cream(flavour, "split-scoop", look), garnish, _flavour_mark(flavour, (7.2, 20.4), look))


def _picture(picture: PictureRef, flavour: str, box: Box, look: ParlorLook) -> Group:
    return look.pictures.icon(picture, box, _palette(flavour, look))


def _flavour_mark(flavour: str, center: Point, look: ParlorLook) -> Group:
    return essential("flavour", _numbered_disc(flavour, center, 2.5, look), Box.centered(center, 5), 3)


def small_scoop(flavour: str, box: Box, look: ParlorLook) -> Group:
    """A scoop that fills a box. Where no colour or garnish tells the flavour, it has its menu number."""

    def draw() -> Group:
        if picture := look.theme.motifs[flavour].picture:
            disc = group(_numbered_disc(flavour, (0, 0), 2.5, look), transform=scaling(2.3).then(translation(6.6, 6.6)))
            return group(_picture(picture, flavour, SCOOP.grown(-2), look), disc if look.low_ink else None)
        if look.low_ink or not look.theme.motifs[flavour].raw("icon"):
            disc = group(_numbered_disc(flavour, (0, 0), 2.5, look), transform=scaling(2.4).then(translation(11, 9)))
            return group(_ice_cream(flavour, "scoop", look), _garnish(flavour, Box.centered((22.5, 8), 10), look), disc)
        return group(_ice_cream(flavour, "scoop", look), _garnish(flavour, Box.centered((20.5, 9.5), 15), look))

    return group(look.shared(("small", flavour), draw), transform=fitting(SCOOP.grown(-1.4), box))


def _palette(flavour: str, look: ParlorLook) -> dict[str, Color]:
    motif = look.theme.motifs[flavour]
    line = BLACK if look.low_ink else motif.color.deep
    mark = motif.accent
    # An accent inherited from another theme can vanish on a new colour.
    if mark is None or abs(mark.lightness - motif.color.lightness) < _LEAST_ACCENT_STEP:
        mark = motif.color.dark.dark if motif.color.lightness > 0.6 else motif.color.pale
    return {"base": motif.color, "mark": mark, "line": line}


def _ice_cream(flavour: str, picture: str, look: ParlorLook) -> Group:
    """The theme's scoop, with the flavour's topping inside the picture's window."""
    art, texture = look.theme.icons[picture], look.theme.motifs[flavour].texture
    palette, pictures = _palette(flavour, look), look.pictures
    topping = (
        _hatching(menu_number(flavour, look))
        if look.low_ink
        else texture and pictures.image(texture, SCOOP, palette, cover=True)
    )
    return group(
        pictures.image(art, SCOOP, palette, layer=""),
        group(topping, clip=pictures.window(art, SCOOP) or circle(_MIDDLE, 10)),
        pictures.image(art, SCOOP, palette, layer="front"),
    )


def _hatching(number: int) -> Shape | None:
    """The pattern that stands for a flavour in low ink. The standard four are plain, shaded, spotted and striped."""
    spots = (circle((x + y % 8 / 2, y), 0.55) for x in range(0, 30, 4) for y in range(4, 30, 4))
    stripes = (polyline((x, 0), (x - 30, 30)) for x in range(4, 60, 4))
    rows = [polyline((0, y), (30, y)) for y in range(3, 30, 3)]
    columns = [polyline((x, 0), (x, 30)) for x in range(3, 30, 3)]
    rings = (circle((x + y % 10 / 2, y), 1.2) for x in range(0, 30, 5) for y in range(5, 30, 5))
    patterns: tuple[Iterable[Path], ...] = stripes, rows + columns, rings, rows, columns
    return (
        None,
        Shape(rect(SCOOP), Color(0.85, 0.85, 0.85)),
        Shape(joined(spots), BLACK),
        *(Shape(joined(lines), stroke=Stroke(Color(0.35, 0.35, 0.35), 0.28)) for lines in patterns),
    )[number - 1]


def _garnish(flavour: str, box: Box, look: ParlorLook) -> Group | None:
    motif = look.theme.motifs[flavour]
    return _picture(motif.icon[0], flavour, box, look) if motif.raw("icon") else None


def menu_number(flavour: str, look: ParlorLook) -> int:
    return look.rules.menu.flavours.index(flavour) + 1


def _numbered_disc(flavour: str, center: Point, radius: float, look: ParlorLook) -> Group:
    ink, number, (x, y) = _palette(flavour, look)["line"], menu_number(flavour, look), center
    underline = Shape(polyline((x - 0.8, y + 1.75), (x + 0.8, y + 1.75)), stroke=Stroke(ink, 0.3))  # or it reads as 9
    return group(
        Shape(circle(center, radius), WHITE, Stroke(ink, 0.2 if look.low_ink else 0.32)),
        look.number(number, center, 11, ink),
        underline if number == 6 else None,
    )


def _symbol(symbol: str, center: Point, side: float, look: ParlorLook) -> Group:
    """A sugar shape with a rim of white icing, which sets it off from any flavour."""

    def draw() -> Group:
        motif = look.theme.motifs[symbol]
        palette = {"base": _GRAY if look.low_ink else motif.color}
        icon = look.pictures.icon(motif.icon[0], Box.centered(center, side), palette, solid=True)
        shapes = shape_paths(icon) or [circle(center, 5 * side / _SYMBOL)]
        edge = Stroke(look.ink.faded(0.3), 2.6)
        return group(
            None if look.low_ink else Shape(joined(shapes), stroke=edge),
            *(Shape(shape, WHITE, Stroke(WHITE, 2.1)) for shape in shapes),
            essential("symbol", icon, Box.centered(center, side), 5),
        )

    return look.shared(("symbol", symbol, center, side), draw)
