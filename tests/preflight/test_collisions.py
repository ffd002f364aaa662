"""What `build` says of text and icons that something covers or cuts."""

import pytest
from PIL import Image

from cards_support import card_game

WORDS = "text: {text: Some words, at: [5, 10]}"


@pytest.fixture
def warnings(run, write):
    return lambda *layers, card="": run("build", write("g.yaml", card_game(*layers, card=card)), "-o", "x.pdf").stderr


@pytest.mark.parametrize(
    ("later", "message"),
    [
        ("text: {text: Others, at: [6, 11]}", 'the text "Some words" has "Others" printed over it'),
        ("rect: {at: [15, 5], size: 20, fill: red}", 'the text "Some words" is hidden by a later layer'),
        ("icon: {icon: red circle, at: [5, 5], size: 14}", 'the text "Some words" is hidden by a later layer'),
        ("icon: {icon: coin, at: [-2, 20], size: 10}", "an icon runs 1.6 mm past the trim line"),
        ("text: {text: ':coin:', at: [-2, 20]}", "an icon runs 1.6 mm past the trim line"),
    ],
)
def test_a_collision_is_a_warning(warnings, later, message):
    assert f'warning: card "c": {message}' in warnings(WORDS, later)


def test_what_only_comes_near_or_is_plainly_meant_is_not(warnings):
    assert not warnings(
        "text: {text: '8', font_size: 80pt, color: gold}",
        WORDS,
        "text: {text: Some words, at: [5.3, 10.3], color: red}",
        "text: {text: Just below, at: [5, 13.6]}",
        "text: {text: '2', at: [5, 10], align: right}",
        "rect: {at: [4, 9], size: 30, stroke: red}",
        "rect: {at: [4, 9], size: 30, fill: red, opacity: 0.3}",
        "icon: {icon: coin, at: [-2, 20], size: 10, opacity: 0.2}",
        "icon: {icon: coin, at: [30, 30], size: 10}",
    )


def test_a_picture_hides_text_only_where_it_is_opaque(warnings, tmp_path):
    frame = Image.new("RGBA", (400, 400), "red")
    frame.paste((0, 0, 0, 0), (30, 30, 370, 200))
    frame.save(tmp_path / "frame.png")
    assert not warnings(WORDS, "image: {image: frame.png}")
    assert "is hidden" in warnings(WORDS.replace("10]", "25]"), "image: {image: frame.png}")


def test_only_like_faults_share_a_warning(warnings):
    found = warnings(
        'text: {text: Words, at: ["{x}", 10]}', card="data: [{id: a, x: -2}, {id: b, x: 1}, {id: d, x: -1}]"
    )
    cut, near = (line for line in found.splitlines() if "warning:" in line)
    assert cut.endswith('will be cut off; likewise on "d"')
    assert 'card "b"' in near
