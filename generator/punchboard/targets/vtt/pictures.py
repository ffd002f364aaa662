"""The pictures inside a .vtt file."""

import io
import math
import zlib
from collections.abc import Hashable, Mapping
from contextlib import closing

from punchboard.base.workers import parallel_map
from punchboard.load.run import Run
from punchboard.scene.geometry import MM_PER_INCH
from punchboard.scene.piece import Page
from punchboard.write.png import Raster

# A pixel takes about a byte at worst, so these keep a picture under the server's 10 MiB, and the file under its 500 MB.
_MOST_SIDE, _MOST_PIXELS = 2400, 200_000_000
_PICTURES_PER_WORKER = 24

Wanted = Mapping[Hashable, tuple[Page, float]]  # each page, with the pixels along its longer side


def render(wanted: Wanted, run: Run) -> tuple[dict[Hashable, str], dict[str, bytes]]:
    """Return the address of each picture, and the entries of the ZIP file that hold them."""
    per_mm = [min(side, _MOST_SIDE) / max(page.box[2:]) for page, side in wanted.values()]
    pages = [page for page, _ in wanted.values()]
    shrink = min(
        1, math.sqrt(_MOST_PIXELS / sum(page.box.area * each**2 for page, each in zip(pages, per_mm, strict=True)))
    )
    if shrink < 1:
        run.problems.note(f"the pictures have {shrink:.0%} of their usual resolution, to keep the file small enough")
    rasters = (Raster.of(page, each * shrink * MM_PER_INCH) for page, each in zip(pages, per_mm, strict=True))
    with closing(parallel_map(_webp, rasters, min(run.workers, len(pages) // _PICTURES_PER_WORKER))) as made:
        files = list(run.track(made, len(pages), "Rendering"))
    names = list(map(_entry_name, files))
    return {key: f"/{name}" for key, name in zip(wanted, names, strict=True)}, dict(zip(names, files, strict=True))


def _entry_name(file: bytes) -> str:
    """The server names a picture by its length and its CRC, which it reads as a signed number."""
    checksum = zlib.crc32(file)
    return f"assets/{checksum - 2**32 * (checksum >= 2**31)}_{len(file)}"


def _webp(raster: Raster) -> bytes:
    raster.image().save(file := io.BytesIO(), "WEBP", quality=88, method=2)
    return file.getvalue()
