"""Italics in a font that has none. resvg would leave them upright, and can lean only a whole text."""

from copy import deepcopy
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import declared, restyle
from punchboard.art.svg.source import svg_element
from punchboard.art.svg.text.lettering import measure

SLANTED = "data-punchboard-slanted"  # marks the elements whose own letters are to lean
_LEAN = 0.2
_MOST_LINES = 100
_OF_THE_WHOLE = ("id", "transform", "clip-path", "mask", "filter", "opacity")


def slant_upright_fonts(text: Element) -> None:
    """The text becomes a group: its upright letters, and for each line a leaning copy that shows only its italics."""
    baseline, baselines = 0.0, list[float | None]()
    for element in text.iter():
        size = measure(element.get("font-size"), 0, 0)
        y, dy = (element.get(name, "").replace(",", " ").partition(" ")[0] for name in ("y", "dy"))
        baseline = measure(y, size, baseline) + measure(dy, size, 0)
        has_letters = element.text or any(child.tail for child in element)
        baselines.append(baseline if has_letters and element.get(SLANTED) else None)
    lines = sorted({each for each in baselines if each is not None})
    if not 0 < len(lines) <= _MOST_LINES or text.find(".//{*}textPath") is not None:
        return
    whole = {name: value for name, value in declared(text).items() if name in _OF_THE_WHOLE}
    copies = []
    for line in (None, *lines):
        copies.append(copy := deepcopy(text))
        restyle(copy, dict.fromkeys(whole, ""))
        copy.attrib = {name: value for name, value in copy.items() if name not in whole}
        if line is not None:
            copy.set("transform", f"matrix(1 0 {-_LEAN} 1 {_LEAN * line} 0)")
        for element, own in zip(copy.iter(), baselines, strict=True):
            restyle(element, {"visibility": "visible" if own == line else "hidden"})
    text.clear()
    text.tag, text.attrib, text[:] = svg_element("g").tag, whole, copies
