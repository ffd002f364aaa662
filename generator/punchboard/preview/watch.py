"""Waits for a change to one of the files that a drawing came from."""

import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path

from punchboard.load.run import Stamp

Stamps = dict[Path, Stamp]

_SETTLE_MS = 60  # an editor's save is often several steps
_LOOK_ANYWAY_MS = 500  # network drives and some containers send no events


def follow(stamps: Callable[[], Stamps], look: Callable[[], None], stop: threading.Event) -> None:
    """Call `look` whenever one of the files may have changed, until `stop` is set."""
    while not stop.is_set():
        folders = _folders(stamps())
        for _ in _wake_ups(folders, stop):
            current = stamps()
            look()
            if current and _folders(current) != folders:
                break


def _folders(files: Iterable[Path]) -> set[Path]:
    """Folders are watched rather than files, since many editors save by renaming a new file over the old."""
    return {folder for folder in {file.parent for file in files} if os.path.isdir(folder)}


def _wake_ups(folders: set[Path], stop: threading.Event) -> Iterable[object]:
    import watchfiles

    try:
        if folders:
            yield from watchfiles.watch(
                *folders,
                watch_filter=None,
                recursive=False,
                step=_SETTLE_MS,
                debounce=_LOOK_ANYWAY_MS,
                rust_timeout=_LOOK_ANYWAY_MS,
                yield_on_timeout=True,
                stop_event=stop,
            )
    except (OSError, RuntimeError):
        pass  # a folder has gone, or the system has no watches left; so fall back on polling
    while not stop.wait(_LOOK_ANYWAY_MS / 1000):
        yield None
