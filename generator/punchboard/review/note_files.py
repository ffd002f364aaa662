"""Reads the files of notes that reviewers save, and writes the designer's answers beside them."""

import os
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import yaml
from pydantic import Field

from punchboard.base.limits import MAX_LENGTH_MM, MAX_NOTE_FILE_BYTES, MAX_NOTE_FILES, MAX_NOTE_LENGTH, MAX_NOTES
from punchboard.base.problems import InputError, Location, Problems
from punchboard.deck.game import Game
from punchboard.load.model import Model, validate
from punchboard.load.nodes import location_of
from punchboard.load.run import YAML_SUFFIXES, Run
from punchboard.load.values import Flag, FormatVersion, OneOf, Parsed, number, parse_text
from punchboard.write.delivery import Delivery

_FOLDER, _ANSWERS, _DESIGNER = "notes", "answers.yaml", "Designer"
_LONGEST_LABEL, _MOST_FIELDS = 300, 200


def _text_of(most: int) -> Parsed:
    def parse(node: object) -> str:
        if len(text := parse_text(node)) > most:
            raise InputError(f"this is over the limit of {most:,} characters", text.where)
        return str(text)

    return Parsed(parse, {"type": "string"})


_Label = Annotated[str, _text_of(_LONGEST_LABEL)]
_Mm = Annotated[float, number(-MAX_LENGTH_MM, 2 * MAX_LENGTH_MM)]


class Note(Model):
    """A comment or a verdict on a `piece`, or else a comment or a tick that `answers` the note with that `id`.

    `look` is the digest of the piece that was judged. `deck`, `template` and `fields` find a row again after it moves.
    """

    piece: _Label = ""
    title: _Label = ""
    comment: Annotated[str, _text_of(MAX_NOTE_LENGTH)] = ""
    verdict: Annotated[Literal["approved", "needs-work", "undecided"], OneOf("verdict")] | None = None
    answers: _Label = ""
    done: Flag | None = None
    spot: tuple[_Mm, _Mm] | None = Field(None, alias="at")
    side: Annotated[Literal["front", "back"], OneOf("side")] = "front"
    edition: _Label = ""
    date: _Label = ""
    id: _Label = ""
    look: _Label = ""
    deck: _Label = ""
    template: _Label = ""
    fields: Annotated[dict[_Label, _Label], Field(max_length=_MOST_FIELDS)] = {}


class _NoteFile(Model):
    format: FormatVersion = 1
    game: _Label = ""
    by: _Label = Field("", alias="from")
    notes: list[Any] = []


class Signed(NamedTuple):
    by: str
    note: Note


def read_notes(game: Game, run: Run) -> tuple[list[Signed], Problems]:
    """Returns the sound notes, oldest first, and the errors of the rest. A note that was saved twice counts once."""
    folder, problems, found = game.file.with_name(_FOLDER), Problems(), []
    run = run.opened_to(*game.root)
    run.note(folder)
    with problems.collect(Location(folder)):
        files = _files_in(folder, run)
        for file in files[:MAX_NOTE_FILES]:
            own = Run().opened_to(*run.root)  # so that one file's errors do not count against the next
            with own.problems.collect(Location(file)):
                found += _read(file, game, own)
            run.files.update(own.files)
            for problem in own.problems:
                problems.add(problem)
        if files[MAX_NOTE_FILES:]:
            message = f"this and the files after it are over the limit of {MAX_NOTE_FILES} files of notes"
            raise InputError(message, Location(files[MAX_NOTE_FILES]), "move those that are dealt with elsewhere")
    found.sort(key=lambda each: each.note.date)
    return list({each.note.id: each for each in found}.values()), problems


def _files_in(folder: Path, run: Run) -> list[Path]:
    if not os.path.isdir(folder):
        return []
    run.admit(folder)
    # Some browsers and mail programs add ".txt" to the name.
    return sorted(
        file for file in folder.glob("[!.]*") if file.name.lower().removesuffix(".txt").endswith(YAML_SUFFIXES)
    )


def _open(file: Path, run: Run) -> _NoteFile:
    run.require(file, Location(file), MAX_NOTE_FILE_BYTES)
    read = validate(_NoteFile, run.read_document(file, Location(file)), run)
    if len(read.notes) > MAX_NOTES:
        raise InputError(f"this is over the limit of {MAX_NOTES:,} notes in a file", location_of(read.notes[MAX_NOTES]))
    return read


def _read(file: Path, game: Game, run: Run) -> list[Signed]:
    read, notes = _open(file, run), []
    if read.game != game.file.name and read.game in os.listdir(game.file.parent):
        return []  # they are about another game in the same folder
    for place, node in enumerate(read.notes, 1):
        with run.problems.collect(location_of(node) or Location(file)):
            note = validate(Note, node, run)
            if not (note.piece or note.answers):
                raise InputError('a note needs a "piece", or the id of the note that it "answers"')
            notes.append(
                Signed(read.by or file.stem, note.model_copy(update={"id": note.id or f"{file.stem}-{place}"}))
            )
    return notes


def add_answer(game: Game, note_id: str, comment: str, done: bool | None) -> None:
    """Adds an answer or a tick to `notes/answers.yaml`. That file is left alone if it is damaged."""
    run, file = Run().opened_to(*game.root), game.file.with_name(_FOLDER) / _ANSWERS
    if not any(each.note.id == note_id for each in read_notes(game, run)[0]):
        raise InputError("that comment has been removed from the notes")
    date = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    answer = {"answers": note_id, "comment": comment or None, "done": done, "date": date, "id": secrets.token_hex(6)}
    earlier = _open(file, run) if os.path.lexists(file) else _NoteFile.model_validate({})
    notes = [validate(Note, node, run) for node in (*earlier.notes, answer)]
    run.problems.raise_errors()
    written = [note.model_dump(mode="json", by_alias=True, exclude_defaults=True) for note in notes]
    document = {"from": earlier.by or _DESIGNER, "notes": written}
    data = yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=120).encode()
    if len(notes) > MAX_NOTES or len(data) > MAX_NOTE_FILE_BYTES:
        raise InputError("this file of answers is full", Location(file), "give it another name, and a new one is begun")
    with Delivery(Run(), game.file.parent) as delivery:
        delivery.add(file, data, keep="never")
