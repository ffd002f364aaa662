import io
from types import SimpleNamespace

import numpy as np
import pypdfium2
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTCollection, woff2
from PIL import Image

import punchboard
from cards_support import Rendered, card_game
from font_support import bar_font, needs_families, variable_bar_font
from punchboard.art.fonts import installed

noto_cjk = needs_families("Noto Sans CJK JP")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """The only folder of installed fonts. It lies inside the game's, as it does for a game in the home folder."""
    folder = tmp_path / "installed"
    folder.mkdir()
    monkeypatch.setenv("PUNCHBOARD_FONT_FOLDERS", str(folder))
    return folder


@pytest.fixture
def game(write):
    def game(text, settings="", theme="title: Trial"):
        write("mine.yaml", theme)
        return write("game.yaml", card_game(f'text: {{text: "{text}", {settings}}}', top="theme: mine.yaml"))

    return game


def fonts_of(file):
    """The names of the fonts in the card's PDF."""
    pdf = punchboard.render(punchboard.load_game(file), file_format="pdf")["c"]
    with pypdfium2.PdfDocument(io.BytesIO(pdf)) as document:
        texts = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
        return {text.get_font().get_base_name().rpartition("+")[2] for text in texts}


def test_an_installed_family_is_named_and_has_its_own_bold_and_italic(machine, game):
    for style, weight in {"Light": 300, "Regular": 400, "Italic": 400, "Bold": 700, "Black": 900}.items():
        bar_font("Fence Display", style=style, weight=weight).save(machine / f"{style}.TTF")
    styles = "Regular", "Italic", "Bold", "Italic-Thickened"
    assert fonts_of(game("a *a* **a** ***a***", "font: fence display")) == {f"FenceDisplay-{s}" for s in styles}


def test_web_fonts_are_read_with_their_bold(game, run, tmp_path, monkeypatch):
    pytest.importorskip("ots")
    for style, weight in {"Regular": 400, "Bold": 700}.items():
        font = bar_font("Fence", style=style, weight=weight)
        font["head"].created = font["head"].modified = 3_600_000_000
        font.flavor = "woff"
        font.save(tmp_path / f"{style}.woff")
    assert fonts_of(game("a **a**", "font: Regular.woff")) == {"Fence-Regular", "Fence-Bold"}
    # fontTools needs Brotli for WOFF2. One stored block is a Brotli stream too.
    stored = SimpleNamespace(
        compress=lambda data, mode: ((len(data) - 1) << 4 | 1 << 20).to_bytes(3, "little") + data + b"\3", MODE_FONT=0
    )
    monkeypatch.setattr(woff2, "brotli", stored, raising=False)
    monkeypatch.setattr(woff2, "haveBrotli", True)
    font.flavor = "woff2"
    font.save(file := tmp_path / "a.woff2")
    assert fonts_of(game("aaa", "font: a.woff2")) == {"Fence-Bold"}
    file.write_bytes(file.read_bytes()[:200])
    assert '"a.woff2" is damaged' in run("build", code=1).output


def test_the_families_of_one_collection_stay_apart(machine, write):
    collection = TTCollection()
    collection.fonts = [bar_font("Fence"), bar_font("Paling")]
    collection.save(machine / "both.ttc")
    file = write("game.yaml", card_game("text: {text: a, font: Fence}", "text: {text: a, font: Paling, at: [5, 20]}"))
    assert fonts_of(file) == {"Fence-Regular", "Paling-Regular"}


@pytest.mark.parametrize("cff", [False, True])
@pytest.mark.parametrize(("text", "stem"), [("a", 8), ("**a**", 14), ("*a*", 16)])
def test_an_installed_variable_font_takes_the_weight_and_the_italic(machine, game, cff, text, stem):
    variable_bar_font("Fence", cff=cff).save(machine / "fence.otf")
    left, _, right, _ = Rendered(game(text, "font: Fence, font_size: 20mm")).ink_box()
    assert right - left == pytest.approx(stem, abs=0.4)


def test_a_family_with_no_english_name_is_found(machine, game):
    font = bar_font("Fence")
    font["name"].names = []
    font["name"].setName("栅栏", 1, 3, 1, 0x804)
    font.save(machine / "fence.ttf")
    assert fonts_of(game("a", "font: 栅栏")) == {"fence"}


def test_a_bundled_family_comes_before_an_installed_one_of_its_name(machine, game):
    bar_font("Lilita One").save(machine / "other.ttf")
    assert fonts_of(game("a", "font: Lilita One")) == {"LilitaOne"}


def test_a_misspelt_family_is_offered_the_installed_one(machine, game, run):
    bar_font("Fence").save(machine / "fence.ttf")
    assert 'did you mean "Fence"?' in run("check", game("a", "font: Fense"), code=1).stderr


def test_a_missing_character_comes_from_a_plain_installed_font_and_build_says_which(machine, game, run):
    in_color, last_resort = bar_font("A Sans", "ก"), bar_font("B Sans", "ก")
    in_color["COLR"], in_color["CPAL"] = buildCOLR({"u0E01": [("u0E01", 0)]}), buildCPAL([[(1, 0, 0, 1)]])
    last_resort["head"].flags |= 1 << 14
    poor = [bar_font("C Sans", empty="ก"), bar_font("D Serif", "ก"), bar_font("E Sans Mono", "ก")]
    for number, font in enumerate([in_color, last_resort, *poor, bar_font("Fence Sans", "ก")]):
        font.save(machine / f"{number}.ttf")
    bar_font("F Sans", "ก").save(cut := machine / "cut.ttf")
    cut.write_bytes(cut.read_bytes()[:-20])
    (machine / "empty.ttf").touch()
    (machine / "junk.ttc").write_bytes(b"ttcf" + b"\xff" * 40)
    file = game("aก")
    assert fonts_of(file) == {"SourceSans3-Regular", "FenceSans-Regular"}
    assert 'are set in "Fence Sans"' in run("build", file, "-o", "out.pdf").stderr
    run("check", file, "--strict")


def test_a_character_that_no_font_has_is_an_error(machine, game, run):
    bar_font("Fence", "\ue000").save(machine / "fence.ttf")
    assert 'no font has "ก"' in run("check", game("ก"), code=1).stderr
    assert "no font has (U+E000" in run("check", game("\ue000"), code=1).stderr


def test_symbols_need_no_installed_font_and_no_search(game, monkeypatch):
    monkeypatch.setattr(installed, "font_folders", lambda: pytest.fail("searched for fonts"))
    assert fonts_of(game("A★ ☆ ♤ ➜ ↻ ✓ ✗ ⚀ ⚅ ♞")) == {"SourceSans3-Regular", "DejaVuSans"}


def test_a_letter_with_an_empty_outline_falls_back(tmp_path, game):
    bar_font("Fence", empty="é").save(tmp_path / "fence.ttf")
    assert fonts_of(game("a é", "font: fence.ttf")) == {"Fence-Regular", "SourceSans3-Regular"}


def test_empty_letters_that_join_into_an_icon_do_not_fall_back(tmp_path, game):
    font = bar_font("Icons", empty="ox")
    addOpenTypeFeaturesFromString(font, "feature liga { sub u006F u0078 by u0061; } liga;")
    font.save(tmp_path / "icons.ttf")
    assert fonts_of(game("ox", "font: icons.ttf")) == {"Icons-Regular"}


def test_new_copies_no_installed_font(machine, game, run, tmp_path):
    bar_font("Fence", "aก").save(machine / "fence.ttf")
    run("new", "copy", "--from", game("aก", "font: Fence"))
    assert (tmp_path / "copy/game.yaml").exists()
    assert not list((tmp_path / "copy").rglob("*.ttf"))


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("win32", "Microsoft/Windows/Fonts"), ("darwin", "/System/Library/Fonts"), ("linux", "/usr/share/fonts")],
)
def test_each_system_has_its_folders(platform, folder, monkeypatch):
    monkeypatch.delenv("PUNCHBOARD_FONT_FOLDERS", raising=False)
    assert any(path.as_posix().endswith(folder) for path in installed.font_folders(platform))


@noto_cjk
@pytest.mark.parametrize(
    ("text", "language", "variant"),
    [
        ("（直す）**直**", "en", "jp"),
        ("直**카드**", "en", "kr"),
        ("直**这个**", "en", "sc"),
        ("直**這個**", "en", "tc"),
        ("直**直**", "ja", "jp"),
        ("直**直**", "zh-TW", "tc"),
        ("直**直**", "zh-HK", "hk"),
    ],
)
def test_han_characters_take_the_forms_of_their_language_with_a_real_bold(game, text, language, variant):
    expected = {f"NotoSansCJK{variant}-{style}" for style in ("Regular", "Bold")}
    assert fonts_of(game(text, theme=f"language: {language}")) == expected


@needs_families("Noto Sans Thai", "Noto Sans Devanagari")
def test_a_script_gets_the_sans_serif_that_was_made_for_it(game):
    assert fonts_of(game("การ์ด**किताब**")) == {"NotoSansThai-Regular", "NotoSansDevanagari-Bold"}


@noto_cjk
@pytest.mark.parametrize(("rest", "variant"), [("カードを引く", "jp"), ("對敵人造成傷害", "tc"), ("카드를 뽑다", "kr")])
def test_a_label_takes_the_han_forms_of_its_deck(write, rest, variant):
    write("t.csv", f"id,words\nc,武器\nd,{rest}")
    game = write("game.yaml", card_game('text: {text: "{words}"}', card="data: t.csv"))
    assert fonts_of(game) == {f"NotoSansCJK{variant}-Regular"}


def test_an_installed_font_does_not_change_a_symbol_from_its_emoji(machine, game):
    bar_font("Daggers", "🗡").save(machine / "daggers.ttf")
    assert fonts_of(game("🗡")) == set()
    assert fonts_of(game("🗡\ufe0e")) == {"Daggers-Regular"}


def test_a_dash_has_the_same_weight_at_any_resolution(game):
    dash = punchboard.load_game(game("—", "color: black, font_size: 12pt, at: [9, 9.1], size: [20, 9]"))

    def ink(dpi):
        pixels = np.array(Image.open(io.BytesIO(punchboard.render(dash, dpi=dpi)["c"])).convert("L"))[5:-5, 5:-5]
        return (255 - pixels).sum() / dpi**2

    assert [ink(dpi) for dpi in (50, 72, 110)] == pytest.approx([ink(600)] * 3, rel=0.1)
