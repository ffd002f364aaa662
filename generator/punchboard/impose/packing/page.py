"""A page that is being filled, and the positions still free on it."""

from collections.abc import Sequence

from punchboard.impose.packing.lattice import Footprint, Lattice, PlacedCopy


class Page:
    def __init__(self, lattice: Lattice, height: float, placed: Sequence[PlacedCopy] = ()) -> None:
        self.lattice, self.height, self.placed = lattice, height, list(placed)
        # A mask is brought up to date only when it is needed, so each is kept with the number of copies it has seen.
        self._free_and_seen: dict[Footprint, tuple[int, int]] = {}
        self._cover, self._cover_seen = 0, 0

    @property
    def load(self) -> float:
        return sum(one.footprint.area for one in self.placed)

    def free(self, footprint: Footprint) -> int:
        """Returns the positions that are open to a footprint."""
        lattice = self.lattice
        free, seen = self._free_and_seen.get(footprint) or (lattice.inside(footprint, self.height), 0)
        if free and seen < len(self.placed):
            if lattice.has_few_lots:
                free = lattice.clear_of(self.placed[seen:], footprint, free)
            else:
                free ^= free & lattice.blocked_by(self._covered(), footprint)
        self._free_and_seen[footprint] = free, len(self.placed)
        return free

    def add_first_fit(self, lot: int) -> bool:
        """Put a copy where it leaves the most room below it, if it fits at all."""
        lattice = self.lattice
        options = [
            PlacedCopy(footprint, lattice.first_position(free))
            for footprint in lattice.footprints(lot)
            if (free := self.free(footprint))
        ]
        if options:
            self.placed.append(min(options, key=self._depth_then_position))
        return bool(options)

    def forget(self) -> None:
        """Release the masks of a page that is done."""
        self._free_and_seen.clear()

    def _depth_then_position(self, one: PlacedCopy) -> tuple[float, int]:
        return one.position // self.lattice.columns + one.footprint.depth, one.position

    def _covered(self) -> int:
        for one in self.placed[self._cover_seen :]:
            self._cover |= self.lattice.covered_by(one)
        self._cover_seen = len(self.placed)
        return self._cover
