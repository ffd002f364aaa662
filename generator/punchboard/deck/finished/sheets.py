"""Cuts the pages of a PDF into cards, for --grid."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from PIL import Image, ImageStat

from punchboard.art.pdf_pages import PdfPage
from punchboard.base.problems import InputError
from punchboard.deck.finished.grid import (
    BOTH_BLEEDS,
    PER_MM,
    Profile,
    Spacing,
    columns_in,
    crossings,
    ink_of,
    picture_of,
    profiles_of,
)
from punchboard.deck.finished.pages import THUMBNAIL, CardFace, Faces, designs
from punchboard.deck.finished.sizes import Measure, known_card
from punchboard.load.run import Run
from punchboard.scene.geometry import Box, Point, scaling
from punchboard.template.typed_shape import parse_shape

_LARGEST_SHEET = 1_200  # mm

Grid = tuple[Spacing, Spacing]
Profiles = tuple[Profile, Profile]


def likely_grid(pages: Sequence[PdfPage]) -> str | None:
    """Returns the value of --grid that some of these pages seem to need."""
    found: Counter[tuple[int, int]] = Counter()
    for page in pages[:: len(pages) // 4 + 1]:
        ways = (filter(None, map(each.spacing, range(1, 13))) for each in profiles_of(_whole(page)))
        found.update((a.number, b.number) for a, b in product(*ways) if 0.55 < a.size / b.size < 1 / 0.55)
    del found[1, 1]
    best = max(found, key=lambda grid: (found[grid], math.prod(grid)), default=None)
    return best and f"{best[0]}x{best[1]}"


def cut_sheets(
    pages: Sequence[PdfPage], name: str, counts: tuple[int, int], size: Point | None, run: Run
) -> tuple[list[Faces], tuple[int, int]]:
    """Returns the cards on each page, and the grid's columns and rows. A page that is no sheet of cards has none."""
    pages = list(map(_whole, pages))
    profiles = list(map(profiles_of, run.track(pages, len(pages), "Finding cards")))
    # People say 2x4 for four columns too.
    found, turned = ([_found(each, way) for each in profiles] for way in (counts, counts[::-1]))
    found = turned if sum(map(bool, turned)) > 1.5 * sum(map(bool, found)) else found
    grids = [grid for grid in found if grid]

    def votes(grid: Grid) -> tuple[int, float]:
        weight = 2 if known_card(_sides(grid), with_bleed=False, within=0.6) else 1
        return weight * sum(_is_like(grid, other) for other in grids), math.prod(_sides(grid))

    seen = max(grids, key=votes, default=None)
    papers = [page.paper for page in pages]
    paper = papers[found.index(seen)] if seen else max(papers, key=papers.count)
    usual = seen and _sized(seen, size)
    if not usual and size:
        usual, seen = _centred(counts, size, paper, name), None
        run.problems.note(f'the cards of "{name}" are taken to touch, in the middle of each page')
    if not usual:
        other = likely_grid(pages)
        hint = f"try --grid {other}; or if" if other else "if"
        raise InputError(
            f'no marks or edges in "{name}" show {counts[0]} x {counts[1]} cards',
            hint=f"{hint} they touch in the middle of the page, give their size, as in --shape poker",
        )
    sheets = []
    for page, own, profile in zip(pages, found, profiles, strict=True):
        if own and seen and (_is_like(own, seen) or not (size or _placed(usual, profile))):
            sheets.append(
                _faces(page, name, _sized(own, size or (_sides(usual) if _is_like(own, seen) else None)) or own)
            )
        else:
            is_usual = math.dist(page.paper, paper) < 2
            sheets.append(
                _if_cards(page, name, usual, profile, repeats=bool(own), is_told=not seen) if is_usual else {}
            )
    return sheets, (usual[0].number, usual[1].number)


def _whole(page: PdfPage) -> PdfPage:
    if max(page.paper) > _LARGEST_SHEET:
        raise InputError(f'"{page.file.name}" is over the limit of {_LARGEST_SHEET:,} mm a side for a sheet of cards')
    return replace(page, part=Box(0, 0, *page.paper), bleed=0)


def _found(profiles: Profiles, counts: tuple[int, int]) -> Grid | None:
    across, down = (profile.spacing(count) for profile, count in zip(profiles, counts, strict=True))
    return (across, down) if across and down else None


def _sides(grid: Grid) -> Point:
    return grid[0].size, grid[1].size


def _is_like(grid: Grid, other: Grid) -> bool:
    return math.dist(_sides(grid), _sides(other)) < 1


def _sized(grid: Grid, size: Point | None) -> Grid | None:
    """Returns the grid with cards of this size, or None if what was found cannot be those cards."""
    sides, steps = _sides(grid), (grid[0].step, grid[1].step)
    if not size:  # white cards that touch show only their frames, but their step is a known card's size
        name = known_card(sides, with_bleed=False, within=0.6) or (
            not known_card(sides) and known_card(steps, with_bleed=False)
        )
        size = parse_shape(name).size if name else sides
    size = min(size, size[::-1], key=lambda each: math.dist(each, sides))
    has_room = all(each.number == 1 or side < each.step + 0.6 for side, each in zip(size, grid, strict=True))
    if has_room and math.dist(size, sides) < BOTH_BLEEDS and abs(sides[0] - size[0] - sides[1] + size[1]) < 2:
        return grid[0].resized(size[0]), grid[1].resized(size[1])
    return grid if abs(sides[0] * size[1] / (sides[1] * size[0]) - 1) < 0.15 else None  # they are scaled to fit


def _centred(counts: tuple[int, int], size: Point, paper: Point, name: str) -> Grid:
    for way, sides in product((counts, counts[::-1]), (size, size[::-1])):
        across, down = (Spacing(0, sides[axis], sides[axis], way[axis]).about(paper[axis] / 2) for axis in (0, 1))
        if min(across.start, down.start) > -0.5:
            return across, down
    message = '{} x {} cards of {:g} x {:g} mm do not fit on the pages of "{}", which are {:.0f} x {:.0f} mm'
    raise InputError(message.format(*counts, *size, name, *paper))


def _placed(usual: Grid, profiles: Profiles) -> Grid | None:
    """Returns the usual grid moved onto this page's ink, if that is as large as some of its columns and rows."""

    def moved(cards: Spacing, profile: Profile) -> Spacing | None:
        first, last = profile.block or (0, 0)
        for number in range(cards.number, 0, -1) if profile.block else ():
            filled = cards._replace(number=number).about((first + last) / 2)
            if -BOTH_BLEEDS / 2 < last - first - filled.length < BOTH_BLEEDS:
                skipped = min(max(0, round((filled.start - cards.start) / cards.step)), cards.number - number)
                start = filled.start - skipped * cards.step
                if start < -1 or start + cards.length > len(profile.ink) / PER_MM + 1:
                    return None
                is_as_usual = number < cards.number and abs(start - cards.start) < 2
                return cards if is_as_usual else cards._replace(start=start)
        return None

    across, down = (moved(cards, profile) for cards, profile in zip(usual, profiles, strict=True))
    return (across, down) if across and down else None


def _if_cards(page: PdfPage, name: str, usual: Grid, profiles: Profiles, *, repeats: bool, is_told: bool) -> Faces:
    """Returns the cards of a page that shows no full grid: a part-filled one, or backs. A page of rules has none.

    If the grid `is_told` by the user and seen on no page, art may run across the cuts of a full page.
    """
    placed, picture = _placed(usual, profiles), picture_of(page)
    across, down = placed or usual
    faces = _faces(page, name, (across, down), picture)
    is_trusted = placed or (is_told and len(faces) == across.number * down.number)
    crossed = crossings(ink_of(picture), across, down, any_ink=not is_trusted)
    is_one_design = len(faces) > 1 and len(designs([faces], 1)) == 1
    x = round((across.start + (across.size + across.step) / 2) * PER_MM)
    gutter = picture.crop(
        (x, round((down.start + 5) * PER_MM), x + 1, round((down.start + down.size - 5) * PER_MM) + 1)
    )
    is_board = not repeats and across.step - across.size > 1 and max(ImageStat.Stat(gutter).stddev) > 8
    return faces if is_one_design or not (is_board or crossed >= (10 if placed else 2)) else {}


def _faces(page: PdfPage, name: str, grid: Grid, picture: Image.Image | None = None) -> Faces:
    picture, (across, down), faces = picture or picture_of(page), grid, {}
    ink = ink_of(picture)
    rows = (columns_in(ink, across, y + down.size / 5, y + down.size * 4 / 5) for y in down.starts)
    for column, row in ((column, row) for row, columns in enumerate(rows) for column in columns):
        x, y = across.start + column * across.step, down.starts[row]
        box = Box(round(max(0, x), 2), round(max(0, y), 2), round(across.size, 2), round(down.size, 2))
        inner = box.grown(-min(3.5, box.width / 8, box.height / 8))  # clear of cutting lines and others' bleed
        shown = inner.transformed(scaling(PER_MM)).overlap(Box(0, 0, picture.width - 1, picture.height - 1))
        edges = shown and (shown.x, shown.y, shown.right, shown.bottom)
        if edges and ink.crop(edges).getbbox():
            place = f"{name}#{page.number}@{box.width:g}x{box.height:g}+{box.x:g}+{box.y:g}"
            faces[column, row] = CardFace(place, Measure(box[2:]), page, picture.resize(THUMBNAIL, box=edges))
    return faces
