import os
import subprocess
import sys

import pytest
import yaml

from punchboard.art.emoji_set import emoji_file
from punchboard.art.picture_names import find_picture, shelf
from punchboard.jobs.icons import find_icons


def names(words):
    return [icon.name for icon in find_icons(words)]


def test_best_matches_come_first():
    found = names("cat")
    assert found[0] == "cat"
    assert found.index("black-cat") < found.index("heart-eyes-cat")
    assert not any("location" in name for name in found)


@pytest.mark.parametrize(
    ("words", "name"),
    [("Ice Cream", "ice-cream"), ("rockets", "rocket"), ("girafe", "giraffe"), ("🚀", "rocket"), ("waves", "waves")],
)
def test_words_as_people_type_them(words, name):
    assert names(words)[0] == name


def test_whole_words_come_before_parts_of_words():
    found = names("star")
    assert found.index("night-with-stars") < found.index("custard")


def test_words_that_match_only_apart_are_each_looked_up():
    assert {"ship", "space-invader"} <= set(names("space ship"))


def test_skin_tones_are_listed_only_on_request():
    assert not any("tone" in name for name in names("astronaut"))
    assert "astronaut-dark-skin-tone" in names("astronaut dark skin")


def test_a_shelf_is_listed_by_its_name():
    assert set(shelf("textures")) <= set(names("texture"))


@pytest.mark.parametrize("words", ["star", "heart", "moon", "flag", "keycap"])
def test_each_name_gives_the_picture_beside_it(words):
    for icon in find_icons(words):
        shelf_name = "icons" if icon.emoji else icon.source
        assert find_picture(icon.name, shelf_name).file == (emoji_file(icon.emoji) or shelf(shelf_name)[icon.name])


def test_a_long_list_is_cut_short_and_no_match_is_an_error(run):
    assert "more: add a word, or --all" in run("icons", "face").stdout
    assert len(run("icons", "face", "--all").stdout.splitlines()) > 100
    assert 'no icon matches "qqqq"' in run("icons", "qqqq", code=1).stderr


def test_a_console_that_is_not_utf8_gets_names_that_work():
    command = [sys.executable, "-m", "punchboard", "icons", "piñata"]
    result = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    name, source = result.stdout.decode("ascii").splitlines()[1].split()
    assert (find_picture(yaml.safe_load(name)).file, source) == (emoji_file("🪅"), "emoji")
