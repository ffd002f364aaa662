"""A new Mall Mania deck by the game's recipe."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from punchboard.games.mall_mania.map_text import map_rows
from punchboard.games.mall_mania.recipe import lay_out_map, plans_for
from punchboard.games.mall_mania.tile_map import TYPES
from punchboard.kit.component import Component

# Each shape: how many tiles, and the ways to share it between a main type (1) and a second (2).
_SHAPES = {
    "single": (12, ["1"]),
    "domino": (16, ["11"]),
    "bar": (8, ["112"]),
    "corner": (8, ["1. 12", "2. 11"]),
    "i": (4, ["1122"]),
    "o": (4, ["11 22"]),
    "t": (4, ["112 .1.", "211 .1.", "111 .2."]),
    "s": (4, [".22 11."]),
    "z": (4, ["11. .22"]),
    "l": (4, ["1. 1. 22"]),
    "j": (4, [".1 .1 22"]),
}


def deal(_: Sequence[Component], rules: object, seed: int) -> list[dict[str, object]]:
    chance = random.Random(f"deal {seed}")
    tiles: list[dict[str, object]] = []
    for shape, (count, patterns) in _SHAPES.items():
        for number, (main, second) in enumerate(islice(_type_pairs(chance), count), 1):
            rows = chance.choice(patterns).replace("1", main).replace("2", second).split()
            units = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}
            name = f"{shape}-{number:02}"
            plans = plans_for(units)  # taken in turn, so that every deck has the same mix
            drawn = map_rows(units, lay_out_map(units, f"{seed} {name}", plans[len(tiles) % len(plans)]))
            tiles.append({"kind": "area-tile", "id": name, "units": rows, "map": "\n".join(drawn) + "\n"})
    return tiles


def _type_pairs(chance: random.Random) -> Iterator[tuple[str, str]]:
    """In fours that use each type once as the main and once as the second, which keeps the deck even."""
    while True:
        seconds = chance.sample(TYPES, len(TYPES))
        if all(main != second for main, second in zip(TYPES, seconds, strict=True)):
            yield from zip(TYPES, seconds, strict=True)
