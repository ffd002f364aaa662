import re

import yaml

from punchboard.base.resources import COMPONENTS
from support import EXAMPLES, pdf_text

TILES = (COMPONENTS / "mall-mania" / "area-tiles.yaml").read_text(encoding="utf-8")
CARD = "templates: {t: {shape: poker, layers: [text: {text: '{theme.words.attack}'}]}}\n"


def translated(keys):
    """Each phrase with its own words replaced, and its placeholders and markup kept."""
    if isinstance(keys, dict):
        return {key: translated(value) for key, value in keys.items()}
    return re.sub(r"(\{[^}]*\}|<[^>]*>|:[\w-]+:)|[A-Za-z]+", lambda found: found[1] or "zu", keys)


def test_translating_what_is_missing_leaves_no_english_and_check_names_what_is_left(run, write):
    write("tiles.yaml", TILES)
    write("game.yaml", "game: mall-mania\ntitle: Zu\ntheme: de.yaml\ninclude: tiles.yaml\nrules: {free-discard: no}")
    write("de.yaml", "extends: zoo\nlanguage: de\nwords: {rules-total: Total}")
    missing = yaml.safe_load(run("list", "game.yaml", "--words", "--missing").stdout)
    assert "rules-total" not in missing["words"]
    german = translated(missing)
    german["words"]["rules-free-discard-no"] = missing["words"]["rules-free-discard-no"]  # pasted, and forgotten
    del german["motifs"]["A"], german["words"]["rules-free-discard-yes"]  # the second does not print by these rules
    write("german.yaml", yaml.safe_dump(german))
    write("de.yaml", "extends: zoo\nlanguage: de\ninclude: german.yaml\nwords: {rules-total: Total}")
    output = run("check", "game.yaml", "--strict", code=1).output
    assert '2 phrases would print in English, not "de": "motifs.A" and "rules-free-discard-no"' in output
    assert "1 warning" in output


def test_the_words_paste_into_a_theme_unchanged_and_a_parent_in_another_language_is_missing(run, write):
    awkward = {"attack": "No", "a": "Card #1: {x}", "b": "010", "c": "two\nlines ", "d": "*é* 'a' \"b\"", "e": "null"}
    write("game.yaml", CARD + "components: [{kind: card, id: a, template: t}]")
    write("en.yaml", yaml.safe_dump({"words": awkward}))
    words = run("list", "game.yaml", "--theme", "en.yaml", "--words").stdout
    assert awkward.items() <= yaml.safe_load(words)["words"].items()
    write("pasted.yaml", words)
    assert run("list", "game.yaml", "--theme", "pasted.yaml", "--words").stdout == words
    write("de.yaml", "extends: en.yaml\nlanguage: de\nwords: {a: Karte}")
    write("at.yaml", "extends: de.yaml\nlanguage: de-AT")
    missing = yaml.safe_load(run("list", "game.yaml", "--theme", "at.yaml", "--missing").stdout)["words"]
    assert {"attack", "sheet-page"} <= set(missing)
    assert not {"a", "b", "rules-scoring"} & set(missing)


def test_names_are_listed_and_the_spanish_theme_lacks_nothing(run, write):
    write("de.yaml", "language: de\ncast: {tourist-01: {name: Sandburg-Sam}}")
    missing = yaml.safe_load(run("list", "ice-dream-cone", "--theme", "de.yaml", "--missing").stdout)
    assert missing["title"] == "Ice Dream Cone"
    assert missing["cast"]["tourist-02"] == {"name": "Baby Bo"}
    assert "tourist-01" not in missing["cast"]
    playa = EXAMPLES / "themes" / "playa.yaml"
    assert run("list", "ice-dream-cone", "--theme", playa, "--missing").output == "# Nothing is left to translate.\n"


def test_extra_pages_follow_the_built_in_rules_and_an_aid_that_drops_a_rule_is_noted(run, write):
    write("tiles.yaml", TILES)
    write("game.yaml", "game: mall-mania\ntheme: t.yaml\ninclude: tiles.yaml\nrulebook_extra: more.md")
    write("t.yaml", "words: {rules-aid-text: Take a tile.}")
    write("more.md", "## Cinemas\n\nA cinema is worth **two** :star:.\n\n\\newpage\n\n![](card:domino-01)\n\nThe end.")
    assert '"rules-aid-text" may not state the rules' in run("rules", "game.yaml", "-o", "r.pdf").output
    text = " ".join(pdf_text("r.pdf").split())
    assert re.search("page 2 of 6.*Cinemas A cinema is worth two.*page 3 of 6.*The end.*page 4 of 6.*Score pad", text)
    write("own.yaml", CARD + "components: [{kind: card, id: a, template: t}]\nrulebook_extra: more.md")
    assert "no built-in rulebook to add to" in run("check", "own.yaml", code=1).output
