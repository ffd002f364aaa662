"""JSON Schemas of game, theme and layout files, for editors to complete and check them with."""

from dataclasses import replace
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from punchboard.deck.game_schema import game_file_schema
from punchboard.deck.theme_file import built_in_themes, load_theme
from punchboard.impose.layout_file import LayoutFile
from punchboard.kit.game import Game
from punchboard.load.model import Model
from punchboard.load.reader import Reader

Schema = dict[str, Any]

_BLANK = {"type": "null"}
_KEYED_SECTIONS = ("motifs", "words", "colors", "icons")


class _Partial(GenerateJsonSchema):
    """For files that extend another: any key may be left out or blank, at any depth."""

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])  # defaults are parsed values, seldom JSON

    def model_schema(self, schema: Any) -> Schema:
        mapping = super().model_schema(schema)
        mapping.pop("required", None)
        mapping["properties"] = {key: {"anyOf": [value, _BLANK]} for key, value in mapping["properties"].items()}
        _allow_spellings(mapping)
        if schema["cls"].from_shorthand.__func__ is not vars(Model)["from_shorthand"].__func__:
            mapping["type"] = ["object", "string"]
        return mapping


def _allow_spellings(mapping: Schema) -> None:
    """Files may write `hair-colour` for the field `hair_color`."""
    for key, value in mapping.get("properties", {}).items():
        if (pattern := key.replace("_", "[-_ ]").replace("color", "colou?r")) != key:
            mapping.setdefault("patternProperties", {})[f"^{pattern}$"] = value


def _schema_of(model: type[Model], title: str) -> Schema:
    return {"$schema": _Partial.schema_dialect, **model.model_json_schema(schema_generator=_Partial), "title": title}


def game_schema(game: Game) -> Schema:
    """What components share with themes, such as a portrait, may be written as briefly as it is there."""
    schema = game_file_schema(game.type)
    in_themes = _schema_of(game.type.theme_model, "")["$defs"]
    for name, definition in schema["$defs"].items():
        _allow_spellings(definition)
        if name in in_themes and "type" in definition:
            definition["type"] = in_themes[name]["type"]
    return schema


def layout_schema() -> Schema:
    return _schema_of(LayoutFile, "Punchboard layout")


def theme_schema(game: Game) -> Schema:
    """It offers the game's own motifs, words, colours and icons, and allows others only where the game does."""
    schema = _schema_of(game.type.theme_model, f"Punchboard theme ({game.type.name})")
    themes = built_in_themes(game.type)
    _, default = load_theme(str(themes[game.type.default_theme]), replace(game, reader=Reader()))
    schema["properties"]["extends"]["examples"] = list(themes)
    for section in _KEYED_SECTIONS:
        mapping = schema["properties"][section]["anyOf"][0]
        entry = {"anyOf": [mapping["additionalProperties"], _BLANK]}
        mapping["properties"] = dict.fromkeys(map(str, getattr(default, section)), entry)
        mapping["additionalProperties"] = entry if game.has_open_theme else False
    return schema
