"""The Python of each released manual still works. The scripts are verbatim, and never edited."""

import csv
import runpy
import shutil
from collections import Counter
from importlib import import_module

import pypdfium2
import pytest

import punchboard
from support import ROOT, pdf_text

SCRIPTS = ROOT / "tests/samples/format-1/scripts"
NAMES = {
    "punchboard": "load_game render build Game InputError InputWarning Kind Component Face AnyLook",
    "punchboard.kinds": "AnyLook Component Face Kind InputError Outline Words Length ColorValue Flag whole Shape Stroke"
    " Gradient Color group rect circle polygon Pen Box polar translation rotation scaling",
    "punchboard.load.values": "Words Length ColorValue Flag whole",
    "punchboard.scene.geometry": "Box polar",
    "punchboard.scene.items": "Shape Stroke Gradient group",
    "punchboard.scene.outline": "Outline",
    "punchboard.scene.path": "rect circle polygon Pen",
}
# The manual says only "transforms". These are the ones that the module had.
TRANSFORMS = "Matrix translation scaling rotation fitting"
OF_A_LOOK = "theme ink paper field low_ink overdraw text number pictures find_icon shared"


def run_script(name):
    return runpy.run_path(str(SCRIPTS / name), run_name="__main__")


@pytest.fixture
def my_game(run, tmp_path):
    run("new", "my-game", "--from", "cards")
    return tmp_path / "my-game"


def test_the_script_that_lists_renders_and_builds(my_game, tmp_path, capsys):
    made = run_script("render_and_build.py")
    with (my_game / "creatures.csv").open(encoding="utf-8-sig") as table:
        creatures = [f"{row['id']} card {row['count']}" for row in csv.DictReader(table)]
    habitats = [f"{name} card 3" for name in ("forest", "river", "meadow", "crag")]
    assert capsys.readouterr().out.splitlines() == creatures + habitats
    assert b"<svg" in made["owl"]
    assert [file.resolve() for file in made["files"]] == [tmp_path / "wildwood.pdf"]
    printed = pdf_text(tmp_path / "wildwood.pdf")
    assert printed.count("Tawny Owl") == 1
    assert "flip on long edge" in printed
    with pypdfium2.PdfDocument(tmp_path / "wildwood.pdf") as document:
        assert document[0].get_size() == pytest.approx((612, 792))


def test_the_script_that_catches_an_error(my_game, capsys):
    run_script("catch_input_error.py")
    (line,) = capsys.readouterr().out.splitlines()
    assert '"oter"' in line
    assert '"otter"' in line


def test_the_script_that_draws_a_kind_in_code(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SCRIPTS / "dials.yaml", tmp_path)
    run_script("dials.py")
    lines = pdf_text(tmp_path / "dials.pdf").splitlines()
    on_dials = "".join(line for line in lines if not any(map(str.isalpha, line)))
    assert Counter(filter(str.isdigit, on_dials)) == dict.fromkeys("0123456789", 4)


@pytest.mark.parametrize(("module", "names"), [*NAMES.items(), ("punchboard.scene.geometry", TRANSFORMS)])
def test_the_manuals_names_import_from_where_it_said(module, names):
    assert [name for name in names.split() if not hasattr(import_module(module), name)] == []


def test_a_kind_drawn_in_code_is_given_all_that_the_manual_said(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SCRIPTS / "dials.yaml", tmp_path)
    script, given = run_script("dials.py"), {}

    def front(dial, look):
        given.update(dial=dial, look=look)
        return script["dial_front"](dial, look)

    punchboard.render(punchboard.load_game("dials.yaml", kinds=[punchboard.Kind("dial", script["Dial"], front)]))
    assert [name for name in OF_A_LOOK.split() if not hasattr(given["look"], name)] == []
    assert callable(given["look"].pictures.icon)
    (problem,) = punchboard.InputError("too many", given["dial"].at("steps"), "use fewer").problems
    assert (problem.severity, problem.message, problem.hint) == ("error", "too many", "use fewer")
    assert "dials.yaml:4" in str(problem.where)
