"""A kind of component: its fields, and how to draw it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, NamedTuple

from punchboard.kit.component import C, Component
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Part
from punchboard.load.model import Model
from punchboard.load.run import Run
from punchboard.scene.items import Group
from punchboard.scene.outline import Outline


class Face(NamedTuple):
    """A front. The outline's box starts at (0, 0), and text belongs `safe` mm inside it."""

    outline: Outline
    art: Group
    safe: float = 3.0


@dataclass(frozen=True)
class Kind(Generic[C]):
    """A kind of component: the model of its fields, and the functions that draw it.

    `back` gets the outline as seen from behind, and returns None for a blank back. `expand` turns an entry that stands
    for several designs, as a table does, into those designs. `prepare` sees the whole deck once in each look, even if
    only some of it is drawn. `printed_name` is what players call a piece, as plain text.
    `continued` gives a component together with the further ones that its text runs on to in one look.
    `recast` gives the theme's entry for a piece, whose fields replace the piece's own.

    The rest serves a theme's `faces`, which replace the art and keep the outline. `parts` are what a face can place,
    and `fields` what it can read beside the component's own. `scale` takes the stock size, which faces are written for,
    to the game's.
    """

    name: str
    model: type[C]
    front: Callable[[C, AnyLook], Face]
    back: Callable[[C, Outline, AnyLook], Group | None] | None = None
    _: KW_ONLY
    expand: Callable[[C, Run], Iterable[Component]] | None = None
    prepare: Callable[[Sequence[Component], AnyLook], None] | None = None
    continued: Callable[[C, AnyLook], Iterable[Component]] | None = None
    printed_name: Callable[[C, AnyLook], str] | None = None
    recast: Callable[[C, AnyLook], Model] | None = None
    parts: Mapping[str, Part] = field(default_factory=dict)
    fields: Callable[[C, AnyLook], Mapping[str, object]] | None = None
    scale: Callable[[AnyLook], float] | None = None
    is_dealt_face_down: bool = False


AnyKind = Kind[Any]
