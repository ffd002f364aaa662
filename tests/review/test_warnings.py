"""Which piece of a review a warning is shown on."""

import json
import re
from pathlib import Path

from PIL import Image

GAME = """\
theme: en
templates: {c: {shape: poker, layers: [{image: {image: a.jpg, at: 5, size: "{size}"}}, {text: {text: "{name}"}}]}}
components: [{kind: card, id: c, template: c, data: cards.csv}]
"""


def test_a_blurred_picture_marks_every_card_and_a_blank_translation_only_its_own_theme(run, write, tmp_path):
    Image.effect_noise((60, 60), 5).save(tmp_path / "a.jpg")
    write("cards.csv", "name,name (de),size\nAnt,Ameise,20\nBee,Biene,20\nCat,,5")
    write("themes/en.yaml", "language: en")
    write("themes/de.yaml", "language: de")
    run("review", write("game.yaml", GAME), "--theme", "all", "--dpi", 20, "-o", "r.html")
    data = json.loads(re.search(r'application/json">(.*?)</script>', Path("r.html").read_text(encoding="utf-8"))[1])
    found = {
        edition["theme"]: [re.findall("blurred|translated", str(design["warnings"])) for design in edition["designs"]]
        for edition in data["editions"]
    }
    assert found == {"en": [["blurred"], ["blurred"], []], "de": [["blurred"], ["blurred"], ["translated"]]}
