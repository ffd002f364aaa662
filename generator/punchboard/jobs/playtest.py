"""Bots play a deck."""

from contextlib import closing
from pathlib import Path
from typing import Any, cast

from punchboard.base.problems import InputError, Location
from punchboard.deck.game import Game
from punchboard.games import BUILT_IN_GAMES
from punchboard.impose.layout import Layout
from punchboard.impose.paper import Paper
from punchboard.load.names import pick_name
from punchboard.load.run import Run
from punchboard.play.findings import Findings, Totals
from punchboard.play.matches import even_matches, outcomes, skill_matches
from punchboard.play.playbook import BOTS, Playbook
from punchboard.play.shortages import player_counts, too_small
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import looks_like_file, names_file, safe_stem
from punchboard.write.formats import FileFormat, page_bytes

USUAL_PLAYERS = 4
_GAMES_A_SKILL_GAME = 4
_REPORT_DPI = 150


def playbook_of(game: Game, run: Run) -> Playbook[Any]:
    """Raises the game's errors first, since a deck with components left out is another deck."""
    run.problems.raise_errors()
    if game.type.playbook is None:
        hint = f'rules are built in for {" and ".join(BUILT_IN_GAMES)}, and for decks that name one in "game:"'
        raise InputError(f"{game.title} has no rules that Punchboard knows", Location(game.file), hint)
    return game.type.playbook


def playtest(
    game: Game,
    run: Run,
    players: int | None = None,
    games: int = 200,
    seed: int = 1,
    *,
    bots: str = "greedy",
) -> Findings:
    """Play `games` games between like bots, and a quarter as many of one greedy bot against random ones.

    With no `players`: four, or as many as the deck can seat if that is fewer.
    """
    playbook = playbook_of(game, run)
    players = _seated(game, playbook, players)
    bots = pick_name(bots, BOTS, "bot")
    matches = even_matches(bots, players, games, seed)
    matches += skill_matches(players, -(-games // _GAMES_A_SKILL_GAME), seed)
    totals, greedy_won = Totals(), []
    with closing(outcomes(playbook.play, playbook.unbox(game.components, game.rules), matches, run.workers)) as played:
        for index, outcome in enumerate(run.track(played, len(matches), "Playing")):
            if index < games:
                totals.add(outcome)
            else:
                greedy_won.append(bool(outcome.ending) and matches[index].bots[outcome.winner] == "greedy")
    return Findings.of(str(game.title), playbook, bots, players, seed, totals, greedy_won)


def _seated(game: Game, playbook: Playbook[Any], players: int | None) -> int:
    counts = playbook.players
    possible = player_counts(game.components, game.rules, counts, playbook.shortages)
    if players is None:
        players = max((count for count in possible if count <= USUAL_PLAYERS), default=counts[0])
    if players not in counts:
        raise InputError(f"{game.title} is for {counts[0]} to {counts[-1]} players, not {players}")
    if players not in possible:
        hint = f"it has enough for --players {possible[-1]}" if possible else "deal writes a full deck to start from"
        lacking = playbook.shortages(game.components, game.rules, players)
        raise InputError(too_small(players, lacking), Location(game.file), hint)
    return players


def report_file(game: Game, output: Path) -> Path:
    """`output` if it names a file of a kind that a report can be, else a PDF in that folder."""
    if names_file(output, ".pdf", ".png", ".svg"):
        return output
    if looks_like_file(output):
        raise InputError(f'a report is a PDF, PNG or SVG file, not "{output.name}"', hint="for JSON, use --json")
    return output / f"{safe_stem(game.name)}-playtest.pdf"


def write_report(game: Game, run: Run, found: Findings, file: Path, paper: Paper = Layout.paper) -> None:
    """`file` comes from `report_file`, and its suffix decides the format."""
    from punchboard.play.report import report_page

    page, file_format = report_page(found, paper.width, paper.height), cast(FileFormat, file.suffix[1:].lower())
    with Delivery(run.files) as delivery:
        delivery.add(file, page_bytes(page, file_format, _REPORT_DPI, f"{game.title}: playtest"))
