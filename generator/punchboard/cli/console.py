"""What commands show in a terminal: problems, progress and a closing line."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from punchboard.base.problems import Problem, Problems, shown_path
from punchboard.base.wording import counted
from punchboard.base.workers import core_count

if TYPE_CHECKING:
    from punchboard.load.run import Run

T = TypeVar("T")

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LEAST_TRACKED = 8
_MOST_NAMED = 4


def report(problems: Iterable[Problem]) -> None:
    notes = problems.notes if isinstance(problems, Problems) else ()
    alike: dict[object, list[Problem]] = {}
    for problem in dict.fromkeys([*notes, *problems]):
        # Finished cards have no lines to tell their pictures apart, and what is true of one is often true of all.
        is_repeated = problem.severity != "error" and problem.hint and problem.where and not problem.where.line
        alike.setdefault((problem.where, problem.hint) if is_repeated else problem, []).append(problem)
    for problem in (each for group in alike.values() for each in _shortened(group)):
        label = f"{problem.severity}:"
        click.echo(str(problem).replace(label, click.style(label, _COLORS[problem.severity], bold=True), 1), err=True)


def _shortened(alike: list[Problem]) -> list[Problem]:
    more = f" (and {len(alike) - 1:,} more like it)"
    return [replace(alike[0], message=alike[0].message + more)] if alike[_MOST_NAMED:] else alike


def new_run() -> Run:
    """Start a run that shows progress, uses every core, and may read the folders that the command line names."""
    from punchboard.load.run import Run, user_folders

    context = click.get_current_context()
    folders = user_folders(typed_root(), context.params.get("theme"), context.params.get("layout"))
    return Run(track=_track, workers=core_count()).opened_to(*folders)


def typed_root() -> str | None:
    """Return the folder that --root names, if it was given."""
    return click.get_current_context().meta.get("root")


def _track(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    """In a terminal, show a progress bar that disappears when the work is done."""
    if total < _LEAST_TRACKED or not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track as bar

    return bar(items, label, total, console=Console(stderr=True), transient=True)


def say_written(files: Sequence[Path]) -> None:
    """Print a command's closing line: the files' names if they are few, or else their number and folder."""
    if len(files) <= _MOST_NAMED:
        click.echo(f"Wrote {', '.join(map(shown_path, files))}")
    else:
        folder = Path(os.path.commonpath([os.path.abspath(file.parent) for file in files]))
        click.echo(f"Wrote {counted(len(files), 'file')} to {shown_path(folder)}{os.sep}")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 1000).print(table)
