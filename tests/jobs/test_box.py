import itertools
import json
from collections import Counter

import numpy as np
import pytest
import shapely
from PIL import Image

from cards_support import card_game
from fold_support import Folded, assert_upright, layers_of
from punchboard.base.problems import InputError
from punchboard.deck.draw import draw_deck
from punchboard.deck.game_file import load_game
from punchboard.deck.theme_file import built_in_themes
from punchboard.impose.layout import Layout
from punchboard.jobs.box import Materials, box_of
from punchboard.jobs.box.art import BoxArt
from punchboard.jobs.box.tray import RULEBOOK, piece_sizes, smallest_tray
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.geometry import Box
from punchboard.scene.items import GlyphRun
from punchboard.scene.piece import Page
from punchboard.scene.walk import leaves
from punchboard.write.png import Raster
from support import pdf_pixels, pdf_text

MIXED = """
title: Quay
templates:
  card: {shape: poker, background: red}
  coin: {shape: {circle: 20}, background: gold}
  die: {shape: {die: 16}}
  tuck: {shape: {tuckbox: {holds: held}}}
  board: {shape: {rect: [%s]}, split: true}
components:
  - {kind: card, id: loose, template: card, count: 40}
  - {kind: card, id: held, template: card, count: 30}
  - {kind: card, id: coin, template: coin, count: 50, stock: chip}
  - {kind: card, id: die, template: die, count: 2}
  - {kind: card, id: tuck, template: tuck}
  - {kind: card, id: board, template: board, stock: chip}
"""


def assert_packed(tray, sizes):
    """Every copy is in one pile, and each pile is inside the tray and clear of the rest."""
    (width, height, depth), piles = tray
    assert sum((Counter({pile.size: pile.copies}) for pile in piles), Counter()) == sizes
    blocks = [(shapely.Polygon(p.place.corners), p.base, p.base + p.copies * p.size.thickness) for p in piles]
    assert all(sorted(pile.place[2:]) == sorted(pile.size[:2]) for pile in piles)
    assert all(shapely.box(0, 0, width, depth).contains(floor) and top <= height + 1e-6 for floor, _, top in blocks)
    for (one, low, high), (other, base, top) in itertools.combinations(blocks, 2):
        assert not one.intersects(other) or min(high, top) <= max(low, base) + 1e-6


@pytest.mark.parametrize("card", [0.3, 1.0])
def test_the_tray_holds_the_pieces_and_the_lid_goes_over_it(write, card):
    run = Run()
    game = load_game(write("game.yaml", MIXED % "140, 100"), run)
    box = box_of(game, run, Style(), Layout(), Materials({"chip": 1.5}, card))
    sizes = {(89, 64, 0.5): 40, (20, 20, 1.5): 50, (16, 16, 16): 2, (140, 100, 1.5): 1, (92, 66, 11.5): 1}
    assert {(*size[:2], round(size[2], 1)) for size, *_ in box.tray.piles} == set(sizes)
    assert sum(pile.copies for pile in box.tray.piles) == sum(sizes.values())
    assert_packed(box.tray, piece_sizes(draw_deck(game, run).pieces, box.thickness))
    lid, tray = map(Folded, box.deck.pieces)
    for part in (lid, tray):
        assert_upright(part)
        assert part.open_edges() == ["back", "front", "left", "right"]
        flaps = {name: (len(each), layers_of(each)) for name, each in part.flaps_behind().items() if each}
        assert flaps == {"front": (2, 1), "back": (2, 1)}
    walls = np.array([card, card / 2, 3 * card])
    assert tray.span() - walls == pytest.approx(box.tray.inside)
    assert (lid.span() - walls - (tray.span() + card))[::2] == pytest.approx([0.8, 0.8])


@pytest.mark.parametrize("name", ["mall-mania", "ice-dream-cone"])
def test_a_built_in_game_on_chipboard_fits_a_box_from_a4_or_letter(name):
    run = Run()
    sizes = piece_sizes(draw_deck(load_game(name, run), run).pieces, {None: 1.0}) + Counter([RULEBOOK])
    for room in ((188, 275), (193.9, 257.4)):
        assert_packed(smallest_tray(sizes, room, 0.3), sizes)


def test_the_box_has_the_title_the_pieces_and_their_number(run, write, tmp_path):
    write(
        "game.yaml",
        card_game(
            "{text: {text: Anchor}}", shape="poker", template="background: red", card="count: 37", top="title: Quay"
        ),
    )
    said = run("box", "-o", "b.pdf", "--manifest", "b.json", "--cut-files", "svg", "--backs", "long-edge").stdout
    assert "105 x 70 x 25 mm inside, for pieces that are 0.5 mm thick" in said
    words = pdf_text(tmp_path / "b.pdf")
    assert all(each in words for each in ("Quay", "Anchor", "× 37"))
    assert (np.array(pdf_pixels(tmp_path / "b.pdf", per_mm=2))[..., :3] == (255, 0, 0)).all(axis=2).sum() > 2000
    pages = json.loads((tmp_path / "b.json").read_text())["pages"]
    assert {piece["id"]: len(piece["folds_mm"]) for page in pages for piece in page["pieces"]} == {"lid": 8, "tray": 8}
    assert 'id="FOLD"' in (tmp_path / "b-cut-1.svg").read_text()


def test_a_box_larger_than_the_paper_comes_in_parts_that_have_all_its_folds(run, write, tmp_path):
    def folds(*options):
        said = run("box", "--manifest", "b.json", *options).stderr
        pieces = [piece for page in json.loads((tmp_path / "b.json").read_text())["pages"] for piece in page["pieces"]]
        assert ("in parts" in said) == all("part" in piece for piece in pieces) == (not options)
        for piece in pieces:
            inside = shapely.Polygon(piece["outline_mm"]).buffer(0.01)
            assert all(inside.contains(shapely.LineString(fold)) for fold in piece["folds_mm"])
        return sum(shapely.LineString(fold).length for piece in pieces for fold in piece["folds_mm"])

    write("game.yaml", MIXED % "500, 380")
    assert folds() == pytest.approx(folds("--paper", "a3"), rel=0.2)
    write("game.yaml", card_game(shape="[1500, 1500]"))
    assert "no box holds" in run("box", code=1).stderr


def test_a_stock_that_the_game_lacks_is_an_error(run, write):
    write("game.yaml", MIXED % "90, 90")
    assert 'unknown stock "chap"' in run("box", "--thickness", "chap=2", code=1).stderr


def lid_top(game, theme):
    """The cover of a game's box, as a picture of 150 x 100 pixels, and its words."""
    run, box = Run(), Box(0, 0, 150, 100)
    art = BoxArt(draw_deck(game, run, Style(theme), [game.components[0].id]))
    page = Page(box, art.cover(box))
    words = "".join(leaf.text for leaf, _ in leaves(page.scene) if isinstance(leaf, GlyphRun))
    return np.array(Raster.of(page, 25.4).image().convert("RGB"), dtype=int), words


def test_each_built_in_theme_has_a_cover_of_its_own_with_the_players_age_and_time(monkeypatch):
    monkeypatch.setattr(BoxArt, "_glow", lambda *_: pytest.fail("a scene gave way to the plain cover"))
    covers = []
    for name, facts in (("mall-mania", "2–48+50–65 min"), ("ice-dream-cone", "2–58+20–45 min")):
        game = load_game(name, Run())
        for theme in built_in_themes(game.type):
            pixels, words = lid_top(game, theme)
            assert facts in words
            covers.append(pixels)
    assert all(abs(one - other).mean() > 40 for one, other in itertools.combinations(covers, 2))


def test_a_scene_is_inherited_until_a_theme_changes_the_pictures_or_the_face(write):
    game = write("game.yaml", "game: mall-mania\ncomponents: [{kind: area-tile, id: a, units: [A]}]")

    def cover(text):
        write("themes/own.yaml", f"extends: zoo\n{text}")
        return lid_top(load_game(game, Run()), "own")[0]

    zoo, fish = cover(""), "motifs: {A: {icon: fish}}\n"
    assert abs(cover(fish) - zoo).mean() > 40
    stamped = cover(fish + "faces: {cover: {extends: standard, layers: [rect: {at: [0, 0], size: 20, fill: red}]}}")
    assert (stamped[10, 10] == (255, 0, 0)).all()
    assert abs(stamped - zoo)[25:].mean() < 1
    with pytest.raises(InputError, match="nobody"):
        cover("faces: {cover: {layers: [part: {name: piece, of: nobody}]}}")


@pytest.mark.parametrize(("game", "command"), [("game.yaml", "box"), ("game.yaml", "rules"), ("mall-mania", "rules")])
def test_a_cover_painting_goes_on_the_box_and_the_rulebook(run, write, tmp_path, game, command):
    Image.new("RGB", (900, 600), (9, 200, 99)).save(tmp_path / "painting.png")
    write("rules.md", "# Quay\n\nLoad the ships.")
    write("game.yaml", card_game("{text: {text: Anchor}}", shape="poker", top="title: Quay\nrulebook: rules.md"))
    write("painted.yaml", "cover: painting.png\nwords: {box-age: 10+}")
    run(command, game, "--theme", "painted.yaml", "-o", "out.pdf")
    pixels = np.array(pdf_pixels(tmp_path / "out.pdf", per_mm=1), dtype=int)[..., :3]
    assert (abs(pixels - (9, 200, 99)) < 4).all(axis=2).sum() > 2500
    assert command != "box" or "10+" in pdf_text(tmp_path / "out.pdf")
