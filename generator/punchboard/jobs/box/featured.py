"""Which of a game's pieces its box shows."""

import math
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from punchboard.art.picture_names import PictureRef
from punchboard.art.svg.styling import Palette
from punchboard.deck.draw import Deck
from punchboard.kit.look import AnyLook
from punchboard.kit.theme import Motif
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import ellipse
from punchboard.scene.piece import Page, Piece
from punchboard.scene.walk import ink_box
from punchboard.targets.piles import flattened, piles_of
from punchboard.write.png import Raster

_MOST_MAIN, _MOST_SMALL, _MOST_COMPARED = 5, 8, 24
_THUMBNAIL_DPI = 12


class Featured(NamedTuple):
    """The pieces on a box. A sort of piece is those of one table, template or built-in kind that have one role.

    `main` are shown large on the lid, and `small` are scattered round them. For the list on the bottom, `contents` has
    a few pieces of each sort, and the sort's number of copies.
    """

    main: list[Piece]
    small: list[Piece]
    contents: list[tuple[list[Piece], int]]


def featured_pieces(deck: Deck) -> Featured:
    """Choose pieces that look unlike each other. A piece that folds is shown by its front panel."""
    grouped: dict[tuple[str, str], list[Piece]] = {}
    for pile in piles_of(deck):
        grouped.setdefault((pile.role, pile.name), []).extend(map(flattened, pile.pieces))
    # The sort in play with the most area leads. Sizes are capped, since a board says less about a game than its cards.
    ranked = sorted(grouped, key=lambda sort: -sum(min(_size(piece), 70) ** 2 for piece in grouped[sort]))
    first = min(ranked, key=lambda sort: sort[0] == "none")
    lead, others = grouped[first], [grouped[sort] for sort in ranked if sort != first]
    compact = [piece for piece in lead if max(piece.outline.box[2:]) < 2 * min(piece.outline.box[2:])] or lead
    largest = max(map(_size, compact))
    main = _varied([piece for piece in compact if _size(piece) >= 0.8 * largest], _MOST_MAIN)
    samples = [_varied(sort, _MOST_SMALL) for sort in others[:_MOST_SMALL]]
    small_sorts = [few for few in samples if max(map(_size, few)) < 0.7 * _size(main[0])] or _motif_tokens(deck.look)
    small = [piece for piece in chain.from_iterable(zip_longest(*small_sorts)) if piece][:_MOST_SMALL]
    large = [few[0] for few in samples if few not in small_sorts]
    counts = (sum(piece.count for piece in sort) for sort in (lead, *others))
    return Featured([*main, *large][: max(3, len(main))], small, list(zip((main, *samples), counts, strict=False)))


def _motif_tokens(look: AnyLook) -> list[list[Piece]]:
    """Put each motif's pictures on discs, to stand in for small pieces in a game that has none."""
    disc = Box(0, 0, 20, 20)

    def token(motif: Motif, icon: PictureRef) -> Piece:
        ground = Shape(ellipse(disc), look.field(motif.color.light))
        picture = subject(icon, disc.grown(-2.8), look, {"base": motif.color, "accent": motif.accent or look.paper})
        return Piece(motif.name, "motif", 1, Outline(ellipse(disc)), group(ground, picture))

    motifs = list(look.theme.motifs.values())[:_MOST_SMALL]
    return [[token(motif, icon) for icon in motif.icon[:2]] for motif in motifs]


def subject(picture: PictureRef, box: Box, look: AnyLook, palette: Palette | None = None) -> Group:
    """Fit a picture in the box. A scene leaves out its setting and its frame."""
    art = look.pictures.window(picture, box) and look.pictures.image(picture, box, palette, layer="")
    ink = art and ink_box(art)
    return group(art, transform=fitting(ink, box)) if art and ink else look.pictures.icon(picture, box, palette)


def _size(piece: Piece) -> float:
    return math.sqrt(piece.outline.area)


def _varied(pieces: Sequence[Piece], count: int) -> list[Piece]:
    """Choose the most colourful piece, and then each time the one that looks least like those already chosen."""
    compared = pieces[:: math.ceil(len(pieces) / _MOST_COMPARED) or 1]
    looks = {piece: _thumbnail(piece) for piece in compared}
    chosen = sorted(looks, key=lambda piece: -_colorfulness(looks[piece]))[:1]
    while len(chosen) < min(count, len(looks)):
        rest = (piece for piece in looks if piece not in chosen)
        chosen.append(max(rest, key=lambda piece: min(math.dist(looks[piece], looks[other]) for other in chosen)))
    return chosen


def _thumbnail(piece: Piece) -> bytes:
    """Return the average colour of each quarter of the piece's front."""
    dpi = _THUMBNAIL_DPI * 50 / max(piece.outline.box[2:])
    return Raster.of(Page(piece.outline.box, piece.face("front")), dpi).image().resize((2, 2)).convert("RGB").tobytes()


def _colorfulness(thumbnail: bytes) -> int:
    return sum(max(pixel) - min(pixel) for pixel in zip(*[iter(thumbnail)] * 3, strict=True))
