"""Whether the path that a command writes to names one file, or a folder to fill."""

from pathlib import Path


def names_file(output: Path, *suffixes: str) -> bool:
    """Whether it ends in one of these suffixes, in any case."""
    return output.suffix.lower() in suffixes


def looks_like_file(output: Path) -> bool:
    """Whether it has a suffix and is no folder yet, so that making a folder of that name would surprise."""
    return bool(output.suffix) and not output.is_dir()
