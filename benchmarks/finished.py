"""500 finished cards, from a folder of pictures, from a PDF of cards and from a PDF of nine-up sheets."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from illustrated_deck import write_deck
from measuring import judge, measure_in_turns, ours
from PIL import Image, ImageDraw
from reportlab import rl_config
from reportlab.lib.pagesizes import letter
from reportlab.pdfgen.canvas import Canvas

CARDS, WIDTH, HEIGHT = 500, 180, 252  # points


def run(scratch: Path, peer: str, rounds: int) -> None:
    with ProcessPoolExecutor(1) as pool:  # a child's peak memory starts from its parent's, so this one stays small
        deck = pool.submit(_write_sources, scratch / "finished").result()
    jobs = [
        ours("500 finished JPEGs", deck, "build", "cards", once=True),
        ours("500 pages of a PDF", deck, "build", "cards.pdf", once=True),
        ours("500 cards, nine to a page", deck, "build", "sheets.pdf", "--grid", "3x3", "--shape", "poker", once=True),
    ]
    for (_, name), result in measure_in_turns(jobs, rounds).items():
        judge(f"{name}: MiB", result.mebibytes, most=500)


def _write_sources(folder: Path) -> Path:
    deck, rl_config.useA85 = write_deck(folder, CARDS, "jpg"), 0
    (deck / "cards").mkdir()
    single, sheets = Canvas(str(deck / "cards.pdf"), (WIDTH, HEIGHT)), Canvas(str(deck / "sheets.pdf"), letter)
    for number in range(CARDS):
        card, file = Image.open(deck / f"art/{number}.jpg"), str(deck / f"cards/{number}.jpg")
        card.draft(None, (750, 1050))
        ImageDraw.Draw(card).text((60, 60), f"Card {number}", font_size=80)
        card.save(file, quality=92)
        single.drawImage(file, 0, 0, WIDTH, HEIGHT)
        single.showPage()
        sheets.drawImage(file, 36 + number % 3 * WIDTH, 522 - number % 9 // 3 * HEIGHT, WIDTH, HEIGHT)
        if number % 9 == 8:
            sheets.showPage()
    single.save()
    sheets.save()
    return deck
