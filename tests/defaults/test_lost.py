"""Nothing of the user's is lost, and an output folder matches its deck."""

import csv
import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest

import punchboard
from support import pdf_text

GAME = """
templates:
  c:
    shape: [30, 40]
    layers: [{text: {text: "{name}\\n{text}", font_size: 8pt}}]
    back: {background: red}
components: [{kind: card, id: c, template: c, data: cards.csv}]
"""
FOUR = "name,text,count\nAnt,a,1\nBee,b,2\nCat,c,3\nDog,d,4\n"
THREE = FOUR.replace("Bee,b,2\n", "")
SHOP = "export", "g", "--preset", "game-crafter", "-o", "shop"
RECORD, ASIDE = ".punchboard-written", ".punchboard-replaced"


@pytest.fixture(autouse=True)
def game(write, invoke):
    write("g/game.yaml", GAME.replace("[30, 40]", "micro"))
    write("g/cards.csv", FOUR)


def names(folder):
    return {name for name in os.listdir(folder) if name != RECORD}


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def counts(folder="shop"):
    return [row[:4] for row in csv.reader(Path(folder, "counts.csv").read_text("utf-8-sig").splitlines())][1:]


def pictures(count, *sides):
    return {f"c-{number}{side}.png" for number in range(1, count + 1) for side in sides or [""]}


def test_the_users_own_files_are_set_aside_and_the_command_says_where(run, write):
    write("shop/c-1.png", "my painting")
    write("shop/counts.csv", "my sums")
    said = run(*SHOP).stderr
    assert f'"c-1.png" (and 1 more) is kept in "{Path("shop", ASIDE, "1")}"' in said
    assert Path("shop", ASIDE, "1/c-1.png").read_text() == "my painting"
    assert Path("shop", ASIDE, "1/counts.csv").read_text() == "my sums"
    assert not run(*SHOP).stderr


@pytest.mark.parametrize(
    "command",
    [
        "build g",
        "export g",
        "tts g",
        "review g",
        "rules mall-mania",
        "box g",
        "calibrate",
        "playtest mall-mania --games 1",
    ],
)
def test_every_command_sets_an_edited_file_aside_and_never_over_another(run, command):
    arguments = command.split()
    run(*arguments)
    file = Path("output", max(names("output")))
    for edit in "first", "second":
        file.write_text(edit)
        assert "is kept in" in run(*arguments).stderr
    assert [Path("output", ASIDE, number, file.name).read_text() for number in "12"] == ["first", "second"]


def test_the_api_says_what_it_set_aside():
    (file,) = punchboard.build(punchboard.load_game("g"))
    file.write_text("mine")
    with pytest.warns(punchboard.InputWarning, match="is kept in"):
        punchboard.build(punchboard.load_game("g"))


@pytest.mark.parametrize("command", ["build g --manifest m.json --cut-files svg", "export g", "tts g"])
def test_editing_and_rebuilding_is_quiet_and_leaves_what_a_first_run_would(run, write, command):
    for table in FOUR.replace(",4", ",90"), THREE.replace("Ant", "Elk"):
        write("g/cards.csv", table)
        assert not run(*command.split()).stderr
    run(*command.split(), "-o", "fresh")
    assert names("output") == names("fresh")
    assert set(os.listdir()) <= {"g", "output", "fresh", "m.json"}


def test_a_file_that_the_user_names_is_replaced_and_gets_no_record(run, write):
    write("deck.pdf", "earlier")
    assert not run("build", "g", "-o", "deck.pdf").stderr
    assert set(os.listdir()) == {"g", "deck.pdf"}


@pytest.mark.parametrize("command", ["build", "box"])
def test_a_manifest_does_not_destroy_notes(run, write, command):
    write("notes.md", "my notes")
    assert '"notes.md" is kept in' in run(command, "g", "--manifest", "notes.md").stderr
    assert Path(ASIDE, "1/notes.md").read_text() == "my notes"


def test_a_shop_folder_matches_the_deck(run, write):
    run(*SHOP, "--side", "both")
    write("g/cards.csv", THREE)
    assert not run(*SHOP, "--side", "both").stderr
    assert names("shop") == pictures(3, "", "-back") | {"counts.csv"}
    whole = counts()
    assert whole == [[f"c-{n}", count, f"c-{n}.png", f"c-{n}-back.png"] for n, count in enumerate("134", 1)]
    for options in ("c-2",), ("--only", "c-1", "--side", "back"), ():
        assert not run(*SHOP, *options).stderr
        assert (counts(), names("shop")) == (whole, pictures(3, "", "-back") | {"counts.csv"})


def test_backs_that_the_deck_has_lost_are_removed(run, write):
    write("g/game.yaml", GAME)
    run("export", "g", "--side", "both")
    write("g/game.yaml", GAME.replace("back: {background: red}", ""))
    run("export", "g", "--side", "both")
    assert names("output") == pictures(4)


def test_a_card_deleted_from_part_of_a_game_goes_too(run, write):
    run(*SHOP, "--only", "c")
    write("g/cards.csv", THREE)
    run(*SHOP, "--only", "c")
    assert names("shop") == pictures(3) | {"counts.csv"}


def test_a_stale_picture_that_was_edited_or_is_art_stays(run, write):
    run("export", "g", "-o", "g/out")
    write("g/out/c-3.png", "retouched")
    write("g/cards.csv", "name,text\nAnt,a\n")
    write("g/game.yaml", GAME.replace("{background: red}", "{background: out/c-4.png}"))
    said = run("export", "g", "-o", "g/out", "--side", "both").stderr
    assert names("g/out") == {"c-1.png", "c-1-back.png", "c-3.png", "c-4.png"}
    assert 'c-3.png" does not belong' in said


def test_two_games_share_a_folder_and_lose_nothing(run, write):
    write("h/game.yaml", GAME)
    write("h/cards.csv", "id,name,text\nc-1,Elk,e\nfox,Fox,f\n")
    run("export", "g")
    ant = Path("output/c-1.png").read_bytes()
    assert '"c-1.png" is kept in' in run("export", "h").stderr
    assert names("output") == pictures(4) | {"fox.png", ASIDE}
    assert Path("output", ASIDE, "1/c-1.png").read_bytes() == ant


def test_another_theme_or_format_or_a_moved_game_is_the_same_game(run, write):
    run("export", "g", "-o", "g/out")
    os.rename("g", "moved")
    theme = write("blue.yaml", "colors: {ink: blue}")
    for options in ("--theme", theme), ("--format", "svg"):
        assert not run("export", "moved", "-o", "moved/out", *options).stderr
    assert len(names("moved/out")) == 8


def test_saved_objects_keep_the_images_that_they_share(run, write):
    shutil.copytree("g", "h")
    run("tts", "g")
    run("tts", "h")
    write("g/cards.csv", THREE)
    run("tts", "g")
    saved = "".join(file.read_text("utf-8") for file in Path("output").glob("[gh]*.json"))
    images = {name for name in names("output") if len(name) == 24}
    assert len(images) == 3
    assert all(name in saved for name in images)


def test_an_edited_saved_object_keeps_its_images_once_it_is_set_aside(run, write):
    run("tts", "g")
    (saved,), before = Path("output").glob("*.json"), names("output")
    saved.write_bytes(saved.read_bytes().replace(b"Ant", b"Scripted ant"))
    write("g/cards.csv", THREE)
    for _ in range(2):
        run("tts", "g")
        assert before < names("output")


@pytest.mark.parametrize("record", [None, "", "{", "[1]", '{"c-1.png": 5}', '{"c-1.png": []}', "[" * 100_000])
def test_without_a_sound_record_nothing_is_removed_and_what_differs_is_set_aside_once(run, write, record):
    run(*SHOP)
    Path("shop", RECORD).unlink() if record is None else write(f"shop/{RECORD}", record)
    write("g/cards.csv", THREE)
    assert 'c-4.png" does not belong' in run(*SHOP).stderr
    assert names(Path("shop", ASIDE, "1")) == {"c-2.png", "c-3.png", "counts.csv"}
    assert Path("shop/c-4.png").exists()
    write("g/cards.csv", THREE.replace("Cat", "Cow"))
    assert not run(*SHOP).stderr


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_strangers_record_reaches_nothing_outside_its_folder(run, write, tmp_path):
    run(*SHOP)
    mine = write("mine.png", "mine")
    Path("shop/link.png").symlink_to(mine)
    Path("shop/up").symlink_to(tmp_path)
    record = json.loads(Path("shop", RECORD).read_text())
    entry = [hashlib.sha256(b"mine").hexdigest(), record["c-1.png"][1]]
    paths = "../mine.png", str(mine), "link.png", "up/mine.png"
    write(f"shop/{RECORD}", json.dumps(record | dict.fromkeys(paths, entry)))
    write("shop/counts.csv", "id,count,front,back\n" + "".join(f"x{path},1,{path},\n" for path in paths))
    run(*SHOP)
    assert (mine.read_text(), Path("shop/link.png").is_symlink()) == ("mine", True)


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_nothing_is_recorded_or_set_aside_through_a_link(run, write, tmp_path):
    mine = write("elsewhere/mine.txt", "mine")
    write("shop/c-1.png", "my painting")
    Path("shop", RECORD).symlink_to(mine)
    Path("shop", ASIDE).symlink_to(mine.parent)
    assert "it is a link" in run(*SHOP, code=1).stderr
    Path("shop", ASIDE).unlink()
    run(*SHOP)
    assert everything(mine.parent) == {mine: b"mine"}


def test_the_record_holds_no_path(run, tmp_path):
    run("export", tmp_path / "g", "-o", tmp_path / "out")
    assert not {"/", "\\"} & set(Path("out", RECORD).read_text())


@pytest.mark.parametrize("locked", ["c-3.png", RECORD])
def test_a_failure_puts_back_what_was_removed_and_set_aside(run, write, monkeypatch, locked):
    run(*SHOP)
    write("shop/c-1.png", "retouched")
    write("shop/c-3.png", "retouched too")
    write("g/cards.csv", THREE)
    before, replace = everything("shop"), os.replace

    def as_on_windows(source, target):
        if os.path.basename(target) == locked:
            raise PermissionError(13, "The process cannot access the file")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    assert "is kept in" not in run(*SHOP, code=1).stderr
    assert everything("shop") == before


def test_what_is_set_aside_is_not_taken_for_an_icon(run, write):
    write("g/art/c-1.svg", '<svg viewBox="0 0 1 1"><rect width="1" height="1"/></svg>')
    run("export", "g", "c-1", "--format", "svg", "-o", "g/art")
    Path("g/art/c-1.svg").unlink()
    write("g/game.yaml", "icon_folders: art\n" + GAME.replace("[{text:", "[{icon: {icon: c-1, size: 5}}, {text:"))
    assert '"c-1"' in run("check", "g", code=1).stderr


@pytest.mark.parametrize("output", ["out", "out/again.pdf"])
def test_a_second_reprint_keeps_the_first_with_its_cutter_files(run, write, output):
    run("build", "g", "-o", "out", "--manifest", "p.json")
    again = "build", "g", "-o", output, "--changed-since", "p.json", "--manifest", "p.json", "--cut-files", "svg"
    first = FOUR.replace("Ant,a,1", "Ant,one,60")
    write("g/cards.csv", first)
    assert not run(*again).stderr
    write("g/cards.csv", first.replace("Bee,b", "Bee,two"))
    assert "is kept in" in run(*again).stderr
    (kept,) = Path("out", ASIDE, "1").glob("*.pdf")
    assert set(pdf_text(kept).split()) & {"one", "two"} == {"one"}
    assert set(pdf_text(Path("out", kept.name)).split()) & {"one", "two"} == {"two"}
    assert len(list(kept.parent.glob("*-cut-2.svg"))) == 1
    assert not list(Path("out").glob("*-cut-2.svg"))


ROWS = [f"Card {number},text {number},1" for number in range(1, 9)]


@pytest.fixture
def reprinted(run, write):
    """Builds one table, and then what has changed in another. Gives the words printed, and what to take out."""

    def reprinted(before, after, *options, heading="name,text,count"):
        if before:
            write("g/cards.csv", "\n".join([heading, *before]))
            run("build", "g", "--manifest", "m.json", *options)
        write("g/cards.csv", "\n".join([heading, *after]))
        Path("again.pdf").unlink(missing_ok=True)
        again = "--changed-since", "m.json", "--manifest", "m.json", "-o", "again.pdf"
        said = run("build", "g", *again, *options).stdout
        lines = pdf_text("again.pdf").splitlines() if Path("again.pdf").exists() else []
        taken_out = said.partition("Take out of your earlier set: ")[2].partition("\n")[0]
        return [line for line in lines if line.startswith("Card")], taken_out

    return reprinted


@pytest.mark.parametrize(
    ("after", "printed", "taken_out"),
    [
        (ROWS[:1] + ROWS[2:], [], '1 x "Card 2"'),
        (ROWS[::-1], [], ""),
        (["Card 0,new,2", *ROWS], ["Card 0"] * 2, ""),
        (["Card 2,edited,1", *ROWS[2:]], ["Card 2"], '1 x "Card 1"'),
        (["Card 2,text 2,3", *ROWS[2:]], ["Card 2"] * 2, '1 x "Card 1"'),
        ([*ROWS[:-1], "Card 9,new,1"], ["Card 9"], '1 x "Card 8"'),
    ],
)
def test_rows_without_ids_are_matched_by_what_they_say(reprinted, after, printed, taken_out):
    assert reprinted(ROWS, after) == (printed, taken_out)
    assert reprinted(None, after) == ([], "")


def test_rows_that_say_the_same_keep_their_copies(reprinted):
    assert reprinted(["Card,x,3", "Card,x,5"], ["Card,x,5"]) == ([], '3 x "Card"')


def test_a_card_without_a_name_goes_by_its_words(reprinted, write):
    write("g/game.yaml", GAME.replace("{name}", "{rule}"))
    assert reprinted(ROWS, ROWS[1:], heading="rule,text,count") == ([], '1 x "Card 1 text 1"')


def test_reprinting_one_row_that_has_moved_forgets_no_other(reprinted):
    after = ["Card 0,new,1", *ROWS[:-1]]
    reprinted(ROWS, ROWS)
    assert reprinted(None, after, "--only", "c-1") == (["Card 0"], "")
    assert reprinted(None, after) == ([], '1 x "Card 8"')


def test_a_manifest_holds_no_cell_that_is_not_printed(reprinted):
    reprinted(["Card,x,1,secret fee"], ["Card,x,1,secret fee"], heading="name,text,count,notes")
    assert "secret" not in Path("m.json").read_text()
