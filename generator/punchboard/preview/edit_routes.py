"""Answers the page's edits. To add a kind of edit, write an `Action` and name it in `ACTIONS`."""

import json
from typing import Any
from urllib.parse import parse_qsl

from punchboard.base.problems import InputError
from punchboard.base.resources import is_built_in
from punchboard.preview import routes
from punchboard.preview.editor import Action, Edit, Editor
from punchboard.preview.layers.changes import change_layers
from punchboard.preview.studio import Choices
from punchboard.review.gallery import problem_data

ACTIONS: dict[str, Action] = {
    "layers": change_layers,
}


def answer(editor: Editor, target: str, posted: bytes | None = None) -> routes.Reply:
    """Answer `POST edits/NAME` and `GET editing`, and pass other requests on. A refusal has `problems`."""
    path, _, query = target.partition("?")
    choices, data = dict(parse_qsl(query)), None
    try:
        if posted is not None and path.startswith("/edits/"):
            data = _edited(editor, path.removeprefix("/edits/"), choices, posted)
        elif path == "/editing":
            data = _editing(editor)
        elif path == "/state":
            editor.review(choices)
    except InputError as error:
        data = None if path == "/state" else {"problems": problem_data(error.problems)}
    return routes.Reply(json.dumps(data).encode(), "json") if data else routes.answer(editor.studio, target, posted)


def _edited(editor: Editor, name: str, choices: Choices, posted: bytes) -> dict[str, Any]:
    try:
        asked = json.loads(posted)
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict) or name not in (*ACTIONS, "undo", "redo"):
        raise InputError("this is not an edit that the page makes")
    edit = Edit(editor.studio, choices, asked)
    if name in ACTIONS:
        result, proof = editor.apply(ACTIONS[name], edit)
    else:
        result, proof = None, editor.step(edit, back=name == "undo")
    redrawn = (
        [(piece.id, f"proofs/{proof.name}/pieces/{at}") for at, piece in enumerate(proof.deck.pieces)] if proof else []
    )
    return {"result": result, "theme": edit.made_theme, "redrawn": redrawn, **_editing(editor), "problems": []}


def _editing(editor: Editor) -> dict[str, Any]:
    studio = editor.studio
    copy = f"punchboard new my-game --from {studio.file.parent.name}" if is_built_in(studio.file) else None
    return {
        "revision": studio.revision,
        "problems": problem_data(editor.refusal),
        "copyCommand": copy,
        **editor.history,
    }
