"""Rulebooks as PDF."""

from collections.abc import Sequence
from pathlib import Path

from punchboard.base.problems import InputError, Location
from punchboard.deck.draw import Deck, dress
from punchboard.deck.game import Game
from punchboard.games import BUILT_IN_GAMES, built_in_game
from punchboard.impose.layout import Layout
from punchboard.impose.paper import Paper
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.rulebook.pages import is_too_small, pages_of
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems, names_file, safe_stem
from punchboard.write.pdf import pdf_bytes


def write_rules(
    editions: Sequence[tuple[Game, Style]], run: Run, output: Path, paper: Paper = Layout.paper
) -> list[Path]:
    """Write every edition's rulebook to `output` if it ends in .pdf; else a PDF for each into that folder."""
    decks = [_undrawn(game, run, style) for game, style in editions]
    if names_file(output, ".pdf"):
        targets = {output: decks}
    else:
        stems = distinct_stems([_stem(deck, paper) for deck in decks])
        targets = {output / f"{stem}.pdf": [deck] for stem, deck in zip(stems, decks, strict=True)}
    with Delivery(run.files) as delivery:
        for file, bound in targets.items():
            delivery.add(file, _pdf(bound, paper))
    return delivery.files


def rulebook_file(deck: Deck, paper: Paper) -> tuple[str, bytes] | None:
    """The name and bytes of the rulebook that goes with a deck's sheets; None if the game has none.

    It covers the whole game, whichever pieces were drawn. It is upright, and on A4 if the paper is too small.
    """
    if not deck.game.type.rulebook:
        return None
    if paper.width > paper.height:
        paper = Paper(paper.name.removesuffix("-landscape"), paper.height, paper.width)
    paper = Layout.paper if is_too_small(paper) else paper
    return f"{safe_stem(_stem(deck, paper))}.pdf", _pdf([deck], paper)


def _undrawn(game: Game, run: Run, style: Style) -> Deck:
    """A rulebook draws the few pieces that it shows, so it needs only the deck's look."""
    if not game.type.rulebook:
        others = " and ".join(name for name in BUILT_IN_GAMES if built_in_game(name).rulebook)
        hint = f"only {others}, and decks made for them, have one"
        raise InputError(f"{game.title} has no rulebook", Location(game.file), hint)
    with run.problems.collect():
        deck = dress(game, run, style)
    run.problems.raise_errors()
    return deck


def _stem(deck: Deck, paper: Paper) -> str:
    return f"{deck.name}-rules-{paper.name}"


def _pdf(decks: Sequence[Deck], paper: Paper) -> bytes:
    books = [write(deck.game.components, deck.look) for deck in decks if (write := deck.game.type.rulebook)]
    pages = [page for book in books for page in pages_of(book, paper)]
    title = " / ".join(dict.fromkeys(deck.look.word("rules-title", title=deck.look.title) for deck in decks))
    return pdf_bytes(pages, title, decks[0].look.credit(page.scene for page in pages))
