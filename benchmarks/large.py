"""Boards that print in parts, and a deck for a press."""

import subprocess
from pathlib import Path

from measuring import PUNCHBOARD, Job, measure_in_turns, ours, times_as_long

TILES = "image: {image: waves, tile: 44}"
HEXAGON = "[hexagon: {fill: wheat, stroke: white}, text: {text: '{n}', align: center, valign: middle}]"


def board(folder: Path, name: str, width: int, height: int, layer: str) -> Job:
    file = folder / f"board-{width}.yaml"
    template = f"{{shape: [{width}, {height}], background: ivory, split: true, layers: [{layer}]}}"
    file.write_text(f"templates:\n  board: {template}\ncomponents:\n  - {{kind: card, id: board, template: board}}\n")
    return ours(name, folder, "build", file.name)


def hex_grid(folder: Path, side: int) -> Job:
    grid = f"repeat: {{count: {side * side}, columns: {side}, grid: hex, step: 16, at: [5, 5], layers: {HEXAGON}}}"
    return board(folder, f"{side * side:,} hexagons", 16 * side + 20, 14 * side + 20, grid)


def run_boards(scratch: Path, peer: str, rounds: int) -> None:
    jobs = [board(scratch, f"Tiled, {side:,} mm", side, side, TILES) for side in (500, 1600)]
    results = measure_in_turns([*jobs, hex_grid(scratch, 22), hex_grid(scratch, 70)], rounds)
    times_as_long(results, "Tiled, 1,600 mm", "Tiled, 500 mm", 8)
    times_as_long(results, "4,900 hexagons", "484 hexagons", 4900 / 484)


def run_press(scratch: Path, peer: str, rounds: int) -> None:
    """It needs a CMYK profile on the machine, such as the one that comes with Ghostscript."""
    subprocess.run([*PUNCHBOARD, "new", "starter", "--from", "cards"], cwd=scratch, check=True, capture_output=True)
    jobs = [
        Job("punchboard", name, [*PUNCHBOARD, "export", "starter", "--preset", preset, "-o", "{out}"], scratch)
        for name, preset in (("Press PDF", "drivethrucards"), ("Game Crafter PNGs", "game-crafter"))
    ]
    times_as_long(measure_in_turns(jobs, rounds), "Press PDF", "Game Crafter PNGs", 2)
