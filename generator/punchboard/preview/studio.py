"""A game drawn anew after each save, with the last good drawing kept for when a file is broken."""

import secrets
import threading
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from punchboard.base.problems import InputError, Problem
from punchboard.deck.draw import draw_deck
from punchboard.deck.game_file import find_game_file, read_game
from punchboard.deck.theme_file import ALL_THEMES, named_themes
from punchboard.impose.layout_file import load_layout
from punchboard.jobs.check import audit
from punchboard.kit.look import Style
from punchboard.load.names import find_name, plain_name
from punchboard.load.run import Run
from punchboard.preview.proof import Proof
from punchboard.preview.sources import Stamps

_KEPT_PROOFS = 6


class Attempt(NamedTuple):
    """After an error, `proof` is an earlier one, or None if there has been none."""

    proof: Proof | None
    problems: list[Problem]

    @property
    def is_broken(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


class Studio:
    """`layout` and `settings` are as for `load_layout`. `revision` changes whenever a source file does."""

    def __init__(self, source: str, style: Style | None = None, layout: str | None = None, **settings: Any) -> None:
        self.file = find_game_file(source)
        Run().require(self.file)
        style = style or Style()
        self.style = replace(style, theme=None) if plain_name(style.theme or "") == ALL_THEMES else style
        self.themes: list[str] = []
        self.variants: tuple[str, ...] = ()
        self._layout, self._settings = layout, settings
        # Unlike those of an earlier run on the same port, so that a page left open notices the difference.
        self._names = map(f"{secrets.token_hex(4)}-{{}}".format, count())
        self.revision = next(self._names)
        self._drawing = threading.Lock()
        self._attempts: dict[Style, Attempt] = {}
        self._good: dict[Style, Proof] = {}  # the most recently shown comes last
        self._replaced: Proof | None = None  # the page may still be asking for its pictures
        self._stamps: Stamps = {}

    def stamps(self) -> Stamps:
        return self._stamps

    def files_changed(self) -> None:
        with self._drawing:
            self._attempts, self._stamps = {}, {}
            self.revision = next(self._names)

    def proof_named(self, name: str) -> Proof | None:
        return next((proof for proof in (*self._good.values(), self._replaced) if proof and proof.name == name), None)

    def chosen_style(self, choices: Mapping[str, str]) -> Style:
        """The command's style with the page's switches applied. Only listed names count, never a file's path."""
        return replace(
            self.style,
            theme=find_name(choices.get("theme", ""), self.themes) or self.style.theme,
            variant=find_name(choices.get("variant", ""), self.variants) or self.style.variant,
            low_ink={"low": True, "full": False}.get(choices.get("ink", ""), self.style.low_ink),
        )

    def attempt(self, style: Style) -> Attempt:
        with self._drawing:
            if style not in self._attempts:
                self._attempts[style] = self._draw(style)
            proof, problems = self._attempts[style]
            if proof:
                self._keep(style, proof)
            return Attempt(self._good.get(style) or next(reversed(self._good.values()), None), problems)

    def _keep(self, style: Style, proof: Proof) -> None:
        if self._good.get(style, proof) is not proof:
            self._replaced = self._good[style]
        kept = {each: old for each, old in self._good.items() if each != style} | {style: proof}
        for oldest in list(kept)[:-_KEPT_PROOFS]:
            del kept[oldest]
            self._attempts.pop(oldest, None)
        self._good = kept

    def _draw(self, style: Style) -> Attempt:
        run = Run()
        run.note(self.file.parent / "themes")  # a file added there is a new theme to offer
        try:
            layout = load_layout(self._layout, run, **self._settings)
            game = read_game(self.file, run)
            self.themes, self.variants = list(named_themes(game)), game.type.variants
            audit(game, run)
            deck = draw_deck(game, run, style, bleed=layout.bleed, backs=True, dpi=layout.picture_dpi)
        except InputError as error:
            return Attempt(None, list(error.problems))
        finally:
            self._stamps = run.files | self._stamps
        return Attempt(Proof(next(self._names), deck, layout), list(run.problems))

    @property
    def own_theme(self) -> str | None:
        """The name of the theme that the command or the game file chose, once it has been drawn."""
        drawn = (proof for style, proof in reversed(self._good.items()) if style.theme == self.style.theme)
        return next((proof.deck.style.theme for proof in drawn), None)
