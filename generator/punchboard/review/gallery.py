"""The HTML frame and the JSON that the review's web page shares with the preview."""

from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import Any

from punchboard.base.problems import Problem
from punchboard.deck.draw import Deck
from punchboard.review.designs import Design
from punchboard.review.folded import finished_size
from punchboard.review.words import PrintedWords

PAGE_FILES = Path(__file__).parent / "page"
_SEVERITIES = "error", "warning", "note"


def framed(icon: str, head: str, settings: str, tools: str, footer: str, end: str = "") -> str:
    """Returns the page, with markup added to its head, switches, zoom, foot and end."""
    frame = Template((PAGE_FILES / "frame.html").read_text(encoding="utf-8"))
    return frame.substitute(icon=icon, head=head, settings=settings, tools=tools, footer=footer, end=end)


def designs_data(deck: Deck, designs: Iterable[Design]) -> list[dict[str, Any]]:
    words = PrintedWords()
    return [_design_data(deck, design, words.on(design.piece)) for design in designs]


def _design_data(deck: Deck, design: Design, words: str) -> dict[str, Any]:
    piece, component, box = design.piece, design.component, design.piece.outline.box
    name_of = deck.game.kinds[piece.kind].printed_name
    name = " ".join(name_of(component, deck.look).split()) if name_of and design.status != "gone" else ""
    return {
        "id": piece.id,
        "title": name if name.casefold() in words.casefold() else "",  # a column of names need not be printed
        "kind": piece.kind,
        "group": design.group,
        "count": piece.count,
        "hasBack": bool(piece.back),
        "width": round(box.width, 2),
        "height": round(box.height, 2),
        "size": finished_size(piece),
        "fields": list(design.fields.items()),
        "words": words,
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
            "layer": problem.layer,
        }
        for problem in sorted(problems, key=lambda problem: _SEVERITIES.index(problem.severity))
    ]
