"""JSON Schemas of game, theme and layout files, for editors to complete and check them with."""

from punchboard.deck.game import Game
from punchboard.deck.theme_file import built_in_themes, load_theme
from punchboard.impose.layout_file import LayoutFile
from punchboard.load.model import Model
from punchboard.load.run import Run
from punchboard.starter.game_schema import faces_schema, game_file_schema
from punchboard.starter.json_schema import BLANK, PartialFileSchema, Schema

_KEYED_SECTIONS = ("motifs", "words", "colors", "icons")


def _schema_of(model: type[Model], title: str) -> Schema:
    return {
        "$schema": PartialFileSchema.schema_dialect,
        **model.model_json_schema(schema_generator=PartialFileSchema),
        "title": title,
    }


def game_schema(game: Game) -> Schema:
    return game_file_schema(game.type)


def layout_schema() -> Schema:
    return _schema_of(LayoutFile, "Punchboard layout")


def theme_schema(game: Game) -> Schema:
    """It offers the game's own motifs, words, colours and icons, and allows others where the game or a face may."""
    schema = _schema_of(game.type.theme_model, f"Punchboard theme ({game.type.name})")
    themes = built_in_themes(game.type)
    _, default = load_theme(str(themes[game.type.default_theme]), game, Run())
    schema["properties"]["extends"]["examples"] = list(themes)
    fixed = {}
    for section in _KEYED_SECTIONS:
        mapping = schema["properties"][section]["anyOf"][0]
        entry = {"anyOf": [mapping["additionalProperties"], BLANK]}
        mapping["properties"] = dict.fromkeys(map(str, getattr(default, section)), entry)
        mapping["additionalProperties"] = entry
        fixed[section] = {"properties": dict.fromkeys(mapping["properties"], True), "additionalProperties": False}
    if not game.has_open_theme:
        schema |= {"if": {"not": {"required": ["faces"]}}, "then": {"properties": fixed}}
    schema["properties"]["faces"], definitions = faces_schema(game.type)
    schema["$defs"] |= definitions
    return schema
