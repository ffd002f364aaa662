"""The rulebook's grid is as large as the tiles, however the book itself is scaled."""

import numpy as np
import pypdfium2
import pytest

GAME = "format: 2\ngame: mall-mania\nsizes: {unit: %d}\ncomponents: [{kind: area-tile, id: one, units: [A]}]"
PER_MM = 8


@pytest.mark.parametrize(("unit", "options"), [(28, ["--paper", "a5"]), (20, ["--paper", "letter", "--booklet"])])
def test_a_square_of_the_grid_is_a_square_of_a_tile(run, write, unit, options):
    run("rules", write("game.yaml", GAME % unit), "--ink", "low", *options, "-o", "rules.pdf")
    with pypdfium2.PdfDocument("rules.pdf") as document:
        (page,) = (each for each in document if "Optional" in each.get_textpage().get_text_range())
        text = page.get_textpage()
        left = text.get_charbox(text.search("Optional", match_case=True).get_next()[0])[0] * 25.4 / 72
        pixels = page.render(scale=PER_MM * 25.4 / 72, grayscale=True).to_numpy().squeeze()
    middle = pixels[len(pixels) // 4 : len(pixels) // 3, round(left * PER_MM) : round((left + 120) * PER_MM)]
    is_line = (middle < 215).all(axis=0)
    starts = np.flatnonzero(is_line[1:] & ~is_line[:-1]) / PER_MM
    assert len(starts) >= 4
    assert np.diff(starts) == pytest.approx(unit, abs=0.2)
