"""Illustrated decks: building, exporting and checking them, their preview, and what a printer receives."""

import json
import re
import shutil
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from illustrated_deck import FULL_BLEED, write_deck
from measuring import PUNCHBOARD, judge, measure_in_turns, ours, theirs, times_as_long, times_faster

PEER_SCRIPT = "protograf_illustrated.py"
CARDS_ON_SCREEN, CONNECTIONS, SAVES = 24, 6, 5


def run(scratch: Path, peer: str, rounds: int) -> None:
    jpegs, pngs = (write_deck(scratch / suffix, 100, suffix) for suffix in ("jpg", "png"))
    jobs = [
        theirs("JPEG art to PDF", jpegs, peer, PEER_SCRIPT, once=True),
        ours("JPEG art to PDF", jpegs, "build", "game.yaml"),
        theirs("PNG art to PDF", pngs, peer, PEER_SCRIPT, once=True),
        ours("PNG art to PDF", pngs, "build", "game.yaml"),
        theirs("JPEG art to PNGs", jpegs, peer, PEER_SCRIPT, png=True, once=True),
        ours("JPEG art to PNGs", jpegs, "export", "game.yaml"),
        ours("Check", jpegs, "check", "game.yaml"),
        ours("1,000 JPEGs to PDF", write_deck(scratch / "thousand", 1000, "jpg"), "build", "game.yaml", once=True),
    ]
    results = measure_in_turns(jobs, rounds)
    for name, least in (("JPEG art to PDF", 8), ("PNG art to PDF", 7), ("JPEG art to PNGs", 3)):
        times_faster(results, name, least)
    lossless = results["punchboard", "PNG art to PDF"]
    judge("PNG art to PDF: MiB", lossless.mebibytes, most=300)
    judge("PNG art to PDF: MB of file", lossless.output_megabytes, most=45)
    times_as_long(results, "Check", "JPEG art to PDF", 2)
    times_as_long(results, "1,000 JPEGs to PDF", "JPEG art to PDF", 12)
    judge("1,000 JPEGs to PDF: MiB", results["punchboard", "1,000 JPEGs to PDF"].mebibytes, most=400)


def run_preview(scratch: Path, peer: str, rounds: int) -> None:
    """It asks the server for what the page does, and so needs no browser."""
    deck = write_deck(scratch / "preview", 100, "jpg")
    command = [PUNCHBOARD[0], "-u", *PUNCHBOARD[1:], "preview", "game.yaml", "--no-open"]
    with subprocess.Popen(command, cwd=deck, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+/", server.stdout.readline())[0]
            _refresh(address)
            seconds = [_after_saving(deck / "cards.csv", address) for _ in range(SAVES)]
        finally:
            server.terminate()
    judge("Preview: seconds from saving a card's text to pictures and warnings", statistics.median(seconds), most=1.2)


def _after_saving(table: Path, address: str) -> float:
    time.sleep(1)  # as a person looks
    revision, start = _get(f"{address}revision"), time.perf_counter()
    table.write_text(table.read_text(encoding="utf-8").replace("Card 1", "Card 1+", 1), encoding="utf-8")
    while _get(f"{address}revision") == revision:
        time.sleep(0.01)
    _refresh(address)
    return time.perf_counter() - start


def _refresh(address: str) -> None:
    proof = address + json.loads(_get(f"{address}state"))["proof"]["url"]
    pictures = (f"{proof}/pieces/{number}-front.png?pixels=400" for number in range(CARDS_ON_SCREEN))
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        list(pool.map(_get, (*pictures, f"{proof}/warnings")))


def _get(url: str) -> bytes:
    with build_opener(ProxyHandler({})).open(url) as reply:
        return reply.read()


def run_print_job(scratch: Path, peer: str, rounds: int) -> None:
    """Without the frame, since PostScript has no transparency and Ghostscript would send the page as one picture."""
    if not shutil.which("gs"):
        print("The print job is not measured: Ghostscript (gs) is not installed.")
        return
    megabytes = []
    for name, layer in (("bleeding", FULL_BLEED), ("inset", 'image: {image: "{art}", size: [62.5, 87.5]}')):
        deck = write_deck(scratch / name, 8, "jpg", (layer,))
        for command in (
            [*PUNCHBOARD, "build", "--bleed", "3", "-o", "a.pdf"],
            ["gs", "-sDEVICE=ps2write", "-o", "a.ps", "a.pdf"],
        ):
            subprocess.run(command, cwd=deck, check=True, capture_output=True)
        megabytes.append((deck / "a.ps").stat().st_size / 1e6)
    print(
        "A page of PostScript is {:.1f} MB with pictures that bleed, and {:.1f} MB with them inset.".format(*megabytes)
    )
    judge("Print job: times the size of the inset page", megabytes[0] / megabytes[1], most=1.3)
