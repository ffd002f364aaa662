"""A whole deck as one PDF/X-1a file in CMYK, as DriveThruCards asks for it."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from punchboard.base.problems import InputError, Problems, shown_path
from punchboard.base.wording import and_more
from punchboard.base.workers import worked_ahead
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.game import Game
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.color import WHITE
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import IDENTITY, MM_PER_INCH, rotation, scaling
from punchboard.scene.items import Shape, group
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece, Side
from punchboard.targets.press.flatten import Flattener
from punchboard.targets.press.inking import Inked, Inker, is_fine_black
from punchboard.targets.press.pdf import press_pdf
from punchboard.targets.shops import PRESET_OVERDRAW, warn_of_text
from punchboard.template.artwork import theme_back
from punchboard.write.cmyk import INK_LIMIT, SWOP_V2, Press, open_press
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import names_file, part_name, safe_stem

_BLEED = _SAFE = MM_PER_INCH / 8
_SIDES: tuple[Side, ...] = "back", "front"
_LEAST_RECTANGLE = 0.95  # the share of its bounding box that a rectangle with round corners still fills
_MOST_SIZES_NAMED = 4


def export_for_press(
    game: Game,
    run: Run,
    output: Path,
    style: Style,
    only: Sequence[str],
    profile: Path | None = None,
    ink_limit: int = INK_LIMIT,
) -> list[Path]:
    """Write the PDF `output`, or one for each theme in that folder. Without a `profile`, an installed one is used."""
    styles, is_file = styles_of(game, style), names_file(output, ".pdf") and not output.is_dir()
    if is_file and len(styles) > 1:
        raise InputError(f'{len(styles)} themes cannot share the file "{shown_path(output)}"', hint="give -o a folder")
    press = open_press(profile, run, ink_limit)
    if not press.is_swop:
        hint = "colours may shift; give the shop's profile to --profile"
        run.problems.warn(f'DriveThruCards asks for "{SWOP_V2}", and this profile is "{press.name}"', hint=hint)
    with Delivery(run, output) as delivery:
        for each in styles:
            deck = draw_deck(game, run, each, only, bleed=PRESET_OVERDRAW, backs=True)
            deck.refuse_unfinished()
            stem = part_name(safe_stem(f"{deck.name}-drivethrucards"), only)
            delivery.add(output if is_file else output / f"{stem}.pdf", _pdf(deck, press, run))
    return delivery.files


class _Face(NamedTuple):
    """One side of a design. `number` is the first page that shows it."""

    piece: Piece
    side: Side
    number: int
    page: Page


def _pdf(deck: Deck, press: Press, run: Run) -> Iterator[bytes]:
    if not (pieces := [piece for piece in deck.pieces if piece.count]):
        raise InputError("there are no cards to print")
    _warn_of_cuts(pieces, run.problems)
    warn_of_text(pieces, _SAFE, run.problems)
    prints, order = Fingerprints(), list[str]()
    faces: dict[str, _Face] = {}
    for piece in _with_backs(pieces, deck, run.problems):
        keys = []
        for number, side in enumerate(_SIDES, len(order) + 1):
            page = _page_of(piece, side)
            keys.append(prints.of_item(page.scene))
            faces.setdefault(keys[-1], _Face(piece, side, number, page))
        order += keys * piece.count
    inked = dict(zip(faces, _separated(list(faces.values()), press, run), strict=True))
    heaviest = max(faces, key=lambda key: inked[key].heaviest)
    _report_ink(faces[heaviest], inked[heaviest], press.ink_limit, run.problems)
    pages = {key: replace(each.page, scene=group(each.page.scene, shared=True)) for key, each in inked.items()}
    credit = deck.look.credit(face.page.scene for face in faces.values())
    digest = blake2b("".join(order).encode()).hexdigest()
    return press_pdf((pages[key] for key in order), press, deck.caption, credit, _date(run), digest, run.track)


def _page_of(piece: Piece, side: Side) -> Page:
    """Lay a face on an upright page. A wide card's back turns the opposite way, as it is seen from the other side."""
    trim = piece.outline.box
    is_wide = trim.width > trim.height + 0.01 and piece.outline.box_share >= _LEAST_RECTANGLE
    turn = rotation(90 if side == "front" else -90) if is_wide else IDENTITY
    trim = trim.transformed(turn)
    paper = Shape(rect(trim.grown(_BLEED + 1)), WHITE)
    return Page(trim.grown(_BLEED), group(paper, group(piece.sides[side], transform=turn)), trim)


def _with_backs(pieces: Sequence[Piece], deck: Deck, problems: Problems) -> list[Piece]:
    def with_back(piece: Piece) -> Piece:
        outline = piece.outline_of("back").transformed(scaling(1 / deck.style.scale))
        return replace(piece, back=group(theme_back(outline, deck.look), transform=scaling(deck.style.scale)))

    if bare := [piece for piece in pieces if not piece.back]:
        message = f"{and_more(bare[0].id, len(bare) - 1)} has no back, and gets the theme's"
        problems.warn(message, bare[0].where, 'give its template a "back"')
    return [piece if piece.back else with_back(piece) for piece in pieces]


def _warn_of_cuts(pieces: Sequence[Piece], problems: Problems) -> None:
    sizes: dict[str, list[Piece]] = {}
    for piece in pieces:
        short, long = sorted(round(side, 1) for side in piece.outline.box[2:])
        sizes.setdefault(f"{short:g} x {long:g} mm", []).append(piece)
    if len(sizes) > 1:
        named = [f"{and_more(alike[0].id, len(alike) - 1)} at {size}" for size, alike in sizes.items()]
        listed = ", ".join(named[:_MOST_SIZES_NAMED])
        if len(named) > _MOST_SIZES_NAMED:
            listed += ", ..."
        hint = "a shop cuts a deck to one size, so write a file for each with --only"
        problems.warn(f"the file has pages of {len(sizes)} sizes: {listed}", hint=hint)
    if shaped := [piece for piece in pieces if piece.outline.box_share < _LEAST_RECTANGLE]:
        message = f"{and_more(shaped[0].id, len(shaped) - 1)} is no rectangle, and the file has no cut line for it"
        problems.warn(message, shaped[0].where, "agree its shape with the shop, or leave it out with --only")


def _separated(faces: Sequence[_Face], press: Press, run: Run) -> list[Inked]:
    """Flatten each face and choose its black ink. Warn of small text that had to become part of a picture."""
    inker = Inker(press)

    def prepare(face: _Face) -> tuple[Inked, list[str]]:
        flat = Flattener(face.page)
        return inker.inked(flat.page), [text.text for text, at in flat.covered_text if is_fine_black(text, at)]

    prepared, blurred = [], []
    with closing(worked_ahead(prepare, faces)) as results:
        for face, result in zip(faces, run.track(results, len(faces), "Separating"), strict=True):
            run.problems.stop_if_flooded()
            with run.problems.collect(face.piece.where):
                inked, covered = result()
                prepared.append(inked)
                blurred += [(face.piece, covered[-1])] if covered else []
    run.problems.raise_errors()
    if blurred:
        (piece, text), others = blurred[0], len({piece for piece, _ in blurred}) - 1
        message = f'{and_more(piece.id, others)} has small text under something translucent, such as "{text.strip()}"'
        run.problems.warn(message, piece.where, "it prints as a picture in four inks; put the text's layer on top")
    return prepared


def _report_ink(face: _Face, inked: Inked, limit: int, problems: Problems) -> None:
    x, y = inked.at[0] - face.page.box.x, inked.at[1] - face.page.box.y
    place = f"page {face.number}, {x:z.0f} mm from the left and {y:z.0f} mm from the top"
    message = f'the heaviest ink is {min(inked.heaviest, limit)}%, on the {face.side} of "{face.piece.id}": {place}'
    problems.note(message, hint=f"the limit is {limit}%; --ink-limit sets another")


def _date(run: Run) -> datetime:
    """Return SOURCE_DATE_EPOCH, or else the newest source's date, so that the same sources give the same file."""
    with suppress(KeyError, ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(int(os.environ["SOURCE_DATE_EPOCH"]), UTC)
    changes = (stamp[0] for file, stamp in run.files.items() if stamp and file.is_file())
    return datetime.fromtimestamp(max([0, *changes]) // 10**9, UTC)
