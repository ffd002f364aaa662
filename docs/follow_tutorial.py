"""Follows docs/tutorial.md in a browser, with its own table and commands. The gallery and a test both use this."""

import csv
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, expect

TEXT = Path(__file__).with_name("tutorial.md").read_text(encoding="utf-8")


def follow(folder: Path, open_page: Callable[[str], Page], pause: Callable[[Page, str], None]) -> Path:
    """Returns the PDF. `pause` is called wherever the manual has a picture of the page, with that picture's name."""
    rows = re.findall(r"^\| (\w.*) \|$", TEXT.split("\n## ")[2], re.MULTILINE)
    with (folder / "cards.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(row.split(" | ") for row in rows)
    new, preview = ([sys.executable, "-m", *line.split()] for line in re.findall(r"```text\n(.*)", TEXT))
    subprocess.run(new, cwd=folder, check=True, capture_output=True)
    with subprocess.Popen(preview, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = open_page(next(found[0] for line in server.stdout if (found := re.search(r"http://\S+/", line))))
            page.set_viewport_size({"width": 1366, "height": 720})
            pdf = _use(page, folder, pause)
            page.close()
            return pdf
        finally:
            server.terminate()


def _use(page: Page, folder: Path, pause: Callable[[Page, str], None]) -> Path:
    def press(name: str) -> None:
        page.get_by_role("button", name=re.compile(rf"^\W*{name}$")).click()

    def saved(act: Callable[[], object]) -> None:
        with page.expect_response(re.compile("/edits/")):
            act()
        expect(page.locator("#status")).to_have_class("live")

    def type_in(label: str, text: str) -> None:
        page.get_by_label(label, exact=True).fill(text)
        saved(lambda: page.keyboard.press("Enter"))

    def click_on_card(x: float, y: float) -> None:
        box = page.locator("#artboard-marks").bounding_box()
        page.mouse.click(box["x"] + x * box["width"] / 63.5, box["y"] + y * box["height"] / 88.9)

    def drag(handle: str, pixels: int) -> None:
        was = page.get_by_label("Size height").input_value()
        middle = "mark => ['x', 'y'].map(axis => mark.getBoundingClientRect()[axis] + 4)"
        x, y = page.evaluate(f"where => ({middle})(document.querySelector(where))", f'[data-shares="{handle}"]')
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y + pixels, steps=4)
        saved(page.mouse.up)
        expect(page.get_by_label("Size height")).not_to_have_value(was)

    page.locator(".cell").first.wait_for()
    pause(page, "tutorial-preview")
    press("Edit the design")
    page.locator("#layer-list").get_by_text("{name}").wait_for()
    click_on_card(37.5, 8.5)
    type_in("Font size", "22pt")
    click_on_card(31.75, 30)
    drag("0.5,0", 14)
    drag("0.5,1", -14)
    page.locator("#layer-list").get_by_text("if type: Animal").click()
    page.get_by_label("Choose: Fill").click()
    saved(page.get_by_label("#7a5236").click)
    click_on_card(31.75, 30)
    pause(page, "tutorial-editor")

    press("Card")
    type_in("Rules", re.search(r"\*\*Rules\*\* to `(.*?)`", TEXT)[1])
    press("Theme")
    page.get_by_label("Choose: Display").click()
    saved(page.locator("#editor-popup").get_by_text("Lilita One").first.click)
    press("Card")
    pause(page, "tutorial-cells")

    page.evaluate("() => { let n = 0; Math.random = () => (++n * 0.618) % 1; }")  # the same hand in every picture
    press("All cards")
    for view, name, shown in (
        ("Box", "preview-box", "Lid"),
        ("Deck", "tutorial-deck", "The front"),
        ("Sheets", "tutorial-sheets", "Sheet 3"),
    ):
        press(view)
        page.locator("#table").get_by_alt_text(shown).first.wait_for()
        pause(page, name)
    with page.expect_download() as download:
        press("Download PDF")
    download.value.save_as(folder / "woodland.pdf")
    return folder / "woodland.pdf"
