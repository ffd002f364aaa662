"""Answers the page's edits. To add a kind of edit, write an `Action` and name it in `ACTIONS`."""

import json
from typing import Any
from urllib.parse import parse_qsl

from punchboard.base.problems import InputError
from punchboard.base.resources import is_built_in
from punchboard.deck.finished import finished_file
from punchboard.preview import routes
from punchboard.preview.cells import card_in, cells_data, edit_cell, put_back, without_copies
from punchboard.preview.dropping import drop_picture
from punchboard.preview.editor import Action, Edit, Editor, piece_at
from punchboard.preview.layers.changes import change_layers
from punchboard.preview.studio import Choices, Studio
from punchboard.preview.theme_values import edit_theme, theme_data, theme_note
from punchboard.review.gallery import problem_data

ACTIONS: dict[str, Action] = {
    "layers": change_layers,
    "cell": edit_cell,
    "put-back": put_back,
    "theme": edit_theme,
    "picture": drop_picture,
}


def answer(editor: Editor, target: str, posted: bytes | None = None) -> routes.Reply:
    """Answer `POST edits/NAME`, `GET editing` and `GET content`, and pass the rest on. A refusal has `problems`."""
    path, _, query = target.partition("?")
    choices, data = dict(parse_qsl(query)), None
    try:
        if posted is not None and path.startswith("/edits/"):
            data = _edited(editor, path.removeprefix("/edits/"), choices, posted)
        elif path == "/editing":
            data = _editing(editor) | {"noCopies": _no_copies_data(editor.studio, choices)}
        elif path == "/content":
            data = _content(editor.studio, choices)
        elif path == "/state":
            editor.review(choices)
    except InputError as error:
        data = None if path == "/state" else {"problems": problem_data(error.problems), **editor.history}
    return routes.Reply(json.dumps(data).encode(), "json") if data else routes.answer(editor.studio, target, posted)


def _edited(editor: Editor, name: str, choices: Choices, posted: bytes) -> dict[str, Any]:
    try:
        asked = json.loads(posted)
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict) or name not in (*ACTIONS, "undo", "redo"):
        raise InputError("this is not an edit that the page makes")
    if finished_file(editor.studio.source):
        raise InputError("finished cards have no game file to edit", hint="change them where they were made")
    edit = Edit(editor.studio, choices, asked)
    if name in ACTIONS:
        result, proof = editor.apply(ACTIONS[name], edit)
    else:
        result, proof = None, editor.step(edit, back=name == "undo")
    redrawn = (
        [(piece.id, f"proofs/{proof.name}/pieces/{at}") for at, piece in enumerate(proof.deck.pieces)] if proof else []
    )
    return {"result": result, "theme": edit.made_theme, "redrawn": redrawn, **_editing(editor), "problems": []}


def _content(studio: Studio, query: Choices) -> dict[str, Any]:
    """While the game is broken, the page sends a `revision`, and gets the cells as the files have them."""
    proof, index = piece_at(studio, query.get("address", ""))
    card = card_in(proof, index, studio.game() if "revision" in query else None)
    theme = {"theme": theme_data(proof.deck), "themeNote": theme_note(proof.deck.look.theme)}
    return {"id": proof.deck.pieces[index].id, "card": card and cells_data(card), **theme}


def _no_copies_data(studio: Studio, query: Choices) -> list[tuple[str, str]]:
    """The ids and the names of the cards that have no copies, and so no picture to click."""
    if not (proof := studio.proof_named(query.get("shown", ""), redraws=False)):
        return []
    name_of = proof.deck.game.kinds["card"].printed_name
    return [
        (key, (name_of and name_of(card, proof.deck.look)) or key)
        for key, card in without_copies(proof.deck.game).items()
    ]


def _editing(editor: Editor) -> dict[str, Any]:
    studio = editor.studio
    copy = f"punchboard new my-game --from {studio.file.parent.name}" if is_built_in(studio.file) else None
    return {
        "revision": studio.revision,
        "problems": problem_data(editor.refusal),
        "copyCommand": copy,
        **editor.history,
    }
