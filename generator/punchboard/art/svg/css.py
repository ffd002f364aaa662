"""Rewrites the CSS that browsers take, and resvg does not, into the plain form that both routes draw."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.art.svg.drawing import CURRENT_COLOR, TINT
from punchboard.art.svg.source import tag_of
from punchboard.art.svg.values import NUMBER, viewport_of

_PAINTS = {"fill", "stroke"}
_COLORS = {*_PAINTS, "color", "stop-color", "flood-color", "lighting-color", "background-color"}
_GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_LENGTHS = {*_GEOMETRY, "x1", "y1", "x2", "y2", "stroke-width", "stroke-dasharray", "stroke-dashoffset", "font-size"}
_KEYWORDS = {"none", "context-fill", "context-stroke"}
_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_COLOR_FUNCTION = re.compile(r"(?<![\w-])(?:rgba?|hsla?|hwb|color|(?:ok)?l(?:ab|ch))\([^()]*\)", re.IGNORECASE)
_NEW_UNIT = re.compile(rf"(?<![\d.])((?>{NUMBER}))(vw|vh|vmin|vmax|rem|Q)\b")
_COMMENT = re.compile(r"/\*.*?(?:\*/|$)", re.DOTALL)
_DECLARATION = re.compile(r"""((?:[^;"'(]++|"[^"]*+"|'[^']*+'|\([^)]*+\)?|["'])++)""")
_IMPORTANT = re.compile(r"!\s*important\s*$", re.IGNORECASE)
_SELECTOR = re.compile(r"[.#]?[\w-]+|\*|:root")
_LONGEST_VARIABLE = 100
_MOST_INLINED = 500_000  # declarations; a sheet that could need more is left to resvg


class _Declaration(NamedTuple):
    """In the order in which one overrides another."""

    is_important: bool
    weight: int
    position: int
    name: str
    value: str


def simplify_css(root: Element) -> None:
    """Colours become hex, and new units pixels. Simple style sheets move into `style`, which keeps only what wins."""
    rules = _take_rules(root)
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
        declared = _declared(element, rules, element is root) if rules or "style" in element.attrib else []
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

    sheets = "".join(sheet.text or "" for sheet in _sheets(root))
    shared = dict(re.findall(r"(?<![\w-])--([\w-]+)\s*:\s*([^;}]+)", sheets))
    visit(root, shared)
    for sheet in _sheets(root):
        text = _substituted(sheet.text or "", shared)
        sheet.text = _COLOR_FUNCTION.sub(lambda found: _plain_color(found[0], False) or found[0], text)


def _substituted(text: str, variables: Mapping[str, str]) -> str:
    """With the file's own variables filled in. The others are tints, for the theme."""

    def value_of(var: re.Match[str]) -> str:
        value = variables.get(var[1], var[0]).strip()
        alias = TINT.fullmatch(value)
        value = variables.get(alias[1], value) if alias else value
        return value if len(value) <= _LONGEST_VARIABLE else var[0]

    return TINT.sub(value_of, text) if variables else text


def style_of(element: Element) -> dict[str, str]:
    return {each.name: each.value for each in _declarations(element.get("style", ""), 0, 0)}


def _set_style(element: Element, style: dict[str, str]) -> None:
    for name in _GEOMETRY & style.keys():
        if re.match(r"[\d.-]", value := style.pop(name)):
            element.set(name, value)
    if "transform" in style:
        element.set("transform", re.sub(r"(?<=\d)(?:deg|px)|none", "", style.pop("transform")))
    element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))


def _sheets(root: Element) -> list[Element]:
    return root.findall(".//{*}style")


def _take_rules(root: Element) -> dict[str, list[_Declaration]]:
    """By selector. They are taken out of the sheets only if every selector is one tag, class or id."""
    sheets = _sheets(root)
    if not sheets or any(sheet.get("type", "text/css") != "text/css" or sheet.get("media") for sheet in sheets):
        return {}
    *blocks, rest = _COMMENT.sub("", "".join(sheet.text or "" for sheet in sheets)).split("}")
    rules: dict[str, list[_Declaration]] = {}
    for position, block in enumerate(blocks):
        selectors, _, body = block.partition("{")
        for selector in map(str.strip, selectors.split(",")):
            if rest.strip() or "{" in body or not _SELECTOR.fullmatch(selector):
                return {}
            weight = {"*": 0, ".": 2, ":": 2, "#": 3}.get(selector[0], 1)
            rules.setdefault(selector, []).extend(_declarations(body, weight, position * 1000))
    if max(map(len, rules.values()), default=0) * sum(1 for _ in root.iter()) > _MOST_INLINED:
        return {}
    for sheet in sheets:
        sheet.text = ""
    return rules


def _declared(element: Element, rules: Mapping[str, list[_Declaration]], is_root: bool) -> list[_Declaration]:
    selectors = ["*", tag_of(element), f"#{element.get('id', '')}"]
    if is_root:
        selectors.append(":root")
    selectors += {f".{name}" for name in element.get("class", "").split()}
    matched = (each for selector in selectors for each in rules.get(selector, ()))
    return sorted((*matched, *_declarations(element.get("style", ""), 4, 0)))


def _declarations(text: str, weight: int, first: int) -> Iterator[_Declaration]:
    for position, declaration in enumerate(_DECLARATION.findall(_COMMENT.sub("", text)), first):
        name, colon, typed = (part.strip() for part in declaration.partition(":"))
        value = _IMPORTANT.sub("", typed).strip()
        if colon:
            yield _Declaration(value != typed, weight, position, name if name[:2] == "--" else name.lower(), value)


@lru_cache(maxsize=4096)
def _plain_color(typed: str, is_paint: bool) -> str | None:
    """None for what is no colour, which a browser passes over."""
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
