import json

import pytest
from PIL import Image


@pytest.fixture
def tts(run, tmp_path):
    """The objects on the table by name. All of them are then in `tts.objects`."""

    def tts(game, *options):
        tts.notes = run("tts", game, *options).stderr
        (file,) = (tmp_path / "output").glob("*.json")
        tts.objects = json.loads(file.read_text())["ObjectStates"]
        return {state["Nickname"]: state for state in tts.objects}

    tts.image = lambda url: Image.open(tmp_path / "output" / url.rpartition("/")[2]).copy()
    return tts
