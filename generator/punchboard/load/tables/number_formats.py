"""A cell as a spreadsheet shows it. No library that was tried agreed with one on signs, times and currencies."""

from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from openpyxl.utils.datetime import to_excel

from punchboard.load.tables.date_formats import shown_date
from punchboard.load.tables.format_codes import FormatError, Token, section_for, sections_of

_DIGITS = ("0", "#", "?")
_GENERAL_DIGITS = 10
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown_value(value: object, number_format: str) -> str:
    """The value in its number format. Raises FormatError if it cannot be shown as a spreadsheet shows it."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str):
        return _shown_text(value, number_format)
    if isinstance(value, date) and not any(section.is_date for section in sections_of(number_format)):
        number_format = "yyyy-mm-dd"
    serial = to_excel(value) if isinstance(value, date | time | timedelta) else value  # type: ignore[no-untyped-call]
    number = Decimal(f"{serial:.15g}")
    if not number.is_finite():
        raise FormatError
    section, needs_minus = section_for(number, sections_of(number_format))
    if section.is_foreign:
        raise FormatError
    shown, is_zero = (shown_date(number, section), False) if section.is_date else _number(abs(number), section.tokens)
    return "-" * (needs_minus and not is_zero) + " ".join(filter(None, shown.split(" ")))


def _shown_text(text: str, number_format: str) -> str:
    """Only the section with an @ applies to text."""
    tokens = sections_of(number_format)[-1].tokens if "@" in number_format else ()
    return "".join(text if code == "@" else typed for code, typed in tokens) if ("@", "@") in tokens else text


def _number(size: Decimal, tokens: Sequence[Token]) -> tuple[str, bool]:
    """A number's text without its sign, and whether that text shows as zero and so takes no minus."""
    codes = [token.code for token in tokens]
    if "@" in codes:
        return _general(size), False
    if any(code.startswith("[") for code in codes):
        raise FormatError
    size = size.scaleb(2 * ("%" in codes))
    if "general" in codes:
        return "".join(_general(size) if code == "general" else text for code, text in tokens), False
    if not any(code in _DIGITS for code in codes):
        if any(map(str.isalpha, codes)):  # an era, or General in another language
            raise FormatError
        return "".join(token.text for token in tokens), True
    if exponent := next((code for code in ("e+", "e-") if code in codes), None):
        return _scientific(size, tokens, codes.index(exponent)), False
    if "/" in codes and codes[codes.index("/") - 1] in _DIGITS:
        return _fraction(size, tokens, codes.index("/"))
    return _decimal(size, tokens)


def _general(size: Decimal) -> str:
    if size and not -_GENERAL_DIGITS < size.adjusted() < 15:
        digits, _, exponent = f"{size:.5E}".partition("E")
        return f"{digits.rstrip('0').rstrip('.')}E{exponent}"
    return f"{_rounded(size, max(0, _GENERAL_DIGITS - 1 - max(0, size.adjusted()))).normalize(_ROUNDING):f}"


def _rounded(size: Decimal, places: int) -> Decimal:
    return size.quantize(Decimal(1).scaleb(-places), context=_ROUNDING)


def _places(tokens: Sequence[Token]) -> list[int]:
    """The indexes of the tokens that stand for digits."""
    return [index for index, token in enumerate(tokens) if token.code in _DIGITS]


def _split_at_point(tokens: Sequence[Token]) -> tuple[Sequence[Token], Sequence[Token]]:
    point = next((index for index, token in enumerate(tokens) if token.code == "."), len(tokens))
    return tokens[:point], tokens[point:]


def _decimal(size: Decimal, tokens: Sequence[Token]) -> tuple[str, bool]:
    first, last = _places(tokens)[0], _places(tokens)[-1]
    commas = [index for index, token in enumerate(tokens) if token.code == "," and index > first]
    # A comma between digits groups them. One after the whole part or after the last digit divides by a thousand.
    last_whole = max(_places(_split_at_point(tokens)[0]), default=last)
    dividing = [i for i in commas if i > last_whole and tokens[i - 1].code in (*_DIGITS, ",", ".")]
    grouping = [index for index in commas if index < last_whole]
    before, after = _split_at_point([each for i, each in enumerate(tokens) if i not in (*dividing, *grouping)])
    rounded = _rounded(size.scaleb(-3 * len(dividing)), len(_places(after)))
    decimals = iter(f"{rounded:f}".partition(".")[2].rstrip("0"))
    tail = [next(decimals, "0" if code == "0" else "") if code in _DIGITS else text for code, text in after]
    if _places(after) and not any(tail[index] for index in _places(after)):
        tail[0] = ""  # Excel alone would leave the point of "3."
    return _whole(int(rounded), before, bool(grouping)) + "".join(tail), not rounded


def _whole(number: int, tokens: Sequence[Token], is_grouped: bool = False) -> str:
    """A whole number in its digit places, filled from the right. The leftmost place takes all remaining digits."""
    places = _places(tokens)
    least = next((len(places) - n for n, index in enumerate(places) if tokens[index].code == "0"), 0)
    digits = list(str(number or "").zfill(least))
    for index in range(len(digits) - 4, -1, -3) if is_grouped else ():
        digits[index] += ","
    parts = [token.text for token in tokens]
    for index in reversed(places[1:]):
        parts[index] = digits.pop() if digits else ""
    if not places:
        return "".join(parts + digits)
    parts[places[0]] = "".join(digits)
    return "".join(parts)


def _scientific(size: Decimal, tokens: Sequence[Token], at: int) -> str:
    if not _places(tokens[:at]):
        raise FormatError
    step, decimals = (len(_places(part)) for part in _split_at_point(tokens[:at]))
    exponent = size.adjusted() // step * step if size and step else size.adjusted() + 1 if size else 0
    if _rounded(size.scaleb(-exponent), decimals) >= 10**step:
        exponent += step or 1
    sign = "-" if exponent < 0 else "+" * (tokens[at].code == "e+")
    digits = _decimal(size.scaleb(-exponent), tokens[:at])[0]
    return digits + tokens[at].text[0] + sign + _whole(abs(exponent), tokens[at + 1 :])


def _fraction(size: Decimal, tokens: Sequence[Token], slash: int) -> tuple[str, bool]:
    start, end = slash, slash + 1
    while start and tokens[start - 1].code in _DIGITS:
        start -= 1
    while end < len(tokens) and (tokens[end].code in _DIGITS or tokens[end].text.isdecimal()):
        end += 1
    before, below = tokens[:start], "".join(token.text for token in tokens[slash + 1 : end])
    after = "".join(token.text for token in tokens[end:])
    if not below:
        return _decimal(size, tokens)
    if _places(tokens[end:]) or any(token.code == "." for token in before):
        raise FormatError
    if below.isdecimal() and int(below):
        above, denominator = int(_rounded(size * int(below), 0)), int(below)
    else:
        above, denominator = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if not _places(before):
        return f"{''.join(token.text for token in before)}{above}/{denominator}{after}", not above
    whole, rest = divmod(above, denominator)
    gap = _places(before)[-1] + 1
    digits = [token for token in before[:gap] if token.code != ","]
    is_grouped = len(digits) < gap
    if not rest:
        return _whole(whole, [*digits[:-1], Token("0", "0")], is_grouped) + after, not above
    between = "".join(token.text for token in before[gap:]) if whole or digits[-1].code == "0" else ""
    return f"{_whole(whole, digits, is_grouped)}{between}{rest}/{denominator}{after}", False
