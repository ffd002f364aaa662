"""Pages cut from blocks whose lines are bars, 10 mm high."""

import pytest

from punchboard.base.problems import InputError
from punchboard.rulebook.blocks import Laid, backed, beside, stack, together
from punchboard.rulebook.paginator import paginated
from punchboard.scene.color import BLACK
from punchboard.scene.geometry import Box
from punchboard.scene.items import Shape
from punchboard.scene.path import rect
from punchboard.scene.walk import leaves
from support import pdf_text

ROOM = Box(0, 0, 100, 35)


def bar(height=10):
    return lambda width: Laid(height, Shape(rect(Box(0, 0, width, height)), BLACK))


def bars(count):
    return stack(*[bar()] * count, gap=0)


def pages(*blocks, **options):
    """The top and bottom of each shape on each page."""
    bodies = paginated([block(ROOM.width) for block in blocks], ROOM, **options)
    boxes = [[Box.around(leaf.path.transformed(place).points) for leaf, place in leaves(body)] for body in bodies]
    return [[(box.y, box.bottom) for box in page] for page in boxes]


def counts(*blocks):
    return list(map(len, pages(*blocks)))


def test_what_is_kept_together_moves_whole_unless_no_page_holds_it():
    assert counts(bars(2), bars(2)) == [3, 1]
    assert counts(bars(2), together(bars(2))) == [2, 2]
    assert counts(bars(2), together(bars(4))) == [3, 3]
    assert counts(beside(bars(4), bars(5))) == [6, 3]


def test_a_heading_stays_with_what_follows_unless_no_page_holds_both():
    heading = together(bar(), with_next=True)
    assert counts(bar(), heading, heading, bars(2)) == [1, 3, 1]
    assert counts(bar(), heading, bar(30)) == [2, 1]


def test_a_panel_keeps_its_padding_on_each_page():
    panel = backed(bars(4), lambda box: Shape(rect(box), BLACK), 2)
    assert pages(panel) == [[(0, 34), (2, 12), (12, 22), (22, 32)], [(0, 14), (2, 12)]]


def test_a_header_is_set_again_on_each_page():
    def table(width):
        return stack(bar(4), bars(4), gap=0)(width)._replace(has_header=True)

    assert pages(table)[1] == [(0, 4), (4, 14)]


def test_gaps_stretch_as_far_as_they_may():
    assert pages(bar(), bar(), gap=1, stretch=2) == [[(0, 10), (13, 23)]]
    assert pages(bar(), bar(), gap=1, stretch=99) == [[(0, 10), (25, 35)]]


def test_a_picture_taller_than_a_page_is_an_error():
    with pytest.raises(InputError, match="too long for one page"):
        pages(bar(36))


@pytest.mark.parametrize("phrase", ["rules-story", "rules-your-turn-text"])
def test_a_built_in_section_longer_than_a_page_runs_on(run, write, phrase):
    write("mine.yaml", f"words:\n  {phrase}: {'zebra ' * 2000}\n")
    run("rules", "mall-mania", "--theme", "mine.yaml", "-o", "rules.pdf")
    assert pdf_text("rules.pdf").count("zebra") == 2000
