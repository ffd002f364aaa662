"""The sheet settings as the page offers them, and the `build` command that prints the same."""

import os
import re
import shlex
from collections.abc import Sequence
from typing import Any

from punchboard.deck.finished import FinishedCards
from punchboard.impose.layout import SETTINGS, Layout
from punchboard.impose.paper import PAPERS, Paper, parse_paper
from punchboard.kit.look import Style

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:\\/-]+")
_LIVE_IN_WINDOWS_QUOTES = re.compile('["“”„$`%!\r\n]')  # in cmd or in PowerShell


def form_of(layout: Layout) -> list[dict[str, Any]]:
    """Returns each setting with its value in this layout. A setting with no `options` gets a text box."""
    form = []
    for name, setting in SETTINGS.items():
        value = getattr(layout, name)
        options = [(choice, choice) for choice in setting.schema.get("enum", ())]
        if isinstance(value, bool):
            options = [("no", "no"), ("yes", "yes")]
        if isinstance(value, Paper):
            papers = [*map(parse_paper, [*PAPERS, *(f"{paper}-landscape" for paper in PAPERS)]), value]
            options = [(paper.name, paper.title) for paper in dict.fromkeys(papers)]
        form.append({"name": name, "help": setting.help, "value": _typed(value), "options": options})
    return form


def build_command(
    source: str, style: Style, layout_name: str | None, root: str | None, in_file: Layout, layout: Layout
) -> str:
    """Returns the command line. It names only the options that differ from the defaults and the layout `in_file`."""
    options = {
        "theme": style.theme,
        "variant": style.variant,
        "ink": "low" if style.low_ink else None,
        "scale": _typed(style.scale) if style.scale != 1 else None,
        "layout": layout_name,
        "root": root,
        **(source.options if isinstance(source, FinishedCards) else {}),
    }
    flags = [word for name, value in options.items() if value for word in (f"--{name}", value)]
    for name in SETTINGS:
        if (value := getattr(layout, name)) != getattr(in_file, name):
            flag = f"--{'no-' if value is False else ''}{name.replace('_', '-')}"
            flags += [flag] if isinstance(value, bool) else [flag, _typed(value)]
    words = ["punchboard", "build", os.path.join(".", source) if source.startswith("-") else source, *flags]
    return windows_line(words) if os.name == "nt" else shlex.join(words)


def windows_line(words: Sequence[str]) -> str:
    """Quotes a command for both cmd and PowerShell. Returns nothing if a word cannot be made safe in both."""
    if any(map(_LIVE_IN_WINDOWS_QUOTES.search, words)):
        return ""
    # A folder's last backslash would escape the closing quote.
    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else '"' + word.rstrip("\\") + '"' for word in words)


def _typed(value: object) -> str:
    if isinstance(value, Paper):
        return value.name
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if isinstance(value, tuple):
        return ",".join(map(_typed, value))
    return str(value).removesuffix(".0")
