import json
from functools import cache

import pytest
import yaml
from jsonschema import Draft202012Validator

from punchboard import load_game
from punchboard.starter.schemas import game_schema, layout_schema, setup_schema, theme_schema
from support import EXAMPLES, ROOT

GAMES = {"mall-mania": "little-mall.yaml", "ice-dream-cone": "little-parlor.yaml", "cards": "spells.yaml"}
SHIPPED = sorted(file for folder in ("components", "layouts", "examples") for file in (ROOT / folder).rglob("*.yaml"))
SHIPPED.remove(ROOT / "components" / "brief.yaml")  # a command's own text, which users have no form of


@cache
def check_schema(text):
    """Checking is slow, and the schemas share most of their definitions, so each is checked once."""
    Draft202012Validator.check_schema(json.loads(text))


@cache
def validator(sort, game=None):
    if sort == "layout":
        schema = layout_schema()
    elif sort == "setup":
        schema = setup_schema()
    else:
        loaded = load_game(EXAMPLES / GAMES[game])
        schema = theme_schema(loaded) if sort == "theme" else game_schema(loaded.type)
    for each in (schema | {"$defs": {}}, *schema.get("$defs", {}).values()):
        check_schema(json.dumps(each))
    return Draft202012Validator(schema)


def validators_for(file):
    """Those of which one must accept the file."""
    if file.parent.name == "layouts":
        return [validator("layout")]
    if file.name == "setup.yaml":
        return [validator("setup")]
    games = [game for game in GAMES if game in file.parts] or GAMES
    sorts = ["theme"] if file.parent.name in ("themes", "common") else ["game", "theme"]
    found = [validator(sort, game) for sort in sorts for game in games]
    return [*found, validator("layout")] if EXAMPLES in file.parents else found


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.relative_to(ROOT).as_posix())
def test_every_shipped_file_validates_but_not_with_a_misspelt_key(file):
    document = yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)
    accepting = next((each for each in validators_for(file) if each.is_valid(document)), None)
    assert accepting, [next(each.iter_errors(document)).message[-200:] for each in validators_for(file)]
    assert not accepting.is_valid({"fromat": 1})


@pytest.mark.parametrize(
    ("sort", "game", "text", "valid"),
    [
        ("theme", "mall-mania", "{motifs: {A: {colour: red}, B: }, back: {icon: owl}, fonts: }", True),
        ("theme", "mall-mania", "motifs: {A: {colr: red}}", False),
        ("theme", "mall-mania", "motifs: {E: {color: red}}", False),
        ("theme", "ice-dream-cone", "words: {just-on: Un}", False),
        ("theme", "ice-dream-cone", "cast: {tourist-01: {portrait: owl}}", True),
        ("theme", "ice-dream-cone", "cast: {tourist-01: {portrait: {icn: owl}}}", False),
        ("theme", "ice-dream-cone", "{faces: {token: {layers: [part: action]}}, colors: {gilt: gold}}", True),
        ("theme", "ice-dream-cone", "faces: {token: {shape: poker}}", False),
        ("theme", "ice-dream-cone", "faces: {area-tile: {}}", False),
        ("theme", "cards", "motifs: {fire: {color: red}}", True),
        ("game", "mall-mania", "components: [{kind: area-tile, id: a, unit: [A]}]", False),
        (
            "game",
            "ice-dream-cone",
            "components: [{kind: tourist, id: a, name: A, wants: mint, cones: 1, portrait: owl}]",
            True,
        ),
        ("layout", None, "{back-offset: [1, 2], backs: long-edge}", True),
        ("layout", None, "backs: long-egde", False),
    ],
)
def test_partial_files_pass_and_slips_do_not(sort, game, text, valid):
    assert validator(sort, game).is_valid(yaml.safe_load(text)) is valid
