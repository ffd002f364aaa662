"""A tourist put together from parts, which are all drawn on one canvas."""

import math
from functools import partial

from punchboard.art import emoji_set
from punchboard.art.picture_names import PictureRef
from punchboard.art.svg.styling import Palette
from punchboard.base.resources import ART
from punchboard.games.ice_dream_cone.portrait import Portrait
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.scene.color import BLACK, Color
from punchboard.scene.geometry import IDENTITY, Box, rotation, scaling, translation
from punchboard.scene.items import Group, group
from punchboard.scene.path import Path
from punchboard.scene.walk import ink_box, leaves

CANVAS = Box(0, 0, 35, 42)

_NECK = (18.5, 31)
_BODY = ("gear", "outfit")
_HEAD = ("head", "details", "beard", "mouth", "eyes", "hair", "brows", "nose", "glasses", "hat")
_SHIPPED = ART / "portrait"
_LINE_ART_FILL = Color(0.8, 0.8, 0.8)  # light enough that line art takes no part of it for a pupil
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


def draw_figure(portrait: Portrait, look: ParlorLook) -> Group:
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
        """A hat's window is where hair may show."""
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
        """Fitted to the hand's window, and resting on its lower edge."""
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
            draw = partial(pictures.image, part, CANVAS, self._palette, layer=layer)
            # Most parts have only one of their three layers, and an empty one is empty in any colours.
            return draw() if self._look.once(("has layer", part.file, layer), lambda: any(leaves(draw()))) else None
        return None if layer else pictures.icon(part, _SPOTS[slot], self._palette)

    def _window(self, slot: str) -> Path | None:
        parts = [part for part in self._parts(slot) if self._fills_canvas(part)]
        return self._look.pictures.window(parts[0], CANVAS) if parts else None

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
    _, _, width, height = look.pictures.extent(part, CANVAS)
    return math.isclose(width * CANVAS.height, height * CANVAS.width, rel_tol=0.005)
