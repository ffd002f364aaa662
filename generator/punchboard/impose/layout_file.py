"""Reads a layout file, together with those that it extends."""

import os
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Annotated, Any

from pydantic import create_model

from punchboard.base.problems import InputError, Location
from punchboard.base.resources import LAYOUTS
from punchboard.impose.layout import SETTINGS, Layout
from punchboard.load.inherit import lineage, overlaid
from punchboard.load.model import Model, validate
from punchboard.load.names import find_name, name_hint
from punchboard.load.nodes import location_of
from punchboard.load.run import YAML_SUFFIXES, Run, named_path, yaml_files_in
from punchboard.load.values import FormatVersion, Name, Parsed


class _Header(Model):
    format: FormatVersion = 1
    extends: Name | None = None


_KEYS: dict[str, Any] = {
    name: (Annotated[Any, Parsed(setting.parse, setting.schema)], getattr(Layout, name))
    for name, setting in SETTINGS.items()
}
LayoutFile: type[Model] = create_model("LayoutFile", __base__=_Header, **_KEYS)


def load_layout(name: str | None, run: Run, **overrides: Any) -> Layout:
    """Reads the layout that the user names, by default `a4`. It may extend files in its own folder."""
    file = _find(name or "a4", [])
    return read_layout(file, run.opened_to(file.parent), **overrides)


def read_layout(file: Path, run: Run, **overrides: Any) -> Layout:
    """`overrides` are fields of Layout that replace the file's. One that is None is ignored."""
    with run.problems.collect():
        documents = lineage(
            file,
            None,
            lambda path, named_at, _: run.read_document(path, named_at),
            lambda extends, chain: _find(extends, chain) if extends else None,
        )
        read = validate(LayoutFile, reduce(overlaid, documents), run)
    run.problems.raise_errors()
    given = {key: SETTINGS[key].parse(value) for key, value in overrides.items() if value is not None}
    layout = Layout(**{key: getattr(read, key) for key in SETTINGS} | given)
    _refuse_conflicts(layout, lambda key: None if key in given else location_of(read.raw(key)))
    if any(given.get("back_offset", ())) and not layout.duplex:
        run.problems.warn("the back offset has no effect", hint="it needs --backs long-edge or short-edge")
    if given.get("back_marks") and not (layout.duplex and layout.marks == "crop"):
        run.problems.warn("back marks have no effect", hint="they need crop marks, and --backs long-edge or short-edge")
    if given.get("page_order") == "fronts-first" and not layout.duplex:
        run.problems.warn("the page order has no effect", hint="it needs --backs long-edge or short-edge")
    return layout


def _find(name: str, chain: list[Path]) -> Path:
    """Finds a file, or looks a name up: built in, then beside the file that extends it, then in `./layouts`."""
    if name.lower().endswith(YAML_SUFFIXES):
        return named_path(name)
    own = yaml_files_in(Path("layouts"))
    for layouts in (yaml_files_in(LAYOUTS), yaml_files_in(chain[-1].parent) if chain else {}, own):
        if known := find_name(name, layouts):
            return layouts[known]
    hint = name_hint(name, yaml_files_in(LAYOUTS) | own)
    if not chain and os.path.isfile(f"{name}.yaml"):
        hint = f'for the file, write "{name}.yaml"'
    raise InputError(f'unknown layout "{name}"', location_of(name), hint)


def _refuse_conflicts(layout: Layout, at: Callable[[str], Location | None]) -> None:
    if layout.marks == "cricut" and layout.cut == "shared":
        raise InputError("a Cricut cannot find the cut between pieces that touch", at("cut"), "use --cut bleed")
    if layout.marks == "cricut" and layout.backs != "none":
        raise InputError("a Cricut prints one side only", at("backs"), "use --backs none")
    if layout.is_silhouette and layout.backs == "fold":
        raise InputError("folding would hide a Silhouette's marks", at("backs"), "use --backs long-edge")
    if layout.slots and (layout.backs == "fold" or layout.marks not in ("crop", "none")):
        raise InputError("slots cannot be used with folded backs, or with a cutting machine's marks", at("slots"))
    if layout.slots and min(layout.slots.room(layout.page)[2:]) <= 0:
        message = f"these slots overlap, or run off {layout.paper.title} paper"
        raise InputError(message, at("slots"), '"step" is from one piece\'s corner to the same corner of the next')
    if min(layout.area.width, layout.area.height) <= 2 * layout.bleed:
        message = f"a margin of {layout.margin:g} mm and a bleed of {layout.bleed:g} mm leave no room"
        raise InputError(f"{message} on {layout.paper.title} paper", at("margin"))
