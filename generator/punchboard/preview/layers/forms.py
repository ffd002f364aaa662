"""The editor's settings panel, made from the JSON Schema of each type of layer."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from punchboard.load.model import Model
from punchboard.template.layer import Layer
from punchboard.template.layers import layer_type
from punchboard.template.templates import BackEntry, TemplateEntry

# These come first, in this order, after the settings that a layer must have. The rest are folded away.
_COMMON = (
    *("font", "font_size", "color", "tint", "bold", "italic", "align", "valign"),
    *("fill", "stroke", "stroke_width", "radius"),
    *("fit", "clip", "count", "columns", "step", "gap", "padding", "disc", "inset", "at", "center", "size"),
    *("background.fill", "background.image", "shape.rect", "shape.landscape", "shape.radius", "safe"),
)
_LABELS = {
    **{"at": "Position", "center": "Centre", "valign": "Vertically", "if": "Only if", "background.fill": "Background"},
    **{"background.image": "Picture", "shape.rect": "Card size", "shape.landscape": "Landscape", "safe": "Safe margin"},
    **{"shape.radius": "Corner radius", "over": "Legible on"},
}
# A theme cannot change how a piece is cut, and the other settings are edited in their own places.
_LEFT_OUT = {"card": ("back",), "face": ("back", "shape", "split"), "back": ()}
_NESTED = "layers", "panels", "styles"


class _Schema(GenerateJsonSchema):
    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])  # without the default, which is seldom a JSON value


def model_of(form: str) -> type[Model]:
    """`form` is a type of layer, or for a whole side, "card", "face" or "back"."""
    return BackEntry if form == "back" else TemplateEntry if form in _LEFT_OUT else layer_type(form)


@cache
def controls_of(form: str) -> list[dict[str, Any]]:
    schema = model_of(form).model_json_schema(schema_generator=_Schema)
    controls = [*_controls(schema, schema.get("$defs", {}), "", (*_NESTED, *_LEFT_OUT.get(form, ())))]
    general = {each.alias or name for name, each in Layer.model_fields.items()}

    def rank(control: dict[str, Any]) -> tuple[int, ...]:
        name = control["name"]
        order = _COMMON.index(name) if name in _COMMON else len(_COMMON)
        return not control["isRequired"], order, name.partition(".")[0] in general

    return sorted(controls, key=rank)


def _controls(model: Any, known: Any, prefix: str, left_out: tuple[str, ...]) -> Iterator[dict[str, Any]]:
    for key, setting in model["properties"].items():
        setting, name = setting.get("anyOf", [setting])[0], prefix + key
        if key in left_out:
            continue
        if "$ref" in setting:
            yield from _controls(known[setting["$ref"].rpartition("/")[2]], known, f"{name}.", ())
            continue
        types, options = setting.get("type", ()), setting.get("enum") or setting.get("examples", [])
        is_pair = setting.get("maxItems") == 2 and not options
        kind = "pair" if is_pair else "choice" if options else "number" if types == ["number", "string"] else "text"
        is_required = not prefix and key in model.get("required", ())
        yield {
            "name": name,
            "label": _LABELS.get(name)
            or name.replace("color", "colour").replace("_", " ").replace(".", " ").capitalize(),
            "kind": setting.get("x-picker", kind),
            "options": options,
            "isRequired": is_required,
            "isCommon": is_required or name in _COMMON,
            "takesMapping": "object" in types,
            "takesList": "array" in types,
        }
