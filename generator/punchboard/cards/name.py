"""What a card calls itself."""

from contextlib import suppress
from functools import partial

from punchboard.art.markup import Markup
from punchboard.base.problems import InputError
from punchboard.cards.card import Card
from punchboard.kit.look import AnyLook
from punchboard.load.table_rows import Fault
from punchboard.template.theme_values import find_icon

_NAME_FIELDS = "name", "title", "card-name", "card-title"


def card_name(card: Card, look: AnyLook) -> str:
    """The words of its name or title, without markup or icons. A field that is printed comes first."""
    template = card.template
    cells = map(card.cells.get, sorted(_NAME_FIELDS, key=lambda field: not template.fields.get(field)))
    name = next((cell for cell in cells if cell and not isinstance(cell, Fault)), "")
    styles = template.text_styles.styles
    with suppress(InputError):  # a column that is not printed need not be sound markup
        spans = Markup(partial(find_icon, look=look), {style: {} for style in styles}).spans(name)
        return "".join(span.content if isinstance(span.content, str) else " " for span in spans)
    return name
