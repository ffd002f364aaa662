"""Long work: counted as it goes, and shared among threads, or processes that never outlive their parent."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Protocol, TypeVar

from punchboard.base.problems import InputError

T = TypeVar("T")
R = TypeVar("R")

_MOST_THREADS = 4  # each holds a whole decoded picture


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def parallel_map(function: Callable[[T], R], items: Iterable[T], workers: int) -> Generator[R, None, None]:
    """`map` in order, on `workers` processes; with one, in this process. Items are drawn only as needed."""
    if workers <= 1:
        yield from map(function, items)
        return
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    # spawn everywhere, since it is all that Windows has; Windows also stops at 61 processes.
    with _no_imports_from_here():
        pool = ProcessPoolExecutor(min(workers, 61), multiprocessing.get_context("spawn"), _follow_parent)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            with _ctrl_c_held_back(), _no_imports_from_here():
                pending.append(pool.submit(function, item))
            if len(pending) > 4 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        raise InputError("a worker process was stopped", hint="the machine may have run out of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def worked_ahead(
    function: Callable[[T], R], items: Sequence[T], *, threads: bool = True
) -> Generator[Callable[[], R], None, None]:
    """For each item, a call that gives its result or raises its error. Threads work a few items ahead.

    They pay only for work on pixels, during which Pillow lets other threads run.
    """
    workers = min(core_count(), _MOST_THREADS, len(items))
    if workers <= 1 or not threads:
        yield from (partial(function, item) for item in items)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(workers)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result
        while pending:
            yield pending.popleft().result
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _no_imports_from_here() -> Iterator[None]:
    """A new process starts as `python -c`, which would import a `signal.py` lying in someone else's game folder."""
    before = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONSAFEPATH"]
        else:
            os.environ["PYTHONSAFEPATH"] = before


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new worker inherits this, and so prints no traceback for a Ctrl-C that comes while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and exit when it does, even if it is killed."""
    import multiprocessing

    def wait_for_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_for_parent, daemon=True).start()


class Track(Protocol):
    """Passes `items` through, counting them towards `total`."""

    def __call__(self, items: Iterable[T], total: int, label: str) -> Iterable[T]: ...


def untracked(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    return items
