"""The review as plain HTML, which shows without JavaScript and on paper. It is made from the page's own data."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any

_Data = Mapping[str, Any]


def plain_page(data: _Data) -> tuple[str, str, set[int]]:
    """Returns the markup, its style, and the pictures that it holds. Picture 7 has the id `picture-7`."""
    parts = [
        f"<header><strong>{escape(data['title'])}</strong><p>{escape(data['facts'])}</p>",
        "<noscript>To search, zoom and comment, save this file and open it in a browser.</noscript></header>",
    ]
    used, styles = set[int](), dict[int, str]()
    for heading, figures in _sections(data).items():
        parts.append(f"<h2>{escape(heading)}</h2><div>")
        for alike in figures.values():
            parts.append('<figure><span class="faces">')
            for face in _faces(alike[0], data):
                picture, outline, (width, height) = face["picture"], face["outline"], face["size"]
                styles[outline] = _style(outline, width, height, data)
                name = "" if picture in used else f' id="picture-{picture}"'
                image = f'<img{name} src="{data["pictures"][picture][0]}" alt="{escape(alike[0]["id"])}">'
                parts.append(f'<span class="face outline-{outline}" data-tag="{face["tag"]}">{image}</span>')
                used.add(picture)
            lines = (f"<p>{escape(line)}</p>" for design in alike for line in _caption(design, data["received"]))
            parts.append(f"</span><figcaption>{''.join(lines)}</figcaption></figure>")
        parts.append("</div>")
    return f'<div id="plain">{"".join(parts)}<p>{escape(data["credit"])}</p></div>', "".join(styles.values()), used


def _sections(data: _Data) -> dict[str, dict[object, list[_Data]]]:
    """Returns the designs by heading. Those that look alike share a figure, so that its picture is held once."""
    sections: dict[str, dict[object, list[_Data]]] = {}
    for edition in data["editions"]:
        for design in edition["designs"]:
            heading = f"{edition['theme']} · " * (len(data["editions"]) > 1) + (design["status"] or design["group"])
            pictures = tuple(face["picture"] for face in _faces(design, data))
            sections.setdefault(heading, {}).setdefault(pictures, []).append(design)
    return sections


def _faces(design: _Data, data: _Data) -> list[_Data]:
    side = next(iter(design["sides"]), "front")
    return [face for face in design["faces"] if (face["side"], face["vision"]) == (side, data["visions"][0])]


def _caption(design: _Data, notes: Sequence[_Data]) -> Iterator[str]:
    yield f"{design['id']} ×{design['count']}"
    if changed := ", ".join(filter(None, (*(name for name, _, _ in design["changes"]), design["cause"]))):
        yield changed
    for note in notes if design["anchor"] else ():
        if note["on"] == design["id"] and note["comment"]:
            thread = [note, *(each for each in notes if each["answers"] == note["id"])]
            if not next((each["done"] for each in reversed(thread) if each["done"] is not None), False):
                yield from (f"{each['by']}: {each['comment']}" for each in thread if each["comment"])


def _style(outline: int, width: float, height: float, data: _Data) -> str:
    room, urls = data["room"], data["outlines"][outline]
    mask, overlay = (urls["bleed"], f'url("{urls["guides"]}")') if data["guides"] else (urls["trim"], "none")
    size = f"--width:{width + 2 * room:.2f};--height:{height + 2 * room:.2f}"
    return f'.outline-{outline}{{{size};--mask:url("{mask}");--overlay:{overlay}}}'
