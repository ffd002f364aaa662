"""Keeping what was slow to make, within a budget of memory."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Cache(Generic[T]):
    """What has gone longest unused is dropped once the weights pass the budget. The latest two always stay."""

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
