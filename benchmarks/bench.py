"""Time whole Punchboard processes beside protograf's, on the same deck at 3 mm bleed. Run it with `make bench`.

Needs Linux or macOS, for each process's peak memory.
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
COLOURS = ["#f4a6a6", "#a6c8f4", "#b5e3b0", "#f7dd8f", "#d3b5ec"]
VOCABULARY = """
gain coins when a customer enters your shop then move two visitors toward the nearest exit draw another card discard
one tile each player scores points for every adjacent store with matching colour unless blocked
"""


@dataclass(frozen=True)
class Job:
    tool: str
    name: str
    command: list[str]
    cards: int = 0
    environment: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    output_megabytes: float


def write_deck(folder: Path, cards: int) -> None:
    """examples/spells.yaml, with a table of distinct cards."""
    shutil.copy(HERE.parent / "examples" / "spells.yaml", folder)
    chance, words = random.Random(1), VOCABULARY.split()
    bodies = (" ".join(chance.choices(words, k=25)).capitalize() for _ in range(cards))
    rows = (f"Card {row + 1},{COLOURS[row % len(COLOURS)]},{body}.\n" for row, body in enumerate(bodies))
    (folder / "spells.csv").write_text("title,colour,body\n" + "".join(rows), encoding="utf-8")


def measure(job: Job) -> Run:
    """One process, in a new folder, with no file of an earlier run."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_deck(folder, job.cards)
        (folder / "out").mkdir()
        command = [word.replace("{out}", str(folder / "out")) for word in job.command]
        environment = {**os.environ, **dict(job.environment)}
        with (folder / "log").open("w") as log:
            start = time.perf_counter()
            process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        sizes = [file.stat().st_size for file in (folder / "out").iterdir()]
        if process.returncode or not sizes:
            sys.exit(f"{job.tool} failed at {job.name}:\n{(folder / 'log').read_text()}")
    return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), sum(sizes) / 1e6)


def jobs(peer_python: str) -> list[Job]:
    def ours(name: str, *arguments: str, cards: int = 0) -> Job:
        output = "{out}/sheets.pdf" if arguments[0] == "build" else "{out}"
        command = [sys.executable, "-m", "punchboard", *arguments, "--bleed", "3", "-o", output]
        return Job("punchboard", name, command, cards)

    def theirs(name: str, cards: int, png: str = "") -> Job:
        command = [os.path.abspath(peer_python), str(HERE / "protograf_cards.py"), "-d", "{out}"]
        return Job("protograf", name, command, cards, (("TABLE", "spells.csv"), ("PNG", png)))

    return [
        theirs("1,000 cards to PDF", 1000),
        ours("1,000 cards to PDF", "build", "spells.yaml", cards=1000),
        theirs("100 cards to PNG", 100, png="1"),
        ours("100 cards to PNG", "export", "spells.yaml", cards=100),
        theirs("100 cards to PDF", 100),
        ours("Mall Mania to PDF", "build", "mall-mania"),
        ours("Ice Dream Cone to PDF", "build", "ice-dream-cone"),
        ours("One tile to PNG", "export", "mall-mania", "t-01"),
        ours("One tourist to PNG", "export", "ice-dream-cone", "tourist-25"),
        ours("10,000 cards to PDF", "build", "spells.yaml", cards=10_000),
    ]


def report(results: dict[tuple[str, str], Run]) -> None:
    print(f"\n{'Job':24}{'Tool':12}{'Seconds':>9}{'Peak MiB':>10}{'Output MB':>11}")
    for (tool, name), run in results.items():
        print(f"{name:24}{tool:12}{run.seconds:9.2f}{run.mebibytes:10.0f}{run.output_megabytes:11.2f}")

    def ratio(tool: str, slower: str, faster: str) -> float:
        return results[tool, slower].seconds / results["punchboard", faster].seconds

    print(f"\n{'Against protograf':48}{'Times faster':>13}{'Target':>8}")
    for name, against, target in (
        ("1,000 cards to PDF", "1,000 cards to PDF", 10),
        ("100 cards to PNG", "100 cards to PNG", 2),
        ("Mall Mania to PDF", "100 cards to PDF", 1),
        ("Ice Dream Cone to PDF", "100 cards to PDF", 1),
        ("One tile to PNG", "100 cards to PDF", 3),
        ("One tourist to PNG", "100 cards to PDF", 3),
    ):
        label = name if name == against else f"{name}, against {against}"
        print(f"{label:48}{ratio('protograf', against, name):13.1f}{target:8}")
    growth = ratio("punchboard", "10,000 cards to PDF", "1,000 cards to PDF")
    print(f"\n10,000 cards take {growth:.1f} times as long as 1,000 (target: at most 12).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer_python", help="the Python of an environment that has protograf")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each job; the median counts")
    options = parser.parse_args()
    runs: dict[tuple[str, str], list[Run]] = {}
    for number in range(options.rounds):  # in turns, so that a slow spell of the machine falls on both tools
        print(f"Round {number + 1} of {options.rounds}", flush=True)
        for job in jobs(options.peer_python):
            runs.setdefault((job.tool, job.name), []).append(measure(job))
    report(
        {
            key: Run(
                statistics.median(run.seconds for run in each),
                max(run.mebibytes for run in each),
                each[0].output_megabytes,
            )
            for key, each in runs.items()
        }
    )


if __name__ == "__main__":
    main()
