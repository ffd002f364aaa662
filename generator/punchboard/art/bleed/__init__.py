"""Bleed for a picture that ends at the trim line. It is reflected there, once its blank corners are filled in.

Reflected as they are, rounded corners would meet as white stars.
"""

from typing import NamedTuple

from punchboard.scene.geometry import Box
from punchboard.scene.outline import Outline
from punchboard.scene.path import polygon

WELL_INSIDE = 0.6  # mm from the trim line
_ROUNDEST = 5  # mm: a corner that is rounder than this is part of the design
_MOST_CORNERS = 12  # an outline with more is curved already


class Trim(NamedTuple):
    """A piece's outline, and the box that the whole picture takes on it."""

    outline: Outline
    placed: Box


def rounded(outline: Outline) -> Outline:
    """Art that reaches this is meant to cover the piece."""
    radius = min(_ROUNDEST, outline.box.width / 6, outline.box.height / 6)
    return Outline(polygon(outline.points, radius)) if len(outline.points) <= _MOST_CORNERS else outline
