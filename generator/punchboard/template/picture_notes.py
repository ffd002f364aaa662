"""A card's pictures are source files, and safe from being overwritten, even if it is not drawn this time."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from punchboard.art.picture_search import note_pictures
from punchboard.base.problems import InputError
from punchboard.load.nodes import Text, location_of
from punchboard.load.run import Run
from punchboard.load.values import as_list
from punchboard.template.placeholders import Pattern, Scope
from punchboard.template.templates import Template


class PictureNotes:
    """Adds each picture that a card names to the run's sources, once."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._noted: set[tuple[str, Path | None, bool]] = set()

    def of_cells(self, cells: Mapping[str, Text]) -> None:
        for cell in cells.values():
            self._note(cell, None)

    def of_template(self, template: Template, scope: Scope) -> None:
        for source in template.picture_names:
            with suppress(InputError):
                if isinstance(source, Pattern):
                    parts = (part if isinstance(part, str) else part.read(scope) or "" for part in source.parts)
                    self._note(Text.at("".join(parts), source.where), None)
                else:
                    for name in as_list(source.get(scope) or [], commas=False):
                        self._note(name, source.folder, is_name=True)

    def _note(self, text: str, folder: Path | None, *, is_name: bool = False) -> None:
        if is_name or "." in text:
            where = location_of(text)
            if (key := (text, folder or (where.file if where else None), is_name)) not in self._noted:
                self._noted.add(key)
                note_pictures(text, folder, self._run, is_name=is_name)
