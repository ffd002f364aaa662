"""Time Punchboard beside protograf, on the same decks at 3 mm bleed. Run it with `make bench`."""

import argparse
import tempfile
from pathlib import Path

import editing
import finished
import illustrated
import large
import plain

PARTS = {
    "plain": plain.run,
    "illustrated": illustrated.run,
    "finished": finished.run,
    "boards": large.run_boards,
    "press": large.run_press,
    "preview": illustrated.run_preview,
    "editing": editing.run,
    "print-job": illustrated.run_print_job,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer_python", help="the Python of an environment that has protograf")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each job; the median counts")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"unknown part {unknown[0]}; choose from {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in dict.fromkeys(options.parts or PARTS):
            print(f"\n== {name}", flush=True)
            PARTS[name](Path(scratch), options.peer_python, options.rounds)


if __name__ == "__main__":
    main()
