"""Lists the pictures in a folder, as a person would count them."""

import os
import re
from pathlib import Path

from punchboard.art.picture_names import has_picture_suffix
from punchboard.base.limits import MAX_ICON_FOLDER_ENTRIES
from punchboard.base.problems import InputError, Location, shown_path
from punchboard.base.wording import listed
from punchboard.base.written import read_record
from punchboard.load.run import Run

_LITTER = re.compile(r"[.~].*|__MACOSX|@eaDir|\$RECYCLE\.BIN|node_modules", re.IGNORECASE)
_UNREADABLE = ".psd", ".xcf", ".kra", ".ai", ".eps", ".heic", ".heif", ".jxl", ".tga", ".afdesign", ".afphoto"
_BEST_FIRST = ".png", ".tif", ".tiff", ".pdf", ".jpg", ".jpeg"


def pictures_below(top: Path, run: Run, named_at: Location | None = None) -> list[Path]:
    """Returns the pictures and PDFs at any depth, with 2 before 10. Of one picture in two formats, it takes one."""
    run.admit(top, named_at)
    files, written, seen = list[Path](), set[Path](), 0
    for parent, folders, names in os.walk(top):
        if (seen := seen + len(folders) + len(names)) > MAX_ICON_FOLDER_ENTRIES:
            message = f'"{shown_path(top)}" is over the limit of {MAX_ICON_FOLDER_ENTRIES:,} files and folders'
            raise InputError(message, named_at, "name a folder that holds only cards")
        run.note(folder := Path(parent))  # so that a preview notices a new file
        ours = ["output"] if read_record(folder / "output") else []
        folders[:] = [name for name in folders if not (_LITTER.fullmatch(name) or name in ours)]
        files += (folder / name for name in names if not _LITTER.fullmatch(name))
        written.update(folder / name for name in read_record(folder))
        for link in (folder / name for name in folders if (folder / name).is_symlink()):
            run.problems.warn(f'"{shown_path(link)}" is a link to a folder, so it is left out', named_at)
    pictures = [file for file in files if has_picture_suffix(file.suffix)]
    # The sheets of an earlier build are no cards.
    pictures = [file for file in pictures if not (file in written and file.suffix == ".pdf")] or pictures
    chosen: dict[Path, Path] = {}
    for file in sorted(
        pictures, key=lambda file: ([*_BEST_FIRST, file.suffix.lower()].index(file.suffix.lower()), file)
    ):
        chosen.setdefault(file.with_suffix(""), file)
    if twins := [file.name for file in pictures if chosen[file.with_suffix("")] != file]:
        run.problems.note(
            f"left out, since the same name is there in another format: {listed(sorted(twins), 3)}", named_at
        )
    if unread := [
        file.name for file in files if file.suffix.lower() in _UNREADABLE and file.with_suffix("") not in chosen
    ]:
        run.problems.warn(f"left out, since it cannot be read: {listed(sorted(unread), 3)}", named_at, "save it as PNG")
    return sorted(
        chosen.values(), key=lambda file: (list(map(_in_order, file.parent.parts)), _in_order(file.stem), file)
    )


def _in_order(name: str) -> list[str | int]:
    parts = re.split(r"(\d+)", name.strip().casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
