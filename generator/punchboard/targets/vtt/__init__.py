"""A game as a file for virtualtabletop.io: a ZIP of one table and its pictures."""

import html
import io
import json
import zipfile
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path

from punchboard.base.limits import MAX_TABLE_PIECES
from punchboard.base.problems import InputError
from punchboard.base.resources import COMPONENTS
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.game import Game
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.piece import Page
from punchboard.targets.piles import piles_in_play
from punchboard.targets.vtt.pictures import render
from punchboard.targets.vtt.pieces import pictures_of, piece_widgets
from punchboard.targets.vtt.plan import Plan
from punchboard.targets.vtt.setup_file import SetupFile, read_setup
from punchboard.targets.vtt.table import furniture
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import names_file, part_name, safe_stem

_VERSION = 16  # of the format; a server upgrades an older file, and refuses a newer one
_MOST_JSON_BYTES = 20_000_000
_PAGE_PIXELS = 1900
_FEWER = 'choose some with --only, or give the others "role: none"'


def export_vtt(
    game: Game, run: Run, output: Path, style: Style, only: Sequence[str], rulebook: Callable[[Deck], Sequence[Page]]
) -> list[Path]:
    """Write to `output` if it ends in .vtt; else a file for each theme into that folder."""
    styles, is_file = styles_of(game, style), names_file(output, ".vtt")
    if is_file and styles[1:]:
        raise InputError("a .vtt file holds one theme", hint="give -o a folder")
    if not only:
        _refuse_crowd(sum(component.count for component in game.components if component.role != "none"))
    with Delivery(run, output) as delivery:
        for each in styles:
            deck = draw_deck(game, run, each, only, backs=True)
            file = output if is_file else output / f"{part_name(safe_stem(deck.name), only)}.vtt"
            delivery.add(file, _zipped(plan_table(deck, only), rulebook(deck)))
    return delivery.files


def _refuse_crowd(pieces: int) -> None:
    if pieces > MAX_TABLE_PIECES:
        raise InputError(f"{pieces:,} pieces are over the limit of {MAX_TABLE_PIECES:,} on one table", hint=_FEWER)


def plan_table(deck: Deck, only: Sequence[str] = ()) -> Plan:
    """A game that names no set-up gets that of its built-in type, if its pieces suit it. `only` gets none."""
    game, run, piles = deck.game, deck.look.run, piles_in_play(deck)
    _refuse_crowd(sum(piece.count for pile in piles for piece in pile.pieces))
    if game.setup and not only:
        setup = read_setup(game.setup, run)
        run.problems.raise_errors()
        return Plan(deck, piles, setup)
    if game.type.kinds and not only:
        with suppress(InputError):
            return Plan(deck, piles, read_setup(COMPONENTS / game.type.name / "setup.yaml", run))
    return Plan(deck, piles, SetupFile.model_construct())


def _zipped(plan: Plan, pages: Sequence[Page]) -> bytes:
    deck = plan.deck
    wanted: dict[Hashable, tuple[Page, float]] = dict(pictures_of(plan))
    wanted |= {number: (page, _PAGE_PIXELS) for number, page in enumerate(pages)}
    urls, entries = render(wanted, deck.look.run)
    page_urls = [urls[number] for number in range(len(pages))]
    pieces = (widget for spot in plan.spots if spot.items for widget in piece_widgets(spot, plan, urls))
    players = plan.setup.players
    info = {
        "name": deck.look.title,
        "image": next(iter(page_urls or urls.values())),
        "players": "-".join(map(str, sorted({min(players), max(players)}))),
        # The server reads these two as HTML.
        "attribution": html.escape(deck.look.credit(page.scene for page, _ in wanted.values())),
        "ruleText": "".join(f'<img src="{url}" width="100%" style="background: white">' for url in page_urls),
    }
    table = {"_meta": {"version": _VERSION, "info": info}}
    table |= {widget["id"]: widget for widget in (*furniture(plan, page_urls), *pieces)}
    text = json.dumps(table, separators=(",", ":")).encode()
    if len(text) > _MOST_JSON_BYTES:
        raise InputError(f"the table is over the format's limit of {_MOST_JSON_BYTES // 10**6} MB", hint=_FEWER)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("0.json"), text, zipfile.ZIP_DEFLATED)
        for name, picture in entries.items():
            archive.writestr(zipfile.ZipInfo(name), picture)
    return file.getvalue()
