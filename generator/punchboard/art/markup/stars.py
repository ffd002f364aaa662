"""Tells the stars that mark words from those in a sum such as `2*3`, a stat such as `*/*`, or a footnote."""

import re
import unicodedata
from collections.abc import Iterator

from punchboard.art.text.characters import is_unspaced

_STARS = re.compile(r"\*+|\n")
_STAT = re.compile(r"[\d\s*/+-]*")


def is_in_word(character: str) -> bool:
    """Whether it is a letter, digit or accent of a script that puts spaces between its words."""
    return bool(character) and unicodedata.category(character)[0] in "LMN" and not is_unspaced(character)


def star_pairs(text: str, in_words: bool) -> Iterator[tuple[int, int, int]]:
    """Yields the start and end of each marked phrase, and the number of stars at each side of it.

    Stars must touch what they mark, on one line. A run of three can open or close both a single and a double.
    """
    opened: list[tuple[int, int]] = []
    for run in _STARS.finditer(text):
        start, end = run.span()
        if run[0] == "\n":
            opened.clear()
            continue
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        while opened and start < end and not before.isspace():
            first, inner = opened[-1]
            count = min(inner - first, end - start)
            if {inner - first, end - start} == {1, 2} or not _closes(count, text[inner:start], after, in_words):
                break
            yield inner, start, count
            opened[-1:] = [(first, inner - count)] if inner - count > first else []
            start += count
        if 0 < end - start <= 3 and _opens(end - start, before if start == run.start() else " ", after, in_words):
            opened.append((start, end))


def _opens(count: int, before: str, after: str, in_words: bool) -> bool:
    if after.isspace() or after in "/)," or (before.isdigit() and after.isdigit()):
        return False
    return not is_in_word(before) or ((count > 1 or in_words) and after not in ".;!?")


def _closes(count: int, words: str, after: str, in_words: bool) -> bool:
    is_stat = "/" in words and _STAT.fullmatch(words) and not (words[-1].isdigit() and (count > 1 or after != "+"))
    return bool(words) and not is_stat and (count > 1 or in_words or not is_in_word(after))
