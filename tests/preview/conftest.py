import pytest

from preview_support import GAME, THEME
from punchboard.preview.server import serving
from punchboard.preview.studio import Studio


@pytest.fixture
def game(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("mine.yaml", THEME)
    return write("game.yaml", GAME)


@pytest.fixture
def address(game):
    with serving(Studio("game.yaml"), port=0) as address:
        yield address


@pytest.fixture
def page(address, open_page):
    return open_page(address)
