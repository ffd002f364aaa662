"""The parts on the panels of a game's box: its title and its own pieces, on the colours of its theme."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate

from punchboard.base.problems import InputError
from punchboard.base.resources import COMPONENTS
from punchboard.deck.draw import Deck
from punchboard.faces.lineage import COVER, Faces, Side, cover_kind
from punchboard.impose.packing.plan import is_rectangle
from punchboard.jobs.box.featured import featured_pieces, subject
from punchboard.kit.backs import BACK_PARTS, back_field, medallion
from punchboard.kit.look import AnyLook, FontRole
from punchboard.kit.parts import Part, Parts, Place
from punchboard.kit.theme import is_built_in
from punchboard.load.names import pick_name
from punchboard.load.nodes import Text
from punchboard.nets.patterns import NetPattern
from punchboard.rulebook.setter import Setter
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import MM_PER_POINT, Box, Point, fitting, polar, rotation, scaling, translation
from punchboard.scene.items import GlyphRun, Gradient, Group, Item, Shape, Stroke, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import joined, polygon, rect
from punchboard.scene.piece import Piece
from punchboard.scene.walk import leaves
from punchboard.targets.piles import flattened
from punchboard.template.placeholders import Scope
from punchboard.template.templates import bundled_templates
from punchboard.template.theme_values import find_icon

_TEMPLATES = COMPONENTS / "box.yaml"
_COVER, _FACTS = Box(0, 0, 150, 100), Box(0, 0, 75, 10.6)  # the sizes that their templates are written for
_MOST_CROPPED = 1.08
_RAYS = 18
_FIRST_PIECE_SCALE = 1.14
_TALLEST = 1.12  # a shown piece's height, as a share of its nominal size
_TILTS = -9, 7, -4, 11, -12, 5, -6, 9


class BoxArt:
    """Draws the parts that the templates in `components/box.yaml` place on a box."""

    def __init__(self, deck: Deck) -> None:
        self._look, self._featured = deck.look, featured_pieces(deck)
        self._color: Color = deck.look.theme.back.color
        self._dark = self._color.dark
        self._deep = self._color.with_lightness(min(0.3, self._color.lightness - 0.1), 0.9)
        self._overlap = _overlap(self._featured.main)
        self._game, self._facts = deck.game, _facts(deck)
        self._top = group()  # the lid's cover, once it is drawn, since the tray credits its art
        self._templates = deck.look.once(BoxArt, lambda: bundled_templates(_TEMPLATES, deck.look.run))
        own: dict[str, Callable[[Box], Group | None]] = {
            "glow": self._glow,
            "strewn": self._strewn,
            "pieces": lambda box: group(*self._row(self._featured.main, box, self._overlap)),
            "lid-title": self._lid_title,
            "parade": self._parade,
            "contents": self._contents,
            "credit": self._credit,
        }
        self._parts = {
            **{name: Part(partial(self._part_of, name), ("id",)) for name in cover_kind(deck.game.kinds).parts},
            **{name: Part.of_box(draw) for name, draw in own.items()},
            "title": Part(lambda _, place, look: self._title(place.box, place.color), ("id",)),
            "facts": Part(lambda _, place, look: self._facts_plate(place), ("id",)),
            "subject": Part(lambda _, place, look: subject(find_icon(_of(place), look), place.box, look), ("id",)),
            **BACK_PARTS,
        }

    def panels(self, pattern: NetPattern) -> dict[str, Group]:
        """Return the art of each panel of a lid or a tray, by the panel's name."""
        panels = {}
        for name, wall in pattern.walls.items():
            if name == "top":
                panels[name] = self._top = self.cover(wall.upright)
            else:
                panels[name] = self._panel(name if name == "bottom" else f"{pattern.form}-wall", wall.upright)
        return panels

    def _panel(self, name: str, box: Box, **cells: Text) -> Group:
        side, scope = self._templates.find(name).front, Scope(cells, self._look, parts=Parts(self._parts))
        return side.lay_out(scope, side.canvas(self._look, Outline(rect(box))), on_white=False)

    def cover(self, box: Box) -> Group:
        """Draw the theme's painting, or else its scene, or else some of the game's pieces."""
        theme = self._look.theme
        if cover := theme.cover:
            return self._panel("painted-top", box, painting=Text.at(str(cover.file.absolute()), cover.named_at))
        side, pictures = theme.faces.get(COVER, Faces()).front, (motif.icon[0] for motif in theme.motifs.values())
        if side and side.is_users:
            return self._scene(side, box)
        # A built-in scene belongs to its own world, and may show components that this deck lacks.
        if side and all(map(is_built_in, pictures)):
            with suppress(InputError):
                return self._scene(side, box)
        return self._panel("top", box)

    def _scene(self, side: Side | None, box: Box) -> Group:
        """Draw a cover face. It fills a box of nearly its own shape, and lies on the theme's pattern in any other."""
        if side is None:
            return self._panel("top", box)
        fills = max(shape := box.width / box.height * _COVER.height / _COVER.width, 1 / shape) < _MOST_CROPPED
        to_box, template = fitting(_COVER, box, cover=fills), side.template
        look = self._look.enlarged(_COVER.transformed(to_box).width / _COVER.width)
        inherited = {name: Part.of_box(partial(self._scene, whole)) for name, whole in side.inherits.items()}
        scope = Scope(template.defaults, look, parts=Parts(self._parts | inherited))
        art = template.front.lay_out(scope, template.front.canvas(look, Outline(rect(_COVER)), 3, template.text_styles))
        if fills:
            return group(art, transform=to_box)
        return group(self._panel("margin", box), group(art, transform=to_box, clip=rect(_COVER)))

    def _part_of(self, name: str, _: object, place: Place, look: AnyLook) -> Group | None:
        """Draw the component that a cover's layer names: all of it for the part `piece`, and else that part of it."""
        component = look.find_components(_of(place))[0]
        if name == "piece":
            piece = flattened(look.draw_piece(component, False))
            width = piece.outline.box.transformed(fitting(piece.outline.box, place.box)).width
            return self._piece(piece, place.box.center, width / piece.outline.box.width / _scale_for(piece, 1), 0)
        parts = self._game.kinds[component.kind].parts
        return parts[pick_name(name, parts, f"part of a {component.kind}")].draw(component, place, look)

    def _facts_plate(self, place: Place) -> Group | None:
        """Draw the players, age and time, on a plate of the layer's colour."""
        if not any(self._facts.values()):
            return None
        art = self._panel("facts", _FACTS, plate=Text((place.color or self._deep).hex), **self._facts)
        return group(art, transform=fitting(_FACTS, place.box))

    def _strewn(self, box: Box) -> Group:
        """Scatter small pieces along the foot of the lid, on both sides of the players, age and time."""
        unit, small = min(box.height, box.width / 1.3), []
        inner = box.width * 0.3 if any(self._facts.values()) else unit * 0.11
        steps = 2 if any(self._facts.values()) else 3
        for index, piece in enumerate(self._featured.small[: 2 * steps]):
            step, side = index // 2, (-1, 1)[index % 2]
            across = inner + (box.width * 0.42 - inner) * step / (steps - 1)
            at = box.center[0] + side * across, box.height * 0.875 + unit * (0.015, -0.005, -0.015)[step]
            small.append(self._piece(piece, at, unit * (0.14, 0.145, 0.165)[step], _TILTS[index]))
        return group(*small)

    def _lid_title(self, box: Box) -> Group:
        """Draw the title for a wall of the lid, between the emblem and a piece."""
        size, y = min(box.height * 0.6, box.width * 0.14), box.height * 0.47
        inset = size * 0.5 + box.width * 0.045
        title = Box.centered((box.center[0], y), box.width - 2 * inset - size * 1.5, box.height * 0.6)
        emblem = medallion((inset, y), size * 0.55, self._look, self._color)
        extra = self._piece((self._featured.small or self._featured.main)[0], (box.width - inset, y), size * 0.9, 8)
        return group(emblem, extra, self._title(title))

    def _parade(self, box: Box) -> Group:
        size, pieces = box.height * 0.56, self._featured.small or self._featured.main
        count = max(1, int(box.width / (size * 1.55)))
        places = ((box.width * (n + 0.5) / count, box.center[1]) for n in range(count))
        return group(*(self._piece(pieces[n % len(pieces)], at, size, _TILTS[n % 8]) for n, at in enumerate(places)))

    def _contents(self, box: Box) -> Group:
        """Draw the title, and under it each sort of piece in the box, with its number of copies."""
        look, sorts, card = self._look, self._featured.contents[:8], _contents_box(box)
        rows = 1 if len(sorts) <= 3 else 2
        columns = math.ceil(len(sorts) / rows)
        items: list[Item | None] = [Shape(rect(card, 3), look.paper, Stroke(look.ink, 0.2) if look.low_ink else None)]
        for index, (pieces, count) in enumerate(sorts):
            row, column = divmod(index, columns)
            width, height = (card.width - 6) / columns, (card.height - 4) / rows
            x = card.center[0] + (column - (min(columns, len(sorts) - row * columns) - 1) / 2) * width
            y = card.y + 2 + (row + 0.4) * height
            room = Box.centered((x, y), width * 0.84, min(width * 0.6, height * (0.6 if rows == 1 else 0.52)))
            items += self._row(pieces, room, self._overlap if len(sorts) == 1 else 0.45)
            items.append(look.number(f"× {count:,}", (x, y + height * 0.46), min(16, height * 0.5), look.ink))
        return group(*items, self._title(Box(card.x, box.height * 0.06, card.width, box.height * 0.17)))

    def _credit(self, box: Box) -> Group | None:
        look, card, shown = self._look, _contents_box(box), self._featured
        pieces = *shown.main, *shown.small, *(piece for sort, _ in shown.contents[:8] for piece in sort)
        ground = back_field(Outline(rect(box)), look, self._dark)
        credit = look.credit([ground, self._top, *(piece.front for piece in pieces)])
        foot = Box(card.x, card.bottom + 1, card.width, box.height * 0.06)
        return self._words(credit, foot, 6.5, look.field(self._dark).text_color(look.ink), "body")

    def _glow(self, box: Box) -> Group:
        """Draw rays of light from behind the pieces, which fade into the walls' colour."""
        color, step, reach = self._color, 360 / _RAYS, box.width * 0.72
        center = box.center[0], box.height * 0.575
        wedges = (
            polygon([center, polar(center, 2 * reach, step * (n - 0.25)), polar(center, 2 * reach, step * (n + 0.25))])
            for n in range(_RAYS)
        )
        bright, whole = color.with_lightness(max(0.8, color.lightness + 0.1)), rect(box.grown(self._look.overdraw))
        rim = center[0] + reach, center[1]
        halo = Shape(whole, Gradient((bright, color.light, color), center, rim, radial=True))
        rays = Shape(joined(wedges), Gradient((bright.pale, bright, color.light), center, rim, radial=True))
        return group(group(halo, opacity=0.7), group(rays, clip=whole, opacity=0.4))

    def _title(self, box: Box, color: Color | None = None) -> Group | None:
        """Draw the title in pale letters with a dark outline."""
        look, size_pt = self._look, box.height * 0.95 / MM_PER_POINT
        text = self._words(look.title, box, size_pt, look.ink if look.low_ink else color or look.paper, "display")
        runs = [(leaf, matrix) for leaf, matrix in leaves(text or group()) if isinstance(leaf, GlyphRun)]
        if look.low_ink or not runs:
            return text
        letters, em = joined(run.path().transformed(matrix) for run, matrix in runs), runs[0][0].size
        rim = group(Shape(letters, self._deep, Stroke(self._deep, em * 0.19)), shared=True)
        return group(*(group(rim, transform=translation(0, em * drop)) for drop in (0.06, 0.03, 0)), text)

    def _words(self, words: str, box: Box, size_pt: float, color: Color, font: FontRole) -> Group | None:
        """Set the words, or return None if they cannot fit, as on the wall of a very small box."""
        with suppress(InputError):
            return self._look.text(words, box, size_pt, color, font) if words else None
        return None

    def _row(self, pieces: Sequence[Piece], room: Box, overlap: float) -> Iterator[Group]:
        """Lay as many pieces as fit in a shallow arch. The first is the largest, and lies in the middle and on top."""
        sizes = {piece: room.height / _TALLEST * (_FIRST_PIECE_SCALE if piece is pieces[0] else 1) for piece in pieces}
        widths = {
            piece: piece.outline.box.width * _scale_for(piece, size) * (1 - overlap) for piece, size in sizes.items()
        }
        count = max(1, sum(end <= room.width * 1.15 for end in accumulate(widths.values())))
        shown = pieces[: count - 1 if count > 2 and count % 2 == 0 else count]
        places, reach = {shown[0]: 0.0}, widths[shown[0]] / 2 / (1 - overlap)
        for side, wing in ((-1, shown[1::2]), (1, shown[2::2])):
            edge = widths[shown[0]] / 2
            for piece in wing:
                places[piece], edge = side * (edge + widths[piece] / 2), edge + widths[piece]
                reach = max(reach, abs(places[piece]) + widths[piece] / 2 / (1 - overlap))
        shrink, shift = min(1.0, room.width / 2 / reach), places[shown[1]] / 2 if len(shown) == 2 else 0
        for piece in reversed(shown):
            x = (places[piece] - shift) * shrink
            lean = x / room.width
            at = room.center[0] + x, room.center[1] + lean**2 * room.height * 0.55
            yield self._piece(piece, at, sizes[piece] * shrink, lean * 26)

    def _piece(self, piece: Piece, center: Point, size: float, tilt: float) -> Group:
        """Draw a piece's front, with a white edge and a shadow."""
        box = piece.outline.box
        factor = _scale_for(piece, size)
        move = translation(-box.center[0], -box.center[1]).then(scaling(factor)).then(rotation(tilt))
        move = move.then(translation(*center))
        edge = piece.outline.path.transformed(move)
        face = self._look.shared((BoxArt, piece), lambda: piece.face("front"))
        if self._look.low_ink:
            return group(Shape(edge, WHITE, Stroke(self._look.ink, 0.5)), group(face, transform=move))
        rim = max(0.7, size * 0.035)
        shade = group(Shape(edge, self._deep, Stroke(self._deep, rim * 1.6)), opacity=0.45)
        shadow = group(shade, transform=translation(rim * 0.3, rim * 0.8))
        return group(shadow, Shape(edge, WHITE, Stroke(WHITE, rim)), group(face, transform=move))


def _facts(deck: Deck) -> dict[str, Text]:
    """Return the players, age and time in the theme's words, which may use the placeholders of its rulebook."""
    game, setter = deck.game, Setter(deck.look, {})
    if game.type.setter and (playbook := game.type.playbook):
        players = playbook.seating.player_counts(game.components, deck.look.rules) or playbook.players
        setter = game.type.setter(game.components, players, deck.look)
    return {key: setter.word(f"box-{key}") for key in ("players", "age", "time")}


def _of(place: Place) -> str:
    if not place.of:
        raise InputError('this part needs "of" on a cover', hint="name what it shows, as in of: tourist-07")
    return place.of


def _contents_box(bottom: Box) -> Box:
    return bottom.grown(-bottom.height * 0.07)._replace(y=bottom.height * 0.27, height=bottom.height * 0.63)


def _overlap(pieces: Sequence[Piece]) -> float:
    """Tall cards fan out like a hand. Shaped pieces keep apart, or they would merge into one."""
    if not all(is_rectangle(piece.outline) for piece in pieces):
        return -0.12
    return 0.22 if pieces[0].outline.box.height > 1.25 * pieces[0].outline.box.width else 0.03


def _scale_for(piece: Piece, size: float) -> float:
    """Return the scale at which a piece has about the area of a square of this size, and is not much taller."""
    box = piece.outline.box
    return size / max(math.sqrt(box.area), box.height / _TALLEST, box.width / _TALLEST**2)
