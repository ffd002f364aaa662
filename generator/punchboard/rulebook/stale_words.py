"""Notes on a theme's phrases that were written for other rules than those being printed."""

import re
from collections.abc import Iterable

from punchboard.base.resources import COMPONENTS
from punchboard.base.wording import and_more
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import location_of
from punchboard.load.run import Run

_RETIRED = "-"  # the original of a phrase that a theme may still set, but that is no longer printed


def note_stale_words(look: AnyLook, game: str, clauses: Iterable[str]) -> None:
    """A phrase that spells a rule out, in place of its clause's placeholder, may not say what the engine plays."""
    originals = Run().read_document(COMPONENTS / game / "rulebook.yaml")["words"]
    words, placeholder = look.theme.words, re.compile("|".join(rf"\{{{name}\}}" for name in clauses))

    def note(keys: list[str], fault: str, hint: str) -> None:
        look.run.problems.note(
            f"the phrase {and_more(keys[0], len(keys) - 1)} {fault}", location_of(words[keys[0]]), hint
        )

    lacking = {
        key: sorted(missing)
        for key, original in originals.items()
        if (missing := {found for found in placeholder.findall(original) if found not in words[key]})
    }
    if keys := list(lacking):
        hint = f"keep the placeholders of the original phrase: {', '.join(lacking[keys[0]])}"
        note(keys, "may not state the rules that this game plays by", hint)
    if keys := [key for key, original in originals.items() if original == _RETIRED != words[key]]:
        hint = f"the end of components/{game}/rulebook.yaml says which phrases to write instead"
        note(keys, "is no longer printed, since the rule or its example has changed", hint)
