"""Answers the page's requests. No part of a request ever becomes a file's path."""

import json
import re
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from punchboard.base.limits import MAX_LENGTH_MM
from punchboard.base.problems import InputError, Location, shown_path
from punchboard.base.resources import COMPONENTS
from punchboard.load.numbers import parse_number
from punchboard.preflight.guides import GUIDE_ROOM
from punchboard.preview.printing import form_of
from punchboard.preview.proof import Proof
from punchboard.preview.studio import Choices, Studio
from punchboard.review.designs import designs_of
from punchboard.review.gallery import PAGE_FILES, design_data, framed, problem_data
from punchboard.scene.piece import Side

_PAGE = Path(__file__).parent / "page"
_ASSETS = {
    f"/{file.name}": file for folder in (PAGE_FILES, _PAGE) for file in folder.iterdir() if file.suffix != ".html"
}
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
_PIECE = re.compile(r"pieces/([0-9]{1,6})-(front|back)\.(svg|png|layers)")
_DOWNLOAD = re.compile(r"/downloads/(?:sheets|(front|back))\.(pdf|svg|png)")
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


def answer(studio: Studio, target: str) -> Reply:
    path, _, query_text = target.partition("?")
    query = dict(parse_qsl(query_text))
    try:
        return _answer(studio, path, query) or Reply(b"Not Found", "txt", HTTPStatus.NOT_FOUND)
    except InputError as error:
        return _json({"problems": problem_data(error.problems)})._replace(status=HTTPStatus.UNPROCESSABLE_ENTITY)


def _answer(studio: Studio, path: str, query: Choices) -> Reply | None:
    if path == "/":
        head, footer, tools = (_PAGE / "parts.html").read_text(encoding="utf-8").split("\n\n")
        return Reply(framed(head, "icon.svg", footer, tools).encode(), "html")
    if asset := _ASSETS.get(path):
        return Reply(asset.read_bytes(), asset.suffix[1:])
    if path == "/revision":
        return _json(studio.revision)
    if path == "/state":
        return _json(_state(studio, query))
    if found := _DOWNLOAD.fullmatch(path):
        return _download(studio, found[1], found[2], query)
    if (found := _OF_PROOF.fullmatch(path)) and (proof := studio.proof_named(found[1])):
        return _from_proof(studio, proof, found[2], query)
    return None


def _download(studio: Studio, side: str | None, suffix: str, query: Choices) -> Reply | None:
    """Makes a download from the files as they are now, since the page may not have caught up with a save."""
    if bool(side) == (suffix == "pdf"):
        return None
    studio.notice_changes()
    proof, is_broken, problems, _, layout, _ = studio.attempt(query)
    if proof and not is_broken and side:
        index = next((at for at, piece in enumerate(proof.deck.pieces) if piece.id == query.get("id")), None)
        if index is None:
            raise InputError(f'the game no longer has "{query.get("id")}"')
        name, data = proof.piece_file(index, _side(side), suffix)
    elif proof and layout:
        name, data = proof.sheets(layout).pdf()
    else:
        raise InputError.of(problems)
    return Reply(data, suffix, file_name=name)


def _from_proof(studio: Studio, proof: Proof, path: str, query: Choices) -> Reply | None:
    guides = "guides" in query
    if path == "warnings":
        return _json({"problems": problem_data(proof.warnings)})
    if path == "sheets":
        sheets = proof.sheets(studio.layout(query))
        _, width, height = sheets.layout.paper
        return _json({"labels": sheets.labels, "summary": sheets.summary, "width": width, "height": height})
    if (found := _SHEET.fullmatch(path)) and int(found[1]) < len((sheets := proof.sheets(studio.layout(query))).labels):
        return Reply(sheets.picture(int(found[1]), guides), "svg")
    if (found := _PIECE.fullmatch(path)) and (index := int(found[1])) < len(proof.deck.pieces):
        side = _side(found[2])
        if found[3] == "layers":
            x, y = (parse_number(query.get(name, ""), -MAX_LENGTH_MM, 2 * MAX_LENGTH_MM) for name in "xy")
            layers = [_line(where) for where in proof.layers_at(index, side, (x, y))]
            return _json({"layers": layers, "piece": _line(proof.deck.pieces[index].where)})
        if found[3] == "svg":
            return Reply(proof.piece_picture(index, side, guides), "svg")
        if _PIXELS.fullmatch(pixels := query.get("pixels", "")):
            return Reply(proof.piece_picture(index, side, guides, min(int(pixels), _MOST_PIXELS)), "png")
    return None


def _side(name: str) -> Side:
    return "front" if name == "front" else "back"


def _line(where: Location | None) -> dict[str, str] | None:
    return where and {"where": f"{_file_name(where.file)}:{where.line}", "text": where.line_text.strip()[:200]}


def _file_name(file: Path) -> str:
    return f"the built-in {file.relative_to(COMPONENTS).as_posix()}" if COMPONENTS in file.parents else shown_path(file)


def _state(studio: Studio, query: Choices) -> dict[str, Any]:
    revision = studio.revision
    proof, is_broken, problems, default, layout, command = studio.attempt(query)
    return {
        "revision": revision,
        "file": _file_name(studio.file),
        "problems": problem_data(problems),
        "broken": is_broken,
        "themes": list(studio.themes),
        "variants": studio.variants,
        "form": form_of(default),
        "canPrint": bool(layout),
        "hasCutFiles": bool(layout and (layout.cut_files != "none" or layout.marks == "cricut")),
        "command": command,
        "proof": proof
        and {
            "url": f"proofs/{proof.name}",
            "title": proof.deck.look.title,
            "theme": proof.deck.style.theme,
            "variant": proof.deck.style.variant,
            "ink": "low" if proof.style.low_ink else "full",
            "faultyBacks": proof.has_faulty_backs,
            "guideRoom": proof.bleed + GUIDE_ROOM,
            "pieces": [design_data(design) for design in designs_of(proof.deck, all_fields=True)],
        },
    }


def _json(value: object) -> Reply:
    return Reply(json.dumps(value).encode(), "json")
