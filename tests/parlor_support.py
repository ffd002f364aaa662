"""The editions of Ice Dream Cone that the tests of printed faces go through."""

import pytest

from built_in_support import INKS, Edition, themes_of

GAME = "ice-dream-cone"
FLAVOURS = ("vanilla", "chocolate", "strawberry", "mint")  # in menu order
SYMBOLS = ("star", "heart", "moon", "sun")
REWARDS = ("extra-cone", "steal", "cheaper")
PREFERENCES = ("apart", "no-column", "mixed-base")
ACTIONS = ("just-one", "just-two", "rearrange")

_DEFAULT_THEME = [Edition(GAME, "beach", ink, variant) for variant in ("round", "square") for ink in INKS]
_OTHER_THEMES = [Edition(GAME, theme, ink, "round") for theme in themes_of(GAME) if theme != "beach" for ink in INKS]

in_each_variant_and_ink = pytest.mark.parametrize("edition", _DEFAULT_THEME, ids=str)
in_every_theme = pytest.mark.parametrize("edition", _DEFAULT_THEME + _OTHER_THEMES, ids=str)


def traced(edition, *kinds):
    return edition.traced(FLAVOURS + SYMBOLS, REWARDS + PREFERENCES + ACTIONS, kinds)


def pictures_on(face, among=None):
    return sorted(mark.value for mark in face.bitmaps if among is None or mark.value in among)
