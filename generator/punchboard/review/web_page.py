"""Writes a review as one HTML file, which holds its own script, style and pictures."""

import base64
import hashlib
import html
import io
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from PIL import Image

from punchboard.base.problems import Problem
from punchboard.base.workers import worked_ahead
from punchboard.cards.card import Card
from punchboard.load.nodes import location_of
from punchboard.load.run import Run
from punchboard.preflight.contrast import contrast_findings
from punchboard.preflight.findings import warnings_of
from punchboard.preflight.guides import GUIDE_ROOM, guides
from punchboard.preflight.motif_colors import motif_warnings
from punchboard.preflight.text_fit import text_fit_findings
from punchboard.preflight.vision import NORMAL, image_seen
from punchboard.review.designs import Design, Edition, Options
from punchboard.review.gallery import PAGE_FILES, design_data, framed, problem_data
from punchboard.review.privacy import fit_to_send, unprinted_words
from punchboard.scene.color import WHITE
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import MM_PER_INCH
from punchboard.scene.items import Item, Shape, group
from punchboard.scene.piece import Page, Piece, Side
from punchboard.write.png import Raster
from punchboard.write.svg import svg_bytes

# Mail makes a file a third larger again, and common services stop at 20 or 25 MB.
_COMFORTABLE_BYTES, _MAILABLE_BYTES = 10_000_000, 15_000_000
_DPIS = 300, 240, 200, 150, 120, 100, 75
_SAMPLES = 8
_LONGEST_SIDE, _WEBP_LIMIT = 2000, 16_383  # pixels
_MODULES = "address", "pictures", "parts", "zoom", "gallery", "review"  # in the order that they import each other
_IMPORT = re.compile(r"^import [^;]*;\n", re.MULTILINE)


class _Face(NamedTuple):
    piece: Piece
    side: Side
    vision: str


class _PictureStore:
    """Numbers the faces and outlines that the page shows, so that those which look alike are stored once."""

    def __init__(self, options: Options) -> None:
        self._options, self._room, self._prints = options, options.bleed + GUIDE_ROOM, Fingerprints()
        self._faces: dict[object, tuple[int, _Face]] = {}
        self._outlines: dict[object, tuple[int, _Face]] = {}

    def add(self, face: _Face) -> dict[str, Any]:
        piece, side, vision = face
        picture, _ = self._faces.setdefault((self._prints.of(piece, side), vision), (len(self._faces), face))
        outline, _ = self._outlines.setdefault((piece.outline_of(side), piece.safe), (len(self._outlines), face))
        return {"picture": picture, "outline": outline, "size": piece.outline.box[2:]}

    def outlines(self) -> list[dict[str, str]]:
        return [self._overlays(face.piece, face.side) for _, face in self._outlines.values()]

    def pictures(self, run: Run) -> list[str]:
        faces, dpi = [face for _, face in self._faces.values()], self._options.dpi
        dpi, longest = (dpi, _WEBP_LIMIT) if dpi else (self._comfortable_dpi(faces), _LONGEST_SIDE)
        pictures = worked_ahead(lambda face: self._picture(face, dpi, longest), faces)
        return [picture() for picture in run.track(pictures, len(faces), "Rendering")]

    def _comfortable_dpi(self, faces: Sequence[_Face]) -> float:
        """Returns the highest resolution at which all faces should fit the budget, judging by a few of them."""
        samples = faces[:: len(faces) // _SAMPLES] if len(faces) > _SAMPLES else ()
        for dpi in _DPIS:
            sampled = sum(len(self._picture(face, dpi, _LONGEST_SIDE)) for face in samples)
            if sampled * len(faces) <= _COMFORTABLE_BYTES * len(samples):
                break
        return dpi

    def _picture(self, face: _Face, dpi: float, longest: int) -> str:
        """Renders a face with its bleed. The page masks it, so that one picture serves with guides and without."""
        page = Page(face.piece.outline.box.grown(self._room), face.piece.face(face.side, self._room))
        art = Raster.of(page, min(dpi, longest / max(page.box[2:]) * MM_PER_INCH)).image()
        image, encoded = Image.new("RGB", art.size, "white"), io.BytesIO()
        image.paste(art, mask=art)
        image_seen(image, face.vision, self._options.press).save(encoded, "WEBP", quality=80, method=2)
        return _data_url("image/webp", encoded.getvalue())

    def _overlays(self, piece: Piece, side: Side) -> dict[str, str]:
        outline, bleed, box = piece.outline_of(side), self._options.bleed, piece.outline.box.grown(self._room)
        arts: dict[str, Item] = {
            "trim": Shape(outline.offset(0), WHITE),
            "bleed": Shape(outline.offset(bleed + GUIDE_ROOM / 2), WHITE),
            "guides": guides(piece, side, bleed),
        }
        return {name: _data_url("image/svg+xml", svg_bytes(Page(box, group(art)))) for name, art in arts.items()}


def web_page(editions: Sequence[Edition], run: Run, options: Options) -> bytes:
    store, deck, visions = _PictureStore(options), editions[0].deck, options.visions
    edition_data = [_edition_data(edition, store, options) for edition in editions]
    pieces = (piece for edition in editions for design in edition.designs for piece in design.versions.values())
    data = {
        "title": deck.look.title if len(editions) == 1 else deck.game.title,
        "facts": _facts(editions, visions),
        "isComparison": editions[0].is_comparison,
        "credit": deck.look.credit(art for piece in pieces for art in piece.sides.values()),
        "room": options.bleed + GUIDE_ROOM,
        "guides": options.guides,
        "visions": visions,
        "editions": edition_data,
        "outlines": store.outlines(),
        "pictures": store.pictures(run),
    }
    page = _page(data).encode()
    if len(page) > _MAILABLE_BYTES:
        message = f"the page takes {len(page) / 1e6:.0f} MB, which may be too much to mail"
        run.problems.warn(message, hint="send a part with --only, or use a lower --dpi")
    return page


def _facts(editions: Sequence[Edition], visions: Sequence[str]) -> str:
    """Returns the line under the title: a tally, and the options that the page has no switch for."""
    first, style = editions[0], editions[0].deck.style
    tally = first.tally
    if len(editions) > 1 and first.is_comparison:
        tally = "; ".join(f"{edition.deck.style.theme}: {edition.tally}" for edition in editions)
    scale = f"scale {style.scale:g}" if style.scale != 1 else None
    vision = visions[0] if visions[0] != NORMAL else None
    return " · ".join(filter(None, (tally, style.variant, "low ink" if style.low_ink else None, scale, vision)))


def _edition_data(edition: Edition, store: _PictureStore, options: Options) -> dict[str, Any]:
    own, general = _warnings(edition)
    unprinted = unprinted_words(edition.deck) if not options.all_fields and (general or any(own.values())) else set()

    def sent(problems: Iterable[Problem]) -> list[dict[str, Any]]:
        return problem_data(fit_to_send(problems, edition.deck, unprinted))

    designs = [
        design_data(design)
        | {
            "status": design.status,
            "sides": design.sides,
            "changes": design.changes,
            "cause": design.cause,
            "warnings": sent(own.get(design.piece, ())),
            "faces": [
                {"tag": tag, "side": side, "vision": vision, **store.add(_Face(piece, side, vision))}
                for vision in options.visions
                for tag, piece in design.versions.items()
                for side in piece.sides
            ],
        }
        for design in edition.designs
    ]
    return {"theme": edition.deck.style.theme, "designs": designs, "warnings": sent(general)}


def _warnings(edition: Edition) -> tuple[dict[Piece, list[Problem]], list[Problem]]:
    """Returns the warnings of each piece, and the warnings that belong to no piece."""
    deck, loaded = edition.deck, list(edition.deck.look.run.problems)
    lines = {design.piece: _lines_of(design) for design in edition.designs if design.status != "gone"}
    fit, contrast = text_fit_findings(lines, deck.style.scale), contrast_findings(list(lines))
    own = {
        piece: [each for each in loaded if each.where and each.where[:2] in lines[piece]]
        + warnings_of(fit[piece], contrast[piece])
        for piece in lines
    }
    placed = {problem for problems in own.values() for problem in problems}
    return own, [*(problem for problem in loaded if problem not in placed), *motif_warnings(deck)]


def _lines_of(design: Design) -> set[tuple[object, ...]]:
    """Returns the file and line of each of a design's fields."""
    component = design.component
    if isinstance(component, Card):
        places = map(location_of, component.cells.values())
    else:
        places = map(component.at, type(component).model_fields)
    return {where[:2] for where in places if where}


def _page(data: dict[str, Any]) -> str:
    script = "".join(_IMPORT.sub("", _text_of(f"{name}.js")) for name in _MODULES)
    style = _text_of("gallery.css")
    policy = f"default-src 'none'; img-src data:; script-src {_policy_hash(script)}; style-src {_policy_hash(style)}"
    # With no "<" in it, nothing that a user typed can end the element.
    written = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
  <title>{html.escape(data["title"])}</title>
  <style>{style}</style>
  <script type="module">{script}</script>"""
    footer = f'<p id="credit"></p>\n<script id="review" type="application/json">{written}</script>'
    tools = '<a id="link"></a>'
    return framed(head, _data_url("image/svg+xml", _text_of("icon.svg").encode()), footer, tools)


def _text_of(name: str) -> str:
    return (PAGE_FILES / name).read_text(encoding="utf-8")


def _policy_hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
