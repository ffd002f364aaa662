"""Writing the YAML of a component and its template, for columns whose roles are known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from punchboard.load.names import plain_name
from punchboard.load.tables.table import Row, Table
from punchboard.starter.from_table.pictures import Art
from punchboard.starter.from_table.roles import MOST_TYPES, Column, doubtful_copies
from punchboard.starter.starter_text import as_yaml, as_yaml_list


class CardSize(NamedTuple):
    name: str | None  # None for a size that is no standard card's
    width: float
    height: float
    picture_share: float  # of the height


# From the least to the most room for text.
SIZES = (
    CardSize("poker", 63.5, 88.9, 0.36),
    CardSize("poker", 63.5, 88.9, 0.22),
    CardSize("tarot", 69.85, 120.65, 0.24),
    CardSize(None, 90, 130, 0.2),
    CardSize(None, 130, 185, 0.2),
    CardSize(None, 185, 255, 0.1),
)
_COLORS = ("#28618f", "#a8392f", "#2f6f47", "#63469b", "#9a560d", "#17696e", "#9c3168", "#55622a", "#6b4a35", "#3d4a9e")
_EDGE = 3.5
_CENTRED = "align: center, valign: middle"


@dataclass
class Draft:
    """One component, with a template of the same name."""

    name: str
    data: str
    tables: list[Table]
    columns: list[Column]
    hidden: list[Row]  # the rows that may not be meant to print
    hidden_rows: str | None  # the setting for those rows
    art: Art | None
    replace: dict[str, str] = field(default_factory=dict)
    size: int = 0  # an index of SIZES

    def with_role(self, *roles: str) -> list[Column]:
        return [column for role in roles for column in self.columns if column.role == role]

    @property
    def fields(self) -> dict[Column, str]:
        """Each printed column's field name: its heading if that is a simple word, and else its role."""
        used = [c for c in self.columns if c.role not in (None, "copies") or (self.art and c is self.art.column)]
        names = {c: c.key for c in used if re.fullmatch(r"(?!column-|count$|null$)[^\W\d][\w-]{0,15}", c.key)}
        for column in used:
            taken = {*names.values(), *(each.key for each in self.columns)}
            options = (f"{column.role or 'picture'}{number if number > 1 else ''}" for number in count(1))
            names[column] = names.get(column) or next(name for name in options if name not in taken)
        return names

    def component(self) -> Iterator[str]:
        yield from ("  - kind: card", f"    id: {self.name}", f"    template: {self.name}")
        yield f"    data: {as_yaml(self.data)}"
        if sheets := [table.sheet for table in self.tables if table.sheet]:
            yield f"    sheet: {as_yaml_list(sheets)}"
        if (header := self.tables[0].header) != "auto":
            yield f"    header: {header}"
        yield from self._columns_line()
        if self.hidden_rows:
            yield f"    hidden_rows: {self.hidden_rows}  # hidden, struck-out and commented rows, notes and titles"
        lacking = [name for c, name in self.fields.items() if any(c.key not in table.columns for table in self.tables)]
        if lacking:
            yield "    fields: {" + ", ".join(f'{name}: ""' for name in lacking) + "}  # some sheets lack these"
        if self.replace:
            pairs = (f"{as_yaml(old)}: {as_yaml(new)}" for old, new in self.replace.items())
            yield f"    replace: {{{', '.join(pairs)}}}"

    def _columns_line(self) -> Iterator[str]:
        renamed = {name: _heading(column) for column, name in self.fields.items() if name != column.key}
        for column in self.columns:
            if column.role == "copies" and column.key != "count":
                renamed["count"] = _heading(column)
            elif column.key == "id" and column.reason != "names the files":
                renamed["id"] = "none"
        note = ""
        if doubtful := doubtful_copies(self.columns):
            renamed["count"], note = "none", f"  # or count: {_heading(doubtful)}, if that is the copies"
        if renamed:
            yield f"    columns: {{{', '.join(f'{name}: {heading}' for name, heading in renamed.items())}}}{note}"

    def template(self) -> Iterator[str]:
        size = SIZES[self.size]
        shape = size.name or f"{{rect: [{size.width}, {size.height}]}}"
        colour = next((self.fields[column] for column in self.with_role("colour")), None)
        yield from (f"  {self.name}:", f"    shape: {shape}")
        yield from ('    background: "#3b4a6b"', "    back: theme", "    layers:")
        layers = [f'- rect: {{fill: "{{{colour}}}-deep"}}'] if colour else list(self._type_colors())
        layers += _Front(self, size.width, size.height).layers()
        yield from (f"      {line}" for line in layers)

    def _type_colors(self) -> Iterator[str]:
        for column in self.with_role("type"):
            types = list({plain_name(cell): cell for cell in column.cells if cell[0] not in "<>!#"}.values())
            if 1 < len(types) <= MOST_TYPES and not any(old in cell for cell in types for old in self.replace):
                yield "# A colour for each type."
                for cell, color in zip(types, _COLORS, strict=False):
                    yield f'- rect: {{if: {{{self.fields[column]}: {as_yaml(cell)}}}, fill: "{color}"}}'


class _Front:
    """The layers of a card's front. From the top: the cost and name, the picture, a panel of text, the numbers."""

    def __init__(self, draft: Draft, width: float, height: float) -> None:
        self._draft, self._fields, self._width, self._height = draft, draft.fields, width, height
        self._inner = width - 2 * _EDGE
        self._body = draft.with_role("long name", "rules", "detail", "flavour")

    def layers(self) -> Iterator[str]:
        draft = self._draft
        is_titled = bool(draft.with_role("name")) and (bool(self._body or draft.art))
        top = 16 if is_titled or draft.with_role("cost") else _EDGE
        bottom = self._height - (17 if draft.with_role("number") else _EDGE)
        types = draft.with_role("type")
        yield from self._heading(is_titled)
        if draft.art:
            end = top + self._height * SIZES[draft.size].picture_share if self._body else bottom - 5.5 * len(types)
            yield from self._picture(draft.art, top, end - top)
            top = end + (0.5 if types else 1.5)
        for column in types:
            box = _box(_EDGE, top, self._inner, 5)
            yield self._text(column, f'{box}, font_size: 9.5pt, bold: true, color: "#fbe7ad", {_CENTRED}')
            top += 5.5
        if self._body or not draft.art:
            yield from self._panel(top, bottom - top, [] if is_titled else draft.with_role("name"))
        yield from self._numbers(bottom + 1.5)

    def _text(self, column: Column, settings: str, label: str = "") -> str:
        text = as_yaml(f"{label}{{{self._fields[column]}}}")
        return f"- text: {{text: {text}, {settings}{'' if column.markup else ', markup: false'}}}"

    def _heading(self, is_titled: bool) -> Iterator[str]:
        left = _EDGE + 12.5 * bool(self._draft.with_role("cost"))
        for column in self._draft.with_role("cost"):
            yield f'- circle: {{if: {self._fields[column]}, {_box(_EDGE, _EDGE, 11, 11)}, fill: "#f7cf5a"}}'
            yield self._text(column, f"{_box(_EDGE + 1, _EDGE, 9, 11)}, font: numbers, font_size: 19pt, {_CENTRED}")
        for column in self._draft.with_role("name") if is_titled else ():
            box = _box(left + 0.5, _EDGE, self._width - _EDGE - left - 1, 11)
            yield self._text(column, f"{box}, font: display, font_size: 16pt, line_height: 1, color: white, {_CENTRED}")

    def _picture(self, art: Art, top: float, height: float) -> Iterator[str]:
        name, box = self._fields[art.column], _box(_EDGE, top, self._inner, height)
        yield f'- rect: {{{box}, radius: 2.5, fill: "#ffffffc0"}}'
        unless = f", unless: {{{name}: {as_yaml_list(sorted(art.missing))}}}" if art.missing else ""
        if unless:
            yield '# The cards under "unless" have no picture yet.'
        if art.files:
            fit = "fit" if all(file.suffix.lower() == ".svg" for file in art.files.values()) else "fill"
            yield f"- image: {{image: {as_yaml(f'{art.folder}{{{name}}}')}, {box}, fit: {fit}, radius: 2.5{unless}}}"
        else:
            yield f'- icon: {{icon: "{{{name}}}", {_box(_EDGE + 2, top + 1.5, self._inner - 4, height - 3)}{unless}}}'

    def _panel(self, top: float, height: float, names: list[Column]) -> Iterator[str]:
        longest = max((len(cell) for column in self._body for cell in column.cells), default=0)
        size = 14 if longest < 90 and not self._draft.art else 11 if longest < 250 else 10
        align = "align: center, balance: true, " if longest < 160 else ""
        name_size = 72 if names and names[0].is_numeric else 26
        styles = {
            "name": f"font: display, font_size: {name_size}pt, line_height: 1, align: center",
            "long name": f"{align}font: display, font_size: 13pt, line_height: 1",
            "rules": f"{align}font_size: {size}pt",
            "detail": f"{'align: center, ' if align else ''}font_size: {size - 1}pt",
            "flavour": f"{align}font_size: {min(9, size - 1)}pt, italic: true",
        }
        yield f"- rect: {{{_box(_EDGE, top, self._inner, height)}, radius: 2.5, fill: paper}}"
        yield "# These follow one another, and shrink together to fit."
        yield "- stack:"
        yield f"    at: [{_EDGE + 2.5:g}, {top + 1.5:.4g}]"
        yield f"    size: [{self._inner - 5:.4g}, {height - 3:.4g}]"
        yield from ("    gap: 1.5", f"    valign: {'middle' if align else 'top'}", "    layers:")
        for column in (*names, *self._body):
            style, label = styles[str(column.role)], _label(column, 30)
            if label and column.role == "detail":
                label = f"**{label}:** " if column.markup else f"{label}: "
                yield "      " + self._text(column, f"if: {{{self._fields[column]}: '!='}}, {style}", label)
            else:
                yield "      " + self._text(column, style)

    def _numbers(self, top: float) -> Iterator[str]:
        numbers = self._draft.with_role("number")
        width = min(19, (self._inner + 1) / max(1, len(numbers)) - 1)
        left = (self._width - len(numbers) * (width + 1) + 1) / 2
        most = int((width - 0.6) / 1.35)
        labels = [_label(column, most) for column in numbers]
        for index, column in enumerate(numbers):
            label = labels[index] if labels.count(labels[index]) == 1 else _label(column, most, is_shared=True)
            yield from ("- group:", f"    if: {self._fields[column]}")
            yield f"    at: [{left + index * (width + 1):.4g}, {top:.4g}]"
            yield from (f"    size: [{width:.3g}, 12]", "    layers:", "      - rect: {radius: 2.5, fill: paper}")
            place = f"at: [0, {0.6 if label else 2.3}], size: [100%, 7.4]"
            yield "      " + self._text(column, f"{place}, font: numbers, font_size: 16pt, {_CENTRED}")
            if label:
                place = "at: [0, 7.8], size: [100%, 3.4]"
                yield f"      - text: {{text: {as_yaml(label)}, {place}, font_size: 7pt, align: center}}"


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"at: [{x:.4g}, {y:.4g}], size: [{width:.4g}, {height:.4g}]"


def _heading(column: Column) -> str:
    """How `columns` names the column: by its heading, or by its letter if it has no heading of its own."""
    if column.key != plain_name(column.heading):
        return f"column {column.key.partition('-')[2].upper()}"
    return as_yaml(" ".join(column.heading.split()))


def _label(column: Column, most: int, is_shared: bool = False) -> str:
    """The heading without markup, shortened to about `most` letters. `is_shared` tells two like labels apart."""
    words = re.sub(r"[{}*:<>_\s]+", " ", column.heading).strip()
    if column.is_unheaded:
        return ""
    if any(ord(letter) > 0x2000 for letter in words) or (words.isupper() and most > 12):  # wide letters
        most //= 2
    if is_shared:  # "range min" and "range max" have the same initials
        return f"{words[:1]} {words.rpartition(' ')[2]}"[:most]
    if len(words) <= most:
        return words
    initials = "".join(word[0] for word in words.split()).upper()
    return initials[:most] if len(initials) > 1 and most < 10 else f"{words[: most - 1]}."
