"""Dates, times and durations as a spreadsheet shows them. A full date is ISO, which every country reads alike."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

from punchboard.load.tables.format_codes import FormatError, Section, Token

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_ENGLISH = re.compile(r"|[0-9a-f]*09|f[48]00|x-sys\w+|en(-\w+)*")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_LAST_DAY = 2_958_465  # the end of 9999


def shown_date(days: Decimal, section: Section) -> str:
    tokens = _with_minutes(section.tokens)
    codes = [token.code for token in tokens]
    places = codes.count("0")
    exact = (abs(days) * 86400).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) if abs(days) <= _LAST_DAY else None
    is_duration = any(code.startswith("[") for code in codes)
    if exact is None or (days < 0 and not is_duration) or "0" in re.sub(r"s\]?\.0+", "", "".join(codes)):
        raise FormatError
    day, seconds = divmod(int(exact), 86400)
    # Spreadsheets count a 29 February 1900.
    when = date(1899, 12, 30) + timedelta(min(_LAST_DAY, day + (day < 60)))
    hour, minute, second = seconds // 3600, seconds // 60 % 60, seconds % 60
    if {"d", "dd"} & {*codes} and {"y", "m"} <= {code[:1] for code in codes}:
        clock = f" {hour:02}:{minute:02}" if {"h", "hh"} & {*codes} else ""
        return f"{when}{clock}" + (f":{second:02}" if clock and {"s", "ss"} & {*codes} else "")
    if "am/pm" in codes or "a/p" in codes:
        hour = hour % 12 or 12
    numbers = {"d": when.day, "m": when.month, "h": hour, "'": minute, "s": second}
    decimals = iter(f"{exact:f}".partition(".")[2])

    def shown(code: str, text: str) -> str:
        if code in ("", ".", ",", "/"):
            return text
        if code == "0":
            return next(decimals)
        if code in ("am/pm", "a/p"):
            return (text if code == "a/p" else "AM/PM").split("/")[seconds >= 43200]
        if re.fullmatch(r"\[(h+|m+|s+)\]", code):
            return str(int(exact) // _SECONDS[code[1]]).zfill(len(code) - 2)
        if code[0] == "y":
            return str(when.year)[0 if len(code) > 2 else 2 :]
        if code[0] in numbers and len(code) < 3:
            return str(numbers[code[0]]).zfill(len(code))
        if code[0] not in "dm" or not _ENGLISH.fullmatch(section.locale):
            raise FormatError
        name = _DAYS.split()[when.weekday()] if code[0] == "d" else _MONTHS.split()[when.month - 1]
        return name[:3] if len(code) == 3 else name[0] if code == "mmmmm" else name

    return "".join(shown(*token) for token in tokens)


def _with_minutes(tokens: Sequence[Token]) -> list[Token]:
    """The tokens with `'` in place of each `m` that means minutes, as it does after hours or before seconds."""
    units = [(index, code.lstrip("[")[0]) for index, (code, _) in enumerate(tokens) if re.match(r"\[?[ymdhs]", code)]
    found = list(tokens)
    for n, (index, _) in enumerate(units):
        is_in_time = (n > 0 and units[n - 1][1] == "h") or (n + 1 < len(units) and units[n + 1][1] == "s")
        if tokens[index].code in ("m", "mm") and is_in_time:
            found[index] = Token("'" * len(tokens[index].code), "")
    return found
