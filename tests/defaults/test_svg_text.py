"""An SVG's text is printed whole and in its own font, or is refused."""

import numpy as np
import pytest

from font_support import bar_font
from support import on_white

FRAME = '<rect x="10" y="10" width="60" height="60"/>'
SPARE = '<defs><path id="frame" d="M10 10H70V70H10Z"/></defs>'
WORDS = "aa aa aa aa aa"
# A bar's em is 10 units square, so five fit on a line. Each pair is a line's first bar and its number of bars.
THREE_LINES = [(11, 4), (11, 4), (11, 2)]
SOFT_EDGE = 128


def flow(paragraphs=f"<flowPara>{WORDS}</flowPara>", region=FRAME, attributes=""):
    return f"<flowRoot {attributes}><flowRegion>{region}</flowRegion>{paragraphs}</flowRoot>"


@pytest.fixture(autouse=True)
def fonts(tmp_path, monkeypatch):
    (folder := tmp_path / "installed").mkdir()
    monkeypatch.setenv("PUNCHBOARD_FONT_FOLDERS", str(folder))
    for style, weight, stem in (("Regular", 400, 200), ("Light", 300, 100), ("Bold", 700, 400), ("Italic", 400, 600)):
        bar_font("Bars", "aA", style, weight, stem).save(folder / f"{style}.ttf")
    bar_font("Lone", "a", stem=200).save(folder / "lone.ttf")


@pytest.fixture
def card(run, write, tmp_path):
    """The ink of a picture 100 units square, at five pixels to the unit. `card.said` is what the command said."""

    def card(body, code=0):
        root = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" font-family="Bars" font-size="10"'
        write("a.svg", f"<svg {root}>{body}</svg>")
        template = "{shape: {rect: [50, 50]}, safe: 0, layers: [image: {image: a.svg}]}"
        write("game.yaml", f"templates: {{t: {template}}}\ncomponents: [{{kind: card, id: one, template: t}}]")
        card.said = run("export", ".", "one", "--dpi", 254, code=code).stderr
        return card.said if code else on_white(tmp_path / "output/one.png").min(axis=2) < SOFT_EDGE

    return card


def stretches(row):
    return np.flatnonzero(np.diff(np.r_[0, row, 0])).reshape(-1, 2) / 5


def lines(ink):
    bars = [stretches(ink[int(5 * (top + bottom) / 2)]) for top, bottom in stretches(ink.any(axis=1))]
    return [(round(each[0][0]), len(each)) for each in bars]


def stem(ink):
    left, right = stretches(ink.any(axis=0))[0]
    return round(right - left)


@pytest.mark.parametrize(
    "body",
    [
        flow(),
        flow(region='<path d="M10 10H70V70H10Z"/>'),
        SPARE + flow(region='<use href="#frame"/>'),
        flow(region='<rect width="60" height="60"/>', attributes='transform="translate(10 10)"'),
        flow(region='<rect width="30" height="30" transform="translate(10 10) scale(2)"/>'),
        flow(
            "<flowDiv><flowPara>aa <flowSpan fill='red'>aa a</flowSpan>a aa</flowPara><flowPara>aa</flowPara></flowDiv>"
        ),
        flow("<flowLine>aa aa</flowLine><flowLine>aa aa</flowLine><flowLine>aa</flowLine>"),
        f'{SPARE}<text style="shape-inside:url(#frame)">{WORDS}</text>',
        f'{SPARE}<text style="shape-inside:url(#frame)"><tspan x="0" y="20">aa aa</tspan>'
        '<tspan y="9">aa aa aa</tspan></text>',
        f'<text x="10" y="20" style="inline-size:60">{WORDS}</text>',
        '<text x="10" y="20" style="white-space:pre">aa aa\naa aa\naa</text>',
        '<textArea x="10" y="10" width="60" height="60">aa aa aa aa<tbreak/>aa</textArea>',
        f'<defs><g id="note">{flow()}</g></defs><use href="#note"/>',
    ],
)
def test_flowed_text_is_set(card, body):
    assert lines(card(body)) == THREE_LINES
    assert not card.said


@pytest.mark.parametrize(("align", "starts"), [("center", [16, 16, 31]), ("end", [21, 21, 51]), ("justify", [11] * 3)])
def test_flowed_text_is_aligned(card, align, starts):
    ink = card(flow(attributes=f'style="text-align:{align}"'))
    assert [start for start, _ in lines(ink)] == starts
    assert round(stretches(ink.any(axis=0))[-1][1]) == (58 if align == "center" else 63)


@pytest.mark.parametrize(("height", "pitch"), [("normal", 12.5), ("1.6", 16), ("150%", 15), ("18px", 18)])
def test_lines_are_a_line_height_apart(card, height, pitch):
    ink = card(flow("<flowPara>a</flowPara><flowPara/><flowPara>a</flowPara>", attributes=f'line-height="{height}"'))
    first, last = stretches(ink.any(axis=1))[:, 1]
    assert first == pytest.approx(10 + pitch / 2 + 3, abs=0.3)
    assert last - first == pytest.approx(2 * pitch, abs=0.3)


def test_lines_follow_the_shape_of_their_frames(card):
    frames = '<path d="M10 10H35V23H70V36H10Z"/><rect x="50" y="60" width="30" height="30"/>'
    assert lines(card(flow(region=frames))) == [(11, 2), (11, 4), (51, 2), (51, 2)]


HTML = '<foreignObject width="90" height="90"><p xmlns="http://www.w3.org/1999/xhtml">aa aa</p></foreignObject>'
NOTICE = """<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/>
<a><text y="90">Text is not SVG - cannot display</text></a></switch>"""


def test_html_gives_way_to_its_fallback(card):
    assert lines(card(f'<switch>{HTML}<text x="10" y="20">aa aa</text></switch>{NOTICE}')) == [(11, 4)]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (flow(f"<flowPara>{WORDS} {WORDS} AA</flowPara>"), 'overflows its frame at "aa aa AA"'),
        (flow("<flowPara>aaaaaaaa</flowPara>"), "overflows its frame"),
        (flow(region='<use href="#gone"/>'), "has no frame"),
        (flow(attributes='writing-mode="tb"'), "flows in columns"),
        (flow("<flowPara>\U00013001</flowPara>"), "U+13001"),
        (HTML, 'the HTML text "aa aa"'),
        (f"<switch>{HTML}<g/></switch>", 'the HTML text "aa aa"'),
        (f'<switch>{HTML}<text y="20">aa...</text></switch>', "is cut short"),
        ("<flowPara>aa</flowPara>", 'the stray text "aa"'),
        ('<text><textPath href="#gone">aa</textPath></text>', "a path that is not there"),
        ('<path id="p" d="M0 50h30"/><text><textPath href="#p">aaaa</textPath></text>', "off the end of its path"),
    ],
)
def test_text_that_would_be_lost_is_an_error(card, body, message):
    assert message in card(body, code=1)
    assert not card(f'<g display="none">{body}</g>').any()


@pytest.mark.parametrize(
    ("body", "width"),
    [
        ('<text y="20">a</text>', 2),
        ('<text y="20" font-family="\'Not Here\', bars, serif" font-weight="300">a</text>', 1),
        ('<text y="20"><tspan font-weight="bolder">a</tspan></text>', 4),
        ('<text y="20" font-style="oblique">a</text>', 6),
        ('<text y="20" font-family="Bars-Bold">a</text>', 4),
        (
            '<style>@import "x"; g > .big { font: bold 20px/1 "Bars" }</style><g><text y="20" class="big">a</text></g>',
            8,
        ),
        ('<defs><text id="t" y="20">a</text></defs><use href="#t" font-weight="bold"/>', 4),
    ],
)
def test_text_is_in_its_own_font(card, body, width):
    assert stem(card(body)) == width
    assert not card.said


def test_a_family_with_one_face_is_thickened_and_slanted(card):
    plain, bold, italic = (
        card(f'<text y="50" style="font: {style} 50px Lone">a</text>') for style in ("normal", "bold", "italic")
    )
    assert bold.sum() > 1.1 * plain.sum()
    assert stem(italic) == stem(plain) + 6


def test_a_missing_font_is_a_warning_where_it_shows(card):
    assert card('<text y="20" font-family="Not Here, sans-serif">Toll</text>').any()
    assert 'warning: the font "Not Here" is not installed' in card.said
    card('<text y="-20" font-family="Not Here">Toll</text><text y="20" font-family="sans-serif">Toll</text>')
    assert not card.said
