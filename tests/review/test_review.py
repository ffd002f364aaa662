import numpy as np
import pytest
from PIL import Image

from punchboard import load_game
from punchboard.base.limits import MAX_PIXELS
from punchboard.deck.draw import draw_deck
from punchboard.deck.theme_file import named_themes
from punchboard.load.run import Run
from punchboard.preflight.guides import GUIDES
from punchboard.preflight.vision import image_seen
from punchboard.review import picture
from punchboard.review.contact_sheet import ContactSheet
from punchboard.review.designs import Edition, designs_of
from punchboard.write.pdf import pdf_bytes
from support import EXAMPLES, on_white, outputs_in, pdf_text

PARLOR = EXAMPLES / "little-parlor.yaml"
TOKEN = 'game: ice-dream-cone\ncomponents: [{{kind: token, id: "{id}", action: just-one, count: 5}}]\n'


@pytest.fixture
def sheet(run, write):
    write("game.yaml", TOKEN.format(id="one"))

    def sheet(*options, dpi=50):
        run("review", "game.yaml", "-o", "sheet.png", "--dpi", dpi, *options)
        return on_white("sheet.png")

    return sheet


def words_on_sheet(source):
    deck = draw_deck(load_game(source), Run())
    contact = ContactSheet(Edition(deck, designs_of(deck)))
    return pdf_text(pdf_bytes([contact.page(contact.width_for(1.5))]))


def test_every_design_has_its_id_and_count():
    words = words_on_sheet(PARLOR)
    for component in load_game(PARLOR).components:
        assert f"{component.id} ×{component.count}" in words


def test_an_id_that_no_font_has_is_still_named(write):
    assert r"\ue123 ×5" in words_on_sheet(write("game.yaml", TOKEN.format(id="\ue123")))


def test_the_file_is_named_after_the_deck_and_is_the_same_each_time(run, tmp_path):
    run("review", PARLOR, "--dpi", 30)
    (file,) = outputs_in(tmp_path / "output")
    first = file.read_bytes()
    run("review", PARLOR, "--dpi", 30)
    assert file.name == "little-parlor-beach-round-review.png"
    assert file.read_bytes() == first


def test_only_leaves_the_rest_out(run):
    run("review", PARLOR, "--dpi", 30, "-o", "all.png")
    run("review", PARLOR, "--dpi", 30, "-o", "few.png", "--only", "scoop")
    assert on_white("few.png").size < on_white("all.png").size / 2


def test_themes_stand_side_by_side(sheet):
    themes = named_themes(load_game("game.yaml"))
    together, first = sheet("--theme", "all"), sheet()
    assert together.shape[1] // first.shape[1] == len(themes) > 1
    assert np.array_equal(together[: first.shape[0], : first.shape[1] - 1], first[:, :-1])


def test_guides_are_drawn_only_on_request(sheet):
    def shown(pixels):
        art = pixels[: pixels.shape[0] * 4 // 5]  # above the legend
        colors = {name: np.array(stroke.color[:3]) * 255 for name, stroke in GUIDES.items()}
        return {name for name, color in colors.items() if (np.abs(art - color).max(axis=2) < 1).sum() > 10}

    assert shown(sheet("--guides", dpi=200)) == {"trim", "bleed", "safe"}
    assert shown(sheet()) == set()


def test_a_back_stands_beside_its_front(sheet):
    beside = np.s_[110:140, 95:140]
    assert sheet()[beside].std(axis=(0, 1)).max() == 0
    assert sheet("--backs")[beside].std(axis=(0, 1)).max() > 10


def test_a_deficiency_is_simulated_on_the_art(sheet):
    normal, below_banner = sheet(), np.s_[70:]
    expected = np.array(image_seen(Image.fromarray(normal.astype(np.uint8)), "deuteranopia"))
    assert np.array_equal(sheet("--simulate", "deuteranopia")[below_banner], expected[below_banner])
    assert not np.array_equal(normal, expected)
    assert sheet("--simulate", "all").size // normal.size == 4


def test_a_big_deck_gets_fewer_pixels_and_says_so(run, monkeypatch):
    assert picture._COMFORTABLE_PIXELS < MAX_PIXELS
    monkeypatch.setattr(picture, "_COMFORTABLE_PIXELS", 100_000)
    assert "--only" in run("review", PARLOR, "-o", "sheet.png").stderr
    assert on_white("sheet.png").size / 3 == pytest.approx(100_000, rel=0.01)


def test_refusals(run, tmp_path):
    assert "100 megapixels" in run("review", PARLOR, "--dpi", 5000, code=1).stderr
    assert "is a PNG" in run("review", PARLOR, "-o", "sheet.pdf", code=1).stderr
    assert list(tmp_path.iterdir()) == []
