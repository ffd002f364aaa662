import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from punchboard.cli.main import cli

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
CHROMIUM_FLAGS = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
)


@pytest.fixture
def invoke(tmp_path, monkeypatch):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def run(invoke):
    """Like `invoke`, and checks the exit code."""

    def run(*arguments, code=0):
        result = invoke(*arguments)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def write(tmp_path):
    """Writes a text file into the folder that `run` works in."""

    def write(name, text):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    return write


@pytest.fixture
def command(tmp_path):
    """Like `run`, in a process of its own."""

    def command(*arguments, code=0, **options):
        words = [sys.executable, "-m", "punchboard", *map(str, arguments)]
        result = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, errors="replace", **options)
        assert result.returncode == code, result.stderr
        assert "Traceback" not in result.stderr
        return result

    return command


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        pytest.skip("there is no chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS.split())


@pytest.fixture
def open_page(browser):
    """Opens a tab. It fails the test on a script error, a broken security policy, or a request to anywhere else."""
    faults, context = [], browser.new_context(viewport={"width": 1100, "height": 800})

    def is_fault(message):
        """A slow page may ask for a drawing that has been let go, or whose picture is gone. It then asks again."""
        is_stale = "/proofs/" in (url := message.location["url"]) and ("404" in message.text or ".png" in url)
        return message.type == "error" and not (is_stale and "status of 4" in message.text)

    def open_page(url):
        page, own = context.new_page(), (url.partition("#")[0], "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("console", lambda message: is_fault(message) and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.goto(url)
        return page

    yield open_page
    context.close()
    assert faults == []
