"""Seconds from saving a theme to the first new picture in the preview. Needs the dev extra, and chromium on PATH."""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

MOTIFS = {"mall-mania": "A", "ice-dream-cone": "vanilla"}
COLORS = "red", "orange", "gold", "teal", "plum"
FLAGS = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
SHOWS_ANOTHER = """before => {
    const image = document.querySelector("img[alt^='The front']");
    return image && image.src && image.src !== before && image.complete && image.src;
}"""


def measure(game: str, folder: Path, page: Page) -> list[float]:
    theme = folder / f"{game}.yaml"
    theme.write_text("format: 1")
    command = [sys.executable, "-u", "-m", "punchboard", "preview", game, "--theme", str(theme), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page.goto(re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0])
            shown, seconds = "", []
            for color in (None, *COLORS):
                start = time.perf_counter()
                if color:
                    theme.write_text(f"motifs: {{{MOTIFS[game]}: {{color: {color}}}}}")
                while not (fresh := page.evaluate(SHOWS_ANOTHER, shown)):
                    time.sleep(0.01)
                shown = fresh
                seconds.append(time.perf_counter() - start)
                time.sleep(5)  # as a person looks, and the other pictures arrive
        finally:
            server.terminate()
    return seconds[1:]


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS.split())
        for game in MOTIFS:
            page = browser.new_page()
            seconds = measure(game, Path(folder), page)
            page.close()
            print(f"{game}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
