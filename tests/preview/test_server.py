import io
import json
import os
import queue
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import openpyxl
import pytest
from PIL import Image

from preview_support import GAME, THEME, get, get_json, save_by_rename, state_when
from punchboard.kit.look import Style
from punchboard.preview import server
from punchboard.preview.routes import answer
from punchboard.preview.server import serving
from punchboard.preview.studio import Studio


def titled(title):
    return lambda state: state["proof"] and state["proof"]["title"] == title


def test_downloads_are_the_files_that_export_and_build_write(address, run):
    run("build", "game.yaml", "-o", "sheets.pdf")
    assert get(address, "/downloads/sheets.pdf").body == Path("sheets.pdf").read_bytes()
    for suffix in ("png", "svg"):
        run("export", "game.yaml", "again", "--format", suffix, "--side", "back")
        assert (
            get(address, f"/downloads/back.{suffix}?id=again").body == Path(f"output/again-back.{suffix}").read_bytes()
        )


def test_saves_are_followed_in_place_and_by_rename(address, game, write):
    write("mine.yaml", f"{THEME}title: First\n")
    state_when(address, titled("First"))
    for title in ("Second", "Third"):
        save_by_rename(game.with_name("mine.yaml"), f"{THEME}title: {title}\n")
        assert not state_when(address, titled(title))["broken"]


def test_a_file_in_a_folder_that_is_made_later_is_followed(address, write):
    write("mine.yaml", f"{THEME}title: Drawn\nmotifs: {{star: {{icon: art/new/dot.svg}}}}\n")
    state_when(address, lambda state: state["broken"])
    write("art/new/dot.svg", '<svg viewBox="0 0 4 4"><circle cx="2" cy="2" r="2"/></svg>')
    state_when(address, titled("Drawn"))


def test_a_new_theme_is_offered(address, write):
    write("themes/night.yaml", THEME)
    state_when(address, lambda state: "night" in state["themes"])


def test_a_broken_file_keeps_the_last_good_picture(address, game):
    good = get_json(address, "/state")["proof"]
    save_by_rename(game, GAME.replace("flavour: mint", "flavour: mnit"))
    state = state_when(address, lambda state: state["broken"])
    assert state["problems"][0]["where"] == "game.yaml:5:43"
    assert state["proof"] == good
    picture = get(address, f"{good['url']}/pieces/0-front.png?pixels=64").body
    assert Image.open(io.BytesIO(picture)).size == (64, 64)


def test_a_game_that_starts_broken_is_shown_once_mended(game):
    game.write_text("title: [")
    with serving(Studio("game.yaml"), port=0) as address:
        assert get_json(address, "/state")["proof"] is None
        game.write_text(GAME)
        state_when(address, titled("Kiosk"))


def test_a_workbook_saved_as_excel_does_is_followed(address, write, tmp_path):
    def workbook(file, name):
        book = openpyxl.Workbook()
        book.active.append(["id"])
        book.active.append([name])
        book.save(file)

    def shows(name):
        return lambda state: not state["broken"] and state["proof"]["pieces"][0]["id"] == name

    workbook("cards.xlsx", "first")
    lock = write("~$cards.xlsx", "open")
    write(
        "game.yaml", "templates: {a: {shape: poker}}\ncomponents: [{kind: card, id: a, template: a, data: cards.xlsx}]"
    )
    state_when(address, shows("first"))
    for name in ("second", "third"):
        workbook("5A3F1000", name)
        os.rename("cards.xlsx", "9C41E2B7.tmp")
        if name == "third":  # a slow disk leaves a gap with no file
            state_when(address, lambda state: state["broken"])
        os.rename("5A3F1000", "cards.xlsx")
        os.remove("9C41E2B7.tmp")
        state_when(address, shows(name))
    lock.unlink()


def test_a_download_is_refused_while_a_file_is_broken(address, game):
    save_by_rename(game, GAME.replace("flavour: mint", "flavour: mnit"))
    for path in ("sheets.pdf", "front.png?id=again"):
        reply = get(address, f"/downloads/{path}")
        assert (reply.status, b"mnit" in reply.body) == (422, True)


def test_a_built_in_game_goes_by_its_name(run):
    assert json.loads(answer(Studio("mall-mania"), "/state").body)["file"] == "the built-in mall-mania/game.yaml"


@pytest.mark.parametrize(("backs", "pages", "outlines"), [("none", 1, 5), ("long-edge", 2, 5), ("fold", 1, 10)])
def test_every_piece_on_a_sheet_gets_guides(game, backs, pages, outlines):
    with serving(Studio("game.yaml", backs=backs), port=0) as address:
        proof = get_json(address, "/state")["proof"]["url"]
        assert len(get_json(address, f"{proof}/sheets")["pages"]) == pages
        assert get(address, f"{proof}/sheets/{pages - 1}.svg?guides=on").body.count(b"#e4007c") == outlines


def test_only_its_own_host_names_and_pages_are_answered(address):
    port = urlsplit(address).port
    assert address.startswith(f"http://127.0.0.1:{port}/")
    assert get(address, "/state", Host=f"localhost:{port}").status == 200
    assert get(address, "/state", Host=f"elsewhere.test:{port}").status == 403
    assert get(address, "/state", Sec_Fetch_Site="cross-site").status == 403
    assert get(address, "/").headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


def test_every_route_needs_the_token(address):
    bare, proof = f"http://{urlsplit(address).netloc}/", get_json(address, "/state")["proof"]["url"]
    for path in ("", "state", "revision", "preview.js", "downloads/sheets.pdf", f"{proof}/pieces/0-front.svg"):
        assert get(address, path).status == 200
        for other in (bare, f"{bare}/", f"{address[:-2]}/", f"{address[:-1]}x/"):
            refused = get(other, path)
            assert refused.status == 403
            assert urlsplit(address).path.encode() not in refused.body


def test_a_browser_is_started_with_an_address_that_works_once(game):
    opened = queue.Queue()
    with serving(Studio("game.yaml"), 0, opened.put) as address:
        ticket, token = opened.get(timeout=10), urlsplit(address).path
        assert token.strip("/") not in ticket
        assert get(ticket, "").headers["Location"] == token
        assert get(ticket, "").status == 403


def test_nothing_else_is_served_or_read(address, write):
    write("private.yaml", "title: Private\n")
    proof = get_json(address, "/state")["proof"]["url"]
    for path in ("/game.yaml", "/../routes.py", f"{proof}/../game.yaml", f"{proof}/pieces/2-front.svg", "/proofs/x/y"):
        assert get(address, path).status == 404
    assert get_json(address, "/state?theme=private.yaml")["proof"]["title"] == "Kiosk"


def test_a_taken_port_is_avoided_unless_it_was_asked_for(game, run, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(server, "DEFAULT_PORT", port)
        with serving(Studio("game.yaml")) as address:
            assert urlsplit(address).port != port
            assert get(address, "/").status == 200
        assert f"cannot listen on port {port}" in run("preview", "game.yaml", "--port", port, code=1).stderr


def test_a_missing_game_is_refused_at_once(run):
    assert 'there is no file "absent.yaml"' in run("preview", "absent.yaml", "--port", 0, code=1).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a signal to tidy up")
def test_the_command_says_where_it_is_and_stops_quietly(game):
    command = [sys.executable, "-m", "punchboard", "preview", "game.yaml", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert get(process.stdout.readline().split()[2], "/").status == 200
        finally:
            process.send_signal(signal.SIGTERM)
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_theme_all_offers_what_it_means_to_build(game, write):
    write("themes/day.yaml", "title: Day\n")
    write("themes/night.yaml", "title: Night\n")
    write("game.yaml", "theme: night\ntemplates: {a: {shape: poker}}\ncomponents: [{kind: card, id: a, template: a}]")
    state = json.loads(answer(Studio("game.yaml", Style(theme="all")), "/state?theme=day").body)
    assert (state["themes"], state["proof"]["title"]) == (["night", "day"], "Day")


def test_a_note_is_passed_on_and_breaks_nothing(address, write):
    write("cards.csv", "id,Qty\nelf,2\n")
    write(
        "game.yaml", "templates: {a: {shape: poker}}\ncomponents: [{kind: card, id: a, template: a, data: cards.csv}]"
    )
    state = state_when(address, lambda state: state["proof"]["pieces"][0]["id"] == "elf")
    assert ([problem["severity"] for problem in state["problems"]], state["canPrint"]) == (["note"], True)
