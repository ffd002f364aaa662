"""Untidy files give the same picture as clean ones."""

import json
import unicodedata

import pytest

from support import outputs_in, pdf_text

PARLOR = """\
game: ice-dream-cone
components:
  - kind: tourist
    id: t
    name: Zoë
    wants: {mint: 2}
    refuses: [chocolate]
    cones: [2, 3]
    reward: extra-cone
  - {kind: scoop, id: s, flavour: [mint], symbol: star}
"""
MALL = "game: mall-mania\ncomponents:\n  - kind: area-tile\n    id: t\n    units: [AAB, C..]\n"


@pytest.fixture
def exported(run, tmp_path):
    def exported(data):
        (tmp_path / "g.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
        run("export", "g.yaml", "--format", "svg")
        return {file.name: file.read_bytes() for file in outputs_in(tmp_path / "output")}

    return exported


@pytest.mark.parametrize(
    "data",
    [
        PARLOR.encode("utf-8-sig"),
        f"\ufeff{PARLOR}".encode("utf-8-sig"),
        PARLOR.encode("utf-16"),
        PARLOR.encode("utf-16-le"),
        b"\xfe\xff" + PARLOR.encode("utf-16-be"),
        PARLOR.encode("windows-1252"),
        PARLOR.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", PARLOR).encode(),
    ],
    ids=["utf-8 BOM", "two BOMs", "utf-16", "utf-16 without BOM", "utf-16 BE", "windows-1252", "CRLF", "decomposed"],
)
def test_any_encoding_reads_the_same(exported, data):
    assert exported(data) == exported(PARLOR)


@pytest.mark.parametrize(
    ("clean", "old", "new"),
    [
        (PARLOR, "flavour: [mint]", "Flavor: Mint"),
        (PARLOR, "[chocolate]", '" Chocolate "'),
        (PARLOR, "extra-cone", "extra cone"),
        (PARLOR, "[2, 3]", "2, 3"),
        (PARLOR, "[2, 3]", '["3", 2.0]'),
        (PARLOR, "{mint: 2}", "[mint, mint]"),
        (PARLOR, "{mint: 2}", "Mint, mint"),
        (PARLOR, "ice-dream-cone", "Ice Dream Cone"),
        (PARLOR, "    reward:", "    points:\n    reward:"),
        (PARLOR, "game:", "---\nformat: 1  # a comment\ngame:"),
        (PARLOR, "{kind: scoop,", "{<<: {kind: scoop, symbol: sun},"),
        (PARLOR, "    name: ", "\xa0 \xa0 name:\xa0"),
        (MALL, MALL, f"```yaml\n{MALL}```\n"),
        (MALL, "area-tile", "Area Tile"),
        (MALL, "[AAB, C..]", "[aab, c]"),
        (MALL, "[AAB, C..]", "|\n      AAB\n      C"),
        (MALL, "[AAB, C..]", "\n      - A A B\n      - C . ."),
        (MALL, "[AAB, C..]", "[...., .AAB, .C]"),
        (MALL, "components:", "sizes: {unit: '2,8 cm'}\ncomponents:"),
    ],
    ids=lambda value: "" if value in (PARLOR, MALL) else value,
)
def test_other_spellings_read_the_same(exported, clean, old, new):
    assert old in clean
    assert exported(clean.replace(old, new)) == exported(clean)


@pytest.mark.parametrize(
    "name",
    [
        "No",
        "010",
        "1:30",
        "+1",
        "2024-13-45",
        "1e3",
        "a < b & c",
        "{x}",
        "(a \\ b",
        "2 * 3 *",
        "Łódź",
        "Phở",
        "Ελένη",
        "Иван",
    ],
)
def test_text_prints_as_typed(run, write, tmp_path, name):
    write("g.yaml", PARLOR.replace("Zoë", name))
    run("export", "g.yaml", "t", "--format", "pdf")
    assert name in pdf_text(tmp_path / "output/t.pdf")


def test_a_word_processors_line_break_is_a_line_break(exported):
    assert exported(PARLOR.replace("Zoë", r'"Zoë\u2028Lee"')) == exported(PARLOR.replace("Zoë", r'"Zoë\nLee"'))


def test_an_id_of_digits_keeps_its_zeros(run, write):
    write("g.yaml", MALL.replace("id: t", "id: 010"))
    assert json.loads(run("list", "g.yaml", "--json").stdout)[0]["id"] == "010"


@pytest.mark.parametrize(("typed", "meant"), [("#ff0000", "#ff0000"), ("001100", "#001100"), ("Dark Red", "#8b0000")])
def test_colours_as_typed(run, write, tmp_path, typed, meant):
    write("g.yaml", MALL)
    write("t.yaml", f"motifs:\n  a:\n    Colour: {typed}\n")
    run("export", "g.yaml", "--theme", "t.yaml", "--format", "svg")
    assert f'fill="{meant}"' in (tmp_path / "output/t.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(("typed", "counts"), [("0", [1]), ("", [1, 1]), ("2.0", [2, 1]), ('"3"', [3, 1])])
def test_counts(run, write, typed, counts):
    write("g.yaml", PARLOR.replace("id: t\n", f"id: t\n    count: {typed}\n"))
    assert [row["count"] for row in json.loads(run("list", "g.yaml", "--json").stdout)] == counts


@pytest.mark.parametrize(("typed", "mm"), [("20", 20), ("1in", 25.4), ("3 cm", 30), ("72pt", 25.4), ("7/8 in", 22.22)])
def test_lengths(run, write, typed, mm):
    write("g.yaml", f"{MALL}sizes:\n  unit: {typed}\n")
    assert json.loads(run("list", "g.yaml", "--json").stdout)[0]["height_mm"] == pytest.approx(2 * mm, abs=0.02)
