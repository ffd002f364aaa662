"""`pull`, against a server on the loopback address that answers as Google's is documented to."""

import io
import shutil
import ssl
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from cards_support import card_game, printed, workbook
from punchboard.jobs.pull import web
from punchboard.jobs.pull.links import export_address

CSV, EARLIER = b"name\r\nRope", "name\nOld"
workbook([["name"], ["Lamp"]]).save(XLSX := io.BytesIO())
ANSWERS = {
    "/spreadsheets/d/OK/export?format=csv&gid=7": (307, {"Location": "/file"}, b""),
    "/spreadsheets/d/e/LONG/pub?output=csv&gid=7&single=true": (200, {}, CSV),
    "/spreadsheets/d/OK/export?format=xlsx": (200, {}, XLSX.getvalue()),
    "/file": (200, {}, CSV),
    "/private": (401, {}, b""),
    "/sign-in": (200, {"Content-Type": "text/html"}, b"Sign in"),
    "/disguised": (200, {"Content-Type": "text/csv"}, b"\n<!DOCTYPE html><p>Sign in"),
    "/promises-much": (200, {"Content-Length": "900000000"}, b""),
    "/endless": (200, {}, b"name\n" * 4_100_000),
    "/cut-short": (200, {"Content-Length": "99"}, CSV),
    "/empty": (200, {}, b""),
    "/bare-header": (200, {}, b"name\n"),
    "/apology": (200, {}, b"Service temporarily unavailable, please retry"),
    "/json": (200, {}, b'{"error": "quota exceeded",\n "code": 429}'),
    "/other-tab": (200, {}, b"foo,bar\n1,2"),
    "/busy": (429, {}, b""),
    "/always-busy": (429, {"Retry-After": "20"}, b""),
    "/busy-for-years": (429, {"Retry-After": "Fri, 31 Dec 2999 23:59:59 GMT"}, b""),
    "/bad-row": (200, {}, b"name,count\nRope,lots\nLamp,1"),
    "/uc?export=download&id=ON-DRIVE": (200, {}, CSV),
    "/spreadsheets/d/OK/gviz/tq?tqx=out:csv&sheet=My%20Monsters": (200, {}, CSV),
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
        ("/file/d/ON-DRIVE/view?usp=sharing", "t.csv", "Rope"),
        ("/spreadsheets/d/OK/gviz/tq?tqx=out:json&sheet=My Monsters", "t.csv", "Rope"),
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
        ("/bare-header", "no rows"),
        ("/apology", 'unknown field "name"'),
        ("/json", "gives no cards"),
        ("/other-tab", 'unknown field "name"'),
        ("/busy", "is busy"),
        ("/busy-for-years", "limit of 30 s"),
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
    assert (said.count("error:"), said.count("hint:") <= 1) == (1, True)
    assert "check the connection" not in said or message == "stalled"
    assert [file.read_text() for file in files] == [EARLIER] * 2


@pytest.mark.parametrize("data", ["../t.csv", "out/t.csv", "link.csv", "game.yaml"])
def test_nothing_is_written_outside_the_games_folder_or_over_its_files(run, write, game, tmp_path, data):
    outside, before = write("t.csv", EARLIER), (tmp_path / game("/file", data) / "game.yaml").read_text()
    (tmp_path / "g/out").symlink_to(tmp_path)
    (tmp_path / "g/link.csv").symlink_to(outside)
    run("pull", "g", code=1)
    assert (outside.read_text(), (tmp_path / "g/game.yaml").read_text()) == (EARLIER, before)


def test_the_table_that_a_download_replaces_is_kept(run, write, game):
    for edit in "name\nMine", "name\nMine again":
        write("g/t.csv", edit)
        assert '"t.csv" is kept in' in run("pull", game("/file")).stderr
    assert not run("pull", "g").stderr
    kept = sorted(Path("g/.punchboard-replaced").rglob("*.csv"))
    assert [file.read_text() for file in kept] == ["name\nMine", "name\nMine again"]


def test_a_faulty_row_is_left_for_check_to_find(run, game):
    run("pull", game("/bad-row"))
    assert "t.csv:2:" in run("check", "g", code=1).stderr


def test_defaults_for_every_field_do_not_make_any_answer_a_table(run, write, game):
    game("/other-tab")
    write("g/game.yaml", Path("g/game.yaml").read_text().replace("    layers:", "    fields: {name: x}\n    layers:"))
    assert "none of the columns" in run("pull", "g", code=1).stderr


def test_a_busy_server_is_waited_for_within_a_limit(run, game, monkeypatch):
    waits = []
    monkeypatch.setattr(web.time, "sleep", waits.append)
    assert "limit of 30 s" in run("pull", game("/always-busy"), code=1).stderr
    assert waits == [20]
    monkeypatch.setitem(ANSWERS, "/brief", (429, {"Retry-After": "2"}, b""))
    monkeypatch.setattr(web.time, "sleep", lambda _: ANSWERS.update({"/brief": (200, {}, CSV)}))
    run("pull", game("/brief"))
    assert printed("g") == {"c-1": "Rope"}


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        ("X/export?format=csv&gid=7&range=A1:F40", ".csv", "X/export?format=csv&gid=7&range=A1:F40"),
        ("e/X/pub?gid=7&single=true&range=A2:B9", ".tsv", "e/X/pub?output=tsv&gid=7&single=true&range=A2:B9"),
        ("e/X/pubhtml?gid=7&single=true", ".xlsx", "e/X/pub?output=xlsx&gid=7&single=true"),
        ("X/gviz/tq?sheet=A%26B&range=A1:C9", ".csv", "X/gviz/tq?sheet=A%26B&range=A1:C9&tqx=out:csv"),
        ("X/edit?gid=1#gid=7&range=B4", ".csv", "X/export?format=csv&gid=7"),  # B4 is only the cell that was selected
    ],
)
def test_a_links_tab_and_range_are_kept(link, suffix, address):
    sheets = "https://sheets.example/spreadsheets/d/"
    assert export_address(sheets + link, suffix) == sheets + address


def test_a_query_cannot_give_a_workbook(run, game):
    assert "only as CSV" in run("pull", game("/spreadsheets/d/OK/gviz/tq?sheet=Monsters", "t.xlsx"), code=1).stderr


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("openssl"), reason="needs OpenSSL and its store")
def test_a_certificate_must_be_one_that_the_system_trusts(run, write, monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test"
    subprocess.run([*make.split(), "-addext", "subjectAltName=IP:127.0.0.1"], check=True, capture_output=True)
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain("cert.pem", "key.pem")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    write("served.csv", "name\nRope")
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        write("game.yaml", card_game(card=f'data: t.csv, source: "https://127.0.0.1:{server.server_port}/served.csv"'))
        assert "certificate is not trusted" in run("pull", ".", code=1).stderr
        monkeypatch.setenv("SSL_CERT_FILE", "cert.pem")
        run("pull", ".")
        server.shutdown()
    assert Path("t.csv").read_text() == "name\nRope"


def test_a_source_is_a_web_address(run, write):
    write("game.yaml", card_game(card="data: t.csv, source: file:///t.csv"))
    assert "not a link to a web address" in run("pull", ".", code=1).stderr
