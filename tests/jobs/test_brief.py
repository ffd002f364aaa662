import io
import json
from pathlib import Path

from PIL import Image, ImageChops

import punchboard
from support import pdf_pixels, pdf_text

SEEN, GREEN, RED = (191, 227, 247), (0, 200, 0), (255, 0, 0)
PARLOR = """\
game: ice-dream-cone
theme: sushi.yaml
components:
  - {kind: tourist, id: ada, name: Ada, wants: {mint: 2}, reward: steal}
  - {kind: scoop, id: roll, flavour: mint, symbol: moon}
  - {kind: cone, id: plate, size: 1}
"""
CREW = """\
templates:
  crew:
    shape: {rect: [40, 50]}
    background: {image: "sky/{name}.jpg", bleed: 3, fallback: placeholder}
    layers:
      - image: {image: "{art}", center: [20, 22], size: [30, 26], rotate: 20, clip: circle}
      - rect: {at: [0, 26], size: [40, 4], fill: black}
      - rect: {at: [0, 40], size: [40, 10], fill: white}
      - text: {text: "Pay :coin: Cost:foo:bar", at: [4, 41], size: [32, 5], font_size: 7pt}
      - icons: {icon: "dagger 🛡️", at: [4, 4], size: [9, 4]}
components: [{kind: card, id: crew, template: crew, data: crew.csv}]
"""


def brief_of(run, *arguments):
    run("brief", *arguments, "-o", "brief")
    return {entry["file"]: entry for entry in json.loads(Path("brief/brief.json").read_text(encoding="utf-8"))}


def paint(entry, name=None):
    """Green wherever the guide says that the picture is seen, and red elsewhere."""
    guide = Image.open(Path("brief", entry["guide"])).convert("RGB")
    assert list(guide.size) == entry["pixels"]
    file = Path("art", name or entry["file"])
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.composite(Image.new("RGB", guide.size, GREEN), Image.new("RGB", guide.size, RED), mask(guide, SEEN)).save(
        file
    )


def mask(image, color):
    away = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, color))
    return away.point(lambda level: 255 * (level > 12)).convert("L").point(lambda level: 255 * (level == 0))


def area(image, color):
    return mask(image, color).histogram()[255]


def face(game, piece, **style):
    return Image.open(io.BytesIO(punchboard.render(punchboard.load_game(game), [piece], dpi=300, **style)[piece]))


def test_pictures_painted_over_a_built_in_games_guides_land_where_the_guides_showed(run, write):
    write("game.yaml", PARLOR)
    write("sushi.yaml", "title: Sushi\nmotifs: {mint: {name: Cucumber}}")
    brief = brief_of(run, "game.yaml")
    assert {"mint.png", "moon.png", "cone.png", "cone-1-round.png", "steal.png", "back-emblem.png", "cover.png"} <= set(
        brief
    )
    assert (brief["ada.png"]["pixels"], brief["ada.png"]["bleed_mm"]) == ([780, 531], 3)
    assert (brief["mint.png"]["used_on"], brief["mint.png"]["clear_background"]) == (["roll", "ada"], True)
    assert "Cucumber" in pdf_text("brief/brief.pdf")

    write("sushi.yaml", "title: Sushi\nart: art\nmotifs: {mint: {name: Cucumber}}\ncast: [Kenji]")
    for name in ("ada.png", "mint.png", "cover.png", "cone-1-round.png"):
        paint(brief[name])
    paint(brief["mint.png"], "cucumber.png")
    output = run("check", "game.yaml", "--variant", "square").output
    assert (output.count("matches no picture"), 'did you mean "mint.png"' in output) == (1, True)
    assert area(face("game.yaml", "plate"), GREEN) > 40_000
    assert area(face("game.yaml", "plate", variant="square"), GREEN) == 0
    run("build", "game.yaml", "--only", "ada", "-o", "ada.pdf")
    assert "Kenji" in pdf_text("ada.pdf")
    painted = mask(Image.open("art/ada.png"), GREEN).crop((35, 35, 400, 500))  # 3 mm is 35 pixels
    printed = mask(face("game.yaml", "ada"), GREEN).crop((0, 0, 365, 465))
    assert ImageChops.difference(painted, printed).histogram()[255] < 0.04 * painted.histogram()[255]
    roll = face("game.yaml", "roll")
    assert area(roll, GREEN) > 30 * area(roll, RED)
    assert area(face("game.yaml", "roll", variant="square"), GREEN) > area(roll, GREEN)
    run("box", "game.yaml", "-o", "box.pdf")
    assert area(Image.fromarray(pdf_pixels("box.pdf", per_mm=1).astype("uint8")), GREEN) > 1000


def test_the_cover_is_briefed_for_the_lid_and_a_file_with_two_names_is_reported(run, write):
    layers = "[{image: {image: art/cover.png}}]"
    write("game.yaml", "theme: t.yaml\nrulebook: r.md\ncomponents: [{kind: card, id: a, template: a}]\n"
          f"templates: {{a: {{shape: poker, layers: {layers}}}}}")  # fmt: skip
    write("t.yaml", "art: art")
    write("r.md", "# Rules\n\n![](crown)")
    write("art/cover.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><circle r="1"/></svg>')
    cover = brief_of(run, "game.yaml")["cover.png"]
    assert (cover["used_on"], cover["pixels"][0] < 2 * cover["pixels"][1]) == (["box", "rulebook"], True)
    assert 'used for both "cover" and "art/cover"' in run("check", "game.yaml").output


def test_a_file_for_the_theme_does_not_replace_a_cards_own_file_of_that_name(write, tmp_path):
    write("t.yaml", "art: art")
    (tmp_path / "art").mkdir()
    for name in ("cover", "hero"):
        Image.new("RGB", (900, 900), RED).save(tmp_path / f"{name}.png")
        Image.new("RGB", (900, 900), GREEN).save(tmp_path / f"art/{name}.png")
    cards = "[{kind: card, id: a, template: a, data: [{art: cover.png}, {art: hero.png}]}]"
    template = "{a: {shape: poker, layers: [{image: {image: '{art}'}}]}}"
    game = write("game.yaml", f"theme: t.yaml\ncomponents: {cards}\ntemplates: {template}")
    images = [Image.open(io.BytesIO(png)) for png in punchboard.render(punchboard.load_game(game), dpi=20).values()]
    assert [image.getpixel((image.width // 2, image.height // 2))[:3] for image in images] == [RED, GREEN]


def test_two_files_are_never_briefed_as_one_picture(run, write):
    write("game.yaml", CREW)
    write("crew.csv", "id,name,art\nada,ada,hero.png\nbo,bo,hero.jpg")
    for name in ("hero.png", "hero.jpg"):
        Image.new("RGB", (9, 9)).save(name)
    assert '"hero.png" and "hero.jpg" would each be' in run("brief", "game.yaml", code=1).output


def test_a_games_own_pictures_are_listed_drawn_or_not_and_check_judges_the_folder(run, write):
    write("game.yaml", CREW)
    write("crew.csv", "id,name,art\nada,ada,crew/ada.png\nbo,bo,Bo the Bold")
    brief = brief_of(run, "game.yaml")
    files = {"sky/ada.jpg", "sky/bo.jpg", "crew/ada.png", "Bo the Bold.png", "coin.png", "dagger.png", "shield.png"}
    assert set(brief) == files
    assert (brief["sky/bo.jpg"]["pixels"], brief["sky/bo.jpg"]["used_on"]) == ([543, 661], ["bo"])
    assert "Not drawn yet" in pdf_text("brief/brief.pdf")

    write("t.yaml", "art: art")
    paint(brief["crew/ada.png"], "crew-ada.tif")
    paint(brief["Bo the Bold.png"], "bo_the_bold.png")
    card = face("game.yaml", "ada", theme="t.yaml")
    assert area(card, GREEN) > 50 * area(card, RED)
    assert area(card, GREEN) > 0.95 * area(Image.open("art/crew-ada.tif"), GREEN)
    output = run("check", "game.yaml", "--theme", "t.yaml", "--strict").output
    assert "the art folder has 2 of 7 pictures" in output

    Image.new("RGB", (300, 200)).save("art/coin.png")
    Image.new("RGB", (30, 30)).save("art/dagger.png")
    Image.new("RGB", (300, 300)).save("art/sheild.png")
    output = " ".join(run("check", "game.yaml", "--theme", "t.yaml").output.split())
    assert "coin.png: warning: 300 x 200 pixels is the wrong shape" in output
    assert "dagger.png: warning: 30 x 30 pixels is too small" in output
    assert 'so it is not used hint: did you mean "shield.png"?' in output
    Image.new("RGB", (300, 300)).save("art/coin.jpg")
    assert 'are both the picture "coin"' in run("check", "game.yaml", "--theme", "t.yaml", code=1).output


def test_a_later_theme_wins_over_an_art_folder_and_a_drawing_keeps_its_margins(write, tmp_path):
    game = write("game.yaml", PARLOR)
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h3v3H1z" fill="{}"/></svg>'
    write("art/mint.svg", square.format("#00c800"))
    write("more/moon.svg", square.format("red"))
    write("sushi.yaml", "art: art")
    write("more.yaml", "extends: sushi.yaml\nart: more")
    write("keyed.yaml", "extends: sushi.yaml\nmotifs: {mint: {picture: 🥚}}")
    roll = face(game, "roll", theme=str(tmp_path / "more.yaml"))
    assert 0.9 < area(roll, GREEN) / (20 / 3 / 25.4 * 300) ** 2 < 1.05
    assert area(roll, RED) > 500
    assert area(face(game, "roll", theme=str(tmp_path / "keyed.yaml")), GREEN) == 0


def test_low_ink_keeps_the_greys_of_a_sign_and_the_lines_on_a_dark_face(write, tmp_path):
    game = write("game.yaml", PARLOR.replace("reward: steal", "preference: no-column"))
    write("sushi.yaml", "art: art")
    (tmp_path / "art").mkdir()
    Image.new("RGB", (300, 300), (128, 128, 128)).save(tmp_path / "art/no-column.png")
    portrait = Image.new("RGB", (780, 531), (95, 60, 35))
    portrait.paste((40, 30, 50), (150, 100, 160, 400))
    portrait.save(tmp_path / "art/ada.png")
    card = face(game, "ada", ink="low")
    assert area(card, (128, 128, 128)) > 10_000
    assert card.convert("L").getpixel((120, 200)) < 60
    assert card.convert("L").getpixel((220, 200)) > 250
