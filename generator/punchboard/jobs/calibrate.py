"""A two-sided page that measures how far a printer puts the back from the front."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from punchboard.art.text import Align, TextStyle
from punchboard.base.problems import InputError
from punchboard.deck.game import Game
from punchboard.deck.theme_file import built_in_themes, load_theme
from punchboard.games.game_type import OWN_CARDS, NoRules, NoSizes
from punchboard.impose.layout import Layout
from punchboard.impose.sheet import back_matrix
from punchboard.impose.strips import free_strips
from punchboard.jobs.sheets.caption import caption
from punchboard.kit.look import AnyLook, FontRole, Look, Style
from punchboard.load.run import Run
from punchboard.scene.color import BLACK
from punchboard.scene.geometry import Box, Point
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.scene.path import polyline
from punchboard.scene.piece import Page
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import names_file
from punchboard.write.pdf import pdf_bytes

_STEP, _STEPS = 0.5, range(-8, 9)  # a line for each half millimetre, up to 4 mm either way
_PITCH = 9.0  # mm between the lines of a scale
_SMALLEST_PAPER = 180, 270
_LINE, _OVERLAP = 10.0, 3.0  # mm that a line runs on its own side of a scale, and past the middle


def calibrate(run: Run, output: Path, layout: Layout, theme: str | None = None) -> Path:
    """Write the page to `output` if it ends in .pdf, else into that folder."""
    layout = layout if layout.duplex else replace(layout, backs="long-edge")
    if layout.paper.width < _SMALLEST_PAPER[0] or layout.paper.height < _SMALLEST_PAPER[1]:
        hint = "calibrate on upright A4 or Letter"
        raise InputError(
            "the calibration page needs paper at least {} mm wide and {} mm tall".format(*_SMALLEST_PAPER), hint=hint
        )
    look = _plain_look(theme, run)
    file = output if names_file(output, ".pdf") else output / f"calibrate-{layout.paper.name}-{layout.backs}.pdf"
    data = pdf_bytes(calibration_pages(layout, look), look.word("calibrate-title"), duplex=layout.duplex)
    with Delivery(run, output) as delivery:
        delivery.add(file, data)
    return file


def _plain_look(theme: str | None, run: Run) -> AnyLook:
    """Return the fonts and words of a theme. A theme belongs to a game, so an empty game stands in."""
    name = OWN_CARDS.default_theme
    game = Game(
        name, name, built_in_themes(OWN_CARDS)[name], OWN_CARDS, name, NoSizes(), NoRules(), {}, (), frozenset()
    )
    look: AnyLook = Look(load_theme(theme or name, game, run)[1], game.sizes, game.rules, Style(), run, name)
    run.problems.raise_errors()
    return look


def calibration_pages(layout: Layout, look: AnyLook) -> list[Page]:
    """Draw the front and the back, each with a scale across and a scale down.

    Each line on the back is moved by the offset on its label. Against the light, one of them meets its line on the
    front, and its label is the offset that this printer needs.
    """
    page = layout.page
    middle, top = page.center[0], page.center[1] - 125
    front: list[Item] = []
    back = list(_instructions(look, layout, Box(middle - 45, top + 78, 115, 120)))
    flip = back_matrix(replace(layout, back_offset=(0, 0)))  # maps the back to the front, and the front to the back
    for axis, center in enumerate(((middle, top + 38), (middle - 68, top + 158))):
        for step in _STEPS:
            shift = layout.back_offset[axis] + step * _STEP
            along, across = center[axis] + step * _PITCH, center[1 - axis]
            partner = (_at(axis, along, across + reach) for reach in (-_OVERLAP, _LINE))
            front.append(_line(map(flip.apply, partner), step))
            back.append(_line((_at(axis, along + shift, across + reach) for reach in (-_LINE, _OVERLAP)), step))
            label = Box.centered(_at(axis, along + shift, across - _LINE - 3 - 2 * axis), 8.5, 4)
            back.append(_words(look, f"{round(shift, 2) + 0:g}", label, 8.5, "center"))
    back.append(_words(look, look.word("calibrate-right"), Box(middle - 80, top + 12, 160, 8), 13, "center", "display"))
    back.append(_words(look, look.word("calibrate-down"), Box(middle - 86, top + 66, 40, 8), 13, "left", "display"))
    # The front's note lies behind a blank part of the back, so that it does not show through the scales.
    note = Box(middle - 45, top + 212, 115, 24).transformed(flip)
    front.append(_words(look, look.word("calibrate-front"), note, 13, "center"))
    strips = free_strips(page.grown(-layout.margin), [])
    return [
        Page(page, Group((*items, *caption(look, _caption_texts(look, layout, number), strips, layout))))
        for number, items in enumerate((front, back), start=1)
    ]


def _caption_texts(look: AnyLook, layout: Layout, number: int) -> list[str]:
    page = look.word("sheet-page", page=number, pages=2)
    return [f"{look.word('calibrate-title')} · {page}", look.word(f"sheet-print-{layout.backs}")]


def _instructions(look: AnyLook, layout: Layout, box: Box) -> Iterator[Item]:
    yield _words(look, look.word("calibrate-title"), box._replace(height=10), 20, "left", "display")
    steps = look.word("calibrate-steps", backs=layout.backs)
    yield _words(look, steps, Box(box.x, box.y + 14, box.width, box.height - 14), 11, "left")


def _at(axis: int, along: float, across: float) -> Point:
    return (across, along) if axis else (along, across)


def _line(ends: Iterable[Point], step: int) -> Shape:
    """Every other line is dashed, so that with a large offset nobody matches a line with the wrong partner."""
    return Shape(polyline(*ends), stroke=Stroke(BLACK, 0.3, "butt", dash=(1.8, 1) if step % 2 else ()))


def _words(look: AnyLook, text: str, box: Box, size_pt: float, align: Align, font: FontRole = "body") -> Group:
    return look.paragraph(text, TextStyle(look.typefaces[font], size_pt, BLACK, align, 1.3)).fitted(box)
