"""Starting a new game from finished cards."""

import os
import shutil
import tempfile
from pathlib import Path

from punchboard.base.problems import InputError
from punchboard.deck.finished import FinishedCards
from punchboard.deck.finished.game_text import describe
from punchboard.deck.game_file import GAME_FILE
from punchboard.deck.game_layout import LAYOUT_FILE
from punchboard.load.run import Run
from punchboard.starter import NewGame, new_game
from punchboard.starter.starter_text import LAYOUT_TEXT


def new_from_pictures(folder: Path, source: FinishedCards, run: Run) -> NewGame:
    """Writes the game file that `build` makes in memory. Pictures from outside the new folder are copied into it."""
    if not os.path.exists(source):
        raise InputError(f'there is no folder or file "{source}"')
    is_folder, top = os.path.isdir(source), Path(os.path.abspath(folder))
    home = Path(os.path.abspath(source)) if is_folder else Path(os.path.abspath(source)).parent
    inner = home.relative_to(top) if home.is_relative_to(top) else Path("cards" if is_folder else "")
    text, files, has_backs = describe(source, run.opened_to(home), "".join(f"{part}/" for part in inner.parts))
    with tempfile.TemporaryDirectory() as scratch:
        for name in files:
            (copy := Path(scratch, inner, name)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(home / name, copy)
        Path(scratch, GAME_FILE).write_text(text, encoding="utf-8")
        if (home / LAYOUT_FILE).is_file():
            Path(scratch, LAYOUT_FILE).write_bytes(run.opened_to(home).read_bytes(home / LAYOUT_FILE))
        elif has_backs:
            Path(scratch, LAYOUT_FILE).write_text(LAYOUT_TEXT.replace("none  # or long-edge,", "long-edge  # or none,"))
        return new_game(folder, scratch, Run())
