"""A component's fields, as a template reads them."""

from collections import Counter
from collections.abc import Collection, Mapping

from punchboard.base.problems import InputError
from punchboard.kit.component import Component
from punchboard.kit.kind import AnyKind
from punchboard.kit.look import AnyLook
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import Text, location_of
from punchboard.template.templates import Template


def cells_of(kind: AnyKind, component: Component, look: AnyLook, defaults: Mapping[str, Text]) -> dict[str, Text]:
    """Those that are not blank."""
    cells = {key: cell for key, cell in defaults.items() if cell}
    for key, value in _values(kind, component, look).items():
        if text := _as_text(value):
            cells[plain_name(key)] = Text.at(text, location_of(value) or component.at(key))
    return cells


def field_names(template: Template, kind: AnyKind, component: Component, look: AnyLook) -> list[str]:
    """The blank ones too."""
    return [*map(plain_name, _values(kind, component, look)), *template.defaults]


def refuse_unknown_fields(template: Template, known: Collection[str]) -> None:
    for ref in template.field_refs:
        if not ref.is_optional and ref.key not in known:
            raise InputError(f'unknown field "{ref.name}"', ref.name.where, name_hint(ref.name, known))


def _values(kind: AnyKind, component: Component, look: AnyLook) -> dict[str, object]:
    own = {name: getattr(component, name, None) for name in type(component).model_fields}
    if component.where is None:  # a rulebook made it up, so no picture is named after it
        own["id"] = None
    name = {"name": kind.printed_name(component, look)} if kind.printed_name else {}
    return {"variant": look.variant, **own, **name, **(kind.fields(component, look) if kind.fields else {})}


def _as_text(value: object) -> str:
    """A list has commas between its values, as in a table's cell. What has no plain spelling is blank."""
    if isinstance(value, dict) and all(isinstance(count, int) for count in value.values()):
        value = list(Counter(value).elements())
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(_as_text, value)))
    if isinstance(value, float):
        return f"{value:g}"
    return str(value) if isinstance(value, str | int) else ""
