"""Text on one card, read back from its scene as lines."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

import pytest

import punchboard
from cards_support import card_game
from punchboard.art.fonts import Typeface
from punchboard.deck.draw import draw_deck
from punchboard.load.run import Run
from punchboard.scene.geometry import IDENTITY
from punchboard.scene.items import GlyphRun, Group, Icon

ICON = "¤"


class Letter(NamedTuple):
    """A cluster or an icon. `y` is its baseline, or an icon's middle."""

    text: str
    left: float
    right: float
    y: float
    run: GlyphRun | None


def text_game(write, cell, settings="", template="", theme=None, text="{words}"):
    """A 60 mm square, with one text in its safe zone, which runs from 3 to 57."""
    write("t.csv", 'id,words\nc,"{}"\n'.format(cell.replace('"', '""')))
    if theme:
        write("themes/mine.yaml", theme)
    layer = f'text: {{text: "{text}", {settings}}}'
    top = "theme: mine" if theme else ""
    return write(
        "game.yaml", card_game(layer, shape="{rect: [60, 60]}", template=template, card="data: t.csv", top=top)
    )


def letters_of(file, card=0):
    return list(letters_in(draw_deck(punchboard.load_game(file), Run()).pieces[card].front))


def letters_in(item, transform=IDENTITY):
    if isinstance(item, Icon):
        box = item.box.transformed(transform)
        yield Letter(ICON, box.x, box.right, box.center[1], None)
    elif isinstance(item, Group):
        for child in item.items:
            yield from letters_in(child, item.transform.then(transform))
    elif isinstance(item, GlyphRun):
        x, y = item.origin
        for glyph in item.glyphs:
            (left, baseline), x = transform.apply((x, y)), x + glyph.advance * item.size
            if glyph.text:
                yield Letter(glyph.text, left, transform.apply((x, y))[0], baseline, item)


def lines_of(file):
    """Each line's letters, from left to right."""
    return lines_in(letters_of(file))


def lines_in(letters):
    lines = []
    for letter in letters:
        if not lines or letter.y > lines[-1][0].y + 2:
            lines.append([])
        lines[-1].append(letter)
    return [sorted(line, key=lambda letter: letter.left) for line in lines]


def texts(lines):
    return ["".join(letter.text for letter in line) for line in lines]


def stretches(file, trait):
    """The text, cut wherever a trait of its glyph runs changes."""
    groups = groupby(letters_of(file), lambda letter: trait(letter.run))
    return [(value, "".join(letter.text for letter in letters)) for value, letters in groups]


def need_fonts_for(text):
    if not all(map(_typeface().font_for, text)):
        pytest.skip("no installed font has this script; Debian's are fonts-noto-core and fonts-noto-cjk")


@cache
def _typeface():
    return Typeface((), Run())
