"""How long work reports its progress without knowing about terminals."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Track(Protocol):
    """Passes `items` through, counting them towards `total`."""

    def __call__(self, items: Iterable[T], total: int, label: str) -> Iterable[T]: ...


def untracked(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    return items
