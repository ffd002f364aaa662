"""Which of a game's pieces its box shows."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from punchboard.art.picture_names import PictureRef
from punchboard.kit.look import AnyLook
from punchboard.kit.theme import Motif
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Shape, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import ellipse
from punchboard.scene.piece import Page, Piece
from punchboard.scene.walk import ink_box
from punchboard.write.png import Raster

_STARS, _EXTRAS, _MOST_COMPARED = 5, 8, 24
_THUMBNAIL_DPI = 12


class Showcase(NamedTuple):
    """`stars` are of the sort that makes up most of the game. `sorts` has a few of each sort, and its copies."""

    stars: list[Piece]
    extras: list[Piece]
    sorts: list[tuple[list[Piece], int]]


def showcase(pieces: Iterable[Piece], look: AnyLook) -> Showcase:
    """A piece that folds is shown by its front."""
    grouped: dict[object, list[Piece]] = {}
    for piece in pieces:
        sort = piece.handling.pile or (piece.outline if piece.kind == "card" else piece.kind)
        grouped.setdefault(sort, []).append(piece.panels.get("front", piece))
    # A board is larger than all the rest, but says less about the game than its cards do.
    main, *others = sorted(grouped.values(), key=lambda sort: -sum(min(_size(piece), 70) ** 2 for piece in sort))
    compact = [piece for piece in main if max(piece.outline.box[2:]) < 2 * min(piece.outline.box[2:])] or main
    largest = max(map(_size, compact))
    stars = _varied([piece for piece in compact if _size(piece) >= 0.8 * largest], _STARS)
    samples = [_varied(sort, _EXTRAS) for sort in others[:_EXTRAS]]
    small = [few for few in samples if max(map(_size, few)) < 0.7 * _size(stars[0])] or _motif_tokens(look)
    extras = [piece for piece in chain.from_iterable(zip_longest(*small)) if piece][:_EXTRAS]
    large = [few[0] for few in samples if few not in small]
    counts = (sum(piece.count for piece in sort) for sort in (main, *others))
    return Showcase([*stars, *large][: max(3, len(stars))], extras, list(zip((stars, *samples), counts, strict=False)))


def _motif_tokens(look: AnyLook) -> list[list[Piece]]:
    """The pictures of each motif on discs, for a game with no small pieces."""
    disc = Box(0, 0, 20, 20)

    def token(motif: Motif, icon: PictureRef) -> Piece:
        ground, room = Shape(ellipse(disc), look.field(motif.color.light)), disc.grown(-2.8)
        palette = {"base": motif.color, "accent": motif.accent or look.paper}
        picture = look.pictures.icon(icon, room, palette)
        subject = look.pictures.window(icon, room) and look.pictures.image(icon, room, palette, layer="")
        if subject and (ink := ink_box(subject)):  # a scene, whose frame would take most of the disc
            picture = group(subject, transform=fitting(ink, room))
        return Piece(motif.name, "motif", 1, Outline(ellipse(disc)), group(ground, picture))

    motifs = list(look.theme.motifs.values())[:_EXTRAS]
    return [[token(motif, icon) for icon in motif.icon[:2]] for motif in motifs]


def _size(piece: Piece) -> float:
    return math.sqrt(piece.outline.area)


def _varied(pieces: Sequence[Piece], count: int) -> list[Piece]:
    """The most colourful first, and then each time the one that looks least like any before it."""
    compared = pieces[:: math.ceil(len(pieces) / _MOST_COMPARED) or 1]
    looks = {piece: _thumbnail(piece) for piece in compared}
    chosen = sorted(looks, key=lambda piece: -_colorfulness(looks[piece]))[:1]
    while len(chosen) < min(count, len(looks)):
        rest = (piece for piece in looks if piece not in chosen)
        chosen.append(max(rest, key=lambda piece: min(math.dist(looks[piece], looks[other]) for other in chosen)))
    return chosen


def _thumbnail(piece: Piece) -> bytes:
    """The colours of its four quarters."""
    dpi = _THUMBNAIL_DPI * 50 / max(piece.outline.box[2:])
    return Raster.of(Page(piece.outline.box, piece.face("front")), dpi).image().resize((2, 2)).convert("RGB").tobytes()


def _colorfulness(thumbnail: bytes) -> int:
    return sum(max(pixel) - min(pixel) for pixel in zip(*[iter(thumbnail)] * 3, strict=True))
