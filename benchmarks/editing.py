"""Seconds from an edit on the preview's page to the redrawn card, in a deck of 1,000. It needs no browser."""

import gc
import json
import statistics
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from measuring import judge
from plain import write_deck

from punchboard.preview.server import serving
from punchboard.preview.studio import Studio

EDITS, PAUSE_SECONDS = 15, 0.6  # the whole deck is still being drawn when the next edit comes


def run(scratch: Path, peer: str, rounds: int) -> None:
    gc.set_threshold(50_000)  # as the command does
    game = write_deck(scratch / "editing", 1000) / "spells.yaml"
    with serving(Studio(str(game)), port=0) as address:

        def ask(path: str, posted: object = None) -> bytes:
            data, origin = posted and json.dumps(posted).encode(), f"http://{urlsplit(address).netloc}"
            with build_opener(ProxyHandler({})).open(Request(address + path, data, {"Origin": origin})) as reply:
                return reply.read()

        state, times, drawing = json.loads(ask("state")), [], threading.Thread()
        revision, card = state["revision"], f"{state['proof']['url']}/pieces/499"
        for number in range(EDITS):
            drag = {"do": "drag", "side": "front", "row": "front.2", "box": [7 + number, 18, 10, 10], "grains": [1, 1]}
            start = time.perf_counter(), time.process_time()
            edited = json.loads(
                ask("edits/layers", drag | {"revision": revision, "address": card, "shown": ["spell-500"]})
            )
            revision, card = edited["revision"], dict(edited["redrawn"])["spell-500"]
            ask(f"{card}-front.svg")
            times.append((time.perf_counter() - start[0], time.process_time() - start[1]))
            if not drawing.is_alive():  # the page asks for one drawing at a time
                (drawing := threading.Thread(target=ask, args=("state",))).start()
            time.sleep(PAUSE_SECONDS)
        drawing.join()
    for name, each in zip(("milliseconds", "CPU milliseconds"), zip(*times, strict=True), strict=True):
        judge(f"Editing 1,000 cards: {name} from a drop to the redrawn card", 1000 * statistics.median(each), most=300)
