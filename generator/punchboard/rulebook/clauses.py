"""A check that a theme's wording follows the house rules."""

from collections.abc import Collection

from punchboard.base.resources import COMPONENTS
from punchboard.base.wording import and_more
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import location_of
from punchboard.load.placeholders import Placeholder, split_placeholders
from punchboard.load.run import Run


def note_missing_clauses(look: AnyLook, game: str, clauses: Collection[str]) -> None:
    """Each clause states a house rule. A reworded phrase that drops its placeholder cannot follow that rule."""
    originals, words = Run().read_document(COMPONENTS / game / "rulebook.yaml")["words"], look.theme.words

    def used(phrase: str) -> set[str]:
        parts = split_placeholders(phrase, is_phrase=True)
        return {str(part.name) for part in parts if isinstance(part, Placeholder)} & set(clauses)

    missing = {key: sorted(used(original) - used(words[key])) for key, original in originals.items() if used(original)}
    if keys := [key for key in missing if missing[key]]:
        message = f"the phrase {and_more(keys[0], len(keys) - 1)} may not state the rules that this game plays by"
        hint = "keep the placeholders of the original phrase: " + ", ".join(f"{{{name}}}" for name in missing[keys[0]])
        look.run.problems.note(message, location_of(words[keys[0]]), hint)
