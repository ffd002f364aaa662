"""Numbers and lengths as people write them, in files and in options."""

import math
import operator
import re
import unicodedata
from collections.abc import Callable
from typing import Any

from punchboard.base.limits import MAX_LENGTH_MM
from punchboard.base.problems import InputError
from punchboard.load.names import name_hint, pick_name
from punchboard.load.nodes import Text, location_of
from punchboard.scene.geometry import MM_PER_INCH, MM_PER_POINT

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_NUMBER = r"[+-]?(?:[0-9]{1,15}(?:[.,][0-9]{0,30})?|[.,][0-9]{1,30})(?:e[+-]?[0-9]{1,2})?"
_LENGTH = re.compile(rf'({_NUMBER})(?:/([1-9][0-9]{{0,3}}))?\s*([a-z"]*)')
MM_PER_UNIT = {"": 1, "mm": 1, "cm": 10, "pt": MM_PER_POINT} | dict.fromkeys(("in", "inch", "inches", '"'), MM_PER_INCH)
_AMOUNT = re.compile(
    r"(?P<before>[^\w.]{0,4})"
    r"(?:(?P<grouped>[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?)|(?:(?P<whole>\d+) )?(?P<above>\d+)\u2044(?P<below>[1-9]\d*)"
    r"|(?P<plain>(?:[1-9]\d{0,2}(?:[ ']\d{3})+|\d+)(?:[.,]\d+)?(?:e[+-]?\d\d?)?|\.\d+))"
    r"(?P<after>[-)]?)(?: ?[%€$£°]| [^\W\d]+\.?)?",
    re.IGNORECASE,
)


class ShownNumber(Text):
    """A workbook's number as its format shows it, such as `2.5k`."""

    value: float


def described(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, dict | list | tuple):
        return "a mapping" if isinstance(value, dict) else "a list"
    if value is None or value == "":
        return "nothing"
    text = str(value)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def _typed(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12f}"
    return str(value).strip().lower().replace("\N{MINUS SIGN}", "-") if isinstance(value, str | int) else ""


def parse_number(value: object, least: float = -math.inf, most: float = math.inf) -> float:
    """A finite number, with a decimal point or comma."""
    typed = _typed(value)
    if not re.fullmatch(_NUMBER, typed):
        raise InputError(f"expected a number, not {described(value)}", location_of(value))
    number = float(typed.replace(",", "."))
    if not least <= number <= most:
        allowed = f"at least {least:,g}" if number < least else f"at most {most:,g}"
        raise InputError(f"expected {allowed}, not {described(value)}", location_of(value))
    return number


def parse_whole(value: object, least: float = 0, most: float = math.inf) -> int:
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", _typed(value)):
        message = f"{described(value)} could mean thousands or a decimal"
        raise InputError(message, location_of(value), "write the digits alone")
    number = parse_number(value, least, most)
    if not number.is_integer():
        raise InputError(f"expected a whole number, not {described(value)}", location_of(value))
    return int(number)


def amount_in(cell: str) -> float | None:
    """The number in a cell such as `+2`, `2,5`, `$1,200`, `1 200`, `(3)`, `50%`, `1½` or `3 kg`, for comparisons."""
    typed = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", cell[:100].replace("\N{MINUS SIGN}", "-"))
    found = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", typed))
    if not found or found["before"].strip("+-($€£¥ ") or ("(" in found["before"]) != (found["after"] == ")"):
        return cell.value if isinstance(cell, ShownNumber) else None
    if found["above"]:
        size = int(found["whole"] or 0) + int(found["above"]) / int(found["below"])
    elif found["grouped"]:
        size = float(found["grouped"].replace(",", ""))
    else:
        size = float(re.sub("[ ']", "", found["plain"]).replace(",", "."))
    return -size if "-" in found["before"] or found["after"] else size


def parse_length(value: object, least: float = -MAX_LENGTH_MM) -> float:
    """Millimetres, from `3`, `2.5in`, `1/8 in`, `6 cm` or `9pt`."""
    found = _LENGTH.fullmatch(_typed(value))
    if not found or found[3] not in MM_PER_UNIT:
        hint = "write a number of mm, or add a unit: 2.5in, 6 cm, 9pt"
        hint = "for pixels, give the template a dpi, as in dpi: 300" if found and found[3] == "px" else hint
        raise InputError(f"expected a length, not {described(value)}", location_of(value), hint)
    length = float(found[1].replace(",", ".")) / int(found[2] or 1) * MM_PER_UNIT[found[3]]
    if not least <= length <= MAX_LENGTH_MM:
        allowed = f"at least {least:g} mm" if length < least else f"at most {MAX_LENGTH_MM:,} mm"
        raise InputError(f"expected {allowed}, not {described(value)}", location_of(value))
    return length


def parse_choice(value: object, choices: tuple[str, ...], what: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"expected one {what}, not {described(value)}", location_of(value), name_hint("", choices))
    return pick_name(value, choices, what, location_of(value))
