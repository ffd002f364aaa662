"""Text that runs both ways. A character's level is even if it runs left to right, and odd if right to left."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LANGUAGES = {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "ps", "sd", "syr", "ug", "ur", "yi"}
_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "syrc", "thaa"}


def is_right_to_left_language(language: str | None) -> bool:
    name, *subtags = (language or "").lower().split("-")
    scripts = [subtag for subtag in subtags if len(subtag) == 4]
    return scripts[0] in _SCRIPTS if scripts else name in _LANGUAGES


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def reads_right_to_left(line: str, whole: str, preferred: bool) -> bool:
    """A line runs the way of its first letter or, if it has none, of the whole text's first letter.

    Where right to left is `preferred`, any such letter decides, so that a line may open with a Latin name.
    """
    for text in (line, whole):
        if preferred and has_right_to_left(text):
            return True
        if first := next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), None):
            return first != "L"
    return False


def levels_of(line: str, right_to_left: bool) -> list[int]:
    """Returns each character's level, by the Unicode bidirectional algorithm."""
    from bidi import get_display

    # `bidi.algorithm` has a function for each step, but pairs no brackets and knows no isolates. This one does both,
    # but gives its levels only in a debugging report, one for each byte of UTF-8.
    report = str(get_display(line, base_dir="R" if right_to_left else "L", debug=True))
    of_bytes = re.findall(r"\d+", report.rpartition("levels:")[2])
    return [int(of_bytes[end - 1]) for end in accumulate(len(character.encode()) for character in line)]


def visual_order(levels: Sequence[int]) -> list[int]:
    """Returns the indexes of one line's parts, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = [(turns, list(part)) for turns, part in groupby(order, lambda n: levels[n] >= level)]  # noqa: B023
        order = [index for turns, part in stretches for index in (part[::-1] if turns else part)]
    return order
