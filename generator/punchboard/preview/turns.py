"""Edits and drawings take turns with a game's files. An edit goes first, so that its card is redrawn at once."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

T = TypeVar("T")

_PAUSE_SECONDS = 0.1  # after an edit, while the page fetches the pictures that it redrew


class _InterruptedError(Exception):
    """An edit is waiting, so the drawing would be out of date before it is finished."""


class Turns:
    """Whoever holds `lock` has the turn. `until_an_edit` and `pausing_for_edits` serve as a run's `track`."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._editing = threading.Lock()  # held from when an edit arrives until it is answered

    @contextmanager
    def editing(self) -> Iterator[None]:
        with self._editing, self.lock:
            yield

    def between_edits(self, draw: Callable[[], T]) -> T:
        """A drawing that an edit interrupts starts again after it."""
        while True:
            self._wait_for_edit()
            with suppress(_InterruptedError), self.lock:
                if not self._editing.locked():
                    return draw()

    def until_an_edit(self, items: Iterable[T], total: int, label: str) -> Iterable[T]:
        for item in items:
            if self._editing.locked():
                raise _InterruptedError
            yield item

    def pausing_for_edits(self, items: Iterable[T], total: int, label: str) -> Iterable[T]:
        """Slow work on a finished drawing waits, so that an edit has the processor to itself."""
        for item in items:
            self._wait_for_edit()
            yield item

    def _wait_for_edit(self) -> None:
        if self._editing.locked() and self._editing.acquire(timeout=1):
            self._editing.release()
            time.sleep(_PAUSE_SECONDS)
