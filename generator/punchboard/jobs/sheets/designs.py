"""What a manifest remembers of each design, so that a later build can print only what has changed."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.base.limits import MAX_BINARY_FILE_BYTES, MAX_PIECES
from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.decode import decode_text
from punchboard.load.run import Run, refuse_newer
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.piece import Piece

_HOW_TO_GET_ONE = "give a file that build wrote with --manifest"


class Design(NamedTuple):
    """`front` and `back` are fingerprints. A back that was not printed is None."""

    id: str
    copies: int
    front: str
    back: str | None

    def entry(self) -> dict[str, Any]:
        return {"id": self.id, "count": self.copies, "front": self.front, "back": self.back}


def designs_of(pieces: Sequence[Piece]) -> list[Design]:
    prints = Fingerprints()
    return [
        Design(piece.id, piece.count, prints.of(piece, "front"), prints.of(piece, "back") if piece.back else None)
        for piece in pieces
    ]


def copies_owed(designs: Sequence[Design], earlier: Sequence[Design]) -> list[int]:
    """For each design: every copy if it looks different, else those that its count has gained."""
    printed: Counter[tuple[str, str, str | None]] = Counter()
    for design in earlier:
        for back in {design.back, None}:  # a build without backs asks only about fronts
            printed[design.id, design.front, back] += design.copies
    return [max(0, design.copies - printed[design.id, design.front, design.back]) for design in designs]


def read_designs(file: Path) -> list[Design]:
    # Not through the build's run: the new manifest may well replace this one.
    text = decode_text(Run().opened_to(file).read_bytes(file, limit=MAX_BINARY_FILE_BYTES), file, Problems())
    try:
        manifest = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = Location(file, getattr(error, "lineno", 0), getattr(error, "colno", 1))
        raise InputError("this is not a manifest: it cannot be read as JSON", where, _HOW_TO_GET_ONE) from None
    version = manifest.get("format", 1) if isinstance(manifest, dict) else None
    if isinstance(version, int):
        refuse_newer(version, Location(file))
    entries = manifest.get("designs") if isinstance(manifest, dict) else None
    if not isinstance(entries, list) or not all(map(_is_design, entries)):
        raise InputError('this is not a manifest: it has no proper list of "designs"', Location(file), _HOW_TO_GET_ONE)
    return [Design(entry["id"], entry["count"], entry["front"], entry.get("back")) for entry in entries]


def _is_design(entry: object) -> bool:
    types = {"id": str, "count": int, "front": str, "back": str | None}
    if not isinstance(entry, dict) or not all(isinstance(entry.get(key), kind) for key, kind in types.items()):
        return False
    return entry["count"] in range(MAX_PIECES + 1)
