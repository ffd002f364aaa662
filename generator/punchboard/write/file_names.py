"""File names that are safe and distinct on every system."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])\s*(\.|$)", re.IGNORECASE)
_LONGEST_BYTES = 150


def safe_stem(name: str) -> str:
    stem = _UNSAFE.sub("_", name).encode()[:_LONGEST_BYTES].decode(errors="ignore").strip(". ") or "_"
    return f"_{stem}" if _RESERVED.match(stem) else stem


def part_name(name: str, only: Sequence[str]) -> str:
    """Add "-part" when `only` selects some pieces, so that their file does not replace that of the whole game."""
    return f"{name}-part" if only else name


def distinct_stems(names: Sequence[str]) -> list[str]:
    """Return safe stems that differ even where case is ignored. In a clash, a name that was safe already wins."""
    stems = [safe_stem(name) for name in names]
    taken: set[str] = set()
    for index in sorted(range(len(names)), key=lambda index: stems[index] != names[index]):
        wanted, copy = stems[index], 1
        while stems[index].casefold() in taken:
            copy += 1
            stems[index] = f"{wanted}~{copy}"
        taken.add(stems[index].casefold())
    return stems


def pdf_files(output: Path, contents: Sequence[T], names: Sequence[str]) -> dict[Path, list[T]]:
    """Say which PDF each item goes in: all in `output` if that ends in .pdf, or else one file each in that folder."""
    if names_file(output, ".pdf"):
        return {output: list(contents)}
    return {output / f"{stem}.pdf": [each] for stem, each in zip(distinct_stems(names), contents, strict=True)}


def names_file(output: Path, *suffixes: str) -> bool:
    """Return whether `output` ends in one of these suffixes, in upper or lower case."""
    return output.suffix.lower() in suffixes


def looks_like_file(output: Path) -> bool:
    """Return whether the user probably meant a file: `output` has a suffix, and is not an existing folder."""
    return bool(output.suffix) and not output.is_dir()
