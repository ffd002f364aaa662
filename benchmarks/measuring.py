"""Timing whole processes, and printing the figures. Needs Linux or macOS, for each process's peak memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
PUNCHBOARD = sys.executable, "-m", "punchboard"


@dataclass(frozen=True)
class Job:
    """`command` runs in the folder `deck`, and writes to `{out}`. A job that takes long may be run only `once`."""

    tool: str
    name: str
    command: Sequence[str]
    deck: Path
    once: bool = False


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    output_megabytes: float


Results = dict[tuple[str, str], Run]


def ours(name: str, deck: Path, command: str, *arguments: str, once: bool = False) -> Job:
    output = {"build": "{out}/sheets.pdf", "export": "{out}"}.get(command)
    options = ("--bleed", "3", "-o", output) if output else ()
    return Job("punchboard", name, [*PUNCHBOARD, command, *arguments, *options], deck, once)


def theirs(name: str, deck: Path, python: str, script: str, *, png: bool = False, once: bool = False) -> Job:
    command = ["env", f"PNG={'1' * png}", os.path.abspath(python), str(HERE / script), "-d", "{out}"]
    return Job("protograf", name, command, deck, once)


def measure(job: Job) -> Run:
    """One process, with an empty folder for its output and another for any cache."""
    with tempfile.TemporaryDirectory() as name:
        out, log = Path(name, "out"), Path(name, "log")
        out.mkdir()
        command = [word.replace("{out}", str(out)) for word in job.command]
        environment = {**os.environ, "XDG_CACHE_HOME": str(Path(name, "cache"))}
        with log.open("w") as stream:
            start = time.perf_counter()
            process = subprocess.Popen(command, cwd=job.deck, env=environment, stdout=stream, stderr=stream)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        sizes = [file.stat().st_size for file in out.iterdir()]
        if process.returncode or (not sizes and command != list(job.command)):
            sys.exit(f"{job.tool} failed at {job.name}:\n{log.read_text()}")
    return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), sum(sizes) / 1e6)


def measure_in_turns(jobs: Sequence[Job], rounds: int) -> Results:
    """The median time and the peak memory. In turns, so that a slow spell of the machine falls on both tools."""
    runs: dict[tuple[str, str], list[Run]] = {}
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", flush=True)
        for job in jobs:
            if not job.once or number == rounds // 2:
                runs.setdefault((job.tool, job.name), []).append(measure(job))
    print(f"\n{'Job':28}{'Tool':12}{'Seconds':>9}{'Peak MiB':>10}{'Output MB':>11}")
    results = {}
    for (tool, name), each in runs.items():
        seconds = statistics.median(run.seconds for run in each)
        run = results[tool, name] = Run(seconds, max(run.mebibytes for run in each), each[0].output_megabytes)
        print(f"{name:28}{tool:12}{run.seconds:9.2f}{run.mebibytes:10.0f}{run.output_megabytes:11.2f}")
    print()
    return results


def times_faster(results: Results, name: str, least: float, against: str | None = None) -> None:
    ratio = results["protograf", against or name].seconds / results["punchboard", name].seconds
    judge(f"{name}: times faster than protograf{f' at {against}' * bool(against)}", ratio, least=least)


def times_as_long(results: Results, name: str, against: str, most: float, tool: str = "punchboard") -> None:
    ratio = results["punchboard", name].seconds / results[tool, against].seconds
    judge(f"{name}: times as long as {against}", ratio, most=most)


def judge(label: str, figure: float, *, least: float = 0, most: float = float("inf")) -> None:
    target = f"at least {least:g}" if least else f"at most {most:.4g}"
    print(f"{label:72}{figure:7.1f}  {target:14}{'' if least <= figure <= most else 'MISSED'}", flush=True)
