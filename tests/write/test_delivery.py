"""Output is written whole or not at all."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import pytest

from punchboard.base.problems import InputError
from punchboard.load.run import Run
from punchboard.write.delivery import Delivery
from support import EXAMPLES

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")

LONG_EXPORT = "export", "mall-mania", "--dpi", "900"
LONG_BUILD = "build", "mall-mania", "ice-dream-cone", "--theme", "all"


def visible_files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.startswith(".")}


def wait_until(condition):
    deadline = time.monotonic() + 120  # only so that a failure ends
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_ended(process_group):
    states = subprocess.run(["ps", "-A", "-o", "pgid=,stat="], capture_output=True, text=True, check=True).stdout
    return not [row for row in map(str.split, states.splitlines()) if int(row[0]) == process_group and row[1][0] != "Z"]


@pytest.fixture
def earlier(write, tmp_path):
    """What an earlier run left in the output folder."""
    for name in ("single-01.png", "single-02.png", "mall-mania-mall-a4.pdf"):
        write(f"output/{name}", "earlier")
    return visible_files(tmp_path / "output")


@posix_only
@pytest.mark.parametrize("arguments", [LONG_EXPORT, LONG_BUILD], ids=["export", "build"])
@pytest.mark.parametrize("stop", ["ctrl-c", "terminate", "kill"])
def test_a_stopped_run_leaves_earlier_output_and_no_worker(earlier, tmp_path, arguments, stop):
    words = [sys.executable, "-m", "punchboard", *arguments]
    output = tmp_path / "output"
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job inherits deafness to it
    with subprocess.Popen(
        words, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=heed_ctrl_c
    ) as process:
        try:
            wait_until(lambda: any(output.glob(".*/*")) or process.poll() is not None)
            if stop == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
            else:
                getattr(process, stop)()
            wait_until(lambda: has_ended(process.pid))
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == (-signal.SIGKILL if stop == "kill" else 130)
    assert visible_files(output) == earlier
    assert stop == "kill" or not any(output.glob(".*"))


def test_a_later_run_clears_what_a_killed_one_left(run, write, tmp_path):
    stale = write("output/.punchboard-partial-stale/0.new", "half").parent
    fresh = write("output/.punchboard-partial-fresh/0.new", "half").parent
    os.utime(stale, (0, 0))
    run("export", "mall-mania", "single-01")
    assert (stale.exists(), fresh.exists()) == (False, True)


@posix_only
@pytest.mark.parametrize("arguments", [("export", "mall-mania"), ("build", "mall-mania")], ids=["export", "build"])
def test_a_disk_that_fills_up_names_the_file_and_changes_nothing(command, earlier, tmp_path, arguments):
    import resource

    def allow_only_small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    result = command(*arguments, code=1, preexec_fn=allow_only_small_files, env=environment)
    assert 'error: cannot write "output/' in result.stderr
    assert visible_files(tmp_path / "output") == earlier
    assert not any(tmp_path.glob("output/.*"))


def test_a_file_held_open_undoes_those_before_it(run, earlier, tmp_path, monkeypatch):
    replace = os.replace

    def as_on_windows(source, target):
        if os.path.basename(target) == "single-04.png":
            raise PermissionError(13, "The process cannot access the file")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    stderr = run("export", "mall-mania", "single-0[1-5]", "--dpi", 50, code=1).stderr
    assert "single-04.png" in stderr
    assert "close any program that has it open" in stderr
    assert visible_files(tmp_path / "output") == earlier


def test_a_folder_that_cannot_be_made_is_named(run, write):
    write("taken", "a file")
    assert 'cannot write "taken' in run("export", "mall-mania", "single-01", "-o", "taken/inside", code=1).stderr


@pytest.mark.parametrize("arguments", [("export", "mall-mania", "t-01"), ("calibrate",)], ids=["export", "calibrate"])
def test_no_folder_is_made_with_a_files_name(run, tmp_path, arguments):
    assert 'cannot write one file "x.png"' in run(*arguments, "-o", "x.png", code=1).stderr
    assert not any(tmp_path.iterdir())


def test_source_files_are_never_overwritten(run, write):
    art = write("t.svg", '<svg viewBox="0 0 1 1"><rect width="1" height="1"/></svg>')
    write("theme.yaml", "back: {icon: t.svg}")
    game = write("g.yaml", "game: mall-mania\ntheme: theme.yaml\ncomponents: {kind: area-tile, id: t, units: A}")
    before = art.read_bytes(), game.read_bytes()
    assert "source files" in run("export", "g.yaml", "-o", ".", "--format", "svg", code=1).stderr
    run("build", "g.yaml", "--manifest", "g.yaml", code=1)
    assert (art.read_bytes(), game.read_bytes()) == before


@posix_only
def test_a_link_in_the_output_folder_is_not_followed(run, write, tmp_path):
    outside = write("outside.txt", "mine")
    (tmp_path / "output").mkdir()
    (tmp_path / "output/single-01.png").symlink_to(outside)
    run("export", "mall-mania", "single-01")
    assert outside.read_text() == "mine"


@posix_only
def test_an_output_folder_that_is_a_link_is_used_only_when_named(run, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "output").symlink_to("elsewhere")
    assert '"output" is a link to "elsewhere"' in run("export", "mall-mania", "single-01", code=1).stderr
    assert not visible_files(tmp_path / "elsewhere")
    run("export", "mall-mania", "single-01", "-o", "output")
    assert list(visible_files(tmp_path / "elsewhere")) == ["single-01.png"]


@posix_only
def test_a_link_to_a_folder_inside_the_output_is_refused(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "zoo").symlink_to("elsewhere")
    with pytest.raises(InputError, match="it is a link"), Delivery(Run(), tmp_path) as delivery:
        delivery.add(tmp_path / "zoo/deeper/a.png", b"")
    assert not any((tmp_path / "elsewhere").iterdir())


@posix_only
@pytest.mark.parametrize(
    ("link", "arguments"),
    [("zoo", "export mall-mania single-01 --theme all --format svg -o out"), ("themes", "new out --from cards")],
)
def test_no_command_writes_through_a_linked_subfolder(run, tmp_path, link, arguments):
    for name in ("elsewhere", "out"):
        (tmp_path / name).mkdir()
    (tmp_path / "out" / link).symlink_to("../elsewhere")
    assert "it is a link" in run(*arguments.split(), code=1).stderr
    assert not any((tmp_path / "elsewhere").iterdir())


def test_ctrl_c_during_start_up_is_quiet(command, write):
    folder = write("first/click.py", "raise KeyboardInterrupt").parent
    path = os.pathsep.join([str(folder), *filter(None, [os.environ.get("PYTHONPATH")])])
    assert command("list", code=130, env={**os.environ, "PYTHONPATH": path}).stderr == ""


def test_python_m_imports_no_library_from_the_game_folder(command, write, tmp_path):
    write("click.py", "open('ran', 'w').close()")
    assert "mall-mania" in command("list").stdout
    assert not (tmp_path / "ran").exists()


def test_workers_import_nothing_from_the_game_folder(write, tmp_path):
    game = write("game/multiprocessing.py", "open('ran', 'w').close()").parent
    script = write(
        "bin/launch.py",
        "from punchboard.base.workers import parallel_map\n"
        "if __name__ == '__main__':\n"
        "    print(*parallel_map(abs, [-1, -2], 2))\n",
    )
    result = subprocess.run([sys.executable, script], cwd=game, capture_output=True, text=True)
    assert not (game / "ran").exists()
    assert result.stdout == "1 2\n"


@posix_only
def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        result = subprocess.run([sys.executable, "-m", "punchboard", "list"], stdout=pipe, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"")


def test_spaces_and_accents_in_paths_on_a_console_that_is_not_utf8(command, write, tmp_path):
    text = (EXAMPLES / "little-mall.yaml").read_text(encoding="utf-8")
    write("mój łódź/game.yaml", text.replace("Little Mall", "Łódź").replace("kiosk", "żabka"))
    environment = {**os.environ, "PYTHONIOENCODING": "cp437"}
    for arguments in (("list",), ("build", "-o", "wyjście 1"), ("export", "-o", "wyjście 1")):
        command(*arguments, "mój łódź", env=environment)
    assert {"mój łódź-mall-a4.pdf", "żabka.png"} <= set(visible_files(tmp_path / "wyjście 1"))
