"""One side of a piece as a template has it, and laying that out on an outline."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from punchboard.base.limits import MAX_REPEATED_LAYERS
from punchboard.base.problems import InputError, Location
from punchboard.kit.backs import BACK_PARTS, medallion, widest_circle
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Part, Parts, Place
from punchboard.load.nodes import alias_of
from punchboard.scene.color import WHITE
from punchboard.scene.items import Group, Item, Shape, group
from punchboard.scene.layers import Origin
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect
from punchboard.template.background import Background
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Layer, Painted, place_all
from punchboard.template.layers import Layers, layer_type
from punchboard.template.placeholders import Pattern, Scope
from punchboard.template.text_styles import NO_STYLES, TextStyles
from punchboard.template.values import Value


class Artwork(Painted):
    """A front, a back or a panel: a background, and the layers on it."""

    background: Background | None = None
    layers: Layers = ()

    @classmethod
    def of(cls, layers: Sequence[Layer], background: Background | None = None) -> Artwork:
        return Artwork.model_construct(background=background, layers=tuple(layers))

    def picture_names(self) -> Iterator[Value[Any] | Pattern]:
        yield from self.background.picture_names() if self.background else ()
        yield from super().picture_names()

    def identify(self, layer_id: str, alias: Location | None) -> None:
        super().identify(layer_id, alias)
        if self.background:
            self.background.identify(f"{layer_id}.background", alias_of(self.raw("background")) or self._origin.alias)

    def canvas(self, look: AnyLook, outline: Outline, safe: float = 0, styles: TextStyles = NO_STYLES) -> Canvas:
        """Return its canvas for an outline. It is the same object each time, since layers are cached by canvas."""
        settings = outline, outline.box, outline.box.grown(-safe), styles, len(self.layers) + bool(self.background) == 1
        return look.once((Canvas, *settings), lambda: Canvas(look, *settings))

    def _count_repeated(self, scope: Scope) -> int:
        """Count the layers that its repeats draw. The count stops at the limit, so a refusal is quick."""
        total = 0
        for total, repeat in enumerate(_repeated(self.layers, scope, None), 1):
            if total > MAX_REPEATED_LAYERS:
                message = (
                    f"this is over the limit of {MAX_REPEATED_LAYERS:,} repeated layers on a side, counting nesting"
                )
                raise InputError(message, repeat.where, 'for a pattern, use an image with "tile"')
        return total

    def repeated_work(self, scope: Scope) -> int:
        """Count the layers that its repeats draw on one card, and the rows that their `where` must test."""
        return self._count_repeated(scope) + self.rows_tested

    def lay_out(self, scope: Scope, canvas: Canvas, *, on_white: bool = True) -> Group:
        """Return the tree of its placed layers.

        With no background it lies `on_white`, so that an export is opaque. Layers that cover the piece do without,
        since the white would show as a fringe.
        """
        self._count_repeated(scope)
        ground: Item | None = self.background.place(scope, canvas) if self.background else None
        if on_white and not ground:
            ground = Shape(rect(canvas.box.grown(canvas.look.overdraw)), WHITE)
        return group(ground, *place_all(self.layers, scope, canvas))


def part_layer(name: str, layer_id: str) -> Layer:
    """Make the layer that a template would write as `- part: name`."""
    layer = layer_type("part").model_construct(name=name)
    layer._origin = Origin(layer_id, name)
    return layer


def _repeated(layers: Sequence[Layer], scope: Scope, within: Layer | None) -> Iterator[Layer]:
    """Yield once for each layer that a repeat draws. What is yielded is the outermost repeat, for an error to mark."""
    for layer in layers:
        if within:
            yield within
        for inner in layer.inner_scopes(scope) if layer.inner else ():
            yield from _repeated(layer.inner, inner, within or (layer if layer.repeats else None))


@cache
def theme_artwork() -> Artwork:
    """Return what `back: theme` stands for, on a card of any shape."""
    return Artwork.of([part_layer(name, f"theme.back.{index}") for index, name in enumerate(BACK_PARTS)])


def _emblem(_: object, place: Place, look: AnyLook) -> Group:
    """Draw the emblem at a size that goes in steps, so that cards of nearly one shape have the same back."""
    (center, radius), step = widest_circle(place.outline), min(place.box.width, place.box.height) / 40
    return medallion(center, max(1, radius // step) * step * 0.55, look, look.theme.back.color)


_THEME_PARTS = Parts({**BACK_PARTS, "emblem": Part(_emblem, ())})


def theme_back(outline: Outline, look: AnyLook) -> Group:
    back, scope = theme_artwork(), Scope({}, look, parts=_THEME_PARTS)
    return look.shared((theme_back, outline), lambda: back.lay_out(scope, back.canvas(look, outline), on_white=False))
