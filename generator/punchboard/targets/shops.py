"""Card images at the sizes that print-on-demand shops take."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from punchboard.base.problems import Problems
from punchboard.base.wording import and_more
from punchboard.preflight.text_fit import text_fit_warnings
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import IDENTITY, MM_PER_INCH, Box, fitting, rotation, translation
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece, Side
from punchboard.template.card_sizes import CARD_SIZES, SHOP_DPI, PixelSize

PRESET_OVERDRAW = 7.0  # mm: enough to fill the corners beyond a rounded card's bleed, and the widest canvas
_NEAR = 0.02  # a card within this share of a shop's size is resized to it
_EXACT_MM = 0.1
# A shape is recognised by the least and the most of its bounding box that it fills.
_BOX_SHARES = {"rect": (0.95, 1.01), "circle": (0.78, 0.79), "hexagon": (0.745, 0.775)}


@dataclass(frozen=True)
class Shop:
    """A print-on-demand shop. Its safe zone is as wide as its `bleed`.

    For each of our card sizes, `canvases` has the pixels that the shop asks for, and `products` has its name there.
    """

    title: str
    bleed: float
    canvases: Mapping[str, PixelSize | None]
    products: Mapping[str, str]

    def size_of(self, outline: Outline) -> str | None:
        """Return the name of the size that the outline matches, exactly or nearly, if the shop sells one."""
        sold = (name for name, canvas in self.canvases.items() if canvas and _has_cut_of(outline, name))
        nearest = min(sold, key=lambda name: _misfit(outline, name), default=None)
        return nearest if nearest and _misfit(outline, nearest) <= _NEAR * min(outline.box[2:]) else None

    def product_of(self, outline: Outline) -> str:
        """Return what to order: the shop's name for the card, or else its size."""
        name = self.size_of(outline)
        width, height = CARD_SIZES[name].mm if name else outline.box[2:]
        return self.products.get(name or "", f"{round(width, 2):g} x {round(height, 2):g} mm")

    def page_of(self, piece: Piece, side: Side) -> Page:
        """Centre a face on the shop's canvas, on white. It is turned if the shop's card stands the other way."""
        trim, placing = piece.outline.box, IDENTITY
        box = trim.grown(self.bleed)
        if (name := self.size_of(piece.outline)) and (canvas := self.canvases[name]):
            width, height = CARD_SIZES[name].mm
            if width != height and (trim.width > trim.height) != (width > height):
                placing = rotation(90 if side == "front" else -90)  # the back is seen from the other side
            turned, trim = trim.transformed(placing), Box.centered((0, 0), width, height)
            is_exact = _misfit(piece.outline, name) <= _EXACT_MM
            centred = translation(-turned.center[0], -turned.center[1])
            placing = placing.then(centred if is_exact else fitting(turned, trim, cover=True))
            box = Box.centered((0, 0), *(pixels / SHOP_DPI * MM_PER_INCH for pixels in canvas))
        art = group(piece.sides.get(side), transform=placing)
        return Page(box, Group((Shape(rect(box.grown(1)), WHITE), art)), trim)

    def warn_of_sizes(self, pieces: Sequence[Piece], problems: Problems) -> None:
        """Warn once for each size that is not exactly one of the shop's."""
        alike: dict[Outline, list[Piece]] = {}
        for piece in pieces:
            alike.setdefault(piece.outline, []).append(piece)
        for outline, (first, *others) in alike.items():
            width, height = (round(side, 2) for side in outline.box[2:])
            subject = f"{and_more(first.id, len(others))} is {width:g} x {height:g} mm"
            if (name := self.size_of(outline)) is None:
                known = ", ".join(name for name, canvas in self.canvases.items() if canvas)
                hint = f"it has the shop's bleed; check it against their template (known: {known})"
                problems.warn(f"{subject}, which is no card size known for {self.title}", first.where, hint)
            elif _misfit(outline, name) > _EXACT_MM:
                exact = "{:g} x {:g} mm".format(*CARD_SIZES[name].mm)
                problems.warn(f"{subject}, and is resized to {exact}", first.where, f"write shape: {name}")


def _has_cut_of(outline: Outline, name: str) -> bool:
    least, most = _BOX_SHARES[CARD_SIZES[name].cut]
    return least <= outline.box_share <= most


def _misfit(outline: Outline, name: str) -> float:
    """Return how many mm the outline is from the named size, on the side that differs most."""
    return max(abs(a - b) for a, b in zip(sorted(outline.box[2:]), sorted(CARD_SIZES[name].mm), strict=True))


def warn_of_text(pieces: Sequence[Piece], safe: float, problems: Problems) -> None:
    """Warn of text outside a shop's safe zone, whatever safe zone the template has."""
    for warning in text_fit_warnings(replace(piece, safe=safe) for piece in pieces):
        problems.add(warning)


_GAME_CRAFTER_DECKS = {
    "poker": "Poker Deck",
    "euro-poker": "Euro Poker Deck",
    "bridge": "Bridge Deck",
    "tarot": "Tarot Deck",
    "mini": "Mini Deck",
    "micro": "Micro Deck",
    "business": "Business Deck",
    "domino": "Domino Deck",
    "jumbo": "Jumbo Deck",
    "square": "Small Square Deck",
    "euro-square": "Euro Square Deck",
    "large-square": "Square Deck",
    "us-game": "US Game Deck",
    "mint-tin": "Mint Tin Deck",
    "round": "Circle Deck",
    "hex": "Hex Deck",
}
SHOPS = {
    "game-crafter": Shop(
        "The Game Crafter", 0.125 * MM_PER_INCH, {n: s.game_crafter for n, s in CARD_SIZES.items()}, _GAME_CRAFTER_DECKS
    ),
    "makeplayingcards": Shop(
        "MakePlayingCards", 0.12 * MM_PER_INCH, {n: s.makeplayingcards for n, s in CARD_SIZES.items()}, {}
    ),
}
