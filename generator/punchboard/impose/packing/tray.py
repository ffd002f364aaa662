"""A page that is being filled, and the positions still free on it."""

from collections.abc import Sequence

from punchboard.impose.packing.lattice import Footprint, Lattice, Pinned


class Tray:
    """One page, or the strip, being filled."""

    def __init__(self, lattice: Lattice, height: float, pinned: Sequence[Pinned] = ()) -> None:
        self.lattice, self.height, self.pinned = lattice, height, list(pinned)
        # Masks catch up only when asked for, so each is kept with how many of `pinned` it has seen.
        self._free_and_seen: dict[Footprint, tuple[int, int]] = {}
        self._cover, self._cover_seen = 0, 0

    @property
    def load(self) -> float:
        return sum(one.footprint.area for one in self.pinned)

    def free(self, footprint: Footprint) -> int:
        """The positions open to a footprint."""
        lattice = self.lattice
        free, seen = self._free_and_seen.get(footprint) or (lattice.inside(footprint, self.height), 0)
        if free and seen < len(self.pinned):
            if lattice.has_few_lots:
                free = lattice.clear_of(self.pinned[seen:], footprint, free)
            else:
                free ^= free & lattice.blocked_by(self._covered(), footprint)
        self._free_and_seen[footprint] = free, len(self.pinned)
        return free

    def add_first_fit(self, lot: int) -> bool:
        """Put a copy where it leaves the most room below it, if it fits at all."""
        lattice = self.lattice
        options = [
            Pinned(footprint, lattice.first_position(free))
            for footprint in lattice.footprints(lot)
            if (free := self.free(footprint))
        ]
        if options:
            self.pinned.append(min(options, key=self._depth_then_position))
        return bool(options)

    def forget(self) -> None:
        """Release the masks of a page that is done."""
        self._free_and_seen.clear()

    def _depth_then_position(self, one: Pinned) -> tuple[float, int]:
        return one.position // self.lattice.columns + one.footprint.depth, one.position

    def _covered(self) -> int:
        for one in self.pinned[self._cover_seen :]:
            self._cover |= self.lattice.covered_by(one)
        self._cover_seen = len(self.pinned)
        return self._cover
