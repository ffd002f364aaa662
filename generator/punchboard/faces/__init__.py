"""A theme's `faces`: the templates that lay out the pieces of a built-in game.

`lineage` finds each kind's template among the themes that extend one another, `painter` lays it out with the kind's
parts, and `legibility` refuses a front that hides what the rules need.
"""

from collections.abc import Iterable, Mapping

from punchboard.faces.legibility import refuse_illegible
from punchboard.faces.lineage import Faces
from punchboard.faces.painter import FacePainter, cells_of
from punchboard.kit.component import Component
from punchboard.kit.kind import AnyKind, Face
from punchboard.kit.look import AnyLook
from punchboard.scene.items import Group
from punchboard.scene.outline import Outline
from punchboard.template.picture_notes import PictureNotes
from punchboard.template.placeholders import Scope


def front_of(kind: AnyKind, component: Component, look: AnyLook) -> Face:
    """Draw a front as the theme lays it out. A kind that the theme has no face for draws its own."""
    own, side = kind.front(component, look), look.theme.faces.get(kind.name, Faces()).front
    if side is None:
        return own
    painter = FacePainter(kind, component, look, own.outline, own)
    art, safe = painter.drawn(side)
    face = Face(own.outline, art, own.safe if safe is None else safe)
    if side.is_users:  # it may mean rendering, so the built-in faces are checked by tests instead
        refuse_illegible(face, painter.needs(), painter.scale, side.where, look)
    return face


def back_of(kind: AnyKind, component: Component, outline: Outline, look: AnyLook) -> Group | None:
    """Draw a back on the outline as seen from behind, or return None for a blank one."""
    side = look.theme.faces.get(kind.name, Faces()).back
    if side is None:
        return kind.back(component, outline, look) if kind.back else None
    return None if side.is_blank else FacePainter(kind, component, look, outline, None).drawn(side)[0]


def note_face_pictures(kinds: Mapping[str, AnyKind], components: Iterable[Component], look: AnyLook) -> None:
    """Count the pictures that a user's faces name among the run's sources, so that no output replaces them."""
    notes = PictureNotes(look.run)
    for component in components:
        sides = list(look.theme.faces.get(component.kind, ()))
        for side in sides:
            if side and side.is_users:
                sides += (each for each in side.inherits.values() if each not in sides)
                cells = cells_of(side, kinds[component.kind], component, look, side.template.defaults)
                notes.of_template(side.template, Scope(cells, look))
