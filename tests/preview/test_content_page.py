"""A card's cells, the theme and pictures, edited in the browser."""

import base64
import io
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser_support import button, pixels, share_of
from preview_support import wait_for
from support import pdf_text

GAME = """\
format: 2
templates:
  beast:
    shape: poker
    background: paper
    layers:
      - image: {at: [5, 5], size: [53, 40], image: "{art}", fit: fill}
      - text: {at: [5, 55], size: [53, 20], text: "{name}", font_size: 12pt}
components:
  - {kind: card, id: beast, template: beast, data: cards.csv}
"""
CSV = b"name,art,cost\r\nWolf,,2\r\nOwl,owl,1\r\n"
DRAGGED = """data => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([Uint8Array.from(atob(data), each => each.charCodeAt(0))], "Wolf.png"));
    return dragged;
}"""


@pytest.fixture
def game(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cards.csv").write_bytes(CSV)
    return write("game.yaml", GAME)


def png(color):
    Image.new("RGB", (700, 500), color).save(stream := io.BytesIO(), "png")
    return stream.getvalue()


def test_cells_theme_and_pictures_are_edited_and_undone(page, game):
    table, picture = Path("cards.csv"), page.locator("#artboard img")

    def type_in(label, text):
        page.locator("#editor-panels").get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")

    page.click("#edit")
    button(page, "Card").click()
    type_in("name", "word " * 200)
    expect(page.locator("#refusal")).to_contain_text(re.compile("does not fit.*in the layer “{name}”"))
    expect(page.locator(".refused textarea")).to_have_value(re.compile("(word ){199}"))
    for piece, name in (("beast-2", "Owl"), ("beast-1", ("word " * 200).strip())):
        page.get_by_label("Open piece").select_option(piece)
        expect(page.get_by_label("name", exact=True)).to_have_value(name)

    page.get_by_label("name", exact=True).fill("=1+1")
    with page.expect_download() as download:
        button(page, "Download PDF").click()  # which also saves the typing
    assert "=1+1" in pdf_text(download.value.path())
    assert table.read_bytes() == CSV.replace(b"Wolf", b"'=1+1")
    expect(page.locator("#refusal")).to_be_empty()

    button(page, "Theme").click()
    type_in("Paper", "#00ff00")
    wait_for(lambda: share_of(pixels(picture), (0, 255, 0)) > 0.5)

    box, dragged = picture.bounding_box(), page.evaluate_handle(DRAGGED, base64.b64encode(png("red")).decode())
    for event in ("dragover", "drop"):
        at = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] / 4}
        page.dispatch_event("#artboard", event, {"dataTransfer": dragged, **at})
    wait_for(lambda: share_of(pixels(picture), (255, 0, 0)) > 0.3)
    button(page, "Design").click()
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a picture file…").click()
    chooser.value.set_files({"name": "wolf.png", "mimeType": "image/png", "buffer": png("blue")})
    wait_for(lambda: share_of(pixels(picture), (0, 0, 255)) > 0.3)
    assert table.read_bytes() == CSV.replace(b"Wolf,", b"'=1+1,art/wolf-2.png")
    assert game.read_text() == f"{GAME}theme: my-plain\n"

    for keys in (*["Control+z"] * 3, "Control+Shift+z", "Control+y", *["Control+z"] * 3):
        page.keyboard.press(keys)
    expect(button(page, "Undo")).to_be_disabled()
    assert sorted(map(str, Path().iterdir())) == ["cards.csv", "game.yaml"]
    assert (game.read_text(), table.read_bytes()) == (GAME, CSV)
