"""Whatever is done to a valid file, the result is a drawn deck or an error with a place."""

import os
import re
import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from punchboard.art.markup import marked_spans
from punchboard.art.picture_names import find_picture
from punchboard.base.problems import InputError
from punchboard.load.grids import parse_rows, read_polyomino
from punchboard.load.numbers import parse_length
from punchboard.scene.polyomino import polyomino_outline
from support import EXAMPLES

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


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("little-mall.yaml", ["little-mall.yaml"]),
        ("little-parlor.yaml", ["little-parlor.yaml"]),
        ("spells.yaml", ["spells.yaml"]),
        ("spells.csv", ["spells.yaml"]),
        ("night-zoo.yaml", ["little-mall.yaml", "--theme", "night-zoo.yaml"]),
        ("print-shop.yaml", ["spells.yaml", "--layout", "print-shop.yaml"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@seeded
@given(changes=edits)
def test_a_mutated_file_builds_or_gives_a_clear_error(invoke, tmp_path, name, arguments, changes):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "out.pdf").unlink(missing_ok=True)
    (tmp_path / name).write_text(mutated((EXAMPLES / name).read_text(encoding="utf-8"), changes), encoding="utf-8")
    result = invoke("build", *arguments, "-o", "out.pdf")
    if result.exit_code == 0:
        assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")
    else:
        assert result.exit_code == 1
        assert re.search(r"^[\w.-]+(:\d+:\d+)?: error: ", result.stderr, re.MULTILINE)
        assert not re.search(r"^punchboard: error", result.stderr, re.MULTILINE)
        assert not (tmp_path / "out.pdf").exists()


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
        spans = [span.content for span in marked_spans(text, find_picture)]
        if all(isinstance(span, str) for span in spans):
            printed = "".join(spans)
            assert printed.replace("*", "") == text.replace("*", "")
            assert (text.count("*") - printed.count("*")) % 2 == 0
