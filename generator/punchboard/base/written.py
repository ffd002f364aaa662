"""A folder's record of the files that Punchboard wrote there, which tells them from the user's own."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from punchboard.base.limits import MAX_TEXT_FILE_BYTES
from punchboard.base.resources import COMPONENTS

RECORD_NAME = ".punchboard-written"


class Written(NamedTuple):
    """The record of one file. `game` is a `game_id`, or empty if the file's name already says whose it is."""

    digest: str
    game: str


def read_record(folder: Path) -> dict[str, Written]:
    """Return the folder's record by file name. A missing or damaged record is empty.

    The folder may come from a stranger, so a name counts only if it is that of an ordinary file in the folder itself.
    """
    with suppress(OSError, ValueError, RecursionError, TypeError, AttributeError), os.scandir(folder) as entries:
        files = {entry.name: entry for entry in entries if entry.is_file(follow_symlinks=False)}
        if RECORD_NAME in files and files[RECORD_NAME].stat().st_size <= MAX_TEXT_FILE_BYTES:
            listed = json.loads((folder / RECORD_NAME).read_bytes())
            return {name: Written(*map(str, entry)) for name, entry in listed.items() if name in files}
    return {}


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of_file(file: Path) -> str | None:
    with suppress(OSError), file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
    return None


def game_id(game_file: Path, folder: Path) -> str:
    """Return an id for the game. It reveals no path, and stays the same if the game and the folder move together."""
    seen_from = COMPONENTS if game_file.is_relative_to(COMPONENTS) else folder
    path = os.path.realpath(game_file)
    with suppress(ValueError):  # Windows has no path from one drive to another
        path = os.path.relpath(path, os.path.realpath(seen_from))
    return digest_of(os.fsencode(Path(path).as_posix()))[:12]
