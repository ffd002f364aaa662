"""Finds the picture that a card or text names: in the theme, in folders of icons, or as a loosely typed file name.

`picture_names` knows the bundled pictures and exact file names, and `pictures` reads and draws what is found.
"""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from punchboard.art import emoji_set
from punchboard.art.picture_names import (
    PICTURE_SUFFIXES,
    PictureRef,
    bundled_picture,
    find_picture,
    has_picture_suffix,
    split_element,
)
from punchboard.base.limits import MAX_ICON_FOLDER_ENTRIES
from punchboard.base.problems import InputError, shown_path
from punchboard.base.written import read_record
from punchboard.load.names import find_name, name_hint, nearest_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.root import BUNDLED, is_inside
from punchboard.load.run import Run, named_path
from punchboard.load.values import parse_name

_INLINE_FILE = re.compile(rf":([\w./ -]+(?:{'|'.join(map(re.escape, PICTURE_SUFFIXES))})(?:#[\w.-]+)?)(?=:)", re.I)
_SEPARATORS = re.compile(r"(?<=\d)([\s_-]+)(?=\d)|^(-)(?=\d)|[\s_-]+")
_OUTPUT_FOLDER = "output"


class PictureFinder:
    """Looks a name up in a fixed order.

    First come the theme's keys and its `art` folders, then a file named with its suffix, a picture in `icon_folders`,
    bundled art or an emoji, and last a file named without its suffix.
    """

    def __init__(self, icon_folders: Sequence[str], run: Run, art: Sequence[str] = ()) -> None:
        self._run, self._folders, self._art = run, IconFolders(icon_folders, run), ArtFolders(art, run)
        self._found: dict[tuple[str, Path | None], Path] = {}
        self.theme_art: set[str] = set()  # the `art_key` of each of the theme's own pictures, such as its cover

    def find(self, typed: str, keyed: Mapping[str, PictureRef], folder: Path | None = None) -> PictureRef:
        """`keyed` has the theme's pictures. Files are sought in `folder`, or else beside the file that has the name."""
        if known := find_name(typed, keyed):
            return keyed[known]
        name = parse_name(typed)
        # A whole path is one of the theme's own pictures, as a template reads it.
        if self._art.files and not os.path.isabs(name) and (painted := self._art.find(art_name(name))):
            # The art folder's cover.png is the box's, and must not also replace a card's own cover.png.
            is_own_file = has_picture_suffix(name) and self._run.finds(split_element(named_path(name, folder))[0])
            if not (is_own_file and art_key(art_name(name)) in self.theme_art):
                return painted
        key = name, folder or (name.where.file if name.where else None)
        if key not in self._found:
            self._found[key] = self._file(name, folder) or self._refuse(name, keyed)
        return PictureRef(self._found[key], name.where)

    def _file(self, name: Text, folder: Path | None) -> Path | None:
        if has_picture_suffix(name):
            typed = named_path(name, folder)
            if self._run.finds(split_element(typed)[0]):
                return typed
            _watch_for(name, folder, self._run)
            found = find_picture_file(name, folder, self._run)
            return found or (icon.file if (icon := self._folders.find(name)) else typed)
        if icon := self._folders.find(name):
            return icon.file
        if bundled := bundled_picture(name):
            if name.isascii():
                self._refuse_ambiguous(name, folder, bundled)
            return bundled
        self._run.admit(named_path(name, folder), name.where)
        _watch_for(name, folder, self._run)
        return find_picture_file(name, folder, self._run)

    def _refuse_ambiguous(self, name: Text, folder: Path | None, bundled: Path) -> None:
        """Refuses `fire` if it fits both a bundled picture and the user's `fire.png`, unless we exported that file."""
        try:
            file = find_picture_file(name, folder, self._run)
        except InputError:
            return
        if file and not is_inside(file, BUNDLED) and file.name not in read_record(file.parent):
            kind, cure = "a bundled icon", "move the file"
            if bundled.parent == emoji_set.FOLDER:
                kind, cure = "an emoji", "write " + "".join(chr(int(code, 16)) for code in bundled.stem.split("-"))
            hint = f'for the file, write "{file.name}" or list its folder in icon_folders; for {kind}, {cure}'
            raise InputError(f'"{name}" could mean {kind} or the file "{shown_path(file)}"', name.where, hint)

    def _refuse(self, name: Text, keyed: Mapping[str, PictureRef]) -> Path:
        if nearest := nearest_name(name, [*keyed, *self._folders.names]):
            raise InputError(f'unknown icon "{name}"', name.where, f'did you mean "{nearest}"?', "missing-picture")
        if "/" in name:
            raise InputError(f'no picture file fits "{name}"', name.where, code="missing-picture")
        return find_picture(name).file  # raises, with the nearest bundled name


def find_picture_file(name: str, folder: Path | None, run: Run) -> Path | None:
    """Returns the file with exactly this name, or else the one that matches apart from case, spacing and suffix.

    The search starts in `folder`, or else beside the file that holds the name. Two matches are an error.
    """
    typed, element = split_element(named_path(name, folder))
    exists = typed.suffix.lower() in PICTURE_SUFFIXES and run.finds(typed)
    file = typed if exists else _single_match(_matching_files(typed, run), name, typed.name)
    return file.with_name(f"{file.name}#{element}") if file and element else file


def note_pictures(text: str, folder: Path | None, run: Run, *, is_name: bool = False) -> None:
    """Records each picture that the text names, whole or as `:icon.png:`, as a source that must not be overwritten.

    With `is_name`, the text is known to stand for a picture, and so needs no suffix.
    """
    for name in (text.strip(), *_INLINE_FILE.findall(text)):
        if has_picture_suffix(name) or is_name:
            name = Text.at(name, location_of(text))
            with suppress(InputError):  # a missing picture is reported by the piece that draws it
                file = find_picture_file(name, folder, run)
                if has_picture_suffix(name) or (file and not bundled_picture(name)):
                    run.note(split_element(file or named_path(name, folder))[0])


def _watch_for(name: str, folder: Path | None, run: Run) -> None:
    """Records the folders where a name is sought as sources, so that the preview notices a new file in them."""
    for place in _folders_like(named_path(name, folder).parent, run):
        run.note(place)


class IconFolders:
    """The pictures in some folders and below them, by name. An earlier folder wins, and then a shallower picture."""

    def __init__(self, folders: Sequence[str], run: Run) -> None:
        self._run = run
        self._folders = [named_path(name) for name in folders]
        self._files: dict[str, list[Path]] = {}
        for name in folders:
            for level in _picture_levels(name, run):
                self._files = level | self._files

    @property
    def names(self) -> list[str]:
        return [files[0].stem for files in self._files.values()]

    def find(self, name: str) -> PictureRef | None:
        if not self._files or "//" in name:
            return None
        found = _single_match(self._files.get(_loose_name(name), []), name, name)
        folders = (folder for folder in self._folders if self._run.may_read(named_path(name, folder)))
        by_path = (find_picture_file(name, folder, self._run) for folder in folders)
        file = found or next(filter(None, by_path), None)
        return PictureRef(file, location_of(name)) if file else None


class ArtFolders:
    """An artist's pictures, by their names in the brief. An earlier folder wins."""

    def __init__(self, folders: Sequence[str], run: Run) -> None:
        self.files: list[Path] = []
        self._named: dict[str, tuple[list[Path], str]] = {}
        for name in folders:
            folder, own = named_path(name), dict[str, list[Path]]()
            for file in (file for level in _picture_levels(name, run) for files in level.values() for file in files):
                self.files.append(file)
                path = file.relative_to(folder).with_suffix("").as_posix()
                for key in (path, f"{folder.name}/{path}"):  # a card may name the folder too, as in art/dragon.png
                    own.setdefault(art_key(key), []).append(file)
            self._named = {key: (files, name) for key, files in own.items()} | self._named

    def find(self, name: str) -> PictureRef | None:
        files, folder = self._named.get(art_key(name), ([], ""))
        if files[1:]:
            message = f'"{shown_path(files[0])}" and "{shown_path(files[1])}" are both the picture "{name}"'
            raise InputError(message, location_of(folder), "move one of them out of the folder")
        return PictureRef(files[0], location_of(folder)) if files else None


def art_key(name: str) -> str:
    """What two names for one picture share. `crew/Ada` is also `crew-ada`, which is how its guide is named."""
    return _loose_name(name.replace("/", "-"))


def art_name(typed: str) -> str:
    """A picture's name in the brief: as it is typed, without its suffix. An emoji goes by its name."""
    if emoji_set.emoji_file(typed):
        from emoji import demojize

        return demojize(typed, delimiters=("", "")).replace("_", "-")
    file, element = split_element(Path(os.path.normpath(typed.strip().replace("\\", "/"))))
    path = "/".join(step for step in file.parts if step not in ("..", file.anchor))
    return (path.removesuffix(file.suffix) if has_picture_suffix(path) else path) + (element and f"-{element}")


def _picture_levels(name: str, run: Run) -> Iterator[dict[str, list[Path]]]:
    """Yields the pictures at each depth of a folder, by loose name, and records them all as sources."""
    top = named_path(name)
    run.admit(top, location_of(name))
    if not os.path.isdir(top):
        run.note(top)
        beside = [path.name for paths in _listing(top.parent, run).values() for path in paths if path.is_dir()]
        raise InputError(f'there is no folder "{shown_path(top)}"', location_of(name), name_hint(top.name, beside))
    folders, seen = [top], 0
    while folders:
        entries: set[Path] = set()
        for folder in folders:
            run.note(folder)
            entries.update(path for paths in _listing(folder, run).values() for path in paths)
            if seen + len(entries) > MAX_ICON_FOLDER_ENTRIES:
                message = f'"{shown_path(top)}" is over the limit of {MAX_ICON_FOLDER_ENTRIES:,} files and folders'
                raise InputError(message, location_of(name), "name a folder that holds only pictures")
        seen += len(entries)
        folders, level = [], dict[str, list[Path]]()
        for path in sorted(entry for entry in entries if not entry.name.startswith(".")):
            if _is_picture(path):
                run.note(path)
                level.setdefault(_loose_name(path.stem), []).append(path)
            elif os.path.isdir(path) and not path.is_symlink() and path.name != _OUTPUT_FOLDER:
                folders.append(path)
        yield level


def _is_picture(entry: Path) -> bool:
    """A link is not followed here, since it may lead outside the root."""
    return entry.suffix.lower() in PICTURE_SUFFIXES and (os.path.islink(entry) or os.path.isfile(entry))


def _loose_name(name: str) -> str:
    """Drops a name's case and separators. The dashes in `1-11` and `-1` stay, since they tell numbers apart."""
    folded = unicodedata.normalize("NFC", name).casefold()
    return _SEPARATORS.sub(lambda found: "-" if found.lastindex else "", folded)


def _listing(folder: Path, run: Run) -> dict[str, list[Path]]:
    """Returns a folder's entries by loose name. A picture is also listed without its suffix.

    A folder that the game may not read has no entries.
    """
    if folder not in run.listings:
        listing = run.listings[folder] = {}
        with suppress(OSError, ValueError):
            for name in sorted(os.listdir(folder)) if run.may_read(folder) else ():
                stem, suffix = os.path.splitext(name)
                for key in (name, stem) if suffix.lower() in PICTURE_SUFFIXES else (name,):
                    listing.setdefault(_loose_name(key), []).append(folder / name)
    return run.listings[folder]


def _folders_like(typed: Path, run: Run) -> list[Path]:
    """Returns the existing folders that a typed path matches, apart from case and spacing."""
    missing: list[str] = []
    while not os.path.isdir(typed) and typed.parent != typed:
        missing.append(typed.name)
        typed = typed.parent
    folders = [typed]
    for step in reversed(missing):
        folders = [path for each in folders for path in _listing(each, run).get(_loose_name(step), ()) if path.is_dir()]
    return folders


def _matching_files(typed: Path, run: Run) -> list[Path]:
    listings = (_listing(folder, run) for folder in _folders_like(typed.parent, run))
    return [path for listing in listings for path in listing.get(_loose_name(typed.name), ()) if _is_picture(path)]


def _single_match(files: list[Path], name: str, exact: str) -> Path | None:
    """Returns the one file among the matches, preferring the `exact` name. Several are an error."""
    files = [file for file in files if exact in (file.name, file.stem)] or files
    if len(files) > 1:
        message = f'"{name}" fits both "{shown_path(files[0])}" and "{shown_path(files[1])}"'
        raise InputError(message, location_of(name), "write the file's exact name, or rename one of them")
    return files[0] if files else None
