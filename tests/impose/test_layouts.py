import pytest

from punchboard.base.problems import InputError
from punchboard.base.resources import LAYOUTS
from punchboard.impose.layout import Layout
from punchboard.impose.layout_file import load_layout
from punchboard.impose.paper import Paper, parse_offset, parse_paper
from punchboard.load.run import Run
from support import EXAMPLES, ROOT


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("A4", (210, 297)),
        (" Letter", (215.9, 279.4)),
        ("a4 landscape", (297, 210)),
        ("200x280mm", (200, 280)),
        ("8.5 x 11 in", (215.9, 279.4)),
        ("20cm × 11in", (200, 279.4)),
        (["4in", "150"], (101.6, 150)),
    ],
)
def test_papers(typed, size):
    assert parse_paper(typed)[1:] == size


@pytest.mark.parametrize("typed", ["1.5,-2", "1.5, -2", "1,5; -2", "1,5, -2", "1.5mm -0.2cm", ["1.5", "-2"]])
def test_offsets(typed):
    assert parse_offset(typed) == (1.5, -2)


@pytest.mark.parametrize("typed", ["x", "200x", "0x0", "axb", "1x2x3", "", [None, "3"], ["300", ["3"]], {"a": "1"}])
def test_nonsense_is_refused(typed):
    for parse in (parse_paper, parse_offset):
        with pytest.raises(InputError):
            parse(typed)


@pytest.mark.parametrize("name", sorted(file.stem for file in LAYOUTS.glob("*.yaml")))
def test_every_built_in_layout_has_room_for_a_large_card(name):
    assert min(load_layout(name, Run()).area[2:]) > 150


def test_the_default_is_the_a4_file():
    assert load_layout(None, Run()) == load_layout("A4", Run()) == Layout()


def test_options_override_a_file_which_overrides_what_it_extends():
    layout = load_layout(str(EXAMPLES / "print-shop.yaml"), Run(), margin=12, cut=None)
    assert layout == Layout(Paper("a3", 297, 420), margin=12, bleed=3.175, backs="long-edge")


def test_a_format_1_layout_still_opens():
    assert load_layout(str(ROOT / "tests/samples/format-1/layout.yaml"), Run()) == Layout(
        Paper("200x280mm", 200, 280), 5, 3.175, "shared", "short-edge", (1.5, -0.5), marks="none", cut_files="svg"
    )


def test_a_layout_may_extend_a_neighbour_by_name(write):
    write("shop/base.yaml", "extends: letter\nbleed: 3")
    layout = load_layout(str(write("shop/mine.yaml", "Extends: base\nBack Offset: [1, 2]\nCut: Shared")), Run())
    assert (layout.paper.name, layout.bleed, layout.back_offset, layout.cut) == ("letter", 3, (1, 2), "shared")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("paper: leter", ['mine.yaml:1:8: error: unknown paper "leter"', 'did you mean "letter"?']),
        ("margn: 4\nbleed: -1", ['1:1: error: unknown key "margn"', "2:8: error: expected at least 0 mm"]),
        ("extends: cards-9", ['1:10: error: unknown layout "cards-9"', 'did you mean "cards-9up"?']),
        ("extends: mine.yaml", ["in a circle"]),
        ("margin: 110", ["1:9: error: a margin of 110 mm and a bleed of 2 mm leave no room on A4 paper"]),
        ("extends: cricut\ncut: shared", ["2:6: error: a Cricut cannot find the cut"]),
        ("extends: cricut\nbacks: long-edge", ["a Cricut prints one side only"]),
        ("extends: silhouette\nbacks: fold", ["folding would hide"]),
        ("format: 3", ["newer than format 2"]),
    ],
)
def test_faults_are_located(run, write, text, expected):
    write("mine.yaml", text)
    message = run("build", "mall-mania", "--layout", "mine.yaml", code=1).stderr
    assert [part for part in expected if part not in message] == []
