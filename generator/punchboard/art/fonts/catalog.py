"""What a font's name means: a file, a bundled family or an installed one."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from punchboard.art.fonts.faces import BOLD, FONT_SUFFIXES, WEB_SUFFIXES, Family, FontFace
from punchboard.art.fonts.installed import font_folders, installed_fonts
from punchboard.base.problems import InputError, Location
from punchboard.base.resources import FONTS
from punchboard.load.model import Model, validate
from punchboard.load.names import find_name, nearest_name
from punchboard.load.root import Root, root_of
from punchboard.load.run import Run, named_path
from punchboard.load.values import FormatVersion, ListOf, Name, Parsed, parse_name


class Bundled(Model):
    """An entry of `fonts.yaml`. Its files are in a Python `package`, or else in the fonts folder."""

    file: Name
    package: Name | None = None
    bold: Name | None = None
    italic: Name | None = None

    def family(self, name: str, named_at: Location | None = None) -> Family:
        folder = FONTS
        if self.package:
            spec = find_spec(self.package)
            if spec is None or spec.origin is None:
                raise InputError(f'the font "{name}" needs the package {self.package}', named_at)
            folder = Path(spec.origin).parent
        faces = [FontFace(folder / self.file)]
        faces += [FontFace(folder / self.bold, weights=(BOLD, BOLD))] if self.bold else []
        faces += [FontFace(folder / self.italic, italic=True)] if self.italic else []
        return Family(name, tuple(faces), named_at)


class _Catalog(Model):
    format: FormatVersion = 1
    families: dict[str, Bundled]
    fallback: ListOf[Name] = ()
    symbols: Bundled


@cache
def catalog() -> _Catalog:
    run = Run()
    read = validate(_Catalog, run.read_document(FONTS / "fonts.yaml"), run)
    run.problems.raise_errors()
    return read


def family_called(name: str, named_at: Location | None = None) -> Family | None:
    """Returns the bundled family of that name, or else the installed one."""
    bundled = catalog().families
    if known := find_name(name, bundled):
        return bundled[known].family(known, named_at)
    return installed_fonts().named(name)


def find_family(value: object) -> Family:
    name = parse_name(value)
    if name.lower().endswith(FONT_SUFFIXES + WEB_SUFFIXES):
        return Family(name, (FontFace(named_path(name)),), name.where, is_file=True)
    if family := family_called(name, name.where):
        return family
    bundled = catalog().families
    if nearest := nearest_name(name, bundled) or nearest_name(name, installed_fonts().families):
        raise InputError(f'unknown font "{name}"', name.where, f'did you mean "{nearest}"?')
    hint = f"install it, name its TTF or OTF file, or choose from {', '.join(bundled)}"
    raise InputError(f'unknown font "{name}"', name.where, hint)


FamilyName = Annotated[Family, Parsed(find_family, {"type": "string"})]


def free_fonts() -> Root:
    """Returns what every game may read: the bundled fonts' files, and the folders of installed ones."""
    return _bundled_files() + root_of(font_folders())


@cache
def _bundled_files() -> Root:
    families = (each.family(each.file) for each in (*catalog().families.values(), catalog().symbols))
    return root_of(face.file for family in families for face in family.faces)
