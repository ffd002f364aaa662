"""A picture that is dropped on a layer. It is saved in the game's folder, and the layer or the card's cell names it."""

import base64
import os
import re
import unicodedata
from itertools import count
from pathlib import Path

from punchboard.art.picture_names import PictureRef, bundled_picture, has_picture_suffix
from punchboard.art.picture_search import ArtFolders, art_name
from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import is_built_in
from punchboard.cards.card import Card
from punchboard.deck.draw import dress
from punchboard.load.nodes import Text
from punchboard.load.run import named_path
from punchboard.preview.cells import open_card, set_cell
from punchboard.preview.editor import Edit
from punchboard.preview.layers.changes import change_layers
from punchboard.preview.layers.listing import PORTRAIT, Listing, plain, typed_in
from punchboard.preview.layers.rows import Row
from punchboard.scene.geometry import Box
from punchboard.scene.walk import bitmaps_in
from punchboard.template.placeholders import FieldRef, Pattern, Scope
from punchboard.write.file_names import safe_stem

_FOLDER = "art"


def drop_picture(edit: Edit) -> dict[str, str]:
    """The page sends the `file`'s name and its `data`, with a `row` and the `name` of its setting that takes a picture.

    With no such name, the picture gets a layer of its own. The answer is that of a change to the layers.
    """
    listing = Listing(*edit.piece, "back" if edit.text("side") == "back" else "front")
    if not (row := listing.rows.get(edit.text("row"))):
        raise InputError("this layer is gone")
    dropped, setting = _Dropped(edit), edit.text("name")
    written = plain(typed_in(row).get(setting))
    parts = Pattern(Text(written)).parts if isinstance(written, str) else ()
    if isinstance(listing.component, Card) and any(isinstance(part, FieldRef) for part in parts):
        _name_in_cell(dropped, open_card(edit), Pattern(Text(written)), _folder_of(edit, row))
        return {}
    file = dropped.free_name(edit.game.file.parent / _FOLDER)
    if setting == PORTRAIT:
        theme = edit.users_theme
        theme.set(("cast", listing.piece.id, "picture"), _relative(file, theme.file.parent))
        dropped.save(file, listing.piece.id)
        return {}
    name = _relative(file, _folder_of(edit, row if setting else listing.rows[row.key.partition(".")[0]]))
    edit.asked |= {"do": "set", "value": name} if setting else {"do": "add", "type": "image", "given": name}
    if "shared" not in (result := change_layers(edit)):
        dropped.save(file)
    return result


class _Dropped:
    def __init__(self, edit: Edit) -> None:
        stem, _, suffix = edit.text("file").rpartition(".")
        if not (suffix.isalnum() and has_picture_suffix(f".{suffix}")):
            raise InputError(f'"{edit.text("file")}" is not a picture', hint="save it as PNG, JPEG or SVG")
        try:
            self.data = base64.b64decode(edit.text("data"), validate=True)
        except ValueError:
            raise InputError("the picture did not arrive whole") from None
        # Plain letters are safe in a table of any encoding, and mean nothing to a template.
        letters = "".join(each for each in unicodedata.normalize("NFKD", stem) if not unicodedata.combining(each))
        self.edit, self.suffix = edit, f".{suffix.lower()}"
        self.stem = safe_stem("-".join(re.findall("[a-z0-9]+", letters.lower()))[:60] or "picture")

    def free_name(self, folder: Path, prefix: str = "") -> Path:
        """Return a file that is this very picture, or else a name that no picture has, with any suffix."""
        self.edit.run.admit(folder)
        files = sorted(folder.glob("*"))
        taken = {re.sub(r"[\W_]", "", file.stem).casefold() for file in files}
        theme = self.edit.piece[0].deck.look.theme
        hides_icons = bool(theme.icon_folders)
        for number in count(1):
            # In an art folder, a file called star.png would replace every star.
            stem = prefix + self.stem + "-dropped" * bool(theme.art) + f"-{number}" * (number > 1)
            file = folder / f"{stem}{self.suffix}"
            if file in files and file.is_file() and self.edit.run.read_bytes(file) == self.data:
                break
            if re.sub(r"[\W_]", "", stem).casefold() not in taken and not (hides_icons and bundled_picture(stem)):
                break
        return file

    def save(self, file: Path, name: str = "") -> None:
        """`name` is what an art folder would call the picture that it is to replace."""
        look = self.edit.piece[0].deck.look
        if name and (painted := ArtFolders(look.theme.art, look.run).find(name)):
            hint = "replace that file, or move it out of the art folder"
            raise InputError(
                f'the picture would not show, since "{shown_path(painted.file)}" takes its place', hint=hint
            )
        if not os.path.lexists(file):
            self.edit.add(file, self.data)
        self.edit.checks.append(lambda: self._check(file))

    def _check(self, file: Path) -> None:
        """Draw the picture by itself, since the layer may be one that no card shows yet."""
        look = dress(self.edit.game, self.edit.run, self.edit.studio.chosen_style(self.edit.choices)).look
        for bitmap in bitmaps_in(look.pictures.icon(PictureRef(file), Box(0, 0, 5, 5))):
            bitmap.pixels()


def _name_in_cell(dropped: _Dropped, card: Card, pattern: Pattern, folder: Path) -> None:
    """The layer reads `{art}`, `art/{art}.png` or `art/{name}`. A field that is printed too is left as it is."""
    edit, parts = dropped.edit, pattern.parts
    ref, *others = (part for part in parts if not isinstance(part, str))
    if not others and isinstance(ref, FieldRef) and not card.template.fields.get(ref.key) and ref.key != "id":
        at, heading = parts.index(ref), card.columns.heading_of(ref.key) or ref.name
        before, after = ("".join(map(str, each)) for each in (parts[:at], parts[at + 1 :]))
        if not before + after:
            file = dropped.free_name((card.folder or folder) / _FOLDER)
            set_cell(edit, card, heading, _relative(file, card.folder or folder))
            return dropped.save(file)
        if after.lower() in ("", dropped.suffix):
            start = named_path(f"{before}_", folder)
            file = dropped.free_name(start.parent, prefix := start.name[:-1])
            set_cell(edit, card, heading, (file.stem if after else file.name).removeprefix(prefix))
            return dropped.save(file)
    if not (name := pattern.filled(Scope(card.cells, edit.piece[0].deck.look))):
        raise InputError("this layer's picture is named by a cell that is blank", hint="fill that in first")
    file = named_path(name if has_picture_suffix(name) else name + dropped.suffix, folder)
    edit.run.admit(file)
    if file.suffix.lower() != dropped.suffix:
        raise InputError(f'this layer reads "{name}"', hint=f"save the picture as {file.suffix[1:].upper()}")
    if old := next((each for each in file.parent.glob("*") if each.stem.casefold() == file.stem.casefold()), None):
        hint = "to use another picture, move that file away first"
        raise InputError(f'this layer reads "{shown_path(old)}", and no file is ever replaced', hint=hint)
    return dropped.save(file, art_name(name))


def _folder_of(edit: Edit, row: Row) -> Path:
    """The folder of the file that has the row, or that will have it once it is copied from a built-in face."""
    section = row.section
    where = row.layer.origin.where if row.layer else section.written and section.written.where
    if section.face and not (where and not is_built_in(where.file)):
        where = section.face.where if section.face.is_users else None
    if where and not is_built_in(where.file):
        return where.file.parent
    return (edit.game.file if section.template else edit.users_theme.file).parent


def _relative(file: Path, folder: Path) -> str:
    return Path(os.path.relpath(file, folder)).as_posix()
