"""Writing one setting of a layer or a side, in the briefest form that its file allows."""

import re
from pathlib import Path
from typing import Any, get_args

from punchboard.base.problems import InputError, Problems
from punchboard.edit.yaml_spans import Steps
from punchboard.edit.yaml_text import YamlText
from punchboard.load.model import Model
from punchboard.load.nodes import Text
from punchboard.load.yaml_tree import parse_yaml
from punchboard.preview.layers.listing import plain
from punchboard.template.shapes import KINDS, CutShape

_FIGURE = re.compile(r"[0-9.,]+")


def typed_value(value: Any, control: dict[str, Any], old: Any) -> Any:
    """What was typed into a control, as a value for the file. It is text, unless the setting takes a list or pairs."""
    if not isinstance(value, str):
        return [str(each) for each in value] if isinstance(value, list) else None
    if control["name"].endswith("font_size") and _FIGURE.fullmatch(value) and not _FIGURE.fullmatch(str(old)):
        return f"{value}pt"  # a bare length is in mm, which nobody means by a font size
    if (control["takesList"] and value.startswith("[")) or (control["takesMapping"] and ":" in value):
        try:
            return plain(parse_yaml(value, Path(control["label"]), Problems()))
        except InputError:
            raise InputError(
                f'"{value}" cannot be read', hint="write a list as [a, b], and a pair as name: value"
            ) from None
    return value or None


def inner_type(model: type[Model], key: str) -> type[Model]:
    found: type[Model] = get_args(model.model_fields[key].annotation)[0]
    return found


def _is_brief(text: YamlText, steps: Steps) -> bool:
    """Whether a mapping is left out, or is written as one value, as in `part: pattern` or `background: {colour}`."""
    span = text.find(steps)
    is_placeholder = span and [(each.kind, each.start == each.end) for each in span.children] == [("text", True)]
    return not span or span.kind != "mapping" or bool(is_placeholder and span.style)


def open_up(text: YamlText, steps: Steps, model: Model | None) -> None:
    """Write a brief mapping in full, so that it can take another key."""
    if model and model.typed and _is_brief(text, steps):
        text.set(steps, plain(dict(model.typed)))


def put_setting(
    text: YamlText, steps: Steps, sort: type[Model], model: Model | None, path: tuple[str, ...], value: Any
) -> None:
    """Set a key of the mapping at `steps`, or with a value of None, remove it. A mapping left empty goes too."""
    key, keys = path[0], set(model.typed) if model else set()
    if sort is CutShape and key not in keys and key in KINDS and value is not None:
        return text.set(steps, value if key == "rect" else {key: value})  # a piece has one shape
    if keys <= {key} and not path[1:]:
        if value is None and keys and isinstance(steps[-2], str):
            return text.remove(steps) if text.find(steps) else None
        if value is not None and _is_brief(text, steps) and sort.from_shorthand(Text("")) == {key: ""}:
            return text.set(steps, value)
    if value is not None or key in keys:
        open_up(text, steps, model)
    if path[1:]:
        return put_setting(text, (*steps, key), inner_type(sort, key), getattr(model, key, None), path[1:], value)
    if value is not None:
        return text.set((*steps, key), value)
    if key in keys and (span := text.find(steps)) and not span.child(key):
        return text.set((*steps, key), None)  # it comes from a merged mapping, which only a blank can override
    return text.remove((*steps, key)) if key in keys else None
