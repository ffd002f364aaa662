"""The cards that print shops sell, by the names that a template's `shape` takes."""

import math
from itertools import product
from typing import Literal, NamedTuple

from punchboard.scene.geometry import MM_PER_INCH, Box, Point

SHOP_DPI = 300
PixelSize = tuple[int, int]
SHOP_DPIS = 300, 600, 800, 1200
SHOP_BLEEDS = 3.175, 3.048, 3.0  # 0.125 in, 0.12 in and 3 mm
_SHOP_CARDS = (63.5, 88.9), (63, 88), (57.15, 88.9)
_NEAR_CARD = 2.3  # mm


class CardSize(NamedTuple):
    """`mm` is the trim. Each shop's canvas is given in pixels, since it is not always the trim and its bleed."""

    mm: Point
    game_crafter: PixelSize | None
    makeplayingcards: PixelSize | None
    cut: Literal["rect", "circle", "hexagon"] = "rect"


def _inches(width: float, height: float) -> Point:
    return round(width * MM_PER_INCH, 3), round(height * MM_PER_INCH, 3)


CARD_SIZES = {
    "poker": CardSize(_inches(2.5, 3.5), (825, 1125), (822, 1122)),
    "euro-poker": CardSize((63, 88), (825, 1125), (816, 1110)),
    "bridge": CardSize(_inches(2.25, 3.5), (750, 1125), (747, 1122)),
    "tarot": CardSize(_inches(2.75, 4.75), (900, 1500), (897, 1497)),
    "mini": CardSize(_inches(1.75, 2.5), (600, 825), (597, 822)),
    "micro": CardSize(_inches(1.25, 1.75), (450, 600), (447, 597)),
    "business": CardSize(_inches(2, 3.5), (675, 1125), (672, 1122)),
    "domino": CardSize(_inches(1.75, 3.5), (600, 1125), (597, 1122)),
    "jumbo": CardSize(_inches(3.5, 5.5), (1125, 1725), None),
    "small-square": CardSize(_inches(2, 2), None, (672, 672)),
    "square": CardSize(_inches(2.5, 2.5), (825, 825), (822, 822)),
    "euro-square": CardSize((70, 70), (900, 900), (897, 897)),
    "large-square": CardSize(_inches(3.5, 3.5), (1125, 1125), (1122, 1122)),
    "us-game": CardSize((56, 87), (750, 1125), (732, 1101)),
    "mint-tin": CardSize((52, 87), (750, 1125), None),
    "mini-american": CardSize((41, 63), None, (555, 816)),
    "mini-european": CardSize((44, 67), None, (591, 864)),
    "round": CardSize(_inches(3.5, 3.5), (1125, 1125), (1122, 1122), "circle"),
    "hex": CardSize(_inches(3.75, 3.25), (1200, 1050), (1182, 1047), "hexagon"),
}


def shop_bleed(pixels: tuple[int, int] | None, trim: Box) -> float:
    """The bleed of a picture that has the size of a print shop's template for this piece, or else 0."""
    if pixels is None:
        return 0
    for dpi, bleed in product(SHOP_DPIS, SHOP_BLEEDS):
        full = [(side + 2 * bleed) / MM_PER_INCH * dpi for side in (trim.width, trim.height)]
        if math.dist(pixels, full) <= dpi / 200:
            return bleed
    # A shop takes 63 x 88 mm art on its 2.5 x 3.5 in template, and the other way round.
    for dpi, bleed in product(SHOP_DPIS, SHOP_BLEEDS):
        sides = [count / dpi * MM_PER_INCH - 2 * bleed for count in pixels]
        is_card = any(math.dist(sorted(sides), card) < 0.1 for card in _SHOP_CARDS)
        if is_card and math.dist(sides, (trim.width, trim.height)) <= _NEAR_CARD:
            return bleed
    return 0
