"""Boards, tiles, dice and standees, and where they lie."""

from itertools import combinations

import pytest

from cards_support import BLUE, RED, card_game
from punchboard.scene.geometry import Box

UNITS_PER_MM = 3.06 / 88.9  # from a poker card at scale 1
TWO_SIDED = "background: red\n    back: {background: blue}"


def game_of(*pieces):
    """Each piece is its id, its count and the keys of its template."""
    components = [f"  - {{kind: card, id: {name}, template: {name}, count: {count}}}" for name, count, _ in pieces]
    templates = [f"  {name}: {{{keys}}}" for name, _, keys in pieces]
    return "\n".join(["components:", *components, "templates:", *templates, ""])


def middle_colors(tts, state):
    images = (tts.image(state["CustomImage"][key]).convert("RGB") for key in ("ImageURL", "ImageSecondaryURL"))
    return [image.getpixel((image.width // 2, image.height // 2)) for image in images]


def footprint(tts, state):
    """From the object's scale, its image and the size that it has at scale 1."""
    place, kind = state["Transform"], state["Name"]
    if kind in ("Custom_Board", "Custom_Tile"):
        size = tts.image(state["CustomImage"]["ImageURL"]).size
        per_pixel = 23.4 / size[1] if kind == "Custom_Board" else 2 / min(size)
        width, depth = (side * per_pixel for side in size)
    else:
        width = depth = {"DeckCustom": 3.06, "Custom_Dice": 1, "Figurine_Custom": 1.5, "Bag": 2.5}[kind]
    return Box.centered((place["posX"], place["posZ"]), width * place["scaleX"], depth * place["scaleZ"])


def assert_set_out(tts):
    boxes = [footprint(tts, state) for state in tts.objects]
    assert not any(first.overlap(second) for first, second in combinations(boxes, 2))
    assert all(max(-box.x, box.right) <= 28 and max(-box.y, box.bottom) <= 18 for box in boxes)


@pytest.mark.parametrize(
    ("shape", "number", "size"),
    [
        ("{rect: [15, 30]}", 0, (15, 30)),
        ("{hexagon: 30}", 1, (34.64, 34.64)),
        ("{circle: 25}", 2, (25, 25)),
        ("{rect: [30, 20], radius: 2}", 3, (30, 20)),
    ],
)
def test_a_tile_has_its_type_its_size_and_two_faces(tts, write, shape, number, size):
    (tile,) = tts(write("game.yaml", card_game(shape=shape, template=TWO_SIDED))).values()
    assert (tile["CustomImage"]["CustomTile"]["Type"], tile["CustomImage"]["ImageScalar"]) == (number, 1)
    assert middle_colors(tts, tile) == [RED, BLUE]
    assert footprint(tts, tile)[2:] == pytest.approx([side * UNITS_PER_MM for side in size], rel=0.005)


def test_a_pointed_hexagon_is_turned_to_have_a_flat_top(tts, write):
    game = card_game("border: {inset: 1, stroke: blue, stroke_width: 2}", shape="{hexagon: 30}")
    (tile,) = tts(write("game.yaml", game)).values()
    image = tts.image(tile["CustomImage"]["ImageURL"]).convert("RGB")
    per_mm, middle = image.width / 34.64, image.width // 2
    assert image.getpixel((round(1.2 * per_mm), middle)) == BLUE
    assert image.getpixel((middle, round(middle - 14 * per_mm))) == BLUE


def test_a_dies_faces_are_where_the_simulators_template_has_them(tts, write):
    mark = "layers: [rect: {at: [0, 0], size: 5, fill: blue}]"
    panels = ", ".join(f'{n}: {{background: "#{n}00000", {mark}}}' for n in range(1, 7))
    (die,) = tts(write("game.yaml", card_game(shape="{die: 20}", template=f"panels: {{{panels}}}"))).values()
    image = tts.image(die["CustomImage"]["ImageURL"]).convert("RGB")
    assert (die["Name"], die["CustomImage"]["CustomDice"], image.size) == ("Custom_Dice", {"Type": 1}, (2048, 2048))
    for y, numbers in ((1024, (2, 4, 5)), (1714, (1, 3, 6))):
        for x, number in zip((333, 1023, 1713), numbers, strict=True):
            to_top_left = 250 if number in (1, 6) else -250
            assert image.getpixel((x, y)) == (number * 16, 0, 0)
            assert image.getpixel((x + to_top_left, y + to_top_left)) == BLUE
    face_up = {each["Value"]: (each["Rotation"]["x"], each["Rotation"]["z"]) for each in die["RotationValues"]}
    assert face_up == {"1": (-90, 0), "2": (0, 0), "3": (0, -90), "4": (0, 90), "5": (0, -180), "6": (90, 0)}
    assert [die["Transform"][f"scale{axis}"] for axis in "XYZ"] == pytest.approx([20 * UNITS_PER_MM] * 3, rel=1e-4)


def test_a_standee_is_a_figurine_with_a_front_and_a_back(tts, write):
    (figurine,) = tts(write("game.yaml", card_game(shape="{standee: [25, 40]}", template=TWO_SIDED))).values()
    assert (figurine["Name"], middle_colors(tts, figurine)) == ("Figurine_Custom", [RED, BLUE])
    assert tts.image(figurine["CustomImage"]["ImageURL"]).size == (250, 400)


def test_the_board_is_in_the_middle_and_the_rest_lie_round_it(tts, write):
    game = game_of(
        ("cards", 5, "shape: poker"),
        ("box", 1, "shape: {tuckbox: [65, 90, 20]}"),
        ("mat", 4, "shape: {rect: [150, 90]}"),
        ("map", 1, "shape: {rect: [200, 100]}, split: true"),
        ("coin", 20, "shape: {circle: 20}"),
        ("pawn", 3, "shape: {standee: [25, 40]}"),
        ("crowd", 13, "shape: {standee: [25, 40]}"),
    )
    objects = tts(write("game.yaml", game))
    assert {name: (state["Name"], state["Transform"]["rotZ"]) for name, state in objects.items()} == {
        "map": ("Custom_Board", 0),
        "mat": ("Custom_Tile", 0),
        "cards": ("DeckCustom", 180),
        "coin": ("Bag", 0),
        "pawn": ("Figurine_Custom", 0),
        "crowd": ("Bag", 0),
    }
    assert [state["Nickname"] for state in tts.objects if state.get("Locked")] == ["map"]
    expected = Box.centered((0, 0), 200 * UNITS_PER_MM, 100 * UNITS_PER_MM)
    assert footprint(tts, objects["map"]) == pytest.approx(expected, rel=1e-3)
    assert (len(tts.objects), 'boxes are left out: "box"' in tts.notes) == (11, True)
    assert_set_out(tts)


def test_what_is_too_large_for_the_table_shrinks_in_proportion(tts, write):
    game = game_of(("map", 1, "shape: {rect: [200, 3000]}, back: {background: blue}"), ("cards", 2, "shape: poker"))
    objects = tts(write("game.yaml", game))
    board, deck = objects["map"], objects["cards"]
    assert (board["Name"], board["Locked"], "to fit on the table" in tts.notes) == ("Custom_Tile", True, True)
    assert footprint(tts, board).height / footprint(tts, deck).height == pytest.approx(3000 / 88.9, rel=0.01)
    assert deck["ContainedObjects"][0]["Transform"]["scaleX"] == deck["Transform"]["scaleX"]
    assert_set_out(tts)


def test_piles_beyond_sixty_share_a_bag(tts, write):
    tts(write("game.yaml", game_of(*((f"t{n}", 1, "shape: {rect: [10, 1]}") for n in range(65)))))
    assert (len(tts.objects), len(tts.objects[-1]["ContainedObjects"])) == (60, 6)
    assert_set_out(tts)


def test_a_box_alone_is_refused(run, write):
    game = write("game.yaml", card_game(shape="{tuckbox: [65, 90, 20]}"))
    assert "nothing to put on the table" in run("tts", game, code=1).stderr


def test_a_stated_role_overrules_the_guess(tts, write):
    write(
        "game/game.yaml",
        """
        components:
          - {kind: card, id: chits, template: chit, count: 3, role: deck}
          - {kind: card, id: stars, template: star, count: 3, role: Deck}
          - {kind: card, id: tiles, template: plain, count: 3, role: bag}
          - {kind: card, id: arena, template: plain, role: board}
          - {kind: card, id: hero, template: plain, role: standee}
          - {kind: card, id: label, template: plain, role: none}
        templates:
          chit: {shape: {circle: 20}, background: red}
          star: {shape: {polygon: [[0, 0], [30, 0], [15, 30]]}, background: red}
          plain: {shape: poker, background: blue}
        """,
    )
    kinds = {name: state["Name"] for name, state in tts("game").items()}
    decks = dict.fromkeys(("chit", "star"), "DeckCustom")
    assert kinds == decks | {"plain": "Bag", "arena": "Custom_Board", "hero": "Figurine_Custom"}
    assert 'are left out: "label"' in tts.notes
