"""Polylines as an R2000 DXF in mm, with a bare skeleton of the tables, blocks and objects that the format asks for.

A DXF is a flat list of tags, each a group code on one line and a value on the next. Every record has a hexadecimal
handle, and names the handle of its owner. R12 needs none of that, but has no way to state its units.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from punchboard.scene.geometry import Point
from punchboard.write.numbers import decimal

RED, BLUE = 1, 5  # in DXF's table of colours
_BLACK = 7
_MILLIMETRES, _METRIC = 4, 1
_NO_OWNER = "0"

# Group codes
_TYPE, _TEXT, _NAME, _OTHER_TEXT = 0, 1, 2, 3
_LINE_TYPE, _LAYER, _VARIABLE = 6, 8, 9
_X, _Y, _Z = 10, 20, 30
_COLOR, _VERTEX_COUNT, _SUBCLASS = 62, 90, 100
_FLAGS = _INTEGER = 70
_HANDLE, _OWNER, _DEFAULT_HANDLE, _ENTRY_HANDLE, _PLOT_STYLE = 5, 330, 340, 350, 390

_Tag = tuple[int, str | float]
_SOLID_LINE: list[_Tag] = [(_FLAGS, 0), (_OTHER_TEXT, ""), (72, 65), (73, 0), (40, 0)]  # a pattern of no dashes


class Polyline(NamedTuple):
    points: Sequence[Point]
    is_closed: bool


class CutLayer(NamedTuple):
    name: str
    color: int
    polylines: Sequence[Polyline]


def dxf_file(layers: Sequence[CutLayer], size: tuple[float, float]) -> bytes:
    """Write a drawing that reaches from (0, 0) to `size`, with y pointing up."""
    handles = (f"{number:X}" for number in count(1))
    spaces = {"*Model_Space": next(handles), "*Paper_Space": next(handles)}
    plot_style = next(handles)
    entities = (
        tag
        for layer in layers
        for line in layer.polylines
        for tag in _polyline(line, layer.name, next(handles), spaces["*Model_Space"])
    )
    body = [
        *_section("CLASSES", []),
        *_section("TABLES", _tables(layers, spaces, plot_style, handles)),
        *_section("BLOCKS", _blocks(spaces, handles)),
        *_section("ENTITIES", entities),
        *_section("OBJECTS", _objects(plot_style, handles)),
    ]
    tags = [*_section("HEADER", _header(size, unused_handle=next(handles))), *body, (_TYPE, "EOF")]
    lines = (f"{code:>3}\n{value if isinstance(value, str) else decimal(value)}\n" for code, value in tags)
    return "".join(lines).encode("cp1252")


def _section(name: str, tags: Iterable[_Tag]) -> list[_Tag]:
    return [(_TYPE, "SECTION"), (_NAME, name), *tags, (_TYPE, "ENDSEC")]


def _record(kind: str, handle: str, owner: str, *subclasses: str) -> list[_Tag]:
    return [(_TYPE, kind), (_HANDLE, handle), (_OWNER, owner), *((_SUBCLASS, name) for name in subclasses)]


def _entity(kind: str, handle: str, owner: str, subclass: str, layer: str = "0") -> list[_Tag]:
    return [*_record(kind, handle, owner, "AcDbEntity"), (_LAYER, layer), (_SUBCLASS, subclass)]


def _header(size: tuple[float, float], unused_handle: str) -> Iterator[_Tag]:
    width, height = size
    variables: dict[str, list[_Tag]] = {
        "$ACADVER": [(_TEXT, "AC1015")],
        "$DWGCODEPAGE": [(_OTHER_TEXT, "ANSI_1252")],
        "$EXTMIN": [(_X, 0), (_Y, 0), (_Z, 0)],
        "$EXTMAX": [(_X, width), (_Y, height), (_Z, 0)],
        "$LIMMIN": [(_X, 0), (_Y, 0)],
        "$LIMMAX": [(_X, width), (_Y, height)],
        "$HANDSEED": [(_HANDLE, unused_handle)],
        "$MEASUREMENT": [(_INTEGER, _METRIC)],
        "$INSUNITS": [(_INTEGER, _MILLIMETRES)],
    }
    for name, tags in variables.items():
        yield _VARIABLE, name
        yield from tags


class _Entry(NamedTuple):
    """A row of a table. It is given the next handle, unless it has one."""

    name: str
    tags: Sequence[_Tag] = ((_FLAGS, 0),)
    handle: str | None = None


def _tables(
    layers: Sequence[CutLayer], spaces: dict[str, str], plot_style: str, handles: Iterator[str]
) -> Iterator[_Tag]:
    def table(kind: str, subclass: str = "", entries: Sequence[_Entry] = ()) -> Iterator[_Tag]:
        own = next(handles)
        yield from [(_TYPE, "TABLE"), (_NAME, kind), (_HANDLE, own), (_OWNER, _NO_OWNER)]
        yield _SUBCLASS, "AcDbSymbolTable"
        yield _INTEGER, len(entries)
        if kind == "DIMSTYLE":
            yield _SUBCLASS, "AcDbDimStyleTable"
        for entry in entries:
            yield from _record(kind, entry.handle or next(handles), own, "AcDbSymbolTableRecord", subclass)
            yield from [(_NAME, entry.name), *entry.tags]
        yield _TYPE, "ENDTAB"

    line_types = [_Entry(name, _SOLID_LINE) for name in ("ByBlock", "ByLayer", "Continuous")]
    layer_entries = [
        _Entry(name, [(_FLAGS, 0), (_COLOR, shade), (_LINE_TYPE, "Continuous"), (_PLOT_STYLE, plot_style)])
        for name, shade in (("0", _BLACK), *((layer.name, layer.color) for layer in layers))
    ]
    yield from table("VPORT")
    yield from table("LTYPE", "AcDbLinetypeTableRecord", line_types)
    yield from table("LAYER", "AcDbLayerTableRecord", layer_entries)
    yield from table("STYLE", "AcDbTextStyleTableRecord", [_Entry("Standard")])
    yield from table("VIEW")
    yield from table("UCS")
    yield from table("APPID", "AcDbRegAppTableRecord", [_Entry("ACAD")])
    yield from table("DIMSTYLE")
    yield from table("BLOCK_RECORD", "AcDbBlockTableRecord", [_Entry(name, (), own) for name, own in spaces.items()])


def _blocks(spaces: dict[str, str], handles: Iterator[str]) -> Iterator[_Tag]:
    for name, owner in spaces.items():
        yield from _entity("BLOCK", next(handles), owner, "AcDbBlockBegin")
        yield _NAME, name
        yield from [(_FLAGS, 0), (_X, 0), (_Y, 0), (_Z, 0)]
        yield from [(_OTHER_TEXT, name), (_TEXT, "")]
        yield from _entity("ENDBLK", next(handles), owner, "AcDbBlockEnd")


def _polyline(line: Polyline, layer: str, handle: str, owner: str) -> Iterator[_Tag]:
    yield from _entity("LWPOLYLINE", handle, owner, "AcDbPolyline", layer)
    yield from [(_VERTEX_COUNT, len(line.points)), (_FLAGS, int(line.is_closed))]
    for x, y in line.points:
        yield from [(_X, x), (_Y, y)]


def _objects(plot_style: str, handles: Iterator[str]) -> Iterator[_Tag]:
    """Yield the root dictionary, which has no groups, and only the plot style that the layers use."""
    root, groups, plot_styles = next(handles), next(handles), next(handles)
    yield from _record("DICTIONARY", root, _NO_OWNER, "AcDbDictionary")
    yield from [(_OTHER_TEXT, "ACAD_GROUP"), (_ENTRY_HANDLE, groups)]
    yield from [(_OTHER_TEXT, "ACAD_PLOTSTYLENAME"), (_ENTRY_HANDLE, plot_styles)]
    yield from _record("DICTIONARY", groups, root, "AcDbDictionary")
    yield from _record("ACDBDICTIONARYWDFLT", plot_styles, root, "AcDbDictionary")
    yield from [(_OTHER_TEXT, "Normal"), (_ENTRY_HANDLE, plot_style)]
    yield from [(_SUBCLASS, "AcDbDictionaryWithDefault"), (_DEFAULT_HANDLE, plot_style)]
    yield from _record("ACDBPLACEHOLDER", plot_style, plot_styles)
