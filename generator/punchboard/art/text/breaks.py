"""Where a line may end: by the Unicode rules, and inside words by a hyphenation dictionary."""

import re
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

ICON = "\ufffc"  # stands for an inline icon
SOFT_HYPHEN = "\xad"

# Latin words with everyday punctuation break after spaces, hyphens and slashes, so most decks never load ICU.
_NEEDS_ICU = re.compile(
    r"""[^0-9A-Za-zÀ-ɏ .,:;!?'’"“”()+%&·_#*=<>/\xad\ufffc-]| [.,:;!?)]|\( |(?<![a-z])/|/(?![a-z0-9])"""
)
_PLAIN_PIECE = re.compile(r"[^ /-]*(?:(?:(?<!\w)-|-(?![^\W\d]))[^ /-]*)*(?:[/-]| +|\Z)")
# An icon breaks as a letter does. A soft hyphen is used only when its word does not fit, like the dictionary's.
_FOR_ICU = str.maketrans({ICON: "x", SOFT_HYPHEN: "\u2060"})
# What stays on one line: a range of numbers, or a number and the icon beside it.
_AMOUNT = re.compile(rf"\d–\d+(?: *{ICON})?|(?:\d|\bX) *(?:[x×] *)?{ICON}|{ICON} *(?:[+−×x-] ?)?\d++(?! *{ICON})")
_EMERGENCY_BREAK = re.compile(rf" +|{ICON}(?={ICON})")
_LONG_WORD = re.compile(r"[^\W\d_]{5,60}")

# Pyphen's dictionaries each have a licence of their own, and these come under the GPL alone.
_GPL_DICTIONARIES = ("cs", "gl", "nb", "nn", "ro", "uk")
_DICTIONARY_FOR = {"en": "en_US", "de": "de_DE", "pt": "pt_BR", "pt_pt": "pt_BR"}


def unbroken_pieces(line: str, language: str | None) -> list[str]:
    """Cuts a line wherever it may break. Each piece keeps the spaces after it, and a number stays with its icon."""
    if _NEEDS_ICU.search(line):
        from icu4py.breakers import LineBreaker

        pieces = list(LineBreaker(line.translate(_FOR_ICU), f"{(language or 'und').partition('-')[0]}@lb=strict"))
    else:
        pieces = _PLAIN_PIECE.findall(line)[:-1]
    if line.isascii():
        return pieces
    joined = {at for found in _AMOUNT.finditer(line) for at in range(found.start() + 1, found.end())}
    ends = [end for end in accumulate(map(len, pieces)) if end not in joined]
    return [line[start:end] for start, end in pairwise([0, *ends])]


def emergency_breaks(piece: str) -> list[int]:
    """Returns the places to split a piece that is wider than a whole line."""
    return [found.end() for found in _EMERGENCY_BREAK.finditer(piece)]


def hyphen_points(piece: str, dictionary: Any) -> list[int]:
    """Returns the places after a piece's soft hyphens or, if it has none, where the dictionary allows a hyphen."""
    if SOFT_HYPHEN in piece or not dictionary:
        return [found.end() for found in re.finditer(rf"(?<=.){SOFT_HYPHEN}(?=.)", piece)]
    # A point with `data` would change the word's spelling, so it is skipped.
    return [word.start() + at for word in _LONG_WORD.finditer(piece) for at in dictionary(word[0]) if not at.data]


@cache
def hyphen_dictionary(language: str | None) -> Any:
    """Returns a function that gives a word's hyphenation points, or None if the language has no dictionary."""
    import pyphen

    name = pyphen.language_fallback(language or "en")
    if name is None or name.partition("_")[0] in _GPL_DICTIONARIES:
        return None
    return pyphen.Pyphen(lang=_DICTIONARY_FOR.get(name.lower(), name), left=2, right=3).positions
