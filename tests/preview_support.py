"""A small game, served on a free port."""

import json
import os
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

GAME = """\
title: Kiosk
game: ice-dream-cone
theme: mine.yaml
components:
  - {kind: scoop, id: mint-star, flavour: mint, symbol: star, count: 4}
  - {kind: token, id: again, action: rearrange}
"""
THEME = "extends: beach\n"
PATIENCE_SECONDS = 30


def get(address, path, posted=None, **headers):
    """The response, with its body read into `body`. The path is taken from the address, which ends in a slash."""
    path = urlsplit(address).path + path.removeprefix("/")
    connection = HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE_SECONDS)
    headers = ({"Origin": f"http://{urlsplit(address).netloc}"} if posted else {}) | headers
    try:
        connection.request(
            "POST" if posted else "GET",
            path,
            posted,
            headers={name.replace("_", "-"): value for name, value in headers.items() if value},
        )
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


def get_json(address, path):
    return json.loads(get(address, path).body)


def wait_for(find):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.03)
    return found


def state_when(address, condition):
    return wait_for(lambda: condition(state := get_json(address, "/state")) and state)


def save_by_rename(file, text):
    spare = file.with_name(f".{file.name}.swap")
    spare.write_text(text, encoding="utf-8")
    os.replace(spare, file)
