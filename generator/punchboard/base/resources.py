"""Where the bundled games, layouts and fonts are: inside an installed package, else in the checkout."""

from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

COMPONENTS = _DATA / "components"
ART = COMPONENTS / "art"
LAYOUTS = _DATA / "layouts"
FONTS = _DATA / "fonts"


@lru_cache(maxsize=256)
def is_built_in(file: Path) -> bool:
    return file.is_relative_to(COMPONENTS)
