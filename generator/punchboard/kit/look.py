"""Everything that a face is drawn with: a theme at one variant, ink and size."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from punchboard.art.emoji_set import emoji_file
from punchboard.art.fonts import Typeface
from punchboard.art.markup import Markup, plain_spans
from punchboard.art.picture_names import PictureRef
from punchboard.art.picture_search import PictureFinder
from punchboard.art.pictures import Pictures
from punchboard.art.text import CharacterStyle, Paragraph, TextStyle
from punchboard.art.text.direction import is_right_to_left_language
from punchboard.base.problems import InputError
from punchboard.kit.component import Component
from punchboard.kit.theme import Theme
from punchboard.load.model import Model
from punchboard.load.nodes import Text, location_of
from punchboard.load.placeholders import filled
from punchboard.load.run import Run
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import MM_PER_POINT, Box, Point
from punchboard.scene.items import Group, Item
from punchboard.scene.piece import Piece
from punchboard.scene.walk import credits_in

T = TypeVar("T")
ThemeT = TypeVar("ThemeT", bound=Theme)
SizesT = TypeVar("SizesT", bound=Model)
RulesT = TypeVar("RulesT", bound=Model)

InkMode = Literal["full", "low"]
FontRole = Literal["display", "body", "numbers"]

PRINT_DPI = 300
LEAST_OVERDRAW = 4.0


@dataclass(frozen=True)
class Style:
    """The options of every command that draws. None is the game's default."""

    theme: str | None = None
    variant: str | None = None
    low_ink: bool = False
    scale: float = 1.0
    is_one_of_all: bool = False  # from --theme all, so its errors name the theme
    equip: Callable[[AnyLook], None] | None = None  # changes each new look, as the artist's brief does


class Look(Generic[ThemeT, SizesT, RulesT]):
    """A theme in one style, with its fonts and pictures open.

    Faces are drawn at scale 1, and paint at least `overdraw` mm past their outline.
    """

    def __init__(
        self,
        theme: ThemeT,
        sizes: SizesT,
        rules: RulesT,
        style: Style,
        run: Run,
        title: str,
        bleed: float = 0,
        dpi: float = PRINT_DPI,
    ) -> None:
        self.sizes, self.rules, self.run, self.title = sizes, rules, run, title
        self.variant, self.low_ink, self.scale = style.variant, style.low_ink, style.scale
        self.language, self.right_to_left = theme.language, is_right_to_left_language(theme.language)
        self.overdraw = max(LEAST_OVERDRAW, bleed / style.scale + 0.5)
        self.ink = BLACK if self.low_ink else theme.colors["ink"]
        self.paper = self.field(theme.colors["paper"])
        colors = {**theme.colors, "ink": self.ink}
        self.pictures = Pictures(run, colors, dpi=dpi, scale=style.scale, line_art=self.low_ink)
        self.pictures.uncropped = {where for folder in theme.art if (where := location_of(folder))}
        self.finder = PictureFinder(theme.icon_folders, run, theme.art)
        self.own_emoji = {file: picture for key, picture in theme.icons.items() if (file := emoji_file(key))}
        self.theme = theme.with_pictures(self.own_emoji)
        fonts = theme.fonts
        self.typefaces: dict[str, Typeface] = {
            "display": Typeface((*fonts.display, *fonts.fallback), run, heavy=True, language=self.language),
            "body": Typeface((*fonts.body, *fonts.fallback), run, language=self.language),
            "numbers": Typeface((*fonts.numbers, *fonts.fallback), run, heavy=True, language=self.language),
        }
        self.find_components: Callable[[str], Sequence[Component]] = lambda pattern: ()
        self.draw_piece: Callable[[Component, bool], Piece]  # at scale 1, and with its back if asked
        self.enlargement = 1.0
        self.drawn_types: set[type] = set()  # the rare types of group that a deck has, so that others need no search
        self.said: set[str] = set()  # the keys of the phrases that have been asked for
        self._made: dict[Hashable, Any] = {}

    def field(self, color: Color) -> Color:
        """The colour of a large area: white in low ink."""
        return WHITE if self.low_ink else color

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` returned the first time this key was seen."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def shared(self, key: Hashable, draw: Callable[[], Group]) -> Group:
        """Art that recurs: drawn once here, and stored once in each file."""
        return self.once(key, lambda: Group((draw(),), shared=True))

    def enlarged(self, factor: float) -> AnyLook:
        """Return the look for art that is drawn at one size, and then scaled by `factor`."""

        def make() -> AnyLook:
            look = copy(self)
            look.enlargement = factor
            look.overdraw, look.pictures, look._made = self.overdraw / factor, self.pictures.enlarged(factor), {}
            return look

        return self if factor == 1 else self.once((Look, factor), make)

    def word(self, key: str, **values: object) -> Text:
        """A phrase from the theme's `words`, with its `{placeholders}` filled in."""
        if (phrase := self.theme.words.get(key)) is None:
            raise InputError(f'the theme lacks the phrase "{key}"', self.theme.where, 'add it under "words"')
        self.said.add(key)
        return filled(phrase, values)

    def credit(self, art: Iterable[Item]) -> str:
        """The credit that this art needs, or nothing."""
        sources = credits_in(art)
        return self.word("art-credit", sources=", ".join(sources)) if sources else ""

    def find_icon(
        self, name: str, keyed: Mapping[str, PictureRef] | None = None, folder: Path | None = None
    ) -> PictureRef:
        """One of the theme's `icons` (or of `keyed`), else a file, a bundled icon or an emoji."""
        found = self.finder.find(name, keyed or self.theme.icons, folder)
        return self.own_emoji.get(found.file, found)

    def paragraph(self, text: str, style: TextStyle, *, markup: bool = False, bold: bool = False) -> Paragraph:
        base = CharacterStyle(bold=bold)
        spans = Markup(self.find_icon).spans(text, base) if markup else plain_spans(text, base)
        return Paragraph(spans, style, self.pictures, self.own_emoji)

    def text(
        self, text: str, box: Box, size_pt: float, color: Color, font: FontRole = "display", *, wrap: bool = True
    ) -> Group:
        """Text as typed, centred in a box, shrunk if need be."""
        style = TextStyle(self.typefaces[font], size_pt, color, "center", 1.0, language=self.language)
        return self.paragraph(text, style).fitted(box, "middle", location_of(text), wrap=wrap)

    def number(self, value: object, center: Point, size_pt: float, color: Color) -> Group:
        """Bold digits centred on a point."""
        style = TextStyle(self.typefaces["numbers"], size_pt, color, "center")
        box = Box.centered(center, 1000, size_pt * MM_PER_POINT)
        return self.paragraph(str(value), style, bold=True).fitted(box, "middle")


AnyLook = Look[Any, Any, Any]
