"""The record of where every piece went."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from punchboard.base.problems import InputError
from punchboard.impose.layout import Layout
from punchboard.impose.sheet import Placement, Sheet, back_matrix, page_order
from punchboard.jobs.sheets.designs import MANIFEST_FORMAT, Design
from punchboard.load.run import Run
from punchboard.scene.geometry import Point
from punchboard.scene.net import moved
from punchboard.scene.piece import Piece, Side
from punchboard.write.delivery import Delivery

_OPENING = re.compile(rb'\{\s*"format": \d+,\s*"paper_mm"')


def deliver_manifest(
    file: Path, delivery: Delivery, sheets: Sequence[Sheet], layout: Layout, designs: Sequence[Design] = ()
) -> None:
    """Deliver the manifest. It replaces an earlier manifest, but any other file of that name is set aside."""
    delivery.add(file, _manifest_bytes(sheets, layout, designs), keep="never" if _is_manifest(file) else "always")


def _is_manifest(file: Path) -> bool:
    with suppress(InputError):
        return bool(_OPENING.match(Run().opened_to(file).read_bytes(file, first=100)))
    return False


def _manifest_bytes(sheets: Sequence[Sheet], layout: Layout, designs: Sequence[Design]) -> bytes:
    """Write the JSON with one line for each page and each design."""
    head = {
        "format": MANIFEST_FORMAT,
        "paper_mm": [layout.paper.width, layout.paper.height],
        "margin_mm": round(layout.margin, 4),
        "bleed_mm": round(layout.bleed, 4),
        "cut": layout.cut,
        "backs": layout.backs,
        "back_offset_mm": _rounded([layout.back_offset if layout.duplex else (0, 0)])[0],
        "marks": layout.marks,
    }
    pages = ",\n  ".join(
        json.dumps(_page(sheets[index], side, layout)) for index, side in page_order(len(sheets), layout)
    )
    listed = ",\n  ".join(json.dumps(design.entry()) for design in designs)
    return f'{json.dumps(head)[:-1]},\n "pages": [\n  {pages}],\n "designs": [\n  {listed}]}}\n'.encode()


def _page(sheet: Sheet, side: Side, layout: Layout) -> dict[str, Any]:
    if side == "back":
        return {"side": side, "stock": sheet.stock, "pieces": _entries(sheet.backs(layout))}
    fronts = _entries(sheet)
    for entry, piece, place in zip(fronts, sheet.pieces, sheet.places, strict=True):
        if layout.backs != "none" and not piece.back:
            entry["has_back"] = False
        elif sheet.fold:
            entry["back_outline_mm"] = _rounded(place.behind(back_matrix(layout, sheet.fold)).points)
    return {
        "side": side,
        "stock": sheet.stock,
        **({"fold_mm": _rounded(sheet.fold)} if sheet.fold else {}),
        "pieces": fronts,
    }


def _entries(sheet: Sheet) -> list[dict[str, Any]]:
    return [
        {"id": piece.id, "kind": piece.kind, "outline_mm": _rounded(place.points)}
        | ({"part": [piece.split_part.number, len(piece.split_part.outlines)]} if piece.split_part else {})
        | _net_entry(piece, place)
        for piece, place in zip(sheet.pieces, sheet.places, strict=True)
    ]


def _net_entry(piece: Piece, place: Placement) -> dict[str, Any]:
    lines = {"folds_mm": piece.net.folds, "slits_mm": piece.net.slits} if piece.net else {}
    return {key: [_rounded(line) for line in moved(each, place.matrix)] for key, each in lines.items()}


def _rounded(points: Sequence[Point]) -> list[Point]:
    return [(round(x, 3), round(y, 3)) for x, y in points]
