"""Finding the pictures that a table's cells name, in the folders beside it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from punchboard.art.picture_names import bundled_picture
from punchboard.art.picture_search import find_picture_file
from punchboard.base.problems import InputError
from punchboard.jobs.new.from_table.survey import Column
from punchboard.load.run import Run

_MOST_FOLDERS, _SAMPLE = 40, 30


class Art(NamedTuple):
    """`files` has each cell's picture, and `folder` goes before the cell to name it. Bundled icons have no files."""

    column: Column
    folder: str
    files: dict[str, Path]
    missing: set[str]


def find_art(columns: Sequence[Column], home: Path, run: Run) -> Art | None:
    """A column of file names, or of emoji; else files that are named like the cards."""
    filled = [column for column in columns if column.cells and column.named != "aside"]
    with os.scandir(home) as entries:
        below = sorted(
            entry.name for entry in entries if entry.is_dir() and entry.name[0] != "." and "{" not in entry.name
        )
    folders = ["", *(f"{name}/" for name in below[:_MOST_FOLDERS])]
    for column in sorted(filled, key=lambda column: column.named != "picture"):
        sample = [cell for cell in dict.fromkeys(column.cells) if len(cell) < 200][:_SAMPLE]
        hits = {folder: sum(bool(_file(folder + cell, home, run)) for cell in sample) for folder in folders}
        folder = max(hits, key=hits.__getitem__)
        if hits[folder] > (0 if column.named == "picture" else len(sample) / 2 if not column.is_figures else _SAMPLE):
            files = {str(cell): file for cell in set(column.cells) if (file := _file(folder + cell, home, run))}
            return Art(column, folder, files, {cell for cell in column.cells if cell not in files})
    for column in filled:
        may_be_icons = column.named == "picture" or not any(cell[0].isalnum() for cell in column.cells)
        if may_be_icons and not column.is_figures and column.is_mostly(bundled_picture):
            return Art(column, "", {}, {cell for cell in column.cells if not bundled_picture(cell)})
    return None


def _file(name: str, home: Path, run: Run) -> Path | None:
    """Only one below the table's folder, since it is copied to the same place in the game's."""
    with suppress(InputError):
        file = find_picture_file(name, home, run)
        if file and file.is_relative_to(home) and ".." not in file.relative_to(home).parts and file.is_file():
            return file
    return None
