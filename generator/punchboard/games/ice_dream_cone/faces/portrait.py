"""A tourist's picture: a backdrop, and in front of it an icon or a figure put together from parts."""

import math
from functools import partial

from punchboard.art import emoji_set
from punchboard.art.picture_names import PictureRef
from punchboard.art.svg.styling import Palette
from punchboard.base.resources import ART
from punchboard.games.ice_dream_cone.portrait import Portrait, completed
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.parts import Place
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import IDENTITY, Box, fitting, rotation, scaling, translation
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.path import Path, circle, rect
from punchboard.scene.walk import ink_box, leaves

_SCENE = Box(0, 0, 60, 42)  # Backdrops and figures are drawn for a scene of this size.
_MIDDLE, _WIDEST_CENTRED = 18, 48  # the figure's x in the scene, and the widest view that is centred on it
_BACKDROP = Box(-6, -6, 72, 48)
_ICON = Box(3, 7.5, 29, 31)
_HALO_RADIUS = 16
_PAINTED_BLEED = 3.0
# Where an emoji backdrop shows between the figure and the speech bubble: x, y and size.
_SCATTER = ((5.5, 6, 7), (30.5, 5, 5.5), (3.5, 18, 4), (32, 35, 5), (44, 37, 6), (55, 35, 7), (46, 4, 4), (56, 5, 5))

_CANVAS = Box(0, 0, 35, 42)  # Every part of a figure is drawn on this.
_NECK = (18.5, 31)
_BODY = ("gear", "outfit")
_HEAD = ("head", "details", "beard", "mouth", "eyes", "hair", "brows", "nose", "glasses", "hat")
_SHIPPED = ART / "portrait"
_LINE_ART_FILL = Color(0.8, 0.8, 0.8)  # A darker fill would turn solid black in line art, as a pupil does.
# Where an emoji goes, or any other picture that was not drawn on the canvas.
_SPOTS = {
    "gear": Box(2, 3, 11, 13),
    "outfit": Box(7, 29, 23, 20),
    "head": Box(7, 8, 23, 24),
    "details": Box(10.5, 22, 4.5, 4.5),
    "beard": Box(13, 27, 12.5, 9),
    "mouth": Box(15, 25, 8.5, 5),
    "eyes": Box(12.5, 16.5, 13.5, 7),
    "hair": Box(8, 3, 21, 13),
    "brows": Box(12.5, 14, 13.5, 3),
    "nose": Box(17, 20.5, 5, 5),
    "glasses": Box(9.5, 15.5, 19, 9),
    "hat": Box(8.5, 2, 20, 13),
    "hand": Box(2, 31, 10, 10),
    "prop": Box(2, 27.5, 12, 13),
}


def placed_portrait(portrait: Portrait | None, tourist_id: str, place: Place, look: ParlorLook) -> Group:
    """Draws a portrait as tall as its box. The tourist is at the left of a wide box, and in the middle of others."""
    portrait = completed(portrait, tourist_id, look.theme.pools, look.theme.everyone)
    width = place.box.width * _SCENE.height / place.box.height
    window = _SCENE._replace(x=0 if width > _WIDEST_CENTRED else _MIDDLE - width / 2, width=width)
    field = place.field.transformed(fitting(place.box, window))
    return group(
        None if place.plain else Shape(rect(field), look.field(portrait.sky or look.theme.colors["sky"])),
        None if place.plain else _backdrop(portrait, window, field, look),
        _icon(portrait.icon, look) if portrait.icon else _draw_figure(portrait, look),
        transform=fitting(window, place.box),
        clip=rect(field),
    )


def painted_portrait(picture: PictureRef, place: Place, look: ParlorLook) -> Group:
    """Covers the box with a picture that has its own bleed wherever the box meets the card's edge."""
    box, field = place.box, place.field
    left, top = box.x - _PAINTED_BLEED * (field.x < box.x - 0.01), box.y - _PAINTED_BLEED * (field.y < box.y - 0.01)
    right = box.right + _PAINTED_BLEED * (field.right > box.right + 0.01)
    bottom = box.bottom + _PAINTED_BLEED * (field.bottom > box.bottom + 0.01)
    placed = look.pictures.extent(picture, Box(left, top, right - left, bottom - top), cover=True)
    return group(look.pictures.part(picture, placed, field, place.outline), clip=rect(field))


def _backdrop(portrait: Portrait, window: Box, field: Box, look: ParlorLook) -> Group | None:
    picture = portrait.backdrop
    if look.low_ink or not isinstance(picture, PictureRef):
        return None
    if picture.file.parent == emoji_set.FOLDER:
        return group(*(look.pictures.icon(picture, Box.centered((x, y), size)) for x, y, size in _SCATTER))
    palette = {"sky": portrait.sky} if portrait.sky else None
    # The scene keeps its place whatever the bleed; a larger copy underneath fills a very wide one.
    scene = _BACKDROP if window.right <= _BACKDROP.right else window.grown(-_BACKDROP.x)
    overflows = field.x < scene.x or field.right > scene.right or field.bottom > scene.bottom + 0.01
    boxes = [field, scene] if overflows else [scene]
    return group(*(look.pictures.image(picture, box, palette, cover=True) for box in boxes))


def _icon(icon: PictureRef, look: ParlorLook) -> Group:
    """A pale disc keeps any icon clear of any backdrop."""
    halo = Shape(circle(_ICON.center, _HALO_RADIUS), WHITE.faded(0.8))
    return group(None if look.low_ink else halo, look.pictures.icon(icon, _ICON.grown(-1)))


def _draw_figure(portrait: Portrait, look: ParlorLook) -> Group:
    figure = _Figure(portrait, look)
    pose = scaling(portrait.size or 1, about=_NECK).then(rotation(portrait.tilt or 0, _NECK))
    return group(
        figure.layer(_BODY, "back"),
        group(figure.layer(_HEAD[::-1], "back"), transform=pose),
        figure.layer(_BODY, ""),
        group(figure.layer(_HEAD, ""), figure.layer(_HEAD, "front"), transform=pose),
        figure.layer(_BODY, "front"),
        figure.hand("back"),
        figure.prop(),
        figure.hand(""),
        figure.hand("front"),
    )


class _Figure:
    def __init__(self, portrait: Portrait, look: ParlorLook) -> None:
        self._portrait, self._look = portrait, look
        self._palette = _palette(portrait, look)

    def layer(self, slots: tuple[str, ...], layer: str) -> Group:
        """Draws one layer of these slots' parts. Hair is clipped to the hat's window."""
        return group(
            *(
                group(self._part(part, slot, layer), clip=self._window("hat") if slot == "hair" else None)
                for slot in slots
                for part in self._parts(slot)
            )
        )

    def hand(self, layer: str) -> Group:
        """A hand that cannot hold the prop leaves it on the counter, and moves to the other side."""
        is_in_the_way = self._parts("prop") and not self._window("hand")
        return group(self.layer(("hand",), layer), transform=scaling(-1, 1, _NECK) if is_in_the_way else IDENTITY)

    def prop(self) -> Group:
        """Draws the prop fitted to the hand's window, and resting on the window's lower edge."""
        window = self._window("hand")
        box = Box.around(window.points) if window else _SPOTS["prop"]
        return group(*(self._resting(part, box) for part in self._parts("prop")))

    def _resting(self, part: PictureRef, box: Box) -> Group:
        art = self._look.pictures.icon(part, box, self._palette)
        ink = self._look.once(("prop ink", part.file, box), lambda: ink_box(art)) or box
        return group(art, transform=translation(0, box.bottom - ink.bottom))

    def _parts(self, slot: str) -> list[PictureRef]:
        chosen = getattr(self._portrait, slot)
        return [part for part in (chosen or () if slot == "details" else [chosen]) if isinstance(part, PictureRef)]

    def _part(self, part: PictureRef, slot: str, layer: str) -> Group | None:
        pictures = self._look.pictures
        if self._fills_canvas(part):
            draw = partial(pictures.image, part, _CANVAS, self._palette, layer=layer)
            # Most parts have only one of their three layers, and an empty one is empty in any colours.
            return draw() if self._look.once(("has layer", part.file, layer), lambda: any(leaves(draw()))) else None
        return None if layer else pictures.icon(part, _SPOTS[slot], self._palette)

    def _window(self, slot: str) -> Path | None:
        parts = [part for part in self._parts(slot) if self._fills_canvas(part)]
        return self._look.pictures.window(parts[0], _CANVAS) if parts else None

    def _fills_canvas(self, part: PictureRef) -> bool:
        return self._look.once(("fills canvas", part.file), lambda: _has_canvas_shape(part, self._look))


def _palette(portrait: Portrait, look: ParlorLook) -> Palette:
    roles = {
        "skin": portrait.skin,
        "hair": portrait.hair_color,
        "brow": portrait.hair_color,
        "hat": portrait.hat_color,
        "outfit": portrait.outfit_color,
        "trim": portrait.trim,
    }
    if look.low_ink:
        return dict.fromkeys(roles, _LINE_ART_FILL) | {"brow": BLACK}
    return {role: color for role, color in roles.items() if color}


def _has_canvas_shape(part: PictureRef, look: ParlorLook) -> bool:
    if part.file.is_relative_to(_SHIPPED) or part.file.parent == emoji_set.FOLDER:
        return part.file.parent != emoji_set.FOLDER
    _, _, width, height = look.pictures.extent(part, _CANVAS)
    return math.isclose(width * _CANVAS.height, height * _CANVAS.width, rel_tol=0.005)
