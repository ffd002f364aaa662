"""The JSON Schema of a game file, for editors to complete and check it with."""

from typing import Any

from pydantic.json_schema import models_json_schema

from punchboard.deck.game_file import GameFile
from punchboard.games.game_type import GameType
from punchboard.kit.backs import BACK_PARTS
from punchboard.load.json_schema import BLANK, FileSchema
from punchboard.load.model import Model
from punchboard.template.card import CardEntry
from punchboard.template.faces.lineage import CUTTING_KEYS, STANDARD
from punchboard.template.templates import TemplateEntry

_SCALAR = {"type": ["string", "number", "boolean"]}
# YAML reads an unquoted {field} as a mapping of one key with no value.
_BARE_PLACEHOLDER = {"type": "object", "minProperties": 1, "maxProperties": 1, "additionalProperties": {"type": "null"}}


def game_file_schema(game_type: GameType) -> dict[str, Any]:
    """Describes a game file of this type, or a file that one includes."""
    kinds = {kind.name: kind.model for kind in game_type.kinds} | {"card": CardEntry}
    models: list[type[Model]] = [GameFile, TemplateEntry, game_type.sizes_model, game_type.rules_model, *kinds.values()]
    found, top = models_json_schema([(model, "validation") for model in models], schema_generator=FileSchema)
    refs = {model: ref for (model, _), ref in found.items()}
    definitions: dict[str, Any] = top["$defs"]
    _allow_shorthands(definitions)
    component = {
        "type": "object",
        "required": ["kind", "id"],
        "properties": {"kind": {"enum": list(kinds)}},
        "allOf": [
            {"if": {"properties": {"kind": {"const": name}}, "required": ["kind"]}, "then": refs[model]}
            for name, model in kinds.items()
        ],
    }
    definitions["Component"] = component
    one = {"$ref": "#/$defs/Component"}
    schema: dict[str, Any] = definitions.pop(GameFile.__name__)
    schema["properties"] |= {
        "sizes": refs[game_type.sizes_model],
        "rules": refs[game_type.rules_model],
        "templates": {"type": ["object", "null"], "additionalProperties": refs[TemplateEntry]},
        "components": {"if": {"type": "object"}, "then": one, "else": {"type": ["array", "null"], "items": one}},
    }
    title = f"Punchboard game file ({game_type.name})"
    return {"$schema": FileSchema.schema_dialect, **schema, "title": title, "$defs": definitions}


def faces_schema(game_type: GameType) -> tuple[dict[str, Any], dict[str, Any]]:
    """Describes a theme's `faces`, and gives the definitions that it refers to."""
    _, top = models_json_schema([(TemplateEntry, "validation")], schema_generator=FileSchema)
    definitions: dict[str, Any] = top["$defs"]
    parts = [*dict.fromkeys(name for kind in game_type.kinds for name in kind.parts), *BACK_PARTS, STANDARD]
    definitions["PartLayer"]["properties"]["name"]["examples"] = parts
    _allow_shorthands(definitions)
    for key in CUTTING_KEYS:
        del definitions[TemplateEntry.__name__]["properties"][key]
    face = {"anyOf": [{"$ref": f"#/$defs/{TemplateEntry.__name__}"}, BLANK]}
    kinds = {kind.name: face for kind in game_type.kinds}
    return {"type": ["object", "null"], "properties": kinds, "additionalProperties": False}, definitions


def _allow_shorthands(definitions: dict[str, Any]) -> None:
    for name, definition in definitions.items():
        if name.endswith("Layer") and name != "Layer":
            properties = definition["properties"]
            properties |= {key: {"anyOf": [value, _BARE_PLACEHOLDER]} for key, value in properties.items()}
    rect = definitions["CutShape"]["properties"]["rect"]
    definitions["CutShape"] = {"anyOf": [definitions["CutShape"], rect, _BARE_PLACEHOLDER]}
    definitions["BackEntry"] = {"anyOf": [definitions["BackEntry"], {**_SCALAR, "examples": ["theme", "none"]}]}
