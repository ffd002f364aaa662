"""The tutorial, followed in a real headless browser: a spreadsheet becomes a PDF, and only the meant lines change."""

import runpy

from support import ROOT, pdf_text


def test_the_tutorial_works_as_written(open_page, tmp_path):
    files = {name: tmp_path / "woodland" / name for name in ("game.yaml", "cards.csv", "themes/my-theme.yaml")}
    before = {}

    def pause(page, picture):
        if picture == "tutorial-preview":
            before.update({name: file.read_bytes().splitlines(True) for name, file in files.items()})

    pdf = runpy.run_path(str(ROOT / "docs" / "follow_tutorial.py"))["follow"](tmp_path, open_page, pause)
    changed = {
        name: [line.decode() for line in file.read_bytes().splitlines(True) if line not in before[name]]
        for name, file in files.items()
    }
    fill, name, picture = changed["game.yaml"]
    assert ("#7a5236" in fill, "font_size: 22pt" in name, "{picture}" in picture) == (True, True, True)
    assert changed["cards.csv"] == ["Fox,3,Animal,2,fox,Take **two** cards from the player on your left.\r\n"]
    assert "display: Lilita One" in "".join(changed["themes/my-theme.yaml"])
    assert (pdf_text(pdf).count("Take two"), pdf_text(pdf).count("Mushroom")) == (3, 4)
