"""Cut files, read back by libraries and held against the manifest."""

import re
from pathlib import Path

import ezdxf
import numpy as np
import pytest
import shapely
import svgelements
from PIL import Image

from sheet_support import color_at, dark_length, outlines, page_pixels, read_manifest
from support import EXAMPLES

LITTLE_MALL, LITTLE_PARLOR = EXAMPLES / "little-mall.yaml", EXAMPLES / "little-parlor.yaml"
HEXES = "templates: {hex: {shape: {hexagon: 37}}}\ncomponents: [{kind: card, id: a, template: hex, count: 20}]"


def svg_lines(file):
    lines = []
    for path in svgelements.SVG.parse(str(file), ppi=25.4).select(lambda item: isinstance(item, svgelements.Path)):
        assert (path.stroke, path.fill.value) == (svgelements.Color("red"), None)
        steps = [step for step in path if not isinstance(step, svgelements.Move)]
        lines.append(shapely.LineString([tuple(step.point(at / 24)) for step in steps for at in range(25)]))
    return lines


def dxf_lines(file):
    document = ezdxf.readfile(file)
    assert document.units == ezdxf.units.MM
    assert not document.audit().has_errors
    lines = []
    for line in document.modelspace():
        points = [(x, 297 - y) for x, y in line.get_points("xy")]
        lines.append(shapely.LineString(points + points[:1] * line.closed))
    return lines


READERS = {"svg": svg_lines, "dxf": dxf_lines}


@pytest.mark.parametrize("suffix", READERS)
def test_each_sheet_has_a_closed_cut_for_each_piece(run, suffix):
    games = LITTLE_MALL, LITTLE_PARLOR
    run("build", *games, "--backs", "long-edge", "--cut-files", suffix, "-o", "x.pdf", "--manifest", "x.json")
    fronts = read_manifest("x.json")["pages"][::2]
    for file, page in zip(sorted(Path().glob(f"x-cut-*.{suffix}")), fronts, strict=True):
        for line, outline in zip(READERS[suffix](file), outlines(page), strict=True):
            assert line.boundary.is_empty
            assert line.hausdorff_distance(outline.exterior) < 0.05


@pytest.mark.parametrize("suffix", READERS)
@pytest.mark.parametrize("game", ["mall-mania --scale 0.45", "ice-dream-cone --only cone --scale 0.5", "hexes.yaml"])
def test_shared_edges_are_cut_once(run, write, suffix, game):
    write("hexes.yaml", HEXES)
    run("build", *game.split(), "--cut", "shared", "--cut-files", suffix, "-o", "x.pdf", "--manifest", "x.json")
    edges = [outline.exterior for outline in outlines(read_manifest("x.json")["pages"][0])]
    cuts, wanted = shapely.MultiLineString(READERS[suffix](f"x-cut-1.{suffix}")), shapely.MultiLineString(edges)
    assert cuts.buffer(0.05).contains(wanted)
    assert wanted.buffer(0.05).contains(cuts)
    assert cuts.length == pytest.approx(wanted.buffer(0.005).area / 0.01, rel=0.005)
    assert cuts.length < 0.95 * wanted.length


def test_the_svg_is_plain_enough_for_cutting_programs(run):
    run("build", LITTLE_MALL, "--cut-files", "svg", "-o", "x.pdf")
    text = Path("x-cut-1.svg").read_text(encoding="utf-8")
    assert {'width="210mm"', 'height="297mm"', 'viewBox="0 0 210 297"'} <= set(re.findall(r'\w+="[^"]*"', text))
    assert not re.search("transform|style|class", text)


def test_a_silhouette_sheet_has_its_marks_with_the_pieces_well_clear(run):
    run("build", LITTLE_PARLOR, "--layout", "silhouette", "-o", "x.pdf", "--manifest", "x.json")
    pixels = page_pixels("x.pdf")
    across = pixels.transpose(1, 0, 2)
    assert (pixels[101:149, 101:149] == 0).all()
    assert color_at(pixels, 15.3, 12) == color_at(pixels, 9.7, 12) == (255, 255, 255)
    arms = (pixels, 200, 0, 60), (across, 10, 150, 210), (pixels, 10, 240, 297), (across, 287, 0, 36)
    assert [dark_length(*arm) for arm in arms] == pytest.approx([20.25] * 4, abs=0.3)
    pages = read_manifest("x.json")["pages"]
    assert all(shapely.box(22, 22, 188, 275).buffer(0.01).contains(shape) for page in pages for shape in outlines(page))
    assert len(list(Path().glob("x-cut-*.dxf"))) == len(pages)


def test_a_cricut_picture_is_opaque_exactly_on_the_pieces(run):
    said = run("build", LITTLE_MALL, "--layout", "cricut", "--bleed", "0", "-o", "x.pdf", "--manifest", "x.json").stdout
    (page,) = read_manifest("x.json")["pages"]
    pieces, image = shapely.union_all(outlines(page)), Image.open("x-sheet-1.png")
    left, top, right, bottom = pieces.bounds
    assert len(pieces.geoms) == 4
    assert image.size == (round((right - left) / 25.4 * 300), round((bottom - top) / 25.4 * 300))
    assert image.width <= 6.75 * 300
    assert image.height <= 9.25 * 300
    assert f"{right - left:.1f} mm" in said
    rows, columns = np.mgrid[0 : image.height : 3, 0 : image.width : 3]
    x, y, alpha = left + columns * 25.4 / 300, top + rows * 25.4 / 300, np.array(image)[::3, ::3, 3]
    assert (alpha[shapely.contains_xy(pieces.buffer(-0.2), x, y)] == 255).all()
    assert (alpha[~shapely.contains_xy(pieces.buffer(0.2), x, y)] == 0).all()


def test_cutter_files_left_by_an_earlier_build_are_named_and_kept(run, write):
    write("hexes.yaml", HEXES.replace("20", "90"))
    write("x [1]-cut-notes.svg", "mine")
    longer = "build", "hexes.yaml", "--cut-files", "svg", "-o", "x [1].pdf"
    assert "on 3 A4 sheets" in run(*longer).stdout
    assert "earlier build" not in run(*longer).stderr
    shorter = run("build", LITTLE_MALL, "--cut-files", "svg", "-o", "x [1].pdf").stderr
    assert '"x [1]-cut-2.svg" (and 1 more) is from an earlier build' in shorter
    assert '"x [1]-cut-1.svg" (and 2 more)' in run("build", LITTLE_MALL, "-o", "x [1].pdf").stderr
    assert len(list(Path().glob("*.svg"))) == 4
