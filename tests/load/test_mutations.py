"""Whatever is done to a valid file, the result is a drawn deck or an error with a place."""

import os
import re
import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from punchboard.art.markup import Markup
from punchboard.art.picture_names import find_picture
from punchboard.base.problems import InputError
from punchboard.games.mall_mania.tile_map import read_map
from punchboard.load.grids import parse_rows, read_polyomino
from punchboard.load.nodes import Text
from punchboard.load.numbers import parse_length
from punchboard.scene.polyomino import polyomino_outline
from punchboard.template.placeholders import Pattern, Scope
from support import EXAMPLES, ROOT

SAMPLES = ROOT / "tests" / "samples" / "fuzz"

# For a long fuzz: FUZZ_EXAMPLES=20000 pytest tests/load/test_mutations.py
EXAMPLE_COUNT = int(os.environ.get("FUZZ_EXAMPLES", "40"))
seeded = settings(
    max_examples=EXAMPLE_COUNT,
    derandomize="FUZZ_EXAMPLES" not in os.environ,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

ODD_VALUES = [
    *("", "0", "-1", "0.0001", "4999", "1e9", "9" * 400, "nan", "²", "~", "[]", "{}", "[[]]", "[~]", "{a: {b: c}}"),
    *(
        "[0, 0]",
        '""',
        '" "',
        '"\\0"',
        '"a\\nb"',
        "..",
        "/",
        "x.svg",
        "x.yaml",
        "all",
        "none",
        "🦇",
        "寿",
        '"{"',
        '"{x}"',
    ),
    *("#", ":", ",", "*", "&a", "|", "-", "\t", "\n", "A", "."),
]
edits = st.lists(
    st.tuples(
        st.sampled_from(["replace", "replace value", "replace value", "insert", "copy", "drop line", "repeat line"]),
        st.integers(0, 10_000),
        st.integers(0, 10_000),
        st.sampled_from(ODD_VALUES) | st.text(max_size=3),
    ),
    min_size=1,
    max_size=3,
)


def mutated(text, changes):
    for change, place, other, value in changes:
        pattern = {"replace value": r"(?<=: )(\[.*?\]|\{.*?\}|[^,}\n]+)", "drop line": r".*\n", "repeat line": r".*\n"}
        if found := list(re.finditer(pattern.get(change, r"[\w#.*-]+|\S"), text)):
            target = found[place % len(found)]
            new = {
                "insert": target[0] + value,
                "copy": found[other % len(found)][0],
                "drop line": "",
                "repeat line": target[0] * 2,
            }
            text = text[: target.start()] + new.get(change, value) + text[target.end() :]
    return text


def spoil(invoke, folder, file, arguments, changes):
    """Runs the command beside a mutated copy of `file`."""
    if not (folder / file.name).exists():  # a test's examples share one folder
        shutil.copytree(file.parent, folder, dirs_exist_ok=True)
    (folder / "out.pdf").unlink(missing_ok=True)
    (folder / file.name).write_text(mutated(file.read_text(encoding="utf-8"), changes), encoding="utf-8")
    result = invoke(*arguments.split(), "-o", "out.pdf")
    if result.exit_code == 0:
        assert "Nothing to reprint" in result.stdout or (folder / "out.pdf").read_bytes().startswith(b"%PDF")
    else:
        assert result.exit_code == 1
        assert re.search(r"^[\w.-]+(:\d+:\d+)?: error: ", result.stderr, re.MULTILINE), result.stderr
        assert not re.search(r"^punchboard: error", result.stderr, re.MULTILINE), result.stderr
        assert not (folder / "out.pdf").exists()


QUICK = {
    EXAMPLES / "little-mall.yaml": "build little-mall.yaml",
    EXAMPLES / "little-parlor.yaml": "build little-parlor.yaml",
    EXAMPLES / "spells.yaml": "build spells.yaml",
    EXAMPLES / "spells.csv": "build spells.yaml",
    EXAMPLES / "night-zoo.yaml": "build little-mall.yaml --theme night-zoo.yaml",
    EXAMPLES / "print-shop.yaml": "build spells.yaml --layout print-shop.yaml",
}
SLOW = {
    SAMPLES / "layers.yaml": "build layers.yaml --backs long-edge",
    SAMPLES / "colors.yaml": "build layers.yaml --backs long-edge",
    SAMPLES / "portraits.yaml": "build portraits.yaml",
    SAMPLES / "words.yaml": "rules portraits.yaml --theme words.yaml",
    SAMPLES / "manifest.json": "build portraits.yaml --only cone --changed-since manifest.json",
}


@pytest.mark.parametrize("file", QUICK, ids=lambda file: file.name)
@seeded
@given(changes=edits)
def test_a_mutated_example_builds_or_gives_a_clear_error(invoke, tmp_path, file, changes):
    spoil(invoke, tmp_path, file, QUICK[file], changes)


@pytest.mark.parametrize("file", SLOW, ids=lambda file: file.name)
@settings(seeded, max_examples=max(1, EXAMPLE_COUNT // 5))
@given(changes=edits)
def test_a_mutated_sample_builds_or_gives_a_clear_error(invoke, tmp_path, file, changes):
    spoil(invoke, tmp_path, file, SLOW[file], changes)


def test_the_samples_are_valid_before_they_are_mutated(run, tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    for arguments in set(SLOW.values()):
        run(*arguments.split(), "-o", "out.pdf")


@seeded
@given(st.lists(st.sampled_from(["{", "}", "{{", "a", "{a}", " ", ".", "theme.", "\n"]), max_size=10).map("".join))
def test_a_pattern_is_refused_or_keeps_its_fixed_text_and_never_expands_a_cell(text):
    with suppress(InputError):
        pattern = Pattern(Text(text))
        filled = pattern.filled(Scope({ref.key: Text("{b}") for ref in pattern.field_refs()}))
        if pattern.is_fixed:
            assert filled == text.replace("{{", "{").replace("}}", "}")
        elif filled is not None:
            assert filled.count("b") == len(list(pattern.field_refs()))
    assert Pattern(Text(text.replace("{", "{{").replace("}", "}}"))).filled(Scope({})) == text


@seeded
@given(st.lists(st.tuples(st.integers(0, 35), st.sampled_from([*".*-19AB0²", "", ".."])), max_size=3))
def test_a_map_is_refused_or_has_one_star_and_whole_zones(changes):
    cells = list("........ .AA*.BB. 7AA.6BB8 ........ ")
    for place, mark in changes:
        cells[place] = mark
    with suppress(InputError):
        read_map(parse_rows("".join(cells).split()), {(0, 0): "A", (1, 0): "B"}, 4, None)
        assert [("".join(cells)).count(mark) for mark in "*AB0²"] == [1, 4, 4, 0, 0]


@seeded
@given(st.text('0123456789.,/+- incmpte"²', max_size=12))
def test_a_length_is_finite_or_refused(text):
    with suppress(InputError):
        assert abs(parse_length(text)) <= 5000


@seeded
@given(st.lists(st.text("AABb..- ß", max_size=5), max_size=5))
def test_rows_make_a_shape_of_their_own_area_or_are_refused(rows):
    with suppress(InputError):
        squares = read_polyomino(parse_rows(rows), "AB")
        assert polyomino_outline(squares.keys(), 1).area == len(squares) == len(re.findall("[ABb]", "".join(rows)))


@seeded
@given(st.text("**ab :1\n\\{<", max_size=24))
def test_markup_loses_nothing_but_paired_stars(text):
    with suppress(InputError):
        spans = [span.content for span in Markup(find_picture).spans(text)]
        if all(isinstance(span, str) for span in spans):
            printed = "".join(spans)
            assert printed.replace("*", "") == text.replace("*", "")
            assert (text.count("*") - printed.count("*")) % 2 == 0
