"""Fixed positions for label stock, and crop marks on backs."""

import pytest

from sheet_support import color_at, dark_length, outlines, page_pixels, read_manifest

LABELS = """
templates:
  t: {shape: {rect: [2.625in, 1in]}, background: "{id}", back: {background: navy}}
components: [{kind: card, id: labels, template: t, data: [{id: red, count: 3}, {id: lime, count: 28}]}]
"""
LAYOUT = "paper: letter\nslots: {at: [3/16 in, 0.6in], step: [2.75in, 1in], columns: 3, rows: 10}"


def test_labels_lie_in_their_slots_with_their_backs_behind_them(run, write, tmp_path):
    write("game.yaml", LABELS), write("layout.yaml", LAYOUT)
    run("build", "-o", "a.pdf", "--manifest", "a.json", "--backs", "long-edge")
    front, back, last, _ = ([each.bounds for each in outlines(page)] for page in read_manifest("a.json")["pages"])
    assert [box[0] for box in front[:3]] == pytest.approx([4.76, 74.61, 144.46], abs=0.01)
    assert [box[1] for box in front[::3]] == pytest.approx([15.24 + 25.4 * row for row in range(10)], abs=0.01)
    assert [(215.9 - box[2], box[1]) for box in back] == [pytest.approx(box[:2], abs=0.01) for box in front]
    assert last == front[:1]
    pixels = page_pixels(tmp_path / "a.pdf")
    # Rows touch, so no bleed may cover a neighbour, and no line is drawn between them.
    assert [color_at(pixels, 30, y) for y in (14.5, 40.4, 40.9)] == [(255, 0, 0), (255, 0, 0), (0, 255, 0)]


@pytest.mark.parametrize(
    ("slots", "message"),
    [("5,5,60,20,3,10", "a slot on Letter paper has room for 60 x 20 mm"), ("5,5,70,30,5,10", "run off Letter paper")],
)
def test_slots_that_do_not_suit_are_refused(run, write, slots, message):
    write("game.yaml", LABELS)
    assert message in run("build", "--paper", "letter", "--slots", slots, code=1).output


def test_backs_get_crop_marks_only_when_asked(run, write, tmp_path):
    write("game.yaml", LABELS)
    for flags, has_marks in (((), False), (("--back-marks",), True)):
        run("build", *flags, ".", "-o", "a.pdf", "--manifest", "a.json", "--backs", "long-edge", "--only", "red")
        left, top, *_ = min(each.bounds for each in outlines(read_manifest("a.json")["pages"][1]))
        assert (dark_length(page_pixels(tmp_path / "a.pdf", 1), left, top - 6.5, top - 2.1) > 2.4) == has_marks
