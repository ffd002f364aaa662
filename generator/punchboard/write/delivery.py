"""A run's output files: all of them whole, or none."""

from __future__ import annotations

import errno
import os
import shutil
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from punchboard.base.problems import InputError, shown_path
from punchboard.write.file_names import names_file

_STAGING_PREFIX = ".punchboard-partial-"
_FILE_SUFFIXES = ".png", ".svg", ".pdf", ".jpg", ".json"  # a new folder of such a name would surprise
_ABANDONED_AFTER_SECONDS = 3600


class Delivery:
    """Files wait in a hidden folder beside their targets, and take their places when the `with` block ends well.

    `sources` are the run's input files, which are never overwritten. No link below the folder `inside` is followed.
    """

    def __init__(self, sources: Iterable[Path] = (), inside: Path | None = None) -> None:
        self._sources, self._inside = sources, inside
        self._staging: dict[Path, Path] = {}
        self._staged: dict[Path, Path] = {}
        self._made_folders: list[Path] = []

    @property
    def files(self) -> list[Path]:
        return list(self._staged)

    def __enter__(self) -> Delivery:
        return self

    def add(self, target: Path, data: bytes) -> None:
        if target in self._staged:
            raise InputError(f'two outputs would both be "{shown_path(target)}"')
        try:
            if target.exists() and not target.is_file():
                raise InputError(f'cannot write "{shown_path(target)}": it is a folder or a device')
            staged = self._staging_folder(target.parent) / f"{len(self._staged)}.new"
            staged.write_bytes(data)
        except OSError as error:
            raise _unwritable(target, error) from None
        self._staged[target] = staged

    def _staging_folder(self, folder: Path) -> Path:
        if folder not in self._staging:
            for step in (folder, *folder.parents):
                if self._inside in step.parents and step.is_symlink():
                    raise InputError(f'cannot write into "{shown_path(step)}": it is a link', hint="remove the link")
            if names_file(folder, *_FILE_SUFFIXES) and not folder.exists():
                hint = "give -o a folder, or a kind of file that --help names"
                raise InputError(f'this command cannot write one file "{shown_path(folder)}"', hint=hint)
            self._made_folders += reversed([path for path in (folder, *folder.parents) if not path.exists()])
            folder.mkdir(parents=True, exist_ok=True)
            _sweep(folder)
            self._staging[folder] = Path(tempfile.mkdtemp(prefix=_STAGING_PREFIX, dir=folder))
        return self._staging[folder]

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        try:
            if error is None:
                self._refuse_sources()
                self._commit()
                self._made_folders.clear()
        finally:
            for folder in self._staging.values():
                shutil.rmtree(folder, ignore_errors=True)
            for folder in reversed(self._made_folders):
                with suppress(OSError):
                    folder.rmdir()

    def _refuse_sources(self) -> None:
        sources = {_identity(source) for source in self._sources} - {None}
        for target in self._staged:
            if _identity(target) in sources:
                raise InputError(
                    f'"{shown_path(target)}" is one of this run\'s source files', hint="write somewhere else with -o"
                )

    def _commit(self) -> None:
        replaced: list[Path] = []
        try:
            for target, staged in self._staged.items():
                if target.exists():
                    _keep(target, staged.with_suffix(".old"))
                replaced.append(target)
                os.replace(staged, target)
        except BaseException as error:
            for done in replaced:
                self._restore(done)
            if isinstance(error, OSError):
                raise _unwritable(target, error) from None
            raise

    def _restore(self, target: Path) -> None:
        staged = self._staged[target]
        if not staged.exists():
            with suppress(OSError):
                old = staged.with_suffix(".old")
                os.replace(old, target) if old.exists() else target.unlink()


def _sweep(folder: Path) -> None:
    """Remove what killed runs left waiting. A fresh folder may belong to a run that is still going."""
    for staging in folder.glob(f"{_STAGING_PREFIX}*"):
        with suppress(OSError):
            if time.time() - staging.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(staging)


def _keep(file: Path, copy: Path) -> None:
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
