"""Each fault, beside the place and the words that report it."""

import pytest

PARLOR = "game: ice-dream-cone\ncomponents:\n"
SCOOP = PARLOR + "  - {kind: scoop, id: a, flavour: mint, symbol: star"
TOURIST = PARLOR + "  - kind: tourist\n    id: a\n    wants: mint\n"
TILE = "game: mall-mania\ncomponents:\n  - kind: area-tile\n    id: a\n    units: "
MAP = TILE + "A\n    map: |\n" + "      {}\n" * 4
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))

FAULTS = [
    ("", "g.yaml: error: the file is empty"),
    ("- a\n", 'g.yaml:1:1: error: expected lines of "key: value"'),
    ("format: 3\n", "g.yaml:1:9: error: this file is in format 3, newer"),
    ("components:\n\t- a\n", "g.yaml:2:1: error: this line is indented with a tab"),
    ("title: a\n---\ntitle: b\n", "g.yaml:3:1: error: a second YAML document"),
    ("title: [a\ngame: b\n", "check the bracket or quote opened on line 1"),
    ("title: a\x01\n", "g.yaml:1:9: error: a control character"),
    ("title: Card #1\n", 'g.yaml:1:8: error: "#" starts a comment, so "#1" would be lost'),
    ("title: #1 Mall\n", '"#1 Mall" would be lost'),
    ("title: *Star\n", 'g.yaml:1:8: error: "*Star" is a YAML alias'),
    ("title: &Co\n", 'g.yaml:1:8: error: "&Co" starts a YAML anchor'),
    ("title: !!python/object/apply:os.getcwd []\n", "tags are not supported"),
    ("title: a\ntitle: b\n", 'g.yaml:2:1: error: "title" is given twice, here and on line 1'),
    ("title: a\nTitle: b\n", 'g.yaml:2:1: error: "Title" is given twice, here and on line 1'),
    ("titel: a\n", 'hint: did you mean "title"?'),
    ("game: mall-mnia\n", 'hint: did you mean "mall-mania"?'),
    ("include: g.yaml\n", "g.yaml:1:10: error: these files name each other in a circle"),
    ("include: h.yaml\n", 'g.yaml:1:10: error: there is no file "h.yaml"'),
    ("include: https://example.invalid/a.yaml\n", "is not a local file, and nothing is fetched"),
    ("include: //host/share/a.yaml\n", "is not a local file, and nothing is fetched"),
    (LAUGHS, "more than the limit of 1,000,000 YAML nodes"),
    ("a: " + "[" * 10_000, "nested deeper than the limit of 100 levels"),
    (PARLOR, "the game has no components"),
    (PARLOR + "  - {kind: area-tile, id: a}", 'it needs "game: mall-mania"'),
    (PARLOR + "  - {kind: scoop, id: a, symbol: star}", 'g.yaml:3:5: error: "flavour" is missing'),
    (
        SCOOP + "}\n  - {kind: cone, id: A, size: 1}",
        'g.yaml:4:22: error: the id "A" is used twice, here and at g.yaml:3',
    ),
    (SCOOP + ", count: -1}", 'g.yaml:3:62: error: expected at least 0, not "-1"'),
    (SCOOP + ", count: 2.5}", "expected a whole number"),
    (SCOOP + ", count: '1,000'}", "could mean thousands or a decimal"),
    (SCOOP + ", count: 1162167}", "over the limit of 20,000 printed pieces"),
    (SCOOP + ", count: 20000}\n  - {kind: cone, id: b, size: 1}", "over the limit of 20,000 printed pieces"),
    (SCOOP + "}\nsizes: {scoop: 0}", "g.yaml:4:16: error: expected at least 5 mm"),
    (SCOOP + "}\nsizes: {scoop: nan}", 'g.yaml:4:16: error: expected a length, not "nan"'),
    (SCOOP + "}\ntheme: bech", 'hint: did you mean "beach"?'),
    (SCOOP + "}\ntheme: zoo", 'g.yaml:4:8: error: "zoo" is a theme of mall-mania'),
    (TOURIST + "    name: A\n    refuses: mint", 'g.yaml:7:14: error: "a" both wants and refuses mint'),
    (TOURIST + "    name: A\n    portrait: elefant", 'hint: did you mean "elephant"?'),
    (TOURIST + "    name: \ue000", "no font has (U+E000"),
    (TOURIST + "    name: " + "Long " * 40, 'g.yaml:6:11: error: tourist "a": the text does not fit: at 7 pt'),
    (TOURIST + '    name: "a\\eb"', 'tourist "a": the text holds a control character (U+001B)'),
    ("components: {kind: card, id: a, template: t, fields: {name: Hello, world}}", '"world" has no value'),
    (TILE + "[A.A]", "g.yaml:5:15: error: the shape is in separate pieces"),
    (TILE + "\n      - AAA\n      - A.A\n      - AAA", "g.yaml:7:10: error: the shape has a hole"),
    (TILE + "[AX]", 'g.yaml:5:14: error: unknown type "X"'),
    (TILE + "|\n      AAA\n       B\n", "g.yaml:7:7: error: a space in this row could be read two ways"),
    (MAP.format("....", ".AA.", ".AA.", "...."), "g.yaml:7:7: error: the map has no star"),
    (MAP.format("*...", ".AA.", ".AA.", "..*."), "g.yaml:10:9: error: the map has a second star"),
    (MAP.format("*...", ".AA.", ".AB.", "...."), 'g.yaml:9:9: error: "B" has no meaning on a unit of type A'),
    (MAP.format("*...", ".AA.", ".A..", "...."), "g.yaml:8:8: error: this unit needs one 2 x 2 block"),
    (MAP.format("*....", ".AA.", ".AA.", "...."), 'g.yaml:7:11: error: "." lies outside the tile'),
    (MAP.format("*...", ".AA", ".AA.", "...."), "g.yaml:8:10: error: this row of the map is too short"),
    (MAP.format("*...", ".AA.", ".AA.", ""), 'the map has 3 rows, but "units" needs 4'),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message[-45:] for _, message in FAULTS])
def test_a_fault_is_reported_and_nothing_is_written(run, write, tmp_path, text, message):
    write("g.yaml", text)
    assert message in run("export", "g.yaml", code=1).stderr
    assert not (tmp_path / "output").exists()


def test_the_whole_form_of_a_message(run, write):
    write("parlor.yaml", PARLOR + "  - kind: scoop\n    id: a\n    flavour: choclate\n    symbol: star\n")
    assert run("export", "parlor.yaml", code=1).stderr == (
        'parlor.yaml:5:14: error: unknown flavour "choclate"\n'
        "    flavour: choclate\n"
        "             ^^^^^^^^\n"
        '  hint: did you mean "chocolate"?\n'
    )


def test_faults_in_game_and_theme_come_together_and_once_each(run, write):
    write("g.yaml", PARLOR + "  - {kind: scoop, id: a, flavor: mnt, simbol: star}\n  - {kind: cone, id: b, size: 5}")
    write("t.yaml", "motifs: {mint: {color: grene}}")
    stderr = run("check", "g.yaml", "--theme", "t.yaml", code=1).stderr
    places = [line.partition(": error")[0] for line in stderr.splitlines() if ": error" in line]
    assert sorted(places) == ["g.yaml:3:34", "g.yaml:3:39", "g.yaml:4:31", "t.yaml:1:24"]


def test_a_file_over_the_size_limit_is_not_read(run, tmp_path):
    with open(tmp_path / "g.yaml", "wb") as file:
        file.truncate(20_000_001)
    assert "over the limit of 20 MB" in run("check", "g.yaml", code=1).stderr


def test_a_manifest_with_a_negative_count_is_refused(run, write):
    write("m.json", '{"designs": [{"id": "a", "count": -5, "front": "0"}]}')
    stderr = run("build", write("g.yaml", SCOOP + "}"), "--changed-since", "m.json", code=1).stderr
    assert "m.json: error: this is not a manifest" in stderr


def test_a_game_file_that_is_not_utf8_shows_how_it_was_read(run, tmp_path):
    (tmp_path / "g.yaml").write_bytes(f"title: Crème brûlée\n{SCOOP}}}".encode("cp1252"))
    said = run("check", "g.yaml").stderr
    assert "g.yaml:1:10: note: this is not UTF-8 text, and is read as cp1252\ntitle: Crème brûlée" in said


@pytest.mark.parametrize("option", [("--bleed", "wide"), ("--scale", "0"), ("--scale", "nan"), ("--format", "gif")])
def test_a_bad_option_is_a_usage_error(run, option):
    assert option[0] in run("export", "mall-mania", *option, code=2).stderr
