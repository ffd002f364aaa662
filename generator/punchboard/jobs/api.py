"""The Python API, which the package exports by name."""

import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

from punchboard.base.problems import InputError, Problem
from punchboard.deck import game_file
from punchboard.deck.draw import draw_deck
from punchboard.deck.editions import styles_of
from punchboard.impose.layout import Backs, Cut
from punchboard.impose.layout_file import load_layout
from punchboard.impose.paper import parse_offset, parse_paper
from punchboard.jobs import build as build_job
from punchboard.jobs.export.pictures import encoded, page_of, pictures_of
from punchboard.kit.game import Game
from punchboard.kit.kind import AnyKind
from punchboard.kit.look import PRINT_DPI, Ink, Style
from punchboard.load.names import pick_name
from punchboard.load.numbers import parse_length, parse_number
from punchboard.load.reader import Reader
from punchboard.scene.piece import Side
from punchboard.write.formats import FILE_FORMATS, FileFormat


class InputWarning(UserWarning):
    """Something that prints, though perhaps not as meant."""


def load_game(source: str | os.PathLike[str], kinds: Iterable[AnyKind] = ()) -> Game:
    """A built-in game by name, or a folder or YAML file. `kinds` adds kinds that are drawn in code."""
    game = game_file.load_game(source, kinds)
    _warn(game.reader.problems, stacklevel=3)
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
    ink: Ink = "full",
    scale: float = 1,
) -> dict[str, bytes]:
    """One side of each design that `only` matches, by id, as the bytes of a file. Nothing is written."""
    _check_choice(file_format, FILE_FORMATS, "format")
    _check_choice(side, get_args(Side), "side")
    margin, dpi = parse_length(bleed, least=0), parse_number(dpi, 10, 10_000)
    with _run(game) as own:
        style = _style(theme, variant, ink, scale)
        deck = draw_deck(own, style, _patterns(only), bleed=margin, backs=side == "back", dpi=max(dpi, PRINT_DPI))
        pictures = list(pictures_of(deck, [side], partial(page_of, bleed=margin)))
        ids = (piece.id for piece in deck.pieces if side in piece.sides)
        return dict(zip(ids, encoded(pictures, file_format, dpi), strict=True))


def build(
    game: Game,
    output: str | os.PathLike[str] = "output",
    only: str | Sequence[str] = (),
    *,
    layout: str | os.PathLike[str] | None = None,
    paper: str | None = None,
    margin: float | str | None = None,
    bleed: float | str | None = None,
    cut: Cut | None = None,
    backs: Backs | None = None,
    back_offset: tuple[float, float] | None = None,
    manifest: str | os.PathLike[str] | None = None,
    theme: str | os.PathLike[str] | None = None,
    variant: str | None = None,
    ink: Ink = "full",
    scale: float = 1,
) -> list[Path]:
    """Write cut-ready sheets to one PDF or into a folder, as `punchboard build` does. Returns the files written."""
    _check_choice(cut or "bleed", get_args(Cut), "cut")
    _check_choice(backs or "none", get_args(Backs), "backs")
    with _run(game) as own:
        sheet = load_layout(
            os.fspath(layout) if layout else None,
            own.reader,
            paper=parse_paper(paper) if paper else None,
            margin=None if margin is None else parse_length(margin, least=0),
            bleed=None if bleed is None else parse_length(bleed, least=0),
            cut=cut,
            backs=backs,
            back_offset=parse_offset(list(back_offset)) if back_offset else None,
        )
        editions = [(own, style) for style in styles_of(own, _style(theme, variant, ink, scale))]
        listing = Path(manifest) if manifest else None
        return build_job.build(editions, Path(output), sheet, _patterns(only), manifest=listing).files


@contextmanager
def _run(game: Game) -> Iterator[Game]:
    """The game with a reader of its own, so that one call's problems do not fail the next."""
    reader = Reader()
    reader.files |= game.reader.files
    yield replace(game, reader=reader)
    _warn(reader.problems, stacklevel=5)


def _warn(problems: Iterable[Problem], stacklevel: int) -> None:
    for problem in problems:
        warnings.warn(str(problem), InputWarning, stacklevel=stacklevel)


def _style(theme: str | os.PathLike[str] | None, variant: str | None, ink: Ink, scale: float) -> Style:
    _check_choice(ink, get_args(Ink), "ink")
    return Style(os.fspath(theme) if theme else None, variant, ink, parse_number(scale, 0.01, 100))


def _check_choice(value: str, choices: Sequence[str], what: str) -> None:
    if (known := pick_name(value, choices, what)) != value:
        raise InputError(f'unknown {what} "{value}"', hint=f'did you mean "{known}"?')


def _patterns(only: str | Sequence[str]) -> Sequence[str]:
    return [only] if isinstance(only, str) else only
