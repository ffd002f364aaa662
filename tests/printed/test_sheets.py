"""A sheet has every copy of every piece, each looking as it does alone, with its own back behind it."""

import io
import json
from collections import Counter

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter

import punchboard
from built_in_support import pieces_of
from face_support import PER_MM, crop, pixels_of

JOBS = {
    "tiles": ("mall-mania", "area-tile", ["single-01", "single-02", "corner-01", "l-01", "s-01"]),
    "scoops": ("ice-dream-cone", "scoop", ["mint-sun", "vanilla-moon", "vanilla-mint-star"]),
    "tourists": ("ice-dream-cone", "tourist", ["tourist-01", "tourist-02"]),
}


def difference(on_sheet, png):
    """The mean difference inside the trim line, at the quarter turn that fits best."""
    alone, scores = Image.open(io.BytesIO(png)).convert("RGBA"), []
    for turned in (alone.rotate(angle, expand=True) for angle in (0, 90, 180, 270)):
        if np.allclose(turned.size, on_sheet.shape[1::-1], atol=2):
            # Coarsely, since a piece lies anywhere between the sheet's pixels.
            coarse = turned.width // 6, turned.height // 6
            expected, found = (
                each.resize(coarse, Image.Resampling.BOX) for each in (turned, Image.fromarray(on_sheet))
            )
            inside = np.array(expected.getchannel("A").filter(ImageFilter.MinFilter(3))) == 255
            scores.append(np.abs(np.array(expected, int)[..., :3] - np.array(found))[inside].mean())
    return min(scores, default=255)


@pytest.mark.parametrize(("job", "scale"), [("tiles", 1), ("scoops", 1), ("tourists", 0.9)])
def test_each_copy_is_printed_with_its_own_front_and_back(tmp_path, job, scale):
    source, kind, names = JOBS[job]
    game, pdf, manifest = punchboard.load_game(source), tmp_path / "sheets.pdf", tmp_path / "sheets.json"
    punchboard.build(game, pdf, names, paper="a4", backs="long-edge", scale=scale, manifest=manifest)
    front, back = (page["pieces"] for page in json.loads(manifest.read_text(encoding="utf-8"))["pages"])
    counts = {name: pieces_of(source, kind)[name].get("count", 1) for name in names}
    assert Counter(piece["id"] for piece in front) == Counter(piece["id"] for piece in back) == counts
    with pypdfium2.PdfDocument(pdf) as document:
        pages = dict(zip(("front", "back"), map(pixels_of, document), strict=True))
    for side, pixels in pages.items():
        # Scaled by the resolution, so that a fault in `scale` cannot cancel out.
        alone = punchboard.render(game, names, side=side, dpi=PER_MM * 25.4 * scale)
        for piece in front:
            corners = np.array([(x if side == "front" else 210 - x, y) for x, y in piece["outline_mm"]])
            on_sheet = crop(pixels, (*corners.min(axis=0), *corners.max(axis=0)))
            assert difference(on_sheet, alone[piece["id"]]) < 8, (side, piece["id"])
