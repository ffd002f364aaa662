"""Errors and warnings that point at their cause."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from punchboard.base.limits import MAX_ERRORS

EXCERPT_WIDTH = 110

# Only the problems that a program needs to tell apart have a code of their own. docs/errors.md lists them.
Code = Literal["other", "text-does-not-fit", "missing-character", "hidden-rows", "missing-picture"]


class Location(NamedTuple):
    """A span of text in a file. Lines and columns count from 1, and line 0 means the whole file.

    An error underlines `width` characters of `line_text`. If the span goes on past them, `stop` is where it ends.
    """

    file: Path
    line: int = 0
    column: int = 1
    width: int = 1
    line_text: str = ""
    stop: tuple[int, int] | None = None

    @property
    def end(self) -> tuple[int, int]:
        """The line and column just after the span's last character."""
        return self.stop or (self.line, self.column + self.width)

    def __str__(self) -> str:
        name = shown_path(self.file)
        return f"{name}:{self.line}:{self.column}" if self.line else name

    def excerpt(self) -> list[str]:
        """Return the line, cut to a readable length, and a line of carets under the span."""
        if not self.line_text.strip():
            return []
        start = max(0, self.column - 1 - EXCERPT_WIDTH // 2) if len(self.line_text) > EXCERPT_WIDTH else 0
        text = "".join(c if c.isprintable() else " " for c in self.line_text[start : start + EXCERPT_WIDTH])
        indent = self.column - 1 - start
        return [text.rstrip(), " " * indent + "^" * max(1, min(self.width, len(text) - indent))]


def shown_path(path: Path) -> str:
    """Return a path as a user would type it: relative, if it lies below the current folder."""
    try:
        return str(Path(os.path.abspath(path)).relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


@dataclass(frozen=True)
class Problem:
    """An error, a warning or a note. Programs should test `code`, since the wording may change.

    For the code "missing-character", `character` is the character that no font has.
    """

    severity: Literal["error", "warning", "note"]
    message: str
    where: Location | None = None
    hint: str | None = None
    code: Code = "other"
    character: str = ""
    layer: str = field(default="", compare=False)  # the one that was being drawn, as the editor lists it

    def __str__(self) -> str:
        lines = [f"{self.where or 'punchboard'}: {self.severity}: {self.message}"]
        lines += self.where.excerpt() if self.where else []
        lines += [f"  hint: {self.hint}"] if self.hint else []
        return "\n".join(lines)


_FLOODED = Problem("error", f"stopped at the limit of {MAX_ERRORS} errors", hint="mend these to see the rest")


class InputError(ValueError):
    """The input or the disk is at fault. `problems` holds everything found, warnings too."""

    def __init__(
        self, message: str, where: Location | None = None, hint: str | None = None, code: Code = "other"
    ) -> None:
        super().__init__(message)
        self.problems: Sequence[Problem] = [Problem("error", message, where, hint, code)]

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> InputError:
        error = cls("")
        error.problems = list(problems)
        return error

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Gathers a run's problems, each once, so that they can be reported together.

    Notes say what was chosen on the user's behalf. They are kept apart in `notes`, and do not count as problems.
    """

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._collected: set[Problem] = set()
        self.notes: dict[Problem, None] = {}
        self.error_count = 0

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def add(self, problem: Problem) -> None:
        self._found[problem] = None
        self.error_count += problem.severity == "error"

    def error(self, message: str, where: Location | None = None, hint: str | None = None) -> None:
        self.add(Problem("error", message, where, hint))

    def warn(self, message: str, where: Location | None = None, hint: str | None = None) -> None:
        self.add(Problem("warning", message, where, hint))

    def note(self, message: str, where: Location | None = None, hint: str | None = None) -> None:
        self.notes[Problem("note", message, where, hint)] = None

    @contextmanager
    def collect(self, where: Location | None = None, subject: str = "") -> Iterator[None]:
        """Catch an InputError in the block, and add its problems to these.

        A problem without a location gets `where`, and `subject` is put before each message.
        """
        try:
            yield
        except InputError as error:
            for problem in error.problems:
                if problem is _FLOODED:
                    self.add(problem)
                # One missing file is one problem, however many pieces use it.
                elif problem not in self._found and not (problem.where and problem in self._collected):
                    self._collected.add(problem)
                    message = f"{subject}: {problem.message}" if subject else problem.message
                    self.add(replace(problem, message=message, where=problem.where or where))

    def stop_if_flooded(self) -> None:
        """Raise after MAX_ERRORS errors. One mistake can break every row of a table, and hints are slow to find."""
        if min(self.error_count, len(self._found)) >= MAX_ERRORS:
            raise InputError.of([_FLOODED])

    def raise_errors(self) -> None:
        if self.error_count:
            raise InputError.of(self)
