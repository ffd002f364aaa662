"""The page, in a real headless browser."""

import io
import shutil

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from preview_support import GAME, PATIENCE_SECONDS, THEME, save_by_rename
from support import on_white, pdf_text

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS.split())


@pytest.fixture
def page(browser, address):
    """Fails the test on a script error, a broken security policy, or a request to anywhere else."""
    faults = []
    page = browser.new_page(viewport={"width": 1000, "height": 700})
    page.on("pageerror", faults.append)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda request: address in request.url or faults.append(request.url))
    page.goto(address)
    yield page
    page.close()
    assert faults == []


def pixels(image):
    """A picture as it shows, once it is up to date."""
    expect(image).to_have_attribute("src", image.get_attribute("data-wanted"))
    image.evaluate("image => image.decode()")
    return on_white(Image.open(io.BytesIO(image.screenshot())))


def after(change, image):
    before = image.get_attribute("data-wanted")
    change()
    expect(image).not_to_have_attribute("data-wanted", before)
    return pixels(image)


def share_of(picture, color):
    return (np.abs(picture - color).max(axis=2) < 40).mean()


def press(page, name):
    return page.get_by_role("button", name=name, exact=True).click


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
    expect(page.locator(".warning", has_text="hard to tell apart").first).to_be_visible()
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
    assert pixels(page.get_by_alt_text("Sheet 1")).min() < 100


def test_zoom_and_downloads(page):
    def downloaded(name):
        with page.expect_download() as download:
            press(page, name)()
        return download.value

    page.get_by_alt_text("The front of mint-star").click()
    page.locator("#zoom").wait_for()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#zoom-id")).to_have_text("again")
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
    save_by_rename(game, GAME.replace("rearrange", f'"{text}"'))
    expect(page.locator(".error")).to_contain_text(text)
    expect(page.locator("b, i")).to_have_count(0)
