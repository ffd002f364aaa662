"""The order in which a picture's name is looked up."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from punchboard.art import emoji_set
from punchboard.art.picture_names import PictureRef, bundled_picture, find_picture, has_picture_suffix, split_element
from punchboard.art.picture_search import IconFolders, find_picture_file, watch_for
from punchboard.base.problems import InputError, shown_path
from punchboard.load.names import find_name, nearest_name
from punchboard.load.nodes import Text
from punchboard.load.run import Run, named_path
from punchboard.load.values import parse_name


class PictureFinder:
    """A theme's key; a file named with its suffix; a picture in `icon_folders`; bundled art or an emoji; any file."""

    def __init__(self, icon_folders: Sequence[str], run: Run) -> None:
        self._run, self._folders = run, IconFolders(icon_folders, run)
        self._found: dict[tuple[str, Path | None], Path] = {}

    def find(self, typed: str, keyed: Mapping[str, PictureRef], folder: Path | None = None) -> PictureRef:
        """Files are sought from `folder`, or else beside the file that holds the name."""
        if known := find_name(typed, keyed):
            return keyed[known]
        name = parse_name(typed)
        key = name, folder or (name.where.file if name.where else None)
        if key not in self._found:
            self._found[key] = self._file(name, folder) or self._refuse(name, keyed)
        return PictureRef(self._found[key], name.where)

    def _file(self, name: Text, folder: Path | None) -> Path | None:
        if has_picture_suffix(name):
            typed = named_path(name, folder)
            if self._run.finds(split_element(typed)[0]):
                return typed
            watch_for(name, folder, self._run)
            found = find_picture_file(name, folder, self._run)
            return found or (icon.file if (icon := self._folders.find(name)) else typed)
        if icon := self._folders.find(name):
            return icon.file
        if bundled := bundled_picture(name):
            if bundled.parent == emoji_set.FOLDER and name.isascii():
                self._warn_of_hidden_file(name, folder)
            return bundled
        self._run.admit(named_path(name, folder), name.where)
        watch_for(name, folder, self._run)
        return find_picture_file(name, folder, self._run)

    def _warn_of_hidden_file(self, name: Text, folder: Path | None) -> None:
        try:
            file = find_picture_file(name, folder, self._run)
        except InputError:
            return
        if file:
            message = f'"{name}" is the name of an emoji, which is printed in place of "{shown_path(file)}"'
            self._run.problems.warn(message, name.where, f'write "{file.name}", or list its folder in icon_folders')

    def _refuse(self, name: Text, keyed: Mapping[str, PictureRef]) -> Path:
        if nearest := nearest_name(name, [*keyed, *self._folders.names]):
            raise InputError(f'unknown icon "{name}"', name.where, f'did you mean "{nearest}"?')
        if "/" in name:
            raise InputError(f'no picture file fits "{name}"', name.where)
        return find_picture(name).file  # raises, with the nearest bundled name
