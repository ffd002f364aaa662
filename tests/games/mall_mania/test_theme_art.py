"""A theme's own icons, colours and frames win over the built-in scenes."""

import numpy as np
import pytest
from PIL import Image

from built_in_support import themes_of
from support import pdf_text

GAME = """\
game: mall-mania
components:
  - {kind: area-tile, id: tile, units: [A], map: ["AA##", "AA##", "..*.", "#..3"]}
"""
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#00ff00"/></svg>'
GREEN, DRESS = (0, 255, 0), (44, 191, 176)
PLACES = {"zone": np.s_[:56, :56], "large": np.s_[:56, 56:], "small": np.s_[84:, :28], "number": np.s_[84:, 84:]}


@pytest.fixture
def places_of(run, write, tmp_path):
    """Where on the tile a colour shows, in a theme."""

    def find(color, theme):
        write("game.yaml", GAME)
        write("green.svg", SQUARE)
        write("mine.yaml", theme)
        run("export", "game.yaml", "--theme", "mine.yaml", "--dpi", 102)  # 4 pixels a millimetre
        pixels = np.array(Image.open(tmp_path / "output/tile.png").convert("RGB"))
        return {name for name, place in PLACES.items() if (pixels[place] == color).all(axis=-1).sum() > 30}

    return find


@pytest.mark.parametrize(
    ("theme", "places"),
    [
        ("motifs: {A: {icon: green.svg}}", {"zone"}),
        ("frame: green.svg", {"zone"}),
        ("motifs: {A: {frame: green.svg}}", {"zone"}),
        ("icon_frame: green.svg", set()),
        ("icon_frame: green.svg\nmotifs: {A: {icon: owl}}", {"zone"}),
        ("motifs: {A: {blocked: {large: green.svg}}}", {"large"}),
        ("motifs: {A: {icon: owl, blocked: {small: green.svg}}}", {"large", "small"}),
        ("motifs: {A: {blocked: {color: lime, small: [], large: []}}}", {"large", "small"}),
        ("icons: {number: green.svg}", {"number"}),
    ],
)
def test_each_key_changes_its_own_part_of_a_tile(places_of, theme, places):
    assert places_of(GREEN, theme) == places


def test_a_scene_takes_its_motifs_colour(places_of):
    assert "zone" in places_of(GREEN, "motifs: {A: {color: lime, icon: mall-gowns}}")


def test_a_scene_keeps_its_subject_in_another_frame(places_of):
    assert "zone" in places_of(DRESS, "frame: jar\nmotifs: {A: {icon: mall-gowns}}")


@pytest.mark.parametrize("theme", themes_of("mall-mania"))
def test_no_built_in_theme_needs_a_credit(run, tmp_path, theme):
    run("build", "mall-mania", "--theme", theme, "--backs", "long-edge", "-o", "tiles.pdf")
    text = pdf_text(tmp_path / "tiles.pdf")
    assert "Print at 100%" in text
    assert "OpenMoji" not in text
