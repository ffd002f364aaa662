"""A book's pages two to a side, so that the printed stack folds into a booklet."""

from punchboard.base.problems import InputError
from punchboard.impose.paper import Paper
from punchboard.rulebook.pages import SMALLEST_PAGE, AnyBook, pages_of
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import group
from punchboard.scene.piece import Page

_MOST_REDUCED = 1.05  # half of Letter is a little narrower than the smallest page


def booklet_of(book: AnyBook, paper: Paper) -> list[Page]:
    """Fronts and backs in turn, from the outermost sheet in, to be flipped on the short edge."""
    height, width = sorted((paper.width, paper.height))
    larger = max(1, SMALLEST_PAGE[0] / (width / 2), SMALLEST_PAGE[1] / height)
    if larger > _MOST_REDUCED:
        raise InputError(f"{paper.title} paper is too small for a booklet", hint="use a4, letter or larger paper")
    half = Paper(f"folded {paper.name}", round(width / 2 * larger, 3), round(height * larger, 3))
    pages = pages_of(book, half)
    count = len(pages) + -len(pages) % 4

    def side(index: int) -> Page:
        pair = [count - 1 - index, index]
        if index % 2 != book.setter.is_mirrored:
            pair.reverse()
        halves = (
            group(pages[n].scene, transform=fitting(pages[n].box, Box(place * width / 2, 0, width / 2, height)))
            for place, n in enumerate(pair)
            if n < len(pages)
        )
        return Page(Box(0, 0, width, height), group(*halves))

    return [side(index) for index in range(count // 2)]
