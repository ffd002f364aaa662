"""Answers the page's requests. No part of a request ever becomes a file's path."""

import json
import re
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from punchboard.base.limits import MAX_NOTE_LENGTH
from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import COMPONENTS
from punchboard.preflight.guides import GUIDE_ROOM
from punchboard.preview.layers import choices
from punchboard.preview.layers.listing import Listing
from punchboard.preview.printing import form_of
from punchboard.preview.printouts import folded_svg
from punchboard.preview.proof import Proof
from punchboard.preview.studio import Choices, Studio
from punchboard.review.gallery import PAGE_FILES, framed, problem_data
from punchboard.review.notes import edition_name, placed
from punchboard.scene.piece import Side

_PAGE = Path(__file__).parent / "page"
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
}
_ASSETS = {
    f"/{file.name}": file
    for folder in (PAGE_FILES, _PAGE)
    for file in folder.iterdir()
    if file.suffix in (".js", ".css", ".svg")
}
_OF_PROOF = re.compile(r"/proofs/([\w-]+)/(.+)")
_PIECE = re.compile(r"pieces/([0-9]{1,6})-(front|back)\.(svg|png|layers|folded)")
_DOWNLOAD = re.compile(r"/downloads/(sheets|rules|box|front|back)\.(pdf|svg|png)")
_PIXELS = re.compile(r"[1-9][0-9]{0,8}")
_MOST_PIXELS = 2000
_PRINTOUT = re.compile(r"(sheets|rules|box)(?:/([0-9]{1,6})\.svg)?")
_IN_THEME = re.compile(r"/themed/(front|back)\.svg")


class Reply(NamedTuple):
    body: bytes
    kind: str
    status: HTTPStatus = HTTPStatus.OK
    file_name: str | None = None

    @property
    def content_type(self) -> str:
        return _TYPES[self.kind]


def answer(studio: Studio, target: str, posted: bytes | None = None) -> Reply:
    path, _, query_text = target.partition("?")
    try:
        reply = _answer(studio, path, dict(parse_qsl(query_text))) if posted is None else _post(studio, path, posted)
        return reply or Reply(b"Not Found", "txt", HTTPStatus.NOT_FOUND)
    except InputError as error:
        return _json({"problems": problem_data(error.problems)})._replace(status=HTTPStatus.UNPROCESSABLE_ENTITY)


def _post(studio: Studio, path: str, posted: bytes) -> Reply | None:
    """Answers a comment or ticks it off."""
    form = dict(parse_qsl(posted.decode(errors="replace")))
    comment, done = form.get("comment", "").strip(), {"true": True, "false": False}.get(form.get("done", ""))
    if path != "/answers" or (not comment and done is None):
        return None
    studio.answer_note(form.get("answers", ""), comment, done)
    return _json({"problems": []})


def _answer(studio: Studio, path: str, query: Choices) -> Reply | None:
    if path == "/":
        parts, editor = ((_PAGE / name).read_text(encoding="utf-8") for name in ("parts.html", "editor.html"))
        return Reply(framed("icon.svg", *[*parts.split("\n\n"), editor]).encode(), "html")
    if asset := _ASSETS.get(path):
        return Reply(asset.read_bytes(), asset.suffix[1:])
    if path == "/revision":
        return _json(studio.revision)
    if path == "/state":
        return _json(_state(studio, query))
    if found := _DOWNLOAD.fullmatch(path):
        return _download(studio, found[1], found[2], query)
    if found := _IN_THEME.fullmatch(path):
        proof, is_broken, *_ = studio.attempt(query)
        if proof and not is_broken and (index := proof.index_of(query.get("id", ""))) is not None:
            return Reply(proof.piece_picture(index, _side(found[1]), "guides" in query), "svg")
    if (found := _OF_PROOF.fullmatch(path)) and (proof := studio.proof_named(found[1])):
        return _from_proof(studio, proof, found[2], query)
    return None


def _download(studio: Studio, what: str, suffix: str, query: Choices) -> Reply | None:
    """Makes a download from the files as they are now, since the page may not have caught up with a save."""
    side = what in ("front", "back")
    if side == (suffix == "pdf"):
        return None
    shown = studio.proof_named(query.get("shown", ""))
    studio.notice_changes()
    proof, is_broken, problems, _, layout, _ = studio.attempt(query)
    if proof and not is_broken and side:
        index = proof.index_of(query.get("id", ""), shown)
        if index is None:
            raise InputError(f'the game no longer has "{query.get("id")}"')
        name, data = proof.piece_file(index, _side(what), suffix, "guides" in query)
    elif proof and layout:
        if what == "rules" and not proof.deck.game.has_rulebook:
            return None
        name, data = proof.printout(what, layout).pdf()
    else:
        raise InputError.of(problems)
    return Reply(data, suffix, file_name=name)


def _from_proof(studio: Studio, proof: Proof, path: str, query: Choices) -> Reply | None:
    guides = "guides" in query
    if path == "warnings":
        own = [(piece.id, problem_data(problems)) for piece, problems in proof.warnings.own.items() if problems]
        judged = {note["on"] for note in placed(studio.notes, proof.deck.game) if note["verdict"] and note["on"]}
        return _json({"problems": problem_data(proof.warnings.preflight), "pieces": own, "looks": proof.looks(judged)})
    if path in ("fonts", "pictures"):
        return _json(choices.fonts_of(proof.deck) if path == "fonts" else choices.pictures_like(query, proof.deck))
    if (sample := choices.SAMPLES.get(path)) and (drawn := sample(query.get("name", ""), proof.deck)):
        return Reply(drawn, "svg")
    if (found := _PRINTOUT.fullmatch(path)) and (found[1] != "rules" or proof.deck.game.has_rulebook):
        printout = proof.printout(found[1], studio.layout(query))
        if not found[2]:
            return _json(printout.data())
        if int(found[2]) < len(printout.data()["pages"]):
            return Reply(printout.picture(int(found[2]), guides), "svg")
    if (found := _PIECE.fullmatch(path)) and (index := int(found[1])) < len(proof.deck.pieces):
        side = _side(found[2])
        if found[3] == "layers":
            return _json(Listing(proof, index, side).data())
        if found[3] == "folded" and (picture := folded_svg(proof.deck.pieces[index])):
            return Reply(picture, "svg")
        if found[3] == "svg":
            return Reply(proof.piece_picture(index, side, guides), "svg")
        if _PIXELS.fullmatch(pixels := query.get("pixels", "")):
            return Reply(proof.piece_picture(index, side, guides, min(int(pixels), _MOST_PIXELS)), "png")
    return None


def _side(name: str) -> Side:
    return "front" if name == "front" else "back"


def _file_name(file: Path) -> str:
    return f"the built-in {file.relative_to(COMPONENTS).as_posix()}" if COMPONENTS in file.parents else shown_path(file)


def _state(studio: Studio, query: Choices) -> dict[str, Any]:
    revision, shown = studio.revision, studio.proof_named(query.get("shown", ""))
    proof, is_broken, problems, default, layout, command = studio.attempt(query)
    notes = placed(studio.notes, proof.deck.game) if proof else []
    opened = proof.index_of(query["id"], shown) if proof and "id" in query else None
    return {
        "opened": proof.deck.pieces[opened].id if proof and opened is not None else None,
        "notes": notes,
        "longestNote": MAX_NOTE_LENGTH,
        "faultySettings": [] if layout else studio.faulty_settings(query, None if is_broken else proof),
        "revision": revision,
        "file": _file_name(studio.file),
        "problems": problem_data([*problems, *studio.note_errors]),
        "broken": is_broken,
        "themes": list(studio.themes),
        "variants": studio.variants,
        "form": form_of(default),
        "canPrint": bool(layout),
        "hasCutFiles": bool(layout and (layout.cut_files != "none" or layout.marks == "cricut")),
        "command": command,
        "proof": proof
        and {
            "name": proof.name,
            "edition": edition_name(proof.deck),
            "hasRulebook": proof.deck.game.has_rulebook,
            "url": f"proofs/{proof.name}",
            "title": proof.deck.look.title,
            "theme": proof.deck.style.theme,
            "variant": proof.deck.style.variant,
            "ink": "low" if proof.style.low_ink else "full",
            "faultyBacks": proof.has_faulty_backs,
            "guideRoom": proof.bleed + GUIDE_ROOM,
            "pieces": proof.pieces_data,
        },
    }


def _json(value: object) -> Reply:
    return Reply(json.dumps(value).encode(), "json")
