"""A cache for results that are slow to make, with a limit on the memory that they take."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Cache(Generic[T]):
    """Drops the least recently used values when their total weight passes the budget, but always keeps two."""

    def __init__(self, budget: int, weigh: Callable[[T], int]) -> None:
        self._budget, self._weigh = budget, weigh
        self._kept: dict[Hashable, T] = {}  # the most recently used comes last
        self._weight = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if key in self._kept:
                self._kept[key] = self._kept.pop(key)
                return self._kept[key]
        made = make()
        with self._lock:
            if key not in self._kept:
                self._kept[key] = made
                self._weight += self._weigh(made)
            while self._weight > self._budget and len(self._kept) > 2:
                self._weight -= self._weigh(self._kept.pop(next(iter(self._kept))))
        return made
