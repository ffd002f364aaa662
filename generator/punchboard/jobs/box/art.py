"""The parts on the panels of a game's box: its title and its own pieces, on the colours of its theme."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate

from punchboard.base.problems import InputError
from punchboard.base.resources import COMPONENTS
from punchboard.deck.draw import Deck
from punchboard.impose.packing.plan import is_rectangle
from punchboard.jobs.box.featured import featured_pieces
from punchboard.kit.backs import BACK_PARTS, back_field, medallion
from punchboard.kit.look import FontRole
from punchboard.kit.parts import Part, Parts
from punchboard.nets.patterns import NetPattern
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import MM_PER_POINT, Box, Point, polar, rotation, scaling, translation
from punchboard.scene.items import GlyphRun, Gradient, Group, Item, Shape, Stroke, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import joined, polygon, rect
from punchboard.scene.piece import Piece
from punchboard.scene.walk import leaves
from punchboard.template.placeholders import Scope
from punchboard.template.templates import bundled_templates

_TEMPLATES = COMPONENTS / "box.yaml"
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
        playbook = deck.game.type.playbook
        players = playbook and f"{playbook.players[0]}–{playbook.players[-1]}"
        self._players = players and deck.look.word("rules-players", players=players)

    def panels(self, pattern: NetPattern) -> dict[str, Group]:
        """Return the art of each panel of a lid or a tray, by the panel's name."""
        look, wall = self._look, f"{pattern.form}-wall"
        templates = look.once(BoxArt, lambda: bundled_templates(_TEMPLATES, look.run))
        own: dict[str, Callable[[Box], Group | None]] = {
            "glow": self._glow,
            "strewn": self._strewn,
            "pieces": lambda box: group(*self._row(self._featured.main, box, self._overlap)),
            "players": self._badge,
            "title": self._title,
            "lid-title": self._lid_title,
            "parade": self._parade,
            "contents": self._contents,
            "credit": self._credit,
        }
        parts = {name: Part.of_box(draw) for name, draw in own.items()}
        scope = Scope({}, look, parts=Parts(BACK_PARTS | parts))
        sides = {name: templates.find(name if name in ("top", "bottom") else wall).front for name in pattern.walls}
        return {
            name: sides[name].lay_out(scope, sides[name].canvas(look, Outline(rect(each.upright))), on_white=False)
            for name, each in pattern.walls.items()
        }

    def _strewn(self, box: Box) -> Group:
        """Scatter small pieces along the foot of the lid, on both sides of the number of players."""
        unit, foot, small = _unit(box), box.height * 0.875, []
        inner = unit * (0.25 if self._players else 0.11)
        for index, piece in enumerate(self._featured.small[:6]):
            step, side = index // 2, (-1, 1)[index % 2]
            across = inner + (box.width * 0.41 - inner) * step / 2
            at = box.center[0] + side * across, foot + unit * (0.015, 0.02, -0.015)[step]
            small.append(self._piece(piece, at, unit * (0.14, 0.135, 0.165)[step], _TILTS[index]))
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
        credit = look.credit([back_field(Outline(rect(box)), look, self._dark), *(piece.front for piece in pieces)])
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

    def _title(self, box: Box) -> Group | None:
        """Draw the title in pale letters with a dark outline."""
        look, size_pt = self._look, box.height * 0.95 / MM_PER_POINT
        text = self._words(look.title, box, size_pt, look.ink if look.low_ink else look.paper, "display")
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

    def _badge(self, lid: Box) -> Group | None:
        if not self._players:
            return None
        look, unit = self._look, _unit(lid)
        box = Box.centered((lid.center[0], lid.height * 0.875 + unit * 0.015), unit * 0.31, unit * 0.09)
        plate = Shape(
            rect(box, box.height / 2), look.field(self._deep), Stroke(look.ink if look.low_ink else look.paper, 0.4)
        )
        color = look.field(self._deep).text_color(look.ink)
        return group(plate, self._words(self._players, box.grown(-unit * 0.018), unit * 0.13, color, "numbers"))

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


def _unit(lid: Box) -> float:
    """Return the length by which small things on the lid are measured."""
    return min(lid.height, lid.width / 1.3)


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
