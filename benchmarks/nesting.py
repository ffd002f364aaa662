"""CPU time to lay pieces out on A4, without drawing or writing them: python benchmarks/nesting.py"""

import time
from dataclasses import replace

from punchboard import load_game
from punchboard.deck.draw import draw_deck
from punchboard.impose.arrange import arrange
from punchboard.impose.layout import Layout
from punchboard.load.run import Run
from punchboard.scene.geometry import Box
from punchboard.scene.outline import Outline
from punchboard.scene.path import ellipse, rect


def measure(name, pieces):
    start = time.process_time()
    sheets = arrange(pieces, Layout())
    seconds = time.process_time() - start
    print(f"{name:<24}{sum(piece.count for piece in pieces):>7,} pieces{len(sheets):>7,} sheets{seconds:>7.2f} s")


def main():
    for name in ("mall-mania", "ice-dream-cone"):
        pieces = draw_deck(load_game(name), Run()).pieces
        for copies in (1, 20_000 // sum(piece.count for piece in pieces)):
            measure(f"{name} x {copies}", [replace(piece, count=piece.count * copies) for piece in pieces])
    sample = replace(pieces[0], count=1)
    poker = Outline(rect(Box(0, 0, 63.5, 88.9)))
    measure("poker cards", [replace(sample, outline=poker) for _ in range(20_000)])
    for count in (500, 2_000):
        sizes = [15 + 35 * index / count for index in range(count)]
        measure("circles, no two alike", [replace(sample, outline=Outline(ellipse(Box(0, 0, d, d)))) for d in sizes])


if __name__ == "__main__":
    main()
