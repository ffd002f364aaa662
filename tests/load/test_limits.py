"""Input that would take minutes or gigabytes is refused, by the name of its limit."""

import base64
import io

import pytest
from PIL import Image

from cards_support import card_game

TABLE = card_game('text: {text: "{name}"}', card="data: t.csv")
TILE = "game: mall-mania\ncomponents:\n  - {kind: area-tile, id: a, units: AAB}\n"
DOUBLINGS = [f"&a{n + 1} {{group: {{layers: [*a{n}, *a{n}]}}}}" for n in range(11)]
DOT = '<rect id="a0" width="1" height="1"/>'


def svg(body, before=""):
    text = f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'
    return {"g.yaml": card_game("image: {image: a.svg}"), "a.svg": text}


def tenfold(tag, repeat):
    return DOT + "".join(f'<{tag} id="a{n + 1}">{repeat.format(n) * 10}</{tag}>' for n in range(9))


def embedded_png(side, cut=None):
    data = io.BytesIO()
    Image.new("1", (side, side)).save(data, "PNG")
    return (
        f'<image width="9" height="9" href="data:image/png;base64,{base64.b64encode(data.getvalue()[:cut]).decode()}"/>'
    )


CASES = {
    "components": (lambda: {"g.yaml": "components:\n" + "- {id: a}\n" * 20_001}, "20,000 printed pieces"),
    "rows": (lambda: {"g.yaml": TABLE, "t.csv": "name\n" + "a\n" * 20_001}, "more rows than the limit of 20,000"),
    "columns": (lambda: {"g.yaml": TABLE, "t.csv": "name,b\n" + "a," * 17_000}, "16,384 columns"),
    "long cell": (lambda: {"g.yaml": TABLE, "t.csv": "name\n" + "*a " * 7_000}, "20,000 characters"),
    "open stars": (lambda: {"g.yaml": TABLE, "t.csv": "name\n" + "*a " * 200}, "the text does not fit"),
    "long title": (lambda: {"g.yaml": f"{TILE}title: {'a' * 20_001}"}, "20,000 characters"),
    "layers": (lambda: {"g.yaml": card_game("&a0 {rect: {fill: red}}", *DOUBLINGS)}, "2,000 layers"),
    "size": (lambda: {"g.yaml": TILE + "sizes: {unit: 5000}"}, "15,000 mm across, over the limit of 5,000 mm"),
    "include": (
        lambda: {f"g{n or ''}.yaml": f"include: g{n + 1}.yaml" for n in range(101)},
        "deeper than the limit of 100 levels",
    ),
    "svg use": (lambda: svg(tenfold("g", '<use href="#a{}"/>')), "50,000 elements"),
    "svg patterns": (lambda: svg(tenfold("pattern", '<rect fill="url(#a{})"/>')), "50,000 elements"),
    "svg entities": (
        lambda: svg("<text>&b;</text>", '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>'),
        'the entity "b" could expand past the limit of 20 MB',
    ),
    "svg image": (lambda: svg(embedded_png(10_001)), "100 megapixels"),
    "svg letters": (lambda: svg("<text>a <tspan>\ue000</tspan></text>"), "no font has (U+E000"),
    "svg damaged image": (lambda: svg(embedded_png(500, cut=60)), "an image in this SVG is damaged"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_limit_is_named(run, write, case):
    files, message = CASES[case]
    for name, text in files().items():
        write(name, text)
    assert message in run("export", "g.yaml", code=1).stderr


def test_the_flat_entities_that_illustrator_writes_are_read(run, write, tmp_path):
    body = '<rect width="9" height="9" style="&st0;"/>'
    for name, text in svg(body, '<!DOCTYPE svg [<!ENTITY st0 "fill:#123456">]>').items():
        write(name, text)
    run("export", "g.yaml", "--format", "svg")
    assert 'fill="#123456"' in (tmp_path / "output/c.svg").read_text(encoding="utf-8")


def test_a_vast_bleed_is_refused(run, write):
    stderr = run("export", write("g.yaml", TILE), "--bleed", 30, "--scale", 0.1, code=1).stderr
    assert "over the limit of 20 mm at a scale of 0.1" in stderr


@pytest.mark.parametrize(
    "files",
    [
        {"g.yaml": "".join(f"k{n}: 1\n" for n in range(300))},
        {"g.yaml": "components:\n" + "- {id: a}\n" * 300},
        {"g.yaml": TABLE, "t.csv": "name,count\n" + "a,x\n" * 300},
        {"g.yaml": TABLE, "t.csv": "name\n" + "\U000f0abc\n" * 300},
    ],
    ids=["keys", "components", "rows", "drawing"],
)
def test_a_flood_of_errors_stops_at_a_hundred(run, write, files):
    for name, text in files.items():
        write(name, text)
    stderr = run("check", "g.yaml", code=1).stderr
    assert stderr.count("stopped at the limit of 100 errors") == 1
    assert stderr.count("error: ") == 101
