"""Fixed positions on the sheet, for label stock and die cutters."""

from typing import Any, NamedTuple

from punchboard.base.problems import InputError
from punchboard.load.nodes import Fields, location_of
from punchboard.load.numbers import parse_length, parse_whole
from punchboard.scene.geometry import Box

_KEYS = "at", "step", "columns", "rows"
_MOST = 200  # each way
SLOTS_SCHEMA = {"type": ["object", "string"], "properties": {key: {} for key in _KEYS}, "required": list(_KEYS)}


class Slots(NamedTuple):
    """The top left corner of the first piece, the distances from one piece to the next, and how many there are."""

    x: float
    y: float
    across: float
    down: float
    columns: int
    rows: int

    def room(self, page: Box) -> Box:
        """Returns the largest piece that overlaps no neighbour, and is on the paper in the last slot too."""
        width = page.width - self.x - (self.columns - 1) * self.across
        height = page.height - self.y - (self.rows - 1) * self.down
        width = min(width, self.across) if self.columns > 1 else width
        return Box(self.x, self.y, width, min(height, self.down) if self.rows > 1 else height)


def parse_slots(value: Any) -> Slots | None:
    """Accepts `{at: [x, y], step: [across, down], columns: 3, rows: 10}`, those six numbers in a row, or `none`."""
    if isinstance(value, str) and value.lower() == "none":
        return None
    parts = value.split(",") if isinstance(value, str) else value
    if isinstance(value, dict) and len(value) == len(_KEYS):
        at, step, *counts = map(Fields(value).lookup, _KEYS)
        is_paired = all(isinstance(each, list | tuple) and len(each) == 2 for each in (at, step))
        parts = [*at, *step, *counts] if is_paired else None
    if not isinstance(parts, list | tuple) or len(parts) != len(Slots._fields):
        hint = "write {at: [5, 12], step: [70, 25], columns: 3, rows: 10}, or as an option 5,12,70,25,3,10"
        raise InputError('slots need "at", "step", "columns" and "rows"', location_of(value), hint)
    x, y, across, down = (parse_length(part, least=0) for part in parts[:4])
    return Slots(x, y, across, down, parse_whole(parts[4], 1, _MOST), parse_whole(parts[5], 1, _MOST))
