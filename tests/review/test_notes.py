"""Notes go from a mailed review to the game's folder, the preview and the next review."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser_support import button, pixels, share_of
from preview_support import get, get_json
from punchboard.preview.server import serving
from punchboard.preview.studio import Studio

GAME = """\
templates:
  c:
    shape: {rect: [40, 56]}
    background: white
    layers: [{image: {image: "{art}", at: [0, 20], size: [40, 36]}}, {text: {text: "{name} {cost}", at: 4, size: 30}}]
components: [{kind: card, id: c, template: c, data: cards.csv}]
"""
ROWS = "name,cost,art,fee\nAnt,1,ant.png,SECRET\nBee,1,,SECRET\nCat,2,,SECRET\n"
SAID = 'Too <b>red</b>: "warmer" # please\n\u2028- 😀'


@pytest.fixture
def game(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("cards.csv", ROWS)
    Image.new("RGB", (300, 270), "red").save("ant.png")
    return write("game.yaml", GAME)


@pytest.fixture
def data(game, run):
    def data(*options, code=0):
        said = run("review", ".", "-o", "r.html", "--dpi", 20, *options, code=code).stderr
        page = Path("r.html").read_text(encoding="utf-8")
        return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1]) | {"said": said}

    return data


@pytest.mark.parametrize("size", [(1366, 768), (375, 553)])
def test_the_whole_way_round(game, run, write, tmp_path, open_page, size):
    def opened(address):
        page = open_page(address)
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        return page

    run("review", ".", "-o", "first.html")
    page = opened((tmp_path / "first.html").as_uri())
    page.locator(".cell").first.click()
    box = page.locator("#zoom-picture").bounding_box()
    assert box["height"] > 0.7 * size[1]
    assert box["x"] + box["width"] <= size[0]
    page.locator("#zoom-picture").click()
    page.keyboard.type("g f")
    expect(page.get_by_label("Your comment")).to_have_value("g f")
    page.get_by_label("Your comment").fill(SAID)
    page.reload()
    expect(page.locator(".said")).to_have_text(SAID)
    for name in ("Approve", "Next", "Approve", "See all"):
        button(page, name).click()
    page.get_by_label("Your name").fill("Ana")
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }")
    button(page, "Copy as text").click()
    assert "Bee, c-2: Approved" in page.evaluate("window.copied")
    with page.expect_download() as saved:
        button(page, "Save notes").click()
    saved.value.save_as(file := tmp_path / "notes" / saved.value.suggested_filename)
    assert not re.search(f"SECRET|fee|{tmp_path.name}", file.read_text(encoding="utf-8"))

    with serving(Studio("game.yaml"), port=0) as address:
        page = opened(address)
        expect(page.locator(".cell")).to_have_text(["c-1 ×11 commentApproved", "c-2 ×1Approved", "c-3 ×1"])
        page.locator(".cell").first.click()
        assert page.locator(".said").text_content() == SAID
        pin, picture = (page.locator(name).bounding_box() for name in (".pin", "#zoom-picture"))
        assert pin["x"] == pytest.approx(picture["x"] + picture["width"] / 2, abs=3)
        button(page, "Answer").click()
        page.get_by_label("Your answer").fill("Repainted")
        button(page, "Done").click()
        expect(page.locator(".said").last).to_have_text("Repainted")
        button(page, "Tick off").click()
        expect(page.locator(".thread.done")).to_be_visible()
        write("cards.csv", ROWS.replace("Ant", "Dog,5,,\nAnt"))
        expect(page.locator("#zoom-facts")).to_contain_text("c-2")
        expect(page.locator("#zoom-id")).to_have_text("Ant")
        page.close()
    assert {each.name for each in file.parent.iterdir()} == {file.name, "answers.yaml"}

    Image.new("RGB", (300, 270), "blue").save("ant.png")
    run("review", ".", "-o", "second.html", "--bleed", 4, "--dpi", 100)
    page = opened((tmp_path / "second.html").as_uri())
    expect(page.locator(".cell")).to_have_text(["c-1 ×1", "c-2 ×1", "c-3 ×1Approved", "c-4 ×1"])
    page.locator(".cell").nth(1).click()
    assert share_of(pixels(page.locator("#zoom-picture")), (0, 0, 255)) > 0.3
    expect(page.locator(".lapsed")).to_contain_text("Approved · Ana")
    expect(page.locator(".done .said")).to_have_text([SAID, "Repainted"])
    expect(page.locator("b")).to_have_count(0)


def comment_on_each(data, write):
    notes = [
        {"piece": design["id"], "comment": design["title"], **design["anchor"]}
        for design in data()["editions"][0]["designs"]
    ]
    write("notes/ana.yaml", json.dumps({"notes": notes}))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Ant,1,ant.png,SECRET\n", "", [None, "c-1", "c-2"]),
        ("Bee,1", "Wasp,1", ["c-1", "c-2", "c-3"]),
        ("Bee,1", "Wasp,7", ["c-1", None, "c-3"]),
        ("Bee,1,,SECRET\nCat,2", "Cat,9,,\nBee,4", ["c-1", "c-3", "c-2"]),
    ],
)
def test_comments_follow_their_rows_and_outlast_them(data, write, old, new, expected):
    comment_on_each(data, write)
    write("cards.csv", ROWS.replace(old, new))
    assert [note["on"] for note in data()["received"]] == expected


def test_a_part_is_sent_with_its_own_notes_under_its_own_name(data, write, run):
    comment_on_each(data, write)
    assert [note["comment"] for note in data("--only", "Bee")["received"]] == ["Bee"]
    assert "-review-part.png" in run("review", ".", "--only", "c-1", "--dpi", 20).stdout


@pytest.mark.parametrize(
    ("text", "error", "kept"),
    [
        ('notes:\n  - comment: "cut', "bad.yaml:2", 0),
        ("#" * 4_000_001, "limit of 4 MB", 0),
        (f"notes:\n- {{piece: c-1, comment: {'x' * 2001}}}\n- {{piece: c-1, comment: ok}}", "bad.yaml:2:25", 1),
        ("notes: [7, {piece: c-1, comment: ok}]", "bad.yaml:1:9", 1),
        ("notes: [" + "{piece: a}, " * 2001 + "]", "limit of 2,000 notes", 0),
    ],
    ids=["cut", "huge", "long", "odd", "many"],
)
def test_a_bad_file_is_a_located_error_that_loses_nothing_else(data, write, run, text, error, kept):
    write("notes/bad.yaml", text)
    write("notes/good.yaml", "notes: [{piece: c-2, comment: Fine}]")
    sent = data(code=1)
    assert error in sent.pop("said")
    assert [note["comment"] for note in sent["received"]] == ["ok"] * kept + ["Fine"]
    assert "bad.yaml" not in json.dumps(sent)
    assert "bad.yaml" not in run("build", ".").stderr


def test_the_server_writes_only_answers_and_only_for_its_token(game, write, tmp_path):
    write("notes/ana.yaml", "notes: [{piece: c-2, comment: Fine, id: a}]")
    answers, form = tmp_path / "notes/answers.yaml", "answers=a&comment=Yes"
    with serving(Studio("game.yaml"), port=0) as address:
        assert get(re.sub(r"[^/]+/$", "wrong/", address), "answers", form).status == 403
        assert get(address, "answers", form, Sec_Fetch_Site="cross-site").status == 403
        assert get(address, "state", form).status == 404
        assert get(address, "answers", "answers=b&comment=Yes").status == 422
        assert get(address, "answers", form + "s" * 2000).status == 422
        assert not answers.exists()
        write("notes/answers.yaml", "notes: [")
        assert get(address, "answers", form).status == 422
        assert answers.read_text() == "notes: ["
        answers.unlink()
        for comment in ("%23+null", "1.50"):
            assert get(address, "answers", f"answers=a&comment={comment}").status == 200
        assert [note["comment"] for note in get_json(address, "state")["notes"]] == ["Fine", "# null", "1.50"]
