"""JSON Schemas of game, theme, layout and set-up files, which editors use to complete and check them."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from punchboard.cards.card import CardEntry
from punchboard.deck.game import Game
from punchboard.deck.game_file import GameFile
from punchboard.deck.theme_file import built_in_themes, load_theme
from punchboard.faces.lineage import COVER, COVER_PARTS, CUTTING_KEYS, STANDARD
from punchboard.games.game_type import GameType
from punchboard.impose.layout_file import LayoutFile
from punchboard.kit.backs import BACK_PARTS
from punchboard.load.model import Model
from punchboard.load.run import Run
from punchboard.load.values import SCALAR_SCHEMA
from punchboard.targets.vtt.setup_file import SetupFile
from punchboard.template.layer import Conditions
from punchboard.template.layers import LAYER_TYPES, layer_type
from punchboard.template.templates import TemplateEntry

Schema = dict[str, Any]

# YAML reads an unquoted {field} as a mapping of one key with no value.
_BARE_PLACEHOLDER = {"type": "object", "minProperties": 1, "maxProperties": 1, "additionalProperties": {"type": "null"}}
_KEYED_SECTIONS = ("motifs", "words", "colors", "icons")
_BLANK = {"type": "null"}
_SPELLINGS = {"_": "[-_ ]", "color": "colou?r", "center": "cent(er|re)", "flavour": "flavou?r"}


class _FileSchema(GenerateJsonSchema):
    """Allows what a Model allows: blank values, other spellings of keys, and shorthands."""

    is_partial = False

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])  # without the default, which is seldom a JSON value

    def model_schema(self, schema: Any) -> Schema:
        mapping = super().model_schema(schema)
        required = mapping.pop("required", [])
        required = [] if self.is_partial else required
        for key, value in mapping["properties"].items():
            if key not in required:
                value = mapping["properties"][key] = {"anyOf": [value, _BLANK]}
            if (pattern := _any_spelling(key)) != key:
                mapping.setdefault("patternProperties", {})[f"^{pattern}$"] = value
                if key in required:
                    lacks_it = {"type": "object", "propertyNames": {"not": {"pattern": f"^{pattern}$"}}}
                    mapping.setdefault("allOf", []).append({"not": lacks_it})
            elif key in required:
                mapping.setdefault("required", []).append(key)
        if schema["cls"].from_shorthand.__func__ is not vars(Model)["from_shorthand"].__func__:
            mapping["type"] = ["object", *schema["cls"].shorthand_types]
        return mapping


class _PartialFileSchema(_FileSchema):
    """For files that extend another: any key may be left out, at any depth."""

    is_partial = True


def _any_spelling(key: str) -> str:
    for ours, pattern in _SPELLINGS.items():
        key = key.replace(ours, pattern)
    return key


def game_schema(game_type: GameType) -> Schema:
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
    schema: Schema = definitions.pop(GameFile.__name__)
    schema["properties"] |= {
        "sizes": refs[game_type.sizes_model],
        "rules": refs[game_type.rules_model],
        "templates": {"type": ["object", "null"], "additionalProperties": refs[TemplateEntry]},
        "components": {"if": {"type": "object"}, "then": one, "else": {"type": ["array", "null"], "items": one}},
    }
    title = f"Punchboard game file ({game_type.name})"
    return {"$schema": _FileSchema.schema_dialect, **schema, "title": title, "$defs": definitions}


def layout_schema() -> Schema:
    return _partial_schema(LayoutFile, "Punchboard layout")


def setup_schema() -> Schema:
    schema = SetupFile.model_json_schema(schema_generator=_FileSchema)
    return {"$schema": _FileSchema.schema_dialect, **schema, "title": "Punchboard set-up"}


def theme_schema(game: Game) -> Schema:
    """Offers the game's own motifs, words, colours and icons. Others are allowed wherever the game allows them."""
    schema = _partial_schema(game.type.theme_model, f"Punchboard theme ({game.type.name})")
    themes = built_in_themes(game.type)
    _, default = load_theme(str(themes[game.type.default_theme]), game, Run())
    schema["properties"]["extends"]["examples"] = list(themes)
    new, fixed = default.new_keys(game.components), {}
    for section in _KEYED_SECTIONS:
        mapping = schema["properties"][section]["anyOf"][0]
        entry = {"anyOf": [mapping["additionalProperties"], _BLANK]}
        keys = [*getattr(default, section), *new.get(section, ())]
        mapping["properties"] = dict.fromkeys(map(str, keys), entry)
        mapping["additionalProperties"] = entry
        fixed[section] = {"properties": dict.fromkeys(mapping["properties"], True), "additionalProperties": False}
    if cast := schema["properties"].get("cast"):
        cast["anyOf"].append({"type": "array"})
    if not game.has_open_theme:
        schema |= {"if": {"not": {"required": ["faces"]}}, "then": {"properties": fixed}}
    schema["properties"]["faces"], definitions = _faces_schema(game.type)
    schema["$defs"] |= definitions
    return schema


def _partial_schema(model: type[Model], title: str) -> Schema:
    schema = model.model_json_schema(schema_generator=_PartialFileSchema)
    return {"$schema": _FileSchema.schema_dialect, **schema, "title": title}


def _faces_schema(game_type: GameType) -> tuple[Schema, Schema]:
    """The schema of a theme's `faces`, and the definitions that it refers to."""
    _, definitions = _with_templates([])
    parts = [*dict.fromkeys(name for kind in game_type.kinds for name in kind.parts), *BACK_PARTS, STANDARD]
    parts += COVER_PARTS
    definitions["PartLayer"]["properties"]["name"]["anyOf"][0]["examples"] = parts
    for key in CUTTING_KEYS:
        del definitions[TemplateEntry.__name__]["properties"][key]
    face = {"anyOf": [{"$ref": f"#/$defs/{TemplateEntry.__name__}"}, _BLANK]}
    kinds = {kind.name: face for kind in game_type.kinds} | {COVER: face}
    return {"type": ["object", "null"], "properties": kinds, "additionalProperties": False}, definitions


def _with_templates(models: list[type[Model]]) -> tuple[dict[type[Any], Any], Schema]:
    """A `$ref` for each of the models and for TemplateEntry, and the definitions that they refer to."""
    layers = {name: layer_type(name) for name in LAYER_TYPES}
    asked: list[type[Model]] = [*models, TemplateEntry, *layers.values()]
    found, top = models_json_schema([(model, "validation") for model in asked], schema_generator=_FileSchema)
    refs, definitions = {model: ref for (model, _), ref in found.items()}, top["$defs"]
    for name, model in layers.items():
        definitions[Conditions.__name__]["properties"][name] = refs[model]
        properties = definitions[model.__name__]["properties"]
        properties |= {key: {"anyOf": [value, _BARE_PLACEHOLDER]} for key, value in properties.items()}
    rect = definitions["CutShape"]["properties"]["rect"]
    definitions["CutShape"] = {"anyOf": [definitions["CutShape"], rect, _BARE_PLACEHOLDER]}
    definitions["BackEntry"] = {"anyOf": [definitions["BackEntry"], {**SCALAR_SCHEMA, "examples": ["theme", "none"]}]}
    return refs, definitions
