"""SVG files as designers' programs write them, seen in the exported pixels."""

from pathlib import Path

import numpy as np
import pytest

from punchboard.art import emoji_set
from punchboard.art.svg.reading import svg_drawing
from punchboard.base.resources import ART
from support import on_white

GREEN, WHITE, GOLD, BLUE = (0, 128, 0), (255, 255, 255), (255, 215, 0), (0, 0, 255)
FULL = '<rect width="100" height="100" {}/>'
GREEN_SQUARE = FULL.format('fill="green"')
BITMAP = "<a/>"  # draws nothing, and sends a picture to resvg
SHEET = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" style="display:none">
<style>.leaf { fill: green }</style>
<linearGradient id="shade"><stop stop-color="green"/></linearGradient>
<symbol id="wood" viewBox="10 10 4 4"><rect class="leaf" x="10" y="10" width="4" height="4"/></symbol>
<symbol id="alias" viewBox="0 0 8 8"><use href="#wood" width="8" height="8"/></symbol>
<g fill="green" transform="translate(60)"><rect id="Gold_Bar" width="5" height="5"/><circle r="30" fill="red"/></g>
<rect id="shaded" x="-30" width="3" height="3" fill="url(#shade)"/><text y="50">\U00013000</text></svg>"""


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


@pytest.fixture
def card(run, write, tmp_path):
    """A picture on a white square, as 100 by 100 pixels."""

    def card(text, layer="image: {image: a.svg}", code=0):
        write("a.svg", text)
        template = f"{{shape: {{rect: [20, 20]}}, safe: 0, layers: [{layer}]}}"
        write("game.yaml", f"templates: {{t: {template}}}\ncomponents: [{{kind: card, id: one, template: t}}]")
        result = run("export", ".", "one", "--dpi", 127, code=code)
        return result.stderr if code else on_white(tmp_path / "output/one.png")

    return card


def shows(pixels, color):
    return np.abs(pixels - color).max() <= 3


@pytest.mark.parametrize("route", ["", BITMAP], ids=["vector", "bitmap"])
@pytest.mark.parametrize(
    "body",
    [
        FULL.format('fill="rgb(0 128 0)"'),
        FULL.format('style="fill:red;fill:color(display-p3 0.216 0.494 0.131)"'),
        FULL.format('style="fill:green;fill:greenish"'),
        '<g fill="green">' + FULL.format('fill="inherit"') + "</g>",
        '<rect width="100vw" height="100vh" fill="green"/>',
        FULL.format('style="--own:green;fill:var(--own, red)"'),
        "<style>svg{--leaf:green;--own:var(--leaf)} svg rect{fill:var(--own)}</style>" + FULL.format(""),
        FULL.format('fill="var(--unset, rgb(0, 128, 0))"'),
        "<style>#a{fill:green}.b{fill:red}</style>" + FULL.format('id="a" class="b" fill="red"'),
        FULL.format('fill="red"') + f'<g id="window">{GREEN_SQUARE}</g>',
        '<path d="M-160 20L-10 50L-160 80" fill="none" stroke="green" stroke-width="60" stroke-miterlimit="12"/>',
    ],
)
def test_green_as_in_a_browser(card, body, route):
    assert shows(card(svg(body + route))[48:52, 40:60], GREEN)


@pytest.mark.parametrize("route", ["", BITMAP], ids=["vector", "bitmap"])
def test_a_width_alone_keeps_the_proportions(card, route):
    pixels = card(svg('<rect width="200" height="100" fill="green"/>' + route, 'width="400" viewBox="0 0 200 100"'))
    assert shows(pixels[27:73, 2:98], GREEN)
    assert shows(pixels[:23], WHITE)


def test_hairlines_weigh_what_they_cover(card):
    lines = "".join(f'<path d="M0 {y}H100" stroke="black" stroke-width=".05"/>' for y in range(2, 100, 4))
    assert 0.01 < 1 - card(svg(lines)).mean() / 255 < 0.04  # a whole pixel each would be 0.25


@pytest.mark.parametrize("route", ["", BITMAP], ids=["vector", "bitmap"])
def test_color_sets_current_color(card, route):
    text = svg(FULL.format('fill="currentColor"') + '<rect width="30" height="100" fill="gold"/>' + route)
    large, small = "icon: a.svg, size: 20, color: blue", "icon: a.svg, at: [10, 10], size: 10, color: green"
    pixels = card(text, f"icon: {{{large}}}, icon: {{{small}}}")
    assert shows(pixels[20, 80], BLUE)
    assert shows(pixels[80, 90], GREEN)
    assert shows(pixels[20, 10], GOLD)
    assert shows(card(text)[50, 80], (0, 0, 0))


@pytest.mark.parametrize(
    "spare",
    [
        '<circle cx="50" cy="-40" r="20" fill="red"/>',
        '<text y="-50">\U000f0000</text>',
        '<flowRoot><flowRegion><rect x="200" width="9" height="9"/></flowRegion><flowPara>To do</flowPara></flowRoot>',
    ],
    ids=["shape", "text", "flowed text"],
)
def test_what_lies_off_the_canvas_is_left_out(card, spare):
    pixels = card(svg(GREEN_SQUARE + spare), "icon: {icon: a.svg, at: [5, 10], size: 10}")
    assert shows(pixels[52:98, 27:73], GREEN)
    assert shows(pixels[:48], WHITE)


def test_only_text_on_the_canvas_is_at_fault(card):
    assert "U+F0001" in card(svg('<text y="-50">\U000f0000</text><text y="50">\U000f0001</text>'), code=1)


def test_a_stroke_that_does_not_scale_keeps_its_width(card):
    line = '<path d="M0 5H10" stroke="green" stroke-width="4" vector-effect="non-scaling-stroke"/>'
    pixels = card(svg(line, 'viewBox="0 0 10 10" width="100"'))
    assert shows(pixels[48:52], GREEN)
    assert shows(pixels[:47], WHITE)


def test_a_use_with_no_size_takes_its_symbols(card):
    symbol = '<symbol id="s" width="4" height="4" viewBox="0 0 1 1"><rect width="1" height="1" fill="green"/></symbol>'
    pixels = card(svg(symbol + '<use href="#s"/>', 'viewBox="0 0 10 10"'))
    assert shows(pixels[3:37, 3:37], GREEN)
    assert shows(pixels[43:], WHITE)


@pytest.mark.parametrize("name", ["wood", "alias", "gold-bar", "shaded"])
def test_one_element_fills_the_layer(card, name):
    assert shows(card(SHEET, f'image: {{image: "a.svg#{name}"}}')[3:97, 3:97], GREEN)


def test_an_element_is_named_in_text_and_in_themes(card, run, write, tmp_path):
    pixels = card(SHEET, 'text: {text: "Pay :a.svg#wood:", font_size: 12pt}')
    assert (pixels == GREEN).all(axis=2).sum() > 200
    write("t.yaml", "back: {icon: a.svg#wood}")
    run("export", "mall-mania", "single-01", "--theme", "t.yaml", "--side", "back", "--dpi", 100)
    assert shows(on_white(tmp_path / "output/single-01-back.png")[55, 55], GREEN)


def test_an_unknown_id_is_located(card):
    message = card(SHEET, 'image: {image: "a.svg#wod"}', code=1)
    assert message.startswith("game.yaml:1:")
    assert 'did you mean "wood"?' in message


@pytest.mark.parametrize(
    "text",
    [
        svg('<path d="M0 0h9v9z" class="" transform="translate(0,0)" style=""/>', 'style="height: 9px; width: 9px;"'),
        svg('<style type="text/css">.st0{fill:#E30613;}</style><path class="st0" d="M0,0h9v9z"/>'),
        svg('<defs><marker/></defs><g opacity=".5"><path style="font-family:sans;marker:none" d="m0 0 9 9v-9"/></g>'),
    ],
    ids=["sized by style", "classes", "leftovers"],
)
def test_ordinary_exports_stay_vector(text):
    assert svg_drawing(text.encode(), Path("a.svg"), "")


def test_bundled_art_stays_vector():
    files = [*ART.rglob("*.svg"), *sorted(emoji_set.FOLDER.glob("*.svg"))[::40]]
    assert [file.name for file in files if not svg_drawing(file.read_bytes(), file, "")] == []


@pytest.mark.parametrize(
    ("region", "radius", "count"),
    [("", 50, 400), ('filterUnits="userSpaceOnUse"', 1, 400), ('x="-2" y="-2" width="500%" height="500%"', 50, 25)],
)
def test_filters_that_would_take_minutes_are_refused_at_once(card, region, radius, count):
    blur = f'<filter id="f" {region}><feGaussianBlur stdDeviation="3"/></filter>'
    dot = f'<circle id="c" cx="50" cy="50" r="{radius}" fill="green" filter="url(#f)"/>'
    assert "megapixels, over the limit of 500" in card(svg(blur + dot + '<use href="#c"/>' * count), code=1)
