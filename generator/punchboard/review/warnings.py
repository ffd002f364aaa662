"""Sorts a deck's warnings by the pieces that they are about."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.art.pictures import LEAST_DPI
from punchboard.base.problems import Problem, shown_path
from punchboard.cards.card import Card
from punchboard.deck.draw import Deck
from punchboard.load.nodes import location_of
from punchboard.preflight.contrast import contrast_findings
from punchboard.preflight.findings import warnings_of
from punchboard.preflight.motif_colors import motif_warnings
from punchboard.preflight.text_fit import text_fit_findings
from punchboard.review.designs import Design
from punchboard.scene.geometry import MM_PER_INCH
from punchboard.scene.items import Image
from punchboard.scene.layers import layers_in
from punchboard.scene.piece import Piece
from punchboard.scene.walk import leaves


class Warnings(NamedTuple):
    """`general` are those of no piece. `preflight` are those that `check` adds, where alike faults share a warning."""

    own: dict[Piece, list[Problem]]
    general: list[Problem]
    preflight: list[Problem]


def warnings_by_piece(deck: Deck, designs: Sequence[Design]) -> Warnings:
    loaded = [problem for problem in deck.look.run.problems if problem.severity == "warning"]
    pieces, motifs = [design.piece for design in designs], motif_warnings(deck)
    fit, contrast = text_fit_findings(pieces, deck.style.scale), contrast_findings(pieces, deck.look.run.track)
    own = {
        design.piece: [*_among(loaded, design), *warnings_of(fit[design.piece], contrast[design.piece])]
        for design in designs
    }
    placed = {problem for problems in own.values() for problem in problems}
    general = [problem for problem in loaded if problem not in placed]
    return Warnings(own, general + motifs, motifs + warnings_of(*fit.values(), *contrast.values()))


def _among(problems: Sequence[Problem], design: Design) -> list[Problem]:
    """Picks the problems that point at one of a design's fields, or name a picture that is blurred on it."""
    if not problems:
        return []
    component = design.component
    if isinstance(component, Card):
        places = map(location_of, component.cells.values())
    else:
        places = map(component.at, type(component).model_fields)
    lines, blurred = {where[:2] for where in places if where}, tuple(_blurred_files(design.piece))
    found = (each for each in problems if each.message.startswith(blurred) or (each.where and each.where[:2] in lines))
    return list({each.message: each for each in found}.values())


def _blurred_files(piece: Piece) -> Iterator[str]:
    for art in piece.sides.values():
        for layer, at in layers_in(art):
            images = () if layer.holds_layers else (each for each in leaves(layer, at) if isinstance(each[0], Image))
            for image, to_piece in images:
                assert isinstance(image, Image)
                if image.bitmap.width * MM_PER_INCH < LEAST_DPI * image.box.width * to_piece.scale:
                    yield from (f'"{shown_path(file)}"' for file in layer.files)
