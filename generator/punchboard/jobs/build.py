"""Cut-ready sheets, and the files that go with them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from punchboard.base.problems import InputError, Problems
from punchboard.base.progress import Track, untracked
from punchboard.deck.draw import Deck
from punchboard.impose.layout import Layout
from punchboard.impose.manifest import manifest_bytes
from punchboard.jobs.sheets import PrintRun, draw_for, lay_out
from punchboard.kit.game import Game
from punchboard.kit.look import Style
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems


@dataclass(frozen=True)
class Built:
    """`runs` has what went into each sheet PDF, and `files` everything written."""

    runs: dict[Path, PrintRun]
    files: list[Path]


def build(
    editions: Sequence[tuple[Game, Style]],
    output: Path,
    layout: Layout | None = None,
    only: Sequence[str] = (),
    *,
    manifest: Path | None = None,
    sources: Iterable[Path] = (),
    track: Track = untracked,
) -> Built:
    """Write everything to `output` if it ends in .pdf; else a PDF for each edition into that folder.

    `sources` are input files besides the games' own, such as the layout's, which must not be overwritten.
    """
    layout = layout or Layout()
    problems = Problems()
    decks = []
    for game, style in editions:
        with problems.collect():
            decks.append(draw_for(game, style, layout, only, track))
    problems.raise_errors()
    runs = {file: lay_out(group, layout) for file, group in _pdf_files(decks, output, layout).items()}
    if not any(run.sheets for run in runs.values()):
        raise InputError("there is nothing to print", hint="give a component a count of 1 or more")
    with Delivery(chain(sources, *(game.reader.files for game, _ in editions))) as delivery:
        for file, run in runs.items():
            delivery.add(file, run.pdf(track))
            if manifest:
                named = manifest if len(runs) == 1 else manifest.with_stem(f"{manifest.stem}-{file.stem}")
                delivery.add(named, manifest_bytes(run.sheets, run.layout))
    return Built(runs, delivery.files)


def names_its_files(output: Path) -> bool:
    """Whether `output` is a folder to fill, and not the one PDF to write."""
    return output.suffix.lower() != ".pdf"


def _pdf_files(decks: Sequence[Deck], output: Path, layout: Layout) -> dict[Path, Sequence[Deck]]:
    if not names_its_files(output):
        return {output: decks}
    stems = distinct_stems([f"{deck.name}-{layout.paper.name}" for deck in decks])
    return {output / f"{stem}.pdf": [deck] for stem, deck in zip(stems, decks, strict=True)}
