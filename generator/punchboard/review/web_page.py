"""Writes a review as one HTML file, which holds its own script, style and pictures."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from punchboard.base.limits import MAX_NOTE_LENGTH
from punchboard.base.problems import Problem
from punchboard.deck.game import Game
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.preflight.guides import GUIDE_ROOM
from punchboard.preflight.vision import NORMAL
from punchboard.review.designs import Edition, Options
from punchboard.review.gallery import PAGE_FILES, designs_data, framed, problem_data
from punchboard.review.note_files import read_notes
from punchboard.review.notes import about, anchors_of, edition_name, placed
from punchboard.review.picture_store import Face, PictureStore, data_url
from punchboard.review.plain_page import plain_page
from punchboard.review.privacy import fit_to_send, unprinted_words
from punchboard.review.warnings import warnings_by_piece
from punchboard.review.words import marked
from punchboard.scene.fingerprint import digest

# Mail makes a file a third larger again, and common services stop at 20 or 25 MB.
_MAILABLE_BYTES = 15_000_000
# In the order that they import each other. They share one scope, so no two may declare the same name.
_MODULES = "address", "pictures", "parts", "search", "notes", "zoom", "gallery", "reviewer", "print-size", "review"
_IMPORT = re.compile(r"^import [^;]*;\n", re.MULTILINE)


def web_page(game: Game, by_style: Mapping[Style, Edition], run: Run, options: Options, *, is_part: bool) -> bytes:
    """Returns the page. A part of a game is sent with the notes on its own pieces alone."""
    editions = list(by_style.values())
    store, deck, visions = PictureStore(options), editions[0].deck, options.visions
    edition_data = [_edition_data(game, edition, style, store, options) for style, edition in by_style.items()]
    signed, faults = read_notes(deck.game, run)
    for problem in faults:
        run.problems.add(problem)
    notes = placed(signed, deck.game)
    ids = {design.piece.id for edition in editions for design in edition.designs if design.status != "gone"}
    pieces = (piece for edition in editions for design in edition.designs for piece in design.versions.values())
    data = {
        "title": deck.look.title if len(editions) == 1 else deck.game.title,
        "file": deck.game.file.name,
        "received": about(notes, ids) if is_part else notes,
        "longestNote": MAX_NOTE_LENGTH,
        "facts": _facts(editions, visions),
        "isComparison": editions[0].is_comparison,
        "credit": deck.look.credit(art for piece in pieces for art in piece.sides.values()),
        "stamp": digest(
            game.title, repr([[each["anchor"] for each in edition["designs"]] for edition in edition_data])
        ),
        "bleed": options.bleed,
        "room": options.bleed + GUIDE_ROOM,
        "guides": options.guides,
        "visions": visions,
        "editions": edition_data,
        "outlines": store.outlines(),
        "pictures": store.pictures(run),
    }
    page = _page(data).encode()
    if len(page) > _MAILABLE_BYTES:
        message = f"the page takes {len(page) / 1e6:.0f} MB, which may be too much to mail"
        run.problems.warn(message, hint="send a part with --only, or use a lower --dpi")
    return page


def _facts(editions: Sequence[Edition], visions: Sequence[str]) -> str:
    """Returns the line under the title: a tally, and the options that the page has no switch for."""
    first, style = editions[0], editions[0].deck.style
    tally = first.tally
    if len(editions) > 1 and first.is_comparison:
        tally = "; ".join(f"{edition.deck.style.theme}: {edition.tally}" for edition in editions)
    scale = f"scale {style.scale:g}" if style.scale != 1 else None
    vision = visions[0] if visions[0] != NORMAL else None
    return " · ".join(filter(None, (tally, style.variant, "low ink" if style.low_ink else None, scale, vision)))


def _edition_data(game: Game, edition: Edition, style: Style, store: PictureStore, options: Options) -> dict[str, Any]:
    deck, current = edition.deck, [design for design in edition.designs if design.status != "gone"]
    (own, general, _), anchors = warnings_by_piece(deck, current), anchors_of(game, deck, style, current)
    unprinted = unprinted_words(edition.deck) if not options.all_fields and (general or any(own.values())) else set()

    def sent(problems: Iterable[Problem]) -> list[dict[str, Any]]:
        return problem_data(fit_to_send(problems, edition.deck, unprinted))

    designs = [
        data
        | {
            "status": design.status,
            "sides": design.sides,
            "changes": design.changes,
            "marked": [marked(before, after) for _, before, after in design.changes],
            "anchor": None if design.status == "gone" else anchors[design.piece.id],
            "cause": design.cause,
            "warnings": sent(own.get(design.piece, ())),
            "faces": [
                {"tag": tag, "side": side, "vision": vision, **store.add(Face(piece, side, vision))}
                for vision in options.visions
                for tag, piece in design.versions.items()
                for side in piece.sides
            ],
        }
        for design, data in zip(edition.designs, designs_data(deck, edition.designs), strict=True)
    ]
    return {"theme": deck.style.theme, "name": edition_name(deck), "designs": designs, "warnings": sent(general)}


def _page(data: dict[str, Any]) -> str:
    script = "".join(_IMPORT.sub("", _text_of(f"{name}.js")) for name in _MODULES)
    plain, plain_style, used = plain_page(data)
    style = "".join(map(_text_of, ("gallery.css", "zoom.css", "plain.css"))) + plain_style
    # The script takes these from the plain page, so that the file holds them once.
    data["pictures"] = [("" if at in used else url, dpi) for at, (url, dpi) in enumerate(data["pictures"])]
    policy = f"default-src 'none'; img-src data:; script-src {_policy_hash(script)}; style-src {_policy_hash(style)}"
    # With no "<" in it, nothing that a user typed can end the element.
    written = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
  <title>{html.escape(data["title"])}</title>
  <style>{style}</style>
  <script type="module">{script}</script>"""
    end = f'{plain}\n<script id="review" type="application/json">{written}</script>'
    settings, tools, footer = _text_of("review.html").split("\n\n")
    return framed(data_url("image/svg+xml", _text_of("icon.svg").encode()), head, settings, tools, footer, end)


def _text_of(name: str) -> str:
    return (PAGE_FILES / name).read_text(encoding="utf-8")


def _policy_hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
