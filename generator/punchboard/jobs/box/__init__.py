"""A tray and a lid that hold all of a game's pieces."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from punchboard.base.problems import InputError, Location
from punchboard.deck.draw import Deck, draw_deck, dress
from punchboard.deck.game import Game
from punchboard.impose.arrange import fitted
from punchboard.impose.layout import Layout
from punchboard.impose.paper import A4, Paper
from punchboard.impose.sheet import Sheet
from punchboard.jobs.box.art import BoxArt
from punchboard.jobs.box.tray import RULEBOOK, PieceSize, Tray, lid_and_tray, piece_sizes, smallest_tray
from punchboard.jobs.sheets.files import deliver_sheets
from punchboard.jobs.sheets.manifest import deliver_manifest
from punchboard.jobs.sheets.sheet_set import lay_out
from punchboard.kit.look import Style
from punchboard.load.names import pick_name
from punchboard.load.run import Run
from punchboard.nets.face import net_face
from punchboard.nets.patterns import BOX_CARD_MM
from punchboard.scene.net import NetArt
from punchboard.scene.piece import Handling, Piece
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import part_name, pdf_files

PIECE_MM = 0.5
_GROWTHS = 1, 1.2, 1.4, 1.7, 2, 2.5, 3, 4  # the sizes of lid to try, as multiples of the paper's sides


@dataclass(frozen=True)
class Materials:
    """`thickness` is that of the pieces, by stock, with the key None for any other. `card` is that of the box.

    `parts_paper` is the paper on which a split board is printed, which decides how large its parts are.
    """

    thickness: Mapping[str | None, float] = field(default_factory=dict)
    card: float = BOX_CARD_MM
    parts_paper: Paper = A4


class GameBox(NamedTuple):
    """`deck` has the lid and the tray as its pieces. `thickness` is what was assumed for the game's pieces."""

    deck: Deck
    tray: Tray
    thickness: Mapping[str | None, float]


def write_boxes(
    editions: Sequence[tuple[Game, Style]],
    run: Run,
    output: Path,
    layout: Layout,
    materials: Materials,
    only: Sequence[str] = (),
    manifest: Path | None = None,
) -> tuple[list[GameBox], list[Path]]:
    """Write every edition's box to `output` if it ends in .pdf; else a PDF for each into that folder."""
    layout = replace(layout, backs="none", join="overlap", slots=None)
    boxes = [box_of(game, run, style, layout, materials, only) for game, style in editions]
    decks = [box.deck for box in boxes]
    targets = pdf_files(output, decks, [part_name(f"{deck.name}-box-{layout.paper.name}", only) for deck in decks])
    sheets: list[Sheet] = []
    with Delivery(run, output) as delivery:
        for file, bound in targets.items():
            sheet_set = lay_out(bound, layout)
            deliver_sheets(sheet_set, file, delivery, run)
            sheets += sheet_set.sheets
        if manifest:
            deliver_manifest(manifest, delivery, sheets, layout)
    return boxes, delivery.files


def box_of(
    game: Game, run: Run, style: Style, layout: Layout, materials: Materials, only: Sequence[str] = ()
) -> GameBox:
    """Measure the game's pieces at the style's scale, and draw a lid and a tray that hold them."""
    deck = draw_deck(game, run, style, only, dpi=layout.picture_dpi)
    if not deck.pieces:
        raise InputError(f"{game.title} has nothing to put in a box", hint="give a component a count of 1 or more")
    stocks = list(dict.fromkeys(filter(None, (piece.handling.stock for piece in deck.pieces))))
    thickness = {None: PIECE_MM} | {
        key and pick_name(key, stocks, "stock"): mm for key, mm in materials.thickness.items()
    }
    boards = [piece for piece in deck.pieces if piece.handling.split and not piece.net]
    parts = fitted(boards, Layout(paper=materials.parts_paper), style.scale)
    sizes = piece_sizes([*(piece for piece in deck.pieces if piece not in boards), *parts], thickness)
    if game.has_rulebook and not only:
        sizes[RULEBOOK] += 1
    tray = _tray_for(sizes, game, layout, materials.card, run)
    look = dress(game, run, replace(style, scale=1), layout.bleed, layout.picture_dpi).look
    art, pieces = BoxArt(replace(deck, look=look)), []
    for pattern in lid_and_tray(tray.inside, materials.card):
        outline, front, safe = net_face(pattern, art.panels(pattern), look)
        assert isinstance(front, NetArt)
        pieces.append(
            Piece(pattern.form, "box", 1, outline, front, safe=safe, net=front.net, handling=Handling(split=True))
        )
    return GameBox(replace(deck, look=look, pieces=tuple(pieces)), tray, thickness)


def _tray_for(sizes: Counter[PieceSize], game: Game, layout: Layout, card: float, run: Run) -> Tray:
    """Find a tray whose lid fits on one sheet, or else the smallest that can be glued from several."""
    room = layout.area.grown(-layout.bleed)
    for growth in _GROWTHS:
        if tray := smallest_tray(sizes, (growth * room.width, growth * room.height), card):
            if growth > 1:
                message = f"the box is larger than {layout.paper.title} paper, so it is in parts, with flaps to glue"
                run.problems.note(message, hint="for fewer seams, choose a larger --paper")
            return tray
    largest = max(sizes, key=lambda size: size.width)
    message = f"no box holds all of {game.title}, whose largest part is {largest.length:g} x {largest.width:g} mm"
    hint = "use a larger --paper, box some of it with --only, or state a smaller --thickness"
    raise InputError(message, Location(game.file), hint)
