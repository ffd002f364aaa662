"""Puts reviewers' notes on the pieces that they were made on, as those are now."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from punchboard.cards.card import Card
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.game import Game
from punchboard.jobs.pairing import Identity, is_numbered, match_designs, table_id
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.review.designs import Design
from punchboard.review.note_files import Note, Signed
from punchboard.review.privacy import printed_columns
from punchboard.scene.fingerprint import Fingerprints, digest

_KEPT_LENGTH = 60  # of a cell in a note
_MOST_PICKED = 50  # it is quicker to draw a whole deck than to pick more from it


def edition_name(deck: Deck) -> str:
    """What a verdict is given for. Ink and scale are only ways to print it."""
    return " ".join(filter(None, (deck.style.theme, deck.style.variant)))


def looks_of(game: Game, deck: Deck, style: Style, ids: Collection[str]) -> dict[str, str]:
    """Returns a digest of both sides of these pieces. They are drawn again, so that no print setting has a say."""
    if not ids:
        return {}
    run, prints = Run().opened_to(*deck.look.run.root), Fingerprints()
    only = list(ids) if len(ids) <= _MOST_PICKED else []
    pieces = draw_deck(game, run, replace(style, low_ink=False, scale=1), only, backs=True).pieces
    return {piece.id: digest(*(prints.of(piece, side) for side in piece.sides)) for piece in pieces}


def anchors_of(game: Game, deck: Deck, style: Style, designs: Sequence[Design]) -> dict[str, dict[str, Any]]:
    """Returns, by id, what a new note must hold for its piece to be found again. It has only printed fields."""
    looks = looks_of(game, deck, style, [design.piece.id for design in designs])
    anchors: dict[str, dict[str, Any]] = {}
    for design in designs:
        card, anchor = design.component, anchors.setdefault(design.piece.id, {"look": looks[design.piece.id]})
        if isinstance(card, Card):
            fields = _identity(card, printed_columns(card, design.piece, deck.look)).fields
            anchor |= {"template": str(card.template.name), "fields": fields}
    version = f"{len(deck.game.components)}-{digest(repr(anchors))}"
    return {piece_id: anchor | {"deck": version} for piece_id, anchor in anchors.items()}


def placed(notes: Sequence[Signed], game: Game) -> list[dict[str, Any]]:
    """Returns the notes as a page's data. `on` is the id that a note's piece has now, or None if it is gone."""
    batches: dict[tuple[str, frozenset[str]], list[Note]] = {}
    for _, note in notes:
        if not note.answers:
            batches.setdefault((note.deck, frozenset(note.fields)), []).append(note)
    ids = {
        note: now for (deck, keys), batch in batches.items() for note, now in _follow(batch, deck, keys, game).items()
    }
    return [
        note.model_dump(by_alias=True, exclude={"deck", "template", "fields"}) | {"by": by, "on": ids.get(note.id)}
        for by, note in notes
    ]


def _follow(notes: Sequence[Note], version: str, keys: Collection[str], game: Game) -> dict[str, str]:
    """Maps the ids of notes that were made in one review to the ids of their pieces."""
    by_id = {str(component.id): component for component in game.components}
    if not keys:
        return {note.id: note.piece for note in notes if note.piece in by_id}
    cards = game.of_kind(Card)
    tables, noted = {card.pile for card in cards}, {note.piece: note for note in notes}
    has_moved = version.partition("-")[0] != str(len(by_id))
    olds = []
    for note in noted.values():
        is_row = is_numbered(by_id[note.piece]) if note.piece in by_id else table_id(note.piece) in tables
        # Once rows have been added or removed, a row's old number is no evidence: a neighbour may have it.
        old_id = f"{table_id(note.piece)}-0" if is_row and has_moved else note.piece
        olds.append(Identity(old_id, is_row, note.fields, note.template))
    pieces, partners = list(noted), match_designs(olds, [_identity(card, keys) for card in cards])
    now = {pieces[old]: str(cards[new].id) for new, old in partners.items()}
    return {note.id: now[note.piece] for note in notes if note.piece in now}


def _identity(card: Card, keys: Iterable[str]) -> Identity:
    cells = {key: str(card.cells[key]) for key in sorted(keys) if key in card.cells}
    short = {key: cell[:_KEPT_LENGTH] + digest(cell)[:6] * (len(cell) > _KEPT_LENGTH) for key, cell in cells.items()}
    return Identity(str(card.id), is_numbered(card), short, str(card.template.name))


def about(notes: Sequence[Mapping[str, Any]], ids: Collection[str]) -> list[Mapping[str, Any]]:
    """Returns the notes on these pieces, with their answers."""
    kept = {note["id"] for note in notes if note["on"] in ids}
    return [note for note in notes if note["id"] in kept or note["answers"] in kept]
