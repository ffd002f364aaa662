"""What a manifest remembers of each design (a piece, however many copies), so that a reprint has only changes."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.base.limits import MAX_BINARY_FILE_BYTES, MAX_PIECES
from punchboard.base.problems import InputError, Location, Problems
from punchboard.deck.draw import Deck
from punchboard.jobs.pairing import is_numbered
from punchboard.load.decode import decode_text
from punchboard.load.run import Run, refuse_newer
from punchboard.scene.fingerprint import SCHEME, Fingerprints
from punchboard.scene.items import GlyphRun
from punchboard.scene.walk import leaves

MANIFEST_FORMAT = 1
_HOW_TO_GET_ONE = "give a file that build wrote with --manifest"
_LONGEST_NAME = 60


class Design(NamedTuple):
    """A design as a manifest records it. `front` and `back` are digests, and `back` is None if it was not printed."""

    id: str
    copies: int
    front: str
    back: str | None
    name: str
    is_numbered: bool

    @property
    def label(self) -> str:
        """The design's name in messages. A row's number is left out, since it does not help to find a printed card."""
        if not self.name:
            return self.id
        return f'"{self.name}"' if self.is_numbered else f'"{self.name}" ({self.id})'

    @property
    def is_comparable(self) -> bool:
        """Whether the digests were made in the way that this release makes them."""
        return self.front.startswith(SCHEME)

    def entry(self) -> dict[str, Any]:
        faces = {"front": self.front, "back": self.back}
        return {"id": self.id, "count": self.copies, **faces, "name": self.name, "numbered": self.is_numbered}


def designs_of(deck: Deck) -> list[Design]:
    prints, components = Fingerprints(), {str(component.id): component for component in deck.game.components}
    designs = []
    for piece in deck.pieces:
        component, name_of = components[piece.id], deck.game.kinds[piece.kind].printed_name
        name, numbered = name_of(component, deck.look) if name_of else "", is_numbered(component)
        if numbered and not name.strip():
            name = " ".join(leaf.text for leaf, _ in leaves(piece.front) if isinstance(leaf, GlyphRun))
        front, back = prints.of(piece, "front"), prints.of(piece, "back") if piece.back else None
        designs.append(Design(piece.id, piece.count, front, back, _tidy(name), numbered))
    return designs


def _tidy(name: str) -> str:
    """Shorten a name to one line that is safe to show in a terminal."""
    words = " ".join("".join(letter for letter in name if letter.isprintable() or letter.isspace()).split())
    return words if len(words) <= _LONGEST_NAME else f"{words[: _LONGEST_NAME - 3]}..."


def read_designs(file: Path) -> list[Design]:
    # The build's own run would protect the file as a source, but the new manifest is allowed to replace it.
    text = decode_text(Run().opened_to(file).read_bytes(file, limit=MAX_BINARY_FILE_BYTES), file, Problems())
    try:
        manifest = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = Location(file, getattr(error, "lineno", 0), getattr(error, "colno", 1))
        raise InputError("this is not a manifest: it cannot be read as JSON", where, _HOW_TO_GET_ONE) from None
    version = manifest.get("format", 1) if isinstance(manifest, dict) else None
    if isinstance(version, int):
        refuse_newer(version, Location(file), MANIFEST_FORMAT)
    entries = manifest.get("designs") if isinstance(manifest, dict) else None
    if not isinstance(entries, list) or not all(map(_is_design, entries)):
        raise InputError('this is not a manifest: it has no proper list of "designs"', Location(file), _HOW_TO_GET_ONE)
    return list(map(_design, entries))


def _design(entry: dict[str, Any]) -> Design:
    numbered = entry.get("numbered", re.search(r"-\d+$", entry["id"]))
    name = _tidy(entry.get("name") or "")
    return Design(entry["id"], entry["count"], entry["front"], entry.get("back"), name, bool(numbered))


def _is_design(entry: object) -> bool:
    types = {"id": str, "count": int, "front": str, "back": str | None, "name": str | None}
    if not isinstance(entry, dict) or not all(isinstance(entry.get(key), kind) for key, kind in types.items()):
        return False
    return entry["count"] in range(MAX_PIECES + 1)
