"""Trying a download as the game's table, before it takes the place of the one on disk."""

from collections.abc import Mapping
from pathlib import Path

from punchboard.base.limits import MAX_BINARY_FILE_BYTES
from punchboard.base.problems import InputError, Location
from punchboard.cards.card import Card, CardEntry
from punchboard.cards.columns import ALWAYS_THERE
from punchboard.deck.game_file import read_game
from punchboard.load.run import Run

_WHICH_TAB = "open the link, and see that it shows the table, with the columns that the game uses"


class _TrialRun(Run):
    """A run that reads each download in place of the file that it will replace."""

    def __init__(self, downloads: Mapping[Path, bytes]) -> None:
        super().__init__()
        self._downloads = downloads

    def read_bytes(
        self, path: Path, named_at: Location | None = None, limit: int = MAX_BINARY_FILE_BYTES, first: int = -1
    ) -> bytes:
        data = self._downloads.get(path.resolve())
        return super().read_bytes(path, named_at, limit, first) if data is None else data


class Trial:
    def __init__(self, game_file: Path, downloads: Mapping[Path, bytes], run: Run) -> None:
        self._downloads = downloads
        self._game = read_game(game_file, _TrialRun(downloads).opened_to(*run.root))

    def require_cards(self, entry: CardEntry) -> None:
        """Raise unless the download gives at least one card. Faults in single rows are left for `check` to report."""
        run, expand = _TrialRun(self._downloads).opened_to(*self._game.root), self._game.kinds["card"].expand
        assert expand
        card = None
        with run.problems.collect():
            card = next(iter(expand(entry, run)), None)
        errors = (each for each in run.problems if each.severity == "error" and each.code != "hidden-rows")
        if card is None and (error := next(errors, None)):
            raise InputError(f"the download gives no cards: {error.message}", hint=_WHICH_TAB)
        if isinstance(card, Card) and _ignores_its_table(card, entry):
            raise InputError("the download has none of the columns that the game uses", hint=_WHICH_TAB)


def _ignores_its_table(card: Card, entry: CardEntry) -> bool:
    """Return whether the table lacks every column that the card uses. With defaults, any text would give cards."""
    choosers = (ref for each in (entry.template, entry.back) if each for ref in each.field_refs())
    used = {ref.key for ref in (*card.template.field_refs, *choosers)}
    return bool(used) and not any(map(card.columns.has, {*used, *ALWAYS_THERE}))
