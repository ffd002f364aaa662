"""Every Mall Mania tile shows its own map."""

from collections import defaultdict
from functools import partial
from itertools import combinations, product

import numpy as np
import pytest

from built_in_support import INKS, Edition, game_file, pieces_of, themes_of
from face_support import changed, crop

GAME = "mall-mania"
TILES = pieces_of(GAME, "area-tile")
CELLS = 4
CELL = game_file(GAME)["sizes"]["unit"] / CELLS
ACTIONS = {"A": "turn", "B": "+4", "C": "trade", "D": "salvage"}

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


def commonest(pictures):
    colors, counts = np.unique(np.concatenate(pictures, axis=None), return_counts=True)
    return int(colors[counts.argmax()])


def gray(color):
    return np.dot(list(color.to_bytes(3)), (0.3, 0.59, 0.11))


def traced(edition):
    return edition.traced(tuple(ACTIONS), ("star", "turn", "trade", "salvage"))


@in_every_theme
def test_each_number_is_in_its_cell_and_no_other_is_printed(edition):
    for name, tile in TILES.items():
        texts = edition.faces()[name].texts
        printed = sorted((cell_of(text), text.value) for text in texts if text.value.isdigit())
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
    # In colour a visitor may stand on a cell, so the closest quarter of its pixels counts.
    rim, average = (0.25, np.mean) if edition.ink == "low" else (0.125, partial(np.quantile, q=0.25))
    for name, tile in TILES.items():
        for (x, y), mark in cells_of(tile).items():
            if mark == ".":
                kind = tile["units"][y // CELLS][x // CELLS]
                pixels = middle_of(edition.faces()[name].pixels, (x, y), rim)
                floors[x % CELLS, y % CELLS][kind].append((name, pixels))
    assert len(floors) == CELLS**2
    for place, by_kind in floors.items():
        usual = {kind: np.median([pixels for _, pixels in cells], axis=0) for kind, cells in by_kind.items()}
        for kind, cells in by_kind.items():
            for name, pixels in cells:
                apart = {other: average(np.abs(pixels - floor).mean(axis=-1)) for other, floor in usual.items()}
                assert [other for other in apart if apart[other] <= apart[kind] + 1] == [kind], (name, place)


@in_every_theme
def test_blocked_ground_lies_on_the_blocked_cells_alone(edition):
    # A ring round a zone, cells that touch by a corner, and a bed across two types.
    rows = "####.###CC##DD## #AA#*#.#CC##DD## #AA###BB........ ####3.BB........"
    (odd_face,) = edition.draw({"kind": "area-tile", "units": ["ABCD"], "map": rows.split()})
    tiles = [
        ({"map": rows, "units": ["ABCD"]}, odd_face),
        *((tile, edition.faces()[name]) for name, tile in TILES.items()),
    ]
    cells = defaultdict(lambda: defaultdict(list))
    for tile, face in tiles:
        for (x, y), mark in cells_of(tile).items():
            pixels = middle_of(face.pixels, (x, y), 0.125)[..., :3].astype(int) @ (65536, 256, 1)
            cells[tile["units"][y // CELLS][x // CELLS]][mark].append(((tile["map"], x, y), pixels))
    for by_mark in cells.values():
        ground, floor = (commonest([pixels for _, pixels in by_mark[mark]]) for mark in "#.")
        # Told by lightness alone, as a colour-blind player must.
        assert gray(floor) - gray(ground) > (20 if edition.ink == "low" else 70)
        # On a lone cell the picture may hide the ground, but then it hides the floor too.
        hidden = [(place, pixels) for place, pixels in by_mark["#"] if (pixels == ground).mean() < 0.03]
        assert len(hidden) < len(by_mark["#"]) / 10
        assert [place for place, pixels in hidden if (pixels == floor).mean() > 0.1] == []
        assert [place for place, pixels in by_mark["."] if (pixels == ground).mean() > 0.03] == []


@in_every_theme
@pytest.mark.parametrize(
    ("edited", "cells"),
    [
        ("...4 3..* AA.. AA..", {(2, 1), (3, 1)}),
        ("...4 5.*. AA.. AA..", {(0, 1)}),
        ("...4 3.*. ..AA ..AA", set(product(range(4), (2, 3)))),
        ("#..4 3.*. AA## AA##", {(0, 0), *product((2, 3), (2, 3))}),
    ],
    ids=["star", "number", "zone", "blocked"],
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
