"""The folder that a deck is exported to, which is kept in step with the deck."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import get_args

from punchboard.base.written import read_record
from punchboard.deck.draw import Deck
from punchboard.scene.piece import Side
from punchboard.targets.pictures import face_name
from punchboard.targets.shop_counts import COUNTS_FILE, OrderLine, counts_csv, read_counts
from punchboard.targets.shops import Shop
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems

Face = tuple[str, Side]


class ExportFolder:
    """The deck may be only some of its game. The pictures of the rest, and of a side that is not exported, stay."""

    def __init__(self, path: Path, deck: Deck, sides: Sequence[Side]) -> None:
        self.path, self._deck = path, deck
        # All of the game is named together, so that a face has one name whatever is exported with it.
        faces = [(str(component.id), side) for side in get_args(Side) for component in deck.game.components]
        stems = distinct_stems([face_name(*face) for face in faces])
        lacking = {(piece.id, side) for piece in deck.pieces for side in sides if side not in piece.sides}
        self.stems = {face: stem for face, stem in zip(faces, stems, strict=True) if face not in lacking}

    def retire_stale(self, delivery: Delivery) -> None:
        """The pictures of faces that the game no longer has."""
        current = set(self.stems.values())
        for file in delivery.earlier_files(self.path):
            if file.stem not in current and file.name != COUNTS_FILE:
                delivery.retire(file)

    def deliver_counts(self, shop: Shop, delivery: Delivery) -> None:
        """After the pictures. It lists every card that the folder then has, from this export or an earlier one."""
        earlier = read_counts(self.path / COUNTS_FILE)
        listed = {name for line in earlier.values() for name in (line.front, line.back) if name}
        names = {face: f"{stem}.png" for face, stem in self.stems.items()}
        for name in sorted(listed - set(names.values())):
            delivery.retire(self.path / name)
        of_other_games = read_record(self.path).keys() - {file.name for file in delivery.earlier_files(self.path)}
        present = {name for name in (listed & set(names.values())) - of_other_games if (self.path / name).is_file()}
        present |= {file.name for file in delivery.files if file.parent == self.path}
        drawn = {
            piece.id: OrderLine(piece.id, str(piece.count), product=shop.product_of(piece.outline))
            for piece in self._deck.pieces
        }
        lines = (drawn.get(each.id) or earlier.get(each.id) for each in self._deck.game.components)
        with_files = (_with_files(line, names, present) for line in lines if line)
        ordered = (line for line in with_files if line.front or line.back or line.id in drawn)
        delivery.add(self.path / COUNTS_FILE, counts_csv(ordered))


def _with_files(line: OrderLine, names: Mapping[Face, str], present: Collection[str]) -> OrderLine:
    front, back = (name if (name := names.get((line.id, side), "")) in present else "" for side in get_args(Side))
    return line._replace(front=front, back=back)
