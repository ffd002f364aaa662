"""The `text` layer."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import dropwhile
from typing import Annotated, Any, ClassVar, Literal

from punchboard.art.markup import Markup
from punchboard.art.text import SMALLEST_PT, CharacterStyle, Paragraph, SetText, Span, TextStyle, shrinking
from punchboard.art.text.arc import bent
from punchboard.art.text.breaks import hyphen_dictionary
from punchboard.base.problems import InputError, Location
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text, location_of
from punchboard.load.numbers import parse_length
from punchboard.load.values import NUMBER_SCHEMA, SCALAR_SCHEMA, OneOf, Parsed, parse_text, refuse_long_text
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import IDENTITY, MM_PER_POINT, Box, translation
from punchboard.scene.items import GlyphRun, Group, Item, Shape, Stroke
from punchboard.scene.walk import leaves
from punchboard.template.canvas import Canvas
from punchboard.template.cell_markup import marked_spans
from punchboard.template.layer import Boxed, Flowing, Outside
from punchboard.template.placeholders import FieldRef, Pattern, Scope
from punchboard.template.text_styles import CharacterSettings, TextStyles, legible
from punchboard.template.theme_values import find_icon
from punchboard.template.values import (
    ColorName,
    Distance,
    Switch,
    Value,
    VerticalAlign,
    length_from,
    number_in,
    one_of,
    read,
    read_color,
    templated,
)

_ALIGN = one_of("alignment", "left", "center", "right", "justify", middle="center", justified="justify")
_DEFAULT_PT = 10.0
_DEFAULT_HALO = 0.4  # mm
_LONGEST_ARC = 0.96  # of a circle
_WIDEST_RING = 0.75  # its radius, as a share of the box's shorter side
FINISHED = "finished"  # the bookmark of a text that has no more lines


@dataclass(frozen=True, eq=False, slots=True)
class Continued(Group):
    """One card's share of a text that may overflow. The rest begins at `bookmark`, and goes `onto` a back or a card."""

    bookmark: str = FINISHED
    onto: str | None = None


class TextLayer(Boxed, CharacterSettings):
    text: Annotated[Pattern, Parsed(lambda node: Pattern(parse_text(node)), SCALAR_SCHEMA)]
    min_font_size: Annotated[Value[float], length_from(0.3)] | None = None
    over: ColorName | None = None
    align: Annotated[Value[Any], _ALIGN] | None = None
    valign: VerticalAlign | None = None
    line_height: Annotated[Value[float], number_in(0.5, 5)] | None = None
    paragraph_gap: Distance | None = None
    wrap: Switch | None = None
    balance: Switch | None = None
    hyphenate: Switch | None = None
    arc: Annotated[Value[float], templated(parse_length, NUMBER_SCHEMA)] | None = None
    markup: Switch | None = None
    overflow: Annotated[Literal["back", "card"], OneOf("overflow")] | None = None
    stroke: ColorName | None = None
    stroke_width: Distance | None = None
    is_solid_in_low_ink: ClassVar[bool] = True

    @cached_property
    def _setting_keys(self) -> tuple[str, ...]:
        """The fields that its settings read, apart from those in its text."""
        return tuple(ref.key for value in self.own_members() if isinstance(value, Value) for ref in value.field_refs())

    def picture_names(self) -> Iterator[Pattern]:
        """Its text, which may name a picture between colons."""
        if any(isinstance(part, str) and ":" in part for part in self.text.parts):
            yield self.text

    def fields_read(self, scope: Scope, canvas: Canvas) -> Iterator[str]:
        yield from super().fields_read(scope, canvas)
        yield from canvas.styles.field_keys

    def room(self, canvas: Canvas) -> Box:
        return canvas.text_box

    @property
    def bookmark(self) -> str:
        """The field that tells a further card where this text goes on from. No table can have it."""
        return f"\n{self.id}"

    @cached_property
    def bookmarks(self) -> tuple[str, ...]:
        return (self.bookmark,) if self.overflow else ()

    def own_members(self) -> Iterator[Any]:
        yield from super().own_members()
        if self.overflow:
            yield Outside([FieldRef(self.bookmark, Text(""), is_printed=False, is_optional=True)])

    def flowing(self, box: Box, scope: Scope, canvas: Canvas) -> Flowing | None:
        return None if self.overflow and self.bookmark in scope.cells else self.filled(scope, canvas)

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        if not (text := self.filled(scope, canvas)):
            return None
        bookmark = scope.cells.get(self.bookmark) if self.overflow else None
        return text.page(box, bookmark) if bookmark else text.drawn(box, 1, canvas)

    def filled(self, scope: Scope, canvas: Canvas) -> FilledText | None:
        """Put this card's words in it, or return None if its whole text is blank."""
        values = [part if isinstance(part, str) else part.read(scope) for part in self.text.parts]
        if not any(values):
            return None
        look, styles = canvas.look, canvas.styles
        settings = id(self), styles, *map(scope.cells.get, self._setting_keys + styles.field_keys)
        style, base, markup = look.once(settings, lambda: self._settings(styles, scope, look))
        if markup:
            spans = markup.with_keywords(marked_spans(self.text, values, base, markup, look))
        else:
            refuse_long_text("".join(filter(None, values)))
            spans = [Span(value, base, location_of(value) or self.text.where) for value in values if value]
        longest = max((value for value in values if isinstance(value, Text)), key=len, default=None)
        paragraph = Paragraph(spans, style, look.pictures, look.own_emoji)
        return FilledText(self, paragraph, location_of(longest) or self.text.where, scope, look)

    def _settings(
        self, styles: TextStyles, scope: Scope, look: AnyLook
    ) -> tuple[TextStyle, CharacterStyle, Markup | None]:
        size, smallest = read(self.font_size, scope, None), read(self.min_font_size, scope, None)
        size_pt = round(size / MM_PER_POINT, 4) if size else _DEFAULT_PT
        em, has_markup = size or _DEFAULT_PT * MM_PER_POINT, read(self.markup, scope, True)
        ground = read_color(self.over, scope)
        own = self.changes(em, ground, scope, look)
        style = TextStyle(
            own.pop("typeface", look.typefaces["body"]),
            size_pt,
            own.pop("color", None) or legible(look.ink, ground, look),
            read(self.align, scope, "center" if read(self.arc, scope, 0) else None),
            read(self.line_height, scope, 1.2),
            round(smallest / MM_PER_POINT, 4) if smallest else SMALLEST_PT,
            read(self.balance, scope, False),
            paragraph_gap=read(self.paragraph_gap, scope, 0) / em,
            language=look.language,
            hyphenate=read(self.hyphenate, scope, False),
            right_to_left=look.right_to_left,
            lists=has_markup,
        )
        if style.hyphenate and not hyphen_dictionary(look.language):
            message = f'Punchboard cannot hyphenate the language "{look.language}"'
            look.run.problems.warn(message, self.at("hyphenate"), "type soft hyphens (U+00AD) in the long words")
        changes = {name: each.changes(em, ground, scope, look) for name, each in styles.styles.items()}
        keywords = {word: changes[name] for word, name in styles.keywords.items()}
        markup = Markup(partial(find_icon, look=look), changes, keywords) if has_markup else None
        return style, CharacterStyle(**own), markup


@dataclass(frozen=True)
class FilledText:
    """A text layer with one card's words in it. `where` is its longest cell, which an error asks to shorten."""

    layer: TextLayer
    paragraph: Paragraph
    where: Location | None
    scope: Scope
    look: AnyLook

    holds_something = True

    @property
    def styles(self) -> list[TextStyle]:
        return [self.paragraph.style]

    def size(self, width: float, share: float) -> tuple[float, float]:
        return self.paragraph.size(width if read(self.layer.wrap, self.scope, True) else math.inf, self._size_pt(share))

    def _size_pt(self, share: float) -> float:
        style = self.paragraph.style
        return max(style.size_pt * share, min(style.smallest_pt, style.size_pt))

    def drawn(self, box: Box, share: float, canvas: Canvas | None = None) -> Item:
        layer, scope, size_pt = self.layer, self.scope, self._size_pt(share)
        if radius := read(layer.arc, scope, 0):
            return self._with_halo(self._on_arc(box, radius, size_pt))
        vertical: Any = read(layer.valign, scope, "top")
        wraps = read(layer.wrap, scope, True)
        return self._with_halo(self.paragraph.fitted(box, vertical, self.where, wrap=wraps, size_pt=size_pt))

    def page(self, box: Box, bookmark: str) -> Item | None:
        """Draw as many lines as fit. The `bookmark` has the first one's number, its size and its width."""
        if bookmark == FINISHED:
            return None
        start, size_pt, width = map(float, bookmark.split()) if " " in bookmark else (0, 0, box.width)
        least = self.paragraph.style.smallest_pt if self.layer.min_font_size else None
        if not start and self.paragraph.size(box.width, least)[1] <= box.height + 1e-6:
            return Continued((self.drawn(box, 1),))
        if abs(width - box.width) > 1e-6:
            raise InputError("a text that overflows must be as wide on each of its cards", self.layer.where)
        size_pt = size_pt or self._size_for_pages(box)
        all_lines = self.paragraph.lines(width, self.where, size_pt)
        if not (lines := _from_first_ink(all_lines[int(start) :])):
            return None
        if not (count := _fitting(lines, box)):
            raise InputError("not even one line of this text fits its box", self.where, code="text-does-not-fit")
        top = box.y - lines[0][0].y
        art = self._with_halo(
            Group(tuple(Group((art,), translation(box.x, top + line.y)) for line, art in lines[:count]))
        )
        if not (rest := _from_first_ink(lines[count:])):
            return Continued((art,))
        self.look.drawn_types.add(Continued)
        return Continued((art,), bookmark=f"{len(all_lines) - len(rest)} {size_pt} {width}", onto=self.layer.overflow)

    def _size_for_pages(self, box: Box) -> float:
        """Return the largest size at which every word fits the width and, if there is only a back, every line fits."""
        style = self.paragraph.style
        for size_pt in shrinking(style.size_pt, style.smallest_pt):
            if self.paragraph.size(box.width, size_pt)[0] <= box.width + 1e-6:
                rest = _from_first_ink(self.paragraph.lines(box.width, self.where, size_pt))
                rest = _from_first_ink(rest[_fitting(rest, box) :])
                if self.layer.overflow == "card" or _fitting(rest, box) == len(rest):
                    break
        return size_pt

    def _with_halo(self, text: Group) -> Group:
        layer, scope = self.layer, self.scope
        if not (color := read_color(layer.stroke, scope)):
            return text
        stroke = Stroke(WHITE if self.look.low_ink else color, 2 * read(layer.stroke_width, scope, _DEFAULT_HALO))
        runs = ((leaf.path(), matrix) for leaf, matrix in leaves(text) if isinstance(leaf, GlyphRun))
        paths = (path if matrix == IDENTITY else path.transformed(matrix) for path, matrix in runs)
        return Group((*(Shape(path, None, stroke) for path in paths), text))

    def _on_arc(self, box: Box, radius: float, size_pt: float | None) -> SetText:
        """Bend the text round the box's middle if the circle fits the box, and otherwise through that middle."""
        x, y = box.center
        length = math.tau * abs(radius) * _LONGEST_ARC
        if abs(radius) <= _WIDEST_RING * min(box.width, box.height):
            radius = -abs(radius) if read(self.layer.valign, self.scope, "top") == "bottom" else radius
            y -= radius
        else:
            length = min(length, box.width)
        line = Box.centered((x, y), length, min(box.height, abs(radius)))
        return bent(self.paragraph.fitted(line, "middle", self.where, wrap=False, size_pt=size_pt), (x, y), radius)


def _from_first_ink(lines: list[tuple[Box, SetText]]) -> list[tuple[Box, SetText]]:
    """A card's share of a text never begins with empty lines."""
    return list(dropwhile(lambda line: not any(leaves(line[1])), lines))


def _fitting(lines: list[tuple[Box, SetText]], box: Box) -> int:
    """Count the lines that fit in the box, from the first."""
    return sum(line.bottom - lines[0][0].y <= box.height + 1e-6 for line, _ in lines)
