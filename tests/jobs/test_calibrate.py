"""The page is read as a user would read it, from a simulated printer that is out by a known amount."""

import re

import numpy as np
import pypdfium2
import pytest

from sheet_support import PER_MM, page_pixels


def labels(file):
    """The back's numbers, each with its middle in mm."""
    with pypdfium2.PdfDocument(file) as document:
        text = document[1].get_textpage()
        for found in re.finditer(r"-?\d+(\.\d+)?", text.get_text_range()):
            (left, bottom, *_), (*_, right, top) = (text.get_charbox(at) for at in (found.start(), found.end() - 1))
            yield float(found[0]), ((left + right) / 2 * 25.4 / 72, 297 - (bottom + top) / 2 * 25.4 / 72)


@pytest.mark.parametrize(
    ("backs", "centre", "error"),
    [("long-edge", "0,0", (1.5, -3)), ("short-edge", "0,0", (-4, 0.5)), ("long-edge", "-6,0", (7, 0))],
)
def test_the_lines_that_meet_name_the_offset_that_cancels_the_error(run, backs, centre, error):
    run("calibrate", "--backs", backs, "--back-offset", centre, "-o", "x.pdf")
    front, back = (page_pixels("x.pdf", page)[..., 0] < 128 for page in (0, 1))
    front = front[:, ::-1] if backs == "long-edge" else front[::-1]
    # Moving the front against the error is the same as moving the back with it.
    both = back & np.roll(front, (round(-error[1] * PER_MM), round(-error[0] * PER_MM)), axis=(0, 1))
    rows, columns = np.nonzero(both[: 280 * PER_MM])
    meetings = [np.array([columns[part], rows[part]]).mean(axis=1) / PER_MM for part in (rows < 800, rows >= 800)]
    read = [min(labels("x.pdf"), key=lambda label: np.hypot(*(at - label[1])))[0] for at in meetings]
    assert read == [-error[0], -error[1]]


def test_it_names_its_file_and_refuses_small_paper(run):
    assert run("calibrate", "--paper", "letter").stdout.endswith("calibrate-letter-long-edge.pdf\n")
    assert "needs paper at least" in run("calibrate", "--paper", "a5", code=1).stderr
