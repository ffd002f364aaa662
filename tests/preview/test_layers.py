"""The editor's changes to layers, read back from the files' bytes."""

import json
from difflib import ndiff

import pytest
from playwright.sync_api import expect

from browser_support import button, pixels
from punchboard.preview.edit_routes import answer
from punchboard.preview.editor import Editor
from punchboard.preview.layers.forms import controls_of
from punchboard.preview.server import serving
from punchboard.preview.studio import Studio
from punchboard.template.layers import LAYER_TYPES

CARDS = """\
components:
  - kind: card
    id: card
    template: card
    data:
      - {id: a, name: Ant, x: 4}
      - {id: b, name: Bee, x: 5, rare: yes}
      - {id: c, name: Common Grasshopper, x: 6}
"""
TEMPLATE = """\
templates:
  card:
    shape: {rect: [60, 80]}
    background: white   # plain
    layers:
      - rect: {at: [10, 20], size: [12, 10], fill: gold}  # the badge
      - circle: {if: rare, centre: [50%, 2.5in], size: 8, fill: blue}
      - stack:
          at: [8, 42]
          size: [40, 9]
          layers:
            - text: {text: '{name}', font_size: 9pt}
"""


class Desk:
    """Edits the game in the current folder as the page does, without a browser."""

    def __init__(self, folder):
        self.folder, self.editor, self.agreed = folder, Editor(Studio("game.yaml")), []

    def get(self, path):
        return json.loads(answer(self.editor, f"/{path}").body)

    def rows(self, side="front"):
        self.address = f"{self.get('state')['proof']['url']}/pieces/0"
        return {row["key"]: row for row in self.get(f"{self.address}-{side}.layers")["rows"]}

    def lines(self):
        return [line for file in sorted(self.folder.rglob("*.yaml")) for line in file.read_text("utf-8").splitlines()]

    def change(self, do, row, **details):
        """Returns the refusal or the warning, or else the lines that were added."""
        side, before = row.partition(".")[0], self.lines()
        self.rows(side)
        known = {"address": self.address, "side": side, "revision": self.editor.studio.revision, "agreed": self.agreed}
        posted = json.dumps({"do": do, "row": row, **known, **details}).encode()
        reply = json.loads(answer(self.editor, "/edits/layers", posted).body)
        if said := reply["problems"][0]["message"] if reply["problems"] else reply["result"].get("shared"):
            assert self.lines() == before
            return said
        return [line[2:].strip() for line in ndiff(before, self.lines()) if line[0] == "+"]

    def drag(self, row, *by):
        box = [sum(pair) for pair in zip(self.rows()[row]["spots"][0]["box"], by, strict=True)]
        return self.change("drag", row, box=box, grains=[0.5, 0.5])


@pytest.fixture
def desk(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def desk(game):
        write("game.yaml", game)
        return Desk(tmp_path)

    return desk


def test_a_drag_changes_only_the_numbers_that_it_must_in_their_own_units(desk):
    move, left_edge = (2.13, 0, 0, 0), (1.13, 0, -1.13, 0)
    cases = [
        ("rect: {at: [75px, 75px], size: [300px, 150px]}", left_edge, "rect: {at: [90px, 75px], size: [285px, 150px]}"),
        ('rect: {at: "1/8 in, 1in", size: 9, rotate: 30}', move, 'rect: {at: "0.21 in, 1in", size: 9, rotate: 30}'),
        ("circle: {centre: [50%, -3], size: 12pt}", (-1, -1, 2, 2), "circle: {centre: [50%, -3], size: 18pt}"),
        ("rect: {at: [0, 70]}", (0, -5.1, 0, 5.1), "rect: {at: [0, 65]}"),
        ("text: {text: Hi}", move, "text: {text: Hi, at: [5, 3], size: [54, 74]}"),
        ("icon: {icon: star, size: 10}", move, "icon: {icon: star, size: 10, center: [53.5%, 50%]}"),
        ("line: {points: [[10%, 5], [90%, 5]]}", left_edge, "line: {points: [[12%, 5], [90%, 5]]}"),
        (
            "group: {layers: [rect: {at: [5, 5], size: 4}]}",
            move,
            "group: {layers: [rect: {at: [5, 5], size: 4}], at: [2, 0]}",
        ),
        ('rect: {at: ["{x}", 4], size: 3}', move, "Its place comes from {x}"),
        ("border: {inset: 1}", move, "A border follows the edge"),
    ]
    layers = "".join(f"      - {layer}\n" for layer, _, _ in cases)
    inner = "      - group: {at: [5, 5], size: [40, 20], rotate: 90, layers: [rect: {at: [50%, 0], size: 25%}]}\n"
    top = "templates:\n  card:\n    shape: {rect: [60, 80]}\n    dpi: 300\n    origin: bleed\n    layers:\n"
    desk = desk(top + layers + inner + CARDS)
    for index, (_, by, wanted) in enumerate(cases):
        got = desk.drag(f"front.{index}", *by)
        assert got == [f"- {wanted}"] if ": {" in wanted else got.startswith(wanted)
    assert "at: [55%, 0]" in desk.drag(f"front.{len(cases)}.0", *move)[0]


def test_settings_are_set_and_removed_and_every_type_of_layer_can_be_added(desk):
    desk = desk(TEMPLATE + "    back: theme\n  badge: {layers: [circle: {fill: red}]}\n" + CARDS)
    for row, name, value, wanted in (
        ("front.2.0", "font_size", "12", ["- text: {text: '{name}', font_size: 12pt}"]),
        ("front.2.0", "font_size", "", ["- text: {text: '{name}'}"]),
        ("front.2.0", "text", "[a]: it's #1", ["- text: {text: '[a]: it''s #1'}"]),
        ("front.2.0", "text", "", '"text" is missing'),
        ("front.1", "if", "name: Ant", ["- circle: {if: {name: Ant}, centre: [50%, 2.5in], size: 8, fill: blue}"]),
        (
            "front.0",
            "shadow.blur",
            "1",
            ["- rect: {at: [10, 20], size: [12, 10], fill: gold, shadow: {blur: 1}}  # the badge"],
        ),
        ("front.0", "shadow.blur", "", ["- rect: {at: [10, 20], size: [12, 10], fill: gold}  # the badge"]),
        ("front", "background.fill", "#ff8800", ['background: "#ff8800"   # plain']),
        ("front", "shape.rect", "tarot", ["shape: {rect: tarot}"]),
    ):
        assert desk.change("set", row, name=name, value=value) == wanted
    types = [name for name in LAYER_TYPES if name != "part"]
    for name in types:
        assert desk.change("add", "front", type=name, given="badge" * (name == "use"))[0].startswith(f"- {name}:")
    assert [row["form"] for row in desk.rows().values() if row["parent"] == "front" and row["spots"]][3:] == types
    assert [line.partition(":")[0] for line in desk.change("start", "back")] == [
        "back",
        "background",
        "layers",
        "- icon",
        "- text",
    ]
    assert len(desk.rows("back")) == 3
    count = len(desk.rows())
    assert [line[:8] for line in desk.change("duplicate", "front.1", also=["front.0"])] == ["- rect: ", "- circle"]
    assert desk.change("delete", "front.1", also=["front.3"]) == []
    assert (len(rows := desk.rows()), rows["front.0"]["form"], rows["front.1"]["form"]) == (count, "rect", "circle")
    assert desk.change("delete", "front.0", address="proofs/0/pieces/0") == "the picture on the page is out of date"


def test_the_panel_is_made_from_the_schema():
    kinds = {control["name"]: (control["kind"], control["isCommon"]) for control in controls_of("text")}
    assert list(kinds)[:2] == ["text", "font"]
    assert [kinds[name] for name in ("font", "bold", "size", "align", "over", "shadow.blur")] == [
        *(("font", True), ("switch", True), ("pair", True), ("choice", True), ("color", False), ("number", False))
    ]


def test_an_edit_to_something_shared_waits_for_a_yes(desk, write):
    write("more.yaml", "templates:\n  badge: {layers: [circle: {size: 8}]}\n")
    desk = desk(
        "include: [more.yaml]\n"
        "templates:\n"
        "  base: {shape: poker, layers: [rect: {at: [1, 1], size: 5}]}\n"
        "  other: {extends: base, layers: [use: badge]}\n"
        "  card:\n"
        "    extends: base\n"
        "    layers:\n"
        "      - use: badge\n"
        "      - rect: {at: &corner [9, 9], size: 5}\n"
        "      - circle: {at: *corner, size: 3}\n" + CARDS + "  - {kind: card, id: other, template: other}\n"
    )
    move = 1, 0, 0, 0
    assert desk.drag("front.0", *move) == "It also changes the front of other (1 design)."
    assert "It is written in more.yaml" in desk.drag("front.1.0", *move)
    warning = desk.drag("front.2", *move)
    assert "line 9 (card) and line 10 (card)" in warning
    assert desk.change("set", "front.2", name="size", value="6") == ["- rect: {at: &corner [9, 9], size: 6}"]
    assert desk.change("move", "front.1", to="front.0") == "these layers are not in one list"
    desk.agreed.append(warning)
    assert desk.drag("front.2", *move) == ["- rect: {at: &corner [10, 9], size: 6}"]


def test_an_edit_to_a_built_in_face_goes_into_the_users_theme(desk, write):
    write("mine.yaml", "extends: beach\n")
    token = "components: [{kind: token, id: again, action: rearrange}]\n"
    desk = desk("game: ice-dream-cone\ntheme: mine.yaml\n" + token)
    standard = [(row["form"], row["values"]) for row in desk.rows().values()][1:]
    added = desk.change("add", "front", type="circle")
    assert added[:-1] == ["faces:", "token:", "extends: standard", "layers:"]
    key = next(key for key, row in desk.rows().items() if row["form"] == "text")
    desk.change("set", key, name="bold", value="true")
    assert "extends: standard" not in map(str.strip, desk.lines())
    wanted = [(form, values | {"bold": "true"} if form == "text" else values) for form, values in standard]
    assert [(row["form"], row["values"]) for row in desk.rows().values()][1:-1] == wanted


def test_layers_are_dragged_and_set_in_a_browser(write, open_page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "game.yaml"
    file.write_bytes(original := (TEMPLATE + CARDS).replace("\n", "\r\n").encode())

    def at(x, y):
        box = page.locator("#artboard-marks").bounding_box()
        return box["x"] + x * box["width"] / 60, box["y"] + y * box["width"] / 60

    def hold(start, end):
        page.mouse.move(*at(*start))
        page.mouse.down()
        page.mouse.move(*at(*end), steps=2)

    def changes(act, old, new):
        before = file.read_bytes()
        with page.expect_response("**/edits/layers*"):
            act()
        assert file.read_bytes() == before.replace(old.encode(), new.encode()) != before

    def shows(name, value):
        expect(page.get_by_label(name, exact=True)).to_have_value(value)

    with serving(Studio("game.yaml"), port=0) as address:
        page = open_page(address)
        page.locator("#edit").click()
        expect(page.locator("#layer-list button")).to_have_count(5)
        expect(page.locator("#editor-others .cell").first).to_have_attribute("title", "Common Grasshopper")

        hold((16, 25), (29.7, 25.3))  # it snaps to the middle, and stays level
        expect(page.locator(".snap-line")).to_have_count(1)
        left = page.evaluate("document.querySelector('polygon.selected').getBoundingClientRect().x")
        assert abs(left - at(24, 0)[0]) < 4
        assert file.read_bytes() == original
        changes(page.mouse.up, "[10, 20]", "[24, 20]")
        shows("Position x", "24")
        hold((30, 30), (30, 35.1))
        changes(page.mouse.up, "[12, 10]", "[12, 15]")
        shows("Size height", "15")
        changes(lambda: page.keyboard.press("Shift+ArrowUp"), "[24, 20]", "[24, 15]")
        shows("Position y", "15")
        page.get_by_label("Choose: Fill").click()
        changes(page.locator("#editor-popup").get_by_label("ink", exact=True).click, "gold", "ink")
        shows("Fill", "ink")
        picture = pixels(page.locator("#artboard img"))
        assert picture[picture.shape[0] // 4, picture.shape[1] // 2].max() < 80

        page.locator("#layer-list button", has_text="Circle").click()  # which this card does not show
        hold((30, 63.5), (30.2, 69.8))
        changes(page.mouse.up, "2.5in", "2.75in")
        shows("Centre y", "2.75in")

        page.locator("#layer-list button", has_text="{name}").click()
        hold((12, 44), (20, 60))
        page.mouse.up()
        expect(page.locator("#editor-news")).to_contain_text("The stack places this layer")

        page.locator("#layer-list button", has_text="Rectangle").click()
        page.locator("#layer-list button", has_text="Stack").click(modifiers=["Shift"])
        between = "], size: [12, 15], fill: ink}" + file.read_bytes().decode().split("fill: ink}")[1].split("42]")[0]
        changes(lambda: page.keyboard.press("ArrowDown"), f"15{between}42", f"15.5{between}42.5")

        for _ in range(6):
            with page.expect_response("**/edits/undo*"):
                button(page, "Undo").click()
        assert file.read_bytes() == original
        page.close()
