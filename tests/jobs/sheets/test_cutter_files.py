"""Cut files, read back by libraries and held against the manifest."""

import re
from pathlib import Path

import ezdxf
import numpy as np
import pytest
import shapely
import svgelements
from PIL import Image

from sheet_support import outlines, page_pixels, read_manifest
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


def dxf_lines(file, height=297):
    document = ezdxf.readfile(file)
    assert document.units == ezdxf.units.MM
    assert not document.audit().has_errors
    lines = []
    for line in document.modelspace():
        points = [(x, height - y) for x, y in line.get_points("xy")]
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


POKER = "templates: {t: {shape: poker, background: navy}}\ncomponents: [{kind: card, id: c, template: t, count: 9}]"


@pytest.mark.parametrize(
    ("options", "arm", "cards"),
    [
        (["--layout", "silhouette"], 7, 8),
        (["--layout", "silhouette", "--paper", "letter"], 7, 8),
        (["--layout", "silhouette-4", "--paper", "a4-landscape"], 7, 8),
        (["--marks", "silhouette", "--cut-files", "dxf"], 20, 6),
    ],
)
def test_a_silhouette_sheet_is_full_and_centred_with_only_marks_in_its_corners(run, write, options, arm, cards):
    said = run("build", write("g.yaml", POKER), *options, "-o", "x.pdf", "--manifest", "x.json").stdout
    manifest = read_manifest("x.json")
    assert f"10 mm in, {arm} mm long and 0.5 mm thick" in said
    assert [len(page["pieces"]) for page in manifest["pages"]] == [cards, 9 - cards]
    for number in (1, 2):
        middle = shapely.MultiLineString(dxf_lines(f"x-cut-{number}.dxf", manifest["paper_mm"][1])).envelope.centroid
        assert (2 * middle.x, 2 * middle.y) == pytest.approx(manifest["paper_mm"], abs=0.01)
    ink, far = page_pixels("x.pdf").max(axis=2) < 200, 100 + 10 * arm
    for corner, view in enumerate((ink, ink[:, ::-1], ink[::-1], ink[::-1, ::-1])):
        mark = shapely.Polygon()
        if corner == 0 and "silhouette-4" not in options:
            mark = shapely.box(100, 100, 150, 150)
        elif corner < 3 or "silhouette-4" in options:
            mark = shapely.LineString([(100, far), (100, 100), (far, 100)]).buffer(2.5, join_style="mitre")
        y, x = np.mgrid[95:far, 95:far] + 0.5
        assert view[95:far, 95:far][shapely.contains_xy(mark.buffer(-1.6), x, y)].all()
        assert not view[95:far, 95:far][~shapely.contains_xy(mark.buffer(2), x, y)].any()


@pytest.mark.parametrize(
    ("paper", "inches", "fits"),
    [
        ("letter", "[6.7in, 9.2in]", True),
        ("letter", "[6.5in, 9.9in]", False),
        ("a4", "[6.5in, 9.9in]", True),
        ("a4", "[6.7in, 9.9in]", False),
    ],
)
def test_a_cricuts_area_follows_the_paper(run, write, paper, inches, fits):
    write("g.yaml", POKER.replace("poker", inches).replace("count: 9", "count: 1"))
    said = run("build", "g.yaml", "--layout", "cricut", "--bleed", "0", "--paper", paper, code=0 if fits else 1)
    assert ("has room for" not in said.stderr) == fits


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


@pytest.mark.parametrize("dpi", [144, 600])
def test_a_cricut_picture_has_the_dpi_that_is_asked_for(run, write, dpi):
    write("g.yaml", "templates: {t: {shape: poker}}\ncomponents: [{kind: card, id: a, template: t}]")
    run("build", "g.yaml", "--layout", "cricut", "--dpi", dpi, "-o", "x.pdf")
    image = Image.open("x-sheet-1.png")
    assert sorted(image.size) == [2.5 * dpi, 3.5 * dpi]
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)


def test_cutter_files_left_by_an_earlier_build_are_removed_unless_edited(run, write):
    write("hexes.yaml", HEXES.replace("20", "90"))
    write("x [1]-cut-notes.svg", "mine")
    longer = "build", "hexes.yaml", "--cut-files", "svg", "-o", "x [1].pdf"
    assert "on 3 A4 sheets" in run(*longer).stdout
    write("x [1]-cut-3.svg", "edited")
    shorter = run("build", LITTLE_MALL, "--cut-files", "svg", "-o", "x [1].pdf").stderr
    assert '"x [1]-cut-3.svg" does not belong' in shorter
    assert {file.stem[10:] for file in Path().glob("*.svg")} == {"1", "3", "notes"}
    run("build", LITTLE_MALL, "--bleed", "1", "-o", "x [1].pdf")
    assert {file.stem[10:] for file in Path().glob("*.svg")} == {"3", "notes"}


def test_an_earlier_cut_file_stays_for_as_long_as_it_matches_its_sheet(run, write):
    def cut_files_after(count, *options):
        write("hexes.yaml", HEXES.replace("20", str(count)))
        assert not run("build", "hexes.yaml", "-o", "x.pdf", *options).stderr
        return {file.name.removeprefix("x-cut-") for file in Path().glob("x-cut-*")}

    assert cut_files_after(50, "--cut-files", "svg") == {"1.svg", "2.svg"}
    assert cut_files_after(50) == {"1.svg", "2.svg"}
    assert cut_files_after(51) == {"1.svg"}
    assert cut_files_after(1, "--cut-files", "svg") == {"1.svg"}
    assert cut_files_after(1, "--cut-files", "dxf") == {"1.dxf"}  # the piece moves to the middle of the page
    assert cut_files_after(1, "--paper", "letter") == set()
