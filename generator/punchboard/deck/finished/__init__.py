"""Finished cards: a folder of pictures or a PDF, printed through a game file that is made in memory."""

import os
import re
from pathlib import Path

from punchboard.art.picture_names import has_picture_suffix
from punchboard.base.problems import InputError
from punchboard.games import BUILT_IN_GAMES
from punchboard.load.names import find_name, pick_name
from punchboard.load.run import yaml_files_in

BACK_PAGES = {
    "after": "each page is followed by its backs",
    "before": "each page follows its backs",
    "last": "the last page has the backs",
    "first": "the first page has the backs",
    "none": "no page has backs",
}
FOLDER_GAME = "*"  # the name of a folder's game file, which is on no disk


class FinishedCards(str):
    """The path of a folder or a PDF, with what the user has said about its cards. It serves wherever a GAME does."""

    shape: str | None = None
    grid: str | None = None
    back_pages: str | None = None

    @classmethod
    def of(cls, source: str, shape: str | None, grid: str | None, back_pages: str | None) -> "FinishedCards":
        cards = cls(source)
        if back_pages and not re.fullmatch(r"\d{1,4}(, ?\d{1,4})*", back_pages):
            back_pages = pick_name(back_pages, BACK_PAGES, "choice of back pages")
        cards.shape, cards.grid, cards.back_pages = shape, grid, back_pages
        return cards

    @property
    def options(self) -> dict[str, str]:
        """Those that were given, by their names on the command line."""
        typed = {"shape": self.shape, "grid": self.grid, "back-pages": self.back_pages}
        return {name: value for name, value in typed.items() if value}

    @property
    def columns_and_rows(self) -> tuple[int, int] | None:
        if not (found := re.fullmatch(r"\s*([1-9]\d?)\s*[x×*,]\s*([1-9]\d?)\s*", (self.grid or "").lower())):
            if self.grid:
                raise InputError(f'"{self.grid}" is not a grid', hint="write columns x rows, up to 99 each: 3x3")
            return None
        return int(found[1]), int(found[2])


def finished_file(source: str | os.PathLike[str]) -> Path | None:
    """Returns what stands for the game file if a GAME means finished cards: the PDF itself, or `*` in the folder."""
    path = Path(source)
    if os.path.isfile(path) and has_picture_suffix(path.suffix):
        return path
    has_options = isinstance(source, FinishedCards) and source.options
    if os.path.isdir(path) and "game" not in (yamls := yaml_files_in(path)):
        # A folder with other YAML files is more likely to hold a game and its art.
        if has_options or not (yamls.keys() - {"layout"} or find_name(str(source), BUILT_IN_GAMES)):
            return path / FOLDER_GAME
    elif has_options and (os.path.exists(path) or find_name(str(source), BUILT_IN_GAMES)):
        raise InputError(f'--shape, --grid and --back-pages are for finished cards, and "{source}" has a game file')
    return None
