"""Finding the name of an icon, or of other bundled art."""

import difflib
from collections.abc import Iterator
from typing import NamedTuple

from punchboard.art.emoji_set import emoji_file, emoji_names
from punchboard.art.picture_names import shelf
from punchboard.base.resources import ART
from punchboard.load.names import plain_name

_SHORTEST_INNER_MATCH = 4  # "cat" is in "location", which nobody means


class IconMatch(NamedTuple):
    """`source` is "emoji", or a folder of the bundled art."""

    name: str
    source: str
    emoji: str = ""


def find_icons(words: str) -> list[IconMatch]:
    """Return the icons that match all the words, best first. Failing that, try near spellings, then any one word."""
    icons = list(_icons())
    if file := emoji_file(words.strip()):
        return [icon for icon in icons if emoji_file(icon.emoji) == file]
    wanted = [word for word in plain_name(words.replace(":", " ")).split("-") if word]
    ranks = _ranks(icons, wanted)
    if not ranks:
        meant = [word if _ranks(icons, [word]) else _respelt(word, icons) for word in wanted]
        ranks = _ranks(icons, meant) or {icon: rank for word in meant for icon, rank in _ranks(icons, [word]).items()}
    best: dict[object, IconMatch] = {}
    for icon in sorted(ranks, key=lambda icon: (ranks[icon], icon.name.count("-"), bool(icon.emoji), icon.name)):
        best.setdefault(emoji_file(icon.emoji) or icon, icon)  # one name for each picture
    return list(best.values())


def _icons() -> Iterator[IconMatch]:
    for folder in sorted({file.parent.relative_to(ART).as_posix() for file in ART.rglob("*.svg")}):
        yield from (IconMatch(name, folder) for name in shelf(folder))
    for name, emoji in emoji_names().items():
        if emoji_file(emoji):
            # A bundled icon wins over an emoji of the same name, but colons still reach the emoji.
            yield IconMatch(f":{name}:" if name in shelf("icons") else name, "emoji", emoji)


def _respelt(word: str, icons: list[IconMatch]) -> str:
    vocabulary = {each for icon in icons for each in icon.name.split("-")}
    return next(iter(difflib.get_close_matches(word[:50], vocabulary, 1, 0.75)), word)


def _ranks(icons: list[IconMatch], wanted: list[str]) -> dict[IconMatch, int]:
    return {icon: rank for icon in icons if (rank := _rank(icon, wanted)) is not None}


def _rank(icon: IconMatch, wanted: list[str]) -> int | None:
    """Return 0 for the exact name, or else the rank of the word that matches worst. None means no match."""
    name = icon.name.strip(":")
    words = name.split("-")
    if not wanted or ("skin-tone" in name and not {"skin", "tone"} & set(wanted)):
        return None
    if words == wanted:
        return 0
    ranks = [_word_rank(word, words, icon.source) for word in wanted]
    return None if None in ranks else max(filter(None, ranks))


def _word_rank(word: str, words: list[str], source: str) -> int | None:
    """Return 1 for a whole word of the name, 2 for a word's start, 3 for any part, and 4 for the folder's name."""
    if {word, f"{word}s", word.removesuffix("s"), word.removesuffix("es")} & set(words):
        return 1
    if any(each.startswith(word) for each in words):
        return 2
    if len(word) >= _SHORTEST_INNER_MATCH and any(word in each for each in words):
        return 3
    return 4 if source != "emoji" and {word, f"{word}s"} & set(source.split("/")) else None
