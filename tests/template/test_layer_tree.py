"""Each placed layer knows its id, its box, what it read, and the text that made it."""

import sys
from types import ModuleType

import pytest

import punchboard
from cards_support import RED, Rendered, card_game, halves
from punchboard.deck.draw import draw_deck
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.color import Color
from punchboard.scene.items import Shape
from punchboard.scene.layers import layers_in
from punchboard.scene.path import polygon
from punchboard.template.layer import Boxed
from punchboard.template.layers import LAYER_TYPES

BASE = """\
templates:
  frame:
    shape: {rect: [60, 80]}
    background: "{colour}"
    layers:
      - rect:
          at: [2, 2]
          size: [50%, 10]

          fill: red   # the band

      - text:
          text: |
            {name}
            the bold

"""
GAME = """\
include: base.yaml
templates:
  gear:
    extends: frame
    layers:
      - &cost {text: {text: "{cost}", at: [5, 20], size: 10}}
      - {if: rare, image: {image: "{art}", at: [5, 40], size: 20}}
      - group: {at: [30, 40], size: 20, rotate: 90, layers: [*cost]}
      - stack: {at: [5, 62], size: [30, 16], gap: 2, layers: [rect: {size: [30, 4]}, circle: {size: 5}]}
      - repeat: {data: pips.csv, at: [40, 62], step: [6, 0], size: 5, layers: [circle: {fill: "{pip}"}]}
    back: {layers: [icon: {icon: star}]}
components: [{kind: card, id: gear, template: gear, data: gear.csv}]
"""


def tree(piece, side="front"):
    """By id, with each one's box on the piece."""
    found = layers_in(piece.sides[side])
    return {layer.origin.id: (layer, layer.box.transformed(layer.transform.then(at))) for layer, at in found}


def text_at(where):
    lines, (last, column) = where.file.read_text().split("\n"), where.end
    lines = [*lines[where.line - 1 : last - 1], lines[last - 1][: column - 1]]
    return "\n".join(lines)[where.column - 1 :]


@pytest.fixture
def cards(write, tmp_path):
    write("base.yaml", BASE)
    write("pips.csv", "pip\nred\nblue\n")
    write("gear.csv", "name,cost,rare,art,colour,fee\nRope,1,yes,rope.png,white,9\nLamp,2,,rope.png,white,9\n")
    halves(tmp_path / "rope.png")
    return draw_deck(punchboard.load_game(write("game.yaml", GAME)), Run(), backs=True).pieces


def test_a_layer_has_the_same_id_on_every_card_whatever_is_hidden(cards):
    rope, lamp = map(tree, cards)
    inherited, own = ["frame.background", "frame.0", "frame.1"], ["0", "1", "2", "2.0", "3", "3.0", "3.1", "4", "4.0"]
    assert list(rope) == [*inherited, *(f"gear.{each}" for each in own)]
    assert list(lamp) == [each for each in rope if each != "gear.1"]
    assert list(tree(cards[0], "back")) == ["gear.back.0"]


@pytest.mark.parametrize(
    ("layer", "box"),
    [
        ("frame.background", (0, 0, 60, 80)),
        ("frame.0", (2, 2, 30, 10)),
        ("frame.1", (3, 3, 54, 74)),
        ("gear.2.0", (20, 45, 10, 10)),
        ("gear.3.1", (17.5, 68, 5, 5)),
        ("gear.4", (40, 62, 11, 5)),
        ("gear.4.0", (46, 62, 5, 5)),
    ],
)
def test_a_layer_knows_where_it_lies_on_the_piece(cards, layer, box):
    assert tree(cards[0])[layer][1] == pytest.approx(box)


def test_a_layer_knows_the_fields_and_files_that_it_read(cards):
    layers = {name: layer for name, (layer, _) in tree(cards[0]).items()}
    read = {name: (*layer.fields, *layer.tested) for name, layer in layers.items() if layer.fields}
    assert read == {
        "frame.background": ("color",),
        "frame.1": ("name",),
        "gear.0": ("cost",),
        "gear.1": ("art", "rare"),
        "gear.2.0": ("cost",),
        "gear.4.0": ("pip",),
    }
    files = {name: [file.name for file in layer.files] for name, layer in layers.items()}
    assert (files["gear.1"], files["gear.4"], files["gear.2"], files["frame.0"]) == (["rope.png"], ["pips.csv"], [], [])
    assert [name[:11] for name in files["frame.1"]] == ["SourceSans3"]


def test_a_layer_knows_its_exact_text_through_extends_include_and_aliases(cards):
    origins = {name: layer.origin for name, (layer, _) in tree(cards[0]).items()}
    assert origins["frame.0"].where.file.name == "base.yaml"
    assert text_at(origins["frame.background"].where) == '"{colour}"'
    assert text_at(origins["frame.0"].where) == BASE[BASE.index("rect:\n") : BASE.index("   # the band")]
    assert text_at(origins["frame.1"].where) == BASE[BASE.index("text:\n") :].rstrip()
    assert text_at(origins["gear.1"].where) == '{if: rare, image: {image: "{art}", at: [5, 40], size: 20}}'
    assert text_at(origins["gear.3.1"].where) == "circle: {size: 5}"
    assert origins["gear.2.0"].where == origins["gear.0"].where
    assert (origins["gear.0"].alias, text_at(origins["gear.2.0"].alias)) == (None, "*cost")


@pytest.mark.parametrize("user", ["{shape: poker, layers: *list}", "*whole"])
def test_an_alias_further_out_is_that_of_each_layer_in_it(write, user):
    game = f"""\
templates:
  a: &whole {{shape: poker, layers: &list [group: {{layers: [rect: {{size: 5}}]}}]}}
  b: {user}
components: [{{kind: card, id: c, template: b}}]
"""
    (piece,) = draw_deck(punchboard.load_game(write("game.yaml", game)), Run()).pieces
    assert {name: layer.origin.alias.line for name, (layer, _) in tree(piece).items()} == {"b.0": 3, "b.0.0": 3}


@pytest.mark.parametrize(
    ("game", "variant"), [("mall-mania", None), ("ice-dream-cone", "round"), ("ice-dream-cone", "square")]
)
def test_every_mark_on_a_built_in_piece_comes_from_a_layer(game, variant):
    only = ["*-01"] if game == "mall-mania" else ["cone", "token", "tourist-01", "mint*"]
    for piece in draw_deck(punchboard.load_game(game), Run(), Style(variant=variant), only, backs=True).pieces:
        for art in piece.sides.values():
            layers = [layer for layer, _ in layers_in(art) if not layer.holds_layers]
            assert sum(map(_count_marks, layers)) == _count_marks(art) > 0


def _count_marks(item):
    return sum(map(_count_marks, item.items)) if hasattr(item, "items") else 1


def test_a_new_type_of_layer_is_one_class_and_one_line(write, monkeypatch):
    class WedgeLayer(Boxed):
        def draw(self, box, scope, canvas):
            return Shape(polygon(box.corners[:3]), Color(1, 0, 0))

    module = ModuleType("punchboard.template.layers.wedge")
    module.WedgeLayer = WedgeLayer
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(LAYER_TYPES, "wedge", "wedge.WedgeLayer")
    layers = "wedge: {size: 20, rotate: 180}", "stack: {layers: [wedge: {if: shown}]}"
    card = Rendered(write("game.yaml", card_game(*layers, card="fields: {shown: no}")))
    assert (card.at(12, 27) == RED, card.at(27, 12) == RED) == (True, False)
