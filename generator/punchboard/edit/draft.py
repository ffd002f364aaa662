"""Changes to a game's files, which are written together or not at all, and can be taken back."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from punchboard.base.limits import MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, shown_path
from punchboard.edit.text_file import TextFile, changed_on_disk
from punchboard.edit.yaml_text import YamlText
from punchboard.load.root import BUNDLED, is_inside
from punchboard.load.run import Run

T = TypeVar("T", bound=TextFile)


class Change(NamedTuple):
    """A file's bytes before and after. None means that there is no such file. `folders` are made for a new file."""

    file: Path
    before: bytes | None
    after: bytes | None
    folders: tuple[Path, ...] = ()

    @property
    def is_stale(self) -> bool:
        """Whether the file no longer holds `before`, or a link now leads elsewhere."""
        file = self.file
        return (
            Path(os.path.realpath(file)) != file
            or (file.read_bytes() if os.path.lexists(file) else None) != self.before
        )


class Draft:
    """Gathers the changes of one edit, inside the root of `run`. It writes nothing."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._before: dict[Path, bytes | None] = {}
        self._after: dict[Path, TextFile | bytes] = {}

    def yaml(self, file: Path) -> YamlText:
        return self.open(file, YamlText)

    def open(self, file: Path, sort: type[T], encoding: str | None = None) -> T:
        """Return a file's text, to be edited. Every call for one file gives the same object."""
        real = self._writable(file)
        if real not in self._before:
            self._after[real] = self._before[real] = self.run.read_bytes(file, limit=MAX_TEXT_FILE_BYTES)
        opened = self._after[real]
        if not isinstance(opened, sort):
            opened = self._after[real] = sort(file, opened if isinstance(opened, bytes) else opened.data, encoding)
        return opened

    def add(self, wanted: Path, data: bytes) -> Path:
        """Add a file, and return its path. If the name is taken, it gets a number."""
        file, number = wanted, 1
        while os.path.lexists(file) or self._writable(file) in self._before:
            number += 1
            file = wanted.with_stem(f"{wanted.stem}-{number}")
        real = self._writable(file)
        self._before[real], self._after[real] = None, data
        return file

    def changes(self) -> list[Change]:
        changes = []
        for file, edited in self._after.items():
            folders = tuple(folder for folder in file.parents if not folder.exists())
            changes.append(
                Change(file, self._before[file], edited if isinstance(edited, bytes) else edited.data, folders)
            )
        return [change for change in changes if change.before != change.after]

    def _writable(self, file: Path) -> Path:
        if is_inside(file, BUNDLED):
            raise InputError(f'"{file.name}" is built in, and cannot be edited', hint="punchboard new makes a copy")
        self.run.admit(file)
        return Path(os.path.realpath(file))


def undone(changes: Sequence[Change]) -> list[Change]:
    return [change._replace(before=change.after, after=change.before) for change in reversed(changes)]


def write(changes: Sequence[Change]) -> None:
    """Make every change, or none. A file that does not hold what its change expects is never touched."""
    with ExitStack() as way_back:
        for change in changes:
            _write(change)
            way_back.callback(_write, *undone([change]))
        way_back.pop_all()


def _write(change: Change) -> None:
    file, before, after, folders = change
    try:
        if change.is_stale:
            raise changed_on_disk(file)
        if before is not None and not os.access(file, os.W_OK):
            raise InputError(f'"{shown_path(file)}" is read-only')
        if after is None:
            file.unlink()
            with suppress(OSError):  # a folder that has other files by now stays
                for folder in folders:
                    folder.rmdir()
            return
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".punchboard-partial-") as staging:
            with (staged := Path(staging, "new")).open("wb") as stream:
                stream.write(after)
                stream.flush()
                os.fsync(stream.fileno())
            if before is not None:
                shutil.copymode(file, staged)
            os.replace(staged, file)
    except OSError as error:
        hint = "if a spreadsheet has it open, close it there" if isinstance(error, PermissionError) else None
        raise InputError(f'cannot write "{shown_path(file)}": {error.strerror}', hint=hint) from None
