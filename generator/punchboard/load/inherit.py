"""`extends` and `include`: one mapping laid over another, with every value keeping its own place."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from punchboard.base.limits import MAX_NESTING
from punchboard.base.problems import InputError, Location
from punchboard.load.names import plain_name
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.values import parse_name
from punchboard.load.yaml_tree import duplicate_key


def overlaid(base: Any, over: Any) -> Any:
    """Mappings merge key by key at every depth; anything else replaces. A blank changes nothing."""
    if not isinstance(base, Fields) or not isinstance(over, Fields):
        return base if over is None else over
    merged = Fields.at(over.where)
    merged.update(base)
    inherited = {plain_name(key): key for key in base}
    spelt: dict[str, str] = {}
    for key, value in over.items():
        if (first := spelt.setdefault(plain_name(key), key)) is not key:
            raise InputError.of([duplicate_key(key, first)])
        known = inherited.get(plain_name(key), key)
        merged[known] = overlaid(base.get(known), value)
    return merged


def refuse_circle(path: Path, chain: Sequence[Path], named_at: Location | None) -> None:
    """Raise if following a reference from the files in `chain` to `path` would never end."""
    if any(path.resolve() == earlier.resolve() for earlier in chain):
        names = " -> ".join(file.name for file in (*chain, path))
        raise InputError(f"these files name each other in a circle: {names}", named_at)
    if len(chain) >= MAX_NESTING:
        raise InputError(f"files name each other deeper than the limit of {MAX_NESTING} levels", named_at)


def lineage(
    file: Path,
    named_at: Location | None,
    read: Callable[[Path, Location | None, list[Path]], Fields],
    parent_of: Callable[[Text | None, list[Path]], Path | None],
) -> list[Fields]:
    """The documents of a file and of those that it extends, the most distant first.

    `read` is given a file, the place that names it, and the files read before it.
    `parent_of` is given the value of `extends` and the files read so far, and returns the next file, if any.
    """
    documents: list[Fields] = []
    chain: list[Path] = []
    following: Path | None = file
    while following:
        refuse_circle(following, chain, named_at)
        documents.append(read(following, named_at, chain))
        chain = [*chain, following]
        extends = documents[-1].lookup("extends")
        following, named_at = parent_of(None if extends is None else parse_name(extends), chain), location_of(extends)
    return documents[::-1]
