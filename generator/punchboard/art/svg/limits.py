"""Small SVG files that would expand to vast ones."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element
from xml.parsers import expat

from punchboard.base.limits import MAX_NESTING, MAX_SVG_ELEMENTS, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location

_URL = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")


def refuse_vast_source(data: bytes, file: Path) -> None:
    """Before it is parsed. Illustrator names namespaces and styles by entities, so short, flat ones are allowed."""
    if data.count(b"<") > 5 * MAX_SVG_ELEMENTS:
        raise _too_many_elements(file)
    if b"ENTITY" not in data and b"\0" not in data:
        return
    uses = data.count(b"&")

    def declared(name: str, is_parameter: bool, value: str | None, *source: object) -> None:
        if value and (re.search(r"&(?!#|(amp|lt|gt|quot|apos);)", value) or len(value) * uses > MAX_TEXT_FILE_BYTES):
            message = f'the entity "{name}" could expand past the limit of {MAX_TEXT_FILE_BYTES // 10**6} MB'
            raise InputError(message, Location(file, parser.CurrentLineNumber), "save it as plain SVG")

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = declared
    try:
        parser.Parse(data, True)
    except InputError:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        pass  # the parse that follows reports these


def refuse_vast_drawing(root: Element, file: Path) -> None:
    """Counts an element again each time that a `use`, a pattern, a mask or the like repeats it."""
    by_id = {element.get("id"): element for element in root.iterfind(".//*[@id]")}
    sizes: dict[Element, int] = {}

    def size_of(element: Element, depth: int) -> int:
        if depth >= MAX_NESTING:
            raise InputError(f"nested deeper than the limit of {MAX_NESTING} levels", Location(file))
        if element not in sizes:
            sizes[element] = size = 1  # a circle of references is drawn once
            for part in (*element, *(by_id[name] for name in references_in(element) if name in by_id)):
                size += size_of(part, depth + 1)
                if size > MAX_SVG_ELEMENTS:
                    raise _too_many_elements(file)
            sizes[element] = 0 if element.tag.endswith("Gradient") else size
        return sizes[element]

    size_of(root, 0)


def _too_many_elements(file: Path) -> InputError:
    message = f"this SVG is over the limit of {MAX_SVG_ELEMENTS:,} elements, counting repeats"
    return InputError(message, Location(file), "simplify it, or save it as PNG")


def references_in(element: Element) -> list[str]:
    """The ids that an element, or a style sheet, points at."""
    names = _URL.findall(element.text or "") if element.tag.endswith("style") else []
    for key, value in element.items():
        if key.endswith("href") and value.startswith("#"):
            names.append(value[1:])
        elif "url(" in value:
            names += _URL.findall(value)
    return names
