"""The types of layer, and reading a list of them. A new type is a subclass of `Layer`, and a line in `LAYER_TYPES`."""

from functools import cache
from importlib import import_module
from typing import Annotated, Any

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from punchboard.base.problems import InputError
from punchboard.load.model import validate
from punchboard.load.names import name_hint, nearest_name, pick_name
from punchboard.load.nodes import Fields, alias_of, location_of
from punchboard.load.numbers import described
from punchboard.load.values import FileList
from punchboard.scene.layers import Origin
from punchboard.template.layer import Conditions, Layer

# Each is imported when a template first uses it.
LAYER_TYPES = {
    "rect": "shapes.RectLayer",
    "circle": "shapes.CircleLayer",
    "hexagon": "shapes.HexagonLayer",
    "line": "shapes.LineLayer",
    "polygon": "shapes.PolygonLayer",
    "border": "shapes.BorderLayer",
    "text": "text.TextLayer",
    "icon": "icons.IconLayer",
    "icons": "icons.IconsLayer",
    "image": "image.ImageLayer",
    "group": "group.GroupLayer",
    "stack": "stack.StackLayer",
    "row": "row.RowLayer",
    "use": "use.UseLayer",
    "qr": "qr.QrLayer",
    "repeat": "repeat.RepeatLayer",
    "part": "part.PartLayer",
}


@cache
def layer_type(name: str) -> type[Layer]:
    module, _, model = LAYER_TYPES[name].partition(".")
    found: type[Layer] = getattr(import_module(f"{__name__}.{module}"), model)
    return found


def _read_layer(entry: Any, read_conditions: Any, info: Any) -> Layer:
    """An entry of `layers` has one key that names its type, and perhaps conditions beside it."""
    if not isinstance(entry, Fields):
        raise InputError(f"expected a layer, such as rect: {{fill: red}}, not {described(entry)}", location_of(entry))
    keys = [key for key in entry if key.lower() not in ("if", "unless", "ink")]
    if len(keys) != 1:
        hint = f'indent its settings under "{keys[0]}", and start the next layer with "-"' if keys else None
        where = location_of(keys[1]) if keys else entry.where
        raise InputError(f"a layer is exactly one of: {', '.join(LAYER_TYPES)}", where, hint)
    (key,) = keys
    if nearest_name(key, LAYER_TYPES) is None:
        raise InputError(f'unknown layer "{key}"', location_of(key), name_hint("", LAYER_TYPES))
    if entry[key] is None:
        raise InputError(f'the layer "{key}" has no settings', location_of(key))
    name = pick_name(key, LAYER_TYPES, "layer", location_of(key))
    layer = validate(layer_type(name), entry[key], info.context)
    layer._origin = Origin("", layer.title(name), entry.where, alias_of(entry))
    if len(entry) > 1:
        layer._outer = read_conditions(Fields({other: entry[other] for other in entry if other is not key}))
    return layer


_READ_BY_TYPE = GetPydanticSchema(
    lambda _, handler: core_schema.with_info_wrap_validator_function(_read_layer, handler.generate_schema(Conditions))
)
Layers = FileList[Annotated[Layer, _READ_BY_TYPE]]
