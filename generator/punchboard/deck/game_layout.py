"""Which layout a game is printed with. Every command and the API ask here."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from punchboard.base.problems import InputError, shown_path
from punchboard.deck.game import Game
from punchboard.impose.layout import Layout
from punchboard.impose.layout_file import load_layout, read_layout
from punchboard.load.run import Run

LAYOUT_FILE = "layout.yaml"


def layout_for(games: Iterable[Game], name: str | None, run: Run, **settings: Any) -> Layout:
    """The layout that the user names, else the `layout.yaml` beside the games, else the default. `settings` win.

    One run has one layout, so games whose own layouts differ are an error.
    """
    # Reading a layout raises its run's errors. A run of its own lets the game's errors wait until it is drawn.
    apart = Run().opened_to(*run.root)
    games = list(games)
    try:
        if settings.get("backs") is None and any(game.is_two_sided for game in games):
            settings["backs"] = _backs_for_finished(games, name, settings, apart)
        return load_layout(name, apart, **settings) if name else _shared_layout(games, apart, settings)
    finally:
        run.files.update(apart.files)
        run.problems.notes.update(apart.problems.notes)
        for problem in apart.problems if not apart.problems.error_count else ():
            run.problems.add(problem)


def _backs_for_finished(games: list[Game], name: str | None, settings: dict[str, Any], run: Run) -> str | None:
    """Finished cards print their backs, unless the layout has its own way or cannot print them."""
    layout = load_layout(name, Run().opened_to(*run.root), marks=settings.get("marks"))
    if layout.backs != "none" or any(own_layout_file(game, run) for game in games if not name):
        return None
    return None if layout.marks == "cricut" else "long-edge"


def own_layout_file(game: Game, run: Run) -> Path | None:
    """The layout file beside a game, unless it is one of the files that the game includes."""
    run, file = run.opened_to(*game.root), game.file.with_name(LAYOUT_FILE)
    run.note(file)
    return file if file.absolute() not in game.sources and run.finds(file) else None


def _shared_layout(games: Iterable[Game], run: Run, settings: dict[str, Any]) -> Layout:
    found: dict[Layout, str] = {}
    for game in games:
        if file := own_layout_file(game, run):
            layout = read_layout(file, run.opened_to(*game.root), **settings)
            found.setdefault(layout, f'{game.title} has "{shown_path(file)}"')
            run.problems.note(f'using the game\'s layout, "{shown_path(file)}"', hint="--layout sets another")
        else:
            found.setdefault(load_layout(None, run, **settings), f"{game.title} has the default")
    if len(found) > 1:
        hint = "run the command for each game, or give one layout for all with --layout"
        raise InputError(f"these games have different layouts: {', and '.join(found.values())}", hint=hint)
    return next(iter(found), None) or load_layout(None, run, **settings)
