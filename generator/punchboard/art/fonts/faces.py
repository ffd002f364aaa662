"""The faces in font files, and choosing among those of a family."""

import struct
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import uharfbuzz as hb

from punchboard.base.problems import InputError, Location, shown_path
from punchboard.load.run import Run

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
WEB_SUFFIXES = (".woff", ".woff2")
REGULAR, SEMIBOLD, BOLD = 400, 600, 700
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}


@dataclass(frozen=True)
class FontFace:
    """One face in a font file. `index` is its place in a collection, and `weights` a variable font's range."""

    file: Path
    index: int = 0
    weights: tuple[float, float] = (REGULAR, REGULAR)
    italic: bool = False
    width: float = 100
    installed: bool = False

    def open(self, run: Run, named_at: Location | None) -> hb.Face:
        if self.installed:  # it is not one of the game's files, so the run does not copy or watch it
            try:
                return hb.Face(mapped(self.file), self.index)
            except hb.HarfBuzzError:
                raise InputError(f'the font "{self.file}" is no longer installed', named_at) from None
        data = run.read_bytes(self.file, named_at)
        face = hb.Face(_unpacked(self.file, named_at) if is_web_font(self.file) else data, self.index)
        if not is_sound(face, self.file):
            message = f'"{shown_path(self.file)}" is damaged, or is not a TTF, OTF or WOFF font with outlines'
            raise InputError(message, named_at)
        return face


@dataclass(frozen=True)
class Family:
    name: str
    faces: tuple[FontFace, ...]
    named_at: Location | None = field(default=None, compare=False)
    is_file: bool = False  # it was named by one file, and its other faces may lie beside that

    @property
    def regular(self) -> Path:
        return self.nearest(REGULAR).file

    def nearest(self, weight: int, italic: bool = False) -> FontFace:
        """Returns the face that best matches by width, then slant, then weight, as in CSS."""

        def distance(face: FontFace) -> tuple[float, bool, float, float]:
            least, most = face.weights
            return abs(face.width - 100), face.italic != italic, max(least - weight, weight - most, 0), -most

        return min(self.faces, key=distance)


def mapped(file: Path) -> hb.Blob:
    """Maps the file into memory, so that only the parts in use are read. A Chinese collection is 20 MB or more."""
    return hb.Blob(_unpacked(file, None)) if is_web_font(file) else hb.Blob.from_file_path(str(file))


def is_web_font(file: Path) -> bool:
    return file.suffix.lower() in WEB_SUFFIXES


def _unpacked(file: Path, named_at: Location | None) -> bytes:
    """Returns the TTF or OTF inside a web font, as browsers unpack it. A damaged one gives nothing."""
    import tempfile

    # Its program has no wheel for some processors, and may not start on Windows.
    with suppress(ImportError, OSError), tempfile.TemporaryDirectory() as folder:
        import ots

        plain = Path(folder, "font")
        is_damaged = ots.sanitize(str(file.absolute()), str(plain), capture_output=True).returncode == 1
        return b"" if is_damaged else plain.read_bytes()
    raise InputError("web fonts cannot be read on this computer", named_at, "use the font's TTF or OTF file")


def is_sound(face: hb.Face, file: Path) -> bool:
    has_outlines = bool(face.glyph_count and _OUTLINE_TABLES & set(face.table_tags))
    return has_outlines and (is_web_font(file) or not _is_cut_short(file, face.index))


def _is_cut_short(file: Path, index: int) -> bool:
    """HarfBuzz draws nothing for the missing part of a truncated font, so check its table directory."""
    size = file.stat().st_size
    with file.open("rb") as stream:
        try:
            start = 0
            if stream.read(4) == b"ttcf":
                stream.seek(12 + 4 * index)
                (start,) = struct.unpack(">I", stream.read(4))
            stream.seek(start)
            (count,) = struct.unpack(">4xH6x", stream.read(12))
            tables = struct.iter_unpack(">8xII", stream.read(16 * count))
            return any(offset + length > size for offset, length in tables)
        except struct.error:
            return True
