"""Markup in a text that has placeholders. Each cell is read apart, so that a stray star cannot reach past it."""

import re
from collections.abc import Iterable, Iterator

from punchboard.art.markup import Markup, rewritten
from punchboard.art.text import CharacterStyle, Span
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.template.placeholders import Pattern
from punchboard.template.theme_values import find_icon

# While the template's own markup is read, a private-use character stands in for each placeholder.
_FIRST_STAND_IN = 0x100000
_STAND_IN = "\U00100000-\U0010fffd"
_NO_WORD_BEFORE = rf"(?<![^\W\u0e00-\u0eff\u3040-\ud7ff])(?<![{_STAND_IN}])"  # Thai and CJK put no space there
_SLOT = re.compile(rf"{_NO_WORD_BEFORE}:([\w./-]*[{_STAND_IN}][\w./{_STAND_IN}-]*):|([{_STAND_IN}])")


def marked_spans(
    pattern: Pattern, values: list[str | None], base: CharacterStyle, markup: Markup, look: AnyLook
) -> Iterable[Span]:
    """`values` has the text of each of the pattern's parts."""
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
