"""A review as one HTML file, which holds its own script, style and pictures."""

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
from punchboard.preflight.contrast import contrast_warnings
from punchboard.preflight.guides import GUIDE_ROOM, guides
from punchboard.preflight.motif_colors import motif_warnings
from punchboard.preflight.text_fit import text_fit_warnings
from punchboard.preflight.vision import NORMAL, image_seen
from punchboard.review.designs import Design, Edition
from punchboard.review.gallery import PAGE_FILES, design_data, framed, problem_data
from punchboard.review.privacy import fit_to_send, unprinted_words
from punchboard.scene.color import WHITE
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import MM_PER_INCH
from punchboard.scene.items import Item, Shape, group
from punchboard.scene.piece import Page, Piece, Side
from punchboard.write.cmyk import Press
from punchboard.write.png import Raster
from punchboard.write.svg import svg_bytes

# Mail makes a file a third larger again, and common services stop at 20 or 25 MB.
_COMFORTABLE_BYTES, _MAILABLE_BYTES = 10_000_000, 15_000_000
_DPIS = 300, 240, 200, 150, 120, 100, 75
_SAMPLES = 8
_LONGEST_SIDE, _WEBP_LIMIT = 2000, 16_383  # pixels
_MODULES = "address", "pictures", "parts", "zoom", "gallery", "review"  # each after those that it imports
_IMPORT = re.compile(r"^import [^;]*;\n", re.MULTILINE)


class _Face(NamedTuple):
    piece: Piece
    side: Side
    vision: str

    def page(self, art: Item, bleed: float) -> Page:
        return Page(self.piece.outline.box.grown(bleed + GUIDE_ROOM), group(art))

    def picture(self, bleed: float, dpi: float, longest: int, press: Press | None) -> str:
        """With its bleed. The page cuts it out, so that one picture serves with guides and without."""
        page = self.page(self.piece.face(self.side, bleed + GUIDE_ROOM), bleed)
        art = Raster.of(page, min(dpi, longest / max(page.box[2:]) * MM_PER_INCH)).image()
        image, encoded = Image.new("RGB", art.size, "white"), io.BytesIO()
        image.paste(art, mask=art)
        image_seen(image, self.vision, press).save(encoded, "WEBP", quality=80, method=2)
        return _data_url("image/webp", encoded.getvalue())

    def overlays(self, bleed: float) -> dict[str, str]:
        outline = self.piece.outline_of(self.side)
        arts: dict[str, Item] = {
            "trim": Shape(outline.offset(0), WHITE),
            "bleed": Shape(outline.offset(bleed + GUIDE_ROOM / 2), WHITE),
            "guides": guides(self.piece, self.side, bleed),
        }
        return {name: _data_url("image/svg+xml", svg_bytes(self.page(art, bleed))) for name, art in arts.items()}


class _Album:
    """Each face that looks like no other, and each outline, once."""

    def __init__(self, bleed: float, press: Press | None) -> None:
        self._bleed, self._press, self._prints = bleed, press, Fingerprints()
        self._faces: dict[object, tuple[int, _Face]] = {}
        self._outlines: dict[object, tuple[int, _Face]] = {}

    def add(self, face: _Face) -> dict[str, Any]:
        piece, side, vision = face
        picture, _ = self._faces.setdefault((self._prints.of(piece, side), vision), (len(self._faces), face))
        outline, _ = self._outlines.setdefault((piece.outline_of(side), piece.safe), (len(self._outlines), face))
        return {"picture": picture, "outline": outline, "size": piece.outline.box[2:]}

    def outlines(self) -> list[dict[str, str]]:
        return [face.overlays(self._bleed) for _, face in self._outlines.values()]

    def pictures(self, dpi: float | None, run: Run) -> list[str]:
        faces = [face for _, face in self._faces.values()]
        dpi, longest = (dpi, _WEBP_LIMIT) if dpi else (self._comfortable_dpi(faces), _LONGEST_SIDE)
        pictures = worked_ahead(lambda face: face.picture(self._bleed, dpi, longest, self._press), faces)
        return [picture() for picture in run.track(pictures, len(faces), "Rendering")]

    def _comfortable_dpi(self, faces: Sequence[_Face]) -> float:
        """The finest at which all should fit the budget, going by a few from all over the deck."""
        samples = faces[:: len(faces) // _SAMPLES] if len(faces) > _SAMPLES else ()
        for dpi in _DPIS:
            sampled = sum(len(face.picture(self._bleed, dpi, _LONGEST_SIDE, self._press)) for face in samples)
            if sampled * len(faces) <= _COMFORTABLE_BYTES * len(samples):
                break
        return dpi


def web_page(
    editions: Sequence[Edition],
    run: Run,
    bleed: float,
    with_guides: bool,
    visions: Sequence[str],
    dpi: float | None,
    press: Press | None,
    all_fields: bool,
) -> bytes:
    album, deck = _Album(bleed, press), editions[0].deck
    edition_data = [_edition(edition, visions, album, all_fields) for edition in editions]
    faces = (art for edition in editions for each in edition.designs for art in _art_of(each))
    data = {
        "title": deck.look.title if len(editions) == 1 else deck.game.title,
        "facts": _facts(editions, visions),
        "isComparison": editions[0].is_comparison,
        "credit": deck.look.credit(faces),
        "room": bleed + GUIDE_ROOM,
        "guides": with_guides,
        "visions": visions,
        "editions": edition_data,
        "outlines": album.outlines(),
        "pictures": album.pictures(dpi, run),
    }
    page = _page(data).encode()
    if len(page) > _MAILABLE_BYTES:
        message = f"the page takes {len(page) / 1e6:.0f} MB, which may be too much to mail"
        run.problems.warn(message, hint="send a part with --only, or use a lower --dpi")
    return page


def _facts(editions: Sequence[Edition], visions: Sequence[str]) -> str:
    """What is shown, and whatever about it has no switch."""
    first, style = editions[0], editions[0].deck.style
    tally = first.tally
    if len(editions) > 1 and first.is_comparison:
        tally = "; ".join(f"{edition.deck.style.theme}: {edition.tally}" for edition in editions)
    scale = f"scale {style.scale:g}" if style.scale != 1 else None
    vision = visions[0] if visions[0] != NORMAL else None
    return " · ".join(filter(None, (tally, style.variant, "low ink" if style.low_ink else None, scale, vision)))


def _art_of(design: Design) -> Iterable[Item]:
    return (art for piece in design.versions.values() for art in piece.sides.values())


def _edition(edition: Edition, visions: Sequence[str], album: _Album, all_fields: bool) -> dict[str, Any]:
    own, general = _warnings(edition)
    unprinted = unprinted_words(edition.deck) if not all_fields and (general or any(own.values())) else set()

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
                {"tag": tag, "side": side, "vision": vision, **album.add(_Face(piece, side, vision))}
                for vision in visions
                for tag, piece in design.versions.items()
                for side in piece.sides
            ],
        }
        for design in edition.designs
    ]
    return {"theme": edition.deck.style.theme, "designs": designs, "warnings": sent(general)}


def _warnings(edition: Edition) -> tuple[dict[Piece, list[Problem]], list[Problem]]:
    """Those of each piece, and those of none. `check` folds alike warnings into one, so each piece is asked alone."""
    deck = edition.deck
    present = [each for each in edition.designs if each.status != "gone"]
    pieces, loaded = [each.piece for each in present], list(deck.look.run.problems)
    own = {each.piece: [one for one in loaded if one.where and one.where[:2] in _lines_of(each)] for each in present}
    placed = {problem for problems in own.values() for problem in problems}
    for find in (lambda some: text_fit_warnings(some, deck.style.scale), contrast_warnings):
        for piece in pieces if find(pieces) else ():
            own[piece] += find([piece])
    return own, [*(problem for problem in loaded if problem not in placed), *motif_warnings(deck)]


def _lines_of(design: Design) -> set[tuple[object, ...]]:
    component = design.component
    if isinstance(component, Card):
        places = map(location_of, component.cells.values())
    else:
        places = map(component.at, type(component).model_fields)
    return {where[:2] for where in places if where}


def _page(data: dict[str, Any]) -> str:
    script = "".join(_IMPORT.sub("", _text_of(f"{name}.js")) for name in _MODULES)
    style = _text_of("gallery.css")
    policy = f"default-src 'none'; img-src data:; script-src {_permit(script)}; style-src {_permit(style)}"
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


def _permit(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
