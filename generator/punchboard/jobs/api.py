"""The Python API, which the package exports by name."""

import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, get_args

from punchboard.base.problems import InputError, Problem
from punchboard.deck import game_file
from punchboard.deck.draw import draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.finished import FinishedCards
from punchboard.deck.game import Game
from punchboard.deck.game_layout import layout_for
from punchboard.impose.layout import SETTINGS
from punchboard.jobs import build as build_job
from punchboard.kit.kind import AnyKind
from punchboard.kit.look import PRINT_DPI, InkMode, Style
from punchboard.load.names import pick_name
from punchboard.load.numbers import parse_length, parse_number
from punchboard.load.run import Run, user_folders
from punchboard.scene.piece import Side
from punchboard.targets.pictures import encoded, page_of, pictures_of
from punchboard.write.formats import FILE_FORMATS, FileFormat


class InputWarning(UserWarning):
    """Something that prints, though perhaps not as meant."""


def load_game(
    source: str | os.PathLike[str],
    kinds: Iterable[AnyKind] = (),
    *,
    root: str | os.PathLike[str] | None = None,
    shape: str | None = None,
    grid: str | None = None,
    back_pages: str | None = None,
) -> Game:
    """Load a built-in game by name, or a folder or YAML file. `kinds` adds kinds that are drawn in code.

    The game may read only from its own folder, and from the folder `root`. A folder of pictures or a PDF is taken
    for finished cards, to which `shape`, `grid` and `back_pages` apply as their options do.
    """
    run = Run().opened_to(*user_folders(root))
    game = game_file.load_game(FinishedCards.of(os.fspath(source), shape, grid, back_pages), run, kinds)
    _warn(run.problems, stacklevel=3)
    return game


def render(
    game: Game,
    only: str | Sequence[str] = (),
    *,
    file_format: FileFormat = "png",
    side: Side = "front",
    dpi: float = PRINT_DPI,
    bleed: float | str = 0,
    theme: str | os.PathLike[str] | None = None,
    variant: str | None = None,
    ink: InkMode = "full",
    scale: float = 1,
) -> dict[str, bytes]:
    """Return a file's bytes, by id, for one side of each design that `only` matches. Nothing is written."""
    _check_choice(file_format, FILE_FORMATS, "format")
    _check_choice(side, get_args(Side), "side")
    margin, dpi = parse_length(bleed, least=0), parse_number(dpi, 10, 10_000)
    with _running(game, theme) as run:
        style = _style(theme, variant, ink, scale)
        deck = draw_deck(game, run, style, _patterns(only), bleed=margin, backs=side == "back", dpi=max(dpi, PRINT_DPI))
        pictures = list(pictures_of(deck, [side], partial(page_of, bleed=margin)))
        ids = (piece.id for piece in deck.pieces if side in piece.sides)
        return dict(zip(ids, encoded(pictures, file_format, dpi), strict=True))


def build(
    game: Game,
    output: str | os.PathLike[str] = "output",
    only: str | Sequence[str] = (),
    *,
    layout: str | os.PathLike[str] | None = None,
    changed_since: str | os.PathLike[str] | None = None,
    manifest: str | os.PathLike[str] | None = None,
    theme: str | os.PathLike[str] | None = None,
    variant: str | None = None,
    ink: InkMode = "full",
    scale: float = 1,
    **settings: Any,
) -> list[Path]:
    """Write cut-ready sheets to one PDF or into a folder, as `punchboard build` does. Returns the files written.

    `settings` are the keys of a layout file, such as `paper`, `bleed` and `backs`.
    """
    if unknown := sorted(settings.keys() - SETTINGS.keys()):
        raise TypeError(f"build() got an unexpected keyword argument {unknown[0]!r}")
    given = {key: value for key, value in settings.items() if value or value == 0}
    with _running(game, theme, layout) as run:
        chosen = layout_for([game], os.fspath(layout) if layout else None, run, **given)
        editions = [(game, style) for style in styles_of(game, _style(theme, variant, ink, scale))]
        listing, earlier = (Path(file) if file else None for file in (manifest, changed_since))
        built = build_job.build(
            editions, run, Path(output), chosen, _patterns(only), manifest=listing, changed_since=earlier
        )
        _warn(built.set_aside, stacklevel=3)
        return built.files


@contextmanager
def _running(game: Game, *named: str | os.PathLike[str] | None) -> Iterator[Run]:
    """Give an API call its own run, so that its errors do not fail the next call. Warnings are issued at the end."""
    run = Run(game.sources).opened_to(*user_folders(None, *(os.fspath(name) for name in named if name)))
    yield run
    _warn(run.problems, stacklevel=5)


def _warn(problems: Iterable[Problem], stacklevel: int) -> None:
    for problem in problems:
        warnings.warn(str(problem), InputWarning, stacklevel=stacklevel)


def _style(theme: str | os.PathLike[str] | None, variant: str | None, ink: InkMode, scale: float) -> Style:
    _check_choice(ink, get_args(InkMode), "ink")
    return Style(os.fspath(theme) if theme else None, variant, ink == "low", parse_number(scale, 0.01, 100))


def _check_choice(value: str, choices: Sequence[str], what: str) -> None:
    if (known := pick_name(value, choices, what)) != value:
        raise InputError(f'unknown {what} "{value}"', hint=f'did you mean "{known}"?')


def _patterns(only: str | Sequence[str]) -> Sequence[str]:
    return [only] if isinstance(only, str) else only
