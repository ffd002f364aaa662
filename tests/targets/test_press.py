import io
import shutil
import subprocess

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageCms
from pypdf.generic import ContentStream

from cards_support import card_game, painting
from press_support import profile
from punchboard.write import cmyk
from support import on_white

PRESET = "--preset", "drivethrucards"
LOOSE = "--ink-limit", 400
BLEED = 3.175
TEXT = "text: {text: Hello, at: [5, 5], size: [30, 8], font_size: 12pt}"
VEIL = "rect: {at: [0, 0], size: [100%, 20], fill: red, opacity: 0.4}"
BLACK_INK = [0, 0, 0, 1]


@pytest.fixture
def press(run, write, tmp_path):
    """Exports a game's text, and gives the messages and the file as pypdf reads it."""
    (tmp_path / "press.icc").write_bytes(profile())

    def press(game, *options):
        write("game.yaml", game)
        messages = run("export", ".", *PRESET, "--profile", "press.icc", "-o", "deck.pdf", *options).stderr
        return messages, pypdf.PdfReader(io.BytesIO((tmp_path / "deck.pdf").read_bytes()), strict=True)

    return press


@pytest.fixture
def plates(tmp_path):
    """Ghostscript's separations of a page in per cent, at 10 pixels a mm, with the four inks on the last axis."""
    if not shutil.which("gs"):
        pytest.skip("there is no Ghostscript on PATH")

    def plates(page=2):
        options = f"-q -sDEVICE=tiffsep -r254 -dFirstPage={page} -dLastPage={page} -o plate.tif deck.pdf"
        subprocess.run(["gs", *options.split()], cwd=tmp_path, check=True, capture_output=True)
        inks = [np.array(Image.open(tmp_path / f"plate({ink}).tif")) for ink in ("Cyan", "Magenta", "Yellow", "Black")]
        return (255 - np.stack(inks, axis=-1).astype(int)) / 2.55

    return plates


def card(*layers, background="white", back="{background: white}", **more):
    return card_game(*layers, template=f"background: {background}\n    back: {back}", **more)


def part(inks, left, top, right, bottom):
    x0, y0, x1, y1 = (round((edge + BLEED) * 10) for edge in (left, top, right, bottom))
    return inks[y0:y1, x0:x1]


def operations(page):
    """Every operator of a page and of the forms that it draws, with its operands and resources."""

    def walk(content, resources):
        for operands, operator in ContentStream(content, page.pdf).operations:
            drawn = resources["/XObject"][operands[0]] if operator == b"Do" else {}
            if drawn.get("/Subtype") == "/Form":
                yield from walk(drawn, drawn["/Resources"])
            else:
                yield operator.decode(), operands, resources

    return list(walk(page["/Contents"], page["/Resources"]))


def colors_of(page, painter):
    """The colour in force at each use of a text or stroke operator."""
    setter, found, color = "K" if painter == "S" else "k", [], None
    for operator, operands, _ in operations(page):
        color = operands if operator == setter else color
        found += [color] * (operator == painter)
    return found


def dictionaries(pdf):
    def within(value):
        if isinstance(value, dict):
            yield value
        for each in dict.values(value) if isinstance(value, dict) else value if isinstance(value, list) else ():
            yield from within(each)

    return [found for number in range(1, pdf.trailer["/Size"]) for found in within(pdf.get_object(number))]


def images(pdf):
    return [each for each in dictionaries(pdf) if each.get("/Subtype") == "/Image"]


def reported_ink(messages):
    return int(messages.split("the heaviest ink is ")[1].split("%")[0])


def frame(file):
    """A translucent border round a clear window."""
    image = Image.new("RGBA", (480, 480), (20, 40, 160, 150))
    image.paste((0, 0, 0, 0), (40, 40, 440, 440))
    image.save(file)


def test_the_file_is_pdf_x_1a_with_only_cmyk_and_nothing_translucent(press, tmp_path):
    painting((480, 480)).save(tmp_path / "art.jpg")
    frame(tmp_path / "frame.png")
    layers = (
        "image: {image: art.jpg}",
        "image: {image: frame.png}",
        VEIL,
        TEXT,
        "icon: {icon: fox, center: [20, 30], size: 9}",
    )
    _, pdf = press(card(*layers, back="{background: [red, blue]}", top="title: Füchse (1)"))
    assert pdf.pdf_header == "%PDF-1.4"
    info = pdf.metadata
    assert (info["/GTS_PDFXVersion"], info["/Trapped"]) == ("PDF/X-1a:2003", "/False")
    assert info.title.startswith("Füchse (1)")
    assert info.creation_date == info.modification_date
    assert "OpenMoji" in info.subject
    assert len(pdf.trailer["/ID"]) == 2
    (intent,) = pdf.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert intent["/DestOutputProfile"].get_data() == profile()
    everything = dictionaries(pdf)
    assert not {key for each in everything for key in each} & {"/SMask", "/ca", "/CA", "/Group", "/BM", "/PrintScaling"}
    assert {each["/ColorSpace"] for each in everything if "/ColorSpace" in each} == {"/DeviceCMYK"}
    assert any("/ShadingType" in each for each in everything)
    used = {operator for page in pdf.pages for operator, _, _ in operations(page)}
    assert used & {"k", "K", "rg", "RG", "cs", "CS"} == {"k", "K"}
    assert {each["/Subtype"] for each in everything if each.get("/Type") == "/Font"} == {"/Type0", "/CIDFontType2"}
    assert all("/FontFile2" in each for each in everything if each.get("/Type") == "/FontDescriptor")
    assert pdf.pages[1].extract_text().strip() == "Hello"


@pytest.mark.parametrize("shape", ["poker", "[3.5in, 2.5in]"])
def test_a_page_is_an_upright_card_with_an_eighth_of_an_inch_of_bleed(press, shape):
    _, pdf = press(card(TEXT, shape=shape))
    for page in pdf.pages:
        assert list(page.mediabox) == list(page["/BleedBox"]) == [0, 0, 198, 270]
        assert list(page["/TrimBox"]) == [9, 9, 189, 261]


def test_every_copy_has_its_back_and_then_its_front_and_each_is_stored_once(press):
    name = TEXT.replace("Hello", '"{id}"')
    rows = "data: [{id: owl, count: 2}, {id: elk, count: 1}]"
    _, pdf = press(card(VEIL, name, back=f"{{background: blue, layers: [{VEIL}, {TEXT}]}}", card=rows))
    assert [page.extract_text().strip() for page in pdf.pages] == ["Hello", "owl", "Hello", "owl", "Hello", "elk"]
    assert len({page["/Resources"]["/XObject"].raw_get(*page["/Resources"]["/XObject"]) for page in pdf.pages}) == 3
    assert len(images(pdf)) == 2


def test_a_card_without_a_back_gets_the_themes(press):
    messages, pdf = press(card_game(TEXT, shape="[20, 20]"), "--scale", "1.5")
    assert '"c" has no back, and gets the theme\'s' in messages
    assert len(pdf.pages) == 2
    assert len(operations(pdf.pages[0])) > 50


@pytest.mark.parametrize(("left", "is_warned"), [(2.6, True), (3.3, False)])
def test_text_must_stay_an_eighth_of_an_inch_inside(press, left, is_warned):
    messages, _ = press(card(f"text: {{text: Hello, at: [{left}, 9], size: [30, 8], font_size: 9pt}}"))
    assert ("warning" in messages) == is_warned


def test_mixed_sizes_and_shapes_are_named(press):
    game = card(TEXT).replace("components:", "  r: {shape: {circle: 20}, back: t}\ncomponents:")
    messages, _ = press(game + "  - {kind: card, id: coin, template: r}\n")
    assert 'pages of 2 sizes: "c" at 40 x 40 mm, "coin" at 20 x 20 mm' in messages
    assert '"coin" is no rectangle' in messages


@pytest.mark.parametrize(
    ("style", "is_black_ink"),
    [("12pt", True), ("12pt, color: black", True), ("18pt", False), ("12pt, color: navy", False)],
)
def test_only_small_near_black_text_is_in_black_ink(press, style, is_black_ink):
    _, pdf = press(card(TEXT.replace("12pt", style)))
    assert [color == BLACK_INK for color in colors_of(pdf.pages[1], "TJ")] == [is_black_ink]
    assert images(pdf) == []


def test_only_a_hairline_is_in_black_ink(press):
    box = "rect: {at: [5, 5], size: 20, stroke: black, stroke_width: WIDTH}"
    _, pdf = press(card(box.replace("WIDTH", "0.3, fill: yellow"), box.replace("WIDTH", "1, fill: none")))
    assert [color == BLACK_INK for color in colors_of(pdf.pages[1], "S")] == [True, False]


def test_black_text_overprints_unless_that_is_too_much_ink(press, plates):
    dark = "rect: {at: [0, 20], size: [100%, 20], fill: '#300000'}"
    messages, _ = press(card(dark, TEXT, TEXT.replace("[5, 5]", "[5, 25]"), background="yellow"))
    inks = plates()
    on_yellow, on_dark = part(inks, 4, 4, 36, 14), part(inks, 4, 24, 36, 34)
    assert on_yellow[..., 3].max() == on_dark[..., 3].max() == 100
    assert np.ptp(on_yellow[..., :3], axis=(0, 1)).max() == 0
    assert on_dark[on_dark[..., 3] == 100][:, :3].max() == 0
    assert reported_ink(messages) == pytest.approx(inks.sum(axis=2).max(), abs=2)


@pytest.mark.parametrize(("options", "limit"), [((), 240), (("--ink-limit", "181%"), 181)])
def test_no_point_has_more_ink_than_the_limit(press, plates, tmp_path, options, limit):
    painting((480, 480)).point(lambda level: level // 4).save(tmp_path / "night.jpg")
    layers = (
        "image: {image: night.jpg, at: [0, 0], size: [40, 20], fit: fill}",
        "rect: {at: [0, 20], size: [20, 20], fill: [black, '#200030', red]}",
        "rect: {at: [20, 20], size: [20, 10], fill: '#d02020'}",
        "rect: {at: [24, 31], size: [12, 1], fill: white}",
        "rect: {at: [25, 31.09], size: [10, 0.5], fill: none, stroke: black, stroke_width: 0.2}",  # grazes the ground
        *(TEXT.replace("[5, 5]", f"[5, {y}]") for y in (5, 22)),
    )
    messages, _ = press(card(*layers, background="black", back=f"{{background: black, layers: [{VEIL}]}}"), *options)
    for page in 1, 2:
        assert limit - 3 < plates(page).sum(axis=2).max() <= limit
    assert part(plates(), 25, 33, 35, 38)[..., 3].min() > 95  # black is still black
    assert reported_ink(messages) == pytest.approx(limit, abs=2)
    assert "warning" not in messages


def test_colors_within_the_limit_are_left_alone(press):
    inks = [colors_of(press(card(background="orange"), *options)[1].pages[1], "f") for options in ((), LOOSE)]
    assert inks[0] == inks[1] != []


def test_shadows_darker_than_the_press_can_print_keep_their_detail(press, tmp_path):
    """Without black point compensation, all three would print as its darkest."""
    (tmp_path / "press.icc").write_bytes(profile(darkest=0.25))
    shades = (f"rect: {{at: [{x}, 0], size: 9, fill: '#{x:02x}{x:02x}{x:02x}'}}" for x in (0, 16, 32))
    _, pdf = press(card(*shades), *LOOSE)
    blacks = [float(color[3]) for color in colors_of(pdf.pages[1], "f")[-3:]]
    assert np.diff(blacks).max() < -0.02


def test_covered_text_adds_no_ink(press):
    cover = "rect: {at: [0, 0], size: [100%, 20], fill: blue}"
    assert reported_ink(press(card(TEXT, cover))[0]) == reported_ink(press(card(cover))[0])


def test_the_heaviest_ink_is_located(press):
    messages, _ = press(card(TEXT, "rect: {at: [20, 30], size: 1, fill: black}"), "--ink-limit", 300)
    assert '%, on the front of "c": page 2, 23 mm from the left and 33 mm from the top' in messages
    assert reported_ink(messages) == pytest.approx(280, abs=2)


@pytest.mark.parametrize(
    "art", ["image: {image: art.jpg, fit: fill}", "circle: {center: [20, 20], size: 30, fill: green}"]
)
def test_the_plates_are_those_of_our_png(press, plates, run, tmp_path, art):
    painting((480, 480)).save(tmp_path / "art.jpg")
    frame(tmp_path / "frame.png")
    twins = [f"rect: {{at: [{x}, 22], size: 10, fill: blue, opacity: 0.5}}" for x in (8, 13)]
    glass = "rect: {at: [25, 25], size: 8, fill: '#ff00ff80'}"
    blend = "rect: {at: [26, 5], size: [8, 22], fill: [red, cyan]}"
    press(card(art, "image: {image: frame.png, fit: fill}", VEIL, *twins, glass, blend, background="orange"), *LOOSE)
    run("export", ".", "--bleed", BLEED, "--dpi", 254)
    seen = Image.fromarray(on_white(tmp_path / "output" / "c.png").astype(np.uint8))
    options = {"renderingIntent": 1, "outputMode": "CMYK", "flags": ImageCms.Flags.BLACKPOINTCOMPENSATION}
    wanted = np.array(ImageCms.profileToProfile(seen, ImageCms.createProfile("sRGB"), io.BytesIO(profile()), **options))
    errors = np.abs(plates()[:462, :462] - wanted[:462, :462] / 2.55).max(axis=2)
    assert np.median(errors) < 3
    assert errors.reshape(21, 22, 21, 22).mean(axis=(1, 3)).max() < 12


def test_text_in_a_frames_window_stays_text_and_text_under_a_veil_is_warned_of(press, tmp_path):
    frame(tmp_path / "frame.png")
    clear = TEXT.replace("Hello", "Clear").replace("[5, 5]", "[5, 25]")
    messages, pdf = press(card(TEXT, clear, VEIL, "image: {image: frame.png, fit: fill}"))
    assert pdf.pages[1].extract_text().strip() == "Clear"
    assert 'has small text under something translucent, such as "Hello"' in messages


def test_the_same_sources_give_the_same_file_and_others_another_id(press, monkeypatch, tmp_path):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    files = [(press(card(TEXT.replace("Hello", word)))[1], (tmp_path / "deck.pdf").read_bytes()) for word in "aab"]
    assert files[0][1] == files[1][1]
    assert files[0][0].trailer["/ID"] != files[2][0].trailer["/ID"]
    assert files[0][0].metadata.creation_date.isoformat() == "1970-01-02T00:00:00+00:00"


@pytest.mark.parametrize("name", ["Coated FOGRA39", "SWOP2006_Coated3v2"])
def test_another_press_is_not_called_tr_001(press, tmp_path, name):
    (tmp_path / "press.icc").write_bytes(profile(name))
    messages, pdf = press(card(TEXT))
    (intent,) = pdf.root_object["/OutputIntents"]
    assert (intent["/OutputConditionIdentifier"], intent["/Info"]) == ("Custom", name)
    assert 'DriveThruCards asks for "U.S. Web Coated (SWOP) v2"' in messages


def test_a_profile_whose_name_cannot_be_read_goes_by_its_files(press, tmp_path):
    (tmp_path / "press.icc").write_bytes(profile("Couché"))
    assert press(card(TEXT))[1].root_object["/OutputIntents"][0]["/Info"] in ("press", "Couché")


BAD_PROFILES = {
    "empty": (lambda: b"", "no ICC profile"),
    "cut short": (lambda: profile()[:-9], "a damaged one"),
    "no tables": (lambda: profile().replace(b"mft1", b"oops"), "a damaged one"),
    "rgb": (lambda: ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "is for RGB, not CMYK"),
    "new": (lambda: profile(version=4), "ICC version 4"),
    "huge": (lambda: bytes(20_000_001), "over the limit of 20 MB"),
}


@pytest.mark.parametrize("fault", BAD_PROFILES)
def test_a_bad_profile_is_refused(run, write, tmp_path, fault):
    data, message = BAD_PROFILES[fault]
    write("game.yaml", card(TEXT))
    (tmp_path / "bad.icc").write_bytes(data())
    errors = run("export", ".", *PRESET, "--profile", "bad.icc", code=1).stderr
    assert message in errors
    assert "bad.icc" in errors
    assert not (tmp_path / "output").exists()


def test_the_best_profile_on_the_machine_is_found_and_named(run, write, tmp_path, monkeypatch):
    monkeypatch.setattr(cmyk, "profile_folders", lambda: [tmp_path / "absent", tmp_path / "color"])
    write("game.yaml", card(TEXT))
    write("color/broken.icc", "x" * 30_000)
    assert "adobe.com" in run("export", ".", *PRESET, code=1).stderr
    for file, name in ("a.icc", "FOGRA"), ("b.ICM", "Some Swop"), ("c.icc", "U.S. Web Coated (SWOP) v2"):
        (tmp_path / "color" / file).write_bytes(profile(name))
        assert f'using the CMYK profile "{name}"' in run("export", ".", *PRESET).stderr
    assert len(list(tmp_path.glob("output/*-drivethrucards.pdf"))) == 1


def test_a_damaged_picture_is_an_error_and_nothing_is_written(run, write, tmp_path):
    (tmp_path / "press.icc").write_bytes(profile())
    painting((480, 480)).save(art := tmp_path / "art.png")
    art.write_bytes(art.read_bytes()[:5000])
    write("game.yaml", card("image: {image: art.png}"))
    assert "art.png" in run("export", ".", *PRESET, "--profile", "press.icc", code=1).stderr
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    "options",
    [
        (*PRESET, "--side", "front"),
        (*PRESET, "--format", "png"),
        (*PRESET, "--bleed", 2),
        ("--profile", "x"),
        LOOSE,
        (*PRESET, "--ink-limit", 99),
    ],
)
def test_options_that_would_be_ignored_are_refused(run, options):
    assert options[-2] in run("export", "cards", *options, code=2).stderr


def test_review_shows_the_colors_as_they_would_print(run, write, tmp_path):
    (tmp_path / "press.icc").write_bytes(profile())
    write("game.yaml", card(TEXT, background="'#0000ff'"))
    run("review", ".", "-o", "screen.png")
    for name in "press.png", "press.html":
        run("review", ".", "--simulate", "cmyk", "--profile", "press.icc", "-o", name)
    screen, printed = on_white(tmp_path / "screen.png"), on_white(tmp_path / "press.png")
    assert np.median(printed[(screen == (0, 0, 255)).all(axis=2)], axis=0) == pytest.approx((0, 25, 204), abs=30)
    assert "cmyk" in (tmp_path / "press.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("some", [["a"], ["--only", "a"]])
def test_some_cards_do_not_replace_the_whole_decks_file(run, write, tmp_path, some):
    (tmp_path / "press.icc").write_bytes(profile())
    cards = "{kind: card, id: a, template: t}, {kind: card, id: b, template: t}"
    write("game.yaml", f"templates: {{t: {{shape: poker, back: {{background: red}}}}}}\ncomponents: [{cards}]")
    for selection in ([], some):
        run("export", ".", *selection, *PRESET, "--profile", "press.icc")
    files = (tmp_path / "output").glob("*.pdf")
    pages = {file.stem.partition("-drivethrucards")[2]: len(pypdf.PdfReader(file).pages) for file in files}
    assert pages == {"": 4, "-part": 2}
