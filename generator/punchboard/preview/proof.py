"""A successful drawing of a game, and the pictures and files made from it."""

import threading
from collections.abc import Collection
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any

from punchboard.base.cache import Cache
from punchboard.base.problems import Problem
from punchboard.deck.draw import Deck
from punchboard.deck.game import Game
from punchboard.impose.layout import Layout
from punchboard.jobs.pairing import match_designs
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.load.numbers import amount_in
from punchboard.preflight.guides import GUIDE_ROOM, guides
from punchboard.preview.printouts import BoxProof, Download, RulebookProof, SheetProof
from punchboard.review.designs import Design, designs_of
from punchboard.review.folded import folded
from punchboard.review.gallery import designs_data
from punchboard.review.notes import looks_of
from punchboard.review.warnings import Warnings, warnings_by_piece
from punchboard.scene.color import WHITE
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import MM_PER_INCH
from punchboard.scene.items import Shape, group
from punchboard.scene.piece import Page, Side
from punchboard.scene.walk import bitmaps_in
from punchboard.targets.pictures import page_of, pictures_of
from punchboard.write.file_names import safe_stem
from punchboard.write.formats import page_bytes
from punchboard.write.svg import svg_bytes

_KEPT_PRINTOUTS = 4
# PNGs of faces with bitmaps, by fingerprint. They are slow to make, and most outlast an edit.
_ILLUSTRATED: Cache[bytes] = Cache(100_000_000, len)


class Proof:
    """A `deck` that was drawn in `style`, with room for `bleed`. Slow work waits until the page asks for it.

    `problems` can hold errors only about the rulebook or the backs. If the backs have errors, the deck has no backs.
    """

    def __init__(
        self,
        name: str,
        game: Game,
        deck: Deck,
        style: Style,
        bleed: float,
        problems: list[Problem],
        *,
        has_faulty_backs: bool,
    ) -> None:
        self.name, self.deck, self.style, self.bleed, self.problems = name, deck, style, bleed, problems
        self._game, self.has_faulty_backs = game, has_faulty_backs
        self._printouts: Cache[SheetProof | RulebookProof] = Cache(_KEPT_PRINTOUTS, lambda _: 1)
        self._laying_out = threading.Lock()
        self._prints = Fingerprints()

    @cached_property
    def designs(self) -> list[Design]:
        return designs_of(self.deck, all_fields=True)

    @cached_property
    def pieces_data(self) -> list[dict[str, Any]]:
        amount, designs = cache(amount_in), self.deck.look.run.track(self.designs, len(self.designs), "Listing")
        return [
            data
            | {
                "folded": piece.net and folded(piece, piece.net).outline.box[2:],
                "numbers": [(name, amount(cell)) for name, cell in data["fields"] if amount(cell) is not None],
            }
            for data, piece in zip(designs_data(self.deck, designs), self.deck.pieces, strict=True)
        ]

    @cached_property
    def warnings(self) -> Warnings:
        return warnings_by_piece(self.deck, self.designs)

    def looks(self, ids: Collection[str]) -> dict[str, str]:
        """Returns the digests that verdicts on these pieces are checked against."""
        return {} if self.has_faulty_backs else looks_of(self._game, self.deck, self.style, ids)

    def index_of(self, piece_id: str, earlier: "Proof | None" = None) -> int | None:
        """Finds the piece that had this id in an `earlier` proof. A row with no id gets another when it moves."""
        found = next((at for at, piece in enumerate(self.deck.pieces) if piece.id == piece_id), None)
        if not earlier or earlier._game is self._game:
            return found
        partners = match_designs(*([design.identity for design in proof.designs] for proof in (earlier, self)))
        moved = (new for new, old in partners.items() if earlier.deck.pieces[old].id == piece_id)
        return next(moved, found if len(earlier.designs) == len(self.designs) else None)

    def piece_picture(self, index: int, side: Side, with_guides: bool, pixels: int | None = None) -> bytes:
        """Returns an SVG, or a PNG with `pixels` along its longer side. A browser shows a PNG far sooner."""
        piece, bleed = self.deck.pieces[index], self.bleed if with_guides else 0
        paper = Shape(piece.outline_of(side).offset(bleed), WHITE)
        scene = group(paper, piece.face(side, bleed), guides(piece, side, bleed) if with_guides else None)
        box = piece.outline.box.grown(bleed + GUIDE_ROOM if with_guides else 0)
        if pixels is None:
            return svg_bytes(Page(box, scene))
        render = partial(page_bytes, Page(box, scene), "png", pixels / max(box.width, box.height) * MM_PER_INCH)
        if not bitmaps_in(scene):
            return render()
        return _ILLUSTRATED.get((self._prints.of_item(scene), box, pixels), render)

    def piece_file(self, index: int, side: Side, suffix: str, with_guides: bool) -> Download:
        """Returns the same file that `export` writes."""
        lay_out = partial(page_of, bleed=self.bleed * with_guides, with_guides=with_guides)
        (picture,) = pictures_of(replace(self.deck, pieces=(self.deck.pieces[index],)), [side], lay_out)
        data = page_bytes(picture.page, "png" if suffix == "png" else "svg", PRINT_DPI, picture.title, picture.credit)
        return Download(f"{safe_stem(picture.name)}{'-guides' * with_guides}.{suffix}", data)

    def printout(self, name: str, layout: Layout) -> SheetProof | RulebookProof:
        """Returns the "sheets", the "rules" or the "box"."""

        def make() -> SheetProof | RulebookProof:
            if name == "rules":
                return RulebookProof(self.deck, layout)
            return BoxProof(self.deck, self.style, layout) if name == "box" else SheetProof(self.deck, layout)

        with self._laying_out:
            return self._printouts.get((name, layout), make)
