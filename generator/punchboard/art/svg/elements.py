"""One element of an SVG, such as an icon on a sheet of icons, as a picture of its own."""

from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from punchboard.art.svg.css import style_of
from punchboard.art.svg.limits import references_in
from punchboard.art.svg.source import SVG_NAMESPACE, tag_of
from punchboard.base.problems import InputError, shown_path
from punchboard.load.names import find_name, name_hint

_CANVAS = ("viewBox", "width", "height", "preserveAspectRatio")
_OWN_CANVAS = ("symbol", "svg", "view")


class StyleSheet:
    """An SVG whose elements are taken one by one. It is never changed."""

    def __init__(self, root: Element, file: Path) -> None:
        self._root, self._file = root, file
        self._by_id = {name: each for each in reversed(list(root.iter())) if (name := each.get("id"))}
        self._parents = {child: parent for parent in root.iter() for child in parent}

    def picture_of(self, name: str) -> tuple[Element, bool]:
        """The element with all that it inherits and refers to, and whether it has a canvas of its own."""
        known = name if name in self._by_id else find_name(name, self._by_id)
        if known is None:
            message = f'"{shown_path(self._file)}" has no element with the id "{name}"'
            raise InputError(message, None, name_hint(name, self._by_id))
        element = self._by_id[known]
        has_canvas = tag_of(element) in _OWN_CANVAS and "viewBox" in element.attrib
        if element is self._root or tag_of(element) == "view":
            root = deepcopy(self._root)
        else:
            root = self._alone(element, has_canvas)
        if has_canvas:
            root.attrib = {key: value for key, value in root.items() if key not in _CANVAS}
            root.set("viewBox", element.attrib["viewBox"])
        return root, has_canvas

    def _alone(self, element: Element, has_canvas: bool) -> Element:
        """Inside empty copies of its ancestors. They are shown even if hidden, as sheets of symbols often are."""
        lineage = [element]
        while lineage[-1] in self._parents:
            lineage.append(self._parents[lineage[-1]])
        root = parent = _shown(lineage.pop(), "svg", ())
        for source in reversed(lineage):
            is_holder = source is not element or tag_of(source) in _OWN_CANVAS
            dropped = (*_CANVAS, "x", "y", *(("transform", "clip-path") if has_canvas else ())) if is_holder else ()
            parent.append(parent := _shown(source, "g" if is_holder else tag_of(source), dropped))
        parent.text = element.text
        parent.extend(map(deepcopy, element))
        definitions = SubElement(root, f"{{{SVG_NAMESPACE}}}defs")
        definitions.extend(map(deepcopy, list(self._referred_to(root))))
        return root

    def _referred_to(self, root: Element) -> Iterator[Element]:
        pending, seen = [root], {each.get("id") for each in root.iter()}
        while pending:
            for name in (name for each in pending.pop().iter() for name in references_in(each)):
                if name in self._by_id and name not in seen:
                    seen.update(each.get("id") for each in self._by_id[name].iter())
                    pending.append(self._by_id[name])
                    yield self._by_id[name]


def _shown(source: Element, tag: str, dropped: tuple[str, ...]) -> Element:
    dropped = (*dropped, "display", "visibility")
    copy = Element(f"{{{SVG_NAMESPACE}}}{tag}", {key: value for key, value in source.items() if key not in dropped})
    style = {key: value for key, value in style_of(source).items() if key not in (*dropped, "position")}
    copy.set("style", ";".join(f"{key}:{value}" for key, value in style.items()))
    return copy
