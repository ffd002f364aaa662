"""Printing from the page, in a real headless browser."""

import re
import shlex
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from browser_support import button, pixels
from preview_support import GAME, THEME, save_by_rename
from punchboard.preview.printing import windows_line
from support import pdf_text

CARD = """\
templates: {card: {shape: {rect: [%d, 80]}, background: gold, back: %s}}
components: [{kind: card, id: map, template: card}]
"""
# It resolves at the page's next request for news, which is never answered.
HEAR_NO_MORE = """() => new Promise(held => {
    const real = fetch;
    window.fetch = url => url === "revision" ? new Promise(() => held()) : real(url);
})"""


def downloaded(page, name="PDF"):
    with page.expect_download() as download:
        button(page, f"Download {name}").click()
    return Path(download.value.path())


def page_sizes(file):
    with pypdfium2.PdfDocument(file) as document:
        return [round(page.get_width() / 72 * 25.4) for page in document]


def test_a_download_is_of_the_latest_switch_and_save_though_the_pictures_lag(page, game):
    page.get_by_alt_text("The front of again").click()
    page.evaluate(HEAR_NO_MORE)
    button(page, "gelateria").click()
    assert "Gelateria" in pdf_text(downloaded(page))
    save_by_rename(game, GAME.replace("Kiosk", "Stall"))
    assert "Stall" in pdf_text(downloaded(page))
    save_by_rename(game, GAME.replace("Kiosk", "Booth"))
    assert "Booth" in downloaded(page, "SVG").read_text(encoding="utf-8")
    expect(page.locator("h1")).to_have_text("Kiosk")


def test_the_settings_give_a_count_and_a_command_that_writes_the_same_pdf(page, write, run):
    write("themes/it's $mine; ok.yaml", THEME)
    button(page, "it's $mine; ok").click()
    expect(page.locator("#summary")).to_have_text("1 A4 sheet, fronts only")
    page.locator("[name=paper]").select_option("a5")
    page.locator("[name=backs]").select_option("short-edge")
    page.locator("[name=cut]").select_option("shared")
    page.locator("[name=bleed]").fill("lots")
    page.keyboard.press("Enter")
    expect(page.locator(".error")).to_contain_text("lots")
    expect(page.locator("[aria-invalid=true]")).to_have_attribute("name", "bleed")
    expect(button(page, "Download PDF")).to_be_disabled()
    page.locator("[name=bleed]").fill("0.125in")
    page.keyboard.press("Enter")
    expect(page.locator("#summary")).to_have_text("1 A5 sheet, two-sided")
    words = shlex.split(page.locator("#command code").inner_text())
    assert words[:5] == ["punchboard", "build", "game.yaml", "--theme", "it's $mine; ok"]
    run(*words[1:], "-o", "built.pdf")
    assert downloaded(page).read_bytes() == Path("built.pdf").read_bytes()


def test_looking_at_the_backs_changes_no_setting_of_the_games_own_layout(page, game, write):
    write("layout.yaml", "paper: a5\n")
    expect(page.locator("#summary")).to_contain_text("A5")
    expect(page.locator("#warnings")).not_to_contain_text("note")
    assert page_sizes(downloaded(page)) == [148]
    button(page, "Backs").click()
    assert page_sizes(downloaded(page)) == [148]
    expect(page.locator("[name=backs]")).to_have_value("none")
    save_by_rename(game, CARD % (60, "none"))
    expect(page.locator("#summary")).to_have_text("1 A5 sheet, fronts only: no piece has a back")


def test_a_piece_larger_than_the_paper_is_an_error_at_once(page, game):
    save_by_rename(game, CARD % (350, "none"))
    expect(page.locator(".error")).to_contain_text("A4 paper has room for")
    expect(page.locator("#status")).to_have_class("fault")
    expect(button(page, "Download PDF")).to_be_disabled()
    page.locator("[name=paper]").select_option("a3")
    expect(page.locator(".error")).to_have_count(0)
    assert page_sizes(downloaded(page)) == [297]
    page.get_by_text("More sheet settings").click()
    page.locator("[name=margin]").fill("90")
    page.keyboard.press("Enter")
    expect(page.locator("[name=margin]")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".error .hint")).not_to_contain_text("--paper")


def test_an_error_on_a_back_leaves_the_fronts_to_print(page, game, run):
    save_by_rename(game, CARD % (60, "{layers: [{image: {image: absent.png}}]}"))
    expect(page.locator(".error")).to_contain_text("absent.png")
    run("build", "game.yaml", "-o", "built.pdf")
    assert downloaded(page).read_bytes() == Path("built.pdf").read_bytes()
    page.locator("[name=backs]").select_option("long-edge")
    expect(button(page, "Download PDF")).to_be_disabled()
    button(page, "Reset Backs").click()
    expect(button(page, "Download PDF")).to_be_enabled()


def test_the_rulebook_and_the_box_are_those_that_their_commands_write(page, game, write, run):
    write("rules.md", "# How to play\n")
    save_by_rename(game, "rulebook: rules.md\n" + CARD % (60, "none"))
    for view, command, first in ("Rulebook", "rules", "Page 1"), ("Box", "box", "Sheet 1"):
        expect(page.locator("#tally")).to_contain_text("1 design")
        button(page, view).click()
        assert pixels(page.get_by_alt_text(first)).min() < 100
        run(command, "game.yaml", "-o", "own.pdf")
        assert downloaded(page).read_bytes() == Path("own.pdf").read_bytes()
    expect(page.locator(".cell").first).to_contain_text(re.compile(r"Lid, [\d.]+ × [\d.]+ × [\d.]+ mm, folded"))
    assert pixels(page.get_by_alt_text("Lid")).std() > 10


@pytest.mark.parametrize(
    ("word", "line"),
    [(r"C:\games\a.yaml", r"build C:\games\a.yaml"), ("fish & chips\\", 'build "fish & chips"'), ("$(x) 5%", "")],
)
def test_a_command_for_windows_keeps_names_as_text_or_is_not_shown(word, line):
    assert windows_line(["build", word]) == line
