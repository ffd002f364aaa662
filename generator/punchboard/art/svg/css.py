"""Rewrites the CSS that browsers take, and resvg does not, into a plain form that resvg and `vector` both draw."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.art.svg.drawing import CURRENT_COLOR, TINT
from punchboard.art.svg.values import NUMBER, viewport_of
from punchboard.base.problems import InputError, Location

_PAINTS = {"fill", "stroke"}
_COLORS = {*_PAINTS, "color", "stop-color", "flood-color", "lighting-color", "background-color"}
_GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_LENGTHS = {*_GEOMETRY, "x1", "y1", "x2", "y2", "stroke-width", "stroke-dasharray", "stroke-dashoffset", "font-size"}
_KEYWORDS = {"none", "context-fill", "context-stroke"}
_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_NEW_UNIT = re.compile(rf"(?<![\d.])((?>{NUMBER}))(vw|vh|vmin|vmax|rem|Q)\b")
_COMMENT = re.compile(r"/\*.*?(?:\*/|$)", re.DOTALL)
_DECLARATION = re.compile(r"""((?:[^;"'(]++|"[^"]*+"|'[^']*+'|\([^)]*+\)?|["'])++)""")
_IMPORTANT = re.compile(r"!\s*important\s*$", re.IGNORECASE)
_FONT = re.compile(
    r"((?:[\w-]+\s+){0,4}?)([\d.]+(?:[a-z]+|%)|(?:x+-)?(?:small|large)(?:e?r)?|medium)(?:\s*/\s*(\S+))?\s+(.+)",
    re.IGNORECASE | re.DOTALL,
)
_FONT_WORDS = {"italic": "style", "oblique": "style", "small-caps": "variant"}
_LONGEST_VARIABLE = 100
_MOST_INLINED = 1_000_000


class _Declaration(NamedTuple):
    is_important: bool
    name: str
    value: str


def simplify_css(root: Element, file: Path) -> None:
    """Turns colours into hex and newer units into pixels, and moves style sheets into each element's `style`."""
    sheets = "".join(sheet.text or "" for sheet in _sheets(root))
    rules = _take_rules(root, file)
    viewport = viewport_of(root)
    width, height = viewport.view_box[2:] if viewport else (300, 150)
    sides = {"vw": width, "vh": height, "vmin": min(width, height), "vmax": max(width, height)}
    units = {"rem": 16, "Q": 96 / 101.6, **{name: side / 100 for name, side in sides.items()}}

    def plain(name: str, value: str, variables: Mapping[str, str]) -> str | None:
        if "var(" in value:
            value = _substituted(value, variables)
            value = value if name in _COLORS else TINT.sub(lambda var: var[2] or "", value)
        if name in _COLORS:
            return _plain_color(value.strip(), name in _PAINTS)
        if name in _LENGTHS and value[-1:].isalpha():
            return _NEW_UNIT.sub(lambda found: f"{float(found[1]) * units[found[2]]:f}", value)
        return value

    def visit(element: Element, variables: Mapping[str, str]) -> None:
        declared = [*rules.get(element, ()), *(_declarations(style) if (style := element.get("style")) else ())]
        declared.sort(key=lambda each: each.is_important)
        if own := {each.name[2:]: each.value for each in declared if each.name.startswith("--")}:
            variables = {**variables, **own}
        for name, typed in element.items():
            if name in _COLORS or name in _LENGTHS or "var(" in typed:
                if (value := plain(name, typed, variables)) is None:
                    del element.attrib[name]
                else:
                    element.set(name, value)
        if declared:
            values = ((each.name, plain(each.name, each.value, variables)) for each in declared)
            _set_style(element, {name: value for name, value in values if value and not name.startswith("--")})
        for child in element:
            visit(child, variables)

    visit(root, dict(re.findall(r"(?<![\w-])--([\w-]+)\s*:\s*([^;}]+)", sheets)))


def _substituted(text: str, variables: Mapping[str, str]) -> str:
    """Fills in the file's own CSS variables. Any others are left for the theme's colours."""

    def value_of(var: re.Match[str]) -> str:
        value = variables.get(var[1], var[0]).strip()
        alias = TINT.fullmatch(value)
        value = variables.get(alias[1], value) if alias else value
        return value if len(value) <= _LONGEST_VARIABLE else var[0]

    return TINT.sub(value_of, text) if variables else text


def style_of(element: Element) -> dict[str, str]:
    return {each.name: each.value for each in _declarations(element.get("style", ""))}


def declared(element: Element) -> dict[str, str]:
    """Returns an element's attributes, overruled by its `style`."""
    own = element.attrib | style_of(element) if element.get("style") else element.attrib
    return {name: value.strip() for name, value in own.items() if name != "style" and value != "inherit"}


def restyle(element: Element, properties: Mapping[str, str]) -> None:
    """Overrules an element's properties. They are set as attributes, since a font's name may hold a semicolon."""
    kept = (f"{name}:{value}" for name, value in style_of(element).items() if name not in properties)
    element.attrib |= {**properties, "style": ";".join(kept)}


def _set_style(element: Element, style: dict[str, str]) -> None:
    """Writes the element's `style`. Geometry and transforms become attributes, which is where they are read."""
    for name in _GEOMETRY & style.keys():
        if re.match(r"[\d.-]", value := style.pop(name)):
            element.set(name, value)
    if "transform" in style:
        element.set("transform", re.sub(r"(?<=\d)(?:deg|px)|none", "", style.pop("transform")))
    element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))


def _sheets(root: Element) -> list[Element]:
    return root.findall(".//{*}style")


def _take_rules(root: Element, file: Path) -> dict[Element, list[_Declaration]]:
    """Empties the style sheets, and returns what they declare for each element. Rules that begin with @ are ignored."""
    sheets = [sheet for sheet in _sheets(root) if sheet.text]
    if not sheets:
        return {}
    import cssselect2
    import tinycss2

    matcher, text = cssselect2.Matcher(), ""
    for sheet in sheets:
        text += (sheet.text or "") if sheet.get("type", "text/css") in ("text/css", "") else ""
        sheet.text = ""
    for rule in tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True):
        with suppress(cssselect2.SelectorError, RecursionError, SyntaxError):  # a browser skips a faulty rule too
            for selector in cssselect2.compile_selector_list(rule.prelude) if rule.type == "qualified-rule" else ():
                matcher.add_selector(selector, list(_declarations(tinycss2.serialize(rule.content))))
    rules, count = {}, 0
    for element in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        matched = [each for _, _, pseudo, declarations in matcher.match(element) if not pseudo for each in declarations]
        rules[element.etree_element] = matched
        if (count := count + len(matched)) > _MOST_INLINED:
            message = f"its style sheets set more than the limit of {_MOST_INLINED:,} properties"
            raise InputError(message, Location(file), "simplify it, or save it as PNG")
    return rules


def _declarations(text: str) -> Iterator[_Declaration]:
    for declaration in _DECLARATION.findall(_COMMENT.sub("", text)):
        name, colon, typed = (part.strip() for part in declaration.partition(":"))
        value = _IMPORTANT.sub("", typed).strip()
        if name.lower() == "font":
            yield from (_Declaration(value != typed, *each) for each in _font_properties(value).items())
        elif colon:
            yield _Declaration(value != typed, name if name[:2] == "--" else name.lower(), value)


def _font_properties(shorthand: str) -> dict[str, str]:
    """Expands a shorthand such as `font: italic bold 12px/1.2 Georgia`. The properties that it omits are reset."""
    if not (found := _FONT.fullmatch(shorthand)):
        return {}
    properties = dict.fromkeys(("font-style", "font-variant", "font-weight", "font-stretch"), "normal")
    for word in found[1].lower().split():
        if word != "normal":
            name = _FONT_WORDS.get(word, "stretch" if word.endswith(("condensed", "expanded")) else "weight")
            properties[f"font-{name}"] = word
    return properties | {"font-size": found[2], "line-height": found[3] or "normal", "font-family": found[4]}


@lru_cache(maxsize=4096)
def _plain_color(typed: str, is_paint: bool) -> str | None:
    """Returns a colour as hex, or None if it is invalid, which a browser ignores. Keywords and variables are kept."""
    value = typed.lower().partition(" icc-color(")[0]
    if _HEX.fullmatch(value) or value == "inherit" or (is_paint and value in _KEYWORDS):
        return value
    if value == "currentcolor":
        return CURRENT_COLOR
    if value.startswith("url("):
        return typed
    if var := TINT.fullmatch(typed):
        return f"var(--{var[1]}, {_plain_color(var[2].strip(), True) or var[2]})" if var[2] else typed
    from PIL import ImageColor

    if value in ImageColor.colormap:
        return f"#{bytes(ImageColor.getrgb(value)).hex()}"
    from coloraide import Color

    try:
        return Color(value).convert("srgb").to_string(hex=True, fit="clip")
    except (ValueError, ArithmeticError):
        return None
