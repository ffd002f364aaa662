"""The state of one command: its problems, its source files and its progress. Every file is read through it."""

import os
import re
import stat
from collections.abc import Iterable
from copy import copy
from pathlib import Path

from punchboard.base.limits import MAX_BINARY_FILE_BYTES, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location, Problems, shown_path
from punchboard.base.workers import Track, untracked
from punchboard.load.decode import decode_text
from punchboard.load.names import nearest_name
from punchboard.load.nodes import Fields, location_of
from punchboard.load.numbers import parse_whole
from punchboard.load.root import BUNDLED, Root, is_inside, refusal, root_of
from punchboard.load.yaml_tree import parse_yaml

FORMAT = 2
YAML_SUFFIXES = (".yaml", ".yml")

Stamp = tuple[int, int, int] | None


class Run:
    """One command or API call. It reads within the limits, gathers problems, and remembers its source files.

    Output never overwrites `files`, and a preview watches them, so they include files that were sought and missing.
    Each has the stamp that it had just before it was first read. `documents` are the game, theme and layout files.

    A new run can read only the bundled data. `opened_to` gives it a `root`.
    """

    def __init__(self, sources: Iterable[Path] = (), track: Track = untracked, workers: int = 1) -> None:
        self.problems = Problems()
        self.root: Root = ()
        self._views: dict[Root, Run] = {}  # one for each root, so that a game's editions share fonts and listings
        self.files: dict[Path, Stamp] = dict.fromkeys(sources)
        self.documents: set[Path] = set()
        self.listings: dict[Path, dict[str, list[Path]]] = {}  # the files of each folder searched for pictures
        self.card_folders: set[Path] = set()  # by real path; each picture below them is taken for a card
        self.drafts: dict[Path, bytes] = {}  # edits on trial, by real path; they are read in place of the files
        self.track, self.workers = track, workers
        self.format = FORMAT

    def in_format(self, number: int) -> "Run":
        """A view of this run for reading a game file in that format. Format 1 only warns of some ambiguous tables."""
        view = copy(self)
        view.format = number
        return view

    def opened_to(self, *places: Path) -> "Run":
        """A view of this run that may also read these folders or files. It shares the problems and the sources.

        Only the user may choose the places, never a file. This run is unchanged, so no game gains another's root.
        """
        root = root_of((*self.root, *places))
        if root != self.root and root not in self._views:
            view = self._views[root] = copy(self)
            view.root, view.listings = root, {}
        return self._views.get(root, self)

    def may_read(self, path: Path) -> bool:
        return is_inside(path, self.root + BUNDLED)

    def admit(self, path: Path, named_at: Location | None = None) -> None:
        """Refuse a file or folder that lies outside the root."""
        if not self.may_read(path):
            raise refusal(path, self.root, named_at)

    def finds(self, path: Path) -> bool:
        """Whether the file exists. Outside the root it says yes without looking, so that reading it gives the error."""
        return not self.may_read(path) or os.path.isfile(path)

    def note(self, path: Path) -> None:
        """Count a file or folder among the sources, without reading it."""
        if (whole := path.absolute()) not in self.files and self.may_read(path):
            self.files[whole] = stamp_of(path)

    def require(self, path: Path, named_at: Location | None = None, limit: int = MAX_BINARY_FILE_BYTES) -> None:
        """Check that a source file is there and may be read."""
        self.admit(path, named_at)
        self.note(path)
        try:
            status = path.stat()
        except (OSError, ValueError) as error:
            raise _unreadable(path, named_at, error) from None
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f'"{shown_path(path)}" is not an ordinary file', named_at)
        if status.st_size > limit:
            raise InputError(f'"{shown_path(path)}" is over the limit of {limit // 1_000_000} MB', named_at)

    def read_bytes(
        self, path: Path, named_at: Location | None = None, limit: int = MAX_BINARY_FILE_BYTES, first: int = -1
    ) -> bytes:
        """All of a file, or only its `first` bytes."""
        self.require(path, named_at, limit)
        if self.drafts and (draft := self.drafts.get(Path(os.path.realpath(path)))) is not None:
            return draft if first < 0 else draft[:first]
        try:
            with path.open("rb") as stream:
                return stream.read(first)
        except OSError as error:
            raise _unreadable(path, named_at, error) from None

    def read_text(self, path: Path, named_at: Location | None = None) -> str:
        return decode_text(self.read_bytes(path, named_at, MAX_TEXT_FILE_BYTES), path, self.problems)

    def read_yaml(self, path: Path, named_at: Location | None = None) -> object:
        document: object = parse_yaml(self.read_text(path, named_at), path, self.problems)
        if document is None:
            raise InputError("the file is empty", Location(path))
        return document

    def read_document(self, path: Path, named_at: Location | None = None) -> Fields:
        """A game, theme or layout file: a mapping, in a format that this version knows."""
        self.documents.add(Path(os.path.abspath(path)))
        document = self.read_yaml(path, named_at)
        if not isinstance(document, Fields):
            raise InputError('expected lines of "key: value" here', location_of(document))
        check_format(document)
        return document


def check_format(document: Fields) -> None:
    version = document.lookup("format")
    if version is not None:
        refuse_newer(parse_whole(version, least=1), location_of(version))


def refuse_newer(number: int, where: Location | None, newest: int = FORMAT) -> None:
    if number > newest:
        message = f"this file is in format {number}, newer than format {newest} that this Punchboard reads"
        raise InputError(message, where, "upgrade Punchboard")


def stamp_of(path: Path) -> Stamp:
    """A value that changes when the file does, or None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def named_path(name: str, folder: Path | None = None) -> Path:
    """The path for a name in a file, relative to `folder` or else to that file. Either kind of slash will do."""
    where = location_of(name)
    typed = name.strip().replace("\\", "/")
    # On Windows //host/share would reach over the network.
    if re.match(r"[a-zA-Z][\w+.-]+://|//", typed):
        raise InputError(f'"{name}" is not a local file, and nothing is fetched', where, "save it beside this file")
    # Without normpath, opening "../x/../game/a.png" would reveal whether the folder x exists.
    return (folder or (where.file.parent if where else Path())) / os.path.normpath(typed)


def user_folders(root: str | os.PathLike[str] | None, *names: str | None) -> list[Path]:
    """The folders that the user allows: `--root`, and that of each theme or layout that is given by its path."""
    if root is not None and not os.path.isdir(root):
        raise InputError(f'there is no folder "{os.fspath(root)}" to be the root')
    folders = [named_path(name).parent for name in names if name and name.lower().endswith(YAML_SUFFIXES)]
    return folders if root is None else [Path(root), *folders]


def yaml_files_in(folder: Path) -> dict[str, Path]:
    """The folder's YAML files, by their names without the suffix."""
    return {file.stem: file for file in sorted(folder.glob("*")) if file.suffix.lower() in YAML_SUFFIXES}


def _unreadable(path: Path, named_at: Location | None, error: Exception) -> InputError:
    if not isinstance(error, FileNotFoundError):
        return InputError(f'cannot read "{shown_path(path)}": {getattr(error, "strerror", None) or error}', named_at)
    try:
        nearest = nearest_name(path.name, sorted(os.listdir(path.parent)))
    except OSError:
        nearest = None
    return InputError(f'there is no file "{shown_path(path)}"', named_at, nearest and f'did you mean "{nearest}"?')
