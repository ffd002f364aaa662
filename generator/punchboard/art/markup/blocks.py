"""Reads the markup that makes lines: typed breaks, tables in bars or HTML, and HTML's paragraphs and lists."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from punchboard.art.text.style import Align, Span, TableCell, TextTable
from punchboard.base.limits import MAX_TABLE_CELLS
from punchboard.base.problems import InputError, Location

TABLE = "\ufffc"  # holds a table's place while the text round it is read
LINE_BREAK = re.compile(r"</?br ?/?>\n?", re.IGNORECASE)
BLOCK_TAGS = "p", "div", "ul", "ol", "li"
TABLE_TAGS = "table", "caption", "colgroup", "col", "thead", "tbody", "tfoot", "tr", "th", "td"

_BLOCK_TAG, _TABLE_TAG = (
    re.compile(rf"<(/?)({'|'.join(names)})(\s[^<>]*)?/?>", re.IGNORECASE) for names in (BLOCK_TAGS, TABLE_TAGS)
)
_HTML_TABLE = re.compile(r"<table(?:\s[^<>]*)?>(.*?)</table>", re.IGNORECASE | re.DOTALL)
_ROW_END = re.compile(r"(\n|(?<=\|)<br ?/?>\n?|<br ?/?>(?=\|))", re.IGNORECASE)
_BAR = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"(:?)-+(:?)")
_RULE_ALIGNS: dict[tuple[str, ...], Align] = {(":", ""): "left", (":", ":"): "center", ("", ":"): "right"}
_ALIGNS: tuple[Align, ...] = "left", "center", "right"
_BLANK = TableCell([Span("")])
_TYPED_BREAK = re.compile(
    r"""
    (?P<kept>
        (?<!`) `++ [^`\n]+ `++ (?!\w) | <code>[^<]*</code>   # a code span
        | (?: (?<![\w:]) [A-Za-z]: | (?<!\S) (?:\.\.?|\\) )  # a path: C:, .. or a server's backslash,
          (?: \\ (?!n(?![a-z])) [^\s\\%]+                    # then folders such as \new, but not \nNext,
              (?: [ ][A-Z(][^\s\\%]* )* )+                   # whose names may go on, as in Program Files
        | \\\\                                               # an escaped backslash
        | \d %n [aeiouyà-ü]                                  # a percentage and a word, as in 100%natural
    )
    | (?:\\r)? \\n | %n
    """,
    re.VERBOSE,
)


def with_typed_breaks(text: str) -> str:
    r"""Returns the text with `<br>` for each `\n` or `%n` that means a line break, as they do in other card tools."""
    return _TYPED_BREAK.sub(lambda found: found["kept"] or "<br>", text) if "\\n" in text or "%n" in text else text


def tables_in(text: str, where: Location | None, styles: Collection[str]) -> tuple[str, list[TextTable]]:
    """Returns the text with `TABLE` in place of each table, and the tables. Their cells' markup is not yet read."""
    if "|" not in text and "</" not in text:
        return text, []
    text = text.replace(TABLE, "")
    parts: list[str | TextTable] = []
    for index, part in enumerate([text] if "table" in styles else _HTML_TABLE.split(text)):
        parts += _html_table(part, where) if index % 2 else _bar_tables(part, where)
    tables = [part for part in parts if isinstance(part, TextTable)]
    return "".join(part if isinstance(part, str) else TABLE for part in parts), tables


def with_blocks_as_lines(text: str, styles: Collection[str]) -> str:
    """Turns each HTML paragraph into a line, and each list item into a line with a marker."""
    lines: list[str] = []
    numbers: list[int | None] = []  # of the next item in each open list; None for bullets
    start, marker = 0, ""
    for tag in _BLOCK_TAG.finditer(text):
        name = tag[2].lower()
        if name in styles or (tag[2] != name and f"</{tag[2]}>" not in text):
            continue  # a lone <P> is more likely a game's symbol
        if words := text[start : tag.start()].strip(" \t\n"):
            lines.append(marker + words)
            marker = "  " * len(numbers)
        start = tag.end()
        if name in ("ul", "ol"):
            numbers = numbers[:-1] if tag[1] else [*numbers, _number(tag, "start") if name == "ol" else None]
            marker = "  " * len(numbers)
        elif name == "li" and not tag[1]:
            number = numbers[-1] if numbers else None
            marker = "  " * (len(numbers) - 1) + (f"{number}. " if number else "• ")
            numbers[-1:] = [number and number + 1]
    last = text[start:].strip(" \t\n")
    return "\n".join([*lines, marker + last] if last else lines) if start else text


def _bar_tables(text: str, where: Location | None) -> Iterator[str | TextTable]:
    """Two or more lines with bars are a table if the second is a rule, or if all of them open and close with a bar."""
    parts = _ROW_END.split(text)
    for has_bars, run in groupby(zip(parts[::2], [*parts[1::2], ""], strict=True), lambda line: "|" in line[0]):
        lines = list(run)
        rows = [_cells(line) for line, _ in lines] if has_bars and lines[1:] else []
        rules = [_RULE.fullmatch(cell) for cell in rows[1]] if rows else []
        if rules and all(rules) and len(rules) == len(rows[0]):
            aligns = [_RULE_ALIGNS.get(rule.groups()) for rule in rules if rule]
            del rows[1]
        elif rows and all(re.fullmatch(r"\|[^|].*\|.*\|", line.strip()) for line, _ in lines):
            aligns = []
        else:
            yield "".join(line + end for line, end in lines)
            continue
        cells = [
            [
                TableCell([Span(words)], bool(aligns) and row is rows[0], aligns[column] if aligns[column:] else None)
                for column, words in enumerate(row)
            ]
            for row in rows
        ]
        yield from _table(cells, where)


def _cells(line: str) -> list[str]:
    cells = [cell.replace("\\|", "|").strip(" \t") for cell in _BAR.split(line.strip().removeprefix("|"))]
    return cells if cells[-1] else cells[:-1]


def _html_table(html: str, where: Location | None) -> Iterator[str | TextTable]:
    """Yields any text outside the cells, such as a caption, and then the table. A merged cell prints at top left."""
    cells: dict[tuple[int, int], TableCell] = {}
    tags, row, column = list(_TABLE_TAG.finditer(html)), 0, 0
    yield html[: tags[0].start()].strip() if tags else html
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        name, words = tag[1] + tag[2].lower(), html[tag.end() : following and following.start()].strip(" \t\n")
        if name == "table":
            raise InputError("a table cannot hold another table", where)
        if name == "tr":
            row, column = row + 1, 0
        if name not in ("th", "td"):
            yield f"<p>{words}</p>" if words else ""
            continue
        while (row, column) in cells:
            column += 1
        down, across = (range(_number(tag, span)) for span in ("rowspan", "colspan"))
        cells |= {(row + y, column + x): _BLANK._replace(is_heading=name == "th") for y in down for x in across}
        align = next((each for each in _ALIGNS if re.search(rf"align\W+{each}", tag[0])), None)
        cells[row, column] = TableCell([Span(words)], name == "th", align)
        _refuse_huge(len(cells), where)
    rows, columns = ({place[axis] for place in cells} for axis in (0, 1))
    _refuse_huge(len(rows) * len(columns), where)
    yield from _table([[cells.get((y, x), _BLANK) for x in sorted(columns)] for y in sorted(rows)], where)


def _number(tag: re.Match[str], attribute: str) -> int:
    found = re.search(rf"{attribute}\W+([1-9]\d?)", tag[0], re.IGNORECASE)
    return int(found[1]) if found else 1


def _table(rows: list[list[TableCell]], where: Location | None) -> Iterator[TextTable]:
    """Yields the table, if it has rows. Short rows are filled up, and a row of blank headings is left out."""
    rows = [row for row in rows if not all(cell.is_heading and not cell.spans[0].content for cell in row)]
    width = max(map(len, rows), default=0)
    _refuse_huge(width * len(rows), where)
    if rows:
        yield TextTable([row + [_BLANK] * (width - len(row)) for row in rows])


def _refuse_huge(cells: int, where: Location | None) -> None:
    if cells > MAX_TABLE_CELLS:
        raise InputError(f"this table is over the limit of {MAX_TABLE_CELLS:,} cells", where)
