"""Card images at the sizes that print-on-demand shops take."""

from dataclasses import dataclass

from punchboard.base.problems import Problems
from punchboard.base.wording import and_more
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import IDENTITY, MM_PER_INCH, Box, fitting, rotation
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece, Side
from punchboard.template.shapes import PRESETS

PRESET_DPI = 300
PRESET_OVERDRAW = 7.0  # mm: enough to fill the corners beyond a rounded card's bleed
_NEAR = 0.02  # 63 x 88 mm is a poker card to its designer, though not to a shop
_EXACT_MM = 0.05


@dataclass(frozen=True)
class Preset:
    """`sizes` are the cards whose pixel size at this shop is known."""

    title: str
    bleed: float
    sizes: tuple[str, ...]

    def size_of(self, piece: Piece) -> str | None:
        """The shop's card that the piece is, or very nearly is."""
        box = piece.outline.box
        if piece.outline.box_share < 0.95:
            return None
        sides = sorted((box.width, box.height))
        return next(
            (n for n in self.sizes if all(abs(a / b - 1) <= _NEAR for a, b in zip(sides, PRESETS[n], strict=True))),
            None,
        )

    def page_of(self, piece: Piece, side: Side) -> Page:
        """Opaque, with bleed out to a full rectangle. A shop's card is upright, so a wide one is turned."""
        trim, placing = piece.outline.box, IDENTITY
        if size := self.size_of(piece):
            if trim.width > trim.height * (1 + _NEAR):
                placing = rotation(90 if side == "front" else -90)  # the back is seen from the other side
            turned, trim = trim.transformed(placing), Box(0, 0, *PRESETS[size])
            placing = placing.then(fitting(turned, trim, cover=True))
        box = trim.grown(self.bleed)
        art = group(piece.sides.get(side), transform=placing)
        return Page(box, Group((Shape(rect(box.grown(1)), WHITE), art)), trim)

    def warn_of_sizes(self, pieces: tuple[Piece, ...], problems: Problems) -> None:
        """Once for each size that is not exactly one of the shop's."""
        alike: dict[tuple[float, float, str | None], list[Piece]] = {}
        for piece in pieces:
            box = piece.outline.box
            alike.setdefault((round(box.width, 2), round(box.height, 2), self.size_of(piece)), []).append(piece)
        for (width, height, size), (first, *others) in alike.items():
            subject = f"{and_more(first.id, len(others))} is {width:g} x {height:g} mm"
            if size is None:
                hint = f"it has the shop's bleed; check it against their template (known: {', '.join(self.sizes)})"
                problems.warn(f"{subject}, which is no card size known for {self.title}", first.where, hint)
            elif any(abs(a - b) > _EXACT_MM for a, b in zip(sorted((width, height)), PRESETS[size], strict=True)):
                exact = "{:g} x {:g} mm".format(*PRESETS[size])
                problems.warn(f"{subject}, and is resized to {exact}", first.where, f"write shape: {size}")


def warn_of_copies(pieces: tuple[Piece, ...], problems: Problems) -> None:
    """Uploading the folder as it stands would order a short deck."""
    if repeated := [piece for piece in pieces if piece.count > 1]:
        message = f"{and_more(repeated[0].id, len(repeated) - 1)} has several copies, and only one file"
        problems.warn(message, repeated[0].where, 'enter the counts at the shop; "punchboard list" gives them')


SHOPS = {
    "game-crafter": Preset("The Game Crafter", 0.125 * MM_PER_INCH, ("poker", "mini", "square")),
    "makeplayingcards": Preset("MakePlayingCards", 0.12 * MM_PER_INCH, ("poker", "mini")),
}
