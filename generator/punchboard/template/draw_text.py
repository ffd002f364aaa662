"""Text layers. Each cell's markup is read apart from the rest, so that a stray star cannot reach past its cell."""

import re
from collections.abc import Iterator
from functools import partial

from punchboard.art.markup import Span, marked_spans, plain_spans
from punchboard.art.text import SMALLEST_PT, Paragraph, TextStyle
from punchboard.base.problems import InputError
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.items import GlyphRun, Group, Item, Shape, Stroke
from punchboard.template.canvas import Canvas
from punchboard.template.layers.text import TextLayer
from punchboard.template.placeholders import Pattern, Scope
from punchboard.template.theme_values import find_color, find_icon, find_typeface
from punchboard.template.values import read

_DEFAULT_PT = 10.0
_DEFAULT_HALO = 0.4  # mm

# While the template's own markup is read, a private-use character stands in for each placeholder.
_FIRST_STAND_IN = 0x100000
_STAND_IN = "\U00100000-\U0010fffd"
_SLOT = re.compile(rf"(?<![\w{_STAND_IN}]):([\w./-]*[{_STAND_IN}][\w./{_STAND_IN}-]*):|([{_STAND_IN}])")


def draw_text(layer: TextLayer, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
    look = canvas.look
    values = [part if isinstance(part, str) else part.read(scope) for part in layer.text.parts]
    if not any(values):
        return None
    where = next((value.where for value in values if isinstance(value, Text)), None) or layer.text.where
    bold, italic = read(layer.bold, scope, False), read(layer.italic, scope, False)
    if read(layer.markup, scope, True):
        spans = _marked(layer.text, values, bold, italic, look)
    else:
        spans = plain_spans("".join(filter(None, values)), bold, italic)
    style = _style(layer, scope, look)
    try:
        paragraph = Paragraph(spans, style, look.pictures)
    except InputError as error:
        problem = error.problems[0]
        raise InputError(problem.message, problem.where or where, problem.hint) from None
    text = paragraph.fitted(box, read(layer.valign, scope, "top"), where, wrap=read(layer.wrap, scope, True))
    if halo := read(layer.stroke, scope, None):
        color = find_color(halo, look)
        stroke = Stroke(WHITE if look.low_ink else color, 2 * read(layer.stroke_width, scope, _DEFAULT_HALO))
        halos = (Shape(run.path(), None, stroke) for run in text.items if isinstance(run, GlyphRun))
        return Group((*halos, *text.items))
    return text


def _style(layer: TextLayer, scope: Scope, look: AnyLook) -> TextStyle:
    font, name, over = (read(value, scope, None) for value in (layer.font, layer.color, layer.over))
    color = find_color(name, look) if name else look.ink
    if over:
        color = find_color(over, look).text_color(color)
    size, smallest = read(layer.font_size, scope, None), read(layer.min_font_size, scope, None)
    return TextStyle(
        find_typeface(font, look) if font else look.typefaces["body"],
        round(size / MM_PER_POINT, 4) if size else _DEFAULT_PT,
        BLACK if look.low_ink else color,
        read(layer.align, scope, "left"),
        read(layer.line_height, scope, 1.2),
        round(smallest / MM_PER_POINT, 4) if smallest else SMALLEST_PT,
        read(layer.balance, scope, False),
    )


def _marked(pattern: Pattern, values: list[str | None], bold: bool, italic: bool, look: AnyLook) -> Iterator[Span]:
    find = partial(find_icon, look=look)
    if pattern.is_one_placeholder:
        yield from marked_spans(values[0] or "", find, bold, italic)
        return
    slots = {chr(_FIRST_STAND_IN + n): values[n] for n, part in enumerate(pattern.parts) if not isinstance(part, str)}
    frame = "".join(part if isinstance(part, str) else chr(_FIRST_STAND_IN + n) for n, part in enumerate(pattern.parts))
    for span in marked_spans(Text.at(frame, pattern.where), find, bold, italic):
        if not isinstance(span.content, str):
            yield span
            continue
        start = 0
        for found in _SLOT.finditer(span.content):
            yield span._replace(content=span.content[start : found.start()])
            start = found.end()
            if found[2]:
                yield from marked_spans(slots.get(found[2]) or "", find, span.bold, span.italic)
            elif all(cells := [slots[mark] for mark in found[1] if mark in slots]) and cells:
                name = Text.at("".join(slots.get(mark) or mark for mark in found[1]), getattr(cells[0], "where", None))
                folder = pattern.where.file.parent if pattern.where and len(found[1]) > 1 else None
                yield span._replace(content=find_icon(name, look, folder))
        yield span._replace(content=span.content[start:])
