"""The DXF, read back by ezdxf."""

import io
import subprocess
import sys

from ezdxf import recover, units

from punchboard.scene.geometry import Box
from punchboard.scene.path import rect
from punchboard.write.cut_files import cut_dxf
from punchboard.write.dxf import RED, CutLayer, Polyline, dxf_file

LINES = [Polyline([(0, 0), (100, 0.125), (30.5, 200)], True), Polyline([(1, 2), (3, 4)], False)]


def read(data):
    document, auditor = recover.read(io.BytesIO(data))
    assert (auditor.errors, auditor.fixes) == ([], [])
    return document


def test_polylines_come_back_in_mm_on_a_red_layer():
    document = read(dxf_file([CutLayer("CUT", RED, LINES)], (215.9, 279.4)))
    assert (document.acad_release, document.units, document.header["$MEASUREMENT"]) == ("R2000", units.MM, 1)
    assert document.header["$EXTMAX"][:2] == document.header["$LIMMAX"] == (215.9, 279.4)
    assert document.layers.get("CUT").color == 1
    assert [(line.get_points("xy"), line.closed) for line in document.modelspace()] == LINES
    assert {line.dxf.layer for line in document.modelspace()} == {"CUT"}


def test_handles_are_unique_and_below_the_seed_and_every_reference_is_met():
    text = dxf_file([CutLayer("CUT", RED, LINES * 20)], (210, 297)).decode("ascii").splitlines()
    tags = list(zip(map(int, text[::2]), text[1::2], strict=True))
    seed, *handles = (int(value, 16) for code, value in tags if code == 5)
    assert len(set(handles)) == len(handles)
    assert max(handles) < seed
    assert {int(value, 16) for code, value in tags if code in (330, 340, 350, 390)} <= {0, *handles}


def test_a_closed_cut_is_measured_from_the_bottom_left_and_has_each_corner_once():
    (line,) = read(cut_dxf([rect(Box(10, 20, 30, 40))], Box(0, 0, 210, 297))).modelspace()
    assert line.closed
    assert sorted(line.get_points("xy")) == [(10, 237), (10, 277), (40, 237), (40, 277)]


def test_writing_needs_none_of_the_libraries_that_only_tests_install():
    script = (
        "import sys; sys.modules.update(ezdxf=None, numpy=None, fontTools=None); "
        "from punchboard.scene.geometry import Box; from punchboard.scene.path import ellipse; "
        "from punchboard.write.cut_files import cut_dxf; cut_dxf([ellipse(Box(1, 1, 5, 5))], Box(0, 0, 9, 9))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
