"""Every Mall Mania tile shows its own map."""

from collections import defaultdict
from itertools import combinations, product

import numpy as np
import pytest

from built_in_support import INKS, Edition, game_file, read_yaml, themes_of
from face_support import changed, crop, faces_of
from punchboard import load_game
from punchboard.games.mall_mania.tile_map import map_rows
from punchboard.preflight.motif_colors import difference
from punchboard.preflight.vision import VISIONS
from punchboard.scene.color import Color
from support import EXAMPLES

GAME = "mall-mania"
TILES = {
    tile.id: {"types": tile.squares, "map": " ".join(map_rows(tile.squares, tile.tile_map))}
    for tile in load_game(GAME).components
}
CELLS = 4
CELL = game_file(GAME)["sizes"]["unit"] / CELLS
ACTIONS = {"A": "turn", "B": "move", "C": "trade", "D": "extra"}

in_every_theme = pytest.mark.parametrize(
    "edition", [Edition(GAME, theme, ink) for theme in themes_of(GAME) for ink in INKS], ids=str
)
in_each_ink = pytest.mark.parametrize("edition", [Edition(GAME, "mall", ink) for ink in INKS], ids=str)


def cells_of(tile):
    return {(x, y): mark for y, row in enumerate(tile["map"].split()) for x, mark in enumerate(row) if mark != "-"}


def zones_of(tile):
    """The top left cell of each zone, and its type."""
    firsts = {}
    for (x, y), mark in cells_of(tile).items():
        if mark in ACTIONS:
            firsts.setdefault((x // CELLS, y // CELLS), ((x, y), mark))
    return dict(firsts.values())


def cell_of(mark):
    return tuple(int(mm // CELL) for mm in mark.center)


def zone_of(mark, tile):
    x, y = cell_of(mark)
    return next(((left, top) for left, top in zones_of(tile) if x - left in (0, 1) and y - top in (0, 1)), None)


def middle_of(pixels, cell, rim=0.25):
    """Without the rim, where a neighbour may cast a shadow."""
    x, y = cell
    return crop(pixels, ((x + rim) * CELL, (y + rim) * CELL, (x + 1 - rim) * CELL, (y + 1 - rim) * CELL))


def gray(pixels):
    return pixels[..., :3] @ (0.3, 0.59, 0.11)


def traced(edition):
    return edition.traced(tuple(ACTIONS), ("star", *ACTIONS.values()))


def shown(edition):
    """Tiles with their faces. Themes share the code that lays a map out, so all but the default show a sample."""
    names = tuple(TILES)[:: 1 if edition.theme == "mall" else 3]
    return [(name, TILES[name], edition.faces(*names)[name]) for name in names]


@in_every_theme
def test_each_number_is_in_its_cell_and_no_other_is_printed(edition):
    for name, tile, face in shown(edition):
        printed = sorted((cell_of(text), text.value) for text in face.texts if text.value.isdigit())
        assert printed == sorted((cell, mark) for cell, mark in cells_of(tile).items() if mark.isdigit()), name


@in_each_ink
def test_the_star_is_in_its_cell(edition):
    for name, tile in TILES.items():
        printed = [cell_of(mark) for mark in traced(edition)[name].bitmaps if mark.value == "star"]
        assert printed == [cell for cell, mark in cells_of(tile).items() if mark == "*"], name


@in_each_ink
def test_each_zone_has_its_types_picture_and_action(edition):
    for name, tile in TILES.items():
        face, printed = traced(edition)[name], defaultdict(set)
        for mark in face.bitmaps + face.texts:
            if mark.value in (*ACTIONS, *ACTIONS.values()):
                printed[zone_of(mark, tile)].add(mark.value)
        assert printed == {zone: {kind, ACTIONS[kind]} for zone, kind in zones_of(tile).items()}, name


@in_every_theme
def test_a_plain_cell_looks_most_like_those_of_its_own_type(edition):
    # Only cells at the same place in their units are compared, since a floor may have a pattern.
    floors = defaultdict(lambda: defaultdict(list))
    for name, tile, face in shown(edition):
        for (x, y), mark in cells_of(tile).items():
            if mark == ".":
                kind = tile["types"][x // CELLS, y // CELLS]
                pixels = middle_of(face.pixels, (x, y))
                floors[x % CELLS, y % CELLS][kind].append((name, pixels))
    assert len(floors) == CELLS**2
    for place, by_kind in floors.items():
        usual = {kind: np.median([pixels for _, pixels in cells], axis=0) for kind, cells in by_kind.items()}
        for kind, cells in by_kind.items():
            for name, pixels in cells:
                apart = {other: np.abs(pixels - floor).mean() for other, floor in usual.items()}
                assert [other for other in apart if apart[other] <= apart[kind] + 1] == [kind], (name, place)


@in_every_theme
def test_every_blocked_cell_is_darker_than_any_plain_cell_of_its_type(edition):
    # A ring round a zone, cells that touch by a corner, and a bed across two types.
    rows = "####.###CC##DD## #AA#*#.#CC##DD## #AA###BB........ ####3.BB........"
    advanced = read_yaml(EXAMPLES / "advanced-mall" / "area-tiles.yaml")["components"][::6]
    tiles = [{"kind": "area-tile", "units": ["ABCD"], "map": "\n".join(rows.split())}, *advanced]
    cells = defaultdict(lambda: defaultdict(list))
    for tile, face in zip(tiles, edition.draw(*tiles), strict=True):
        for (x, y), mark in cells_of(tile).items():
            cells[tile["units"][y // CELLS][x // CELLS]][mark].append(gray(middle_of(face.pixels, (x, y))).mean())
    # Told by lightness alone, as a colour-blind player must.
    for kind, by_mark in cells.items():
        assert min(by_mark["."]) - max(by_mark["#"]) > 10, kind


@in_every_theme
@pytest.mark.parametrize(
    ("edited", "cells"),
    [
        ("...4 5.*. AA.. AA..", {(0, 1)}),
        ("...4 3.*. ..AA ..AA", set(product(range(4), (2, 3)))),
        ("#..4 3.*. AA## AA##", {(0, 0), *product((2, 3), (2, 3))}),
    ],
    ids=["number", "zone", "blocked"],
)
def test_an_edit_to_a_map_changes_those_cells_alone(edition, edited, cells):
    before, after = (
        edition.draw({"kind": "area-tile", "id": "tile", "units": ["A"], "map": rows.split()})[0]
        for rows in ("...4 3.*. AA.. AA..", edited)
    )
    difference = changed(before.pixels, after.pixels)
    assert {cell for cell in product(range(CELLS), repeat=2) if middle_of(difference, cell).mean() > 0.05} == cells


@in_every_theme
def test_the_four_types_of_zone_look_different(edition):
    rows = "XX.. XX.. ..*. ...3"
    tiles = ({"kind": "area-tile", "units": [kind], "map": rows.replace("X", kind).split()} for kind in ACTIONS)
    zones = [crop(face.pixels, (0, 0, 2 * CELL, 2 * CELL)) for face in edition.draw(*tiles)]
    assert min(changed(*pair).mean() for pair in combinations(zones, 2)) > 0.1


def test_each_number_is_in_its_cell_with_three_cells_a_side(write):
    tile = '{kind: area-tile, id: tile, units: [AB], map: ["AA.4BB", "AA*.BB", "7....2"]}'
    face = faces_of(write("game.yaml", f"game: mall-mania\ncells: 3\ncomponents: [{tile}]"))["tile"]
    printed = {text.value: tuple(int(mm * 3 // 28) for mm in text.center) for text in face.texts}
    assert printed == {"4": (3, 0), "7": (0, 2), "2": (5, 2)}


@pytest.mark.parametrize("theme", themes_of(GAME))
def test_the_four_floors_differ_in_every_vision(theme):
    tiles = shown(Edition(GAME, theme, "full"))
    singles = {tile["types"][0, 0]: face for _, tile, face in tiles if len(tile["types"]) == 1}
    floors = [Color(*np.median(face.pixels[..., :3], axis=(0, 1)) / 255) for face in singles.values()]
    assert len(floors) == 4
    assert min(difference(*pair, vision) for pair in combinations(floors, 2) for vision in VISIONS) > 7


@in_every_theme
def test_the_edge_is_dark_all_round_after_a_cut_half_a_millimetre_too_deep(edition):
    (face,) = edition.draw(
        {"kind": "area-tile", "units": ["AB"], "map": ["AA.....9", "AA......", "......BB", "*.....BB"]}
    )
    left = gray(crop(face.pixels, (0.5, 0.5, 55.5, 27.5)))
    rings = left[:2].min(axis=0), left[-2:].min(axis=0), left[:, :2].min(axis=1), left[:, -2:].min(axis=1)
    assert max(ring[2:-2].max() for ring in rings) < 70


@in_each_ink
def test_a_stripe_runs_through_the_stars_row_and_column(edition):
    before, after = (
        edition.draw({"kind": "area-tile", "id": "tile", "units": ["B"], "map": rows.split()})[0]
        for rows in ("..BB ..BB *... ....", "..BB ..BB .... .*..")
    )
    apart = np.abs(gray(before.pixels) - gray(after.pixels))
    moved = {cell for cell in product(range(CELLS), repeat=2) if middle_of(apart, cell, 0.2).mean() > 3}
    assert moved == {*product((0, 1), range(CELLS)), *product((2, 3), (2, 3))} - {(0, 3), (1, 2)}
