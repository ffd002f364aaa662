"""Decks as pages and as a PDF, without touching the disk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from punchboard.base.problems import InputError
from punchboard.base.workers import Track, untracked
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.game import Game
from punchboard.impose.arrange import arrange, fitted
from punchboard.impose.compose import ComposedPage, compose
from punchboard.impose.layout import Layout
from punchboard.impose.layout_file import load_layout
from punchboard.impose.packing.plan import is_rectangle
from punchboard.impose.sheet import Sheet, block_of, page_order
from punchboard.impose.strips import free_strips
from punchboard.jobs.sheets.caption import caption
from punchboard.jobs.sheets.part_labels import part_labels
from punchboard.kit.look import AnyLook, Style
from punchboard.load.run import Run
from punchboard.scene.items import Group, Item
from punchboard.scene.piece import Page, Side


@dataclass(frozen=True)
class SheetSet:
    """The sheets of one PDF, each with the deck that it comes from."""

    layout: Layout
    decks: tuple[Deck, ...]
    deck_sheets: tuple[tuple[Sheet, ...], ...]

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for sheets in self.deck_sheets for sheet in sheets]

    @property
    def order(self) -> list[tuple[int, Side]]:
        return page_order(len(self.sheets), self.layout)

    def pages(self) -> Iterator[Page]:
        layout, order, sheets = self.layout, self.order, self.sheets
        owners = [index for index, own in enumerate(self.deck_sheets) for _ in own]
        credits = [deck.credit for deck in self.decks]
        for number, (index, side) in enumerate(order, 1):
            deck, sheet = self.decks[owners[index]], sheets[index]
            look, printed = deck.look, compose(sheet, side, layout)
            texts = [
                f"{deck.caption} · {look.word('sheet-page', page=number, pages=len(order))}",
                look.word("sheet-stock", stock=sheet.stock) if sheet.stock else "",
                credits[owners[index]],
                look.word("sheet-print" if layout.backs == "none" else f"sheet-print-{layout.backs}"),
                look.word("sheet-folds") if any(piece.net for piece in sheet.pieces) else "",
                look.word("sheet-flaps") if any(piece.net and piece.split_part for piece in sheet.pieces) else "",
            ]
            yield Page(layout.page, Group((*_words(sheet, printed, texts, layout, look), *printed.items)))

    def pdf(self) -> bytes:
        return b"".join(self.pdf_chunks())

    def pdf_chunks(self, track: Track = untracked) -> Iterator[bytes]:
        from punchboard.write.pdf import pdf_chunks

        title = "; ".join(deck.caption for deck in self.decks)
        credit = "; ".join(dict.fromkeys(filter(None, (deck.credit for deck in self.decks))))
        duplex = self.layout.duplex if self.layout.page_order == "alternating" else None
        pages = track(self.pages(), len(self.order), "Writing pages")
        return pdf_chunks(pages, title, credit, duplex, images=self.layout.quality, track=track)


def _words(sheet: Sheet, printed: ComposedPage, texts: list[str], layout: Layout, look: AnyLook) -> list[Item]:
    if printed.side == "back" or not any(piece.split_part for piece in sheet.pieces):
        return caption(look, texts, printed.strips, layout)
    labels, boxes, unplaced = part_labels(sheet, printed.taken, layout, look)
    taken = [block_of(sheet.places).grown(layout.bleed), *printed.taken, *boxes]
    return labels + caption(look, [*texts, *unplaced], free_strips(layout.page.grown(-layout.margin), taken), layout)


def draw_for(game: Game, run: Run, style: Style, layout: Layout, only: Sequence[str] = ()) -> Deck:
    """Draw a deck with the bleed and the backs that the layout needs."""
    deck = draw_deck(game, run, style, only, bleed=layout.bleed, backs=layout.backs != "none", dpi=layout.picture_dpi)
    if layout.backs == "none":
        deck.refuse_lost_backs("add --backs long-edge")
    return deck


def lay_out(decks: Sequence[Deck], layout: Layout) -> SheetSet:
    """Arrange each deck on sheets of its own. If no piece has a back, only fronts are printed."""
    layout = _suited(layout, decks)
    sheets = tuple(tuple(arrange(deck.pieces, layout, deck.style.scale)) for deck in decks)
    return SheetSet(layout, tuple(decks), sheets)


def refuse_oversized(deck: Deck, layout: Layout) -> None:
    """Raise the error that `lay_out` would for a piece that is too large, without the work of packing."""
    fitted(deck.pieces, _suited(layout, [deck]), deck.style.scale)


def _suited(layout: Layout, decks: Sequence[Deck]) -> Layout:
    return layout if any(piece.back for deck in decks for piece in deck.pieces) else replace(layout, backs="none")


def nine_up_sheets(sheet_set: SheetSet) -> int | None:
    """Return how many sheets the layout `cards-9up` would take, if all pieces are cards and that is fewer."""
    layout = sheet_set.layout
    if (
        layout.slots
        or layout.marks != "crop"
        or not all(
            is_rectangle(piece.outline) and not piece.split_part for sheet in sheet_set.sheets for piece in sheet.pieces
        )
    ):
        return None
    nine_up = replace(load_layout("cards-9up", Run()), paper=layout.paper, backs=layout.backs)
    try:
        count = len(lay_out(sheet_set.decks, nine_up).sheets)
    except InputError:  # a card fits within the user's margin, but not within that of `cards-9up`
        return None
    return count if count < len(sheet_set.sheets) else None
