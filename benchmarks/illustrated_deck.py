"""A deck with a painting on every card, under a frame with soft, transparent windows."""

import os
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from plain import sentences

PAINTINGS = 100
PIXELS = 1500, 2100  # a poker card at 600 dpi
FULL_BLEED = 'image: {image: "{art}", fit: fill}'
FRAME = "image: {image: frame.png, fit: fill}"
TEXTS = (
    'text: {text: "{title}", at: [7, 55], size: [50, 7], font_size: 14pt}',
    'text: {text: "{body}", at: [7, 63], size: [50, 19], font_size: 9pt}',
)


def write_deck(folder: Path, cards: int, suffix: str, pictures: tuple[str, ...] = (FULL_BLEED, FRAME)) -> Path:
    """Past 100 cards the paintings recur, each time under a new name, so every card still has a file of its own."""
    (folder / "art").mkdir(parents=True)
    shelf = folder.parent / "paintings"
    shelf.mkdir(exist_ok=True)
    originals = [shelf / f"{number}.{suffix}" for number in range(min(cards, PAINTINGS))]
    # In other processes, since a timed process inherits this one's peak of memory.
    with ProcessPoolExecutor() as pool:
        pool.submit(_draw_frame, folder / "frame.png").result()
        list(pool.map(_paint, (file for file in originals if not file.exists())))
    rows = ["title,art,body"]
    for number, body in enumerate(sentences(cards)):
        os.link(originals[number % PAINTINGS], folder / f"art/{number}.{suffix}")
        rows.append(f"Card {number + 1},art/{number}.{suffix},{body}")
    (folder / "cards.csv").write_text("\n".join(rows) + "\n", encoding="utf-8")
    layers = "".join(f"\n      - {layer}" for layer in (*pictures, *TEXTS))
    component = "{kind: card, id: card, template: painted, data: cards.csv}"
    (folder / "game.yaml").write_text(
        f"templates:\n  painted:\n    shape: poker\n    layers:{layers}\ncomponents:\n  - {component}\n"
    )
    return folder


def _paint(file: Path) -> None:
    """Wide washes of its own over brush marks and grain, which makes it about as hard to compress as real art."""
    washes = _blots(file.stem, across=5)
    Image.blend(_canvas(), washes, 0.7).save(file, quality=92, compress_level=1)


@cache
def _canvas() -> Image.Image:
    return Image.blend(_blots("grain", across=500), _blots("brush", across=75), 0.7)


def _blots(seed: str, across: int) -> Image.Image:
    grid = across, across * PIXELS[1] // PIXELS[0]
    colours = random.Random(seed).randbytes(3 * grid[0] * grid[1])
    return Image.frombytes("RGB", grid, colours).resize(PIXELS, Image.Resampling.BICUBIC)


def _draw_frame(file: Path) -> None:
    frame, (width, height) = Image.new("RGBA", PIXELS, "#1d2b3aff"), PIXELS
    for inset, top, colour in ((72, 72, "#1d2b3a00"), (112, 1250, "#fdf6e3e0")):
        ImageDraw.Draw(frame).rounded_rectangle((inset, top, width - inset, height - inset), 50, colour)
    frame.filter(ImageFilter.GaussianBlur(3)).save(file)
