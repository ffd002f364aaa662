"""Letting bots play a deck, and writing the report, comparison or replay."""

from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, cast

from punchboard.base.problems import InputError, Location
from punchboard.base.wording import counted
from punchboard.deck.draw import draw_deck, dress
from punchboard.deck.game import Game
from punchboard.games import BUILT_IN_GAMES
from punchboard.impose.paper import Paper
from punchboard.kit.look import Style
from punchboard.load.names import pick_name
from punchboard.load.run import Run
from punchboard.play.comparison import Comparison
from punchboard.play.estimates import Share
from punchboard.play.findings import Findings, Totals
from punchboard.play.matches import even_match, even_matches, outcomes, skill_matches
from punchboard.play.playbook import BOTS, Moment, Playbook
from punchboard.play.prices import prices
from punchboard.play.seating import too_small
from punchboard.rulebook.added import added_piles
from punchboard.scene.geometry import Box
from punchboard.scene.piece import Piece
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import looks_like_file, names_file, safe_stem
from punchboard.write.formats import FileFormat, page_bytes

USUAL_PLAYERS = 4
_GAMES_PER_SKILL_GAME = 4
MOST_REPLAYED = 300
_BATCHES = 40
_REPORT_DPI = 150


def playbook_of(game: Game, run: Run) -> Playbook[Any]:
    """Return the rules that bots play by. The game's errors are raised first, since they leave components out."""
    run.problems.raise_errors()
    if game.type.playbook is None:
        hint = f'rules are built in for {" and ".join(BUILT_IN_GAMES)}, and for decks that name one in "game:"'
        raise InputError(f"{game.title} has no rules that Punchboard knows", Location(game.file), hint)
    return game.type.playbook


def playtest(
    game: Game, run: Run, players: int | None = None, games: int = 200, seed: int = 1, *, bots: str = "greedy"
) -> Findings:
    """Play `games` games between equal bots, and a quarter as many of one greedy bot against random ones.

    By default there are four players, or as many as the deck can seat if that is fewer.
    """
    playbook = playbook_of(game, run)
    if game.type.theme_model.new_keys(game.components).get("motifs"):
        dress(game, run, Style())  # only the theme can tell a new name from a mistake
        run.problems.raise_errors()
    players = _player_count(game, playbook, players)
    bots = pick_name(bots, BOTS, "bot")
    matches = even_matches(bots, players, games, seed)
    matches += skill_matches(players, -(-games // _GAMES_PER_SKILL_GAME), seed)
    totals, batches, greedy_won = Totals(), [Totals() for _ in range(min(games, _BATCHES))], []
    with closing(outcomes(playbook.play, playbook.supply(game.components, game.rules), matches, run.workers)) as played:
        for index, outcome in enumerate(run.track(played, len(matches), "Playing")):
            if index < games:
                totals.add(outcome)
                batches[index % len(batches)].add(outcome)
            else:
                greedy_won.append(bool(outcome.ending) and matches[index].bots[outcome.winner] == "greedy")
    skill, (priced, line) = Share.of(sum(greedy_won), len(greedy_won)), prices(totals.appearances)
    names = _names(game, playbook, {price.id for price in priced})
    title, actions = str(game.title), playbook.actions(game.rules)
    return Findings(
        title,
        playbook,
        actions,
        bots,
        players,
        seed,
        totals,
        skill,
        len(greedy_won),
        priced,
        line,
        batches,
        names,
        _ignored(game, playbook),
    )


def _ignored(game: Game, playbook: Playbook[Any]) -> list[str]:
    piles = added_piles(game.components, [kind.name for kind in game.type.kinds]).items()
    added = [f'{counted(sum(each.count for each in pile), pile[0].kind)} ("{name}")' for name, pile in piles]
    return [*added, *(playbook.unplayed(game.rules) if playbook.unplayed else ())]


def compare(game: Game, other: Game, run: Run, players: int | None = None, **options: Any) -> Comparison:
    """Playtest two decks of one game on the same seeds. Both get the same number of players."""
    playbook = playbook_of(game, run)
    if playbook_of(other, run) is not playbook:
        message = f"{other.title} is a deck for {other.type.name}, not for {game.type.name}"
        raise InputError(message, Location(other.file), "--against takes another deck of the same game")
    players = min(_player_count(each, playbook, players) for each in (game, other))
    names = (game.name, other.name) if game.name != other.name else ("this", "other")
    return Comparison.of(names, playtest(game, run, players, **options), playtest(other, run, players, **options))


class Replay(NamedTuple):
    subtitle: str
    moments: list[Moment]
    credit: str
    ignored: list[str]

    def as_json(self) -> Any:
        moments = [{"heading": each.heading, "note": each.note} for each in self.moments]
        return {"format": 1, "ignored": self.ignored, "replay": moments}


def replay(
    game: Game, run: Run, number: int, players: int | None = None, seed: int = 1, bots: str = "greedy"
) -> Replay:
    """Show one of the games that `playtest` plays, turn by turn. `number` counts from 1."""
    playbook = playbook_of(game, run)
    match = even_match(pick_name(bots, BOTS, "bot"), _player_count(game, playbook, players), number - 1, seed)
    look = dress(game, run, Style(), dpi=_REPORT_DPI).look
    run.problems.raise_errors()
    moments = list(islice(playbook.replay(game.components, look, *match), MOST_REPLAYED + 1))
    if len(moments) > MOST_REPLAYED:
        moments.pop()
        run.problems.warn(f"the replay stops at the limit of {MOST_REPLAYED} pictures", Location(game.file))
    subtitle = f"Simulated game {number:,} of {len(match.bots)} {match.bots[0]} bots, seed {seed}"
    return Replay(subtitle, moments, look.credit(moment.art for moment in moments), _ignored(game, playbook))


def _names(game: Game, playbook: Playbook[Any], ids: set[str]) -> dict[str, str]:
    """Return the printed names by id, or none if the theme has errors, which need not stop a playtest."""
    with suppress(InputError):
        if name_of := playbook.name_of:
            look = dress(game, Run(), Style()).look
            return {each.id: str(name_of(each, look)) for each in game.components if each.id in ids}
    return {}


def _player_count(game: Game, playbook: Playbook[Any], players: int | None) -> int:
    counts = playbook.players
    possible = playbook.seating.player_counts(game.components, game.rules)
    if players is None:
        players = max((count for count in possible if count <= USUAL_PLAYERS), default=counts[0])
    if players not in counts:
        raise InputError(f"{game.title} is for {counts[0]} to {counts[-1]} players, not {players}")
    if players not in possible:
        hint = f"it has enough for --players {possible[-1]}" if possible else "deal writes a full deck to start from"
        lacking = playbook.seating.shortages(game.components, game.rules, players)
        raise InputError(too_small(players, lacking), Location(game.file), hint)
    return players


def report_file(game: Game, output: Path, what: str = "playtest") -> Path:
    """Return `output` if it names a PDF, PNG or SVG file, or else the name of a PDF in that folder."""
    if names_file(output, ".pdf", ".png", ".svg"):
        return output
    if looks_like_file(output):
        raise InputError(f'a report is a PDF, PNG or SVG file, not "{output.name}"', hint="for JSON, use --json")
    return output / f"{safe_stem(game.name)}-{what}.pdf"


def write_report(
    game: Game, run: Run, found: Findings | Comparison | Replay, output: Path, file: Path, paper: Paper
) -> None:
    """Write the report to `file`, whose suffix decides the format. Only a replay in PDF has several pages."""
    from punchboard.play.pages import comparison_page, replay_pages
    from punchboard.play.report import pictured, report_page
    from punchboard.write.pdf import pdf_bytes

    file_format, sheet, credit = cast(FileFormat, file.suffix[1:].lower()), Box(0, 0, paper.width, paper.height), ""
    if isinstance(found, Replay):
        pages = replay_pages(
            game.title, found.subtitle, found.moments, sheet if file_format == "pdf" else None, found.ignored
        )
        credit = found.credit
    elif isinstance(found, Comparison):
        pages = [comparison_page(found, sheet)]
    else:
        pieces, credit = _report_pieces(game, run, [price.id for price in pictured(found)])
        pages = [report_page(found, pieces, sheet)]
    title = f"{game.title}: playtest"
    with Delivery(run, output) as delivery:
        if file_format == "pdf":
            delivery.add(file, pdf_bytes(pages, title, credit))
        else:
            delivery.add(file, page_bytes(pages[0], file_format, _REPORT_DPI, title, credit))


def _report_pieces(game: Game, run: Run, ids: list[str]) -> tuple[Sequence[Piece], str]:
    """Return the pieces that a report shows, and the credit for their art. If drawing fails, warn and return none."""
    drawing = Run()
    try:
        deck = draw_deck(game, drawing, only=ids, dpi=_REPORT_DPI) if ids else None
    except InputError as error:
        first = next(problem for problem in error.problems if problem.severity == "error")
        run.problems.warn(f"the report has no pictures: {first.message}", first.where, first.hint)
        deck = None
    run.files.update(drawing.files)
    return (deck.pieces, deck.look.credit(piece.front for piece in deck.pieces)) if deck else ((), "")
