"""Sets a theme's words as headings, paragraphs, lists and tables."""

from collections.abc import Collection, Mapping, Sequence
from string import ascii_uppercase

from punchboard.art.text import Align, Paragraph, TextStyle
from punchboard.art.text.direction import has_right_to_left
from punchboard.base.problems import Location
from punchboard.base.wording import and_more
from punchboard.kit.look import AnyLook, FontRole
from punchboard.load.nodes import Text, location_of
from punchboard.load.placeholders import placeholders_in
from punchboard.rulebook.blocks import Block, Laid, backed, beside, hanging, picture, stack, text, together
from punchboard.rulebook.figures import Figure, accent, callout, tint
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.items import Item, Shape, Stroke, group
from punchboard.scene.path import circle, polyline, rect

BODY_PT, SMALL_PT = 10.0, 9.0
PADDING = 3.0  # inside a panel
_NOUN, _BULLET = "noun-", "- "
_MIRRORED: dict[Align, Align] = {"left": "right", "right": "left"}
_MARK = Box.centered((0, 0), 2)


class Setter:
    """Makes blocks from the theme's phrases, in the theme's fonts and colours.

    Every phrase can use `values`, the motifs' names and the theme's nouns as placeholders: the word `noun-shop` is
    `{shop}`, or `{Shop}` with a capital. If the words are read from right to left, the book `is_mirrored`, and `left`
    and `right` change places.
    """

    def __init__(self, look: AnyLook, values: Mapping[str, object], *, is_mirrored: bool = False) -> None:
        self.look, self.accent = look, accent(look)
        self.ink = WHITE.text_color(look.ink)
        self.faint = self.accent.mixed(WHITE, 0.6)
        phrases = [phrase for key, phrase in look.theme.words.items() if key.startswith("rules-")]
        self.is_mirrored = is_mirrored or look.right_to_left or 2 * sum(map(has_right_to_left, phrases)) > len(phrases)
        in_full = {key: noun for key, noun in look.theme.words.items() if key.startswith(_NOUN)}
        nouns = {key.removeprefix(_NOUN): noun for key, noun in in_full.items()}
        capitals = {key.capitalize(): noun[:1].upper() + noun[1:] for key, noun in nouns.items()}
        motifs = {key: motif.name for key, motif in look.theme.motifs.items()}
        self._values = {"title": look.title, **motifs, **in_full, **nouns, **capitals, **values}

    def word(self, key: str, **values: object) -> Text:
        return self.look.word(key, **{**self._values, **values})

    def listed(self, things: Sequence[object], separator: str = ", ") -> str:
        return separator.join(map(str, things))

    def paragraph(
        self,
        text: str,
        size_pt: float = BODY_PT,
        color: Color | None = None,
        font: FontRole = "body",
        align: Align = "left",
        markup: bool = True,
    ) -> Paragraph:
        return self.look.paragraph(text, self.style(size_pt, color, font, align), markup=markup)

    def style(
        self, size_pt: float = BODY_PT, color: Color | None = None, font: FontRole = "body", align: Align = "left"
    ) -> TextStyle:
        typeface, line_height = self.look.typefaces[font], 1.25 if font == "body" else 1.1
        return TextStyle(
            typeface,
            size_pt,
            color or self.ink,
            _MIRRORED.get(align, align) if self.is_mirrored else align,
            line_height,
            balance=align == "center",
            language=self.look.language,
            right_to_left=self.is_mirrored,
            lists=True,
        )

    def line(
        self,
        words: str,
        size_pt: float = BODY_PT,
        color: Color | None = None,
        font: FontRole = "body",
        align: Align = "left",
    ) -> Block:
        """One paragraph."""
        return text(self.paragraph(words, size_pt, color, font, align), location_of(words))

    def text(self, key: str, size_pt: float = BODY_PT, **values: object) -> Block:
        """A paragraph for each line of a phrase; a line that starts with a dash gets a bullet."""
        phrase, dot, blocks = self.word(key, **values), self.bullet(), []
        for line in filter(str.strip, phrase.splitlines()):
            block = self.line(Text.at(line.removeprefix(_BULLET), phrase.where), size_pt)
            blocks.append(hanging(dot, size_pt * MM_PER_POINT, block, 0.8) if line.startswith(_BULLET) else block)
        return stack(*blocks, gap=size_pt * 0.21)

    def bullet(self, *, hollow: bool = False) -> Figure:
        ring = Shape(circle((0, 0), 0.36), stroke=Stroke(self.accent, 0.16))
        return Figure(_MARK, group(ring if hollow else Shape(circle((0, 0), 0.42), self.accent)))

    def caption(self, key: str, **values: object) -> Block:
        return self.line(self.word(key, **values), SMALL_PT, align="center")

    def heading(self, key: str) -> Block:
        title = self.word(key)
        return self.ruled(self.paragraph(title, 17, self.accent, "display"), title.where)

    def ruled(self, paragraph: Paragraph, where: Location | None) -> Block:
        """A section's title, with a dotted rule to the end of its line."""

        def lay(width: float) -> Laid:
            laid, start = text(paragraph, where)(width), paragraph.size()[0] + 3
            length, y = width - 0.4 - start, laid.height / 2
            dots = Laid(
                laid.height, Shape(polyline((0, y), (length, y)), stroke=Stroke(self.faint, 0.8, dash=(0.01, 2)))
            )
            return laid._replace(parts=[*laid.parts, dots.at(start, 0, length)]) if start < width - 5 else laid

        return together(lay, with_next=True)

    def subheading(self, key: str, step: int | None = None) -> Block:
        if step is None:
            return self.line(self.word(key), 12, self.accent, "display")
        title = self.line(self.word(key), 14, self.accent, "display")
        return hanging(self.disc(step), 6.8, title, 2, align=0.5, lift=0.6)

    def section(self, key: str, *blocks: Block | None) -> Block:
        return stack(self.heading(key), *blocks, gap=2.8)

    def disc(self, label: int | str) -> Figure:
        return Figure(_MARK, callout(label, (0, 0), 1, self.look))

    def numbered(self, blocks: Sequence[Block], *, letters: bool = False) -> Block:
        """A list with a disc before each block. Steps are numbered, and the parts of a picture take `letters`."""
        labels = (ascii_uppercase[n - 1] if letters else n for n in range(1, len(blocks) + 1))
        steps = (hanging(self.disc(n), 4.9, block, 1.8, lift=0.7) for n, block in zip(labels, blocks, strict=True))
        return stack(*steps, gap=2.3)

    def entry(self, figure: Figure, title: str, key: str, side: float = 13) -> Block:
        """An icon with its name and meaning."""
        return hanging(figure, side, stack(self.subheading(title), self.text(key), gap=1))

    def frame(self, box: Box) -> Item:
        return Shape(rect(box, 2.5), tint(self.look), Stroke(self.faint, 0.2) if self.look.low_ink else None)

    def panels(self, *blocks: Block, shares: Sequence[float] = ()) -> Block:
        return beside(*blocks, shares=shares, gap=3, backdrop=self.frame, padding=PADDING)

    def illustration(self, figure: Figure, height: float, caption: Block) -> Block:
        return stack(picture(figure, height, exact=True), caption, gap=2.2)

    def rule(self, box: Box) -> Item:
        """A line under the box."""
        return Shape(polyline(box.corners[3], box.corners[2]), stroke=Stroke(self.faint, 0.2))

    def table(self, rows: Sequence[Sequence[Block]], shares: Sequence[float], padding: float = 1.1) -> Block:
        """Rows with a rule under each."""
        lines = (backed(beside(*row, shares=shares, gap=2, align=0.5), self.rule, padding) for row in rows)
        return stack(*lines, gap=0)

    def facts(self, rows: Sequence[Sequence[str]], shares: Sequence[float]) -> Block:
        """A table whose first column names its rows."""
        cells = [
            [self.line(name, SMALL_PT), *(self.line(f"**{cell}**", SMALL_PT, align="center") for cell in others)]
            for name, *others in rows
        ]
        return self.table(cells, shares)

    def bill(self, rows: Sequence[tuple[Text, int]], total: int) -> Block:
        """A table of points, with their total in the last row."""

        def points(value: int, size_pt: float) -> Block:
            return self.line(str(value), size_pt, self.accent, "numbers", "right")

        lines = [(self.line(label, SMALL_PT), points(value, 12)) for label, value in rows]
        return self.table([*lines, (self.subheading("rules-total"), points(total, 16))], (6, 1))


def span(numbers: Sequence[int]) -> str:
    """Rising numbers as a range from the first to the last, or as one number if they are equal."""
    return f"{numbers[0]}–{numbers[-1]}" if numbers[0] < numbers[-1] else str(numbers[-1])


def note_missing_clauses(look: AnyLook, clauses: Collection[str]) -> None:
    """Adds a note if a theme has reworded a phrase and dropped a clause: a placeholder that states a house rule."""
    words = look.theme.words
    missing = {
        key: sorted(placeholders_in(original).intersection(clauses) - placeholders_in(words[key]))
        for key, original in look.theme.ancestry.english.items()
    }
    if keys := [key for key in missing if missing[key]]:
        message = f"the phrase {and_more(keys[0], len(keys) - 1)} may not state the rules that this game plays by"
        hint = "keep the placeholders of the original phrase: " + ", ".join(f"{{{name}}}" for name in missing[keys[0]])
        look.run.problems.note(message, location_of(words[keys[0]]), hint)
