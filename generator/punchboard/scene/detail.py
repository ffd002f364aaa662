"""Drawings too large to render whole. A scene holds a small overview of each, and writers ask for the detail."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace

from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import Group, Image, Item
from punchboard.scene.walk import bitmaps_in


class Overview(ABC):
    """A Bitmap that stands in for a far larger one. `box` is where the whole of it lies."""

    @abstractmethod
    def part(self, box: Box, wanted: Box, most_width: float) -> Image:
        """What covers `wanted`. It may be reduced until the whole would be `most_width` pixels wide."""

    @abstractmethod
    def bands(self, box: Box) -> list[Image]:
        """All of it in full detail, as bitmaps that each fit in memory."""


def in_detail(image: Image) -> list[Image]:
    """What a file stores for an image."""
    return image.bitmap.bands(image.box) if isinstance(image.bitmap, Overview) else [image]


def cropped(scene: Group, window: Box, pixels_per_mm: float = math.inf) -> Group:
    """With each large drawing cut down to what shows in the window, at no more than about that resolution."""

    def visit(item: Item, matrix: Matrix) -> Item:
        if isinstance(item, Group) and any(isinstance(bitmap, Overview) for bitmap in bitmaps_in(item)):
            inner = item.transform.then(matrix)
            return replace(item, items=tuple(visit(child, inner) for child in item.items), shared=False)
        if not (isinstance(item, Image) and isinstance(item.bitmap, Overview)):
            return item
        wanted = window.transformed(matrix.inverse()).overlap(item.box) if matrix.scale else None
        return (
            item.bitmap.part(item.box, wanted, item.box.width * matrix.scale * pixels_per_mm) if wanted else Group(())
        )

    whole = visit(scene, IDENTITY)
    return whole if isinstance(whole, Group) else scene
