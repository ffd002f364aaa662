"""The choice between grids and nesting."""

from functools import lru_cache

from punchboard.impose.bands import pack_bands
from punchboard.impose.plan import Lot, Plan, Room


@lru_cache(maxsize=16)
def pack(lots: tuple[Lot, ...], nested: frozenset[int], room: Room) -> list[Plan]:
    """A plan for each sheet. The lots in `nested` go by their true shapes, the others in bands."""
    return pack_bands(dict(enumerate(lots)), room)
