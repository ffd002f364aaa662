import subprocess
import sys

import pytest

import punchboard
from cards_support import card_game
from support import EXAMPLES

SPELLS = EXAMPLES / "spells.yaml"


def test_importing_the_package_loads_nothing_else():
    code = (
        "import sys, punchboard; print([name for name in sys.modules if name.startswith(('punchboard.', 'pydantic'))])"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.strip() == "[]"
    )


def test_every_public_name_exists():
    assert all(getattr(punchboard, name) for name in punchboard.__all__)
    assert not hasattr(punchboard, "rendr")


def test_it_gives_the_same_bytes_as_the_command_line(run, tmp_path):
    game = punchboard.load_game(SPELLS)
    run("export", SPELLS, "spell-3", "--bleed", "1/8in", "--dpi", "100")
    run("build", SPELLS, "--paper", "letter", "--margin", "8", "--ink", "low", "-o", "cli.pdf")
    expected = {"spell-3": (tmp_path / "output/spell-3.png").read_bytes()}
    assert punchboard.render(game, "spell-3", bleed="1/8in", dpi=100) == expected
    (file,) = punchboard.build(game, tmp_path / "api.pdf", paper="letter", margin=8, ink="low")
    assert file.read_bytes() == (tmp_path / "cli.pdf").read_bytes()


@pytest.mark.parametrize("options", [{"only": "nothing"}, {"ink": "lo"}, {"scale": 0}, {"file_format": "gif"}])
def test_a_failed_call_leaves_the_game_usable(options):
    game = punchboard.load_game(SPELLS)
    with pytest.raises(punchboard.InputError):
        punchboard.render(game, **options)
    assert b"<svg" in punchboard.render(game, "spell-1", file_format="svg")["spell-1"]


def test_warnings_point_at_the_caller(write):
    with pytest.warns(punchboard.InputWarning, match="millimetres") as caught:
        punchboard.load_game(write("game.yaml", card_game("text: {text: A, font_size: 9}")))
    assert caught[0].filename == __file__
