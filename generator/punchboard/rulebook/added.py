"""The cards and other pieces that a deck adds to a built-in game, for its rulebook's contents."""

from collections.abc import Container, Sequence

from punchboard.cards.card import Card
from punchboard.kit.component import Component
from punchboard.kit.kind import Face
from punchboard.rulebook.blocks import Block, grid, hanging, text
from punchboard.rulebook.figures import cut_out
from punchboard.rulebook.setter import SMALL_PT, Setter


def added_piles(components: Sequence[Component], built_in: Container[str]) -> dict[str, list[Component]]:
    """The components that are of no built-in kind, by their table, template or kind. A lone design goes by its id."""
    piles: dict[str, list[Component]] = {}
    for each in components:
        if each.kind not in built_in:
            piles.setdefault(each.pile if isinstance(each, Card) else each.kind, []).append(each)
    return {name if pile[1:] or pile[0].id in piles else pile[0].id: pile for name, pile in piles.items()}


def added_pieces(setter: Setter, components: Sequence[Component], built_in: Container[str]) -> Block | None:
    """A picture, a name and a count for each added pile. The word `noun-NAME` renames one."""
    look, entries = setter.look, []
    for key, pile in added_piles(components, built_in).items():
        piece, name = look.draw_piece(pile[0], False), look.theme.words.get(f"noun-{key}", key.replace("-", " "))
        label = f"{name[:1].upper()}{name[1:]}: {sum(each.count for each in pile)}"
        caption = text(look.paragraph(label, setter.style(SMALL_PT), bold=True))
        entries.append(hanging(cut_out(Face(piece.outline, piece.front), look), 12, caption, align=0.5))
    return grid(entries, 4) if entries else None
