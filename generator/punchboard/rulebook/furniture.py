"""The blocks that the built-in rulebooks share: a title banner, the opening, and cards to cut out."""

from collections.abc import Sequence
from functools import cache

from punchboard.art.text import Paragraph
from punchboard.base.limits import MAX_LENGTH_MM
from punchboard.base.problems import Location
from punchboard.base.resources import COMPONENTS
from punchboard.kit.backs import back_field
from punchboard.kit.parts import Part, Parts
from punchboard.rulebook.blocks import Block, Laid, backed, hanging, picture, stack
from punchboard.rulebook.figures import Figure
from punchboard.rulebook.paginator import drawn
from punchboard.rulebook.setter import SMALL_PT, Setter, span
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.layers import layers_in
from punchboard.scene.outline import Outline
from punchboard.scene.path import circle, joined, polyline, rect
from punchboard.template.placeholders import Scope
from punchboard.template.templates import bundled_templates

_BANNER_HEIGHT = 46
_CARD_MARGIN = 3.5


def banner(setter: Setter, hero: Figure, players: Sequence[int]) -> Block:
    look = setter.look
    title = setter.paragraph(look.title, 40, setter.accent, "display", "center", markup=False)
    tagline = setter.line(setter.word("rules-tagline"), 11.5, align="center")
    count = setter.line(setter.word("rules-players", players=span(players)), 11.5, setter.accent, "display", "center")
    shown = None if look.theme.cover else hero
    return title_banner(setter, title, look.theme.at("title"), stack(tagline, count, gap=2), shown)


def title_banner(
    setter: Setter, title: Paragraph, where: Location | None, under: Block | None, hero: Figure | None
) -> Block:
    """The title on the pattern of the theme's backs, beside a `hero` picture or the theme's cover, or in the middle.

    With both, the cover takes the pattern's place.
    """
    look, cover = setter.look, setter.look.theme.cover
    is_centred = not (hero or cover)

    def lay(width: float) -> Laid:
        inner = width * (0.76 if is_centred else 0.55) - 10
        below = stack(under)(inner)
        box = Box(0, 0, width, max(_BANNER_HEIGHT, below.height + 35))
        plate = Box((width - inner - 10) / 2 if is_centred else 6, 6, inner + 10, box.height - 12)
        room = Box(5, 2.5, inner, plate.height - below.height - (7 if under else 5))
        ground = Shape(rect(plate._replace(x=0, y=0), 3), WHITE, Stroke(look.ink, 0.5))
        words = group(None if look.low_ink and not cover else ground, title.fitted(room, "middle", where))
        lettered = Laid(plate.height, words, parts=[below.at(5, plate.height - below.height - 3.5, inner)])
        parts, beyond = [(plate, lettered)], width - plate.right - 8
        if hero:
            parts.append(picture(hero, box.height - 6, exact=True)(beyond).at(plate.right + 4, 3, beyond))
        window = box if hero else box._replace(x=plate.right + 6, width=beyond + 2)
        painting = cover and group(look.pictures.image(cover, window, cover=True), clip=rect(window))
        art = group(
            group(back_field(Outline(rect(box)), look, look.theme.back.color), painting, clip=rect(box, 4)),
            Shape(rect(box, 4), stroke=Stroke(look.ink, 0.4)) if look.low_ink else None,
        )
        return Laid(box.height, art, where, parts)

    return lay


def opening(setter: Setter, is_playable: bool) -> Block:
    """The story, and a warning if the deck is too small to play."""
    notice = None if is_playable else setter.panels(setter.text("rules-partial-deck"))
    return stack(setter.text("rules-story", 11), notice, gap=3)


def cut_here(setter: Setter) -> Block:
    line = Stroke(setter.ink, 0.55)
    blades = joined(polyline((2.8, 5 + 1.5 * side), (9.6, 5 - 2.4 * side)) for side in (1, -1))
    rings = joined(circle((1.7, 5 + 2.3 * side), 1.35) for side in (1, -1))
    scissors = Figure(Box(0, 0, 10, 10), group(Shape(joined((blades, rings)), stroke=line)))
    return hanging(scissors, 5, setter.text("rules-cut-out", SMALL_PT), 1.8, align=0.5)


def cut_out_card(setter: Setter, template: str, **blocks: Block | None) -> Block:
    """A card from `components/aids.yaml`, with these blocks as its parts."""
    look = setter.look
    side = look.once(cut_out_card, lambda: bundled_templates(COMPONENTS / "aids.yaml", look.run)).find(template).front
    line = Stroke(setter.ink, 0.2, "butt", dash=(1.6, 1.2))
    parts = {name: _part(cache(stack(block)), setter.is_mirrored) for name, block in blocks.items()}
    parts["cutting-line"] = Part.of_box(lambda box: group(Shape(rect(box), stroke=line)))
    scope = Scope({}, look, parts=Parts(parts))

    def laid_out(width: float, height: float) -> Group:
        canvas = side.canvas(look, Outline(rect(Box(0, 0, width, height))), _CARD_MARGIN)
        return side.lay_out(scope, canvas, on_white=False)

    def lay(width: float) -> Laid:
        *_, (last, at) = layers_in(laid_out(width, MAX_LENGTH_MM))
        height = last.box.transformed(at).bottom + _CARD_MARGIN
        return Laid(height, laid_out(width, height))

    return lay


def _part(block: Block, is_mirrored: bool) -> Part:
    part = Part.of_box(lambda box: drawn(block(box.width), box, is_mirrored))
    return part._replace(height=lambda width: block(width).height)


def card_title(setter: Setter, key: str) -> Block:
    look = setter.look
    title = setter.line(setter.word(key), 11, setter.ink if look.low_ink else WHITE, "display", "center")
    edge = Stroke(setter.ink, 0.25) if look.low_ink else None
    return backed(title, lambda box: Shape(rect(box, 1.8), look.field(setter.accent), edge), 1.1)
