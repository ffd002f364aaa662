"""Numbers and paths as compact text."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from punchboard.scene.path import Path


@lru_cache(maxsize=1 << 15)  # drawings in several colours, and cards of one layout, repeat their numbers
def decimal(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def decimals(values: Iterable[float], places: int = 3) -> str:
    return " ".join([decimal(value, places) for value in values])


def path_text(path: Path, steps: Mapping[str, str], scale: float = 1, places: int = 3) -> str:
    """Write a path as text. `steps` has a %-template for each verb, into which its coordinates are put."""
    template = "".join([steps[verb] for verb in path.verbs])
    return template % tuple([decimal(value * scale, places) for point in path.points for value in point])
