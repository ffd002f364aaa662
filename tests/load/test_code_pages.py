"""Tables as spreadsheets save them in each country, when nobody chose UTF-8."""

import pytest

from cards_support import card_game
from support import pdf_text


@pytest.fixture
def export(run, write, tmp_path):
    def export(name, encoding, code=0):
        write("g.yaml", card_game('text: {text: "{name}"}', card="data: t.csv"))
        (tmp_path / "t.csv").write_bytes(f"id;name\r\na;{name}\r\n".encode(encoding))
        return run("export", "g.yaml", "--format", "pdf", code=code).stderr

    return export


@pytest.mark.parametrize("name", ["„groß“", "Süß…", "¿Qué? £5", "Crème brûlée", "ÉLAN CAFÉ’S", "jäätelö"])
def test_western_text_prints_as_typed(export, tmp_path, name):
    export(name, "cp1252")
    assert name in pdf_text(tmp_path / "output/a.pdf")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łódź", "cp1250"),
        ("Иван", "cp1251"),
        ("Яд", "cp1251"),
        ("Дракон", "cp1251"),
        ("Ελένη", "cp1253"),
    ],
)
def test_another_alphabet_is_refused(export, name, encoding):
    assert "t.csv:2:3: error: this is not UTF-8 text" in export(name, encoding, code=1)


@pytest.mark.parametrize(("name", "encoding"), [("Dvořák", "cp1250"), ("Kılıç", "cp1254")])
def test_a_letter_that_could_be_another_is_a_warning(export, name, encoding):
    assert "warning: this is not UTF-8 text" in export(name, encoding)


@pytest.mark.parametrize("name", ["Épée über año", "café", "schön", "Bär", "Più città", "it’s “so”", "Crème"])
def test_mac_roman_is_read_as_such(export, tmp_path, name):
    assert "Mac Roman" in export(name, "mac_roman")
    assert name in pdf_text(tmp_path / "output/a.pdf")


def test_letters_that_code_pages_agree_on_pass_unremarked(export):
    assert export("Größe café", "cp1252") == ""
