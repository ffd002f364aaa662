"""`review -o X.html`, opened from the disk in a real browser."""

import json
import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser_support import button, pixels, share_of
from punchboard.review import web_page

GAME = """\
game: ice-dream-cone
templates:
  event:
    shape: {rect: [40, 40]}
    background: "{colour}"
    layers: [{text: {text: Hi, font_size: "{size}"}}]
    back: {background: "#00ff00"}
components:
  - {kind: card, id: rain, template: event, fields: {colour: "#ff0000", size: 20pt, cost: 3, story: Café closes}}
  - {kind: card, id: fog, template: event, fields: {colour: white, size: 5pt, cost: 13}}
  - {kind: token, id: again, action: rearrange}
"""


@pytest.fixture
def reviewed(run, write, tmp_path, open_page):
    def reviewed(game, *options):
        write("game.yaml", game)
        run("review", "game.yaml", "-o", "review.html", "--dpi", 100, *options)
        return open_page((tmp_path / "review.html").as_uri())

    return reviewed


def test_search_filters_flip_zoom_guides_warnings_and_links(reviewed, open_page):
    page = reviewed(GAME, "--theme", "all", "--fields", "all")
    cells = page.locator(".cell")
    button(page, "gelateria").click()
    expect(cells).to_have_text(["rain ×1", "fog ×11 warning", "again ×1"], use_inner_text=False)
    for words, found in (("cafe", "rain"), ("cost:3", "rain"), ("cost:13 white", "fog"), ("rearr", "again")):
        page.get_by_label("Search").fill(words)
        expect(cells).to_contain_text([found])
        expect(cells).to_have_count(1)
    page.get_by_label("Search").fill("")
    button(page, "card").click()
    expect(cells).to_have_count(2)

    cells.last.click()
    expect(page.locator("#details")).to_contain_text("prints at 5 pt")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#details .warning")).to_have_count(0)
    zoomed = page.locator("#zoom-picture")
    trimmed = share_of(pixels(zoomed), (255, 0, 0))
    button(page, "On").click()
    guided = pixels(zoomed)
    assert share_of(guided, (255, 0, 0)) > trimmed > 0.7  # the bleed shows
    assert share_of(guided, (0, 128, 60)) > 0.002  # the safe line
    button(page, "Flip").click()
    assert share_of(pixels(zoomed), (0, 255, 0)) > 0.7

    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }")
    page.locator("#link").click()
    assert page.evaluate("window.copied").startswith("review.html#piece=")
    linked = open_page(page.locator("#link").evaluate("link => link.href"))
    expect(linked.locator("#zoom-facts")).to_contain_text("gelateria")
    expect(linked.locator("#zoom-picture")).to_have_attribute("alt", "The back of rain")


def test_a_comparison_with_markup_in_every_text_shows_it_as_text(reviewed, write):
    text = """</script></title><!--<script><b id="x">it's</b> &amp; $footer"""
    quoted = json.dumps(text)
    write("old.yaml", GAME.replace("id: rain", f"id: {quoted}"))
    game = GAME.replace("id: rain", f"id: {quoted}").replace("Café closes", quoted).replace("#ff0000", "#8888ff")
    page = reviewed(f"title: {quoted}\n{game}", "--against", "old.yaml", "--fields", "all")
    expect(page).to_have_title(text)
    expect(page.locator("h1")).to_have_text(text)
    expect(page.locator(".cell")).to_have_text([f"{text} ×1color, story"])
    page.locator(".cell").click()
    page.reload()
    expect(page.locator("#zoom-id")).to_have_text(text)
    expect(page.locator("del")).to_have_text(["#ff0000", "Café closes"])
    expect(page.locator("ins")).to_have_text(["#8888ff", text])
    before, after = map(pixels, page.locator("#stage img").all())
    assert min(share_of(before, (255, 0, 0)), share_of(after, (136, 136, 255))) > 0.7
    expect(page.locator("b")).to_have_count(0)


def test_an_illustrated_deck_is_kept_within_its_budget(run, write, tmp_path, monkeypatch):
    for number in range(10):
        Image.frombytes("RGB", (200, 200), random.Random(number).randbytes(120_000)).save(tmp_path / f"{number}.png")
    rows = json.dumps([{"art": f"{number}.png"} for number in range(10)])
    template = '{shape: {rect: [15, 15]}, layers: [{image: {image: "{art}"}}]}'
    write(
        "game.yaml", f"templates: {{art: {template}}}\ncomponents: [{{kind: card, id: a, template: art, data: {rows}}}]"
    )
    run("review", "game.yaml", "-o", "fine.html")
    monkeypatch.setattr(web_page, "_COMFORTABLE_BYTES", 80_000)
    monkeypatch.setattr(web_page, "_MAILABLE_BYTES", 140_000)
    assert run("review", "game.yaml", "-o", "small.html").stderr == ""
    assert (tmp_path / "small.html").stat().st_size < 140_000 < (tmp_path / "fine.html").stat().st_size
    assert "too much to mail" in run("review", "game.yaml", "-o", "fine.html", "--dpi", 300).stderr
    assert str(tmp_path) not in (tmp_path / "fine.html").read_text(encoding="utf-8")
