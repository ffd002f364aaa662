"""A theme's phrases are filled by the same rules as a template's text."""

import pytest

from punchboard import InputError
from punchboard.load.placeholders import filled

VALUES = {"shop": "stall", "Shop": "Stall", "count": 0}


def test_a_phrase_takes_changes_and_doubled_braces_and_tells_capitals_apart():
    phrase = "{Shop}: a {shop}, { shop|upper }, {count}, {{shop}}, {{{count}}}"
    assert filled(phrase, VALUES) == "Stall: a stall, STALL, 0, {shop}, {0}"


@pytest.mark.parametrize("typed", ["a { b", ":-{", "{}", "{ }", "{1, 2, 3}", "{two words}", "{...}", "} {"])
def test_a_brace_that_opens_no_placeholder_prints_in_a_phrase(typed):
    assert filled(typed + " {shop}", VALUES) == typed + " stall"


@pytest.mark.parametrize("phrase", ["{shpo}", "{shop|uper}"])
def test_a_slip_in_a_phrase_is_an_error(phrase):
    with pytest.raises(InputError, match=r"has no \{sh.*\} to fill in"):
        filled(phrase, VALUES)
