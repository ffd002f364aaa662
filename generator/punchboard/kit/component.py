"""What every entry of a game file's `components` has."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, TypeVar, get_args

from punchboard.base.limits import MAX_PIECES
from punchboard.base.problems import InputError
from punchboard.load.model import Model
from punchboard.load.nodes import location_of
from punchboard.load.numbers import parse_whole
from punchboard.load.values import NUMBER_SCHEMA, Name, OneOf, Parsed
from punchboard.scene.piece import Handling

Role = Literal["deck", "bag", "board", "mat", "die", "standee", "none"]  # what a piece is in play
ROLES: tuple[Role, ...] = get_args(Role)


def parse_count(value: object) -> int:
    count = parse_whole(value)
    if count > MAX_PIECES:
        raise InputError(f"a count of {count:,} is over the limit of {MAX_PIECES:,} printed pieces", location_of(value))
    return count


class Component(Model):
    kind: Name
    id: Name
    count: Annotated[int, Parsed(parse_count, {**NUMBER_SCHEMA, "minimum": 0})] = 1
    stock: Name | None = None
    role: Annotated[Role, OneOf("role")] | None = None

    def handling(self) -> Handling:
        return Handling(self.stock if isinstance(self.stock, str) else None)  # a kind may have its own "stock"

    def other_names(self) -> Sequence[str]:
        """The names beside its id that `--only` finds it by."""
        return ()


C = TypeVar("C", bound=Component)


def of_kind(components: Iterable[Component], model: type[C]) -> list[C]:
    return [component for component in components if isinstance(component, model)]
