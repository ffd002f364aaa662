"""Everything that a kind drawn in code is written with."""

from punchboard.base.problems import InputError
from punchboard.kit.component import Component
from punchboard.kit.kind import Face, Kind
from punchboard.kit.look import AnyLook
from punchboard.load.values import ColorValue, Flag, Length, Words, whole
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, polar, rotation, scaling, translation
from punchboard.scene.items import Gradient, Shape, Stroke, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import Pen, circle, polygon, rect

__all__ = [
    "AnyLook",
    "Box",
    "Color",
    "ColorValue",
    "Component",
    "Face",
    "Flag",
    "Gradient",
    "InputError",
    "Kind",
    "Length",
    "Outline",
    "Pen",
    "Shape",
    "Stroke",
    "Words",
    "circle",
    "group",
    "polar",
    "polygon",
    "rect",
    "rotation",
    "scaling",
    "translation",
    "whole",
]
