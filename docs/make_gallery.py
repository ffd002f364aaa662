"""Draw the pictures in docs/images from real output. Run it with `make gallery`, or name some pictures to draw.

A page's example `NAME.yaml` is drawn as `images/NAME.webp` if the page shows that picture.
"""

import io
import math
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import pypdfium2
from follow_tutorial import follow
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from playwright.sync_api import Page as Tab
from playwright.sync_api import sync_playwright

import punchboard
from punchboard.deck.draw import draw_deck, dress
from punchboard.deck.game_file import load_game
from punchboard.games.mall_mania.bots.match import turns
from punchboard.games.mall_mania.rules import Mall, MallTable
from punchboard.games.mall_mania.rules.table import Supply
from punchboard.games.mall_mania.table_view import coin
from punchboard.impose.layout import Layout
from punchboard.jobs.box import Materials, box_of
from punchboard.jobs.box.art import BoxArt
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.preview.server import serving
from punchboard.preview.studio import Studio
from punchboard.scene.geometry import Box, translation
from punchboard.scene.piece import Page
from punchboard.scene.polyomino import polyomino_outline
from punchboard.targets.pictures import page_of
from punchboard.write.png import Raster

IMAGES = Path(__file__).resolve().parent / "images"
TABLE = "#ece5d8"
WIDTH, GAP = 1600, 22
EXAMPLE_DPI = 110
NAMED_BLOCK = re.compile(r"^```\w+ (\S+)\n(.*?)^```", re.MULTILINE | re.DOTALL)

TILES = ["single-02", "corner-03", "domino-01", "s-04", "single-03"]
SCOOPS = ["vanilla-star", "chocolate-heart", "strawberry-moon", "mint-sun", "vanilla-mint-star", "just-two"]
TOURISTS = ["tourist-02", "tourist-07", "tourist-12", "tourist-18", "tourist-25"]
THEMES = {
    "mall-mania": ["mall", "zoo", "candy-shop", "city"],
    "ice-dream-cone": ["beach", "gelateria", "monster-parlor", "sushi"],
}


def pieces(game: punchboard.Game, ids: list[str], dpi: int, **style) -> list[Image.Image]:
    files = punchboard.render(game, ids, dpi=2 * dpi, **style)
    return [Image.open(io.BytesIO(files[each])).reduce(2) for each in ids]


def lay(table: Image.Image, piece: Image.Image, x: int, y: int, thickness: int = 3) -> None:
    """Put a piece on the table, with a soft shadow."""
    shadow = Image.new("L", (piece.width + 80, piece.height + 80))
    shadow.paste(piece.getchannel("A").point(lambda alpha: alpha // 3), (40 + thickness // 2, 40 + thickness))
    table.paste("#4a3b28", (x - 40, y - 40), shadow.filter(ImageFilter.GaussianBlur(thickness)))
    table.paste(piece, (x, y), piece)


def spread(rows: list[list[Image.Image]], width: int) -> Image.Image:
    heights = [max(piece.height for piece in row) for row in rows]
    table, top = Image.new("RGB", (width, sum(heights) + GAP * (len(rows) + 1))), GAP
    table.paste(TABLE, (0, 0, *table.size))
    for row, height in zip(rows, heights, strict=True):
        x = gap = (width - sum(piece.width for piece in row)) // (len(row) + 1)
        for piece in row:
            lay(table, piece, x, top + (height - piece.height) // 2)
            x += piece.width + gap
        top += height + GAP
    return table


@cache
def finished_mall() -> Mall:
    """The first mall from a simulated game that shows the idea, and leaves its top left corner free for the map."""
    game = load_game("mall-mania", Run())
    supply = Supply.of(game.components, game.rules)
    for seed in range(500):
        table = MallTable(*supply, 3, seed)
        list(turns(table, ["greedy"] * 3, str(seed)))
        for mall in table.malls:
            squares = mall.grid.squares(mall.area.inside | mall.covered)
            box = Box.around(squares)
            has_corner = box[2:] == (11, 7) and all(x > box.x + 3 or y > box.y + 3 for x, y in squares)
            is_mixed = len(set(mall.area.tile.printed.squares.values())) > 1 and min(mall.score().groups) > 4
            pairs = mall.room & mall.room >> 1 | mall.room & mall.room >> mall.grid.stride
            has_room = pairs.bit_count() > 1 and mall.room.bit_count() < 9
            if has_corner and is_mixed and has_room and not mall.area.turns:
                return mall
    raise SystemExit("No simulated game ended with such a mall.")


def wood(size: tuple[int, int]) -> Image.Image:
    """Planks of pale wood. Their grain is noise, stretched lengthwise."""
    rng, grain, plank = random.Random(1), Image.new("L", size), size[1] // 4 + 1
    for top in range(0, size[1], plank):
        broad, fine = (
            Image.frombytes("L", (across, down), rng.randbytes(across * down)).resize((size[0], plank), Image.BICUBIC)
            for across, down in ((3, 9), (14, 130))
        )
        grain.paste(Image.blend(broad, fine, 0.55), (0, top))
        ImageDraw.Draw(grain).line((0, top - 1, size[0], top - 1), 0, 3)
    return ImageOps.colorize(grain, "#dcc6a2", "#eddec3")


def mall_table(mall: Mall, side: int, **style) -> Image.Image:
    """A mall beside its map, with a coin on its start tile and a dashed line where the map ends.

    A square is `side` pixels wide.
    """
    game, rng, pitch = punchboard.load_game("mall-mania"), random.Random(1), round(side * 1.012)
    dpi, inside = round(side * 25.4 / 28), set(mall.grid.squares(mall.area.inside))
    columns, rows = zip(*inside, *mall.grid.squares(mall.covered), strict=True)

    def tile(name: str, quarter_turns: int) -> Image.Image:
        (face,) = pieces(game, [name], dpi, **style)
        return face.rotate(-90 * quarter_turns, expand=True)

    area, margin = tile(mall.area.tile.id, mall.area.turns), pitch // 2
    left, top = margin - min(columns) * pitch, margin - min(rows) * pitch
    table = wood((left + (max(columns) + 1) * pitch + margin, top + (max(rows) + 1) * pitch + margin))
    pen, ink = ImageDraw.Draw(table, "RGBA"), (74, 52, 36)
    for x, y in inside:
        box = Box(left + x * pitch, top + y * pitch, pitch, pitch)
        pen.rectangle((box.x, box.y, box.right, box.bottom), (255, 255, 255, 90), (*ink, 40), max(1, side // 70))
    for placed in sorted((mall.start_tile.at((0, 0)), *mall.placed), key=lambda each: each.anchor):
        face, (x, y) = tile(placed.tile.id, placed.pose.turns), placed.corner
        face = face.rotate(rng.uniform(-0.3, 0.3), Image.BICUBIC, expand=True)
        lay(table, face, left + x * pitch, top + y * pitch, side // 28)
    edge = polyomino_outline(inside, pitch).offset(side * 0.09).transformed(translation(left, top)).flattened()[0]
    for start, end in pairwise((*edge, edge[0])):
        a, b, dashes = complex(*start), complex(*end), max(1, round(math.dist(start, end) / side * 4))
        for n in range(dashes):
            ends = (a + (b - a) * (n + share) / dashes for share in (0.2, 0.8))
            pen.line([(at.real, at.imag) for at in ends], ink, max(2, side // 30))
    look = dress(load_game("mall-mania", Run()), Run(), Style(style.get("theme"))).look
    disc = Raster.of(Page(Box(-9, -9, 18, 18), coin((0, 0), look)), dpi).image()
    lay(table, disc, left + (side - disc.width) // 2, top + (side - disc.height) // 2)
    lay(table, area, margin, above := margin + pitch, side // 28)
    plate = Box(0, 0, 56, 16)
    label = Raster.of(Page(plate, look.text("Your map", plate, 28, look.ink)), dpi).image()
    table.paste(label, (margin + (area.width - label.width) // 2, above - label.height), label)
    return table


def draw_table() -> None:
    table = mall_table(finished_mall(), 220)
    table.thumbnail((2000, 2000), Image.LANCZOS)
    table.save(IMAGES / "mall-table.webp", quality=88)


def theme_rows(game: punchboard.Game, name: str, **style) -> list[list[Image.Image]]:
    if name == "mall-mania":
        if style["ink"] == "full":
            return [[mall_table(finished_mall(), 118, **style).convert("RGBA")]]
        return [pieces(game, TILES, 136, **style) + pieces(game, TILES[:1], 136, side="back", theme=style["theme"])]
    return [pieces(game, TOURISTS, 122, **style), pieces(game, [*SCOOPS, "cone-3"], 136, **style)]


def sheets(game: punchboard.Game, pages: list[int]) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        document = pypdfium2.PdfDocument(punchboard.build(game, Path(folder) / "sheets.pdf")[0].read_bytes())
    return [document[page].render(scale=1.86).to_pil().convert("RGBA").reduce(3) for page in pages]


def rulebook_pages(game: Path) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "punchboard", "rules", game, "--paper", "a5", "-o", "rules.pdf"]
        subprocess.run(command, cwd=folder, check=True)
        document = pypdfium2.PdfDocument(Path(folder, "rules.pdf").read_bytes())
    return [page.render(scale=2.6).to_pil().convert("RGBA").reduce(2) for page in document]


def save(name: str, rows: list[list[Image.Image]], width: int = WIDTH) -> None:
    spread(rows, width).save(IMAGES / f"{name}.webp", quality=88)
    print(f"Wrote docs/images/{name}.webp")


def examples(page: Path) -> Iterator[tuple[str, Path]]:
    """The game files on a page that it shows a picture of, saved beside its other files."""
    text = page.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        for name, content in NAMED_BLOCK.findall(text):
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(content, encoding="utf-8")
        for name, table in re.findall(r"^punchboard new (\S+) --table (\S+)$", text, re.MULTILINE):
            if f"(images/{name}.webp)" not in text:
                continue
            subprocess.run([sys.executable, "-m", "punchboard", "new", name, "--table", table], cwd=folder, check=True)
            yield name, Path(folder, name)
        yield from ((file.stem, file) for file in Path(folder).glob("*.yaml") if f"(images/{file.stem}.webp)" in text)


def draw_theme(theme: Path) -> None:
    """Some tourists and a back, or some tiles if the theme is one of Mall Mania's."""
    if re.search(r"^extends: (mall|zoo)$", theme.read_text(encoding="utf-8"), re.MULTILINE):
        has_blocked_cells = "blocked" in theme.read_text(encoding="utf-8")
        game = punchboard.load_game(IMAGES.parents[1] / "examples/advanced-mall" if has_blocked_cells else "mall-mania")
        return save(theme.stem, [pieces(game, TILES, 150, theme=theme)])
    game = punchboard.load_game("ice-dream-cone")
    back = pieces(game, TOURISTS[:1], 122, theme=theme, side="back")
    if "picture:" in theme.read_text(encoding="utf-8"):
        shown = ["vanilla-star", "strawberry-mint-moon", "cone-2", "just-two", "tourist-03", "tourist-25"]
        return save(
            theme.stem,
            [pieces(game, shown, 104, theme=theme) + pieces(game, shown[-1:], 104, theme=theme, side="back")],
        )
    return save(theme.stem, [pieces(game, TOURISTS[1:], 122, theme=theme) + back])


def draw_examples(wanted: list[str]) -> None:
    for page in IMAGES.parent.glob("*.md"):
        for name, file in examples(page):
            if wanted and name not in wanted:
                continue
            if page.stem == "covers":
                save(name, [[cover("ice-dream-cone", file, 600)]], 600 + 2 * GAP)
                continue
            if page.stem in ("faces", "portraits", "themes") and "components:" not in file.read_text(encoding="utf-8"):
                draw_theme(file)
            else:
                game = punchboard.load_game(file)
                row = pieces(game, list(punchboard.render(game, file_format="svg")), EXAMPLE_DPI)
                row = sheets(game, [0, 1]) if page.stem == "boards" else row
                row = rulebook_pages(file) if game.rulebook else row
                save(name, [row], sum(piece.width + GAP for piece in row) + GAP)


def draw_built_in_games() -> None:
    games = {name: punchboard.load_game(name) for name in THEMES}
    for name, themes in THEMES.items():
        for theme in themes:
            save(theme, [row for ink in ("full", "low") for row in theme_rows(games[name], name, theme=theme, ink=ink)])
    draw_theme(IMAGES.parents[1] / "examples" / "old-masters" / "old-masters.yaml")
    mall, parlor = games.values()
    small = pieces(parlor, [*SCOOPS[1:5], "cone-2"], 112) + pieces(mall, TILES[1:4:2], 112)
    save("pieces", [pieces(parlor, TOURISTS, 112), small])
    save("sheets", [sheets(mall, [0, 3]) + sheets(parlor, [0, 5])])


def draw_boxed_starter() -> None:
    boxed = punchboard.load_game(IMAGES.parents[1] / "components" / "boxed")
    save("boxed", [pieces(boxed, ["board"], 40) + pieces(boxed, ["lighthouse-3", "red", "wind", "box"], 66)])


def draw_review() -> None:
    """A comparison of two copies of a small game."""
    game = "title: Little Parlor\ngame: ice-dream-cone\ncomponents: [%s]"
    tourist = "{kind: tourist, id: ada, name: Ada, wants: {mint: %d}}"
    scoops = "{kind: scoop, id: special, flavour: %s, symbol: moon, count: %d}"
    old = [tourist % 1, scoops % ("vanilla", 4)]
    new = [tourist % 2, scoops % ("mint", 6), "{kind: token, id: again, action: rearrange}"]
    with tempfile.TemporaryDirectory() as folder:
        for name, components in (("old", old), ("new", new)):
            Path(folder, f"{name}.yaml").write_text(game % ", ".join(components))
        words = ["review", "new.yaml", "--against", "old.yaml", "-o", "review.png", "--dpi", "80"]
        subprocess.run([sys.executable, "-m", "punchboard", *words], cwd=folder, check=True)
        Image.open(Path(folder, "review.png")).save(IMAGES / "review-changes.webp", quality=88)


def cover(game: str, theme: str | Path, width: int) -> Image.Image:
    run = Run().opened_to(Path(theme).absolute().parent)
    art, box = BoxArt(draw_deck(load_game(game, run), run, Style(str(theme)))), Box(0, 0, 150, 100)
    return Raster.of(Page(box, art.cover(box)), 2 * width * 25.4 / box.width).image().reduce(2)


def draw_covers() -> None:
    covers = [cover(game, theme, 760) for game, themes in THEMES.items() for theme in themes]
    save("covers", [covers[start : start + 2] for start in range(0, len(covers), 2)])


def draw_boxes() -> None:
    lids = []
    for name, theme in (("mall-mania", "zoo"), ("ice-dream-cone", "beach")):
        run = Run()
        lid = box_of(load_game(name, run), run, Style(theme), Layout(), Materials()).deck.pieces[0]
        lids.append(Raster.of(page_of(lid, "front"), 176).image().reduce(2))
    save("boxes", [lids])


def draw_guide() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "punchboard", "brief", "ice-dream-cone", "-o", folder], check=True)
        guide = Image.open(Path(folder, "guides", "tourist-25.png")).convert("RGBA").reduce(2)
    row = [guide, *pieces(punchboard.load_game("ice-dream-cone"), ["tourist-25"], 150)]
    save("guide", [row], sum(each.width + GAP for each in row) + GAP)


def draw_tutorial() -> None:
    """Screenshots of each step, and the cards and the sheet that they lead to. This needs `chromium`."""

    def screenshot(page: Tab, name: str) -> None:
        page.wait_for_timeout(1500)  # the count of sheets comes last
        page.wait_for_function(
            "() => ![...document.querySelectorAll('#table img[aria-busy=true]')].some(each => each.src)"
        )
        Image.open(io.BytesIO(page.screenshot())).save(IMAGES / f"{name}.webp", quality=85)

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        pdf = follow(Path(folder), lambda address: tab.goto(address) and tab, screenshot)
        game = punchboard.load_game(Path(folder, "woodland"))
        cards = pieces(game, list(punchboard.render(game, file_format="svg")), EXAMPLE_DPI)
        sheet = pypdfium2.PdfDocument(pdf.read_bytes())[0].render(scale=4).to_pil().convert("RGBA")
    save("tutorial-cards", [cards[:4], cards[4:]], 1240)
    corner = sheet.crop((0, 0, 1500, 1122))
    save("tutorial-marks", [[sheet.reduce(6), corner.reduce(2)]], 1240)


def draw_editor() -> None:
    """The editor, with the name on a card of the starter selected. This needs `chromium`."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        game = shutil.copytree(IMAGES.parent.parent / "components" / "cards", Path(folder, "wildwood"))
        with serving(Studio(str(game)), port=0) as address:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            tab = browser.new_page(viewport={"width": 1366, "height": 660})
            tab.goto(f"{address}#edit=on&piece=owl")
            tab.locator("#layer-list button", has_text="{name}").click()
            tab.locator("#summary", has_text="A4").wait_for()
            tab.wait_for_function("() => !document.querySelector('#editor img[aria-busy=true]')")
            Image.open(io.BytesIO(tab.screenshot())).save(IMAGES / "editor.webp", quality=85)


DRAWN_FOR = {
    draw_built_in_games: {"games"},
    draw_table: {"games", "mall-table"},
    draw_review: {"review-changes"},
    draw_boxes: {"games", "boxes"},
    draw_covers: {"games", "boxes"},
    draw_guide: {"guide"},
    draw_boxed_starter: {"boxed"},
    draw_tutorial: {"tutorial"},
    draw_editor: {"editor"},
}

if __name__ == "__main__":
    draw_examples(wanted := sys.argv[1:])
    for draw, names in DRAWN_FOR.items():
        if not wanted or names.intersection(wanted):
            draw()
