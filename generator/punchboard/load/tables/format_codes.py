"""A spreadsheet's number format, such as `[>999]0.0,"k";0`, as sections of tokens."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from punchboard.load.numbers import COMPARISONS

_LONGEST_FORMAT = 255  # as in Excel
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)(?:-(?P<locale>[^\]]*))?\]'
    r"|\[(?P<sign><>|[<>]=?|=) ?(?P<bound>-?\d+(?:\.\d+)?)\]|(?P<space>_.)"
    r"|\*.|\[(?:black|blue|cyan|green|magenta|red|white|yellow|colou?r ?\d+)\]"  # these print nothing
    r"|(?P<code>general|e[+-]|am/pm|a/p|y+|m+|d+|h+|s+|aaa+|\[[^\]]*\]|[0#?.,%/@;a-z])|(?P<other>.)",
    re.IGNORECASE | re.DOTALL,
)
_DATE_CODE = re.compile(r"[ymdhs]+|aaa+|\[[hms]+\]")
# The last four hex digits of a locale are its language. Any before them, but for 1, choose other digits or calendars.
_FOREIGN = re.compile(r"0*(?!(10)?1[0-9a-f]{4}$)[1-9a-f][0-9a-f]{4,}|.*,.*")


class FormatError(ValueError):
    """The format cannot be shown as a spreadsheet shows it."""


class Token(NamedTuple):
    """`code` is in lower case, and empty for text that prints as it is."""

    code: str
    text: str


@dataclass
class Section:
    tokens: list[Token] = field(default_factory=list)
    condition: tuple[str, Decimal] | None = None
    locale: str = ""

    @property
    def is_date(self) -> bool:
        return any(_DATE_CODE.fullmatch(token.code) for token in self.tokens)

    @property
    def is_foreign(self) -> bool:
        return bool(_FOREIGN.fullmatch(self.locale))


@lru_cache(maxsize=256)
def sections_of(number_format: str) -> Sequence[Section]:
    if len(number_format) > _LONGEST_FORMAT:
        raise FormatError
    sections = [Section()]
    for found in _TOKEN.finditer(number_format or "General"):
        section = sections[-1]
        section.locale = (found["locale"] or section.locale).lower()
        if found["code"] == ";":
            sections.append(Section())
        elif found["code"]:
            section.tokens.append(Token(found["code"].lower(), found["code"]))
        elif found["sign"]:
            section.condition = found["sign"], Decimal(found["bound"])
        elif found["space"]:
            section.tokens.append(Token("", " "))
        elif text := "".join(filter(None, found.group("quoted", "escaped", "currency", "other"))):
            section.tokens.append(Token("", text))
    return sections


def section_for(number: Decimal, sections: Sequence[Section]) -> tuple[Section, bool]:
    """The section for this number, and whether a minus must go before it. One for negatives has its own sign."""
    if len(sections) > 1 and ("@", "@") in sections[-1].tokens:
        sections = sections[:-1]
    if len(sections) == 1 and not sections[0].condition:
        return sections[0], number < 0
    is_split_by_sign = len(sections) > 2 or not sections[0].condition
    usual = [(">" if len(sections) > 2 else ">=", Decimal(0)), ("<", Decimal(0)) if is_split_by_sign else None, None]
    for section, default in zip(sections, usual, strict=False):
        sign, bound = section.condition or default or ("", Decimal(0))
        if not sign or COMPARISONS[sign](number, bound):
            is_for_negatives = (sign == "<" and bound <= 0) or (sign in ("<=", "=") and bound < 0)
            has_minus = any(token.text in "-\N{MINUS SIGN}(" for token in section.tokens[:1])
            return section, number < 0 and not is_for_negatives and not has_minus
    return sections_of("General")[0], number < 0
