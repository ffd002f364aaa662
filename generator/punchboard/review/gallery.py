"""The HTML frame and the JSON that the review's web page shares with the preview."""

from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import Any

from punchboard.base.problems import Problem
from punchboard.review.designs import Design

PAGE_FILES = Path(__file__).parent / "page"
_SEVERITIES = "error", "warning", "note"


def framed(head: str, icon: str, footer: str = "", tools: str = "") -> str:
    """Returns the page, with markup added to its head, below its switches, and among the tools of its zoom."""
    frame = Template((PAGE_FILES / "frame.html").read_text(encoding="utf-8"))
    return frame.substitute(head=head, icon=icon, footer=footer, tools=tools)


def design_data(design: Design) -> dict[str, Any]:
    piece, box = design.piece, design.piece.outline.box
    return {
        "id": piece.id,
        "kind": piece.kind,
        "count": piece.count,
        "hasBack": bool(piece.back),
        "width": round(box.width, 2),
        "height": round(box.height, 2),
        "fields": list(design.fields.items()),
    }


def problem_data(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    """Returns the problems as JSON data, errors first."""
    return [
        {
            "severity": problem.severity,
            "code": problem.code,
            "message": problem.message,
            "where": str(problem.where or ""),
            "excerpt": "\n".join(problem.where.excerpt() if problem.where else ()),
            "hint": problem.hint or "",
        }
        for problem in sorted(problems, key=lambda problem: _SEVERITIES.index(problem.severity))
    ]
