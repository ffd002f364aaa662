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
    """`game` tells apart the games that share a folder. It is empty where a file's name does that."""

    digest: str
    game: str


def read_record(folder: Path) -> dict[str, Written]:
    """By file name. A damaged record is an empty one.

    The folder may come from a stranger, so a name counts only if it is that of an ordinary file in the folder itself.
    """
    with suppress(OSError, ValueError, RecursionError, TypeError, AttributeError), os.scandir(folder) as entries:
        files = {entry.name: entry for entry in entries if entry.is_file(follow_symlinks=False)}
        if RECORD_NAME in files and files[RECORD_NAME].stat().st_size <= MAX_TEXT_FILE_BYTES:
            listed = json.loads((folder / RECORD_NAME).read_bytes())
            return {name: Written(*map(str, entry)) for name, entry in listed.items() if name in files}
    return {}


def record_bytes(record: dict[str, Written]) -> bytes:
    return json.dumps(record, sort_keys=True).encode()


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of_file(file: Path) -> str | None:
    with suppress(OSError), file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
    return None


def game_mark(game_file: Path, folder: Path) -> str:
    """It stays the same when a game moves along with its output, and it gives no path away."""
    seen_from = COMPONENTS if game_file.is_relative_to(COMPONENTS) else folder
    path = os.path.realpath(game_file)
    with suppress(ValueError):  # Windows has no path from one drive to another
        path = os.path.relpath(path, os.path.realpath(seen_from))
    return digest_of(os.fsencode(Path(path).as_posix()))[:12]
