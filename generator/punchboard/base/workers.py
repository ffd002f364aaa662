"""Sharing long work among threads or processes, and reporting its progress."""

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

PDFIUM = threading.Lock()  # held for every call to PDFium, which is not thread-safe
_MOST_THREADS = 4  # each holds a whole decoded picture


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def parallel_map(function: Callable[[T], R], items: Iterable[T], workers: int) -> Generator[R, None, None]:
    """Work like `map`, on `workers` processes. Results come in order, and only a few items are read ahead."""
    if workers <= 1:
        yield from map(function, items)
        return
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    # Windows can only spawn, so every system does, to behave alike. Windows also allows no more than 61 processes.
    with _no_imports_from_here():
        pool = ProcessPoolExecutor(min(workers, 61), multiprocessing.get_context("spawn"), _start_worker)

    def submit(item: T) -> Future[R]:
        with _ctrl_c_held_back(), _no_imports_from_here():
            return pool.submit(function, item)

    try:
        for future in _read_ahead(map(submit, items), 4 * workers):
            yield future.result()
    except BrokenExecutor:
        raise InputError("a worker process was stopped", hint="the machine may have run out of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def worked_ahead(
    function: Callable[[T], R], items: Sequence[T], *, threads: bool = True
) -> Generator[Callable[[], R], None, None]:
    """For each item, yield a function that returns its result or raises its error. Threads work a few items ahead.

    Threads only speed up work on pixels, during which Pillow releases the GIL. For other work, pass `threads=False`.
    """
    workers = min(core_count(), _MOST_THREADS, len(items))
    if workers <= 1 or not threads:
        yield from (partial(function, item) for item in items)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(workers)
    try:
        for future in _read_ahead((pool.submit(function, item) for item in items), 2 * workers):
            yield future.result
    finally:
        pool.shutdown(cancel_futures=True)


def _read_ahead(items: Iterable[T], count: int) -> Iterator[T]:
    """Yield each item only once the `count` items after it have been read."""
    pending: deque[T] = deque()
    for item in items:
        pending.append(item)
        if len(pending) > count:
            yield pending.popleft()
    while pending:
        yield pending.popleft()


@contextmanager
def _no_imports_from_here() -> Iterator[None]:
    """Keep the current folder off a new worker's import path, or a `signal.py` in a stranger's game would run."""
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
    """Block Ctrl-C. A new worker inherits the block, so a Ctrl-C while it starts prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """Make a worker ignore Ctrl-C, and exit when its parent does, even if the parent is killed."""
    import multiprocessing

    def wait_for_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    os.environ.setdefault("PILLOW_BLOCKS_MAX", "4")  # Pillow then reuses memory from one picture to the next
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_for_parent, daemon=True).start()


class Track(Protocol):
    """Passes `items` through unchanged, and shows how many of `total` are done."""

    def __call__(self, items: Iterable[T], total: int, label: str) -> Iterable[T]: ...


def untracked(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    return items
