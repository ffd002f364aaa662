"""Text layers. Each cell's markup is read apart from the rest, so that a stray star cannot reach past its cell."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from punchboard.art.markup import Markup, rewritten
from punchboard.art.text import SMALLEST_PT, CharacterStyle, Paragraph, SetText, Span, TextStyle, VerticalAlign
from punchboard.art.text.arc import bent
from punchboard.art.text.breaks import hyphen_dictionary
from punchboard.base.problems import Location
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text, location_of
from punchboard.load.values import refuse_long_text
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import IDENTITY, MM_PER_POINT, Box
from punchboard.scene.items import GlyphRun, Group, Item, Shape, Stroke
from punchboard.scene.walk import leaves
from punchboard.template.layers.text import Lettered, TextLayer
from punchboard.template.placeholders import Pattern, Scope
from punchboard.template.text_styles import TextStyles
from punchboard.template.theme_values import find_color, find_icon, find_typeface
from punchboard.template.values import read

_DEFAULT_PT = 10.0
_DEFAULT_HALO = 0.4  # mm
_LONGEST_ARC = 0.96  # of a circle
_WIDEST_RING = 0.75  # its radius, as a share of the box's shorter side
_TYPED_BREAK = re.compile(r"\\n|%n")

# While the template's own markup is read, a private-use character stands in for each placeholder.
_FIRST_STAND_IN = 0x100000
_STAND_IN = "\U00100000-\U0010fffd"
_NO_WORD_BEFORE = rf"(?<![^\W\u0e00-\u0eff\u3040-\ud7ff])(?<![{_STAND_IN}])"  # Thai and CJK put no space there
_SLOT = re.compile(rf"{_NO_WORD_BEFORE}:([\w./-]*[{_STAND_IN}][\w./{_STAND_IN}-]*):|([{_STAND_IN}])")


@dataclass(frozen=True)
class CardText:
    """A text layer with one card's words in it. `where` is its longest cell, the first to shorten."""

    layer: TextLayer
    paragraph: Paragraph
    where: Location | None
    scope: Scope
    look: AnyLook

    @property
    def wraps(self) -> bool:
        return read(self.layer.wrap, self.scope, True)

    def drawn(self, box: Box, size_pt: float | None = None) -> Item:
        layer, scope, look = self.layer, self.scope, self.look
        if radius := read(layer.arc, scope, 0):
            text = self._on_arc(box, radius, size_pt)
        else:
            vertical: VerticalAlign = read(layer.valign, scope, "top")
            text = self.paragraph.fitted(box, vertical, self.where, wrap=self.wraps, size_pt=size_pt)
        if halo := read(layer.stroke, scope, None):
            color = find_color(halo, look)
            stroke = Stroke(WHITE if look.low_ink else color, 2 * read(layer.stroke_width, scope, _DEFAULT_HALO))
            runs = ((leaf.path(), matrix) for leaf, matrix in leaves(text) if isinstance(leaf, GlyphRun))
            paths = (path if matrix == IDENTITY else path.transformed(matrix) for path, matrix in runs)
            return Group((*(Shape(path, None, stroke) for path in paths), text))
        return text

    def _on_arc(self, box: Box, radius: float, size_pt: float | None) -> SetText:
        """Round the middle of a box that is about as large as the circle; else through that middle."""
        x, y = box.center
        length = math.tau * abs(radius) * _LONGEST_ARC
        if abs(radius) <= _WIDEST_RING * min(box.width, box.height):
            radius = -abs(radius) if read(self.layer.valign, self.scope, "top") == "bottom" else radius
            y -= radius
        else:
            length = min(length, box.width)
        line = Box.centered((x, y), length, min(box.height, abs(radius)))
        return bent(self.paragraph.fitted(line, "middle", self.where, wrap=False, size_pt=size_pt), (x, y), radius)


def card_text(layer: TextLayer, styles: TextStyles | None, scope: Scope, look: AnyLook) -> CardText | None:
    """None if its whole text is blank."""
    values = [part if isinstance(part, str) else part.read(scope) for part in layer.text.parts]
    if not any(values):
        return None
    cells = [value for value in values if isinstance(value, Text)]
    where = max(cells, key=len).where if cells else None
    keys = (id(layer), styles, *map(scope.cells.get, (*layer.setting_keys, *(styles.field_keys if styles else ()))))
    style, base, markup = look.once(keys, lambda: _settings(layer, styles, scope, look))
    if markup:
        _doubt_typed_breaks(values, layer.text.where, look)
        spans = markup.with_keywords(_marked(layer.text, values, base, markup, look))
    else:
        refuse_long_text("".join(filter(None, values)))
        spans = [Span(value, base, location_of(value) or layer.text.where) for value in values if value]
    paragraph = Paragraph(spans, style, look.pictures, look.own_emoji)
    return CardText(layer, paragraph, where or layer.text.where, scope, look)


def _settings(
    layer: TextLayer, styles: TextStyles | None, scope: Scope, look: AnyLook
) -> tuple[TextStyle, CharacterStyle, Markup | None]:
    size, smallest = read(layer.font_size, scope, None), read(layer.min_font_size, scope, None)
    size_pt = round(size / MM_PER_POINT, 4) if size else _DEFAULT_PT
    em, has_markup = size or _DEFAULT_PT * MM_PER_POINT, read(layer.markup, scope, True)
    over = read(layer.over, scope, None)
    ground = find_color(over, look) if over else None
    change = partial(_change, em=em, ground=ground, scope=scope, look=look)
    own = change(layer)
    style = TextStyle(
        own.pop("typeface", look.typefaces["body"]),
        size_pt,
        own.pop("color", None) or _legible(look.ink, ground, look),
        read(layer.align, scope, "center" if read(layer.arc, scope, 0) else None),
        read(layer.line_height, scope, 1.2),
        round(smallest / MM_PER_POINT, 4) if smallest else SMALLEST_PT,
        read(layer.balance, scope, False),
        paragraph_gap=read(layer.paragraph_gap, scope, 0) / em,
        language=look.language,
        hyphenate=read(layer.hyphenate, scope, False),
        right_to_left=look.right_to_left,
        lists=has_markup,
    )
    if style.hyphenate and not hyphen_dictionary(look.language):
        message = f'Punchboard cannot hyphenate the language "{look.language}"'
        look.run.problems.warn(message, layer.at("hyphenate"), "type soft hyphens (U+00AD) in the long words")
    changes = {name: change(each) for name, each in styles.styles.items()} if styles else {}
    keywords = {word: changes[name] for word, name in styles.keywords.items()} if styles else {}
    return (
        style,
        CharacterStyle(**own),
        Markup(partial(find_icon, look=look), changes, keywords) if has_markup else None,
    )


def _change(style: Lettered, em: float, ground: Color | None, scope: Scope, look: AnyLook) -> dict[str, Any]:
    """What a style sets, as fields of a CharacterStyle."""
    change: dict[str, Any] = {
        name: read(getattr(style, name), scope, None) for name in ("bold", "italic", "underline", "strike")
    }
    if color := read(style.color, scope, None):
        change["color"] = _legible(find_color(color, look), ground, look)
    if font := read(style.font, scope, None):
        change["typeface"] = find_typeface(font, look)
    for name, length in (("size", style.font_size), ("letter_spacing", style.letter_spacing)):
        if (mm := read(length, scope, None)) is not None:
            change[name] = mm / em
    return {name: value for name, value in change.items() if value is not None}


def _legible(color: Color, ground: Color | None, look: AnyLook) -> Color:
    return BLACK if look.low_ink else ground.text_color(color) if ground else color


def _doubt_typed_breaks(values: Sequence[str | None], template: Location | None, look: AnyLook) -> None:
    """Other card tools break a line at these. One warning stands for a whole table."""
    for value in filter(None, values):
        if found := _TYPED_BREAK.search(value):
            where, typed = location_of(value) or template, found[0]
            hint = f"to break the line there, type <br> or give the component replace: {{'{typed}': \"\\n\"}}"
            hint = hint if isinstance(value, Text) else "to break the line there, type <br>"
            warn = partial(look.run.problems.warn, f'"{typed}" prints as typed', where, hint)
            look.once((_TYPED_BREAK, typed, where and where.file), warn)


def _marked(
    pattern: Pattern, values: list[str | None], base: CharacterStyle, markup: Markup, look: AnyLook
) -> Iterable[Span]:
    if pattern.is_one_placeholder:
        return markup.spans(values[0] or "", base)
    slots = {chr(_FIRST_STAND_IN + n): values[n] for n, part in enumerate(pattern.parts) if not isinstance(part, str)}
    frame = "".join(part if isinstance(part, str) else chr(_FIRST_STAND_IN + n) for n, part in enumerate(pattern.parts))

    def filled(span: Span) -> Iterator[Span]:
        text, start = str(span.content), 0
        for found in _SLOT.finditer(text):
            yield span._replace(content=text[start : found.start()])
            start = found.end()
            if found[2]:
                yield from markup.spans(slots.get(found[2]) or "", span.style)
            elif all(cells := [slots[mark] for mark in found[1] if mark in slots]) and cells:
                name = Text.at("".join(slots.get(mark) or mark for mark in found[1]), getattr(cells[0], "where", None))
                folder = pattern.where.file.parent if pattern.where and len(found[1]) > 1 else None
                yield span._replace(content=find_icon(name, look, folder))
        yield span._replace(content=text[start:])

    return rewritten(markup.spans(Text.at(frame, pattern.where), base), filled)
