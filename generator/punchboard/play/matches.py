"""Playing many games on several cores. Each game has its own seed, so the number of cores changes no result."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from punchboard.base.workers import parallel_map
from punchboard.play.playbook import Outcome, Pieces

Play = Callable[[Pieces, Sequence[str], str], Outcome]

_BATCH = 10
_GAMES_A_WORKER = 60  # Fewer games than this are over before a new process has started.


class Match(NamedTuple):
    bots: tuple[str, ...]
    seed: str


def even_match(bot: str, players: int, index: int, seed: int) -> Match:
    """A game in which every seat has the same bot."""
    return Match((bot,) * players, f"{seed} {players} {index}")


def even_matches(bot: str, players: int, games: int, seed: int) -> list[Match]:
    return [even_match(bot, players, index, seed) for index in range(games)]


def skill_matches(players: int, games: int, seed: int) -> list[Match]:
    """One greedy bot among random ones, in each seat in turn."""
    seats = range(players)
    return [
        Match(tuple("greedy" if seat == index % players else "random" for seat in seats), f"{seed} skill {index}")
        for index in range(games)
    ]


def outcomes(
    play: Play[Pieces], pieces: Pieces, matches: Sequence[Match], workers: int
) -> Generator[Outcome, None, None]:
    """Plays the matches, and yields their outcomes in the same order."""
    workers = min(workers, len(matches) // _GAMES_A_WORKER)
    batches = (matches[start : start + _BATCH] for start in range(0, len(matches), _BATCH))
    with closing(parallel_map(partial(_play_batch, play, pieces), batches, workers)) as played:
        for batch in played:
            yield from batch


def _play_batch(play: Play[Pieces], pieces: Pieces, batch: Sequence[Match]) -> list[Outcome]:
    return [play(pieces, *match) for match in batch]
