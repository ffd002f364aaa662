"""`back: theme` on a card of any shape."""

from functools import cache

from punchboard.kit.backs import BACK_PARTS, medallion, widest_circle
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Part, Parts, Place
from punchboard.scene.items import Group
from punchboard.scene.outline import Outline
from punchboard.template.artwork import Artwork, part_layer
from punchboard.template.placeholders import Scope


@cache
def theme_artwork() -> Artwork:
    return Artwork.of([part_layer(name, f"theme.back.{index}") for index, name in enumerate(BACK_PARTS)])


def _emblem(_: object, place: Place, look: AnyLook) -> Group:
    """Draw the emblem at a size that goes in steps, so that cards of nearly one shape have the same back."""
    (center, radius), step = widest_circle(place.outline), min(place.box.width, place.box.height) / 40
    return medallion(center, max(1, radius // step) * step * 0.55, look, look.theme.back.color)


_PARTS = Parts({**BACK_PARTS, "emblem": Part(_emblem, ())})


def theme_back(outline: Outline, look: AnyLook) -> Group:
    back, scope = theme_artwork(), Scope({}, look, parts=_PARTS)
    return look.shared((theme_back, outline), lambda: back.lay_out(scope, back.canvas(look, outline), on_white=False))
