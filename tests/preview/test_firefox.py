"""The pages draw in Firefox, which is driven through its own Marionette protocol."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from preview_support import PATIENCE_SECONDS, wait_for

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
DRAWN = """
const drawn = (image) => image.naturalWidth > 0 && image.getBoundingClientRect().width > arguments[1];
return [...document.querySelectorAll(arguments[0])].filter(drawn).map((image) => image.alt);
"""

pytestmark = pytest.mark.skipif(not FIREFOX, reason="there is no firefox-esr on PATH")


@contextmanager
def firefox(profile):
    """Yields a function that sends one command. Firefox's own traffic goes to a port of ours that takes no calls."""
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        for scheme in ("http", "ssl"):
            proxy |= {scheme: "127.0.0.1", f"{scheme}_port": dead_end.getsockname()[1]}
        prefs = {f"network.proxy.{name}": value for name, value in proxy.items()} | {
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "network.dns.disablePrefetch": True,
            "network.trr.mode": 5,
            "marionette.port": 0,
        }
        profile.mkdir()
        (profile / "user.js").write_text("".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in prefs.items()))
        words = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                note = profile / "MarionetteActivePort"
                port = int(wait_for(lambda: note.exists() and note.read_text()))
                with (
                    socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as link,
                    link.makefile("rb") as said,
                ):
                    receive(said)
                    yield lambda name, **values: send(link, said, name, values)
            finally:
                process.terminate()


def send(link, said, name, values):
    message = json.dumps([0, 1, f"WebDriver:{name}", values]).encode()
    link.sendall(b"%d:%s" % (len(message), message))
    _, _, error, result = receive(said)
    assert error is None
    return result.get("value")


def receive(said):
    length = b""
    while (digit := said.read(1)).isdigit():
        length += digit
    return json.loads(said.read(int(length)))


def test_the_preview_and_the_review_draw(address, run, tmp_path):
    run("review", "game.yaml", "-o", "review.html")
    with firefox(tmp_path / "profile") as command:

        def drawn(selector, least_width):
            return command("ExecuteScript", script=DRAWN, args=[selector, least_width])

        command("NewSession")
        for url in (address, (tmp_path / "review.html").as_uri()):
            command("Navigate", url=url)
            wait_for(lambda: drawn(".cell img", 50) == ["The front of mint-star", "The front of again"])
            command("ExecuteScript", script="document.querySelector('.cell').click()", args=[])
            assert wait_for(lambda: drawn("#stage img", 200)) == ["The front of mint-star"]
