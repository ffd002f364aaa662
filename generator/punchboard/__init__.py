"""Print-and-play components from YAML.

import punchboard

game = punchboard.load_game("ice-dream-cone")
pictures = punchboard.render(game, "tourist", file_format="svg")
punchboard.build(game, "parlor.pdf", paper="letter")
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from punchboard.base.problems import InputError
    from punchboard.deck.game import Game
    from punchboard.jobs.api import InputWarning, build, load_game, render
    from punchboard.kit.component import Component
    from punchboard.kit.kind import Face, Kind
    from punchboard.kit.look import AnyLook

__version__ = "0.2.0"
__all__ = [
    "AnyLook",
    "Component",
    "Face",
    "Game",
    "InputError",
    "InputWarning",
    "Kind",
    "build",
    "load_game",
    "render",
]

_MODULES = {
    "AnyLook": "kit.look",
    "Component": "kit.component",
    "Face": "kit.kind",
    "Game": "deck.game",
    "InputError": "base.problems",
    "Kind": "kit.kind",
}

if not TYPE_CHECKING:  # or a type checker would take any misspelt name for one of these

    def __getattr__(name):
        """Each name is imported on first use, so that the command line starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'jobs.api')}"), name)

    def __dir__():
        return sorted({*globals(), *__all__})
