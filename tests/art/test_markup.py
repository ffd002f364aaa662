import pytest

from punchboard.art.markup import Markup
from punchboard.art.picture_names import find_picture
from punchboard.base.problems import InputError


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Pay :gem stone: now", ["Pay ", "1F48E", " now"]),
        ("Cost:pay two:coin:", ["Cost:pay two", "1FA99"]),
        (":coin: or :coin::coin:", ["1FA99", " or ", "1FA99", "1FA99"]),
        ("Note: at 1:30, say this: go", ["Note: at 1:30, say this: go"]),
    ],
)
def test_icon_names_may_hold_spaces_and_other_colons_stay(text, parts):
    found = [span.content for span in Markup(find_picture).spans(text) if span.content]
    assert [part if isinstance(part, str) else part.file.stem for part in found] == parts


def test_a_misspelt_name_with_a_space_is_an_error():
    with pytest.raises(InputError, match='did you mean "gem-stone"'):
        list(Markup(find_picture).spans("Pay :gem stne:"))
