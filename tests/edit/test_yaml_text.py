import random
import re
from pathlib import Path

import pytest
import yaml

from punchboard.base.problems import InputError, Problems
from punchboard.edit.yaml_text import YamlText
from punchboard.load.decode import decode_text
from punchboard.load.yaml_tree import parse_yaml

FILE = Path("game.yaml")
GAME = """\
# A game 🎲
title: 'Cafe\u0301 🎲'   # its name
ink: &ink "#223"
paper: #fffaf0
blank:
sizes: {a: 1, b: [3, 4.5], c: 0.5in}
layers:
  # the frame
  - rect: {at: [3, 4.5], fill: *ink}  # outer
  - text:
      at: [ 6,7 ]
      text: |  # rules
        One line.
        Another.

      note: >-
        folded
        text
  - - inner
    - list
  -
    late: key
  - name: Cafe\u0301 🎲
    cost: 2
pairs: [part: title , part: rows]
flush:
- a
- {b: c}
tall: [
  one,  # first
  # before two
  two,
  three
]
wide: {
  "x": 1,
  "y": [],
}
last: long plain
  text"""
TYPED = [
    *("no", "1e3", "a: b", "#1", "*x", "&x", "!x", "it's", 'say "hi"', "two\nlines", "end\n", "  lead", "trail ", "🎲"),
    *("", "~", "null", "- x", "a, b", "[x]", "{cost}", "a #b", "010", "7", "\ttab", "a\u2028b", "\\n", "|", "%", "é:"),
    *("---", "#ff0000", "a\n\n b", "?", "\x85", "a\xa0b", "=", "<<"),
]


def loaded(data):
    problems = Problems()
    tree = parse_yaml(decode_text(data, FILE, problems), FILE, problems)
    assert not problems.error_count
    return tree


def plain(node):
    if isinstance(node, dict):
        return {str(key): plain(value) for key, value in node.items()}
    return [plain(each) for each in node] if isinstance(node, list) else node and str(node)


def text_end(text, offset):
    return re.compile("[^\r\n]*").match(text, offset).end()


def edited(text, method, *arguments, file=FILE):
    opened = YamlText(file, text.encode())
    getattr(opened, method)(*arguments)
    return opened.text


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_any_edit_changes_only_its_own_span_and_loads_as_typed(newline, encoding):
    chance, original = random.Random(encoding), GAME.replace("\n", newline).encode(encoding)
    for turn in range(160):
        data = data if turn % 4 else original  # noqa: F821
        text, expected = YamlText(FILE, data), plain(loaded(data))
        before = text.text
        steps, span = chance.choice([each for each in text.top.walk() if each[0] and each[0] != ("ink",)])
        holder, parent, typed = expected, text.find(steps[:-1]), chance.choice(TYPED)
        for step in steps[:-1]:
            holder = holder[step]
        value = chance.choice([typed, typed, [typed, "1"], {"k": typed, "more": [{"deep": typed}]}])
        how = chance.choice(["set", "remove", *(["insert", "duplicate", "move"] if parent.kind == "list" else ["add"])])
        index = chance.randrange(len(holder))
        if how in ("set", "add"):
            key = steps[-1] if how == "set" else f"new {turn}"
            text.set((*steps[:-1], key), value)
            holder[key] = value
        elif how == "remove":
            text.remove(steps)
            del holder[steps[-1]]
        elif how == "insert":
            text.insert(steps[:-1], index + turn % 2, value)
            holder.insert(index + turn % 2, value)
        elif how == "duplicate":
            text.duplicate(steps)
            holder.insert(steps[-1], holder[steps[-1]])
        else:
            text.move(steps, index)
            holder.insert(index, holder.pop(steps[-1]))
        data, story = text.data, f"{how} {steps} {value!r}\n{text.text}"
        assert plain(loaded(data)) == expected, story
        assert data[:2] == original[:2] or encoding == "utf-8"
        assert "\n" not in text.text.replace(newline, "")
        start, end = parent.lead, text_end(before, parent.end)
        if how == "set" and span.kind == "text" and span.style not in ("|", ">") and isinstance(value, str):
            start, end = span.start, span.end
        if before.count("&ink") == text.text.count("&ink"):
            assert text.text.startswith(before[:start]), story
            assert text.text.endswith(before[end:]), story


def test_a_number_changes_alone_and_keeps_its_unit():
    assert edited(GAME, "set", ("layers", 1, "text", "at"), [6, 7.25]) == GAME.replace("[ 6,7 ]", "[ 6,7.25 ]")
    assert edited(GAME, "set", ("Sizes", "c"), "0.75in") == GAME.replace("0.5in", "0.75in")
    assert edited(GAME, "set", ("paper",), "#eeeeee") == GAME.replace("#fffaf0", "#eeeeee")
    assert edited(GAME, "set", ("title",), "It's") == GAME.replace("'Cafe\u0301 🎲'", "'It''s'")


def test_comments_go_with_their_item_and_a_copy_has_no_anchor():
    text = "a:\n  # first\n  - &x {b: 1}  # one\n  - 2\nc: *x\n"
    assert edited(text, "move", ("a", 0), 1) == "a:\n  - 2\n  # first\n  - &x {b: 1}  # one\nc: *x\n"
    assert edited(text, "duplicate", ("a", 0)) == text.replace("  - 2", "  - {b: 1}  # one\n  - 2")
    assert edited(text, "remove", ("a", 1)) == text.replace("  - 2\n", "")
    assert edited(text, "set", ("c", "b"), 5) == text.replace("b: 1", "b: 5")
    assert edited(text, "set", ("colors", "ink"), "red") == f"{text}colors:\n  ink: red\n"


def test_other_programs_read_typed_text_as_text_too():
    for typed in set(TYPED) - {"7"}:
        assert yaml.safe_load(edited("a: b", "set", ("a",), typed)) == {"a": typed}
    assert edited('[{"a": 1}]', "set", (0, "b"), "x", file=Path("t.json")) == '[{"a": 1, "b": "x"}]'


def test_a_place_from_the_loader_leads_to_its_value():
    data = f"```yaml\n{GAME}\nodd: [e\u0301🎲, x]\n```\n".replace("\n", "\r\n").encode("utf-8-sig")
    text, tree = YamlText(FILE, data), loaded(data)
    assert text.steps_to(tree["layers"][1].where) == ("layers", 1)
    assert text.steps_to(tree["odd"][1].where) == ("odd", 1)
    assert text.steps_to(tree["paper"].where) == ("paper",)
    with pytest.raises(InputError, match="changed on disk"):
        YamlText(FILE, data.replace(b", x]", b", y]")).steps_to(tree["odd"][1].where)
