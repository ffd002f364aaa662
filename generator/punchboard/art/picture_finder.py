"""The order in which a picture's name is looked up."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from punchboard.art import emoji_set
from punchboard.art.picture_names import PictureRef, bundled_picture, find_picture, has_picture_suffix, split_element
from punchboard.art.picture_search import IconFolders, find_picture_file, watch_for
from punchboard.base.problems import InputError, shown_path
from punchboard.base.written import read_record
from punchboard.load.names import find_name, nearest_name
from punchboard.load.nodes import Text
from punchboard.load.root import BUNDLED, is_inside
from punchboard.load.run import Run, named_path
from punchboard.load.values import parse_name


class PictureFinder:
    """Looks a name up in a fixed order.

    First come the theme's keys, then a file named with its suffix, a picture in `icon_folders`, bundled art or an
    emoji, and last a file named without its suffix.
    """

    def __init__(self, icon_folders: Sequence[str], run: Run) -> None:
        self._run, self._folders = run, IconFolders(icon_folders, run)
        self._found: dict[tuple[str, Path | None], Path] = {}

    def find(self, typed: str, keyed: Mapping[str, PictureRef], folder: Path | None = None) -> PictureRef:
        """`keyed` has the theme's pictures. Files are sought in `folder`, or else beside the file that has the name."""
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
            if name.isascii():
                self._refuse_ambiguous(name, folder, bundled)
            return bundled
        self._run.admit(named_path(name, folder), name.where)
        watch_for(name, folder, self._run)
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
            raise InputError(f'unknown icon "{name}"', name.where, f'did you mean "{nearest}"?')
        if "/" in name:
            raise InputError(f'no picture file fits "{name}"', name.where)
        return find_picture(name).file  # raises, with the nearest bundled name
