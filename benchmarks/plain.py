"""Cards of text and shapes, and the built-in games."""

import random
import shutil
import sys
from pathlib import Path

from measuring import HERE, Job, measure_in_turns, ours, theirs, times_as_long, times_faster

LIBRARIES = "yaml, click, PIL.Image, pypdfium2, uharfbuzz"
COLOURS = ["#f4a6a6", "#a6c8f4", "#b5e3b0", "#f7dd8f", "#d3b5ec"]
VOCABULARY = """
gain coins when a customer enters your shop then move two visitors toward the nearest exit draw another card discard
one tile each player scores points for every adjacent store with matching colour unless blocked
"""


def sentences(count: int) -> list[str]:
    chance, words = random.Random(1), VOCABULARY.split()
    return [" ".join(chance.choices(words, k=25)).capitalize() + "." for _ in range(count)]


def write_deck(folder: Path, cards: int) -> Path:
    """examples/spells.yaml, with a table of distinct cards."""
    folder.mkdir()
    shutil.copy(HERE.parent / "examples" / "spells.yaml", folder)
    rows = (f"Card {row + 1},{COLOURS[row % len(COLOURS)]},{body}\n" for row, body in enumerate(sentences(cards)))
    (folder / "spells.csv").write_text("title,colour,body\n" + "".join(rows), encoding="utf-8")
    return folder


def run(scratch: Path, peer: str, rounds: int) -> None:
    small, large, vast = (write_deck(scratch / f"plain-{cards}", cards) for cards in (100, 1000, 10_000))
    jobs = [
        theirs("1,000 cards to PDF", large, peer, "protograf_cards.py"),
        ours("1,000 cards to PDF", large, "build", "spells.yaml"),
        theirs("100 cards to PNG", small, peer, "protograf_cards.py", png=True),
        ours("100 cards to PNG", small, "export", "spells.yaml"),
        theirs("100 cards to PDF", small, peer, "protograf_cards.py"),
        ours("Mall Mania to PDF", scratch, "build", "mall-mania"),
        ours("Ice Dream Cone to PDF", scratch, "build", "ice-dream-cone"),
        ours("One tile to PNG", scratch, "export", "mall-mania", "t-01"),
        ours("One tourist to PNG", scratch, "export", "ice-dream-cone", "tourist-25"),
        Job("python", "Importing the libraries", [sys.executable, "-c", f"import {LIBRARIES}"], scratch),
        ours("10,000 cards to PDF", vast, "build", "spells.yaml", once=True),
    ]
    results = measure_in_turns(jobs, rounds)
    times_faster(results, "1,000 cards to PDF", 25)
    times_faster(results, "100 cards to PNG", 4)
    for name, least in (
        ("Mall Mania to PDF", 1),
        ("Ice Dream Cone to PDF", 1),
        ("One tile to PNG", 3),
        ("One tourist to PNG", 3),
    ):
        times_faster(results, name, least, against="100 cards to PDF")
    times_as_long(results, "10,000 cards to PDF", "1,000 cards to PDF", 12)
    times_as_long(results, "One tourist to PNG", "Importing the libraries", 2.5, tool="python")
