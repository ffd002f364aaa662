"""Where the bundled games, layouts and fonts are: inside an installed package, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

COMPONENTS = _DATA / "components"
ART = COMPONENTS / "art"
LAYOUTS = _DATA / "layouts"
FONTS = _DATA / "fonts"
