"""Rulebooks as PDF."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from punchboard.base.problems import InputError, Location
from punchboard.deck.draw import Deck, dress
from punchboard.impose.layout import Layout
from punchboard.impose.paper import Paper
from punchboard.kit.game import Game
from punchboard.kit.look import Style
from punchboard.rulebook.books import BOOKS, rulebook_pages
from punchboard.rulebook.pages import is_too_small
from punchboard.write.delivery import Delivery
from punchboard.write.destination import names_file
from punchboard.write.file_names import distinct_stems, safe_stem
from punchboard.write.pdf import pdf_bytes


def write_rules(editions: Sequence[tuple[Game, Style]], output: Path, paper: Paper = Layout.paper) -> list[Path]:
    """Write every edition's rulebook to `output` if it ends in .pdf; else a PDF for each into that folder."""
    decks = [_undrawn(game, style) for game, style in editions]
    if names_file(output, ".pdf"):
        targets = {output: decks}
    else:
        stems = distinct_stems([_stem(deck, paper) for deck in decks])
        targets = {output / f"{stem}.pdf": [deck] for stem, deck in zip(stems, decks, strict=True)}
    with Delivery(chain.from_iterable(game.reader.files for game, _ in editions)) as delivery:
        for file, bound in targets.items():
            delivery.add(file, _pdf(bound, paper))
    return delivery.files


def rulebook_file(deck: Deck, paper: Paper) -> tuple[str, bytes] | None:
    """The name and bytes of the rulebook that goes with a deck's sheets; None for a game of one's own cards.

    It covers the whole game, whichever pieces were drawn. It is upright, and on A4 if the paper is too small.
    """
    if deck.game.type.name not in BOOKS:
        return None
    if paper.width > paper.height:
        paper = Paper(paper.name.removesuffix("-landscape"), paper.height, paper.width)
    paper = Layout.paper if is_too_small(paper) else paper
    return f"{safe_stem(_stem(deck, paper))}.pdf", _pdf([deck], paper)


def _undrawn(game: Game, style: Style) -> Deck:
    """A rulebook draws the few pieces that it shows, so it needs only the deck's look."""
    if game.type.name not in BOOKS:
        hint = f"only {' and '.join(BOOKS)}, and decks made for them, have one"
        raise InputError(f"{game.title} is a game of your own cards, so it has no rulebook", Location(game.file), hint)
    with game.reader.problems.collect():
        deck = dress(game, style)
    game.reader.problems.raise_errors()
    return deck


def _stem(deck: Deck, paper: Paper) -> str:
    return f"{deck.name}-rules-{paper.name}"


def _pdf(decks: Sequence[Deck], paper: Paper) -> bytes:
    pages = [page for deck in decks for page in rulebook_pages(deck, paper)]
    title = " / ".join(dict.fromkeys(deck.look.word("rules-title", title=deck.look.title) for deck in decks))
    return pdf_bytes(pages, title, decks[0].credit(page.scene for page in pages))
