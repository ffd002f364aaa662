"""Rulebooks as PDF."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from punchboard.base.problems import InputError, Location
from punchboard.deck.draw import Deck, dress
from punchboard.deck.finished import FOLDER_GAME, finished_file
from punchboard.deck.game import Game
from punchboard.impose.layout import Layout
from punchboard.impose.paper import A4, Paper
from punchboard.kit.look import AnyLook, Style
from punchboard.load.run import Run
from punchboard.rulebook.pages import AnyBook, FlowingBook, booklet_of, is_too_small, pages_of
from punchboard.scene.piece import Page
from punchboard.scene.walk import bitmaps_in
from punchboard.template.theme_values import find_icon
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import pdf_files, safe_stem
from punchboard.write.pdf import pdf_bytes


def write_rules(
    editions: Sequence[tuple[Game, Style]], run: Run, output: Path, paper: Paper, *, booklet: bool
) -> list[Path]:
    """Write every edition's rulebook to `output` if it ends in .pdf; else a PDF for each into that folder."""
    decks = [_undrawn(game, run, style) for game, style in editions]
    targets = pdf_files(output, decks, [_stem(deck, paper, booklet) for deck in decks])
    with Delivery(run, output) as delivery:
        for file, bound in targets.items():
            delivery.add(file, _pdf(bound, paper, booklet))
    return delivery.files


def rulebook_file(deck: Deck, paper: Paper) -> tuple[str, bytes]:
    """Return the name and bytes of the rulebook that goes with a deck's sheets.

    It covers the whole game, whichever pieces were drawn. It is upright, and on A4 if the paper is too small.
    """
    paper = page_paper(paper)
    return f"{safe_stem(_stem(deck, paper))}.pdf", _pdf([deck], paper)


def rulebook_pages(deck: Deck, paper: Paper = A4) -> list[Page]:
    """Return the pages of a deck's rulebook, or none if it has no rulebook."""
    return pages_of(_book(deck), page_paper(paper)) if deck.game.has_rulebook else []


def check_own_rulebook(deck: Deck, paper: Paper = Layout.paper) -> None:
    """Lay out a rulebook that has the user's Markdown as `build` would, to find its errors and the files it uses."""
    if deck.game.rulebook or deck.game.rulebook_extra:
        for page in pages_of(_book(deck), page_paper(paper)):
            for bitmap in bitmaps_in(page.scene):
                bitmap.pixels()


def page_paper(paper: Paper) -> Paper:
    """Return the paper for a rulebook or a report: that of the sheets, upright, or A4 if that is too small."""
    if paper.width > paper.height:
        paper = Paper(paper.name.removesuffix("-landscape"), paper.height, paper.width)
    return Layout.paper if is_too_small(paper) else paper


def _undrawn(game: Game, run: Run, style: Style) -> Deck:
    """A rulebook draws the few pieces that it shows, so it needs only the deck's look."""
    if not game.has_rulebook:
        hint = "write one in Markdown, and name it in this file, as in rulebook: rules.md"
        if game.file.name == FOLDER_GAME or finished_file(game.file):
            hint = "punchboard new DIR --pictures makes a game file for these cards, which can name one"
        raise InputError(f"{game.title} has no rulebook", Location(game.file), hint)
    with run.problems.collect():
        deck = dress(game, run, style)
    run.problems.raise_errors()
    return deck


def _stem(deck: Deck, paper: Paper, booklet: bool = False) -> str:
    return f"{deck.name}-{'rules-booklet' if booklet else 'rules'}-{paper.name}"


def _book(deck: Deck) -> AnyBook:
    game, look = deck.game, deck.look
    if game.rulebook:
        return _markdown_book(game.rulebook, look)
    assert game.type.rulebook
    extra = _markdown_book(game.rulebook_extra, look) if game.rulebook_extra else None
    return game.type.rulebook(game.components, look)._replace(extra=extra)


def _markdown_book(file: Path, look: AnyLook) -> FlowingBook:
    from punchboard.rulebook.own import own_book

    file = _translation(file, look)
    return own_book(look.run.read_text(file), file, look, partial(find_icon, look=look))


def _translation(file: Path, look: AnyLook) -> Path:
    """Return the file's translation if there is one, such as `rules.de.md` or `rules_de.md`. `pt` serves `pt-BR`."""
    steps = look.language.split("-") if look.language else []
    codes = ("-".join(steps[:end]) for end in range(len(steps), 0, -1))
    for other in (file.with_stem(f"{file.stem}{mark}{code}") for code in codes for mark in "._"):
        look.run.note(other)
        if look.run.finds(other):
            return other
    return file


def _pdf(decks: Sequence[Deck], paper: Paper, booklet: bool = False) -> bytes:
    pages = [page for deck in decks for page in (booklet_of if booklet else pages_of)(_book(deck), paper)]
    title = " / ".join(dict.fromkeys(deck.look.word("rules-title", title=deck.look.title) for deck in decks))
    credit = decks[0].look.credit(page.scene for page in pages)
    return pdf_bytes(pages, title, credit, "short-edge" if booklet else None)
