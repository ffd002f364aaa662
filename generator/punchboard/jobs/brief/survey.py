"""Finds every picture that a game needs, by drawing the game with a marked stand-in for each."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.art.emoji_set import emoji_file
from punchboard.art.markup import PerhapsIcon
from punchboard.art.photos import Photo
from punchboard.art.picture_names import PictureRef, split_element
from punchboard.art.picture_search import PictureFinder, art_key, art_name
from punchboard.art.pictures import Pictures
from punchboard.base.problems import InputError, Location
from punchboard.base.resources import ART
from punchboard.deck.draw import draw_deck
from punchboard.deck.game import Game
from punchboard.deck.theme_pictures import Slot, with_slots_filled
from punchboard.impose.layout import Layout
from punchboard.jobs.box import Materials, box_of
from punchboard.jobs.rules import rulebook_pages
from punchboard.kit.look import PRINT_DPI, AnyLook, Style
from punchboard.kit.theme import is_built_in
from punchboard.load.nodes import Text, location_of
from punchboard.load.root import BUNDLED, is_inside
from punchboard.load.run import Run
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.scene.items import Group, Shape
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect
from punchboard.scene.piece import Piece, Side

_BLANK = ART / "frames" / "block.svg"  # a file that exists and that is no icon; a grey box is drawn for it
_GREY = Color(0.5, 0.5, 0.5, 0.4)
_RASTERS = (".jpg", ".jpeg", ".webp", ".tif", ".tiff")
# These take each piece's colour, and numbers are printed on them, so nobody is asked to paint them.
_GROUND = re.compile(r"burst|number|points|(?!back-).*-pattern")
_LEAST_PIXELS = 300  # along a picture's longer side, since nobody can paint a badge in 40
_SURVEY_DPI = 150


@dataclass(frozen=True, eq=False, slots=True)
class Spot(Group):
    """Where a picture's canvas lies. An `icon` is shown whole, and a `tile` repeats."""

    name: str = ""
    box: Box = Box(0, 0, 0, 0)
    use: str = "image"


_Widest = dict[str, tuple[float, float, Spot]]  # opacity, width and spot


class Showing(NamedTuple):
    """One place that shows a picture, `width` mm wide."""

    opacity: float
    width: float
    spot: Spot
    piece: Piece
    side: Side


@dataclass
class Need:
    """A picture that the game needs. `width` is the widest that it is drawn, in mm."""

    name: str
    keys: tuple[str, ...] = ()
    suffix: str = ".png"
    is_drawn: bool = True
    is_file: bool = True  # and not drawn in code
    width: float = 0
    namesakes: dict[Path, PictureRef] = field(default_factory=dict)  # the user's files that go by its name today
    showings: list[Showing] = field(default_factory=list)

    @property
    def file(self) -> str:
        return self.name + self.suffix

    @property
    def main(self) -> Showing:
        """The place that its guide shows. A rulebook may show the cover wider than the box does, but only a strip."""
        return max(self.showings, key=lambda each: (each.piece.kind != "page", each.opacity, round(each.width, 2)))

    @property
    def pixels(self) -> tuple[int, int]:
        box = self.main.spot.box
        across = max(self.width, self.main.width) / MM_PER_INCH * PRINT_DPI
        scale = max(across / box.width, _LEAST_PIXELS / max(box.width, box.height))
        return max(1, round(box.width * scale)), max(1, round(box.height * scale))

    @property
    def used_on(self) -> list[str]:
        return list(dict.fromkeys(each.piece.id for each in (self.main, *self.showings)))


class Survey:
    """Draws a game, and keeps what it `needs`. `places` has its pieces, the top of its box and its rulebook's pages.

    With `as_it_is`, the game is drawn as it prints, without its rulebook, and only missing pictures get stand-ins.
    """

    def __init__(self, game: Game, run: Run, style: Style, layout: Layout, *, as_it_is: bool = False) -> None:
        self._game, self._run, self._as_it_is = game, run.opened_to(*game.root), as_it_is
        self.marked: dict[Location | None, Need] = {}  # a stand-in's `named_at` is its key here
        self.opened: set[Path] = set()  # every picture's file that was read
        style = replace(style, low_ink=False, equip=self._equip)
        self.deck = draw_deck(game, run, style, backs=True, dpi=_SURVEY_DPI)
        self.places = [*self.deck.pieces, *self._other_places(style, layout)]
        known: dict[Group, _Widest] = {}
        needs = {need.name: need for need in self.marked.values()}
        on_pieces: set[str] = set()
        for number, piece in enumerate(self.places):
            for side, art in piece.sides.items():
                for name, widest in _widest_spots(art, known).items():
                    if is_piece := number < len(self.deck.pieces):
                        on_pieces.add(name)
                    if is_piece or name not in on_pieces:
                        needs[name].showings.append(Showing(*widest, piece, side))
        self.needs = [need for need in needs.values() if need.showings]

    def _other_places(self, style: Style, layout: Layout) -> Iterator[Piece]:
        if self._game.type.kinds or self.deck.look.theme.cover:
            lid = box_of(self._game, self._run, style, layout, Materials()).deck.pieces[0]
            yield replace(lid.panels["top"], id="box")
        for page in () if self._as_it_is else rulebook_pages(self.deck):
            yield Piece(
                "rulebook", "page", 1, Outline(rect(page.box)), Group((Shape(rect(page.box), WHITE), page.scene))
            )

    def _equip(self, look: AnyLook) -> None:
        def choose(slot: Slot) -> PictureRef | None:
            is_offered = bool(slot.picture or (self._game.type.kinds and not self._as_it_is))
            if self._game.type.kinds and _GROUND.fullmatch(slot.name):
                is_offered = slot.picture is not None and not is_built_in(slot.picture)
            # A flavour's icon is only a garnish, so it would mislead as a stand-in for the whole picture.
            is_garnish = slot.name in garnished and not self._as_it_is
            today = None if is_garnish else slot.picture
            picture = self.stand_in(slot.name, today, slot.keys) if is_offered else None
            return None if picture is slot.picture else picture

        garnished = look.theme.garnished()
        look.theme = with_slots_filled(look.theme, self._game, look.variant, choose)
        look.own_emoji = {
            file: self.stand_in(art_name(key), each)
            for key, each in look.theme.icons.items()
            if (file := emoji_file(key))
        }
        look.finder = _Finder(look.theme.icon_folders, look.run, look.theme.art, self)
        look.pictures = _Pictures(look.pictures, self)

    def stand_in(self, name: str, picture: PictureRef | None, keys: tuple[str, ...] = ()) -> PictureRef:
        """Return the picture with a mark that leads to its need. It is marked in `named_at`, which templates keep."""
        exists = bool(picture and self._run.finds(split_element(picture.file)[0]))
        if picture and (picture.named_at in self.marked or (exists and self._as_it_is)):
            return picture
        mark = Location(Path(art_key(name)))
        is_drawn = exists or (bool(keys) and not picture)
        self.marked.setdefault(mark, Need(name, keys, is_drawn=is_drawn, is_file=exists))
        return PictureRef(picture.file if picture and exists else _BLANK, mark)


class _Finder(PictureFinder):
    """Marks each picture that a template or a cell names, whether or not it exists."""

    def __init__(self, icon_folders: Sequence[str], run: Run, art: Sequence[str], survey: Survey) -> None:
        super().__init__(icon_folders, run, art)
        self._survey = survey

    def find(self, typed: str, keyed: Mapping[str, PictureRef], folder: Path | None = None) -> PictureRef:
        found, find = None, super().find
        try:
            found = find(typed, keyed, folder)
        except InputError as error:
            if error.problems[0].code != "missing-picture" or isinstance(typed, PerhapsIcon):
                raise
            with suppress(InputError):  # a row of icons tries "sword sword" whole, and then word by word
                found, *_ = (find(Text.at(word, location_of(typed)), keyed, folder) for word in typed.split())
            if found:
                raise
        if found and is_built_in(typed) and found.file.is_relative_to(ART):  # such as the small signs on a box
            return found
        picture = self._survey.stand_in(art_name(typed), found)
        need, suffix = self._survey.marked.get(picture.named_at), Path(typed.strip()).suffix
        if need and not need.keys and suffix.lower() in _RASTERS:  # so that the file works without an art folder too
            need.suffix = suffix
        if need and found and picture.file != _BLANK and not is_inside(found.file, BUNDLED):
            need.namesakes.setdefault(found.file.resolve(), found)
        return picture


class _Pictures(Pictures):
    """Draws a marked picture as a `Spot`, as if it were a bitmap of just the shape that it is given room for."""

    def __init__(self, pictures: Pictures, survey: Survey) -> None:
        vars(self).update(vars(pictures))
        self._survey = survey

    def _spot(self, picture: PictureRef, box: Box, use: str, *style: Any, **options: Any) -> Spot:
        need = self._survey.marked[picture.named_at]
        need.width = max(need.width, box.width * self._scale)
        art: Group | Shape = Shape(rect(box), _GREY)
        if picture.file != _BLANK:
            draw = Pictures.icon if use == "icon" else Pictures.image
            art = draw(self, PictureRef(picture.file), box, *style, **options)
        return Spot((art,), clip=rect(box), name=need.name, box=box, use=use)

    def _is_marked(self, picture: PictureRef) -> bool:
        return picture.named_at in self._survey.marked

    def icon(self, picture: PictureRef, box: Box, *style: Any, **options: Any) -> Group:
        if not self._is_marked(picture):
            return super().icon(picture, box, *style, **options)
        return self._spot(picture, Box.centered(box.center, min(box.width, box.height)), "icon", *style, **options)

    def image(self, picture: PictureRef, box: Box, *style: Any, layer: str | None = None, **options: Any) -> Group:
        if not self._is_marked(picture):
            return super().image(picture, box, *style, layer=layer, **options)
        return Group(()) if layer else self._spot(picture, box, "image", *style, **options)

    def part(self, picture: PictureRef, placed: Box, *others: Any, **options: Any) -> Group:
        if not self._is_marked(picture):
            return super().part(picture, placed, *others, **options)
        return self._spot(picture, placed, "image", *others[2:3], cover=True)

    def texture(self, picture: PictureRef, *others: Any, **options: Any) -> Group:
        tiles = super().texture(picture, *others, **options)
        return replace(tiles, items=tuple(replace(t, use="tile") if isinstance(t, Spot) else t for t in tiles.items))

    def extent(self, picture: PictureRef, box: Box, *, cover: bool = False) -> Box:
        is_room = math.isclose(box.width, box.height, rel_tol=0.999)  # an endless box only asks for the proportions
        return box if self._is_marked(picture) and is_room else super().extent(picture, box, cover=cover)

    def pixel_size(self, picture: PictureRef) -> tuple[int, int] | None:
        return None if self._is_marked(picture) else super().pixel_size(picture)

    def window(self, picture: PictureRef, box: Box) -> Any:
        return None if self._is_marked(picture) else super().window(picture, box)

    def _source(self, picture: PictureRef) -> Any:
        self._survey.opened.add(split_element(picture.file)[0].absolute())
        return super()._source(picture)

    def _photo_width(self, picture: PictureRef, photo: Photo, inches: float, wanted: int) -> int:
        return min(wanted, photo.size[0])  # no warning, since it is not drawn at its own size


def _widest_spots(art: Group, known: dict[Group, _Widest]) -> _Widest:
    """For each picture in the art, the widest of its least faded spots. `known` has the groups already seen."""
    if art not in known:
        found = {art.name: (1.0, art.box.width, art)} if isinstance(art, Spot) else {}
        for item in art.items:
            for name, each in _widest_spots(item, known).items() if isinstance(item, Group) else ():
                if name not in found or each[:2] > found[name][:2]:
                    found[name] = each
        scale = art.transform.scale
        known[art] = {name: (seen * art.opacity, width * scale, spot) for name, (seen, width, spot) in found.items()}
    return known[art]
