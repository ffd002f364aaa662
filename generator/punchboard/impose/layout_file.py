"""Finding a layout, and laying it over those that it extends."""

import os
from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Any

from punchboard.base.problems import InputError, Location
from punchboard.base.resources import LAYOUTS
from punchboard.impose.layout import Backs, Cut, CutFiles, Layout, Marks
from punchboard.impose.paper import Paper, parse_offset, parse_paper
from punchboard.load.inherit import overlaid, refuse_circle
from punchboard.load.model import Model, validate
from punchboard.load.names import find_name, name_hint
from punchboard.load.nodes import Fields, location_of
from punchboard.load.reader import YAML_SUFFIXES, Reader, named_path, yaml_files_in
from punchboard.load.values import FormatVersion, Name, OneOf, Parsed, length, parse_name
from punchboard.scene.geometry import Point

_PAIR_SCHEMA = {"type": ["string", "array"]}


class LayoutFile(Model):
    """What a file leaves out is as in a plain Layout."""

    format: FormatVersion = 1
    extends: Name | None = None
    paper: Annotated[Paper, Parsed(parse_paper, _PAIR_SCHEMA)] = Layout.paper
    margin: Annotated[float, length(0)] = Layout.margin
    bleed: Annotated[float, length(0)] = Layout.bleed
    cut: Annotated[Cut, OneOf("cut")] = Layout.cut
    backs: Annotated[Backs, OneOf("kind of backs")] = Layout.backs
    back_offset: Annotated[Point, Parsed(parse_offset, _PAIR_SCHEMA)] = Layout.back_offset
    marks: Annotated[Marks, OneOf("kind of marks")] = Layout.marks
    cut_files: Annotated[CutFiles, OneOf("cut file format")] = Layout.cut_files


def load_layout(name: str | None = None, reader: Reader | None = None, **overrides: Any) -> Layout:
    """A built-in layout (by default `a4`) or a file. Overrides are fields of Layout; None leaves one as it is."""
    reader = reader or Reader()
    with reader.problems.collect():
        read = validate(LayoutFile, _layered(_find(name or "a4", []), None, reader, []), reader)
    reader.problems.raise_errors()
    given = {key: value for key, value in overrides.items() if value is not None}
    if isinstance(given.get("paper"), str):
        given["paper"] = parse_paper(given["paper"])
    layout = replace(Layout(**{field.name: getattr(read, field.name) for field in fields(Layout)}), **given)
    _refuse_conflicts(layout, lambda key: None if key in given else location_of(read.raw(key)))
    if any(given.get("back_offset", ())) and not layout.duplex:
        reader.problems.warn("the back offset has no effect", hint="it needs --backs long-edge or short-edge")
    return layout


def _find(name: str, chain: list[Path]) -> Path:
    """A file, or a name: built in, else beside the file that extends it, else in the folder `layouts` here."""
    if name.lower().endswith(YAML_SUFFIXES):
        return named_path(name)
    own = yaml_files_in(Path("layouts"))
    for layouts in (yaml_files_in(LAYOUTS), yaml_files_in(chain[-1].parent) if chain else {}, own):
        if known := find_name(name, layouts):
            return layouts[known]
    hint = name_hint(name, yaml_files_in(LAYOUTS) | own)
    if os.path.isfile(f"{name}.yaml"):
        hint = f'for the file, write "{name}.yaml"'
    raise InputError(f'unknown layout "{name}"', location_of(name), hint)


def _layered(file: Path, named_at: Location | None, reader: Reader, chain: list[Path]) -> Fields:
    refuse_circle(file, chain, named_at)
    own = reader.read_document(file, named_at)
    if (extends := own.lookup("extends")) is None:
        return own
    chain = [*chain, file]
    merged: Fields = overlaid(_layered(_find(parse_name(extends), chain), location_of(extends), reader, chain), own)
    return merged


def _refuse_conflicts(layout: Layout, at: Callable[[str], Location | None]) -> None:
    if layout.marks == "cricut" and layout.cut == "shared":
        raise InputError("a Cricut cannot find the cut between pieces that touch", at("cut"), "use --cut bleed")
    if layout.marks == "cricut" and layout.backs != "none":
        raise InputError("a Cricut prints one side only", at("backs"), "use --backs none")
    if layout.marks == "silhouette" and layout.backs == "fold":
        raise InputError("folding would hide a Silhouette's marks", at("backs"), "use --backs long-edge")
    if min(layout.area.width, layout.area.height) <= 2 * layout.bleed:
        message = f"a margin of {layout.margin:g} mm and a bleed of {layout.bleed:g} mm leave no room"
        raise InputError(f"{message} on {layout.paper.title} paper", at("margin"))
