"""A check that a theme's wording follows the house rules."""

from collections.abc import Collection

from punchboard.base.resources import COMPONENTS
from punchboard.base.wording import and_more
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import location_of
from punchboard.load.run import Run


def note_missing_clauses(look: AnyLook, game: str, clauses: Collection[str]) -> None:
    """Each clause states a house rule. A reworded phrase that drops its placeholder cannot follow that rule."""
    originals, words = Run().read_document(COMPONENTS / game / "rulebook.yaml")["words"], look.theme.words
    placeholders = [f"{{{name}}}" for name in sorted(clauses)]
    missing = {
        key: [each for each in placeholders if each in original and each not in words[key]]
        for key, original in originals.items()
    }
    if keys := [key for key in missing if missing[key]]:
        message = f"the phrase {and_more(keys[0], len(keys) - 1)} may not state the rules that this game plays by"
        hint = f"keep the placeholders of the original phrase: {', '.join(missing[keys[0]])}"
        look.run.problems.note(message, location_of(words[keys[0]]), hint)
