"""What a player has, and what they have done in their turn."""

from dataclasses import dataclass, field

from punchboard.games.ice_dream_cone.rules.ice_cream import IceCream
from punchboard.games.ice_dream_cone.rules.orders import Order


@dataclass
class Parlor:
    points: int
    tokens: list[str]
    cones: list[IceCream] = field(default_factory=list)
    served: list[Order] = field(default_factory=list)
    cheaper: int = 0  # such rewards not used yet; one applies to a serving


@dataclass
class Turn:
    """What has happened in this turn so far."""

    has_drawn: bool = False
    pick: str | None = None
    tokens: list[str] = field(default_factory=list)
    placed: int = 0
    placed_own: int = 0
    is_stopped: bool = False  # by matching symbols or by Just One
    served: list[Order] = field(default_factory=list)
    cone_choices: list[int] = field(default_factory=list)  # the sizes that Extra Cone offers just now
    steals: int = 0  # scoops that may still be stolen
    stolen: int = 0
    victim: int | None = None
    has_refilled: bool = False
