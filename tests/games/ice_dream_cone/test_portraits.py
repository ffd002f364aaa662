"""Tourists' portraits, read from exported pixels."""

import itertools
import re

import numpy as np
import pytest
import yaml
from PIL import Image

from punchboard import load_game
from punchboard.base.resources import ART, COMPONENTS
from punchboard.deck.draw import draw_deck
from punchboard.games.ice_dream_cone.faces.portrait import placed_portrait
from punchboard.games.ice_dream_cone.portrait import Portrait
from punchboard.kit.look import Style
from punchboard.kit.parts import Place
from punchboard.load.run import Run
from punchboard.scene.geometry import Box
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect
from punchboard.scene.piece import Page
from punchboard.write.png import Raster
from support import ROOT, on_white

PARTS = {folder.name: sorted(file.stem for file in folder.glob("*.svg")) for folder in (ART / "portrait").iterdir()}
EMPTY = dict.fromkeys(PARTS, "none")
THEMES = ("beach", "gelateria", "monster-parlor", "sushi")
PER_MM = 4
RED = (255, 0, 0)


@pytest.fixture
def export(run, tmp_path):
    """Each tourist's card by id, at PER_MM pixels a millimetre."""
    folders = itertools.count()

    def export(game, *options):
        folder = tmp_path / f"out-{next(folders)}"
        run("export", game, "tourist", "-o", folder, "--dpi", PER_MM * 25.4, *options)
        return {file.stem: on_white(file) for file in sorted(folder.glob("*.png"))}

    return export


@pytest.fixture
def game(write):
    """A game file from portraits by id."""

    def game(portraits):
        tourists = [
            {"kind": "tourist", "id": id, "name": "A", "wants": "mint", "portrait": portrait}
            for id, portrait in portraits.items()
        ]
        return write("game.yaml", yaml.safe_dump({"title": "T", "game": "ice-dream-cone", "components": tourists}))

    return game


def figure(card):
    return card[: 40 * PER_MM, : 31 * PER_MM]


def in_standard_layout(theme):
    """So that `figure` finds the figure."""
    return f"extends: {theme}\nfaces: {{tourist: {{extends: beach}}}}\n"


def changed(first, second):
    """The share of pixels that differ visibly."""
    return (np.abs(first - second).max(axis=2) > 24).mean()


def where(card, color):
    """The box in mm round the pixels of one colour: left, top, right, bottom."""
    ys, xs = np.nonzero((card == color).all(axis=2))
    return np.array([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]) / PER_MM


def scenes(portraits, ink="full", bleed=0):
    """The portraits alone, without the rest of the card, which would be slow for hundreds."""
    look = draw_deck(load_game("ice-dream-cone"), Run(), Style(low_ink=ink == "low"), ["tourist-01"]).look
    field = Box(-bleed, -bleed, 60 + 2 * bleed, 41 + bleed)
    place = Place(Box(0, 0, 60, 42), field, Outline(rect(field)))
    for portrait in portraits:
        art = placed_portrait(Portrait.model_validate({**EMPTY, **portrait}), "a", place, look)
        yield on_white(Raster.of(Page(field, art), PER_MM * 25.4).image())


@pytest.mark.parametrize("ink", ["full", "low"])
def test_every_part_draws_except_backdrops_and_sunburn_in_low_ink(ink):
    parts = [(slot, name) for slot, names in PARTS.items() for name in names]
    assert len(parts) > 300
    drawn = scenes([{}, *({slot: name} for slot, name in parts)], ink)
    empty = next(drawn)
    for (slot, name), scene in zip(parts, drawn, strict=True):
        is_dropped = ink == "low" and (slot == "backdrop" or name == "sunburn")
        assert (np.abs(scene - empty).max() > 24) != is_dropped, (slot, name)
        assert ink == "full" or np.abs(scene[..., 0] - scene[..., 2]).max() <= 2, (slot, name)


@pytest.mark.parametrize("theme", THEMES)
def test_each_of_a_cast_is_unlike_the_rest_even_as_line_art(export, write, theme):
    theme = write("t.yaml", in_standard_layout(theme))
    figures = {id: figure(card) for id, card in export("ice-dream-cone", "--theme", theme, "--ink", "low").items()}
    assert len(figures) == 28
    for id, art in figures.items():
        assert 0.03 < 1 - art.mean() / 255 < 0.25, id
    for first, second in itertools.combinations(figures, 2):
        assert changed(figures[first], figures[second]) > 0.15, (first, second)


def test_the_casts_share_no_name():
    folder = COMPONENTS / "ice-dream-cone"
    members = yaml.safe_load((folder / "tourists.yaml").read_text("utf-8"))["components"]
    for theme in THEMES[1:]:
        members += yaml.safe_load((folder / "casts" / f"{theme}.yaml").read_text("utf-8"))["cast"].values()
    names = {member["name"] for member in members}
    assert len(names) == len(THEMES) * 28
    assert max(map(len, names)) <= 22


def test_a_derived_portrait_depends_on_the_id_and_theme_alone(export, game, write):
    ids = ["critic", "surfer", "guest-1", "guest-2"]
    together = export(game(dict.fromkeys(ids)))
    for first, second in itertools.combinations(ids, 2):
        assert changed(figure(together[first]), figure(together[second])) > 0.3
    alone = game({"guest-2": None})
    assert np.array_equal(export(alone)["guest-2"], together["guest-2"])
    monsters = write("t.yaml", in_standard_layout("monster-parlor"))
    assert changed(figure(export(alone, "--theme", monsters)["guest-2"]), figure(together["guest-2"])) > 0.5


def test_a_pool_is_dealt_evenly_and_always_in_the_same_order(export, game, write):
    theme = write("t.yaml", "pools: {backdrop: none, sky: [red, lime, blue]}")
    cards = export(game(dict.fromkeys(f"guest-{n}" for n in range(1, 7))), "--theme", theme)
    assert "".join("rgb"[card[2, -2].argmax()] for card in cards.values()) == "brggbr"


def test_everyone_wins_over_portraits_and_pools_do_not(export, game, write):
    file = game({"own": {"skin": "blue"}, "derived": None})
    for key, own_is_red in (("pools", False), ("everyone", True)):
        cards = export(file, "--theme", write("t.yaml", f"{key}: {{skin: red}}"))
        is_red = {id: (figure(card) == RED).all(axis=2).mean() > 0.03 for id, card in cards.items()}
        assert is_red == {"own": own_is_red, "derived": True}


def test_a_cast_beside_everyone_is_an_exception_to_it(export, game, write):
    theme = write("t.yaml", "everyone: {skin: red}\ncast: {own: {portrait: {skin: blue}}}")
    cards = export(game({"own": None, "other": None}), "--theme", theme)
    assert {id for id, card in cards.items() if (figure(card) == RED).all(axis=2).mean() > 0.03} == {"other"}


def test_a_described_tourist_gets_no_add_ons_and_none_clears_a_slot(export, game, write):
    theme = write("t.yaml", "pools: {hat: top-hat, hat-color: red, glasses: none}")
    cards = export(game({"derived": None, "described": {"eyes": "wink"}}), "--theme", theme)
    assert {id for id, card in cards.items() if (card == RED).all(axis=2).any()} == {"derived"}
    cleared = export(game({"a": {**EMPTY, "sky": "red"}}))["a"]
    assert (figure(cleared) == RED).all()


def test_a_hat_hides_the_hair_above_it(export, game):
    plain = {**EMPTY, "hair": "beehive", "hair-color": "red", "tilt": 0, "size": 1}
    cards = export(game({"bare": plain, "capped": {**plain, "hat": "cap"}}))
    assert where(cards["bare"], RED)[1] < 4
    assert where(cards["capped"], RED)[1] > 12


def test_own_pictures_lie_on_the_canvas_or_are_fitted_to_their_slot(export, game, write, tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {}"><rect {} fill="var(--hat)"/></svg>'
    write("canvas.svg", svg.format("100 120", 'x="20" y="40" width="40" height="20"'))
    write("loose.svg", svg.format("10 10", 'width="10" height="10"'))
    Image.new("RGB", (300, 300), RED).save(tmp_path / "loose.png")
    plain = {**EMPTY, "hat-color": "red", "tilt": 0, "size": 1}
    cards = export(
        game({name.replace(".", "-"): {**plain, "hat": name} for name in ("canvas.svg", "loose.svg", "loose.png")})
    )
    assert where(cards["canvas-svg"], RED) == pytest.approx([7, 14, 21, 21], abs=0.3)
    for name in ("loose-svg", "loose-png"):
        assert where(cards[name], RED) == pytest.approx([12, 2, 25, 15], abs=0.3)


def test_an_icon_stands_on_its_backdrop(export, game):
    scene = {"backdrop": "shore", "sky": "skyblue"}
    cards = export(game({"icon": {"icon": "🐘", **scene}, "nobody": {**EMPTY, **scene}}))
    assert changed(figure(cards["icon"]), figure(cards["nobody"])) > 0.3
    assert np.array_equal(cards["icon"][: 5 * PER_MM], cards["nobody"][: 5 * PER_MM])


def test_backdrops_run_on_into_the_bleed_and_do_not_move():
    portraits, edge = [{"backdrop": name, "sky": "red"} for name in PARTS["backdrop"]], 8 * PER_MM
    for name, trimmed, wide in zip(PARTS["backdrop"], scenes(portraits), scenes(portraits, bleed=8), strict=True):
        assert changed(wide[edge:, edge:-edge], trimmed) < 0.03, name  # straight edges snap to pixels
        assert not (wide[-1] == RED).all(axis=1).any(), f"{name}: the ground stops short"


@pytest.mark.parametrize(
    ("theme", "expected"),
    [
        ("everyone:\n  hat: [cap, pirat]", 't.yaml:2:14: error: unknown hat "pirat".*did you mean "pirate"'),
        ("pools:\n  nose: qqq", 't.yaml:2:9: error: unknown nose "qqq".*choose from broad, button'),
        ("pools:\n  hats: cap", 't.yaml:2:3: error: unknown key "hats".*did you mean "hat"'),
        ("cast:\n  a: {portrait: {prop: sandcasle}}", 't.yaml:2:24: error: unknown .*did you mean "sandcastle"'),
        ("cast:\n  a: {portrait: {hat: gone.svg}}", 't.yaml:2:23: error: .*there is no file "gone.svg"'),
        ("cast:\n  a: {portrait: {icon: cat, hat: cap}}", 't.yaml:2:34: error: .*"hat" would not show'),
        ("cast:\n  a: {portrait: {tilt: 90}}", "t.yaml:2:24: error: .*20"),
    ],
)
def test_errors_are_located(run, game, write, theme, expected):
    output = run("check", game({"a": None}), "--theme", write("t.yaml", theme), code=1).output
    assert re.search(expected, output, re.DOTALL), output


def test_an_icon_replaces_an_inherited_figure(export, game, write):
    file = game({"tourist-01": None})
    parent = write("parent.yaml", in_standard_layout("gelateria"))
    theme = write("t.yaml", "extends: parent\ncast: {tourist-01: {portrait: {icon: cat}}}")
    cat, child = (export(file, "--theme", each)["tourist-01"] for each in (theme, parent))
    assert changed(figure(cat), figure(child)) > 0.3


def test_the_manual_lists_every_part_and_its_examples_run(run, write):
    manual = (ROOT / "docs" / "portraits.md").read_text("utf-8")
    listed = {slot: names.split(", ") for slot, names in re.findall(r"^\| `(\w+)` \| ([a-z, -]+) \|$", manual, re.M)}
    assert listed == PARTS
    examples = re.findall(r"```yaml \S+\n(extends.*?)```", manual, re.DOTALL)
    assert len(examples) == 2
    for example in examples:
        run("export", "ice-dream-cone", "tourist-07", "--theme", write("t.yaml", example), "--dpi", 72)
