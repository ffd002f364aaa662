"""Finds text that other text, or a later opaque layer, is printed over."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from punchboard.preflight.findings import Check, Fault, quoted
from punchboard.preflight.ink import MarkFinder, hides
from punchboard.preflight.letters import PlacedText
from punchboard.scene.geometry import Box
from punchboard.scene.layers import Mark

_CLASHING_SHARE = 0.2  # of the smaller letter's box; a tail that only nears the next line shares less
_BAND = 20  # mm
_WATERMARK_RATIO = 4  # text this much larger than the text on it is a background


def collisions(marks: Sequence[Mark], texts: Mapping[int, PlacedText], finder: MarkFinder) -> Iterator[Fault]:
    """`texts` holds the marks that are text, by their index in `marks`."""
    reaches = {
        n: texts[n].reach if n in texts else finder.reach(*marks[n][:2])
        for n in range(min(texts, default=len(marks)) + 1, len(marks))
    }
    # A board may have thousands of texts, so each is compared only with the marks in its own band.
    edges = [(n, box.x, box.y, box.right, box.bottom) for n, box in reaches.items() if box]
    bands: dict[tuple[float, float], list[tuple[int, float, float]]] = {}
    for index, text in texts.items():
        if not text.reach:
            continue
        x, right = text.reach.x, text.reach.right
        band = top, bottom = text.reach.y // _BAND * _BAND, (text.reach.bottom // _BAND + 1) * _BAND
        if band not in bands:
            bands[band] = [(n, x0, x1) for n, x0, y0, x1, y1 in edges if y0 <= bottom and y1 >= top]
        for later in [n for n, x0, x1 in bands[band] if n > index and x0 <= right and x1 >= x]:
            mark, other, reach = marks[later], texts.get(later), reaches[later]
            if not (shared := reach and reach.overlap(text.reach)):
                continue
            if other and (count := _clashes(text, other, shared)):
                message, hint = f"has {quoted(other.typed)} printed over it", "move one, or put both in a stack"
                yield Fault(Check.COVERED_TEXT, "text", count, text.layer, text.typed, message, hint)
            elif not other and (count := sum(hides(mark, letter.center) for letter in text.letters_in(shared))):
                message, hint = "is hidden by a later layer", "move one, or list the text after that layer"
                yield Fault(Check.COVERED_TEXT, "layer", count, text.layer, text.typed, message, hint)


def _clashes(under: PlacedText, over: PlacedText, box: Box) -> int:
    """Counts the pairs of letters that collide. A shadow, a watermark and faded text are taken to be deliberate."""
    if under.typed == over.typed or under.size_pt >= _WATERMARK_RATIO * over.size_pt or under.is_faded or over.is_faded:
        return 0
    return sum(
        both.area > _CLASHING_SHARE * min(one.area, other.area)
        for one, other in product(under.letters_in(box), over.letters_in(box))
        if (both := one.overlap(other))
    )
