"""Drawings too large to render whole. A scene holds a small overview of each, and writers ask for the detail."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace

from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import Group, Image, Item
from punchboard.scene.walk import bitmaps_in


class Overview(ABC):
    """A Bitmap that stands in for a far larger one. In its methods, `box` is where the whole picture lies."""

    @abstractmethod
    def part(self, box: Box, wanted: Box, most_width: float) -> Image:
        """Returns the part that covers `wanted`. It may be reduced until the whole is `most_width` pixels wide."""

    @abstractmethod
    def bands(self, box: Box) -> list[Image]:
        """Returns the whole picture in full detail, as bands that each fit in memory."""


def in_detail(image: Image) -> list[Image]:
    """Returns the images that a file should store for this one: itself, or the bands of an overview."""
    return image.bitmap.bands(image.box) if isinstance(image.bitmap, Overview) else [image]


def cropped(scene: Group, window: Box, pixels_per_mm: float = math.inf) -> Group:
    """Replaces each overview by the part that shows in the window, at no more than about that resolution."""

    def visit(item: Item, matrix: Matrix) -> Item:
        if isinstance(item, Group) and any(isinstance(bitmap, Overview) for bitmap in bitmaps_in(item)):
            inner = item.transform.then(matrix)
            return replace(item, items=tuple(visit(child, inner) for child in item.items), shared=False)
        if not (isinstance(item, Image) and isinstance(item.bitmap, Overview)):
            return item
        wanted = window.transformed(matrix.inverse()).overlap(item.box) if matrix.scale else None
        most_width = item.box.width * matrix.scale * pixels_per_mm
        return item.bitmap.part(item.box, wanted, most_width) if wanted else Group(())

    whole = visit(scene, IDENTITY)
    return whole if isinstance(whole, Group) else scene
