"""Applies the page's edits: tries each on a few pieces, writes it, and keeps the way back."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from punchboard.base.problems import InputError, Problem, shown_path
from punchboard.base.resources import is_built_in
from punchboard.cards.card import Card
from punchboard.deck.game import Game
from punchboard.deck.theme_file import find_theme_file
from punchboard.edit.draft import Change, Draft, undone, write
from punchboard.edit.yaml_text import YamlText
from punchboard.kit.component import Component
from punchboard.kit.look import Style
from punchboard.load.run import FORMAT
from punchboard.preview.proof import Proof
from punchboard.preview.studio import Choices, Studio

_SAMPLED_PIECES = 8
_KEPT_EDITS, _KEPT_BYTES = 500, 200_000_000


class Edit(Draft):
    """One edit, as an action builds it up. `asked` is the JSON object that the page posted.

    Its `revision` says which files the page saw, and `shown` lists the ids of the pieces in view, the open one first.
    """

    def __init__(self, studio: Studio, choices: Choices, asked: dict[str, Any]) -> None:
        super().__init__(studio.new_run())
        self.studio, self.choices, self.asked = studio, choices, asked
        shown = asked.get("shown")
        self.shown = list(map(str, shown[:_SAMPLED_PIECES])) if isinstance(shown, list) else []
        self.checks: list[Callable[[], None]] = []  # these may refuse the edit, once its new files are there
        self.made_theme: str | None = None  # the name of the user's theme, if this edit makes it

    @property
    def game(self) -> Game:
        if game := self.studio.game():
            return game
        raise InputError("the game file has an error, which must be mended in a text editor first")

    @property
    def piece(self) -> tuple[Proof, int]:
        """The open piece, which the page names by its `address`."""
        return piece_at(self.studio, self.text("address"), redraws=False)

    def trial(self, drafts: Mapping[Path, bytes] | None = None) -> tuple[Proof | None, list[Problem]]:
        """Draw a few pieces from these drafts, or else from the files as they are. Return a proof, or the errors."""
        theme = self.made_theme if drafts else None
        try:
            return self.studio.trial(self.choices, lambda game: _sample(game, self.shown), drafts, theme), []
        except InputError as error:
            return None, _errors(error.problems)

    def text(self, name: str) -> str:
        if not isinstance(value := self.asked.get(name), str):
            raise InputError(f'the edit needs text for "{name}"')
        return value

    @cached_property
    def users_theme(self) -> YamlText:
        """The theme on show. If that is built in, it is a new theme of the user's that extends it."""
        game = self.game
        shown = find_theme_file(self.studio.chosen_style(self.choices).theme or game.theme, game)
        if not is_built_in(shown):
            return self.yaml(shown)
        if is_built_in(game.file):
            hint = f"make a copy to edit, with: punchboard new my-game --from {game.name}"
            raise InputError(f"{game.title} is built in, and cannot be edited", hint=hint)
        file = self.add(game.file.parent / "themes" / f"my-{shown.stem}.yaml", f"format: {FORMAT}\n".encode())
        self.yaml(file).set(("extends",), shown.stem)
        if is_built_in(find_theme_file(game.theme, game)):
            self.yaml(game.file).set(("theme",), file.stem)
        self.made_theme = file.stem
        return self.yaml(file)


Action = Callable[[Edit], object]  # what it returns goes to the page, as `result`


class Editor:
    """Holds the history of one preview's edits."""

    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self._done: list[list[Change]] = []
        self._undone: list[list[Change]] = []
        # The whole deck was last drawn without errors `_unproven` edits before this revision, in this style.
        self._sound: tuple[str, Style] | None = None
        self._unproven = 0
        self._refusal: tuple[str, Sequence[Problem]] = "", ()

    def apply(self, action: Action, edit: Edit) -> tuple[object, Proof | None]:
        """Return the action's result, and a proof of a few pieces with those on show among them."""
        with self.studio.editing():
            if edit.asked.get("revision") != self.studio.revision:
                raise InputError("a file has changed on disk, so nothing was written", hint="look again, and retry")
            result, was_sound = action(edit), self._sound == self._now(edit.choices)
            if not (changes := edit.changes()):
                return result, None
            proof = self._write_if_sound(changes, edit)
            self._done.append(changes)
            self._undone.clear()
            while len(self._done) > _KEPT_EDITS or (self._done[1:] and self._weight() > _KEPT_BYTES):
                del self._done[0]
            self._sound, self._unproven = self._now(edit.choices) if was_sound else None, self._unproven + 1
            return result, proof

    def step(self, edit: Edit, *, back: bool) -> Proof | None:
        """Undo or redo one edit, and return a proof of a few pieces."""
        source, target = (self._done, self._undone) if back else (self._undone, self._done)
        with self.studio.editing():
            if source:
                _drop_if_stale(source, "Undo" if back else "Redo")
                target.append(self._reverse(source))
            return edit.trial()[0]

    def review(self, choices: Choices) -> None:
        """Draw the whole deck, and take back the last edits if they broke something that their trials did not draw.

        They can be redone, since not all of them need be at fault.
        """
        refused = list[Problem]()
        while True:
            revision, attempt = self.studio.revision, self.studio.attempt(choices)
            with self.studio.editing(interrupts=False):
                if revision != self.studio.revision:
                    continue
                if refused:
                    self._refusal = revision, refused
                if attempt.proof and not attempt.is_broken and not _errors(attempt.proof.problems):
                    self._sound, self._unproven = self._now(choices), 0
                if not (self._sound == self._now(choices) and self._unproven and self._done):
                    return
                self._undone.append(self._reverse(self._done))
                self._sound, self._unproven, refused = self._now(choices), self._unproven - 1, _errors(attempt.problems)

    def _now(self, choices: Choices) -> tuple[str, Style]:
        return self.studio.revision, self.studio.chosen_style(choices)

    def _reverse(self, edits: list[list[Change]]) -> list[Change]:
        write(changes := undone(edits[-1]))
        edits.pop()
        self.studio.note_written(change.file for change in changes)
        return changes

    @property
    def refusal(self) -> Sequence[Problem]:
        """Why `review` took edits back, until the files change again."""
        return self._refusal[1] if self._refusal[0] == self.studio.revision else ()

    @property
    def history(self) -> dict[str, bool]:
        return {"canUndo": bool(self._done), "canRedo": bool(self._undone)}

    def _write_if_sound(self, changes: list[Change], edit: Edit) -> Proof | None:
        """New files are written first, since the trial must find them. The others are written only if it passes."""
        new = [change for change in changes if change.before is None]
        write(new)
        try:
            for check in edit.checks:
                check()
            proof, errors = edit.trial({change.file: change.after or b"" for change in changes})
            if errors:
                # Mending one error can uncover another, so an edit that mends any is let through.
                before, after = ({problem.message for problem in each} for each in (edit.trial()[1], errors))
                if before < after:
                    raise InputError.of(problem for problem in errors if problem.message not in before)
            write([change for change in changes if change.before is not None])
        except BaseException:
            write(undone(new))
            self.studio.note_written((change.file for change in new), is_changed=False)
            raise
        # A new file may be a theme, which only a whole reading offers.
        self.studio.note_written((change.file for change in changes), as_tried=bool(proof) and not new)
        return proof

    def _weight(self) -> int:
        return sum(len(each.before or b"") + len(each.after or b"") for changes in self._done for each in changes)


def piece_at(studio: Studio, address: str, *, redraws: bool = True) -> tuple[Proof, int]:
    """Return the proof and the index that an address such as `proofs/3/pieces/0` names."""
    found = re.fullmatch(r"proofs/([\w-]+)/pieces/([0-9]{1,6})", address)
    if found and (proof := studio.proof_named(found[1], redraws=redraws)) and int(found[2]) < len(proof.deck.pieces):
        return proof, int(found[2])
    raise InputError("the picture on the page is out of date", hint="look again, and retry")


def _drop_if_stale(edits: list[list[Change]], button: str) -> None:
    """An edit whose file has been saved since cannot be reversed, and must not bar the way to those before it."""
    with suppress(OSError):  # writing says what is wrong
        if stale := next((change for change in undone(edits[-1]) if change.is_stale), None):
            edits.pop()
            message = f'"{shown_path(stale.file)}" has changed on disk since that edit, so it is left as it is'
            raise InputError(message, hint=f"press {button} again to go on to the next edit" if edits else None)


def _errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def _sample(game: Game, shown: Collection[str]) -> list[Component]:
    """Return the pieces on show, and the cards with the most text, which an edit is likeliest to break."""

    def rank(component: Component) -> tuple[bool, int]:
        return component.id in shown, sum(map(len, component.cells.values())) if isinstance(component, Card) else 0

    return sorted(game.components, key=rank, reverse=True)[: max(_SAMPLED_PIECES, len(shown) + 2)]
