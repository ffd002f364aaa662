"""Downloading each table's `source` to its `data` file. No other command uses the network."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from punchboard.base.limits import MAX_DOWNLOAD_BYTES, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location, shown_path
from punchboard.cards.card import CardEntry
from punchboard.deck.game_file import component_nodes, find_game_file
from punchboard.jobs.pull.links import export_address
from punchboard.jobs.pull.trial import Trial
from punchboard.jobs.pull.web import download
from punchboard.load.model import validate
from punchboard.load.nodes import Fields, location_of
from punchboard.load.root import Root, is_inside, refusal
from punchboard.load.run import Run, named_path
from punchboard.load.tables import TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from punchboard.write.delivery import Delivery


def pull(game: str, run: Run) -> list[Path]:
    """Return the files written. The files that they replace are set aside. If one download fails, nothing changes."""
    file = find_game_file(game)
    nodes = [node for node in component_nodes(file, run) if isinstance(node, Fields) and node.lookup("source")]
    entries = [validate(CardEntry, node, run) for node in nodes]
    run.problems.raise_errors()
    if not entries:
        hint = 'beside a component\'s "data", write source: and the link to its Google Sheet'
        raise InputError('no component has a "source" to download', Location(file), hint)
    addresses: dict[Path, str] = {}
    readers: dict[Path, list[CardEntry]] = {}
    for entry in entries:
        with run.problems.collect(entry.at("source")):
            target = _target_of(entry, run.opened_to(file.parent).root)
            address = export_address(str(entry.source), target.suffix.lower())
            if addresses.setdefault(target, address) != address:
                raise InputError(f'"{shown_path(target)}" has two sources', hint='give each its own "data" file')
            readers.setdefault(target, []).append(entry)
    run.problems.raise_errors()
    downloads = {}
    for target, address in addresses.items():
        limit = MAX_DOWNLOAD_BYTES if target.suffix.lower() in WORKBOOK_SUFFIXES else MAX_TEXT_FILE_BYTES
        with _left_as_it_was(target, readers[target][0], run):
            downloads[target] = download(address, limit)
    trial = Trial(file, downloads, run)
    with Delivery(run, file.parent, keep_all=True) as delivery:
        for target, data in downloads.items():
            for entry in readers[target]:
                with _left_as_it_was(target, entry, run):
                    trial.require_cards(entry)
            delivery.add(target, data)
    return delivery.files


@contextmanager
def _left_as_it_was(target: Path, entry: CardEntry, run: Run) -> Iterator[None]:
    with run.problems.collect(entry.at("source"), f'"{shown_path(target)}" is left as it was'):
        yield
    run.problems.raise_errors()


def _target_of(entry: CardEntry, root: Root) -> Path:
    """Return the file to download to. It must be inside the game's root, since the game may be a stranger's."""
    if not isinstance(entry.data, str) or not entry.data.lower().endswith((*TEXT_SUFFIXES, ".xlsx")):
        raise InputError(
            '"data" must name the XLSX or CSV file to download to', entry.at("data"), "write data: cards.xlsx"
        )
    target = Path(os.path.realpath(named_path(entry.data)))
    if not is_inside(target, root):
        raise refusal(named_path(entry.data), root, location_of(entry.data))
    if named_path(entry.data).is_symlink():
        raise InputError(f'"{entry.data}" is a link, so nothing is downloaded to it', location_of(entry.data))
    return target
