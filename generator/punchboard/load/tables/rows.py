"""Rows that are no cards: sums, rows that a spreadsheet filled in ahead, and rows that a stray separator shifted."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count, islice

from punchboard.base.problems import InputError, Problems
from punchboard.base.wording import counted
from punchboard.load.nodes import Text

ERROR_VALUES = frozenset(
    ("#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "#SPILL!", "#CALC!", "#ERROR!")
)
# A tick box, as spreadsheets save it in each language.
UNTICKED = frozenset(("false", "falsch", "faux", "falso", "onwaar", "falskt", "falsk", "fałsz", "ложь", "☐"))
TICKED = frozenset(("true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "sant", "prawda", "истина", "☑"))
_ZERO = re.compile(r"[$€£]? ?-?0([.,]0+)? ?[%€]?")
_SUM = (
    "(grand |sub-? ?|sous-)?total[se]?|totaal|(zwischen)?sum(me|a)?|somme|gesamt|razem|итого|всего|[合小总總][計计]"
    "|average|avg|durchschnitt|moyenne|promedio"
)
_TOTAL = re.compile(rf"({_SUM})( cards)? ?:?", re.IGNORECASE)
_MAY_BE_TOTAL = re.compile(rf"\b({_SUM}|deck size)\b|:$", re.IGNORECASE)
_MOST_TOTALS = 200  # each is compared with all the rows above it
_NO_WORD = re.compile(r"[\W\d]+")


class Fault(Text):
    """A cell that has no value to print. Its text is what the spreadsheet shows."""

    reason, hint = "holds the error {}", "mend the formula"

    def error(self, heading: str) -> InputError:
        return InputError(f'"{heading}" {self.reason.format(self)}', self.where, self.hint)


class PartlyStruck(Text):
    """A cell without those of its words that are struck out."""


class Record(dict[int, Text]):
    """A row's cells that are not blank, by their column's number."""

    width = 0  # in a text file, counting blanks
    doubt = ""  # why it may not be meant to print
    is_hidden = False
    # The columns in which a workbook's cell is struck out, is hidden, or is a zero that shows as a dash or a blank.
    struck: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    zeros: Collection[int] = ()


def refuse_shifted(body: Sequence[Record], header: Record, problems: Problems) -> None:
    """A spreadsheet pads its header as far as any note in the margin, so a row of another width was typed."""
    last = max(header)
    is_regular = 2 * sum(record.width == header.width for record in body) >= len(body)
    hint = "put double quotes round a cell that has the separator in it, or give this column a heading"
    for record in body:
        if record.width == header.width:
            continue
        problems.stop_if_flooded()
        stray = [index for index in record if index > last]
        if stray and (record.width > header.width or stray[0] == last + 1):
            problems.error("this row has more cells than the header", record[stray[0]].where, hint)
        elif is_regular and record.width > header.width and (cell := _after_comma_and_space(record)):
            # A file that has a space after every comma shows nothing by this one.
            report = problems.warn if _after_comma_and_space(header) else problems.error
            report("this row has more cells than the header, so it may be shifted", cell.where, hint)


def _after_comma_and_space(record: Record) -> Text | None:
    cells = (cell for cell in record.values() if cell.where)
    return next((c for c in cells if c.where and c.where.line_text[: c.where.column - 1].endswith(", ")), None)


def without_filler(body: Sequence[Record], used: Collection[int], problems: Problems) -> list[Record]:
    """Tick boxes and formulas are dragged down past the last card. A blank domino is told by lacking no column."""
    is_empty = [all(cell.lower() in UNTICKED or _ZERO.fullmatch(cell) for cell in each.values()) for each in body]
    if not any(is_empty):
        return list(body)
    full = [record for record, empty in zip(body, is_empty, strict=True) if not empty]
    filled = Counter(index for record in full for index in record)
    usual = {index for index, times in filled.items() if times > len(full) / 2}
    kept, doubtful = [], []
    for record, empty in zip(body, is_empty, strict=True):
        if not empty or usual <= record.keys():
            kept.append(record)
        elif zeros := [cell for index, cell in record.items() if index in used and _ZERO.fullmatch(cell)]:
            doubtful.append(zeros[0])
    if doubtful and not all(is_empty[-max(2, len(doubtful)) :]):  # several at the end are surely filler
        message = f"{counted(len(doubtful), 'row')} of nothing but zeros taken as empty, from here on"
        problems.note(message, doubtful[0].where, "to print such a row, give it an id")
    return kept


def without_totals(body: list[Record], problems: Problems) -> list[Record]:
    """A row of figures is no card if it adds up a column and is not named like a card, or ends the table as "Total"."""
    end = len(body)
    while end and len(body[end - 1]) > 1 and _TOTAL.fullmatch(_label(body[end - 1]) or ""):
        end -= 1
    kept: list[Record] = []
    totals, section, tries = [], 0, count()
    for number, record in enumerate(body[:end], 1):
        label = _label(record)
        is_short = bool(kept) and len(record) < len(kept[-1])  # or it may be a card such as "Total War"
        is_labelled = bool(label and (_MAY_BE_TOTAL.search if is_short else _TOTAL.fullmatch)(label))
        is_last = number == end and label is not None
        may_be_total = (is_labelled and next(tries) < _MOST_TOTALS) or (is_last and _is_nameless(record, kept))
        if may_be_total and (_adds_up(record, kept) or _adds_up(record, kept[section:])):
            totals.append(record)
            section = len(kept)
        else:
            kept.append(record)
    hint = "delete it; or to print it, type a word in another of its cells"
    for record in totals + body[end:]:
        where = next(iter(record.values())).where
        problems.warn("this row looks like a total, and is not printed", where, hint)
    return kept


def is_figure(cell: Text) -> bool:
    return isinstance(cell, Fault) or bool(_NO_WORD.fullmatch(cell))


def _label(record: Record) -> str | None:
    """Its only cell of words, or "" if it has none. None if it has several."""
    first, *others = list(islice((str(cell) for cell in record.values() if not is_figure(cell)), 2)) or [""]
    return None if others else first


def _is_nameless(record: Record, above: Sequence[Record]) -> bool:
    """Whether it lacks the first cell that every other row has."""
    always = (index for index in (above[0] if above else ()) if all(index in each for each in above))
    names = [index for index in always if not is_figure(above[0][index])]
    return names[0] not in record if names else _label(record) == "" and all(min(each) < min(record) for each in above)


def _adds_up(record: Record, above: Sequence[Record]) -> bool:
    """A blank may count as 1, as it does among copies."""
    for index, cell in record.items():
        parts = [each[index] for each in above if index in each] if cell.isdecimal() else []
        is_whole = len(parts) > 1 and all(part.isdecimal() and len(part) < 9 for part in parts)
        if is_whole and cell in (str(sum(map(int, parts)) + blanks) for blanks in (0, len(above) - len(parts))):
            return True
    return False
