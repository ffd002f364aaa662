"""`review -o X.html`, opened from the disk in a real browser."""

import io
import json
import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser_support import button, pixels, share_of
from punchboard.review import picture_store, web_page
from support import on_white, pdf_text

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
    searches = {"rain": ("cafe", "cost: 3", "“CAFÉ closes”", "hi 20pt"), "fog": ("cost:13 white",), "again": ("rearr",)}
    for words, found in ((words, found) for found, each in searches.items() for words in each):
        page.get_by_label("Search").fill(words)
        expect(cells).to_contain_text([found])
        expect(cells).to_have_count(1)
    page.get_by_label("Search").fill("")
    page.get_by_label("Filter").select_option("warnings")
    expect(cells).to_contain_text(["fog"])
    expect(cells).to_have_count(1)
    page.get_by_label("Filter").select_option("")
    button(page, "event").click()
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
    page.get_by_label("Zoom").fill("0")
    page.keyboard.press("Shift+F")
    assert share_of(pixels(zoomed), (0, 255, 0)) > 0.7

    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }")
    page.locator("#link").click()
    assert page.evaluate("window.copied").startswith("review.html#piece=")
    linked = open_page(page.locator("#link").evaluate("link => link.href"))
    expect(linked.locator("#zoom-facts")).to_contain_text("gelateria")
    expect(linked.locator("#zoom-picture")).to_have_attribute("alt", "The back of rain")
    button(linked, "beach").click()
    expect(linked.locator("#zoom-facts")).to_contain_text("beach")
    button(linked, "All themes").click()
    expect(linked.locator("#stage img")).to_have_count(linked.locator("#theme button").count() - 1)
    button(linked, "See all").click()
    expect(linked.get_by_alt_text("The front of rain").last).to_be_visible()
    expect(open_page(page.url.partition("#")[0] + "#piece=hail").locator("#unknown")).to_contain_text("hail")


def test_a_piece_is_saved_at_print_size_and_the_cards_show_on_paper_and_without_a_script(reviewed, browser):
    page = reviewed(GAME, "--bleed", 5)
    expect(page.locator("#tally")).to_contain_text("100 dpi")
    page.locator(".cell").first.click()
    for name, mm in ("Save picture", 40), ("Save with guides", 50):
        with page.expect_download() as saved:
            button(page, name).click()
        picture = Image.open(saved.value.path())
        assert (picture.width, round(picture.info["dpi"][0])) == (round(mm / 0.254), 100)
        assert (share_of(on_white(picture), (0, 128, 60)) > 0) == (mm == 50)
    assert all(f"{name} ×1" in pdf_text(page.pdf()) for name in ("rain", "fog", "again"))
    with browser.new_context(java_script_enabled=False) as plain:
        (bare := plain.new_page()).goto(page.url)
        assert share_of(on_white(Image.open(io.BytesIO(bare.get_by_alt_text("rain").screenshot()))), (255, 0, 0)) > 0.7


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
    button(page, "Slider").click()
    page.get_by_label("Before and after").fill("25")
    wiped = pixels(page.locator("#stage img").last)
    assert share_of(wiped, (255, 0, 0)) > 2 * share_of(wiped, (136, 136, 255)) > 0.2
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
    monkeypatch.setattr(picture_store, "_COMFORTABLE_BYTES", 80_000)
    monkeypatch.setattr(web_page, "_MAILABLE_BYTES", 140_000)
    assert run("review", "game.yaml", "-o", "small.html").stderr == ""
    assert (tmp_path / "small.html").stat().st_size < 140_000 < (tmp_path / "fine.html").stat().st_size
    assert "too much to mail" in run("review", "game.yaml", "-o", "fine.html", "--dpi", 300).stderr
    assert str(tmp_path) not in (tmp_path / "fine.html").read_text(encoding="utf-8")
