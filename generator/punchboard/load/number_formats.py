"""A spreadsheet's numbers and dates as it shows them, for the formats that cards use."""

import operator
import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

_TOKEN = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]'  # quoted text, an escaped character, a currency
    r"|\[[^\]]*\]|[_*]."  # colours and padding, which print nothing
    r"|(General|[#0?][#0?,]*(?:\.[#0?]*,*)?|\.[#0?]+)|(.)"  # the digits, or any other character
)
_SECTION = re.compile(r'((?:"[^"]*"|\\[^;]|[^;])*+);')
_CONDITION = re.compile(r"\[(<>|[<>]=?|=)(-?[0-9]{1,15}(?:\.[0-9]{1,15})?)\]")
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_GENERAL_DIGITS = 10
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def shown_value(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _shown_number(Decimal(f"{value:.15g}"), number_format)
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "minutes")
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        if "h" not in number_format.lower():
            return f"{minutes}:{seconds:02}"
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in number_format.lower() else "")
    return value.isoformat() if isinstance(value, date) else str(value)


def _shown_number(number: Decimal, number_format: str) -> str:
    if re.search(r"\?/[?\d]", number_format):
        whole, part = divmod(abs(Fraction(number).limit_denominator(100)), 1)
        sign = "-" if number < 0 else ""
        return sign + (" ".join(str(each) for each in (whole, part) if each) or "0")
    section, has_sign = _section_for(number, _SECTION.findall(f"{number_format};")[:3])
    tokens = _TOKEN.findall(section)
    patterns = [token[3] for token in tokens if token[3]]
    if len(patterns) > 1 or (not patterns and "@" in section):
        return _digits(number, "General")  # scientific, or a format for text
    size = abs(number) * (100 if any(token[4] == "%" for token in tokens) else 1)
    shown = "".join(_digits(size, token[3]) if token[3] else "".join(token) for token in tokens).strip()
    return f"-{shown}" if number < 0 and patterns and not has_sign else shown


def _section_for(number: Decimal, sections: list[str]) -> tuple[str, bool]:
    """The part of a format that applies, and whether it is one for negative numbers, which shows its own sign."""
    if not any(map(_CONDITION.search, sections)):
        index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
        return sections[index], index == 1
    for section in sections:
        if not (found := _CONDITION.search(section)):
            return section, False
        sign, bound = found[1], Decimal(found[2])
        if COMPARISONS[sign](number, bound):
            return section, sign.startswith("<") and bound <= 0
    return "General", False


def _digits(size: Decimal, pattern: str) -> str:
    if pattern == "General":
        places = max(0, _GENERAL_DIGITS - 1 - max(0, size.adjusted()))
        return f"{(size.quantize(Decimal(1).scaleb(-places), context=_ROUNDING) or size).normalize(_ROUNDING):f}"
    whole, _, decimals = pattern.rstrip(",").partition(".")
    size = size.scaleb(-3 * (len(pattern) - len(pattern.rstrip(","))))  # each comma at the end divides by a thousand
    rounded = size.quantize(Decimal(1).scaleb(-len(decimals)), context=_ROUNDING)
    before, _, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")
