"""Finding the pictures that a table's cells name, in the folders near it."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from punchboard.art.picture_names import bundled_picture
from punchboard.art.picture_search import find_picture_file
from punchboard.base.problems import InputError
from punchboard.load.run import Run
from punchboard.starter.from_table.roles import Column

_MOST_FOLDERS, _FEW_FOLDERS, _SAMPLE = 100, 40, 30
_ART_FOLDER = re.compile(r"\.\./(art(work)?|img|images?|icons?|assets|gfx|graphics|illustrations?|svg|png)/", re.I)


class Art(NamedTuple):
    """The pictures of a column. `folder` plus a cell names its file. `files` is empty for bundled icons."""

    column: Column
    folder: str
    files: dict[str, Path]
    missing: set[str]

    def seen_from(self, game: Path, table: Path) -> "Art":
        """The same art, with `folder` relative to the game's folder instead of the table's."""
        folder = Path(os.path.relpath(table.parent / self.folder, game)).as_posix()
        return self._replace(folder=f"{folder}/") if self.folder else self


def find_art(columns: Sequence[Column], home: Path, run: Run) -> Art | None:
    """The first column whose cells name picture files, or else the first whose cells are bundled icons."""
    filled = [column for column in columns if column.cells and column.named_role != "aside"]
    below = ["", *(name for name in _folders_in(home, "") if run.may_read(home / name))]
    beside = [name for name in _folders_in(home, "../") if _ART_FOLDER.match(name) and run.may_read(home / name)]
    for column in sorted(filled, key=lambda column: column.named_role != "picture"):
        sample = [cell for cell in dict.fromkeys(column.cells) if len(cell) < 200][:_SAMPLE]
        folders = below + beside if column.named_role in ("picture", "name") else below[:_FEW_FOLDERS]
        hits = {folder: sum(bool(_picture_file(folder + cell, home, run)) for cell in sample) for folder in folders}
        folder = max(hits, key=hits.__getitem__)
        most_have_files = hits[folder] > len(sample) / 2 and not column.is_numeric
        if most_have_files or (hits[folder] and column.named_role == "picture"):
            files = {str(cell): file for cell in set(column.cells) if (file := _picture_file(folder + cell, home, run))}
            return Art(column, folder, files, {cell for cell in column.cells if cell not in files})
    for column in filled:
        may_be_icons = column.named_role == "picture" or not any(cell[0].isalnum() for cell in column.cells)
        if may_be_icons and not column.is_numeric and column.is_mostly(bundled_picture):
            return Art(column, "", {}, {cell for cell in column.cells if not bundled_picture(cell)})
    return None


def art_folders_beside(home: Path) -> list[Path]:
    """Folders such as `img` next to the table's folder, which may be read too. Links are left out."""
    folders = (home / name for name in _folders_in(home, "../") if _ART_FOLDER.fullmatch(name))
    return [folder for folder in folders if not folder.is_symlink()]


def _folders_in(home: Path, start: str) -> list[str]:
    """Relative names of the folders below `start`, shallowest first. Under `../`, only art folders are opened."""
    found = [start]
    for folder in found:
        if len(found) > _MOST_FOLDERS or (folder != start == "../" and not _ART_FOLDER.match(folder)):
            continue
        with suppress(OSError), os.scandir(home / folder) as entries:
            names = sorted(entry.name for entry in entries if entry.is_dir(follow_symlinks=folder == start))
            found += (f"{folder}{name}/" for name in names if name[0] != "." and "{" not in name and name != "output")
    return found[1 : _MOST_FOLDERS + 1]


def _picture_file(name: str, home: Path, run: Run) -> Path | None:
    """The picture of that name, if it is near enough to the table to be copied with it."""
    with suppress(InputError):
        if (file := find_picture_file(name, home, run)) and file.is_relative_to(home):
            file = Path(os.path.abspath(file))
            return file if file.is_relative_to(home.parent) and run.finds(file) else None
    return None
