"""The theme's colours, fonts and words: what the page lists, and the edit of one of them."""

from collections.abc import Iterator
from typing import Any

from punchboard.base.problems import InputError, shown_path
from punchboard.deck.draw import Deck
from punchboard.faces.lineage import is_users
from punchboard.kit.theme import Fonts, Theme
from punchboard.load.names import find_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.values import as_list, parse_text
from punchboard.preview.editor import Edit


def theme_data(deck: Deck) -> list[dict[str, Any]]:
    """List each value with its `steps` in a theme file. It `isOwn` if a file of the user's has it."""
    listed = []
    for kind, steps, node in _values(deck):
        nodes = [] if node is None else as_list(node, commas=False)
        value = ", ".join(parse_text(each).strip() for each in nodes)
        listed.append(
            {"kind": kind, "steps": steps, "value": value, "isOwn": bool(nodes) and is_users(location_of(node))}
        )
    return listed


def theme_note(theme: Theme) -> str:
    if theme.where and is_users(theme.where):
        return f"From {shown_path(theme.where.file)}, which sets those in bold. Clear one to inherit it again."
    return "This theme is built in. A change goes into a theme of your own, which extends it."


def _values(deck: Deck) -> Iterator[tuple[str, tuple[str, ...], Any]]:
    theme = deck.look.theme
    yield from (("color", ("colors", key), node) for key, node in (theme.raw("colors") or {}).items())
    yield from (("color", ("motifs", key, "color"), motif.raw("color")) for key, motif in theme.motifs.items())
    yield "color", ("back", "color"), theme.back.raw("color")
    yield from (("font", ("fonts", role), theme.fonts.raw(role)) for role in Fonts.model_fields if role != "fallback")
    yield "word", ("title",), theme.raw("title") or Text(deck.look.title)
    yield from (("word", ("motifs", key, "name"), motif.raw("name")) for key, motif in theme.motifs.items())
    for component in deck.game.components:
        if (kind := deck.game.kinds[component.kind]).recast and kind.printed_name:
            cast = dict(theme)["cast"]
            own = (key := find_name(component.id, cast)) and cast[key].raw("name")
            yield "name", ("cast", component.id, "name"), own or Text(kind.printed_name(component, deck.look))
    words = theme.raw("words") or {}
    for key in sorted(words, key=lambda key: key.startswith(("sheet-", "rules-"))):  # the pieces' own words come first
        yield "word", ("words", key), words[key]


def edit_theme(edit: Edit) -> None:
    """Set a value in the user's theme. A blank takes it out, so that the theme inherits it again."""
    asked, typed = edit.asked.get("steps"), edit.text("value")
    listed = (steps for _, steps, _ in _values(edit.piece[0].deck))
    if not (steps := next((each for each in listed if list(each) == asked), None)):
        raise InputError("the theme has no such value")
    text = edit.users_theme
    if typed:
        old = text.find(steps)
        names = [name.strip() for name in typed.split(",")] if steps[0] == "fonts" else []
        text.set(steps, names if names[1:] else typed + "\n" * bool(old and old.value.endswith("\n")))
    elif not text.find(steps):
        raise InputError("this value is inherited, and cannot be left blank", hint="type another in its place")
    else:
        while steps[1:] and (holder := text.find(steps[:-1])) and len(holder.children) == 1 and not holder.anchor:
            steps = steps[:-1]
        text.remove(steps)
