import json
from collections import Counter

import numpy as np
import pytest

from cards_support import BLUE, RED, card_game
from support import EXAMPLES


def slot_color(tts, card, url):
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    image = tts.image(sheet[url])
    columns, rows = (sheet["NumWidth"], sheet["NumHeight"]) if url == "FaceURL" or sheet["UniqueBack"] else (1, 1)
    row, column = divmod(slot % (columns * rows), columns)
    assert image.mode == "RGB"
    assert max(image.size) <= 4096
    return image.getpixel((column * image.width // columns + 2, row * image.height // rows + 2))


def test_every_card_of_a_long_deck_shows_its_own_face(tts, write):
    write("t.csv", "id,count,colour\n" + "".join(f"{n},{1 + (n == 3)},#{n * 5:02x}0000\n" for n in range(36)))
    template = 'background: "{colour}"\n    back: {background: blue}'
    (deck,) = tts(write("game.yaml", card_game(shape="poker", template=template, card="data: t.csv"))).values()
    cards = deck["ContainedObjects"]
    assert (deck["Name"], len(cards), len(deck["CustomDeck"])) == ("DeckCustom", 37, 2)
    assert deck["DeckIDs"] == [card["CardID"] for card in cards]
    assert len({card["GUID"] for card in cards}) == 37
    for sheet in deck["CustomDeck"].values():
        assert 2 <= sheet["NumWidth"] <= 10
        assert 2 <= sheet["NumHeight"] <= 7
        assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (True, False)
    for card in (cards[0], cards[4], cards[8], cards[35], cards[36]):
        assert slot_color(tts, card, "FaceURL") == (int(card["Nickname"]) * 5, 0, 0)
    assert slot_color(tts, cards[8], "BackURL") == BLUE


def test_backs_that_differ_are_a_sheet(tts, write):
    game = card_game(shape="mini", template='back: {background: "{id}"}', card="data: [id: red, id: blue]")
    (deck,) = tts(write("game.yaml", game)).values()
    assert [slot_color(tts, card, "BackURL") for card in deck["ContainedObjects"]] == [RED, BLUE]
    assert deck["Transform"]["scaleZ"] == pytest.approx(2.5 / 3.5, abs=1e-4)


def test_a_lone_card_is_no_deck_and_its_images_are_named_by_content(tts, write):
    def sheet(color):
        game = write("game.yaml", card_game(shape="poker", template=f"background: {color}"))
        (card,) = tts(game, "--base-url", "https://example.com/game/").values()
        assert card["Name"] == "CardCustom"
        return card["CustomDeck"]["1"]

    red, blue = sheet("red"), sheet("blue")
    assert red["FaceURL"].rpartition("/")[0] == "https://example.com/game"
    assert (red["FaceURL"] != blue["FaceURL"], red["BackURL"] == blue["BackURL"]) == (True, True)


def test_tiles_are_tokens_in_a_bag_in_proportion(tts):
    (bag,) = tts(EXAMPLES / "little-mall.yaml").values()
    assert bag["Name"] == "Bag"
    assert Counter(token["Nickname"] for token in bag["ContainedObjects"]) == {"kiosk": 2, "food-court": 1, "arcade": 1}
    areas = {}
    for token in bag["ContainedObjects"]:
        url = token["CustomImage"]["ImageURL"]
        alpha = np.array(tts.image(url))[..., 3]
        assert (token["Name"], token["CustomImage"]["ImageScalar"]) == ("Custom_Token", 1)
        assert not alpha[[0, -1]].any()
        assert not alpha[:, [0, -1]].any()
        assert token["States"]["2"]["CustomImage"]["ImageURL"] != url
        areas[token["Nickname"]] = alpha.mean() * token["Transform"]["scaleX"] ** 2
    assert [areas[name] / areas["kiosk"] for name in ("arcade", "food-court")] == pytest.approx([2, 4], rel=0.02)


def test_tourists_are_a_deck_and_the_rest_are_bags_unless_alone(tts):
    objects = tts(EXAMPLES / "little-parlor.yaml")
    assert objects.pop("Just One")["GMNotes"] == "just-one"
    assert {name: (state["Name"], len(state["ContainedObjects"])) for name, state in objects.items()} == {
        "scoop": ("Bag", 10),
        "cone": ("Bag", 3),
        "tourist": ("DeckCustom", 2),
    }
    assert [card["Nickname"] for card in objects["tourist"]["ContainedObjects"]] == ["Sandy the Surfer", "The Critic"]


def test_a_base_url_must_be_one(run):
    assert "not the address of a folder" in run("tts", "mall-mania", "--base-url", "my images", code=2).stderr


def test_a_local_address_is_the_path_as_it_is(run, write, tmp_path):
    folder = tmp_path / "Mé game"
    run("tts", write("game.yaml", card_game(shape="{circle: 20}")), "-o", folder)
    (tile,) = json.loads(next(folder.glob("*.json")).read_text())["ObjectStates"]
    assert tile["CustomImage"]["ImageURL"].rpartition("/")[0] == "file:///" + folder.as_posix().lstrip("/")


@pytest.mark.parametrize(
    ("shape", "number", "is_sideways", "turn"),
    [
        ("{rect: [63, 88], radius: 3}", 0, False, 180),
        ("{rect: [88, 63]}", 1, True, 90),
        ("{rect: [31.75, 44.45]}", 1, False, 180),
        ("{hexagon: 80, radius: 5, top: flat}", 2, False, 180),
        ("{hexagon: 80}", 3, False, 150),
        ("round", 4, False, 180),
    ],
)
def test_a_card_has_the_type_of_its_shape_and_lies_upright(tts, write, shape, number, is_sideways, turn):
    (card,) = tts(write("game.yaml", card_game(shape=shape))).values()
    found = card["CustomDeck"]["1"]["Type"], card["SidewaysCard"], card["Transform"]["rotY"]
    assert found == (number, is_sideways, turn)


def test_cards_stay_cards_at_any_scale(tts, write):
    (card,) = tts(write("game.yaml", card_game(shape="poker")), "--scale", "0.5").values()
    assert (card["Name"], card["Transform"]["scaleZ"]) == ("CardCustom", 0.5)


def test_cards_are_named_in_plain_text_and_keep_their_ids(tts, write):
    write("t.csv", "id,Title\na,**Big** <key>Owl</key><br>:star:\nb,[b]Fox {en}\nc,\nd,Odd :no-such-icon:\n")
    game = card_game(shape="mini", template="styles: {key: {bold: true}}", card="data: t.csv")
    (deck,) = tts(write("game.yaml", game)).values()
    names = {card["GMNotes"]: card["Nickname"] for card in deck["ContainedObjects"]}
    assert names == {"a": "Big Owl", "b": "(b)Fox (en)", "c": "c", "d": "Odd :no-such-icon:"}


def test_a_name_is_in_the_themes_language(tts, write):
    write("t.csv", "id,name,name (de)\nowl,Owl,Eule\n")
    game = write("game.yaml", card_game('text: {text: "{name}"}', card="data: t.csv"))
    assert list(tts(game, "--theme", write("de.yaml", "extends: plain\nlanguage: de\n"))) == ["Eule"]


def test_some_pieces_do_not_replace_the_whole_games_files(run, write, tmp_path):
    cards = "{kind: card, id: a, template: t}, {kind: card, id: b, template: t}"
    write("game.yaml", f"templates: {{t: {{shape: poker}}}}\ncomponents: [{cards}]")
    run("tts", ".")
    (saved,) = (tmp_path / "output").glob("*.json")
    whole = {file: file.read_bytes() for file in saved.parent.glob("[!.]*")}
    run("tts", ".", "--only", "b")
    assert {file: file.read_bytes() for file in whole} == whole
    part = saved.with_stem(f"{saved.stem}-part")
    assert [state["GMNotes"] for state in json.loads(part.read_text())["ObjectStates"]] == ["b"]
    assert part.with_suffix(".png").is_file()
