"""Finds motifs whose colours a player could confuse."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from punchboard.base.problems import Problem
from punchboard.base.wording import listed
from punchboard.deck.draw import Deck
from punchboard.kit.theme import Motif, is_built_in
from punchboard.preflight.findings import MOST_NAMED, capped, rounded_down
from punchboard.preflight.vision import NORMAL, VISIONS, color_seen
from punchboard.scene.color import Color, Triple
from punchboard.template.paint import on_white

# Oklab distance x 100, where 2 is just noticeable side by side. The Okabe-Ito palette was made for colour-blind
# readers, and its closest two colours differ by 7 for them.
LEAST_DIFFERENCE = {vision: 10.0 if vision == NORMAL else 7.0 for vision in VISIONS}

_PRINTED_BLACK = 0.02  # the light that solid ink still reflects, which hides differences between very dark colours


def difference(one: Color, other: Color, vision: str) -> float:
    return 100 * math.dist(_printed(one, vision), _printed(other, vision))


@lru_cache(maxsize=4096)
def _printed(color: Color, vision: str) -> Triple:
    seen = color_seen(on_white(color), vision)
    red, green, blue = (_PRINTED_BLACK + (1 - _PRINTED_BLACK) * light for light in seen.linear)
    return Color.from_linear((red, green, blue)).oklab


def _confusions(one: Color, other: Color) -> list[str]:
    """Lists the visions that confuse two colours, worst first. If normal vision does, only that is listed."""
    close = [vision for vision in VISIONS if difference(one, other, vision) < LEAST_DIFFERENCE[vision]]
    return [NORMAL] if NORMAL in close else sorted(close, key=lambda vision: difference(one, other, vision))


def motif_warnings(deck: Deck) -> list[Problem]:
    """Returns a warning for each colour that should change. Low ink prints no colours, so it gets none."""
    if deck.look.low_ink:
        return []
    motifs: Mapping[str, Motif] = deck.look.theme.motifs
    sets = sets_of(deck.game.rules) if (sets_of := deck.game.type.motif_sets) else [tuple(motifs)]
    found = [warning for keys in sets for warning in _warnings({key: motifs[key] for key in keys if key in motifs})]
    return capped(found, f'motifs of the theme "{deck.style.theme}" are hard to tell from another')


def _warnings(motifs: Mapping[str, Motif]) -> Iterator[Problem]:
    # The later of a pair gets the warning, so that it points into the user's file rather than an inherited one.
    keys = sorted(motifs, key=lambda key: not is_built_in(motifs[key].raw("color")))
    for index, key in enumerate(keys):
        color = motifs[key].color
        close = {other: visions for other in keys[:index] if (visions := _confusions(color, motifs[other].color))}
        if not close:
            continue
        nearest = min(close, key=lambda other: difference(color, motifs[other].color, close[other][0]))
        visions = close.pop(nearest)
        figure = rounded_down(difference(color, motifs[nearest].color, visions[0]))
        sight = "in normal vision" if visions == [NORMAL] else f"with {' or '.join(visions)}"
        message = (
            f'the colours of "{key}" and "{nearest}" are hard to tell apart {sight}: '
            f"they differ by {figure}, under {LEAST_DIFFERENCE[visions[0]]:g}"
        )
        message += f'; "{key}" is also close to {listed(list(close), MOST_NAMED)}' if close else ""
        hint = _hint(color, [motif.color for other, motif in motifs.items() if other != key])
        yield Problem("warning", message, motifs[key].at("color"), hint)


def _hint(color: Color, others: Sequence[Color]) -> str:
    for step in range(1, 61):
        for shift, direction in ((step / 100, "lighter"), (-step / 100, "darker")):
            shade = Color.from_hex(color.with_lightness(color.lightness + shift).hex)
            if 0.25 < shade.lightness < 0.96 and not any(_confusions(shade, other) for other in others):
                return f'make it {direction}: "{shade.hex}" stands apart from the rest in every vision'
    return "spread the motifs' colours from light to dark, since everyone sees lightness"
