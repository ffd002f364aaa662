"""What each address answers. No part of a request ever becomes a file's path."""

import json
import re
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from punchboard.base.problems import InputError, Problem, shown_path
from punchboard.preview.proof import GUIDE_ROOM, Proof
from punchboard.preview.studio import Studio
from punchboard.scene.piece import Piece, Side

_PAGE = Path(__file__).parent / "page"
_ASSETS = {"/": "index.html"} | {f"/{file.name}": file.name for file in _PAGE.iterdir()}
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
_OF_PROOF = re.compile(r"/proofs/([\w-]+)/(.+)")
_PIECE = re.compile(r"(pieces|files)/([0-9]{1,6})-(front|back)\.(svg|png)")
_PIXELS = re.compile(r"[1-9][0-9]{0,8}")
_MOST_PIXELS = 2000
_SHEET = re.compile(r"sheets/([0-9]{1,6})\.svg")


class Reply(NamedTuple):
    body: bytes
    kind: str
    status: HTTPStatus = HTTPStatus.OK
    file_name: str | None = None

    @property
    def content_type(self) -> str:
        return _TYPES[self.kind]


def refusal(status: HTTPStatus) -> Reply:
    return Reply(status.phrase.encode(), "txt", status)


def answer(studio: Studio, target: str) -> Reply:
    path, _, query_text = target.partition("?")
    query = dict(parse_qsl(query_text))
    if asset := _ASSETS.get(path):
        return Reply((_PAGE / asset).read_bytes(), asset.rpartition(".")[2])
    if path == "/revision":
        return _json(studio.revision)
    if path == "/state":
        return _json(_state(studio, query))
    if (found := _OF_PROOF.fullmatch(path)) and (proof := studio.proof_named(found[1])):
        try:
            if reply := _from_proof(proof, found[2], query):
                return reply
        except InputError as error:
            return _json({"problems": _problems(error.problems)})._replace(status=HTTPStatus.UNPROCESSABLE_ENTITY)
    return refusal(HTTPStatus.NOT_FOUND)


def _from_proof(proof: Proof, path: str, query: Mapping[str, str]) -> Reply | None:
    guides = "guides" in query
    if path == "warnings":
        return _json({"problems": _problems(proof.warnings)})
    if path == "sheets":
        paper = proof.layout.paper
        return _json({"labels": proof.sheet_labels(), "width": paper.width, "height": paper.height})
    if path == "sheets.pdf":
        name, data = proof.pdf()
        return Reply(data, "pdf", file_name=name)
    if (found := _SHEET.fullmatch(path)) and int(found[1]) < len(proof.sheet_labels()):
        return Reply(proof.sheet_picture(int(found[1]), guides), "svg")
    if (found := _PIECE.fullmatch(path)) and (index := int(found[2])) < len(proof.deck.pieces):
        side: Side = "front" if found[3] == "front" else "back"
        if found[1] == "files":
            name, data = proof.piece_file(index, side, found[4])
            return Reply(data, found[4], file_name=name)
        if found[4] == "svg":
            return Reply(proof.piece_picture(index, side, guides), "svg")
        if _PIXELS.fullmatch(pixels := query.get("pixels", "")):
            return Reply(proof.piece_picture(index, side, guides, min(int(pixels), _MOST_PIXELS)), "png")
    return None


def _state(studio: Studio, query: Mapping[str, str]) -> dict[str, Any]:
    revision, style = studio.revision, studio.chosen_style(query)
    attempt = studio.attempt(style)
    proof, own_theme = attempt.proof, studio.own_theme
    return {
        "revision": revision,
        "file": shown_path(studio.file),
        "problems": _problems(attempt.problems),
        "broken": attempt.is_broken,
        "ownTheme": own_theme or "default",
        "themes": [theme for theme in studio.themes if theme != own_theme],
        "variants": studio.variants,
        "variant": style.variant or next(iter(studio.variants), None),
        "ink": "low" if style.low_ink else "full",
        "proof": proof
        and {
            "url": f"/proofs/{proof.name}",
            "title": proof.deck.look.title,
            "paper": proof.layout.paper.name,
            "guideRoom": proof.layout.bleed + GUIDE_ROOM,
            "pieces": [_piece(piece) for piece in proof.deck.pieces],
        },
    }


def _piece(piece: Piece) -> dict[str, Any]:
    box = piece.outline.box
    size = {"width": round(box.width, 2), "height": round(box.height, 2)}
    return {"id": piece.id, "kind": piece.kind, "count": piece.count, "hasBack": bool(piece.back), **size}


def _problems(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "severity": problem.severity,
            "message": problem.message,
            "where": str(problem.where or ""),
            "excerpt": "\n".join(problem.where.excerpt() if problem.where else ()),
            "hint": problem.hint or "",
        }
        for problem in sorted(problems, key=lambda problem: problem.severity != "error")
    ]


def _json(value: object) -> Reply:
    return Reply(json.dumps(value).encode(), "json")
