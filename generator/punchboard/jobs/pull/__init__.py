"""Downloading each table's `source` to its `data` file. No other command uses the network."""

import os
from pathlib import Path

from punchboard.base.limits import MAX_DOWNLOAD_BYTES, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location, Problems, shown_path
from punchboard.deck.game_file import component_nodes, find_game_file
from punchboard.jobs.pull.web import download, export_address
from punchboard.load.model import validate
from punchboard.load.nodes import Fields, location_of
from punchboard.load.run import Run, named_path
from punchboard.load.table import Wanted
from punchboard.load.tables import TEXT_SUFFIXES, WORKBOOK_SUFFIXES, tables_in
from punchboard.template.card import CardEntry
from punchboard.write.delivery import Delivery


def pull(game: str, run: Run) -> list[Path]:
    """The files written. If one download fails, every file stays as it was."""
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
            target = _target_of(entry, file.parent)
            address = export_address(str(entry.source), target.suffix.lower())
            if addresses.setdefault(target, address) != address:
                raise InputError(f'"{shown_path(target)}" has two sources', hint='give each its own "data" file')
            readers.setdefault(target, []).append(entry)
    run.problems.raise_errors()
    with Delivery(run.files) as delivery:
        for target, address in addresses.items():
            with run.problems.collect(readers[target][0].at("source"), f'"{shown_path(target)}" is left as it was'):
                delivery.add(target, _table_from(address, target, readers[target]))
            run.problems.raise_errors()
    return delivery.files


def _target_of(entry: CardEntry, folder: Path) -> Path:
    """Someone else's game must not be able to write anywhere but in its own folder."""
    if not isinstance(entry.data, str) or not entry.data.lower().endswith((*TEXT_SUFFIXES, ".xlsx")):
        raise InputError(
            '"data" must name the XLSX or CSV file to download to', entry.at("data"), "write data: cards.xlsx"
        )
    target = Path(os.path.realpath(named_path(entry.data)))
    if not target.is_relative_to(os.path.realpath(folder)) or named_path(entry.data).is_symlink():
        message = f'"{entry.data}" is outside the game\'s folder, or is a link, so nothing is downloaded to it'
        raise InputError(message, location_of(entry.data))
    return target


def _table_from(address: str, target: Path, entries: list[CardEntry]) -> bytes:
    data = download(address, MAX_DOWNLOAD_BYTES if target.suffix.lower() in WORKBOOK_SUFFIXES else MAX_TEXT_FILE_BYTES)
    try:
        for entry in entries:
            tables_in(data, target, Wanted(sheets=entry.sheet), Problems())
    except InputError as error:
        raise InputError(f"what was downloaded cannot be used: {error.problems[0].message}") from None
    return data
