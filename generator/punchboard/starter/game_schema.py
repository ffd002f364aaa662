"""The JSON Schema of a game file, for editors to complete and check it with."""

from typing import Any

from pydantic.json_schema import models_json_schema

from punchboard.cards.card import CardEntry
from punchboard.deck.game_file import GameFile
from punchboard.faces.lineage import CUTTING_KEYS, STANDARD
from punchboard.games.game_type import GameType
from punchboard.kit.backs import BACK_PARTS
from punchboard.load.model import Model
from punchboard.starter.json_schema import BLANK, FileSchema
from punchboard.template.layer import Conditions
from punchboard.template.layers import LAYER_TYPES, layer_type
from punchboard.template.templates import TemplateEntry

_SCALAR = {"type": ["string", "number", "boolean"]}
# YAML reads an unquoted {field} as a mapping of one key with no value.
_BARE_PLACEHOLDER = {"type": "object", "minProperties": 1, "maxProperties": 1, "additionalProperties": {"type": "null"}}


def game_file_schema(game_type: GameType) -> dict[str, Any]:
    """Describes a game file of this type, or a file that one includes."""
    kinds = {kind.name: kind.model for kind in game_type.kinds} | {"card": CardEntry}
    models: list[type[Model]] = [GameFile, game_type.sizes_model, game_type.rules_model, *kinds.values()]
    refs, definitions = _with_templates(models)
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
    _, definitions = _with_templates([])
    parts = [*dict.fromkeys(name for kind in game_type.kinds for name in kind.parts), *BACK_PARTS, STANDARD]
    definitions["PartLayer"]["properties"]["name"]["anyOf"][0]["examples"] = parts
    for key in CUTTING_KEYS:
        del definitions[TemplateEntry.__name__]["properties"][key]
    face = {"anyOf": [{"$ref": f"#/$defs/{TemplateEntry.__name__}"}, BLANK]}
    kinds = {kind.name: face for kind in game_type.kinds}
    return {"type": ["object", "null"], "properties": kinds, "additionalProperties": False}, definitions


def _with_templates(models: list[type[Model]]) -> tuple[dict[type[Any], Any], dict[str, Any]]:
    """A reference to each of the models and to a template, and the definitions that those refer to."""
    layers = {name: layer_type(name) for name in LAYER_TYPES}
    asked: list[type[Model]] = [*models, TemplateEntry, *layers.values()]
    found, top = models_json_schema([(model, "validation") for model in asked], schema_generator=FileSchema)
    refs, definitions = {model: ref for (model, _), ref in found.items()}, top["$defs"]
    for name, model in layers.items():
        definitions[Conditions.__name__]["properties"][name] = refs[model]
        properties = definitions[model.__name__]["properties"]
        properties |= {key: {"anyOf": [value, _BARE_PLACEHOLDER]} for key, value in properties.items()}
    rect = definitions["CutShape"]["properties"]["rect"]
    definitions["CutShape"] = {"anyOf": [definitions["CutShape"], rect, _BARE_PLACEHOLDER]}
    definitions["BackEntry"] = {"anyOf": [definitions["BackEntry"], {**_SCALAR, "examples": ["theme", "none"]}]}
    return refs, definitions
