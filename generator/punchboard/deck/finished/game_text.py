"""Writes the game file that prints a folder of pictures or a PDF, and says what was chosen."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from punchboard.base.problems import InputError, Location, Problems
from punchboard.base.wording import counted, listed
from punchboard.deck.finished import FinishedCards
from punchboard.deck.finished.reading import CardReader, FoundCard
from punchboard.deck.finished.sizes import Fit, Measure, fit_of, likely_shapes, shape_by_proportions, shape_of
from punchboard.load.nodes import Node
from punchboard.load.placeholders import slug
from punchboard.load.run import Run
from punchboard.load.yaml_tree import as_yaml, parse_yaml
from punchboard.template.typed_shape import TypedShape, parse_shape
from punchboard.write.file_names import distinct_stems


class Described(NamedTuple):
    """A game file's text, and the files that it prints."""

    text: str
    files: list[str]
    has_backs: bool


def game_document(source: str | os.PathLike[str], file: Path, run: Run) -> tuple[object, bool]:
    """Returns the game file as it would be read, and whether any card has a back."""

    def relocate(node: object) -> None:  # a message must not point at a line that nobody can open
        if isinstance(node, Node):
            node.where = Location(file)
        for inner in (*node, *node.values()) if isinstance(node, dict) else node if isinstance(node, list) else ():
            relocate(inner)

    text, _, has_backs = describe(source if isinstance(source, FinishedCards) else FinishedCards(source), run)
    relocate(document := parse_yaml(text, file, run.problems))
    return document, has_backs


def describe(source: FinishedCards, run: Run, prefix: str = "") -> Described:
    """`run` must be open to the source's folder. `prefix` is the way there from the game file."""
    reader = CardReader(source, run)
    cards = list(reader.cards())
    shapes = _shapes(cards, reader.shape, run.problems)
    cards = [card for card in cards if card.front.measure in shapes]
    templates: dict[str, str] = {}
    piles: dict[str, list[str]] = {}
    fits: dict[tuple[Measure, TypedShape], list[str]] = {}
    for card, card_id in zip(cards, distinct_stems([card.id for card in cards]), strict=True):
        shape, row = shapes[card.front.measure], f"id: {as_yaml(card_id.replace('~', '-'))}"
        lines = f"    shape: {shape.yaml}\n"
        for side, face in (("front", card.front), ("back", card.back)):
            if face:
                fits.setdefault((face.measure, shape), []).append(face.name)
                row += f", {side}: {as_yaml(re.sub('^(?= )', './', prefix + face.name))}"
                art = _art(side, fit_of(face.measure, shape))
                lines += f"    {art}\n" if side == "front" else f"    back: {{{art}}}\n"
        row += f", template: {templates.setdefault(lines, f'card-{len(templates) + 1}')}"
        row += f", count: {card.named.copies}" if card.named.copies > 1 else ""
        piles.setdefault(slug(" ".join(card.named.folder)) or "cards", []).append(f"      - {{{row}}}\n")
    _report(cards, fits, run.problems)
    text = f"format: 2\ntitle: {as_yaml(reader.title)}\n\ntemplates:\n"
    text += "".join(f"  {name}:\n{lines}" for lines, name in templates.items()) + "\ncomponents:\n"
    for pile, rows in piles.items():
        text += f'  - kind: card\n    id: {as_yaml(pile)}\n    template: "{{template}}"\n    data:\n{"".join(rows)}'
    names = {re.sub(r"#[\d@x.+]+$", "", name) for names in fits.values() for name in names}
    return Described(text, sorted(names), any(card.back for card in cards))


def _art(side: str, fit: Fit) -> str:
    """It is a layer and no background, since low ink leaves backgrounds out."""
    return f'layers: [image: {{image: "{{{side}}}", fit: {"fit" if fit.is_whole else "fill"}, bleed: {fit.bleed:g}}}]'


def _shapes(cards: Sequence[FoundCard], given: TypedShape | None, problems: Problems) -> dict[Measure, TypedShape]:
    """Returns the card for each size of front. A few pictures that suit no card are left out."""
    counts = Counter(card.front.measure for card in cards)
    found: dict[Measure, TypedShape] = {}
    commonest = counts.most_common(1)[0][0]
    for measure in sorted(counts, key=lambda each: (not shape_of(each), not shape_by_proportions(each), -counts[each])):
        own = given or shape_of(measure)
        if not own and 3 * counts[measure] <= counts[commonest] and measure.holds_several(commonest):
            continue
        # Scans and exports differ by a few pixels, and a picture of no clear size goes with others of its shape.
        alike = (each for each in found.values() if not fit_of(measure, each).is_whole)
        near = (each for each in alike if not own or abs(max(each.size) - max(own.size)) < 1.5)
        if shape := next(near, own) or shape_by_proportions(measure):
            found[measure] = shape
    if unknown := [card.front for card in cards if card.front.measure not in found]:
        if len(unknown) > len(cards) / 3:
            usual = Counter(face.measure for face in unknown).most_common(1)[0][0]
            names, hint = listed([face.name for face in unknown], 3), ", ".join(likely_shapes(usual))
            raise InputError(
                f"a size of {usual} does not tell how large a card is: {names}", hint=f"add --shape, such as {hint}"
            )
        for size in dict.fromkeys(face.measure for face in unknown):
            why = "looks like a sheet of cards" if size.holds_several(commonest) else "suits no card"
            names = listed([face.name for face in unknown if face.measure == size], 3)
            hint = "to print every picture at one size, add --shape"
            problems.warn(f"left out, since a size of {size} {why}: {names}", hint=hint)
    tall = {shape for measure, shape in found.items() if measure.size[0] <= measure.size[1]}
    return {measure: _lying(shape, is_wide=shape not in tall) for measure, shape in found.items()}


def _report(cards: Sequence[FoundCard], fits: dict[tuple[Measure, TypedShape], list[str]], problems: Problems) -> None:
    said: dict[tuple[TypedShape, Fit], list[tuple[Measure, str]]] = {}
    for (measure, shape), own in fits.items():
        fit = fit_of(measure, shape)._replace(cropped=0)
        said.setdefault((shape, fit), []).extend((measure, name) for name in dict.fromkeys(own))
    for (shape, fit), faces in said.items():
        card = "{:.4g} x {:.4g} mm".format(*shape.size) + ("" if "{" in shape.yaml else f" ({shape.yaml})")
        names = listed([name for _, name in faces], 2) if len(said) > 1 or not faces[1:] else f"{len(faces):,} pictures"
        if fit.is_whole:
            message = f"shown whole with blank edges, since {faces[0][0]} is not the shape of a card of {card}"
            problems.warn(f"{message}: {names}", hint="--shape sets another size")
            continue
        how = f"with {fit.bleed:g} mm of bleed of their own" if fit.bleed else "to the trim line"
        if cropped := max(fit_of(measure, shape).cropped for measure in dict(faces)):
            how += f", less up to {cropped:g} mm at two edges"
        problems.note(f"{names}: {faces[0][0]}, for cards of {card}, {how}", hint="--shape sets another size")
    if len(folders := Counter(str(card.named.path.parent) for card in cards)) > 1:
        problems.note(f"cards are taken from {len(folders):,} folders: {listed(list(folders))}")
    if copied := [f"{card.named.copies} x {card.id}" for card in cards if card.named.copies > 1]:
        problems.note(f"copies are read from the files' names: {listed(copied)}")
    if backs := Counter(
        card.back.name.partition("@")[0] if card.back.page else card.back.name for card in cards if card.back
    ):
        bare = [card.id for card in cards if not card.back]
        message = f"{counted(backs.total(), 'design')} with a back: {listed(list(backs), 3)}"
        problems.note(message + (f"; with none: {listed(bare, 3)}" if bare else ""))


def _lying(shape: TypedShape, *, is_wide: bool) -> TypedShape:
    """Returns a rectangle wide or tall. Wide pictures among tall ones are turned as they are drawn."""
    if shape.kind != "rect" or shape.size[0] == shape.size[1] or (shape.size[0] > shape.size[1]) == is_wide:
        return shape
    return parse_shape("{1}x{0}".format(*shape.size) if "{" in shape.yaml else f"{shape.yaml} landscape")
