"""`pull`, against a server on the loopback address that answers as Google's is documented to."""

import io
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cards_support import card_game, printed, workbook
from punchboard.jobs.pull import web

CSV, EARLIER = b"name\r\nRope", "name\nOld"
workbook([["name"], ["Lamp"]]).save(XLSX := io.BytesIO())
ANSWERS = {
    "/spreadsheets/d/OK/export?format=csv&gid=7": (307, {"Location": "/file"}, b""),
    "/spreadsheets/d/e/LONG/pub?output=csv&gid=7": (200, {}, CSV),
    "/spreadsheets/d/OK/export?format=xlsx": (200, {}, XLSX.getvalue()),
    "/file": (200, {}, CSV),
    "/private": (401, {}, b""),
    "/sign-in": (200, {"Content-Type": "text/html"}, b"Sign in"),
    "/disguised": (200, {"Content-Type": "text/csv"}, b"\n<!DOCTYPE html><p>Sign in"),
    "/promises-much": (200, {"Content-Length": "900000000"}, b""),
    "/endless": (200, {}, b"name\n" * 4_100_000),
    "/cut-short": (200, {"Content-Length": "99"}, CSV),
    "/empty": (200, {}, b""),
    "/to-a-file": (302, {"Location": "file:///t.csv"}, b""),
}


@pytest.fixture(scope="module")
def server():
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, headers, body = ANSWERS.get(self.path, (200 if self.path in ("/stall", "/drip") else 404, {}, b""))
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(body)
                while self.path in ("/stall", "/drip") and not done.wait(0.05):
                    self.wfile.write(b"a" * (self.path == "/drip"))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        done.set()
        server.shutdown()


@pytest.fixture
def game(write, server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def game(path, data="t.csv", more=""):
        write("g/game.yaml", card_game('text: {text: "{name}"}', card=f'data: {data}, source: "{server}{path}"') + more)
        return "g"

    return game


@pytest.mark.parametrize(
    ("path", "data", "name"),
    [
        ("/spreadsheets/d/OK/edit?usp=sharing#gid=7", "t.csv", "Rope"),
        ("/spreadsheets/u/1/d/OK/edit?gid=7#gid=7", "tables/t.csv", "Rope"),
        ("/spreadsheets/d/e/LONG/pubhtml?gid=7&single=true", "t.csv", "Rope"),
        ("/spreadsheets/d/OK/edit#gid=7", "t.xlsx", "Lamp"),
        ("/file", "t.csv", "Rope"),
    ],
)
def test_any_link_to_a_sheet_gives_its_table_and_only_pull_fetches_it(run, game, path, data, name):
    assert "there is no file" in run("build", game(path, data), code=1).stderr
    run("pull", "g")
    assert printed("g") == {"c-1": name}


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/private", "Anyone with the link"),
        ("/spreadsheets/d/WRONG/edit", "no sheet was found"),
        ("/sign-in", "sign-in page"),
        ("/disguised", "sign-in page"),
        ("/promises-much", "limit of 20 MB"),
        ("/endless", "limit of 20 MB"),
        ("/cut-short", "broke off"),
        ("/empty", "the table is empty"),
        ("/to-a-file", "refused"),
        ("/stall", "stalled"),
        ("/drip", "stalled"),
    ],
)
def test_a_bad_answer_leaves_every_file_as_it_was(run, write, game, server, monkeypatch, path, message):
    if message == "stalled":
        monkeypatch.setattr(web, "SILENT_SECONDS" if path == "/stall" else "MOST_SECONDS", 0.3)
    files = write("g/t.csv", EARLIER), write("g/u.csv", EARLIER)
    second = f'  - {{kind: card, id: d, template: t, data: u.csv, source: "{server}{path}"}}'
    said = run("pull", game("/file", more=second), code=1).stderr
    assert message in said
    assert "game.yaml:10:" in said
    assert [file.read_text() for file in files] == [EARLIER] * 2


@pytest.mark.parametrize("data", ["../t.csv", "out/t.csv", "link.csv", "game.yaml"])
def test_nothing_is_written_outside_the_games_folder_or_over_its_files(run, write, game, tmp_path, data):
    outside, before = write("t.csv", EARLIER), (tmp_path / game("/file", data) / "game.yaml").read_text()
    (tmp_path / "g/out").symlink_to(tmp_path)
    (tmp_path / "g/link.csv").symlink_to(outside)
    run("pull", "g", code=1)
    assert (outside.read_text(), (tmp_path / "g/game.yaml").read_text()) == (EARLIER, before)


def test_a_source_is_a_web_address(run, write):
    write("game.yaml", card_game(card="data: t.csv, source: file:///t.csv"))
    assert "not a link to a web address" in run("pull", ".", code=1).stderr
