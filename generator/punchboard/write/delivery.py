"""Writing a run's files so that either all arrive or none does, and no file of the user's is lost."""

from __future__ import annotations

import errno
import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from punchboard.base.problems import InputError, Problem, shown_path
from punchboard.base.wording import and_more
from punchboard.base.written import RECORD_NAME, Written, digest_of, digest_of_file, game_id, read_record
from punchboard.load.run import Run
from punchboard.write.file_names import names_file

_STAGING_PREFIX = ".punchboard-partial-"
SET_ASIDE = ".punchboard-replaced"  # hidden, so that uploads and the search for pictures skip it
_FILE_SUFFIXES = ".png", ".svg", ".pdf", ".jpg", ".json"  # a user who gives -o such a name expects a file
_ABANDONED_AFTER_SECONDS = 3600

Keep = Literal["always", "never", "unless-ours"]  # when to set aside the file that a new one replaces


class _Staged(NamedTuple):
    file: Path
    digest: str
    keep: Keep


class Delivery:
    """New files wait in a hidden folder, and move into place together if the `with` block ends without an error.

    `output` is the file or folder that the user named, and a file of that name is simply replaced. Any other file in
    the way is set aside, unless its folder's record shows that Punchboard wrote it for this `game` and that nobody
    has edited it. With `keep_all`, every file in the way is set aside, and no record is written.

    The run's source files are never replaced or removed, and no link below `output` is followed.
    """

    def __init__(self, run: Run, output: Path, *, game: Path | None = None, keep_all: bool = False) -> None:
        self._run, self._output, self._game, self._keep_all = run, output, game, keep_all
        self._staging: dict[Path, Path] = {}
        self._staged: dict[Path, _Staged] = {}
        self._stale: list[Path] = []
        self._made_folders: list[Path] = []
        self.notes: list[Problem] = []  # these say what was set aside, and are also added to the run

    @property
    def files(self) -> list[Path]:
        return list(self._staged)

    def __enter__(self) -> Delivery:
        return self

    def add(self, target: Path, data: bytes | Iterable[bytes], keep: Keep | None = None) -> None:
        if target in self._staged:
            raise InputError(f'two outputs would both be "{shown_path(target)}"')
        try:
            if target.exists() and not target.is_file():
                raise InputError(f'cannot write "{shown_path(target)}": it is a folder or a device')
            staged = self._staging_folder(target.parent) / f"{len(self._staged)}.new"
            with staged.open("wb") as file:
                file.writelines([data] if isinstance(data, bytes) else data)
        except OSError as error:
            raise _unwritable(target, error) from None
        usual: Keep = "always" if self._keep_all else "never" if target == self._output else "unless-ours"
        self._staged[target] = _Staged(staged, digest_of_file(staged) or "", keep or usual)

    def earlier_files(self, folder: Path) -> list[Path]:
        """Return the files that earlier runs wrote in the folder for this game."""
        game = self._game_id(folder)
        return [folder / name for name, written in read_record(folder).items() if written.game == game]

    def retire(self, file: Path) -> None:
        """Remove an outdated file that this run does not write. One that may hold the user's work stays."""
        self._stale.append(file)

    def _game_id(self, folder: Path) -> str:
        return game_id(self._game, folder) if self._game else ""

    def _staging_folder(self, folder: Path) -> Path:
        if folder not in self._staging:
            for step in (folder, *folder.parents):
                if self._output in step.parents:
                    _refuse_link(step)
            if names_file(folder, *_FILE_SUFFIXES) and not folder.exists():
                hint = "give -o a folder, or a kind of file that --help names"
                raise InputError(f'this command cannot write one file "{shown_path(folder)}"', hint=hint)
            self._made_folders += reversed([path for path in (folder, *folder.parents) if not path.exists()])
            folder.mkdir(parents=True, exist_ok=True)
            _sweep(folder)
            self._staging[folder] = Path(tempfile.mkdtemp(prefix=_STAGING_PREFIX, dir=folder))
        return self._staging[folder]

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        try:
            if error is None:
                self._commit()
                self._made_folders.clear()
        finally:
            for folder in self._staging.values():
                shutil.rmtree(folder, ignore_errors=True)
            for folder in reversed(self._made_folders):
                _remove_if_empty(folder)

    def _commit(self) -> None:
        sources = {_identity(source) for source in self._run.files} - {None}
        if source := next((target for target in self._staged if _identity(target) in sources), None):
            message = f'"{shown_path(source)}" is one of this run\'s source files'
            raise InputError(message, hint="write somewhere else with -o")
        stale = [file for file in self._stale if file not in self._staged and _identity(file) not in sources]
        with ExitStack() as undo:
            updates = [
                _FolderUpdate(folder, staging, self._game_id(folder), undo) for folder, staging in self._staging.items()
            ]
            for update in updates:
                # Among finished cards every file is recorded, or the next run would take it for a card.
                is_among_cards = any(map(update.folder.resolve().is_relative_to, self._run.card_folders))
                # Removals come first: where names ignore case, a stale "Owl.png" is the new "owl.png".
                for file in dict.fromkeys(file for file in stale if file.parent == update.folder):
                    update.remove(file, self._keep_all)
                for target, staged in self._staged.items():
                    if target.parent == update.folder:
                        update.replace(target, staged, is_among_cards or staged.keep == "unless-ours")
                update.write_record()
            undo.pop_all()
        for update in updates:
            self._report(update)

    def _report(self, update: _FolderUpdate) -> None:
        if kept := update.set_aside:
            message = f'the earlier {and_more(kept[0].name, len(kept) - 1)} is kept in "{shown_path(kept[0].parent)}"'
            self.notes.append(Problem("note", message, hint="delete that folder when you no longer need it"))
            self._run.problems.notes[self.notes[-1]] = None
        if left := update.left:
            message = f"{and_more(shown_path(left[0]), len(left) - 1)} does not belong with the new files beside it"
            self._run.problems.warn(message, hint="it stays, since it may hold work of yours; move or delete it")


class _FolderUpdate:
    """Makes the changes to one folder. For each change, a step that reverses it is pushed on `undo`."""

    def __init__(self, folder: Path, staging: Path, game: str, undo: ExitStack) -> None:
        self.folder, self._staging, self._game_id, self._undo = folder, staging, game, undo
        self._record, self._numbers = read_record(folder), count()
        self._record_before = dict(self._record)
        self.set_aside: list[Path] = []
        self.left: list[Path] = []  # outdated files that stay, since they may be the user's

    def remove(self, file: Path, keep: bool) -> None:
        if not _is_ordinary(file):
            return
        if keep or self._is_ours(file, digest_of_file(file)):
            self._swap(file, None, keep)
            self._record.pop(file.name, None)
        else:
            self.left.append(file)

    def replace(self, target: Path, staged: _Staged, is_recorded: bool) -> None:
        keep = False
        if staged.keep != "never" and _is_ordinary(target):
            digest = digest_of_file(target)
            would_be_lost = digest not in (staged.digest, digest_of(b""))
            keep = would_be_lost and (staged.keep == "always" or not self._is_ours(target, digest))
        self._swap(target, staged.file, keep)
        if is_recorded or target.name in self._record:
            self._record[target.name] = Written(staged.digest, self._game_id)

    def write_record(self) -> None:
        if self._record != self._record_before:
            try:
                (self._staging / RECORD_NAME).write_bytes(json.dumps(self._record, sort_keys=True).encode())
            except OSError as error:
                raise _unwritable(self.folder / RECORD_NAME, error) from None
            self._swap(self.folder / RECORD_NAME, self._staging / RECORD_NAME, keep=False)

    def _is_ours(self, file: Path, digest: str | None) -> bool:
        return self._record.get(file.name) == (digest, self._game_id)

    def _swap(self, target: Path, new: Path | None, keep: bool) -> None:
        """Replace the target with `new`, or remove it if `new` is None. With `keep`, the old file is set aside."""
        try:
            old = self._place_aside(target.name) if keep else self._staging / f"{next(self._numbers)}.old"
            self._undo.callback(_restore, target, old, new)
            if _is_ordinary(target):
                _link_or_copy(target, old)
            os.replace(new, target) if new else target.unlink()
        except OSError as error:
            raise _unwritable(target, error) from None

    def _place_aside(self, name: str) -> Path:
        """Return a path to set a file aside at. Each run makes a new numbered folder, so nothing there is replaced."""
        if self.set_aside:
            place = self.set_aside[0].parent
        else:
            _refuse_link(home := self.folder / SET_ASIDE)
            home.mkdir(exist_ok=True)
            self._undo.callback(_remove_if_empty, home)
            numbers = (int(each) for each in os.listdir(home) if each.isdecimal() and len(each) < 10)
            (place := home / str(max(numbers, default=0) + 1)).mkdir()
            self._undo.callback(_remove_if_empty, place)
        self.set_aside.append(place / name)
        return place / name


def _restore(target: Path, old: Path, new: Path | None) -> None:
    with suppress(OSError):
        if os.path.lexists(new or target):  # the change was not made
            old.unlink()
        else:
            os.replace(old, target) if old.exists() else target.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _is_ordinary(file: Path) -> bool:
    return os.path.isfile(file) and not os.path.islink(file)


def _refuse_link(folder: Path) -> None:
    if folder.is_symlink():
        raise InputError(f'cannot write into "{shown_path(folder)}": it is a link', hint="remove the link")


def _sweep(folder: Path) -> None:
    """Remove the staging folders of killed runs. A recent one stays, since its run may still be going."""
    for staging in folder.glob(f"{_STAGING_PREFIX}*"):
        with suppress(OSError):
            if time.time() - staging.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(staging)


def _link_or_copy(file: Path, copy: Path) -> None:
    try:
        os.link(file, copy)
    except OSError:
        shutil.copy2(file, copy)  # FAT and some network drives have no links


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def _unwritable(target: Path, error: OSError) -> InputError:
    hint = None
    if isinstance(error, PermissionError):
        hint = "close any program that has it open, or write somewhere else with -o"
    elif error.errno in (errno.ENOSPC, errno.EDQUOT):
        hint = "free some space; earlier output is unchanged"
    return InputError(f'cannot write "{shown_path(target)}": {error.strerror or error}', hint=hint)
