"""The page, in a real headless browser."""

import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from browser_support import button, pixels, share_of
from preview_support import GAME, THEME, get_json, save_by_rename
from support import pdf_text

PRESSED = "#theme [aria-pressed=true], #ink [aria-pressed=true]"
LAYERED = """\
templates:
  plain:
    shape: {rect: [40, 60]}
    background: white
    layers:
      - rect: {at: [10, 20], size: [10, 10], fill: gold}
      - group:
          at: [10, 20]
          layers:
            - circle: {at: [5, 5], size: [10, 10], fill: blue}
      - border: {stroke: black}
components: [{kind: card, id: card, template: plain, data: cards.csv}]
"""


def after(change, image):
    before = image.get_attribute("src")
    change()
    expect(image).not_to_have_attribute("src", before)
    return pixels(image)


def press(page, name):
    return button(page, name).click


def show_cards(page, write, count):
    write("cards.csv", "name,cost\n" + "".join(f"Name {row},{row % 10}\n" for row in range(1, count + 1)))
    write("game.yaml", LAYERED)
    expect(page.locator("#tally")).to_have_text(f"{count:,} designs, {count:,} pieces")


def test_it_follows_a_save_a_break_and_a_mend(page, game):
    scoop, theme = page.get_by_alt_text("The front of mint-star"), game.with_name("mine.yaml")
    assert share_of(pixels(scoop), (0, 0, 255)) < 0.01
    blue = after(lambda: save_by_rename(theme, f"{THEME}motifs: {{mint: {{color: blue}}}}\n"), scoop)
    assert share_of(blue, (0, 0, 255)) > 0.05

    save_by_rename(theme, f"{THEME}motifs: {{mint: {{color: bleu}}}}\n")
    error = page.locator(".error")
    expect(error).to_contain_text('unknown colour "bleu"')
    expect(error).to_contain_text("mine.yaml:2:24")
    assert error.bounding_box()["y"] < scoop.bounding_box()["y"]
    assert share_of(pixels(scoop), (0, 0, 255)) > 0.05
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()

    save_by_rename(theme, f"{THEME}motifs: {{mint: {{color: red}}, strawberry: {{color: red}}}}\n")
    warning = page.locator(".warning", has_text="hard to tell apart").first
    expect(warning).to_be_attached()
    expect(warning).to_be_hidden()
    page.locator("#warnings summary").click()
    expect(warning).to_be_visible()
    expect(error).to_have_count(0)


def test_each_switch_changes_the_picture(page):
    scoop = page.get_by_alt_text("The front of mint-star")
    round_scoop = pixels(scoop)
    square = after(press(page, "square"), scoop)
    assert np.ptp(round_scoop[4, 4]) < 5 < np.ptp(square[4, 4])  # the table, then art, in the corner
    assert np.abs(after(press(page, "monster-parlor"), scoop) - square).mean() > 5
    assert np.ptp(after(press(page, "Low"), scoop), axis=2).mean() < 3
    assert np.ptp(after(press(page, "On"), scoop), axis=2).max() > 100
    press(page, "Backs")()
    expect(page.get_by_alt_text("The back of mint-star")).to_be_visible()
    press(page, "Sheets")()
    sheet = page.get_by_alt_text("Sheet 1")
    assert pixels(sheet).min() < 100
    sheet.click()
    page.get_by_label("Zoom").fill("2")
    assert page.locator("#zoom-picture").bounding_box()["width"] > 1500


def test_zoom_and_downloads(page):
    def downloaded(name):
        with page.expect_download() as download:
            press(page, name)()
        return download.value

    page.get_by_alt_text("The front of mint-star").click()
    page.locator("#zoom").wait_for()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#zoom-id")).to_have_text("Rearrange")
    assert min(pixels(page.locator("#zoom-picture")).shape[:2]) > 300
    png, svg, pdf = (downloaded(f"Download {name}") for name in ("PNG", "SVG", "PDF"))
    assert (png.suggested_filename, Image.open(png.path()).size) == ("again.png", (354, 354))
    assert b'width="30mm"' in svg.path().read_bytes()
    assert "Rearrange" in pdf_text(pdf.path())
    page.keyboard.press("Escape")
    expect(page.locator("#zoom")).to_be_hidden()


def test_a_users_text_stays_text(page, game):
    text = "<b>Fish</b> &amp; <i>chips"
    save_by_rename(game, GAME.replace("Kiosk", f'"{text}"').replace("again", f'"{text}"'))
    expect(page.locator("h1")).to_have_text(text)
    expect(page.locator(".cell").last).to_have_text(f"{text} ×1")
    save_by_rename(game, GAME.replace("token", f'"{text}"'))
    expect(page.locator(".error")).to_contain_text(text)
    expect(page.locator("b, i")).to_have_count(0)


def test_the_switches_match_the_pictures(page, game, write):
    night = write("themes/night.yaml", f"{THEME}title: Night\n")
    press(page, "night")()
    expect(page.locator("h1")).to_have_text("Night")
    night.unlink()
    expect(page.locator("h1")).to_have_text("Kiosk")
    expect(page.locator(PRESSED)).to_have_text(["mine", "Full"])

    save_by_rename(game, "title: [")
    expect(page.locator(".error")).to_be_visible()
    with page.expect_response(re.compile("state.*ink=low")):
        press(page, "Low")()
    expect(page.locator("#status")).to_have_class("fault")
    expect(page.locator(PRESSED)).to_have_text(["mine", "Full"])
    save_by_rename(game, GAME)
    expect(page.locator(PRESSED)).to_have_text(["mine", "Low"])


def test_other_tabs_leave_this_ones_pictures_buttons_and_download(page, address):
    pixels(page.get_by_alt_text("The front of mint-star"))
    themes = page.locator("#theme button").all_inner_texts()
    for theme in themes[1:4]:
        for ink in ("full", "low"):
            assert get_json(address, f"/state?theme={theme}&ink={ink}")["themes"] == themes
    assert np.ptp(after(press(page, "On"), page.get_by_alt_text("The front of again")), axis=2).max() > 100
    with page.expect_download() as download:
        press(page, "Download PDF")()
    assert download.value.suggested_filename.endswith("-mine-round-a4.pdf")
    press(page, themes[1])()
    expect(page.locator(PRESSED)).to_have_text([themes[1], "Full"])
    expect(page.locator("#theme button")).to_have_text(themes)


def test_the_place_among_a_thousand_cards_is_kept_and_an_error_comes_into_view(page, write, game):
    show_cards(page, write, 1000)
    starts_a_row = "cells => cells.findIndex((cell, n) => n > 700 && cell.offsetTop > cells[n - 1].offsetTop)"
    card = page.locator(".cell").nth(page.locator(".cell").evaluate_all(starts_a_row))
    card.evaluate("cell => cell.scrollIntoView()")
    for change in (lambda: page.locator("#size").fill("0.8"), page.locator("#guides button").last.click):
        change()
        expect(card).to_be_in_viewport()
    card.click()
    page.keyboard.press("Escape")
    expect(card).to_be_in_viewport()

    page.set_viewport_size({"width": 680, "height": 700})
    card.evaluate("cell => cell.scrollIntoView()")
    save_by_rename(game, "title: [")
    expect(page.locator(".error")).to_be_in_viewport(ratio=1)


def test_a_row_stays_level_while_its_pictures_load(page, write):
    page.route(re.compile(r"/pieces/[2-4]-front"), lambda route: None)  # never answered, so the last is never asked for
    show_cards(page, write, 5)
    pixels(page.get_by_alt_text("The front of card-1"))
    expect(page.locator(".cell img:not([src])").first).to_be_attached()
    assert len(set(page.locator(".cell").evaluate_all("cells => cells.map(cell => cell.offsetTop)"))) == 1


def test_keys_history_and_focus(page, write):
    show_cards(page, write, 30)
    cells, zoom = page.locator(".cell"), page.locator("#zoom")
    cells.first.click()
    arrow = "new KeyboardEvent('keydown', {key: 'ArrowRight', bubbles: true})"
    page.evaluate(f"for (let n = 0; n < 12; n++) document.body.dispatchEvent({arrow})")  # with no pause between
    expect(page.locator("#zoom-id")).to_have_text("card-13")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    expect(zoom).to_be_hidden()
    expect(cells.nth(13)).to_be_focused()
    page.keyboard.press("Tab")
    for key in ("Enter", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#zoom-id")).to_have_text("card-17")
    page.go_back()
    expect(zoom).to_be_hidden()
    expect(cells.nth(16)).to_be_focused()
    page.get_by_label("Search").fill("cost:7")
    expect(cells).to_have_text(["card-7 ×1", "card-17 ×1", "card-27 ×1"])


def test_the_zoom_has_a_grid_and_the_pointers_place(page, write):
    show_cards(page, write, 2)
    page.locator(".cell").first.click()
    picture = page.locator("#zoom-picture")
    plain = pixels(picture)
    press(page, "Grid")()
    box = picture.bounding_box()
    per_mm = box["width"] / 40
    ruled = np.abs(pixels(picture) - plain)[round(5.5 * per_mm), round(2 * per_mm) : -round(2 * per_mm)].max(axis=1)
    assert set(np.round(np.flatnonzero(ruled > 100) / per_mm + 2)) == {10, 20, 30}
    for x, y in ((18, 28), (30, 50)):
        page.mouse.move(box["x"] + x * per_mm, box["y"] + y * per_mm)
        told = re.findall(r"[\d.]+", page.locator("#pointer").inner_text())
        assert np.allclose(np.array(told, float), (x, y), atol=0.21)


def test_the_last_good_pictures_outlast_a_bad_back_layout_or_picture(page, write, tmp_path):
    game = "templates: {c: {shape: {rect: [30, 30]}, background: {image: a.png}, back: {background: %s}}}\n"
    game += "components: [{kind: card, id: c, template: c}]"
    Image.effect_noise((300, 300), 60).save(picture := tmp_path / "a.png")
    write("game.yaml", game % "blue")
    whole = picture.read_bytes()
    for view, name, damage, mend in (
        (
            "Backs",
            "The back of c",
            lambda: write("game.yaml", game % "bleu"),
            lambda: write("game.yaml", game % "blue"),
        ),
        ("Sheets", "Sheet 1", lambda: write("layout.yaml", "paper: a99"), (tmp_path / "layout.yaml").unlink),
        ("Fronts", "The front of c", lambda: picture.write_bytes(whole[:9000]), lambda: picture.write_bytes(whole)),
    ):
        expect(page.locator("#tally")).to_contain_text("1 design")
        press(page, view)()
        before = pixels(page.get_by_alt_text(name, exact=True))
        damage()
        expect(page.locator(".error")).to_be_visible()
        assert abs(pixels(page.get_by_alt_text(name, exact=True)).mean() - before.mean()) < 5
        mend()
        expect(page.locator(".error")).to_have_count(0)


def test_the_fields_and_the_search_are_those_of_the_theme(page, write):
    write("mine.yaml", f"{THEME}cast: {{al: {{name: Nonna Rosa}}}}")
    write("game.yaml", GAME + "  - {kind: tourist, id: al, name: Finn, wants: mint}")
    page.get_by_label("Search").fill("nonna")
    page.locator(".cell").click()
    expect(page.locator("dd").first).to_have_text("Nonna Rosa")


def test_the_zoom_and_its_download_follow_their_row_until_the_server_stops(page, write):
    show_cards(page, write, 3)
    page.get_by_label("Search").fill('"name 2"')
    page.locator(".cell").click()
    write("cards.csv", "name,cost\nName 1,1\nHawk,2\nName 3,3\n")
    expect(page.locator("#find")).to_be_hidden()
    expect(page.locator("#about")).to_contain_text("Hawk")
    write("cards.csv", "name,cost\nAnt,9\nName 1,1\nHawk,2\nName 3,3\n")
    with page.expect_download() as download:
        press(page, "Download SVG")()
    assert download.value.suggested_filename == "card-3.svg"
    expect(page.locator("#zoom-id")).to_have_text("card-3")
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    expect(page.locator("#status")).to_contain_text("stopped")
    for name in ("PDF", "SVG"):
        expect(button(page, f"Download {name}")).to_be_disabled()
