"""A PDF's page as a picture."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from reportlab.lib.colors import white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cards_support import BLUE, RED, Rendered, card_game
from punchboard.art.pdf_pages import PdfPage


def marked_pdf(file, **options):
    """Page 2 has a red trim box of 40 x 20 mm with a blue left end, in 3 mm of green bleed, and is shown turned."""
    canvas = Canvas(str(file), pagesize=(70 * mm, 70 * mm), **options)
    canvas.showPage()
    for color, box in (("lime", (7, 12, 46, 26)), ("red", (10, 15, 40, 20)), ("blue", (10, 15, 10, 20))):
        canvas.setFillColor(color)
        canvas.rect(*(each * mm for each in box), stroke=0, fill=1)
    canvas.setTrimBox([each * mm for each in (10, 15, 50, 35)])
    canvas.setBleedBox([each * mm for each in (7, 12, 53, 38)])
    canvas.setPageRotation(90)
    canvas.showPage()
    canvas.save()


def test_a_page_is_turned_and_trimmed_and_brings_its_own_bleed(write, tmp_path):
    marked_pdf(tmp_path / "a.pdf")
    card = Rendered(write("game.yaml", card_game("image: {image: a.pdf#2}", shape="[20, 40]")), bleed=2)
    assert [card.at(10, y) for y in (-1, 0.5, 9.5, 10.5, 39.5)] == [(0, 255, 0), BLUE, BLUE, RED, RED]
    part = Rendered(write("game.yaml", card_game("image: {image: a.pdf#2@10x10+20+15}")))
    assert [part.at(20, y) for y in (19, 21)] == [BLUE, RED]


@pytest.mark.parametrize("lost", [b"/Nothing", b"/AcroForm", b"/AP"], ids=["whole", "split off", "filled by a script"])
def test_a_filled_form_prints_but_not_its_buttons(tmp_path, lost):
    canvas = Canvas(str(file := tmp_path / "a.pdf"), pagesize=(100, 100))
    plain = {"width": 100, "height": 50, "borderWidth": 0, "fillColor": white, "fontSize": 30}
    canvas.acroForm.textfield(value="Ada", y=50, **plain)
    canvas.acroForm.textfield(value="Reset", y=0, annotationFlags="", **plain)
    canvas.showPage()
    canvas.save()
    file.write_bytes(file.read_bytes().replace(lost, lost.lower()))
    page = PdfPage.open(file, "", None).on_paper((100, 100)).convert("L")
    assert [page.crop((0, top, 100, top + 50)).getextrema()[0] < 100 for top in (0, 50)] == [True, False]


def test_pages_are_drawn_on_several_threads_at_once(tmp_path):
    marked_pdf(tmp_path / "a.pdf")
    page = PdfPage.open(tmp_path / "a.pdf", "2", None)
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: page.on_paper((40, 80)).tobytes(), range(100)))) == 1


@pytest.mark.parametrize(
    ("name", "message"),
    [("a.pdf", "has 2 pages"), ("a.pdf#3", "has 2 pages"), ("locked.pdf#1", "is locked"), ("cut.pdf#1", "is damaged")],
)
def test_a_page_that_cannot_be_read_is_an_error_at_its_name(run, write, tmp_path, name, message):
    marked_pdf(tmp_path / "a.pdf")
    marked_pdf(tmp_path / "locked.pdf", encrypt="secret")
    (tmp_path / "cut.pdf").write_bytes((tmp_path / "a.pdf").read_bytes()[:300])
    write("game.yaml", card_game(template=f"background: {name}"))
    output = run("build", code=1).output
    assert message in output
    assert "game.yaml:5" in output
