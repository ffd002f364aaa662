"""Running games on several cores. Each has a seed of its own, so the number of cores changes nothing."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from punchboard.base.workers import parallel_map
from punchboard.play.playbook import Outcome

Pieces = TypeVar("Pieces")

_BATCH = 10
_GAMES_A_WORKER = 60  # fewer are done before a process has started


class Match(NamedTuple):
    bots: tuple[str, ...]
    seed: str


def even_match(bot: str, players: int, index: int, seed: int) -> Match:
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
    play: Callable[[Pieces, Sequence[str], str], Outcome], pieces: Pieces, matches: Sequence[Match], workers: int
) -> Generator[Outcome, None, None]:
    """In the order of the matches."""
    workers = min(workers, len(matches) // _GAMES_A_WORKER)
    with closing(parallel_map(partial(_play_batch, play, pieces), _batches(matches), workers)) as batches:
        for batch in batches:
            yield from batch


def _batches(matches: Sequence[Match]) -> Iterator[list[Match]]:
    rest = iter(matches)
    while batch := list(islice(rest, _BATCH)):
        yield batch


def _play_batch(
    play: Callable[[Pieces, Sequence[str], str], Outcome], pieces: Pieces, batch: Sequence[Match]
) -> list[Outcome]:
    return [play(pieces, *match) for match in batch]
