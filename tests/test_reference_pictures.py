"""Each case in tests/pictures still looks like the PNG beside it.

A case is a game file, which is saved as game.yaml, under comments that say what to do with it:

    # run: export game.yaml --format pdf    the command, which writes PDFs or PNGs into output/
    # page: 2                               only this page of a PDF; default: all
    # dpi: 50                               of a PDF's pages; default: 100

A sheet needs a `title`, or its caption names the test's folder. To add a case, write NAME.yaml, run `make pictures`,
and look at NAME.png before you commit it.
"""

import os

import pytest
from PIL import Image, ImageChops

from picture_support import marked, mismatch, picture_of
from support import ROOT

PICTURES = ROOT / "tests/pictures"
FAILURES = ROOT / "tests/picture-failures"
CASES = sorted(PICTURES.glob("*.yaml"))


def reference(case):
    return Image.open(case.with_suffix(".png")).convert("RGB")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_case_looks_like_its_reference(run, tmp_path, case):
    found, png = picture_of(case, run, tmp_path), case.with_suffix(".png")
    # A picture that still matches is left alone, so that another machine's update changes only what has changed.
    if os.environ.get("UPDATE_PICTURES") and (not png.exists() or mismatch(reference(case), found).any()):
        found.save(png, optimize=True)
    assert png.exists(), f"{png.name} is missing: run `make pictures`"
    wrong = mismatch(reference(case), found)
    found_file, difference_file = FAILURES / png.name, FAILURES / f"{case.stem}-difference.png"
    found_file.unlink(missing_ok=True)
    difference_file.unlink(missing_ok=True)
    if wrong.any():
        FAILURES.mkdir(exist_ok=True)
        found.save(found_file)
        marked(found, wrong).save(difference_file)
        pytest.fail(f"{found_file} is not like {png}: see {difference_file}. If it is right, run `make pictures`.")


def test_every_reference_has_its_case():
    assert {png.stem for png in PICTURES.glob("*.png")} <= {case.stem for case in CASES}


@pytest.mark.parametrize("name", ["tourist-full-ink", "area-tile-low-ink", "layer-text"])
def test_the_tolerance_lets_other_anti_aliasing_pass(name):
    picture = reference(PICTURES / f"{name}.yaml")
    a_quarter_pixel_along = Image.blend(picture, ImageChops.offset(picture, 1, 0), 0.25)
    assert not mismatch(picture, a_quarter_pixel_along).any()


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [("area-tile-low-ink", "BB9", "BB8"), ("layer-text", "two", "ten"), ("layer-group", "gold", "orange")],
)
def test_the_tolerance_lets_no_misprint_pass(run, write, tmp_path, name, right, wrong):
    case = PICTURES / f"{name}.yaml"
    misprint = write("misprint.yaml", case.read_text(encoding="utf-8").replace(right, wrong))
    assert mismatch(reference(case), picture_of(misprint, run, tmp_path)).any()
