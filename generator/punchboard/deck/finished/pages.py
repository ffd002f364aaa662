"""Tells which of a PDF's pages are backs, and pairs them with their fronts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, pairwise

from PIL import Image, ImageChops, ImageFilter, ImageStat

from punchboard.art.pdf_pages import PdfPage
from punchboard.base.problems import InputError
from punchboard.deck.finished.sizes import Measure

THUMBNAIL = 96, 96
_ALIKE = 16  # levels by which two thumbnails of one design may differ
_SHORT_TEXT = 30  # characters


@dataclass(frozen=True, eq=False)
class CardFace:
    """One side of a card. `name` is its picture as a game file names it."""

    name: str
    measure: Measure
    page: PdfPage | None = None
    sketch: Image.Image | None = None

    @cached_property
    def thumbnail(self) -> Image.Image:
        assert self.page
        size = 2 * THUMBNAIL[0], 2 * THUMBNAIL[1]
        return (self.sketch or self.page.on_paper(size).reduce(2)).filter(ImageFilter.GaussianBlur(0.8))

    def looks_like(self, other: "CardFace") -> bool:
        a, b = self.thumbnail, other.thumbnail
        return _brightest(ImageChops.difference(a, b)) < 100 and _is_within(a, b) and _is_within(b, a)


def _brightest(image: Image.Image) -> int:
    return max(index % 256 for index, count in enumerate(image.histogram()) if count)


def _is_within(image: Image.Image, other: Image.Image) -> bool:
    """Whether each pixel is like one close by in the other image. Two copies are never cut exactly alike."""
    low = high = other
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        low, high = (
            ImageChops.darker(low, ImageChops.offset(low, x, y)),
            ImageChops.lighter(high, ImageChops.offset(high, x, y)),
        )
    return _brightest(ImageChops.lighter(ImageChops.subtract(low, image), ImageChops.subtract(image, high))) <= _ALIKE


Faces = dict[tuple[float, int], CardFace]  # those of one page, by column and row
Pair = tuple[CardFace, CardFace | None]


def designs(pages: Iterable[Faces], most: int) -> list[CardFace]:
    """Returns a face of each design. It stops when it has found more than `most`."""
    found: list[CardFace] = []
    for face in (face for page in pages for face in page.values()):
        if not any(map(face.looks_like, found)):
            found.append(face)
        if len(found) > most:
            break
    return found


def find_back_pages(pages: Sequence[Faces], columns: int) -> str:
    """Returns a value of --back-pages. It is "none" unless the pages leave little doubt."""
    odd, even, full = pages[::2], pages[1::2], max(map(len, pages))
    if len(odd) == len(even):
        is_part_filled = len(odd[-1]) < full or even[-1].keys() != odd[-1].keys()
        if is_part_filled and {(columns - 1 - x, y) for x, y in even[-1]} == odd[-1].keys():
            return "after"  # the last page mirrors a part-filled one
        for choice, fronts, backs in (("after", odd, even), ("before", even, odd)):
            if _are_backs(backs, fronts, max(1, min(len(backs) // 2, 12))):
                return choice
    # In a PDF of several decks, each ends with a full sheet of its back. One of them follows a part-filled sheet.
    ends = [index for index, page in enumerate(pages) if len(page) == full > 1 and len(designs([page], 1)) == 1]
    is_apart = all(after - before > 1 for before, after in pairwise([-1, *ends]))
    if ends[1:] and is_apart and ends[-1] == len(pages) - 1 and any(len(pages[end - 1]) < full for end in ends):
        others = [page for index, page in enumerate(pages) if index not in ends]
        if _are_backs([pages[end] for end in ends], others, len(ends)):
            return ",".join(str(_number(pages[end])) for end in ends)
    for choice, back, fronts in (("last", pages[-1], pages[:-1]), ("first", pages[0], pages[1:])):
        most = max(map(len, fronts))
        if most == len(back) == 1:
            is_likely = _stands_out(back, fronts)
        else:  # a page of one design may be copies of a card, if it is only part filled or if other pages are so too
            follows_gap = choice == "last" and len(fronts[-1]) < most
            has_copies = any(len(page) > 1 and len(designs([page], 1)) == 1 for page in fronts)
            is_likely = len(back) >= most and (follows_gap or not has_copies)
        if is_likely and _are_backs([back], fronts, 1):
            return choice
    return "none"


def _are_backs(backs: Sequence[Faces], fronts: Sequence[Faces], most: int) -> bool:
    """Backs have at most a few designs, which are fewer than the fronts have, and which no front has."""
    few = designs(backs, most)
    if len(few) > most or len(designs(fronts, len(few))) <= len(few):
        return False
    if len(backs) == len(fronts) and any(len(back) < len(front) for front, back in zip(fronts, backs, strict=True)):
        return False
    return not any(face.looks_like(back) for page in fronts for face in page.values() for back in few)


def _stands_out(page: Faces, others: Sequence[Faces]) -> bool:
    """Whether a card has little or no text where others have more, and looks far less like them than they do."""
    back, fronts = page[0, 0], [other[0, 0] for other in others[:: len(others) // 12 + 1]]

    def nearest(face: CardFace) -> float:
        differences = (ImageChops.difference(face.thumbnail, each.thumbnail) for each in fronts if each is not face)
        return min(sum(ImageStat.Stat(each).mean) for each in differences)

    own, *lengths = (len(face.page.text()) if face.page else 0 for face in (back, *fronts))
    has_less_text = own < min(_SHORT_TEXT, *lengths)
    return len(fronts) > 2 and has_less_text and nearest(back) > 2 * max(map(nearest, fronts))


def _number(page: Faces) -> int:
    return next(face.page.number for face in page.values() if face.page)


def split_pages(pages: Sequence[Faces], back_pages: str) -> tuple[Sequence[Faces], Sequence[Faces]]:
    """Returns the fronts and the backs."""
    if back_pages[0].isdigit():
        numbers = set(map(int, back_pages.split(",")))
        if missing := numbers - set(map(_number, pages)):
            raise InputError(f"--back-pages names page {min(missing)}, where no cards were found")
        # Backs follow their fronts, unless the PDF begins with them.
        step, fronts, backs, back = 1 if _number(pages[0]) in numbers else -1, [], [], Faces()
        for page in pages[::step]:
            if _number(page) in numbers:
                back = page
            else:
                fronts.append(page)
                backs.append(back)
        if not fronts:
            raise InputError("--back-pages names every page, so there are no fronts")
        return fronts[::step], backs[::step]
    odd, even = pages[::2], pages[1::2]
    ways = {
        "after": (odd, even),
        "before": (even, odd),
        "last": (pages[:-1], pages[-1:]),
        "first": (pages[1:], pages[:1]),
    }
    return ways.get(back_pages, (pages, []))


def paired(fronts: Sequence[Faces], backs: Sequence[Faces], grid: tuple[int, int]) -> list[Pair]:
    """Gives each front the face that was printed behind it. One page of `backs` serves all the fronts."""
    flips: list[Callable[[float, int], tuple[float, int]]] = [
        lambda x, y: (grid[0] - 1 - x, y),
        lambda x, y: (x, y),
        lambda x, y: (x, grid[1] - 1 - y),
    ]
    sheets = list(zip(fronts, cycle(backs or [{}])))
    # Backs are usually mirrored from left to right. A part-filled page may show that these are not.
    flip = max(flips, key=lambda flip: sum(flip(*at) in back for front, back in sheets for at in front))
    seen: dict[object, CardFace] = {}  # backs that are exactly alike are stored once
    pairs: list[Pair] = []
    for front, back in sheets:
        for at, face in front.items():
            own = next(iter(back.values())) if len(backs) == len(back) == 1 else back.get(flip(*at))
            pairs.append((face, own and seen.setdefault(own.thumbnail.tobytes() if own.page else own, own)))
    return pairs
