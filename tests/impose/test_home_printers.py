import json

import pytest

from cards_support import card_game
from support import pdf_pixels, pdf_text


@pytest.mark.parametrize(
    ("shape", "has_lines"), [("poker", False), ("{rect: poker, radius: 3}", False), ("{circle: 60}", True)]
)
def test_cut_lines_none_leaves_lines_only_where_crop_marks_do_not_suffice(run, write, shape, has_lines):
    write("game.yaml", card_game(shape=shape, card="count: 9"))
    for name, options in (("lined.pdf", []), ("bare.pdf", ["--cut-lines", "none"])):
        run("build", ".", "--layout", "cards-9up", "-o", name, *options)
    lined, bare = (pdf_pixels(name, per_mm=8).min(axis=2) < 200 for name in ("lined.pdf", "bare.pdf"))
    inside = slice(8 * 16, -8 * 16), slice(8 * 10, -8 * 10)
    assert lined[inside].any()
    assert bare[inside].any() == has_lines
    assert (bare[: 8 * 14] == lined[: 8 * 14]).all()


def test_fronts_first_gives_the_same_pages_in_another_order(run, write, tmp_path):
    rows = ", ".join(f"n: {n}" for n in range(3))
    back = 'back: {layers: [text: {text: "Back {n}"}]}'
    write(
        "game.yaml", card_game('text: {text: "Front {n}"}', shape="[150, 200]", template=back, card=f"data: [{rows}]")
    )
    said = run(
        "build", ".", "--backs", "long-edge", "--page-order", "fronts-first", "-o", "x.pdf", "--manifest", "x.json"
    )
    assert "Print up to page 3" in said.stdout
    faces = [line for line in pdf_text("x.pdf").splitlines() if line.startswith(("Front", "Back"))]
    assert faces == [f"{side} {n}" for side in ("Front", "Back") for n in range(3)]
    assert [page["side"] for page in json.loads((tmp_path / "x.json").read_text())["pages"]] == ["front"] * 3 + [
        "back"
    ] * 3
    assert b"/Duplex" not in (tmp_path / "x.pdf").read_bytes()


@pytest.mark.parametrize("ink", ["full", "low"])
def test_openmojis_credit_has_its_links_and_says_if_the_icons_are_altered(run, write, ink):
    run("build", write("game.yaml", card_game("icon: {icon: fox}")), "--ink", ink, "-o", "x.pdf")
    text = " ".join(pdf_text("x.pdf").split())
    assert "OpenMoji (CC BY-SA 4.0), openmoji.org, creativecommons.org/licenses/by-sa/4.0" in text
    assert ("altered" in text) == (ink == "low")
