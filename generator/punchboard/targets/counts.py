"""`counts.csv`, which says how many of each card to order from a shop, and which files show it."""

import csv
import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from punchboard.base.limits import MAX_TEXT_FILE_BYTES

COUNTS_FILE = "counts.csv"

_HEADINGS = ["id", "count", "front", "back", "product"]
_FORMULA_STARTS = "=", "+", "-", "@", "\t", "\r"
_GUARDS = "'", "'", "./", "./", "'"  # by column, the prefix that stops a spreadsheet reading a cell as a formula


class OrderLine(NamedTuple):
    """`front` and `back` are file names. `product` is the shop's own name for the card's size."""

    id: str
    copies: str
    front: str = ""
    back: str = ""
    product: str = ""


def counts_csv(lines: Iterable[OrderLine]) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(_HEADINGS)
    for line in lines:
        cells = zip(_GUARDS, line, strict=True)
        table.writerow(guard + cell if cell.startswith(_FORMULA_STARTS) else cell for guard, cell in cells)
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")  # Excel needs the BOM


def read_counts(file: Path) -> dict[str, OrderLine]:
    """Return the file's lines by id, or none if it is missing or was not written by an export."""
    with suppress(OSError, ValueError, csv.Error):
        if file.is_file() and not file.is_symlink() and file.stat().st_size <= MAX_TEXT_FILE_BYTES:
            headings, *rows = csv.reader(io.StringIO(file.read_bytes().decode("utf-8-sig"), newline=""))
            if headings[:4] == _HEADINGS[:4]:
                lines = (OrderLine(*map(_unguarded, row, _GUARDS)) for row in rows if len(row) >= 4)
                return {line.id: line for line in lines}
    return {}


def _unguarded(cell: str, guard: str) -> str:
    bare = cell.removeprefix(guard)
    return bare if bare.startswith(_FORMULA_STARTS) else cell
