"""A theme's `faces`: what they draw, what they inherit, and what they may not hide."""

import io
import shutil

import numpy as np
import pytest
from PIL import Image, ImageDraw

import punchboard
from face_support import changed, faces_of
from punchboard.deck.draw import draw_deck
from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.rulebook.diagrams import anatomy
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.items import Shape
from punchboard.scene.walk import leaves
from support import EXAMPLES, ROOT

PER_MM = 4
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
PARLOR = """\
game: ice-dream-cone
components:
  - {kind: tourist, id: al, name: Al, wants: {mint: 2}, refuses: vanilla, cones: [2, 3], reward: steal, points: 7}
  - {kind: tourist, id: bo, name: Bo, wants: mint, cones: 1}
  - {kind: token, id: one, action: just-one}
  - {kind: scoop, id: mint, flavour: mint, symbol: star}
  - {kind: cone, id: two, size: 2}
"""
MALL = "game: mall-mania\ncomponents: [{kind: area-tile, id: tile, units: [AB, A.]}]"
PARTS = {
    "order": "at: [3, 11], size: [24, 34]",
    "points": "at: [3, 47], size: 10",
    "reward": "at: [15, 47], size: 10",
    "cones": "at: [27, 47], size: [30, 10]",
}


def tourist(*layers, **parts):
    """A theme whose third line is the face, and whose parts start on the fifth. A part of None is left out."""
    own = [f"part: {{name: {name}, {place}}}" for name, place in {**PARTS, **parts}.items() if place]
    return "format: 1\nfaces:\n  tourist:\n    layers:\n" + "".join(f"      - {each}\n" for each in (*own, *layers))


@pytest.fixture
def picture(write):
    def picture(theme, name="al", game=PARLOR, **options):
        loaded, file = punchboard.load_game(write("game.yaml", game)), write("theme.yaml", theme)
        png = punchboard.render(loaded, [name], theme=file, dpi=PER_MM * 25.4, **options)[name]
        art = Image.open(io.BytesIO(png)).convert("RGBA")
        return np.array(Image.alpha_composite(Image.new("RGBA", art.size, "white"), art).convert("RGB"))

    return picture


@pytest.fixture
def build(run, write):
    def build(theme, game=PARLOR, code=1):
        files = write("game.yaml", game), "--theme", write("theme.yaml", theme)
        return run("build", *files, "-o", "out.pdf", code=code).stderr

    return build


def at(picture, x, y):
    return tuple(picture[round(y * PER_MM), round(x * PER_MM)])


def test_parts_move_and_the_fields_are_those_that_the_card_prints(write):
    text = 'text: {text: "{name}/{points}/{cones}/{wants}/{reward}/{variant}", at: [3, 3], font_size: 7pt}'
    theme = write("theme.yaml", tourist(text) + "cast: {bo: {name: Zed}}")
    faces = faces_of(write("game.yaml", PARLOR), only=["tourist"], theme=theme)
    assert faces["al"].words == ["2", "3", "7", "Al/7/2, 3/mint, mint/steal/round"]
    assert faces["bo"].words == ["1", "2", "Zed/2/1/mint//round"]
    assert next(mark.center for mark in faces["al"].texts if mark.value == "7") == pytest.approx((8, 52), abs=0.5)


@pytest.mark.parametrize(
    ("kind", "name", "game"),
    [("tourist", "al", PARLOR), ("scoop", "mint", PARLOR), ("cone", "two", PARLOR), ("area-tile", "tile", MALL)],
    ids=["tourist", "scoop", "cone", "area-tile"],
)
def test_a_layer_over_the_standard_face_changes_only_its_own_place(picture, kind, name, game):
    dot = "{rect: {at: [13, 2], size: 2, fill: blue}}"
    theme = (
        f"faces:\n  {kind}:\n    extends: standard\n    layers: [{dot}]\n    back: {{layers: [part: standard, {dot}]}}"
    )
    for each in ("front", "back"):
        before, after = (picture(text, name, game, side=each) for text in ("format: 1", theme))
        assert at(after, 14, 3) == BLUE
        assert changed(before, after).sum() == pytest.approx((2 * PER_MM) ** 2, abs=40)


def test_the_standard_face_shrinks_to_show_what_is_under_it(picture):
    card = picture("faces: {tourist: {background: red, layers: [{part: {name: standard, size: 80%}}]}}")
    assert [at(card, x, 30) == RED for x in (1, 5.5, 6.5, 53.5, 54.5)] == [True, True, False, False, True]


def test_a_side_that_a_theme_leaves_out_is_inherited_and_one_that_it_gives_is_replaced(picture, write):
    write("parent.yaml", tourist() + "    background: red\n")
    child = "extends: parent\nfaces: {tourist: {back: {background: blue}}}"
    assert at(picture(child), 45, 20) == RED
    assert (picture(child, side="back") == BLUE).all()
    assert (picture("extends: parent", side="back") == picture("format: 1", side="back")).all()
    assert at(picture("extends: parent\nfaces: {tourist: {extends: standard, background: blue}}"), 45, 20) == BLUE
    assert not changed(picture("extends: parent\nfaces: {tourist: {extends: beach}}"), picture("format: 1")).any()


def test_a_face_follows_the_games_sizes_and_still_fills_its_bleed(picture):
    theme = tourist("rect: {at: [30, 0], size: [30, 30], fill: red}")
    card = picture(theme, game=PARLOR + "sizes: {card: 30}", bleed=4)
    assert card.shape[:2] == (38 * PER_MM, 38 * PER_MM)
    assert [at(card, *point) for point in ((37.7, 0.2), (19.5, 18.5), (18.5, 6), (30, 19.5))] == [
        RED,
        RED,
        WHITE,
        WHITE,
    ]


def test_an_order_in_a_wide_box_is_one_line(picture):
    card = picture(tourist(order="at: [3, 3], size: [54, 13], plain: true"))
    rows, columns = np.nonzero(changed(card, WHITE)[: 45 * PER_MM])
    assert np.ptp(rows) / PER_MM == pytest.approx(10, abs=1)
    assert np.ptp(columns) / PER_MM == pytest.approx(33, abs=2)


@pytest.mark.parametrize(
    ("theme", "line", "message"),
    [
        (tourist(points=None), 3, 'leaves out the part "points"'),
        (tourist(reward=None), 3, 'leaves out the part "reward"'),
        (tourist(order=PARTS["order"] + ", if: reward"), 3, 'tourist "bo": this face leaves out the part "order"'),
        (tourist(order=PARTS["order"] + ", ink: low"), 3, 'leaves out the part "order"'),
        (tourist(order=PARTS["order"] + ", opacity: 0"), 3, 'leaves out the part "order"'),
        (tourist(order=PARTS["order"] + ", opacity: 0.3"), 5, '"order", which the rules need, is too faint'),
        (tourist(order="at: [3, 11], size: [6, 9]"), 5, '"order", which the rules need, is too small'),
        (tourist(cones="at: [27, 47], size: [12, 4]"), 8, '"cones", which the rules need, is too small'),
        (tourist(points="at: [55, 3], size: 10"), 6, '"points", which the rules need, is cut off'),
        (tourist(points="at: [300, 3], size: 10"), 6, '"points", which the rules need, is cut off'),
        (tourist(points="at: [65, 3], size: 10"), 6, '"points", which the rules need, is cut off'),
        (tourist(cones=PARTS["cones"] + ", clip: circle"), 8, '"cones", which the rules need, is cut off'),
        (tourist("rect: {at: [4, 22], size: 6, fill: red}"), 9, 'covers the part "order"'),
        (tourist("part: portrait"), 9, 'covers the part "cones"'),
        (tourist(points=PARTS["reward"]), 7, 'covers the part "points"'),
        (tourist(*["rect: {fill: red, opacity: 0.3}"] * 3), 9, 'covers the part "order"'),
        (tourist("icon: {icon: owl, at: [3, 47], size: 10}"), 9, 'covers the part "points"'),
        ("faces:\n  tourist: {layers: [{part: {name: standard, size: 20}}]}", 2, "is too small"),
        ("faces:\n  token: {background: red}", 2, 'leaves out the part "action"'),
        ("faces:\n  cone: {background: red}", 2, 'leaves out the part "size"'),
        ("faces:\n  scoop:\n    extends: standard\n    layers: {circle: {size: 9, fill: red}}", 4, 'part "ice-cream"'),
        (tourist("repeat: {count: 2, step: 1, layers: [part: points]}", "rect: {fill: red}"), 10, "this layer covers"),
        (tourist(*["part: standard"] * 21), 3, "over the limit of 20 inherited faces"),
        (tourist("part: ordre"), 9, 'did you mean "order"?'),
        (tourist('text: {text: "{nmae}"}'), 9, 'did you mean "name"?'),
        (tourist() + "    shape: poker", 9, 'a face has no "shape"'),
        (tourist() + "    extends: gelateria", 9, "name standard, or a theme that this one extends: beach"),
        ("faces:\n  turist: {}", 2, 'did you mean "tourist"?'),
        ("faces:\n  card: {}", 2, 'under "templates"'),
        ("faces: [tourist]", 1, '"faces" takes'),
        (tourist() + "colors: {gilt: gold}", 9, 'unknown colour "gilt"'),
    ],
    ids=lambda value: value if isinstance(value, str) and "faces:" not in value else "",
)
def test_a_faulty_face_stops_a_build_at_its_line(build, tmp_path, theme, line, message):
    errors = build(theme)
    assert errors.startswith(f"theme.yaml:{line}:")
    assert message in errors
    assert not (tmp_path / "out.pdf").exists()


@pytest.mark.parametrize(
    ("layers", "message"),
    [
        ("[]", 'leaves out the part "map"'),
        ("[{part: {name: standard, size: 50%}}]", "is too small"),
        ("[{part: standard}, {repeat: {count: 4, step: 14, layers: {rect: {size: 12, fill: red}}}}]", "layer covers"),
        ("[{part: standard}, {rect: {fill: red}}]", "this layer covers"),
        ("[{part: standard}, {rect: {at: [0, 28], size: 28, fill: red}}]", "this layer covers"),
    ],
)
def test_a_tile_must_show_its_map(build, layers, message):
    assert message in build(f"faces: {{area-tile: {{background: red, layers: {layers}}}}}", MALL)


def test_a_tint_a_second_copy_and_a_colour_of_ones_own_are_allowed(picture):
    theme = tourist("rect: {fill: gilt, opacity: 0.2}", "part: {name: points, at: [50, 3], size: 14, opacity: 0.1}")
    assert at(picture(theme + "colors: {gilt: red}"), 40, 30) == pytest.approx((255, 204, 204), abs=1)


def test_a_painted_frame_needs_a_window_over_each_part(build, picture, tmp_path):
    frame, theme = Image.new("RGBA", (600, 600), "blue"), tourist("image: {image: frame.png}")
    ImageDraw.Draw(frame).rectangle((30, 110, 270, 450), (0, 0, 0, 0))
    frame.save(tmp_path / "frame.png")
    errors = build(theme)
    assert [f'"{name}"' in errors for name in PARTS] == [False, True, True, True]
    ImageDraw.Draw(frame).rectangle((150, 470, 570, 570), (0, 0, 0, 0))
    ImageDraw.Draw(frame).ellipse((40, 480, 120, 560), (0, 0, 0, 0))
    frame.save(tmp_path / "frame.png")
    assert at(picture(theme), 45, 20) == BLUE


def test_a_back_that_tells_tourists_apart_is_a_warning(build):
    assert 'theme.yaml:2:43: warning: this back shows "points"' in build(
        'faces:\n  tourist: {back: {layers: {text: {text: "{points}"}}}}', code=0
    )


def test_a_card_has_no_parts(build):
    game = "templates: {t: {shape: poker, layers: [{part: order}]}}\ncomponents: [{kind: card, id: a, template: t}]"
    assert "game.yaml:1:47: error: a card has no parts" in build("format: 1", game)


def test_a_picture_named_by_a_field_is_never_overwritten(run, write, tmp_path):
    Image.new("RGB", (200, 200), "red").save(tmp_path / "al.png")
    theme = write("theme.yaml", tourist('image: {image: "{id}.png", at: [35, 5], size: 20}'))
    run("export", write("game.yaml", PARLOR), "one", "--theme", theme, "-o", "al.png", code=1)
    assert Image.open(tmp_path / "al.png").size == (200, 200)


def test_a_rulebook_asks_for_no_picture_of_the_pieces_that_it_makes_up(run, write, tmp_path):
    for name in ("al", "bo", "mint"):
        Image.new("RGB", (200, 200), "red").save(tmp_path / f"{name}.png")
    face = '{extends: standard, layers: {image: {image: "{id}.png", at: [13, 2], size: 3}}}'
    theme = write("theme.yaml", f"faces: {{tourist: {face}, scoop: {face}}}")
    assert "Wrote" in run("rules", write("game.yaml", PARLOR), "--theme", theme).stdout


def test_the_rulebook_points_at_parts_where_they_are(write):
    deck = draw_deck(punchboard.load_game(write("game.yaml", PARLOR)), Run(), Style(str(write("t.yaml", tourist()))))
    callouts = anatomy(deck.game.of_kind(Tourist)[0], deck.look).art.items[1:]
    lines = [next(leaf for leaf, _ in leaves(callout) if isinstance(leaf, Shape)) for callout in callouts]
    boxes = (3, 11, 27, 31), (3, 31, 27, 45), (32, 47, 48, 57), (15, 47, 25, 57), (3, 47, 13, 57)
    for line, (left, top, right, bottom) in zip(lines, boxes, strict=True):
        x, y = line.path.points[-1]
        assert left - 0.01 <= x <= right + 0.01
        assert top - 0.01 <= y <= bottom + 0.01


@pytest.mark.parametrize(
    ("game", "file", "only", "style"),
    [
        ("ice-dream-cone", "faces/beach.yaml", ["cone", "mint-star", "vanilla-mint-star"], {}),
        ("ice-dream-cone", "faces/beach.yaml", ["cone", "mint-star"], {"variant": "square", "low_ink": True}),
        ("mall-mania", "faces.yaml", ["*-01"], {}),
    ],
)
def test_a_copy_of_the_faces_of_scoops_cones_and_tiles_passes_the_checks(tmp_path, game, file, only, style):
    copy, run = shutil.copy(ROOT / "components" / game / file, tmp_path), Run()
    deck = draw_deck(punchboard.load_game(game, root=tmp_path), run, Style(copy, **style), only, backs=True)
    assert all(deck.look.theme.faces[piece.kind].front.is_users for piece in deck.pieces)
    assert list(run.problems) == []


@pytest.mark.parametrize("theme", ["beach", "gelateria", "monster-parlor", "sushi"])
def test_a_copy_of_a_built_in_layout_passes_the_checks_that_the_original_is_spared(tmp_path, write, theme):
    shutil.copy(ROOT / "components" / "ice-dream-cone" / "faces" / f"{theme}.yaml", tmp_path / "faces.yaml")
    file, run = write("copy.yaml", f"extends: {theme}\ninclude: faces.yaml"), Run().opened_to(tmp_path)
    deck = draw_deck(
        punchboard.load_game("ice-dream-cone"), run, Style(str(file)), ["tourist-?[28]", "token"], backs=True
    )
    assert deck.look.theme.faces["tourist"].front.is_users
    assert list(run.problems) == []


def test_the_example_prints_each_tourists_own_painting():
    folder = EXAMPLES / "old-masters"
    ids = ["tourist-01", "tourist-28"]
    files = punchboard.render(punchboard.load_game("ice-dream-cone"), ids, theme=folder / "old-masters.yaml", dpi=101.6)
    for name, png in files.items():
        printed = Image.open(io.BytesIO(png)).convert("RGB").crop((44, 51, 96, 114)).resize((8, 8))
        paintings = {file.stem: Image.open(file).crop((66, 80, 200, 242)).resize((8, 8)) for file in folder.glob("*/*")}
        assert min(paintings, key=lambda key: np.abs(np.array(paintings[key], int) - np.array(printed)).sum()) == name
