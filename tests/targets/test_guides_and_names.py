"""`export --guides`, and choosing a piece by its printed name."""

import pytest

from browser_support import share_of
from support import on_white

GAME = """\
templates: {c: {shape: {rect: [40, 40]}, background: white, layers: [{text: {text: "{name}"}}]}}
components: [{kind: card, id: c, template: c, data: [{name: "Zed, the **Bold**"}, {name: Jo’s Owl}, {name: c-1}]}]
"""


@pytest.mark.parametrize(("typed", "file"), [("zed, the bold", "c-1.png"), ("Jo's owl", "c-2.png"), ("c-1", "c-1.png")])
def test_a_printed_name_chooses_a_piece_unless_it_is_an_id(run, write, tmp_path, typed, file):
    run("export", write("game.yaml", GAME), typed, "-o", "out", "--dpi", 30)
    assert [each.name for each in (tmp_path / "out").glob("*.png")] == [file]


def test_guides_come_with_the_layouts_bleed_and_never_go_to_a_shop(run, write):
    write("layout.yaml", "bleed: 5")
    run("export", write("game.yaml", GAME), "c-1", "--guides", "-o", "out", "--dpi", 254)
    picture = on_white("out/c-1.png")
    assert picture.shape[:2] == (500, 500)
    assert share_of(picture[50:51, 100:400], (228, 0, 124)) == 1
    assert "leave out --guides" in run("export", ".", "--guides", "--preset", "game-crafter", code=2).stderr
