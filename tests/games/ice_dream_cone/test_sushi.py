"""The theme that shows that Ice Dream Cone needs no ice cream."""

import re

import pytest

from punchboard.deck.draw import draw_deck
from punchboard.deck.game_file import load_game
from punchboard.games.ice_dream_cone.faces import cone
from punchboard.impose.layout import Layout
from punchboard.jobs.box import Materials, box_of
from punchboard.jobs.rules import rulebook_pages
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.items import GlyphRun, group
from punchboard.scene.walk import groups_in, leaves

WORDS = re.compile(r"(?i)\bice\b|cream|\bcone|scoop|flavour|parlo|waffle|vanilla|chocolate|strawberry|mint\b")
# Every bundled icon that it may show. Portraits and textures are on other shelves.
ALLOWED = re.compile(r"(sushi|little|box)-.*|moon|apart|sand-timer|empty-spot|door-curtain|menu-scroll|rippling-water")
# One of each sign, size of boat and token.
SAMPLE = ["vanilla-mint-star", "*-sun", "cone", "token", *(f"tourist-{n:02}" for n in (1, 5, 9, 13, 17, 25))]


@pytest.mark.parametrize(("variant", "low_ink"), [("round", False), ("square", True)])
def test_its_pieces_rulebook_and_box_have_no_word_or_picture_of_ice_cream(monkeypatch, variant, low_ink):
    monkeypatch.setattr(cone, "_waffle", lambda *_: pytest.fail("a waffle, which has no file, was drawn"))
    run, style = Run(), Style("sushi", variant, low_ink)
    game = load_game("ice-dream-cone", run)
    deck = draw_deck(game, run, style, SAMPLE, backs=True)
    box = box_of(game, run, style, Layout(), Materials(), ["tourist-01", "mint-sun", "cone-1"]).deck
    other_ink = draw_deck(game, run, Style("sushi", variant, not low_ink), SAMPLE, backs=True)
    sides = [side for piece in (*deck.pieces, *other_ink.pieces, *box.pieces) for side in piece.sides.values()]
    art = group(*sides, *(page.scene for page in rulebook_pages(deck)))
    words = " ".join(leaf.text for leaf, _ in leaves(art) if isinstance(leaf, GlyphRun))
    assert all(each in words for each in ("Maki Mountain", "Bandit", "boats", "20–45"))
    assert not WORDS.findall(words)
    icons = {each.file.stem for each in groups_in([art]) if each.file and each.file.parent.name == "icons"}
    assert {"sushi-egg", "sushi-boat", "sushi-steal", "sushi-emblem"} <= icons
    assert not [name for name in icons if not ALLOWED.fullmatch(name)]
