"""The phrases and names that a game prints, and which of them a theme's language still lacks."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

import yaml

from punchboard.base.resources import COMPONENTS, is_built_in
from punchboard.base.wording import counted, listed
from punchboard.deck.draw import Deck
from punchboard.deck.game_file import GAME_FILE, component_nodes
from punchboard.jobs.rules import rulebook_pages
from punchboard.load.nodes import location_of
from punchboard.load.placeholders import PLACEHOLDER, placeholders_in

_LONGEST_SHARED = 3  # words; a phrase as short as "Total" may be the same in two languages


class Phrase(NamedTuple):
    """Something printed. `keys` lead to it in a theme, and `is_original` if no theme in the language has it."""

    keys: tuple[str, ...]
    text: str
    is_original: bool


def theme_keys(deck: Deck, *, missing: bool) -> dict[str, Any]:
    """Return every phrase, or those left to translate, nested as a theme has them."""
    if missing and not _is_translation(deck):
        hint = "name one in a theme, as in language: de, and give that theme with --theme"
        deck.look.run.problems.note("the theme has no other language than English, so nothing is missing", hint=hint)
    tree: dict[str, Any] = {}
    for (*sections, key), text, is_original in _phrases(deck):
        if not missing or (is_original and _is_translation(deck)):
            reduce(lambda within, section: within.setdefault(str(section), {}), sections, tree)[str(key)] = str(text)
    return tree


def theme_yaml(keys: dict[str, Any]) -> str:
    """Return the keys as lines of a theme. A phrase of several lines is a block, which is easier to edit."""

    class Dumper(yaml.SafeDumper):
        def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
            return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    text = yaml.dump(keys, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=1_000_000)
    return text.removesuffix("\n") if keys else "# Nothing is left to translate."


def warn_of_english(deck: Deck) -> None:
    """Warn once of all that this game, under its own rules, would print in English in another language's theme."""
    if not _is_translation(deck):
        return
    look = deck.look
    if deck.game.type.rulebook:
        rulebook_pages(deck)  # only this shows which of its phrases the house rules call for
    nouns = {f"noun-{name.lower()}" for key in look.said for name in placeholders_in(look.theme.words[key])}

    def is_printed(section: str, key: str = "", *_: str) -> bool:
        return section != "words" or key in look.said | nouns or not key.startswith(("rules-", "noun-", "calibrate-"))

    if left := [each.keys for each in _phrases(deck) if each.is_original and is_printed(*each.keys)]:
        left.sort(key=lambda keys: keys[0] == "words" and not keys[1].startswith("rules-"))  # the sheets' words last
        names = listed([".".join(keys[1:2] if keys[0] == "words" else keys[:2]) for keys in left])
        message = f'{counted(len(left), "phrase")} would print in English, not "{look.language}": {names}'
        hint = "to see them as YAML for the theme, run: punchboard list GAME --words --missing, with the same --theme"
        look.run.problems.warn(message, look.theme.at("language"), hint)


def _is_translation(deck: Deck) -> bool:
    return (deck.look.language or "en").split("-")[0] != "en"


def _phrases(deck: Deck) -> Iterator[Phrase]:
    game, look, theme = deck.game, deck.look, deck.look.theme
    ancestry = theme.ancestry
    stock = component_nodes(COMPONENTS / game.type.name / GAME_FILE, look.run) if game.type.kinds else []
    stock_names = {node.lookup("name") for node in stock}

    def phrase(text: str, *keys: str) -> Phrase:
        """Text from the user's game files is taken to be in their language, unless it is copied from ours."""
        where = location_of(text)
        words = re.findall(r"[^\W\d_]{2,}", PLACEHOLDER.sub(" ", text))
        if (rank := ancestry.rank(where)) < 0:
            is_original = bool(where and is_built_in(where.file)) or text in stock_names
        else:
            is_copied = len(words) > _LONGEST_SHARED and text.split() == ancestry.english.get(keys[-1], "").split()
            is_original = rank < ancestry.first_in_language or is_copied
        return Phrase(keys, text, is_original and bool(set(words) - {"mm", "min"}))

    yield phrase(look.title, "title")
    yield from (phrase(motif.name, "motifs", key, "name") for key, motif in theme.motifs.items())
    for component in game.components:
        kind = game.kinds[component.kind]
        if kind.recast and kind.printed_name:
            yield phrase(kind.printed_name(component, look), "cast", component.id, "name")
    for key, text in theme.words.items():
        if game.type.rulebook or not key.startswith("rules-") or key == "rules-title":
            yield phrase(text, "words", key)
