"""A card whose shape folds: its pattern, and the art of each panel."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from punchboard.base.limits import MAX_LENGTH_MM
from punchboard.base.problems import InputError
from punchboard.cards.card import Card
from punchboard.kit.kind import Face
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Part, Parts, Place
from punchboard.load.names import pick_name, plain_name
from punchboard.load.nodes import location_of
from punchboard.nets import patterns
from punchboard.nets.face import ground_color, net_face, panel_safe
from punchboard.nets.patterns import NetPattern
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import MM_PER_POINT, Box, rotation
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.net import DIE_FACES
from punchboard.scene.outline import Outline
from punchboard.scene.path import circle, rect
from punchboard.scene.walk import leaves
from punchboard.template.artwork import Artwork, part_layer, theme_back
from punchboard.template.background import Background
from punchboard.template.layer import Layer
from punchboard.template.placeholders import Scope
from punchboard.template.shapes import CutShape
from punchboard.template.templates import PanelEntry, Template
from punchboard.template.values import read

_PIPS = (-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)  # in the order that a die gains them
_SPINES = "left", "right"
_TITLE_PT, _SMALLEST_TITLE_PT = 16.0, 6.5


class _BarePanel(NamedTuple):
    name: str
    ground: Group
    safe: float


def folding_front(card: Card, shape: CutShape, scope: Scope, look: AnyLook, safe: float) -> Face:
    template = card.template
    pattern, held = _pattern(card, shape, look)
    if (longest := max(pattern.outline.box[2:])) > MAX_LENGTH_MM:
        raise InputError(f"it is {longest:,.0f} mm across, over the limit of {MAX_LENGTH_MM:,} mm")
    designs, art = _designs(template, pattern), {}
    for name, wall in pattern.walls.items():
        outline, margin = Outline(rect(wall.upright)), panel_safe(wall.upright, safe)
        if name == "back" and name not in designs and template.back == "theme":
            art[name] = theme_back(outline, look)
            continue
        design = designs.get(name) or _over(template.front)
        canvas = design.canvas(look, outline, margin, template.text_styles)
        art[name] = design.lay_out(scope, canvas)
        # A die's face or a box's side that the template leaves bare gets its pips, or the game's title.
        if name not in designs and (pattern.form == "die" or (pattern.form == "tuckbox" and name != "front")):
            mark, draw = ("pips", _pips) if pattern.form == "die" else ("title", _title)
            parts = Parts({mark: Part(draw, ("shape",))}, _BarePanel(name, art[name], margin))
            layer = part_layer(mark, f"{plain_name(template.name)}.{name}.0")
            art[name] = group(art[name], layer.place(scope._replace(parts=parts), canvas))
    return net_face(pattern, art, look, safe, held)


def _pattern(card: Card, shape: CutShape, look: AnyLook) -> tuple[NetPattern, frozenset[str]]:
    """The folding pattern, and the ids of the components that it holds if it is a tuck box."""
    scope = Scope(card.cells, look)
    thickness = read(shape.thickness, scope, patterns.BOX_CARD_MM) / look.scale
    if shape.standee and (sides := shape.standee.get(scope)):
        return patterns.standee(*sides), frozenset()
    if shape.die and (side := shape.die.get(scope)):
        return patterns.die(side, thickness), frozenset()
    if shape.tuckbox and (inside := read(shape.tuckbox.size, scope, None)):
        return patterns.tuck_box(inside, thickness), frozenset()
    if shape.tuckbox and (names := read(shape.tuckbox.holds, scope, None)):
        contents = {key: held for name in names for key, held in _contents(name, card, look).items()}
        inside = shape.tuckbox.room_for(list(contents.values()), scope, look.scale)
        return patterns.tuck_box(inside, thickness), frozenset(contents)
    raise InputError("a field that the shape needs is blank")


def _contents(name: str, box: Card, look: AnyLook) -> dict[str, tuple[Outline, int]]:
    """The outline and count of each component that the name selects, as `--only` would."""
    found = {}
    for component in look.find_components(name):
        if not isinstance(component, Card) or not component.template.shape:
            found[component.id] = look.draw_piece(component, False).outline, component.count
        elif not component.template.shape.folds:
            found[component.id] = component.template.shape.outline(Scope(component.cells, look)), component.count
        elif component.id != box.id:
            message = f'"{component.id}" folds, and a tuck box is sized only from flat pieces'
            raise InputError(message, location_of(name), "give its size, as in {tuckbox: [65, 90, 20]}")
    if not found:
        raise InputError("a tuck box cannot hold itself", location_of(name))
    return found


def _designs(template: Template, pattern: NetPattern) -> dict[str, Artwork]:
    """The artwork of each panel that has layers of its own or repeats another panel's."""
    is_die = pattern.form == "die"
    names = {str(number): name for number, name in enumerate(DIE_FACES, 1) if is_die}
    names |= {name: name for name in pattern.walls}

    def panel(typed: str) -> str:
        return names[pick_name(typed, names, f"{pattern.form} panel", location_of(typed))]

    designs = {"front": template.front} if template.front.layers else {}
    if isinstance(template.back, Artwork):
        designs["back"] = _over(template.front, template.back.background, template.back.layers)
    written: dict[str, PanelEntry] = {}
    for typed, entry in template.panels.items():
        if written.setdefault(panel(typed), entry) is not entry:
            raise InputError(f'"{typed}" is the {panel(typed)} panel, which is given twice', location_of(typed))
    for name, entry in sorted(written.items(), key=lambda pair: bool(pair[1].extends)):
        source = panel(entry.extends) if entry.extends else name
        if entry.extends and source not in (*designs, "front"):
            raise InputError(f'the panel "{entry.extends}" has nothing of its own to repeat', entry.at("extends"))
        base = designs.get(source) or _over(template.front)
        designs[name] = _over(base, entry.background, (*base.layers, *entry.layers))
    if not is_die and not template.back and "front" in designs:
        designs.setdefault("back", designs["front"])
    return designs


def _over(base: Artwork, background: Background | None = None, layers: Sequence[Layer] = ()) -> Artwork:
    """These layers, on their own background or else on that of `base`."""
    return Artwork.of(layers, background or base.background)


def _is_plain(ground: Group) -> bool:
    return len(list(islice(leaves(ground), 2))) == 1


def _pips(panel: _BarePanel, place: Place, look: AnyLook) -> Group:
    box, ground, count = place.box, panel.ground, DIE_FACES.index(panel.name) + 1
    (x, y), step = box.center, box.width * 0.26
    spots = [*_PIPS[: count // 2 * 2], *[(0, 0)] * (count % 2)]
    color = ground_color(ground).text_color(look.ink)
    rim = None if _is_plain(ground) else Stroke(color.text_color(WHITE), box.width * 0.025)
    return group(*(Shape(circle((x + dx * step, y + dy * step), box.width * 0.095), color, rim) for dx, dy in spots))


def _title(panel: _BarePanel, place: Place, look: AnyLook) -> Group | None:
    """The game's title, unless it would be too small or lie on a picture. On a spine it reads downwards."""
    room, ground, is_spine = place.box.grown(-panel.safe), panel.ground, panel.name in _SPINES
    room = Box.centered(room.center, room.height, room.width) if is_spine else room
    size_pt = min(_TITLE_PT, room.height * 0.8 / MM_PER_POINT)
    if _is_plain(ground) and size_pt * look.scale >= _SMALLEST_TITLE_PT:
        with suppress(InputError):
            text = look.text(look.title, room, size_pt, ground_color(ground).text_color(look.ink))
            return group(text, transform=rotation(90 * is_spine, room.center))
    return None
