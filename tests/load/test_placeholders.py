"""A theme's phrases are filled by the same rules as a template's text."""

import pytest

from punchboard import InputError
from punchboard.load.placeholders import filled

VALUES = {"shop": "stall", "Shop": "Stall", "count": 0}


def test_a_phrase_takes_changes_and_doubled_braces_and_tells_capitals_apart():
    phrase = "{Shop}: a {shop}, { shop|upper }, {count}, {{shop}}, {{{count}}}"
    assert filled(phrase, VALUES) == "Stall: a stall, STALL, 0, {shop}, {0}"


@pytest.mark.parametrize(("phrase", "message"), [("{shpo}", "has no {shpo} to fill in"), ("a { b", "opens no")])
def test_a_slip_in_a_phrase_is_an_error(phrase, message):
    with pytest.raises(InputError, match=message):
        filled(phrase, VALUES)
