"""Which layers of a template paint a point of a face, for a run that `traces_layers`."""

from collections.abc import Iterator
from dataclasses import dataclass

from punchboard.base.problems import Location
from punchboard.kit.look import AnyLook
from punchboard.load.model import Model
from punchboard.scene.geometry import IDENTITY, Box, Matrix, Point
from punchboard.scene.items import Group, Item
from punchboard.scene.piece import Page
from punchboard.scene.walk import ink_box

_REACH_MM = 1.2  # so that a click between two letters, or beside a thin line, counts
_PROBE_DPI = 100
_FAINTEST_ALPHA = 8


@dataclass(frozen=True, eq=False, slots=True)
class Traced(Group):
    where: Location | None = None


def traced(item: Item, part: Model | None, look: AnyLook) -> Item:
    """Any other run gets the item itself, so its fingerprints and files know nothing of this."""
    return Traced((item,), where=part.where) if look.run.traces_layers and part else item


def layers_at(face: Group, point: Point) -> list[Location]:
    """The topmost first. Each is rendered, since a frame or a cut-out paints only some of its box."""
    from punchboard.write.png import Raster

    spot, found = Box.centered(point, _REACH_MM), []
    for layer, transform in _innermost(face, IDENTITY):
        if layer.where and (box := ink_box(layer, transform)) and box.overlap(spot):
            probe = Raster.of(Page(spot, Group((layer,), transform)), _PROBE_DPI).image()
            if any(probe.getchannel("A").histogram()[_FAINTEST_ALPHA:]):
                found.append(layer.where)
    return list(dict.fromkeys(reversed(found)))


def _innermost(art: Group, transform: Matrix) -> Iterator[tuple[Traced, Matrix]]:
    inner = art.transform.then(transform)
    within = [found for item in art.items if isinstance(item, Group) for found in _innermost(item, inner)]
    yield from within or ([(art, transform)] if isinstance(art, Traced) else [])
