"""Cut-ready sheets, and the files that go with them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from punchboard.base.problems import InputError, Location, Problem, Problems
from punchboard.deck.draw import Deck
from punchboard.deck.game import Game
from punchboard.deck.selection import select
from punchboard.impose.layout import Layout
from punchboard.jobs.sheets.designs import Design, read_designs
from punchboard.jobs.sheets.files import deliver_sheets
from punchboard.jobs.sheets.manifest import deliver_manifest
from punchboard.jobs.sheets.reprint import deck_designs, reprint
from punchboard.jobs.sheets.sheet_set import SheetSet, draw_for, lay_out
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.load.values import as_list
from punchboard.preflight.text_fit import text_fit_warnings
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import names_file, part_name, pdf_files


@dataclass(frozen=True)
class Built:
    """The result of a build. `sheet_sets` has the sheets of each PDF, and `files` has everything written.

    After a reprint, `surplus` counts by name the copies that were printed earlier and must be taken out of the set.
    `set_aside` has the notes that say where replaced files are kept.
    """

    sheet_sets: dict[Path, SheetSet]
    files: list[Path]
    surplus: Counter[str]
    set_aside: list[Problem]


class _Drawn(NamedTuple):
    deck: Deck
    style: Style
    only: Sequence[str]


def build(
    editions: Sequence[tuple[Game, Style]],
    run: Run,
    output: Path,
    layout: Layout,
    only: Sequence[str] = (),
    *,
    manifest: Path | None = None,
    changed_since: Path | None = None,
) -> Built:
    """Write all the sheets to `output` if it ends in .pdf, or else each edition's sheets and rulebook to that folder.

    With several PDFs, each has a manifest of its own, named `<manifest>-<pdf>.json`. A reprint sets aside the files
    that it replaces: the manifest counts an earlier reprint as printed, but the user may not have printed it yet.
    """
    all_drawn = _draw_all(editions, run, layout, only)
    names = [part_name(f"{each.deck.name}-{layout.paper.name}", each.only) for each in all_drawn]
    targets = pdf_files(output, all_drawn, names)
    into_folder = not names_file(output, ".pdf")
    sheet_sets, surplus = {}, Counter[str]()
    with Delivery(run, output, keep_all=bool(changed_since)) as delivery:
        for file, drawn in targets.items():
            suffix = f"-{file.stem}" if len(targets) > 1 else ""
            decks = [each.deck for each in drawn]
            designs = [one for each in drawn for one in deck_designs(*each)] if manifest or changed_since else []
            if changed_since:
                decks, designs, spare = reprint(decks, designs, _read_earlier(_suffixed(changed_since, suffix), run))
                surplus += spare
                file = _suffixed(file, "-reprint") if into_folder else file
            sheet_set = lay_out(decks, layout)
            if sheet_set.sheets:
                sheet_sets[file] = sheet_set
                deliver_sheets(sheet_set, file, delivery, run)
            if into_folder and not changed_since and decks[0].game.has_rulebook:
                from punchboard.jobs.rules import rulebook_file

                name, rulebook = rulebook_file(decks[0], layout.paper)
                delivery.add(output / name, rulebook)
            if manifest:
                deliver_manifest(_suffixed(manifest, suffix), delivery, sheet_set.sheets, sheet_set.layout, designs)
    return Built(sheet_sets, delivery.files, surplus, delivery.notes)


def _read_earlier(manifest: Path, run: Run) -> list[Design]:
    designs = read_designs(manifest)
    if not all(design.is_comparable for design in designs):
        message = "another release of Punchboard wrote this manifest, and its pieces cannot be compared, so all reprint"
        hint = "to reprint less, first build the game as it was printed with --manifest, and compare with that"
        run.problems.warn(message, Location(manifest), hint)
    return designs


def _draw_all(editions: Sequence[tuple[Game, Style]], run: Run, layout: Layout, only: Sequence[str]) -> list[_Drawn]:
    problems = Problems()
    drawn = []
    for game, style, patterns in _selections(editions, only):
        with problems.collect():
            deck = draw_for(game, run, style, layout, patterns)
            if not deck.pieces:
                raise InputError(f"{game.title} has nothing to print", hint="give a component a count of 1 or more")
            if layout.backs != "none" and not any(piece.back for piece in deck.pieces):
                run.problems.warn(f"no piece of {game.title} has a back", hint='give its template a "back"')
            for warning in text_fit_warnings(deck.pieces, style.scale):
                run.problems.add(warning)
            drawn.append(_Drawn(deck, style, patterns))
    problems.raise_errors()
    return drawn


def _selections(editions: Sequence[tuple[Game, Style]], only: Sequence[str]) -> list[tuple[Game, Style, Sequence[str]]]:
    """Share the `only` patterns among the games. A pattern need match in only one, and games with none are left out."""
    games = {game.file: game for game, _ in editions}
    if not only or len(games) == 1:
        return [(game, style, only) for game, style in editions]
    patterns = [pattern for typed in only for pattern in as_list(typed)]
    matched = {
        file: [pattern for pattern in patterns if select(game, [pattern], Problems())] for file, game in games.items()
    }
    # Every game gets the patterns that match nowhere, so that drawing it reports them.
    unmatched = [pattern for pattern in patterns if not any(pattern in found for found in matched.values())]
    return [(game, style, own) for game, style in editions if (own := matched[game.file] + unmatched)]


def _suffixed(file: Path, suffix: str) -> Path:
    return file.parent / f"{file.stem}{suffix}{file.suffix}"
