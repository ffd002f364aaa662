"""Templates: a shape, a front and a back, laid over the templates that they extend."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from punchboard.base.limits import MAX_LAYERS, MAX_NESTING, MAX_USE_DEPTH
from punchboard.base.problems import InputError, Location
from punchboard.load.model import validate
from punchboard.load.names import find_name, pick_name, plain_name
from punchboard.load.nodes import Fields, Text, is_bare_placeholder, location_of
from punchboard.load.run import Run
from punchboard.load.tables.yaml_rows import Cells
from punchboard.load.values import Flag, Name, Parsed, parse_name
from punchboard.template.artwork import Artwork
from punchboard.template.compute import Compute, Computed
from punchboard.template.conditions import Condition
from punchboard.template.pixel_units import with_pixels
from punchboard.template.placeholders import FieldRef, Pattern
from punchboard.template.shapes import CutShape
from punchboard.template.text_styles import Styled, TextStyles
from punchboard.template.values import Distance, Templated, Value

_NO_BACK, _THEME_BACK = "none", "theme"


class BackEntry(Artwork):
    extends: Name | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        is_bare_field = is_bare_placeholder(value) and not find_name(next(iter(value)), cls.model_fields)
        return {"extends": value} if isinstance(value, Text) or is_bare_field else value


class PanelEntry(BackEntry):
    """A side of a piece that folds. It `extends` another of its panels."""

    shorthand_types = "string", "number", "array"

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"layers": value} if isinstance(value, list) else super().from_shorthand(value)


class TemplateEntry(Artwork, Styled):
    """A template as it is written."""

    extends: Name | None = None
    shape: CutShape | None = None
    safe: Distance | None = None
    split: Flag | None = None
    back: BackEntry | None = None
    panels: dict[Name, PanelEntry] = {}
    fields: Cells = {}
    compute: Computed = Compute()
    dpi: Name | None = None
    origin: Annotated[Any, Parsed(lambda node: node, {"type": ["string", "number", "array"]})] = None

    def identify(self, layer_id: str, alias: Location | None) -> None:
        super().identify(layer_id, alias)
        for name, side in {"back": self.back, **self.panels}.items():
            if side:
                side.identify(f"{layer_id}.{plain_name(name)}", self._origin.alias)


@dataclass(frozen=True, eq=False)
class Template:
    """A template with all that it inherits. `defaults` has the fields that a card need not give.

    `open_back` is a back whose name is a field, so that each card chooses its own. `back_id` is equal for
    templates that share a back, and `back_shape` is the shape of the template that the back is taken from.
    `written` has the entries that its front and its back are made from, the most distant first.
    """

    name: str
    shape: CutShape | None
    safe: Value[float] | None
    front: Artwork
    back: Artwork | Literal["theme"] | None
    defaults: Mapping[str, Text]
    text_styles: TextStyles
    panels: Mapping[str, PanelEntry]
    split: bool = False
    open_back: BackEntry | None = None
    back_id: Hashable = None
    back_shape: CutShape | None = None
    compute: Compute = field(default_factory=Compute)
    siblings: Sequence[str] = ()  # the names of all the game's templates
    written: Mapping[str, Sequence[Artwork]] = field(default_factory=dict)

    @property
    def sides(self) -> list[Artwork]:
        return [each for each in (self.front, self.back, *self.panels.values()) if isinstance(each, Artwork)]

    @cached_property
    def back_chooser(self) -> Pattern | None:
        return Pattern(parse_name(self.open_back.extends)) if self.open_back else None

    @cached_property
    def field_refs(self) -> Sequence[FieldRef]:
        parts = self.shape, self.safe, *self.sides, self.text_styles
        chosen = self.back_chooser.field_refs() if self.back_chooser else ()
        own = (ref for part in parts if isinstance(part, Templated | Value | TextStyles) for ref in part.field_refs())
        return [*own, *(ref._replace(is_printed=False) for ref in chosen)]

    @cached_property
    def fields(self) -> dict[str, bool]:
        """Each field that it reads, and whether some text prints it."""
        return {ref.key: ref.is_printed for ref in sorted(self.field_refs, key=lambda ref: ref.is_printed)}

    @cached_property
    def part_names(self) -> Sequence[str]:
        return [name for side in self.sides for name in side.part_names]

    @cached_property
    def conditions(self) -> Sequence[Condition]:
        return [member for side in self.sides for member in side.members() if isinstance(member, Condition)]

    @cached_property
    def picture_names(self) -> Sequence[Value[Any] | Pattern]:
        return [name for side in self.sides for name in side.picture_names()]


class Templates:
    """The templates of a game file and of those that it includes, in any order."""

    def __init__(self, sections: Sequence[Mapping[str, Any]], run: Run) -> None:
        self._entries: dict[str, TemplateEntry] = {}
        self._faults: dict[str, InputError] = {}
        self._resolved: dict[str, Template] = {}
        self._backed: dict[tuple[Template, str, bool], Template] = {}
        self._fronts: dict[str, Template] = {}
        self._names: dict[str, str] = {}
        self._nodes = {plain_name(name): node for section in sections for name, node in section.items()}
        self._using: list[str] = []  # the templates that are being made, each for a `use` in the one before
        for name, node in (pair for section in sections for pair in section.items()):
            run.problems.stop_if_flooded()
            with run.problems.collect(location_of(name)):
                self._read(name, node, run)
        for name in self._entries:
            run.problems.stop_if_flooded()
            with run.problems.collect():
                self.find(name)

    def __iter__(self) -> Iterator[Template]:
        return iter(self._resolved.values())

    def _read(self, name: str, node: Any, run: Run) -> None:
        if (first := self._names.setdefault(plain_name(name), name)) is not name:
            raise InputError(f'the template "{name}" is given twice, here and at {location_of(first)}')
        try:
            dpi, origin = self._inherited(node, "dpi"), self._inherited(node, "origin")
            self._entries[name] = read_entry(name, with_pixels(node, dpi, origin), run)
        except InputError as error:
            # Its cards raise the same problems again, and so are left out without a second message.
            self._faults[name] = InputError.of(replace(p, where=p.where or location_of(name)) for p in error.problems)
            raise

    def _inherited(self, node: Any, key: str) -> Any:
        """Return a key's value in a template's YAML, or in that of the nearest one that it extends."""
        for _ in range(MAX_NESTING):
            if not isinstance(node, Fields) or node.lookup(key) is not None:
                break
            node = self._nodes.get(plain_name(str(node.lookup("extends"))))
        return node.lookup(key) if isinstance(node, Fields) else None

    def _used(self, typed: str) -> Template:
        """Return the front of a template for a `use` layer. Its back is left out, so that may use it in turn."""
        name = self._name_of(typed)
        if name in self._using:
            circle = ", ".join(self._using[self._using.index(name) :])
            raise InputError(f"these templates use each other in a circle: {circle}", location_of(typed))
        if len(self._using) >= MAX_USE_DEPTH:
            message = f"templates use each other deeper than the limit of {MAX_USE_DEPTH} levels"
            raise InputError(message, location_of(typed))
        if name not in self._fronts:
            self._using.append(name)
            try:
                self._fronts[name] = self._made(name, None)
            finally:
                self._using.pop()
        return self._fronts[name]

    def find(self, typed: str) -> Template:
        name = self._name_of(typed)
        if name not in self._resolved:
            back = next((entry.back for entry in reversed(self._lineage(name)) if entry.back), None)
            is_open = back and "{" in (back.extends or "") and plain_name(str(back.extends)) not in self._names
            self._resolved[name] = (
                replace(self._made(name, None), open_back=back) if is_open else self._made(name, back)
            )
        return self._resolved[name]

    def with_back(self, template: Template, name: Text, *, keeps_layers: bool = False) -> Template:
        """Return the template with the back that a card names. With `keeps_layers`, its own back's layers go on top."""
        key = template, plain_name(name), keeps_layers
        if key not in self._backed:
            own = template.open_back if keeps_layers and template.open_back else BackEntry.model_construct()
            self._backed[key] = self._made(template.name, own.model_copy(update={"extends": name}))
        return self._backed[key]

    def _made(self, name: str, back: BackEntry | None) -> Template:
        lineage = self._lineage(name)
        behind = self._lineage(back.extends) if back and back.extends and not _is_keyword(back.extends) else []
        shape = next((entry.shape for entry in reversed(lineage) if entry.shape), None)
        if shape and not shape.folds and lineage[-1].panels:
            raise InputError('only a standee, a die or a tuck box has "panels"', lineage[-1].at("panels"))
        front, panels = _stacked(lineage), {key: panel for entry in lineage for key, panel in entry.panels.items()}
        rear = back and _back(back, behind)
        for side in (front, rear, *panels.values()):
            if isinstance(side, Artwork):
                side.link(self._used)
                if side.layer_count > MAX_LAYERS * len(lineage + behind):
                    message = (
                        f'the template "{name}" is over the limit of {MAX_LAYERS:,} layers, counting those that it uses'
                    )
                    raise InputError(message, location_of(name))
        return Template(
            name,
            shape,
            next((entry.safe for entry in reversed(lineage) if entry.safe), None),
            front,
            rear,
            {key: cell for entry in (*behind, *lineage) for key, cell in entry.fields.items()},
            TextStyles.inherited((*behind, *lineage)),
            panels,
            split=next((entry.split for entry in reversed(lineage) if entry.split is not None), False),
            back_id=back and (plain_name(back.extends or ""), *map(id, back.layers), id(back.background)),
            compute=Compute({key: each for entry in (*behind, *lineage) for key, each in entry.compute.items()}),
            back_shape=next((entry.shape for entry in reversed(behind) if entry.shape), None),
            siblings=list(self._entries),
            written={"front": lineage, "back": [each for each in (*behind, back) if each and each.where]},
        )

    def _name_of(self, typed: str) -> str:
        if not self._names:
            raise InputError(f'unknown template "{typed}"', location_of(typed), 'describe it under "templates"')
        known = self._names.get(plain_name(typed))
        name = known or pick_name(typed, list(self._names.values()), "template", location_of(typed))
        if name in self._faults:
            raise InputError.of(self._faults[name].problems)
        return name

    def _lineage(self, typed: str) -> list[TemplateEntry]:
        """The template and those that it extends, the most distant first."""
        names = [self._name_of(typed)]
        while parent := self._entries[names[-1]].extends:
            name = self._name_of(parent)
            if name in names:
                circle = names[names.index(name) :]
                first = min(circle)
                message = f"these templates extend each other in a circle: {', '.join(sorted(circle))}"
                raise InputError(message, self._entries[first].at("extends"))
            if len(names) >= MAX_NESTING:
                raise InputError(f"templates extend deeper than the limit of {MAX_NESTING} levels", location_of(parent))
            names.append(name)
        return [self._entries[name] for name in reversed(names)]


def bundled_templates(file: Path, run: Run) -> Templates:
    """Read the templates of a file that comes with Punchboard."""
    return Templates([run.read_document(file)["templates"]], run)


def read_entry(name: str, node: Any, run: Run, prefix: str = "") -> TemplateEntry:
    """Read one template as it is written. The ids of its layers begin with `prefix` and its name."""
    if _layer_count(node) > MAX_LAYERS:
        raise InputError(f'the template "{name}" is over the limit of {MAX_LAYERS:,} layers, counting aliases')
    entry = validate(TemplateEntry, Fields() if node is None else node, run)
    entry.identify(f"{prefix}{plain_name(name)}", None)
    return entry


def _layer_count(node: Any) -> int:
    """Count a template's layers in its raw YAML, so that a huge one is refused before they are read."""
    if isinstance(node, Fields):
        panels = node.lookup("panels")
        lists = node.lookup("layers"), *(panels.values() if isinstance(panels, Fields) else ())
        return sum(len(own) for own in lists if isinstance(own, list | dict)) + sum(map(_layer_count, node.values()))
    return sum(map(_layer_count, node)) if isinstance(node, list) else 0


def _is_keyword(name: str) -> bool:
    return plain_name(name) in (_NO_BACK, _THEME_BACK)


def _back(back: BackEntry, behind: Sequence[Artwork]) -> Artwork | Literal["theme"] | None:
    if back.extends and _is_keyword(back.extends):
        if back.layers or back.background:
            raise InputError(f'a back cannot extend "{back.extends}"', back.at("extends"))
        return "theme" if plain_name(back.extends) == _THEME_BACK else None
    return _stacked([*behind, back])


def _stacked(designs: Sequence[Artwork]) -> Artwork:
    background = next((design.background for design in reversed(designs) if design.background), None)
    return Artwork.of([layer for design in designs for layer in design.layers], background)
