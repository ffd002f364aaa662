"""JSON Schemas of theme and layout files, for editors to complete and check them with."""

from dataclasses import replace
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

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
        fields = {key: {"anyOf": [value, _BLANK]} for key, value in mapping["properties"].items()}
        mapping["properties"] = fields
        mapping["patternProperties"] = {
            _spellings(key): value for key, value in fields.items() if _spellings(key) != f"^{key}$"
        }
        if schema["cls"].from_shorthand.__func__ is not vars(Model)["from_shorthand"].__func__:
            mapping["type"] = ["object", "string"]
        return mapping


def _spellings(key: str) -> str:
    return f"^{key.replace('_', '[-_ ]').replace('color', 'colou?r')}$"


def _schema_of(model: type[Model], title: str) -> Schema:
    return {"$schema": _Partial.schema_dialect, **model.model_json_schema(schema_generator=_Partial), "title": title}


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
