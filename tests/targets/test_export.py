import io
import json
import xml.etree.ElementTree as ElementTree

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image

from support import EXAMPLES, on_white, outputs_in

ONE_OF_EACH = [
    ("mall-mania", "t-01", "round"),
    ("ice-dream-cone", "vanilla-mint-star", "round"),
    ("ice-dream-cone", "cone-3", "round"),
    ("ice-dream-cone", "cone-3", "square"),
    ("ice-dream-cone", "tourist-25", "round"),
    ("ice-dream-cone", "rearrange", "square"),
]


def test_the_built_in_decks_are_complete(run):
    totals = {}
    for game in ("mall-mania", "ice-dream-cone"):
        for row in json.loads(run("list", game, "--json").stdout):
            totals[row["kind"]] = totals.get(row["kind"], 0) + row["count"]
    assert totals == {"area-tile": 104, "scoop": 76, "cone": 24, "tourist": 28, "token": 15}


@pytest.mark.parametrize(("bleed", "dpi", "scale"), [(0, 300, 1), (3, 300, 1), (2, 72, 1), (0, 150, 1.5)])
def test_a_png_has_its_exact_size_and_is_clear_outside_the_piece(run, tmp_path, bleed, dpi, scale):
    run("export", "mall-mania", "t-01", "--bleed", bleed, "--dpi", dpi, "--scale", scale)
    image = Image.open(tmp_path / "output/t-01.png")
    assert image.size == tuple(round((mm * scale + 2 * bleed) / 25.4 * dpi) for mm in (84, 56))
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    assert image.getpixel((2, image.height - 3))[3] == 0
    assert image.getpixel((2, 2))[3] == 255
    assert "Copyright" not in image.info


def test_a_png_with_an_emoji_carries_its_credit(run, tmp_path):
    run("export", "mall-mania", "single-01", "--theme", EXAMPLES / "night-zoo.yaml", "--dpi", 30)
    assert "OpenMoji (CC BY-SA 4.0)" in Image.open(tmp_path / "output/single-01.png").info["Copyright"]


def test_a_pdf_has_its_trim_box_inside_its_bleed(run, tmp_path):
    run("export", "ice-dream-cone", "cone-2", "--format", "pdf", "--bleed", "0.125in")
    page = pypdfium2.PdfDocument(tmp_path / "output/cone-2.pdf")[0]
    assert np.array(page.get_size()) * 25.4 / 72 == pytest.approx([66.35, 56.35], abs=0.01)
    assert np.array(page.get_trimbox()) * 25.4 / 72 == pytest.approx([3.175, 3.175, 63.175, 53.175], abs=0.01)


@pytest.mark.parametrize(("game", "piece", "variant"), ONE_OF_EACH)
def test_an_independent_renderer_draws_the_svg_like_the_png(run, tmp_path, game, piece, variant):
    options = ("--variant", variant) if game == "ice-dream-cone" else ()
    for file_format in ("png", "svg"):
        run("export", game, piece, "--format", file_format, "--bleed", 2, "--dpi", 254, "--side", "both", *options)
    for name in (piece, f"{piece}-back"):
        png, svg = on_white(tmp_path / f"output/{name}.png"), tmp_path / f"output/{name}.svg"
        root = ElementTree.parse(svg).getroot()
        assert (root.get("width"), root.get("height")) == (f"{png.shape[1] / 10:g}mm", f"{png.shape[0] / 10:g}mm")
        assert not [element for element in root.iter() if element.tag.endswith(("}text", "}style"))]
        drawn = resvg_py.svg_to_bytes(svg_path=str(svg), dpi=254, skip_system_fonts=True)
        difference = abs(on_white(Image.open(io.BytesIO(drawn))) - png).max(axis=-1)
        assert difference.mean() < 2.5
        assert (difference > 110).mean() < 0.0005


def test_a_tiles_wall_runs_into_the_bleed_all_round(run, write, tmp_path):
    write("g.yaml", "game: mall-mania\ncomponents: {kind: area-tile, id: t, units: [A., BD]}")
    write("t.yaml", "colors: {ink: '#400000'}")
    run("export", "g.yaml", "--theme", "t.yaml", "--bleed", 3, "--dpi", 254)
    pixels = on_white(tmp_path / "output/t.png")

    def is_wall(x, y):
        return pixels[round((y + 3) * 10), round((x + 3) * 10)].tolist() == pytest.approx([64, 0, 0], abs=2)

    concave = (28.8, 25.6), (30.4, 27.2)
    assert all(is_wall(*at) for at in ((-2, -2), (0.8, 26), (-2, 30), (26, 58), (30, 58), (58, 26), *concave))
    assert not is_wall(1.5, 14)


def test_both_halves_of_a_split_scoop_bleed(run, write, tmp_path):
    write("t.yaml", "motifs: {vanilla: {color: red}, mint: {color: blue}}")
    run("export", "ice-dream-cone", "vanilla-mint-star", "--theme", "t.yaml", "--bleed", 3, "--dpi", 254)
    pixels = on_white(tmp_path / "output/vanilla-mint-star.png")
    assert (pixels[180, 10].argmax(), pixels[180, 350].argmax()) == (0, 2)


@pytest.mark.parametrize("file_format", ["png", "svg", "pdf"])
def test_the_same_input_gives_the_same_bytes_in_another_process(run, command, tmp_path, file_format):
    arguments = "export", EXAMPLES / "little-parlor.yaml", "surfer", "--format", file_format
    run(*arguments, "-o", "first")
    command(*arguments, "-o", "second")
    first, second = (tmp_path / folder / f"surfer.{file_format}" for folder in ("first", "second"))
    assert first.read_bytes() == second.read_bytes()


def test_only_takes_ids_kinds_and_globs(run, tmp_path):
    result = run("export", "ice-dream-cone", "Cone-1", "--only", "token", "--only", "mint-s*", "--format", "svg")
    names = {file.stem for file in outputs_in(tmp_path / "output")}
    assert names == {"cone-1", "just-one", "just-two", "rearrange", "mint-star", "mint-sun"}
    assert result.stdout.splitlines()[-1].startswith("Wrote 6 files to output")
    assert 'did you mean "mint-star"?' in run("export", "ice-dream-cone", "mint-stra", code=1).stderr


def test_awkward_ids_get_safe_and_distinct_names(run, write, tmp_path):
    ids = ["../x", "a/b", "a_b", "a:b", "CON", "x" * 300]
    write(
        "g.yaml",
        json.dumps({"game": "ice-dream-cone", "components": [{"kind": "cone", "id": each, "size": 1} for each in ids]}),
    )
    run("export", "g.yaml", "--format", "svg")
    assert {file.name for file in tmp_path.iterdir()} == {"g.yaml", "output"}
    assert {file.stem for file in outputs_in(tmp_path / "output")} == {"_x", "a_b", "a_b~2", "a_b~3", "_CON", "x" * 150}


def test_too_many_pixels_are_refused(run):
    assert "over the limit of 100 megapixels" in run("export", "mall-mania", "o-01", "--dpi", 9000, code=1).stderr


def test_fronts_alone_are_exported_only_on_request_if_text_continues_on_a_back(run, write, tmp_path):
    text = f"text: {{text: {'Once upon a time. ' * 5}, size: [36, 12], at: [2, 2], overflow: back}}"
    write(
        "game.yaml",
        f"templates: {{t: {{shape: [40, 40], layers: [{text}]}}}}\ncomponents: [{{kind: card, id: c, template: t}}]",
    )
    assert "add --side both" in run("export", ".", code=1).stderr
    run("export", ".", "--side", "front")
    assert [file.name for file in tmp_path.glob("output/*.png")] == ["c.png"]
