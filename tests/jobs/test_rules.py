import re
from itertools import combinations

import pypdfium2
import pytest
import yaml

from punchboard import load_game
from punchboard.deck.draw import draw_deck, dress
from punchboard.deck.theme_file import load_theme
from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.house_rules import STANDARD
from punchboard.games.ice_dream_cone.rulebook import diagrams
from punchboard.games.ice_dream_cone.rulebook import examples as parlor
from punchboard.games.ice_dream_cone.rules import Order
from punchboard.impose.layout import Layout
from punchboard.impose.paper import parse_paper
from punchboard.jobs.build import build
from punchboard.jobs.rules import rulebook_file
from punchboard.kit.look import Style
from punchboard.kit.parts import essentials_in
from punchboard.load.run import Run
from punchboard.scene.piece import Page
from punchboard.write.png import Raster
from sheet_support import page_sizes
from support import EXAMPLES, outputs_in, pdf_pixels, pdf_text

PLAYA = EXAMPLES / "themes" / "playa.yaml"
MM = 72 / 25.4
PAGES = {"mall-mania": 4, "ice-dream-cone": 6}
# Phrases that the standard games do not print: for odd decks, for low ink and for house rules.
UNUSED = {"rules-title", "rules-partial-deck", "rules-example-name"} | {
    f"rules-{key}"
    for keys in (
        "card-numbers new-flavours new-symbols",
        "set-up-cones no-splits ready-bottom ready-begun servings-most scoring-plain runs-strict cheaper-scoops",
        "new-cone-if-nothing-fits first-scoop-any-cone new-tourist-gap tourist-leaves-every-refill wants-exactly",
        "full-parlor-must-draw extra-cone-drawn steal-from-one-rival cheaper-lasts-until-used last-tie-earlier-seat",
        "just-one-extra aid-just-one-extra aid-cheaper-lasts-until-used",
        "tokens-return-on-serving aid-new-cone-if-nothing-fits aid-first-scoop-any-cone aid-extra-cone-drawn",
    )
    for key in keys.split()
}


def words_in(file):
    return " ".join(pdf_text(file).split())


def assert_text_is_clear(file):
    """No line of type leaves the margins or runs into another. The small print on pieces is left out."""
    with pypdfium2.PdfDocument(file) as document:
        for page in document:
            texts = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], max_depth=1)
            boxes = [text.get_bounds() for text in texts]
            width, height = page.get_size()
            assert boxes
            for left, bottom, right, top in boxes:
                assert min(left, bottom, width - right, height - top) > 5 * MM
            for a, b in combinations(boxes, 2):
                assert min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])) < 1


def unprinted(theme, game, file):
    """The rulebook phrases of which some stretch between placeholders is missing from a PDF."""

    def letters(text):
        return re.sub(r"[\W\d]", "", text)

    printed = letters(pdf_text(file))
    return {
        key
        for key, phrase in load_theme(theme, load_game(game), Run().opened_to(PLAYA))[1].words.items()
        if key.startswith("rules-") and any(letters(part) not in printed for part in re.split(r"\{[\w-]+\}", phrase))
    }


@pytest.mark.parametrize(("game", "theme"), [("mall-mania", "mall"), ("ice-dream-cone", "beach")])
@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_the_pages_hold_every_phrase(run, game, theme, paper, size):
    run("rules", game, "--paper", paper, "-o", "rules.pdf")
    assert page_sizes("rules.pdf", places=0) == [size] * PAGES[game]
    if game == "ice-dream-cone":  # Mall Mania's phrases are checked with its house rules.
        assert unprinted(theme, game, "rules.pdf") <= UNUSED
    assert_text_is_clear("rules.pdf")


def test_ice_dream_cone_prints_the_engines_total(run):
    run("rules", "ice-dream-cone", "-o", "rules.pdf")
    customer = parlor.customer(load_game("ice-dream-cone").of_kind(Tourist), STANDARD, "")
    assert f"Total {Order.of(customer).bill(parlor.served(STANDARD)).total}" in words_in("rules.pdf")


@pytest.mark.parametrize("variant", ["round", "square"])
def test_the_scoring_examples_marks_cover_no_menu_number(variant):
    look = dress(load_game("ice-dream-cone"), Run(), Style(variant=variant)).look
    bonuses = ["triples", "sequence", "pairs", "layers"]
    bare, marked = (diagrams.served(bonuses, earned, look) for earned in ((), bonuses))
    numbers = [mark.box.transformed(place) for mark, place in essentials_in(bare.art) if mark.name == "flavour"]

    def pixels(figure, box):
        return Raster.of(Page(box, figure.art), 150).image().tobytes()

    assert len(numbers) == 7
    assert pixels(marked, bare.box) != pixels(bare, bare.box)
    for number in numbers:
        assert pixels(marked, number.grown(-1)) == pixels(bare, number.grown(-1))


@pytest.mark.parametrize(
    ("game", "contents"),
    [
        ("little-mall.yaml", ["Tiles: 4."]),
        ("little-parlor.yaml", ["scoops: 9", "scoops: 1", "Cones: 3. 1 of size 2,", "Tourists: 2", "Tokens: 1"]),
    ],
)
def test_a_partial_deck_is_counted_and_called_too_small(run, game, contents):
    run("rules", EXAMPLES / game, "-o", "rules.pdf")
    text = words_in("rules.pdf")
    assert [phrase for phrase in [*contents, "too small to play"] if phrase not in text] == []
    assert len(page_sizes("rules.pdf")) == PAGES[load_game(EXAMPLES / game).type.name]


@pytest.mark.parametrize("game", ["mall-mania", "ice-dream-cone"])
def test_a_dealt_deck_has_a_rulebook(run, game):
    run("deal", game, "--seed", 7, "-o", "dealt.yaml")
    run("rules", "dealt.yaml", "-o", "rules.pdf")
    assert "too small" not in words_in("rules.pdf")
    assert len(page_sizes("rules.pdf")) == PAGES[game]


def test_all_themes_go_to_a_folder_under_their_own_names(run, tmp_path):
    run("rules", "mall-mania", "--theme", "all", "--paper", "letter", "-o", "books")
    files = {file.name: file for file in outputs_in(tmp_path / "books")}
    assert {f"mall-mania-{theme}-rules-letter.pdf" for theme in ("mall", "zoo", "candy-shop", "city")} <= set(files)
    assert {len(page_sizes(file)) for file in files.values()} == {4}
    zoo = words_in(files["mall-mania-zoo-rules-letter.pdf"])
    assert "Savanna" in zoo
    assert "Food Court" not in zoo


def test_low_ink_has_no_colour_and_little_ink(run):
    run("rules", "ice-dream-cone", "--ink", "low", "--variant", "square", "-o", "rules.pdf")
    for page in range(5):
        pixels = pdf_pixels("rules.pdf", page, per_mm=3)
        assert (pixels.max(axis=2) - pixels.min(axis=2)).max() < 8
        assert pixels.mean() > 225


def test_a_themes_nouns_reach_the_text(run, write):
    write("park.yaml", "extends: zoo\nwords: {noun-mall: park, noun-a-shop: one paddock}\n")
    run("rules", "mall-mania", "--theme", "park.yaml", "-o", "rules.pdf")
    text = words_in("rules.pdf")
    assert "Place it in your park" in text
    assert "One paddock fills" in text


def test_longer_text_runs_on_to_more_pages(run, write):
    words = load_theme("beach", load_game("ice-dream-cone"), Run())[1].words
    doubled = {str(key): f"{phrase.strip()} {phrase}" for key, phrase in words.items() if key.startswith("rules-")}
    write("wordy.yaml", yaml.safe_dump({"words": doubled}))
    run("rules", "ice-dream-cone", "--theme", "wordy.yaml", "-o", "rules.pdf")
    assert len(page_sizes("rules.pdf")) > 5
    assert words_in("rules.pdf").count("You cannot pass") == 2
    assert_text_is_clear("rules.pdf")


@pytest.mark.parametrize(
    ("phrase", "message"),
    [
        ("w" * 300, "does not fit"),
        ("Take {markte} tiles", 'did you mean "market"'),
        ("\ue000", "no font has"),
    ],
    ids=["wide", "placeholder", "font"],
)
def test_a_phrase_that_cannot_be_set_is_an_error_at_its_line(run, write, tmp_path, phrase, message):
    write("mine.yaml", f"words:\n  rules-story: {phrase}\n")
    result = run("rules", "mall-mania", "--theme", "mine.yaml", "-o", "rules.pdf", code=1)
    assert message in result.output
    assert "mine.yaml:2:" in result.output
    assert not (tmp_path / "rules.pdf").exists()


@pytest.mark.parametrize("paper", ["a5", "a3", "a4 landscape"])
def test_other_papers(run, paper):
    run("rules", "ice-dream-cone", "--paper", paper, "-o", "rules.pdf")
    assert set(page_sizes("rules.pdf", places=0)) == {tuple(round(side) for side in parse_paper(paper)[1:])}
    assert_text_is_clear("rules.pdf")


def test_tiny_paper_and_own_cards_are_refused(run):
    assert "too small for a rulebook" in run("rules", "mall-mania", "--paper", "100x150mm", code=1).output
    assert "has no rulebook" in run("rules", EXAMPLES / "spells.yaml", code=1).output


def test_finished_cards_are_told_how_to_get_a_rulebook(run, write):
    write("cards/a.svg", '<svg viewBox="0 0 5 7"><rect width="5" height="7"/></svg>')
    assert "new DIR --pictures" in run("rules", "cards", "--shape", "poker", code=1).stderr


def test_the_rulebook_for_a_build_is_the_same_whichever_pieces_were_drawn(run, tmp_path):
    deck = draw_deck(load_game("mall-mania"), Run(), only=["single-01"])
    name, data = rulebook_file(deck, parse_paper("100x150mm"))
    run("rules", "mall-mania")
    assert (tmp_path / "output" / name).read_bytes() == data
    assert rulebook_file(deck, parse_paper("a4 landscape")) == (name, data)


def test_a_deck_without_a_rulebook_is_built_without_one(tmp_path):
    game = load_game(str(EXAMPLES / "spells.yaml"))
    built = build([(game, Style())], Run(), tmp_path, Layout())
    assert built.files == list(built.sheet_sets)
    assert len(built.files) == 1


def test_the_spanish_theme_translates_everything():
    game, playa = load_game("ice-dream-cone"), yaml.safe_load(PLAYA.read_text(encoding="utf-8"))
    beach = load_theme("beach", game, Run())[1]
    assert set(playa["words"]) == set(beach.words)
    assert set(playa["motifs"]) == set(beach.motifs)
    assert set(playa["cast"]) == {tourist.id for tourist in game.of_kind(Tourist)}

    def values_in(phrase):
        """Nouns are left out, since Spanish spells out those that its adjectives must agree with."""
        names = re.findall(r"\{(?:noun-)?([\w-]+)\}", phrase.lower())
        return {name for name in names if f"noun-{name}" not in beach.words}

    for key, phrase in beach.words.items():
        assert values_in(phrase) == values_in(playa["words"][key]), key


def test_the_spanish_theme_builds_sheets_and_rules(run):
    run("build", "ice-dream-cone", "--theme", PLAYA, "--only", "tourist,token", "-o", "sheets.pdf")
    assert "Capitán Percebe" in words_in("sheets.pdf")
    assert "Imprime al 100" in words_in("sheets.pdf")
    run("rules", "ice-dream-cone", "--theme", PLAYA, "--paper", "letter", "-o", "rules.pdf")
    assert len(page_sizes("rules.pdf")) == 6
    missing = unprinted(str(PLAYA), "ice-dream-cone", "rules.pdf")
    assert missing <= UNUSED
    assert_text_is_clear("rules.pdf")
