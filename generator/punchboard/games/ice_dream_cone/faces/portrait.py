"""A tourist's picture: a backdrop, and an icon or a figure in front of it."""

from punchboard.art import emoji_set
from punchboard.art.picture_names import PictureRef
from punchboard.games.ice_dream_cone.casting import completed
from punchboard.games.ice_dream_cone.faces.figure import draw_figure
from punchboard.games.ice_dream_cone.portrait import Portrait
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.parts import Place
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.path import circle, rect

_SCENE = Box(0, 0, 60, 42)  # what the backdrops and figures were drawn for
_MIDDLE, _WIDEST_CENTRED = 18, 48  # across the scene
_BACKDROP = Box(-6, -6, 72, 48)
_ICON = Box(3, 7.5, 29, 31)
_HALO_RADIUS = 16
# Where an emoji backdrop shows between the figure and the speech bubble: x, y and size.
_SCATTER = ((5.5, 6, 7), (30.5, 5, 5.5), (3.5, 18, 4), (32, 35, 5), (44, 37, 6), (55, 35, 7), (46, 4, 4), (56, 5, 5))


def placed_portrait(portrait: Portrait | None, tourist_id: str, place: Place, look: ParlorLook) -> Group:
    """As tall as its box. A wide box has the tourist at its left, and a narrower one in its middle."""
    portrait = completed(portrait, tourist_id, look.theme.pools, look.theme.everyone)
    width = place.box.width * _SCENE.height / place.box.height
    window = _SCENE._replace(x=0 if width > _WIDEST_CENTRED else _MIDDLE - width / 2, width=width)
    field = place.field.transformed(fitting(place.box, window))
    return group(
        None if place.plain else Shape(rect(field), look.field(portrait.sky or look.theme.colors["sky"])),
        None if place.plain else _backdrop(portrait, window, field, look),
        _icon(portrait.icon, look) if portrait.icon else draw_figure(portrait, look),
        transform=fitting(window, place.box),
        clip=rect(field),
    )


def _backdrop(portrait: Portrait, window: Box, field: Box, look: ParlorLook) -> Group | None:
    picture = portrait.backdrop
    if look.low_ink or not isinstance(picture, PictureRef):
        return None
    if picture.file.parent == emoji_set.FOLDER:
        return group(*(look.pictures.icon(picture, Box.centered((x, y), size)) for x, y, size in _SCATTER))
    palette = {"sky": portrait.sky} if portrait.sky else None
    # The scene keeps its place whatever the bleed; a larger copy underneath fills a very wide one.
    scene = _BACKDROP if window.right <= _BACKDROP.right else window.grown(-_BACKDROP.x)
    boxes = (
        [field, scene]
        if field.x < scene.x or field.right > scene.right or field.bottom > scene.bottom + 0.01
        else [scene]
    )
    return group(*(look.pictures.image(picture, box, palette, cover=True) for box in boxes))


def _icon(icon: PictureRef, look: ParlorLook) -> Group:
    """A pale disc keeps any icon clear of any backdrop."""
    halo = Shape(circle(_ICON.center, _HALO_RADIUS), WHITE.faded(0.8))
    return group(None if look.low_ink else halo, look.pictures.icon(icon, _ICON.grown(-1)))
