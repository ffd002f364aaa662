"""What the preview can print: a deck's sheets, its rulebook and its box. Each is the file that its command writes."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from punchboard.base.wording import counted
from punchboard.deck.draw import Deck
from punchboard.impose.layout import Layout
from punchboard.impose.sheet import Sheet
from punchboard.jobs.box import PIECE_MM, Materials, box_of
from punchboard.jobs.rules import page_paper, rulebook_file, rulebook_pages
from punchboard.jobs.sheets.sheet_set import lay_out
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.preflight.guides import guides
from punchboard.review.folded import finished_size, folded
from punchboard.scene.color import WHITE
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece, Side
from punchboard.write.file_names import safe_stem
from punchboard.write.svg import svg_bytes


class Download(NamedTuple):
    name: str
    data: bytes


class SheetProof:
    """A deck's sheets in one layout."""

    def __init__(self, deck: Deck, layout: Layout, suffix: str = "") -> None:
        if layout.backs == "none":
            deck = replace(deck, pieces=tuple(replace(piece, back=None) for piece in deck.pieces))
        self._sheet_set = lay_out([deck], layout)
        self.layout = self._sheet_set.layout
        self._name = f"{deck.name}{suffix}-{self.layout.paper.name}"
        self._composing = threading.Lock()

    def data(self) -> dict[str, Any]:
        sheets, (_, width, height) = self._sheet_set.sheets, self.layout.paper
        backs = {"none": "fronts only", "fold": "backs to fold"}.get(self.layout.backs, "two-sided")
        pages = [
            {
                "label": f"Sheet {index + 1}{', back' if side == 'back' else ''}",
                "section": f"Sheets of {sheets[index].stock}" if sheets[index].stock else "Sheets",
                "width": width,
                "height": height,
            }
            for index, side in self._sheet_set.order
        ]
        return {"pages": pages, "summary": f"{counted(len(sheets), f'{self.layout.paper.title} sheet')}, {backs}"}

    @cached_property
    def _pages(self) -> list[Page]:
        return list(self._sheet_set.pages())

    def picture(self, index: int, with_guides: bool) -> bytes:
        with self._composing:
            page = self._pages[index]
        return _on_paper(page, *(self._guides(index) if with_guides else ()))

    def _guides(self, index: int) -> Iterator[Group]:
        layout = self.layout
        number, shown = self._sheet_set.order[index]
        sheet, is_back = self._sheet_set.sheets[number], shown == "back"
        sides: dict[Side, Sheet] = {} if is_back else {"front": sheet}
        if is_back or sheet.fold:
            sides["back"] = sheet.backs(layout)
        for side, placed in sides.items():
            for piece, place in zip(placed.pieces, placed.places, strict=True):
                yield group(guides(piece, side, layout.bleed), transform=place.matrix)

    def pdf(self) -> Download:
        with self._composing:
            return Download(f"{safe_stem(self._name)}.pdf", self._sheet_set.pdf())


class RulebookProof:
    def __init__(self, deck: Deck, layout: Layout) -> None:
        self._deck, self._paper, self._pages = deck, page_paper(layout.paper), rulebook_pages(deck, layout.paper)

    def data(self) -> dict[str, Any]:
        pages = [
            {"label": f"Page {number}", "section": "Rulebook", "width": page.box.width, "height": page.box.height}
            for number, page in enumerate(self._pages, 1)
        ]
        return {"pages": pages, "summary": counted(len(pages), f"{self._paper.title} page")}

    def picture(self, index: int, with_guides: bool) -> bytes:
        return _on_paper(self._pages[index])

    def pdf(self) -> Download:
        return Download(*rulebook_file(self._deck, self._paper))


class BoxProof(SheetProof):
    """The box's sheets, after a picture of its lid and of its tray as they look when folded."""

    def __init__(self, deck: Deck, style: Style, layout: Layout) -> None:
        layout = replace(layout, backs="none", join="overlap")
        box = box_of(deck.game, Run().opened_to(*deck.look.run.root), style, layout, Materials())
        super().__init__(box.deck, layout, "-box")
        self._halves = box.deck.pieces

    def data(self) -> dict[str, Any]:
        sheets, section = super().data(), f"The box, for pieces {PIECE_MM:g} mm thick"
        halves = [
            {"label": half.id.title(), "section": section, "size": finished_size(half)}
            | folded(half, half.net).outline.box._asdict()
            for half in self._halves
            if half.net
        ]
        return sheets | {"pages": [*halves, *sheets["pages"]]}

    def picture(self, index: int, with_guides: bool) -> bytes:
        count = len(self._halves)
        return folded_svg(self._halves[index]) if index < count else super().picture(index - count, with_guides)


def folded_svg(piece: Piece) -> bytes:
    """Returns nothing for a piece that does not fold."""
    view = piece.net and folded(piece, piece.net)
    return svg_bytes(Page(view.outline.box, view.front)) if view else b""


def _on_paper(page: Page, *lines: Group) -> bytes:
    return svg_bytes(Page(page.box, group(Shape(rect(page.box), WHITE), page.scene, *lines)))
