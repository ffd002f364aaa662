"""Whole boxed games, from one folder to sheets and a rulebook."""

import re

from support import EXAMPLES, pdf_text


def test_harbour_builds_with_its_board_and_its_rules(run, tmp_path):
    assert run("build", EXAMPLES / "harbour").stderr == ""
    sheets, rules = (pdf_text(tmp_path / f"output/harbour-plain-{name}.pdf") for name in ("a4", "rules-a4"))
    assert set(map(str, range(1, 61))) <= set(re.findall(r"\d+", sheets))
    assert all(words in sheets for words in ("Stock: board", "Stock: cards", "TEAPOT"))
    assert all(words in rules for words in ("Roll the wind", "TEAPOT", "A cargo card", "3 or 4"))


def test_the_boxed_starter_is_clean_and_its_rules_count_its_cards(run, tmp_path):
    run("new", "post", "--from", "boxed")
    run("check", "post", "--strict")
    run("build", "post", "--only", "letter")
    sheets, rules = (pdf_text(tmp_path / f"output/post-my-theme-{name}.pdf") for name in ("a4-part", "rules-a4"))
    assert f"{len(re.findall('Weather vane|Tailwind|High road', sheets))} letters" in rules
    assert "OpenMoji" not in sheets + rules
