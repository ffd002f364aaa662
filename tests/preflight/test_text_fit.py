from preflight_support import card, text
from punchboard.preflight.text_fit import text_fit_warnings
from punchboard.scene.geometry import rotation, scaling
from punchboard.scene.items import group
from punchboard.scene.path import circle, polygon


def messages(*items, **options):
    return [warning.message for warning in text_fit_warnings([card(*items, **options)])]


def test_size_is_judged_as_printed():
    assert messages(text(pt=7)) == []
    assert messages(text(pt=6.95)) == ['card "one": the text "Hello" prints at 6.9 pt, under 7']
    assert "prints at 5 pt" in messages(group(text(pt=10), transform=scaling(0.5), shared=True))[0]


def test_blanks_are_not_text():
    assert messages(text("  ", at=(0, 0), pt=2)) == []


def test_the_distance_to_the_trim_is_given():
    assert messages(text("HEX", at=(10, 37))) == []
    (warning,) = text_fit_warnings([card(text("HEX", at=(10, 38.5)))])
    assert "is 1.5 mm from the trim line, outside the safe zone of 3 mm" in warning.message
    assert "1.5 mm inwards" in warning.hint
    assert "runs 1.0 mm past the trim line" in messages(text("HEX", at=(10, 41)))[0]


def test_a_round_letter_may_fill_a_round_piece():
    assert messages(text("O", at=(3, 16.9), pt=60), edge=circle((10, 10), 10), safe=2) == []
    assert len(messages(text("H", at=(3, 16.9), pt=60), edge=circle((10, 10), 10), safe=2)) == 1


def test_text_across_a_notch_is_found():
    notched = polygon([(0, 0), (25, 0), (25, 25), (35, 25), (35, 0), (60, 0), (60, 40), (0, 40)])
    assert "past the trim line" in messages(text("One end to the other end", at=(8, 15)), edge=notched)[0]


def test_turned_text_is_found():
    assert messages(text("A rather long line of words")) == []
    assert len(messages(group(text("A rather long line of words"), transform=rotation(90, (10, 20))))) == 1


def test_a_back_is_held_to_the_mirrored_outline():
    wedge = polygon([(0, 0), (60, 40), (0, 40)])
    (message,) = messages(text(), edge=wedge, back=group(text()))
    assert '"Hello" on the back runs' in message


def test_a_safe_zone_wider_than_the_piece_holds_nothing():
    assert len(messages(text(), safe=30)) == 1
