"""Draws a game again after each save, and keeps recent drawings to show while a file is broken."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.art.picture_names import has_picture_suffix
from punchboard.base.problems import InputError, Problem, Problems
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.finished import finished_file
from punchboard.deck.game import Game
from punchboard.deck.game_file import find_game_file, read_game
from punchboard.deck.game_layout import layout_for
from punchboard.deck.theme_file import ALL_THEMES, all_themes
from punchboard.impose.layout import SETTINGS, Layout
from punchboard.jobs.check import audit
from punchboard.jobs.rules import check_own_rulebook
from punchboard.jobs.sheets.sheet_set import refuse_oversized
from punchboard.kit.component import Component
from punchboard.kit.look import Style
from punchboard.load.names import find_name, plain_name
from punchboard.load.run import YAML_SUFFIXES, Run, stamp_of, user_folders
from punchboard.preview.printing import build_command
from punchboard.preview.proof import Proof
from punchboard.preview.turns import Turns
from punchboard.preview.watch import Stamps
from punchboard.review.note_files import Signed, add_answer, read_notes
from punchboard.scene.walk import bitmaps_in, groups_in

Choices = Mapping[str, str]  # the page's switches and sheet settings, as it sent them

_KEPT_PROOFS = 6


class Attempt(NamedTuple):
    """What drawing the game came to. If it `is_broken`, `proof` is the last good one, or None if there is none.

    `layout` is None if no sheets can be printed as chosen. `default` is the layout before the page's settings.
    """

    proof: Proof | None
    is_broken: bool
    problems: list[Problem]
    default: Layout
    layout: Layout | None = None
    command: str = ""


class _Reading(NamedTuple):
    """A game as an edit's trial read it. It spares the next edit, and the next drawing, another reading."""

    game: Game
    problems: list[Problem]
    files: Stamps


class _DrawOptions(NamedTuple):
    """All that a drawing depends on, besides the files."""

    style: Style
    bleed: float
    dpi: float


class Studio:
    """Holds one game's drawings. `revision` changes whenever a source file does.

    `layout` and `settings` are passed to `layout_for`.
    """

    def __init__(
        self,
        source: str,
        style: Style | None = None,
        layout: str | None = None,
        root: str | None = None,
        **settings: Any,
    ) -> None:
        self.source, self.file, self._root = source, finished_file(source) or find_game_file(source), root
        style = style or Style()
        self._folders = self.file.parent, *user_folders(root, style.theme, layout)
        if not finished_file(source):
            self.new_run().require(self.file)
        self._wants_all = plain_name(style.theme or "") == ALL_THEMES
        self._style = replace(style, theme=None) if self._wants_all else style
        self._layout, self._settings = layout, settings
        self.themes: dict[str, str | None] = {}  # each theme's value for --theme, by name; the default is first
        self.variants: tuple[str, ...] = ()
        self._names = map(str, count(1))
        self._turns = Turns()
        self._tried: _Reading | None = None  # by the last trial
        self._trials: dict[str, Proof] = {}  # drawings of a few pieces, which an edit is answered with
        self._proofs: dict[str, Proof] = {}  # by name, the most recently used last
        self.notes: list[Signed] = []
        self._sound: Stamps = {}  # the files of the last good drawing
        self._start_revision()

    def _start_revision(self) -> None:
        self.revision = next(self._names)
        self.stamps: Stamps = {}
        self._game: Game | None = None
        self._reading: _Reading | None = None
        self.note_errors = Problems()  # kept apart, since they stop no drawing
        self._loaded: list[Problem] | None = None  # the problems from reading the game
        self._proof_names: dict[_DrawOptions, str] = {}
        self._failures: dict[_DrawOptions, list[Problem]] = {}

    def notice_changes(self) -> None:
        if self._has_changed():
            with self._turns.lock:
                if self._has_changed():  # it may have been an edit, which has started its own revision
                    self._start_revision()

    def _has_changed(self) -> bool:
        return any(stamp_of(path) != stamp for path, stamp in self.stamps.items())

    def new_run(self) -> Run:
        return Run().opened_to(*self._folders)

    def game(self) -> Game | None:
        with self._turns.lock:
            if self._reading:
                return self._reading.game
            self._read()
            return self._game

    @contextmanager
    def editing(self, *, interrupts: bool = True) -> Iterator[None]:
        """Keep other threads out while files are edited. A drawing that is under way stops, and starts again after."""
        with self._turns.editing() if interrupts else self._turns.lock:
            self.notice_changes()
            yield

    def note_written(self, files: Iterable[Path], *, is_changed: bool = True, as_tried: bool = False) -> None:
        """Take in our own writing at once, so that the watcher does not count it as another change."""
        touched = {place for file in files for place in (file, *file.parents)}
        reading = self._tried if as_tried else None
        stamps = {
            path: stamp_of(path) if stamp_of(path) != stamp and path.resolve() in touched else stamp
            for path, stamp in (self.stamps | (reading.files if reading else {})).items()
        }
        if is_changed:
            self._start_revision()
            self._reading = reading
        self.stamps = stamps

    def trial(
        self,
        choices: Choices,
        sample: Callable[[Game], Sequence[Component]],
        drafts: Mapping[Path, bytes] | None = None,
        theme: str | None = None,
    ) -> Proof:
        """Draw a few pieces, reading the `drafts` in place of their files. Raises the errors that this finds."""
        run, style, layout = self.new_run(), self.chosen_style(choices), Layout()
        run.drafts.update(drafts or {})
        game = read_game(self.source, run)
        self._tried = _Reading(game, [*run.problems, *run.problems.notes], dict(run.files))
        with suppress(InputError):  # the page's sheet settings may be wrong, which is no fault of the edit
            settings = self._settings | {name: choices[name] for name in SETTINGS if choices.get(name)}
            layout = layout_for([game], self._layout, self.new_run(), **settings)
        style = replace(style, theme=theme or style.theme)
        deck = draw_deck(game, run, style, bleed=layout.bleed, backs=True, dpi=layout.picture_dpi, sample=sample)
        self._refuse_damaged_pictures(deck, run)
        proof = Proof(next(self._names), game, deck, style, layout.bleed, [], has_faulty_backs=False)
        self._trials = dict([*list(self._trials.items())[-2:], (proof.name, proof)])
        return proof

    def attempt(self, choices: Choices) -> Attempt:
        return self._turns.between_edits(lambda: self._attempt(choices))

    def _attempt(self, choices: Choices) -> Attempt:
        problems = list(self._read())
        style, in_file, default, layout = self.chosen_style(choices), Layout(), Layout(), None
        try:
            with self._running() as run:
                in_file = default = self._layout_with({}, run)
                default = self._layout_with(self._settings, run)
            with self._running() as run:
                layout = self._chosen_layout(choices, run)
            problems += run.problems  # without the note of which layout it is, since the page shows its settings
        except InputError as error:
            problems += error.problems
        options = _DrawOptions(style, (layout or default).bleed, (layout or default).picture_dpi)
        try:
            proof = self._proof_of(options)
        except InputError as error:
            return Attempt(self._last_good(style), True, [*problems, *error.problems], default)
        problems += proof.problems
        if not layout or (proof.has_faulty_backs and layout.backs != "none"):
            return Attempt(proof, False, problems, default)
        try:
            refuse_oversized(proof.deck, layout)
        except InputError as error:
            return Attempt(proof, False, [*problems, *error.problems], default)
        command = build_command(self.source, style, self._layout, self._root, in_file, layout)
        return Attempt(proof, False, problems, default, layout, command)

    def layout(self, choices: Choices) -> Layout:
        with self._turns.lock, self._running() as run:
            self._read()  # the game may have a layout of its own
            return self._chosen_layout(choices, run)

    def faulty_settings(self, choices: Choices, proof: Proof | None) -> list[str]:
        """Returns the settings without which a bad layout, or a piece too large, would be no error or another."""

        def error_of(tried: Choices) -> str:
            try:
                layout = self.layout(tried)
                if proof:
                    refuse_oversized(proof.deck, layout)
            except InputError as error:
                return str(error)
            return ""

        error = error_of(choices)
        return [name for name in SETTINGS if error and choices.get(name) and error_of({**choices, name: ""}) != error]

    def answer_note(self, note_id: str, comment: str, done: bool | None) -> None:
        with self._turns.lock:
            self._read()
            if not self._game:
                raise InputError("a comment cannot be answered until the game's error is mended")
            add_answer(self._game, note_id, comment, done)
            self._start_revision()

    def proof_named(self, name: str, *, redraws: bool = True) -> Proof | None:
        """Returns a proof by name. One of this revision that was dropped is drawn again, since a page shows it.

        An edit must not ask for that, because drawing waits for the edit to end.
        """
        if (kept := self._proofs.get(name) or self._trials.get(name)) or not redraws:
            return kept
        return self._turns.between_edits(
            lambda: next((self._proof_of(each) for each, known in self._proof_names.items() if known == name), None)
        )

    @contextmanager
    def _running(self) -> Iterator[Run]:
        """Gives a new run, and afterwards adds the files that it read to those that are watched."""
        run = self.new_run()
        try:
            yield run
        finally:
            self.stamps = run.files | self.stamps

    def _read(self) -> list[Problem]:
        """Reads the game once for each revision, and returns the problems that this found."""
        if self._loaded is None:
            with self._running() as run, run.problems.collect():
                run.note(self.file.parent / "themes")  # a file added there is a new theme to offer
                self._game = game = self._reading.game if self._reading else read_game(self.source, run)
                self.themes, self.variants = self._themes_of(game), game.type.variants
                self.notes, self.note_errors = read_notes(game, run)
                audit(game, run)
            self._loaded = [*(self._reading.problems if self._reading else ()), *run.problems, *run.problems.notes]
        return self._loaded

    def _themes_of(self, game: Game) -> dict[str, str | None]:
        typed = self._style.theme or game.theme
        themes: dict[str, str | None] = {_theme_name(theme): theme for theme in all_themes(game)}
        own = find_name(typed, themes) or _theme_name(typed)
        if self._wants_all and own not in themes:
            return themes
        return {own: self._style.theme} | {name: theme for name, theme in themes.items() if name != own}

    def chosen_style(self, choices: Choices) -> Style:
        """Applies the page's switches to the command's style. Only listed names count, never a file's path."""
        theme = find_name(choices.get("theme", ""), self.themes) or next(iter(self.themes), "")
        variant = find_name(choices.get("variant", ""), self.variants) or self._style.variant
        return replace(
            self._style,
            theme=self.themes.get(theme),
            variant=None if variant in self.variants[:1] else variant,
            low_ink={"low": True, "full": False}.get(choices.get("ink", ""), self._style.low_ink),
        )

    def _chosen_layout(self, choices: Choices, run: Run) -> Layout:
        settings = self._settings | {name: choices[name] for name in SETTINGS if choices.get(name)}
        return self._layout_with(settings, run)

    def _layout_with(self, settings: Mapping[str, Any], run: Run) -> Layout:
        return layout_for([self._game] if self._game else [], self._layout, run, **settings)

    def _proof_of(self, options: _DrawOptions) -> Proof:
        if options in self._failures:
            raise InputError.of(self._failures[options])
        name = self._proof_names.setdefault(options, next(self._names))
        try:
            proof = self._proofs.get(name) or self._draw(name, options)
        except InputError as error:
            self._failures[options] = list(error.problems)
            raise
        others = [(each, old) for each, old in self._proofs.items() if each != name]
        # However many saves have faulty backs, the page still shows the last good ones.
        whole = [pair for pair in others if not pair[1].has_faulty_backs][-1:]
        self._proofs = dict([*whole, *others[1 - _KEPT_PROOFS :], (name, proof)])
        return proof

    def _draw(self, name: str, options: _DrawOptions) -> Proof:
        """Draws the game. If its backs have errors it is drawn without them, since the fronts may still be printed."""
        errors: list[Problem] = []
        if self._game is None:
            raise InputError.of(errors)  # `_read` has already reported why
        for backs in (True, False):
            with self._running() as run:
                for problem in self._read():
                    if problem.severity == "error":
                        run.problems.add(problem)
                run.track = self._turns.until_an_edit
                try:
                    deck = draw_deck(self._game, run, options.style, bleed=options.bleed, backs=backs, dpi=options.dpi)
                    self._refuse_damaged_pictures(deck, run)
                except InputError as error:
                    errors = errors or list(error.problems)
                    continue
                run.track = deck.look.run.track = self._turns.pausing_for_edits
                with run.problems.collect():
                    check_own_rulebook(deck)
            if backs:
                self._sound = self._sound | run.files
            problems = [*errors, *run.problems, *run.problems.notes]
            return Proof(name, self._game, deck, options.style, options.bleed, problems, has_faulty_backs=not backs)
        raise InputError.of(errors)

    def _refuse_damaged_pictures(self, deck: Deck, run: Run) -> None:
        """Decodes the pictures that were saved since the last good drawing, which has read only their headers."""
        saved = {file for file, stamp in run.files.items() if self._sound and self._sound.get(file) != stamp}
        if any(has_picture_suffix(file.name) for file in saved):
            for art in groups_in(art for piece in deck.pieces for art in piece.sides.values()):
                for bitmap in bitmaps_in(art) if art.file and art.file.absolute() in saved else ():
                    bitmap.pixels()

    def _last_good(self, style: Style) -> Proof | None:
        recent = list(reversed(self._proofs.values()))
        return next((proof for proof in recent if proof.style == style), next(iter(recent), None))


def _theme_name(theme: str) -> str:
    return Path(theme).stem if theme.lower().endswith(YAML_SUFFIXES) else theme
