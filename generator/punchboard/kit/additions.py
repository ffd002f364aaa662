"""What an expansion adds to a built-in game: flavours, symbols, types, tokens and rewards."""

from collections.abc import Collection
from difflib import SequenceMatcher

from punchboard.art.picture_names import PictureRef, shelf
from punchboard.base.problems import InputError
from punchboard.load.names import find_name, plain_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.numbers import parse_choice
from punchboard.load.values import parse_name

MOST_NEW = 4  # flavours, symbols or types: there are this many spare shapes and low-ink patterns
_ALIKE = 0.8  # "choclate" is more like "chocolate" than this, and "raspberry" is less like "strawberry"


def misspelt(name: str, known: Collection[str]) -> str | None:
    """The known name that this one is a slip for, if any."""
    typed = plain_name(name)[:100]
    for each in known:
        if sorted(typed) == sorted(each) or SequenceMatcher(None, typed, each).ratio() >= _ALIKE:
            return each
    return None


def parse_known_or_new(value: object, known: tuple[str, ...], what: str) -> str:
    if not isinstance(value, str) or not value.strip() or find_name(value, known):
        return parse_choice(value, known, what)
    if meant := misspelt(value, known):
        raise InputError(f'unknown {what} "{value}"', location_of(value), f'did you mean "{meant}"?')
    return Text.at(plain_name(parse_name(value)), location_of(value))


def spare_shape(index: int) -> PictureRef:
    """The icon of a new symbol or type that the theme gives no picture."""
    return PictureRef(list(shelf("spare").values())[index])
